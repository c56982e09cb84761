import { composeEdits, type Edited, edited, growthOf, sortEdits, type TextEdit } from '../../text/edits.js';
import { refuseTooLong } from '../../text/limits.js';
import type { Span } from '../../text/position.js';
import { ok, refuse, refuseWith } from '../../text/result.js';
import { hasSameValues, nameOf, type Values } from '../format/question.js';
import { type IndexedDocument, indexDocument } from '../links/indexed-document.js';
import { isInConflict } from '../read/conflicts.js';
import { type Entry, isCanonical, isSpecKit } from '../read/interpret/entry.js';
import { isOutlined } from '../read/outline/node.js';
import type { Reading } from '../read/reading.js';
import type { EditRefusal, EditResult } from './errors.js';
import type { Loss } from './lost-words.js';
import { findLoss, findLostDefinition, refuseLoss } from './lost-words.js';

export interface Change {
  readonly edits: readonly TextEdit[];
  /** By how many the headings outside the questions grow. Left out, the outline is free to change. */
  readonly headings?: number;
  /** The old text that the caller asked to replace or remove. No other words may go. */
  readonly replaced?: readonly Span[];
  /** Whether it is a step that only takes text out, and is checked for lost words together with the one that puts it back. */
  readonly isHalfOfMove?: boolean;
  /** How many markers it may add, where it moves text that has some. */
  readonly markers?: number;
}

/** A change that has passed the check, and the document after it. */
export interface Committed {
  readonly edited: Edited;
  readonly doc: IndexedDocument;
}

/** What a question must read as: these very values or, in a style that makes some of them up, what `accepts` allows. */
export type Expected = Values & { readonly accepts?: (found: Entry) => boolean; readonly layout?: Entry['layout'] };

export function combine(...changes: readonly Change[]): Change {
  return {
    edits: changes.flatMap(({ edits }) => edits),
    replaced: changes.flatMap(({ replaced = [] }) => replaced),
    headings: changes.reduce((sum, { headings }) => sum + (headings ?? 0), 0),
  };
}

/** Refuses a document that was not read at all. */
export function refuseUnreadable({ unreadable }: Reading): EditRefusal | undefined {
  return unreadable && refuse(unreadable.code, unreadable.message);
}

/** Refuses a document in which new text could end up inside a fence or comment that was never closed. */
export function refuseUnclosed({ page }: Reading): EditRefusal | undefined {
  const [block] = page.unclosed;
  return (
    block &&
    refuse(
      'unclosed-block',
      `The "${block.opener}" on line ${block.line + 1} is not closed. Close it with "${block.closer}" first.`,
    )
  );
}

export function refuseConflict({ conflicts: [conflict] }: Reading): EditRefusal | undefined {
  return conflict && refuse('merge-conflict', `Line ${conflict.line + 1} is in a merge conflict. Resolve that first.`);
}

function countHeadings({ nodes }: Reading): number {
  return nodes.filter(isOutlined).length;
}

/** A marker is part of the text that it stands in, and goes where that goes. */
function isNoMarker({ layout }: Expected): boolean {
  return layout !== 'marker';
}

/** The positions of the expected questions that read otherwise. */
function findMisread(after: Reading, expected: readonly Expected[]): number[] {
  const entries = after.entries.filter(isNoMarker);
  let next = 0;
  return expected.flatMap((wanted, index) => {
    if (!isNoMarker(wanted)) return [];
    const found = entries[next++];
    return found !== undefined && (wanted.accepts?.(found) ?? hasSameValues(wanted, found)) ? [] : [index];
  });
}

/** What else reads wrongly after a change, if anything. */
function findDamage(
  before: Reading,
  after: Reading,
  change: Change,
  expected: readonly Expected[],
): string | undefined {
  const surplus = after.entries.filter(isNoMarker)[expected.filter(isNoMarker).length];
  if (surplus !== undefined) return `line ${after.page.lines.lineAt(surplus.start) + 1} would turn into a question`;
  if (after.markers.length > before.markers.length + (change.markers ?? 0))
    return 'the new text would read as a marker';
  if (after.conflicts.length > before.conflicts.length) return 'the new text would read as a merge conflict';
  const isOutlineKept =
    change.headings === undefined || countHeadings(after) === countHeadings(before) + change.headings;
  return isOutlineKept ? undefined : 'a heading would be gained or lost';
}

