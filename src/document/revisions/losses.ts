import { sliceOf } from '../../markdown/page.js';
import { groupBy, once } from '../../text/collections.js';
import { quote } from '../../text/printable.js';
import { hasWords } from '../../text/wording.js';
import type { LossCode } from '../format/codes.js';
import type { CompareOptions } from '../format/options.js';
import { nameOf } from '../format/question.js';
import { keyOf } from '../language/keys.js';
import { asks } from '../language/sentences.js';
import { type Destination, sourceLinesIn } from '../links/destination.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { needsIntegration } from '../lint/needs-integration.js';
import type { LintStyle } from '../lint/style.js';
import { resolveStyle } from '../lint/style.js';
import { ANSWER_RULES } from '../read/fields/answer-rules.js';
import { type Entry, isSpecKit } from '../read/interpret/entry.js';
import { isImplied } from '../read/interpret/implied-answer.js';
import type { Node } from '../read/outline/node.js';
import { differsInSubstance } from './changed-answers.js';
import { type Decisions, DISTINCT_WORDS } from './logged.js';
import { stillShownTest } from './new-text.js';
import { type ComparedQuestion, hasLastingId, isSameQuestion, type Pairing } from './pairing.js';
import { replacedInPlace } from './replaced.js';
import { counterpartAmong, saysTheSame, sectionTexts } from './section-text.js';
import { subjectOf } from './shared-words.js';
import { perDestination } from './target-pairs.js';

export interface LostWork {
  readonly code: LossCode;
  readonly message: string;
  /** The question in the revision that `file` names, and in the earlier one if that is another. */
  readonly entry: Entry;
  readonly was?: Entry;
  readonly file: 'before' | 'after';
}

