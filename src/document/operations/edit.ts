import { readInput, requireValue } from '../../text/arguments.js';
import { accepting, allOptional, anArray, anObject, listOf, objectOf } from '../../text/checks.js';
import { withoutUndefined } from '../../text/collections.js';
import type { Edited } from '../../text/edits.js';
import { quote } from '../../text/printable.js';
import { ok, refuse, refuseWith } from '../../text/result.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { nameOf, type OpenQuestionPatch, type Values } from '../format/question.js';
import { statusTransitions } from '../format/transitions.js';
import { destinationOf, lacksSourceLine, sourceLinesIn } from '../links/destination.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { isRecordedAnswer, passagesAt } from '../passages/passages.js';
import { EDIT_OPTIONS } from '../read/check-options.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { applyChanges } from '../write/apply-changes.js';
import { asText } from '../write/as-text.js';
import { type Committed, chain, toEdited } from '../write/commit.js';
import type { EditRefusal, EditResult } from '../write/errors.js';
import { literalAnswer } from '../write/escape-values.js';
import type { Changes } from '../write/expectation.js';
import { DETAILS, FIELDS, someTargets } from '../write/input.js';
import { unlessLocked } from '../write/locks.js';
import { withoutOpenNotes } from '../write/open-notes.js';
import { refuseOversize } from '../write/oversize.js';
import { tickChosen, withChosenAnswer } from './choose.js';
import { differences } from './expect.js';
import { fileLikeNeighbours } from './file-like-neighbours.js';
import { aQuestionRef, locate, type QuestionRef, refuseMarker } from './locate.js';

/** One question's part of `editQuestions`. */
export interface QuestionEdit extends Pick<SharedOptions, 'force' | 'expect'> {
  readonly id: QuestionRef;
  readonly patch: OpenQuestionPatch;
}

const PATCH = objectOf(
  allOptional({
    ...FIELDS,
    ...DETAILS,
    targets: someTargets,
    id: accepting<never>('left as it is, since only a renumbering changes it', () => false),
  }),
);
const EDITS = listOf(objectOf({ ...allOptional(EDIT_OPTIONS), id: aQuestionRef, patch: anObject }));

export function refuseUnintegrated(doc: IndexedDocument, question: Values): EditRefusal | undefined {
  const { targets } = question;
  const name = nameOf(question);
  const because = (problem: string): EditRefusal =>
    refuseWith('not-integrated', problem, 'integrate', 'Use integrateAnswer, or pass force.');
  if (targets.length === 0 && !doc.sourceLines().has(question)) {
    return because(`${name} has no source line in the document.`);
  }
  const target = targets.find(
    (text) => destinationOf(doc, text).obstacle !== undefined || lacksSourceLine(doc, question, text) !== undefined,
  );
  return target === undefined
    ? refuseOldPassage(doc, question)
    : because(`${name} has no source line in its target ${quote(target)}.`);
}

/** Refuses a question that has a passage for another answer than its own. */
function refuseOldPassage(doc: IndexedDocument, question: Values): EditRefusal | undefined {
  const inTargets = question.targets.flatMap((target) => {
    const { home, nodes } = destinationOf(doc, target);
    return nodes.flatMap((node) => passagesAt(home, sourceLinesIn(doc, question, home, node)));
  });
  const all = [...passagesAt(doc, doc.sourceLines().of(question)), ...inTargets];
  if (all.every((passage) => isRecordedAnswer(passage, question.answer))) return undefined;
  const problem = `${nameOf(question)} has a source line for an earlier answer.`;
  return refuseWith('not-integrated', problem, 'integrate', 'Use integrateAnswer or confirmAnswer, or pass force.');
}

function refuseChange(doc: IndexedDocument, entry: Entry, changes: Changes, force = false): EditRefusal | undefined {
  const name = nameOf(entry);
  const next = { ...entry, ...changes };
  if (Object.keys(changes).some((key) => key !== 'question') && entry.layout === 'marker') return refuseMarker(entry);
  if (changes.status && entry.status !== null && !statusTransitions[entry.status].includes(changes.status)) {
    return refuse(
      'invalid-transition',
      `${name} cannot go from ${entry.status} to ${changes.status}. It can go to ${statusTransitions[entry.status].join(' or ')}.`,
    );
  }
  if (changes.answer === '' && !force) {
    return refuseWith('answer-lost', `${name} has an answer, which this would erase.`, 'force', 'Pass force to do so.');
  }
  const isUnanswered =
    next.status === 'Resolved' && next.answer === '' && (changes.status ?? changes.answer) !== undefined;
  if (isUnanswered && (isCanonical(entry) || !force)) {
    return refuseWith(
      'missing-answer',
      `${name} cannot be Resolved without an answer.`,
      'answer',
      `Give it one, or ${isCanonical(entry) ? 'make it Open' : 'pass force'}.`,
    );
  }
  if (changes.status !== 'Resolved' || force) return undefined;
  return isCanonical(entry) || next.targets.length > 0 ? refuseUnintegrated(doc, next) : refuseOldPassage(doc, next);
}