function refuseDamage({ entries }: Reading, damage: string, change: Change): EditRefusal {
  const cause = `Nothing was changed, because ${damage}.`;
  if (change.headings === undefined || entries.every((entry) => isSpecKit(entry) || isCanonical(entry))) {
    return refuseWith('unsafe-edit', cause, 'lint', 'Mend what validateDocument reports there, and try again.');
  }
  return refuseWith(
    'needs-migration',
    `${cause} In this document's style, what a line means depends on those around it.`,
    'migrate',
    'Make the change by hand, or run migrateDocument first.',
  );
}

function overlaps(edits: readonly TextEdit[]): boolean {
  return sortEdits(edits).some((edit, index, all) => edit.start < (all[index - 1]?.end ?? 0));
}

/** What a change would lose, by a comparison of the two texts alone. */
export function findAnyLoss(before: Reading, after: Reading, { edits, replaced }: Change): Loss | undefined {
  return findLoss(before.context, edits, replaced) ?? findLostDefinition(before.page, after.page);
}

type Expectations = readonly Expected[] | ((found: readonly Values[]) => readonly Expected[]);

/** Like `commit`, and says which of the expected questions were misread. */
export function tryCommit(
  before: IndexedDocument,
  change: Change,
  expectations: Expectations,
): { result: EditResult<Committed>; misread: number[] } {
  const conflicted = change.edits.find((edit) => isInConflict(before.conflicts, edit));
  if (conflicted !== undefined) {
    const line = before.page.lines.lineAt(conflicted.start) + 1;
    return {
      result: refuse('merge-conflict', `Line ${line} has to change, but is in a merge conflict. Resolve that first.`),
      misread: [],
    };
  }
  if (overlaps(change.edits))
    return { result: refuseDamage(before, 'two of the changes fall on the same text', change), misread: [-1] };
  const tooLong = refuseTooLong(before.source.length + growthOf(change.edits), before.options.maxLength);
  if (tooLong !== undefined) return { result: tooLong, misread: [] };
  const result = edited(before.source, change.edits);
  // A writer that found nothing to write is checked too: the question may still lack what was asked for.
  const after = change.edits.length === 0 ? before : indexDocument(result.text, before.options);
  const refusal =
    refuseUnreadable(after) ??
    (after.page.unclosed.length > before.page.unclosed.length ? refuseUnclosed(after) : undefined);
  if (refusal !== undefined) return { result: refusal, misread: [] };
  const expected = typeof expectations === 'function' ? expectations(after.entries) : expectations;
  const misread = findMisread(after, expected);
  const first = expected[misread[0] ?? -1];
  const damage =
    first === undefined
      ? findDamage(before, after, change, expected)
      : `${nameOf(first)} would not read back as it should`;
  if (damage !== undefined)
    return { result: refuseDamage(before, damage, change), misread: first === undefined ? [-1] : misread };
  const loss = change.isHalfOfMove ? undefined : findAnyLoss(before, after, change);
  if (loss === undefined) return { result: ok({ edited: result, doc: after }), misread };
  return { result: refuseLoss(before.page, loss), misread: [-1] };
}

/** The two checks of every write: the new text must read back as exactly the expected questions, and lose no word. */
export function commit(before: IndexedDocument, change: Change, expected: Expectations): EditResult<Committed> {
  return tryCommit(before, change, expected).result;
}

/** Two changes, of which the second was made on the result of the first, as one. */
export function chain(first: Committed, second: EditResult<Committed>): EditResult<Committed> {
  return second.ok ? ok({ doc: second.value.doc, edited: composeEdits(first.edited, second.value.edited) }) : second;
}

/** What a public function gives for a commit. */
export function toEdited(result: EditResult<Committed>): EditResult<Edited> {
  return result.ok ? ok(result.value.edited) : result;
}
