import { extentOf } from '../../markdown/outline.js';
import { groupBy } from '../../text/collections.js';
import { quote } from '../../text/printable.js';
import { hasWords } from '../../text/wording.js';
import type { LossCode } from '../format/codes.js';
import { nameOf } from '../format/question.js';
import { destinationOf } from '../links/destination.js';
import type { Survey } from '../links/survey.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Node } from '../read/outline/node.js';
import { isSameQuestion, type Pairing, type Print } from './pairing.js';
import { counterpart, SectionTexts, saysTheSame } from './section-text.js';

export interface Loss {
  readonly code: LossCode;
  readonly message: string;
  /** The question in the revision that `file` names, and in the earlier one if that is another. */
  readonly entry: Entry;
  readonly was?: Entry;
  readonly file: 'before' | 'after';
}

const ELLIPSIS = / ?(?:\[?(?:…|\.{3})\]?)$/;
const MAX_COPIES = 20;
/** Taking a few words out of the middle is editing. Taking out more than this share is losing them. */
const EDITED_SHARE = 0.25;

/** Whether an answer is only a part of what it was. */
function isCutShort(was: string, is: string): boolean {
  const kept = is.replace(ELLIPSIS, '');
  if (kept.length >= was.length) return false;
  if (was.startsWith(kept)) return hasWords(was.slice(kept.length));
  let head = 0;
  while (head < kept.length && kept[head] === was[head]) head++;
  return kept.length < was.length * (1 - EDITED_SHARE) && (was.endsWith(kept.slice(head)) || was.includes(kept));
}

function answerLoss(was: Print, is: Print): Loss[] {
  if (was.entry.answer === '' || (is.entry.answer !== '' && !isCutShort(was.answer, is.answer))) return [];
  const what = is.entry.answer === '' ? 'is gone' : 'was cut short';
  const message = `The answer of ${nameOf(is.entry)} ${what}. It was ${quote(was.entry.answer)}. Restore it from the earlier revision.`;
  return [{ code: 'answer-lost', message, entry: is.entry, was: was.entry, file: 'after' }];
}

/** Makes a check of a question that has just become Resolved. */
function integrationCheck(old: Survey, current: Survey): (entry: Entry) => Loss[] {
  const [oldTexts, currentTexts] = [new SectionTexts(old), new SectionTexts(current)];
  const changed = new Map<Node, boolean>();
  const hasChanged = (node: Node, target: string): boolean => {
    const was = counterpart(node, destinationOf(old, target).nodes);
    const verdict = changed.get(node) ?? (was === undefined || !saysTheSame(oldTexts.of(was), currentTexts.of(node)));
    changed.set(node, verdict);
    return verdict;
  };
  return (entry) => {
    const { id, targets } = entry;
    const untouched = targets.find((target) => {
      const { nodes } = destinationOf(current, target);
      const isReached = (node: Node): boolean =>
        current.sourceLines().has(id, extentOf(current.page, node.heading)) || hasChanged(node, target);
      return nodes.length === 0 || !nodes.every(isReached);
    });
    if (targets.length === 0 ? current.sourceLines().has(id) : untouched === undefined) return [];
    const problem =
      untouched === undefined
        ? 'the document has no source line for it'
        : `its target ${quote(untouched)} neither changed nor has its source line`;
    const message = `${nameOf(entry)} became Resolved, but ${problem}. Set it back to Open and integrate the answer.`;
    return [{ code: 'resolved-without-integration', message, entry, file: 'after' }];
  };
}

export function findLosses(old: Survey, current: Survey, { earlier, before, after }: Pairing): Loss[] {
  const [beforeById, afterById] = [groupBy(before, ({ entry }) => entry.id), groupBy(after, ({ entry }) => entry.id)];
  const copies = (groups: typeof beforeById, { entry }: Print): Print[] =>
    groups.get(entry.id ?? '')?.slice(0, MAX_COPIES) ?? [];
  const checkIntegration = integrationCheck(old, current);
  const kept = new Set(earlier.values());

  const ofRemoved = (was: Print): Loss[] => {
    const { entry } = was;
    const twins = copies(afterById, was).filter((other) => isSameQuestion(was, other));
    if (twins.length === 0) {
      const message = `${nameOf(entry)} was removed${entry.answer === '' ? '' : ', with its answer'}. Restore it, or accept the removal.`;
      return [{ code: 'question-removed', message, entry, file: 'before' }];
    }
    // Dropping one copy of a duplicate loses nothing, if another has its answer.
    if (twins.some(({ answer }) => answer.includes(was.answer))) return [];
    return [
      {
        code: 'answer-lost',
        message: `A copy of ${nameOf(entry)} was removed, and no other has its answer ${quote(entry.answer)}. Merge the answers.`,
        entry,
        file: 'before',
      },
    ];
  };

  const ofPresent = (is: Print): Loss[] => {
    const { entry } = is;
    const namesakes = copies(beforeById, is);
    const paired = earlier.get(is);
    const was =
      paired ??
      namesakes.filter((other) => isSameQuestion(other, is)).sort((a, b) => b.answer.length - a.answer.length)[0];
    const losses: Loss[] = [];
    if (namesakes[0] !== undefined && was?.entry.id !== entry.id) {
      const message = `${nameOf(entry)} was ${quote(namesakes[0].entry.title)} and is now ${quote(entry.title)}. Give the new question an ID of its own.`;
      losses.push({ code: 'id-reused', message, entry, file: 'after' });
    }
    if (was === undefined) return losses;
    // An ID that was missing or duplicated had to change.
    if (was.entry.id !== entry.id && copies(beforeById, was).length === 1) {
      const message = `${nameOf(was.entry)} is now ${entry.id ?? 'without an ID'}. IDs are cited elsewhere: restore it, or accept the change.`;
      losses.push({ code: 'id-changed', message, entry, was: was.entry, file: 'after' });
    }
    const resolved = entry.status === 'Resolved' && was.entry.status !== 'Resolved';
    return [...losses, ...answerLoss(was, is), ...(resolved ? checkIntegration(entry) : [])];
  };

  return [...before.filter((print) => !kept.has(print)).flatMap(ofRemoved), ...after.flatMap(ofPresent)];
}