/** The values of a patch that differ from a question's, checked. */
export function readPatch(question: Values, patch: OpenQuestionPatch): EditResult<ReturnType<typeof PATCH>> {
  return readInput(PATCH, differences(question, patch), 'patch');
}

/** Checks a patch, and gives the values that it changes. */
function prepare(doc: IndexedDocument, entry: Entry, { patch, force }: QuestionEdit): EditResult<Changes> {
  const chosen = withChosenAnswer(doc, entry, patch);
  const input = chosen.ok ? readPatch(entry, chosen.value) : chosen;
  if (!input.ok) return input;
  const answer = input.value.answer === undefined ? ok(undefined) : literalAnswer(doc.context, input.value.answer);
  if (!answer.ok) return answer;
  const changes: Changes = differences(entry, asText(doc.context, { ...input.value, answer: answer.value }, entry));
  return refuseChange(doc, entry, changes, force) ?? ok(changes);
}

export function editAll(doc: IndexedDocument, requests: readonly QuestionEdit[], date?: string): EditResult<Committed> {
  const oversize = refuseOversize(
    doc,
    requests.map(({ patch }) => patch),
  );
  if (oversize !== undefined) return oversize;
  const all = new Map<Entry, Changes>();
  const seen = new Map<Entry, Set<string>>();
  const choosing: Entry[] = [];
  for (const request of requests) {
    const entry = locate(doc, request.id, request.expect);
    if (!entry.ok) return entry;
    if (all.has(entry.value))
      return refuse('invalid-input', `${nameOf(entry.value)} is edited twice. Merge the two patches.`);
    const changes = prepare(doc, entry.value, request);
    if (!changes.ok) return changes;
    all.set(entry.value, changes.value);
    if (request.patch.choice !== undefined) choosing.push(entry.value);
    seen.set(entry.value, new Set(Object.keys(withoutUndefined(request.expect ?? {}))));
  }
  const resolving = [...all].flatMap(([entry, { status, question, title }]) =>
    status === 'Resolved' && (question ?? title) === undefined ? [entry] : [],
  );
  const cleared = resolving.length === 0 ? undefined : withoutOpenNotes(doc, resolving);
  if (cleared === undefined) return writeAll(doc, all, seen, choosing, date);
  const successors = new Map(doc.entries.map((entry, index) => [entry, cleared.doc.entries[index] as Entry]));
  const now = (entry: Entry): Entry => successors.get(entry) as Entry;
  const rekeyed = <T>(map: Map<Entry, T>): Map<Entry, T> =>
    new Map(Array.from(map, ([entry, value]) => [now(entry), value]));
  return chain(cleared, writeAll(cleared.doc, rekeyed(all), rekeyed(seen), choosing.map(now), date));
}

/** Writes the values, ticks the chosen options, and files the questions that got a status. */
function writeAll(
  doc: IndexedDocument,
  all: ReadonlyMap<Entry, Changes>,
  seen: ReadonlyMap<Entry, ReadonlySet<string>>,
  choosing: readonly Entry[],
  date: string | undefined,
): EditResult<Committed> {
  const changed = new Map([...all].filter(([, changes]) => Object.keys(changes).length > 0));
  const result = applyChanges(doc, changed, undefined, { seen, date });
  if (!result.ok) return result;
  const ticked = tickChosen(
    result.value,
    choosing.flatMap((entry) => result.value.successor(entry) ?? []),
  );
  if (!ticked.ok) return ticked;
  const settled = [...changed].flatMap(([entry, { status }]) => (status && result.value.successor(entry)) || []);
  const positions = new Map(result.value.doc.entries.map((entry, index) => [entry, index]));
  const now = settled.map((entry) => ticked.value.doc.entries[positions.get(entry) as number] as Entry);
  return ok(fileLikeNeighbours(ticked.value, now, date));
}

/**
 * Changes values of a question of any form, in its team's style, and no other question. The status follows
 * `statusTransitions`. Resolved needs an answer, and a source line in every target.
 */
export function editQuestion(
  document: DocumentInput,
  id: QuestionRef,
  patch: OpenQuestionPatch,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options);
  requireValue(patch, 'patch', anObject);
  const { force, expect } = options;
  return toEdited(unlessLocked(doc, options, editAll(doc, [{ id, patch, force, expect }], options.date)));
}

/** Like `editQuestion` for many at once, all or none. `force` and `expect` among the options hold for each edit without its own. */
export function editQuestions(
  document: DocumentInput,
  edits: readonly QuestionEdit[],
  options: SharedOptions = {},
): EditResult<Edited> {
  requireValue(edits, 'edits', anArray);
  const doc = readDocument(document, options);
  const input = readInput(EDITS, edits, 'edits');
  if (!input.ok) return input;
  const all = edits.map(({ id, patch, force = options.force, expect = options.expect }) => ({
    id,
    patch,
    force,
    expect,
  }));
  return toEdited(unlessLocked(doc, options, editAll(doc, all, options.date)));
}