const ELLIPSIS = / ?(?:\[?(?:…|\.{3})\]?)$/;
/** An answer that only points to where the answer has gone. */
const POINTER = /\]\(|\.md\b/;
const MAX_STUB_LENGTH = 300;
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

/** Whether an answer was deleted, and what is now read as one was there before, such as the date in a Status line. */
function isLeftOver(old: IndexedDocument, current: IndexedDocument, was: Entry, is: Entry): boolean {
  if (is.answerRule === was.answerRule || is.answerRule === ANSWER_RULES.label) return false;
  const wordsOf = ({ page }: IndexedDocument, entry: Entry): string =>
    keyOf([entry, ...entry.index].map((span) => sliceOf(page, span)).join('\n'));
  const [before, after] = [wordsOf(old, was), wordsOf(current, is)];
  const gain = ({ answer }: Entry): number => after.split(keyOf(answer)).length - before.split(keyOf(answer)).length;
  return gain(was) < 0 && gain(is) <= 0 && before.includes(keyOf(is.answer));
}

function answerLoss(
  old: IndexedDocument,
  current: IndexedDocument,
  was: ComparedQuestion,
  is: ComparedQuestion,
): LostWork[] {
  if (was.entry.answer === '') return [];
  const isGone = is.entry.answer === '' || isLeftOver(old, current, was.entry, is.entry);
  if (!isGone && !isCutShort(was.answer, is.answer)) return [];
  // Where its question is reopened, an implied answer stays as the question's own text.
  if (isImplied(was.entry.places.answer) && is.entry.status !== 'Resolved') return [];
  const what = isGone ? 'is gone' : 'was cut short';
  const message = `The answer of ${nameOf(is.entry)} ${what}. It was ${quote(was.entry.answer)}. Restore it from the earlier revision.`;
  return [{ code: 'answer-lost', message, entry: is.entry, was: was.entry, file: 'after' }];
}

/** A target's sections, and those of them that say what they said. */
interface Compared extends Destination {
  readonly unchanged: readonly Node[];
}

/** Checks what became of the targets of questions, in their own document or in others. */
class Targets {
  private readonly textsOf = sectionTexts();
  private readonly sectionsOf: (target: string) => Compared;

  constructor(
    old: IndexedDocument,
    private readonly current: IndexedDocument,
  ) {
    this.sectionsOf = perDestination(old, current, (before, after) => this.compare(before, after));
  }

  private compare(before: Destination, { home, nodes }: Destination): Compared {
    const counterpartOf = counterpartAmong(before.nodes);
    const unchanged = nodes.filter((node) => {
      const was = counterpartOf(node);
      return was !== undefined && saysTheSame(this.textsOf(before.home).of(was), this.textsOf(home).of(node));
    });
    return { home, nodes, unchanged };
  }

  /** For a question that has just become Resolved. */
  checkResolved(entry: Entry, style: LintStyle): LostWork[] {
    const { current } = this;
    const untouched = entry.targets.find((target) => {
      const { home, nodes, unchanged } = this.sectionsOf(target);
      // In a team's own style, a target that names no section may be no more than a remark.
      return (
        (nodes.length === 0 && style !== 'any') ||
        unchanged.some((node) => sourceLinesIn(current, entry, home, node).length === 0)
      );
    });
    if (entry.targets.length === 0 ? current.sourceLines().has(entry) : untouched === undefined) return [];
    const problem =
      untouched === undefined
        ? 'the document has no source line for it'
        : `its target ${quote(untouched)} neither changed nor has its source line`;
    const message = `${nameOf(entry)} became Resolved, but ${problem}. Set it back to Open and integrate the answer.`;
    return [{ code: 'resolved-without-integration', message, entry, file: 'after' }];
  }

  /** For one that stayed Resolved. An answer that was corrected to what its target says is no fault. */
  checkAnswer(was: ComparedQuestion, is: ComparedQuestion): LostWork[] {
    const { entry } = is;
    if (was.answer === '' || !differsInSubstance(was.answer, is.answer)) return [];
    const targets = entry.targets.map(this.sectionsOf).filter(({ nodes }) => nodes.length > 0);
    const agrees = targets.some(
      ({ home, nodes, unchanged }) =>
        unchanged.length < nodes.length ||
        nodes.some((node) => this.says(home, node, is) && !this.says(home, node, was)),
    );
    if (targets.length === 0 || agrees) return [];
    const message = `The answer of ${nameOf(entry)} changed after it was integrated, and its targets did not. It was ${quote(was.entry.answer)}. Set it back to Open and put the new answer in place of the old one.`;
    return [{ code: 'answer-changed-after-integration', message, entry, was: was.entry, file: 'after' }];
  }

  private says(home: IndexedDocument, node: Node, { answer }: ComparedQuestion): boolean {
    return this.textsOf(home).of(node).replaceAll('\n', ' ').includes(answer);
  }
}

/** Gives one loss for each change: a question that another has pushed out of its ID is not also a removal. */
export function findLosses(
  old: IndexedDocument,
  current: IndexedDocument,
  pairing: Pairing,
  options: CompareOptions,
  isSettled: Decisions['settles'],
): LostWork[] {
  const { earlier, before, after } = pairing;
  // The earlier revision decides, so that a change cannot choose the rules that it is judged by.
  const style = resolveStyle(old, options.style);
  const idOf = ({ entry }: ComparedQuestion): string | null =>
    style === 'any' && !hasLastingId(entry) ? null : entry.id;
  const [beforeById, afterById] = [groupBy(before, idOf), groupBy(after, idOf)];
  const copies = (groups: typeof beforeById, { entry }: ComparedQuestion): ComparedQuestion[] =>
    groups.get(entry.id ?? '')?.slice(0, MAX_COPIES) ?? [];
  const targets = new Targets(old, current);
  const kept = new Set(earlier.values());
  const replaced = new Set<ComparedQuestion>();

  const inPlace = once(() =>
    old.options.path === current.options.path ? replacedInPlace(old, current, pairing) : undefined,
  );
  const isStillShown = once(() => stillShownTest(old, current));
  const topics = once(
    () => new Set([...current.nodes.map(({ title }) => title), ...current.entries.map(({ topic }) => topic)]),
  );
  /** The points under a heading or item go with it, once that is settled. A short topic, such as `Storage`, only groups them. */
  const wentWithParent = ({ topic, answer }: Entry): boolean =>
    topic !== null &&
    !topics().has(topic) &&
    subjectOf(topic).size >= DISTINCT_WORDS &&
    isSettled({ id: null, title: topic, question: '', answer, extraFields: [] });

  const ofRemoved = (was: ComparedQuestion): LostWork[] => {
    const { entry } = was;
    if (replaced.has(was) || options.allowRemoving?.some((status) => status === entry.status)) return [];
    const twins = copies(afterById, was).filter((other) => isSameQuestion(was, other));
    if (twins.length === 0) {
      if (isStillShown()(entry) || isSettled(entry) || inPlace()?.has(entry) || wentWithParent(entry)) return [];
      const message = `${nameOf(entry)} was removed${entry.answer === '' ? '' : ', with its answer'}. Restore it, or accept the removal.`;
      return [{ code: 'question-removed', message, entry, file: 'before' }];
    }
    // Dropping one copy of a duplicate loses nothing, if another has its answer.
    if (twins.some(({ answer }) => answer.includes(was.answer))) return [];
    const message = `A copy of ${nameOf(entry)} was removed, and no other has its answer ${quote(entry.answer)}. Merge the answers.`;
    return [{ code: 'answer-lost', message, entry, file: 'before' }];
  };

  const ofNew = (is: ComparedQuestion): LostWork[] => {
    const { entry } = is;
    const namesakes = copies(beforeById, is);
    const gone = namesakes.find((other) => !kept.has(other) && !replaced.has(other));
    const other = gone ?? namesakes[0];
    if (other === undefined) return [];
    // A stub that points to the answer keeps the ID of its question.
    if (gone !== undefined && entry.status !== 'Open' && !asks(entry.question) && isSettled(gone.entry)) return [];
    // A removal must not go unreported because reuse is allowed.
    if (gone !== undefined && options.rules?.['id-reused'] !== 'off') replaced.add(gone);
    const remedy =
      gone === undefined ? 'Give' : `Restore the old question${gone.answer === '' ? '' : ' with its answer'}, and give`;
    const message = `${nameOf(entry)} was ${quote(other.entry.title)} and is now ${quote(entry.title)}. ${remedy} the new question an ID of its own.`;
    return [{ code: 'id-reused', message, entry, file: 'after' }];
  };

  const ofId = (was: ComparedQuestion, is: ComparedQuestion): LostWork[] => {
    const { entry } = is;
    if (was.entry.id === entry.id) return [];
    // An ID that was missing or duplicated had to change, but not to another question's.
    if (copies(beforeById, was).length !== 1) return ofNew(is);
    const message = `${nameOf(was.entry)} is now ${entry.id ?? 'without an ID'}. IDs are cited elsewhere: restore it, or accept the change.`;
    return [{ code: 'id-changed', message, entry, was: was.entry, file: 'after' }];
  };

  const ofPresent = (is: ComparedQuestion): LostWork[] => {
    const { entry } = is;
    const was =
      earlier.get(is) ??
      copies(beforeById, is)
        .filter((other) => isSameQuestion(other, is))
        .sort((a, b) => b.answer.length - a.answer.length)[0];
    if (was === undefined) return ofNew(is);
    const isStub = is.answer.length < MAX_STUB_LENGTH && POINTER.test(is.answer);
    const lost = answerLoss(old, current, was, is).filter(() => !(isStub && isSettled(was.entry, entry)));
    const isChecked =
      entry.status === 'Resolved' &&
      !isSpecKit(entry) &&
      (needsIntegration(entry, style) || needsIntegration(was.entry, style));
    if (!isChecked) return [...ofId(was, is), ...lost];
    if (was.entry.status !== 'Resolved') return [...ofId(was, is), ...lost, ...targets.checkResolved(entry, style)];
    return [...ofId(was, is), ...(lost.length > 0 ? lost : targets.checkAnswer(was, is))];
  };

  const present = after.flatMap(ofPresent);
  return [...before.filter((compared) => !kept.has(compared)).flatMap(ofRemoved), ...present];
}
