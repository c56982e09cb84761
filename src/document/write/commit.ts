import { type Edited, edited, type TextEdit } from '../../text/edits.js';
import { ok, refuse } from '../../text/result.js';
import { hasSameValues, nameOf, type Values } from '../format/question.js';
import { type Survey, survey } from '../links/survey.js';
import { isInConflict } from '../read/conflicts.js';
import { isHeadingEntry, isSpecKit } from '../read/interpret/entry.js';
import { strongName } from '../read/lines/labels.js';
import { isOutlined } from '../read/outline/node.js';
import type { Reading } from '../read/reading.js';
import type { EditRefusal, EditResult } from './errors.js';

export interface Change {
  readonly edits: readonly TextEdit[];
  /** By how many the headings outside the questions grow. Left out, the outline is free to change. */
  readonly headings?: number;
  /** How many markers it may add, where it moves text that has some. */
  readonly markers?: number;
}

/** A change that has passed the check, and the document after it. */
export interface Committed {
  readonly edited: Edited;
  readonly survey: Survey;
}

export function combine(...changes: readonly Change[]): Change {
  return {
    edits: changes.flatMap(({ edits }) => edits),
    headings: changes.reduce((sum, { headings }) => sum + (headings ?? 0), 0),
  };
}

/** Refuses a document that was not read at all. */
export function refuseUnreadable({ unreadable }: Reading): EditRefusal | undefined {
  return unreadable && refuse(unreadable.code, unreadable.message);
}

/** Refuses a document in which new text could land inside a fence or comment that was never closed. */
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
function isNoMarker(values: Values): boolean {
  return !('layout' in values) || values.layout !== 'marker';
}

/** What reads wrongly after a change, if anything. */
function findDamage(before: Reading, after: Reading, change: Change, all: readonly Values[]): string | undefined {
  const expected = all.filter(isNoMarker);
  const entries = after.entries.filter(isNoMarker);
  const index = expected.findIndex((wanted, at) => entries[at] === undefined || !hasSameValues(wanted, entries[at]));
  const [wanted, found] = [expected[index], entries[index === -1 ? expected.length : index]];
  const line = found && after.page.lines.lineAt(found.start) + 1;
  if (wanted !== undefined) {
    return `${nameOf(wanted)} would not read back as it should${line ? `, near line ${line}` : ''}`;
  }
  if (found !== undefined) return `line ${line} would turn into a question`;
  if (after.markers.length > before.markers.length + (change.markers ?? 0))
    return 'the new text would read as a marker';
  if (after.conflicts.length > before.conflicts.length) return 'the new text would read as a merge conflict';
  const isOutlineKept =
    change.headings === undefined || countHeadings(after) === countHeadings(before) + change.headings;
  return isOutlineKept ? undefined : 'a heading would be gained or lost';
}

function refuseDamage({ entries }: Reading, damage: string, change: Change): EditRefusal {
  // In other styles, what is a question or a field depends on its neighbours.
  const isCanonical = entries.every(
    (entry) =>
      isSpecKit(entry) || (isHeadingEntry(entry) && strongName(entry.syntax.named.question?.label) !== undefined),
  );
  const cause = `Nothing was changed, because ${damage}.`;
  if (isCanonical || change.headings === undefined) {
    return refuse('unsafe-edit', `${cause} Mend what validateDocument reports there, and try again.`);
  }
  return refuse(
    'needs-migration',
    `${cause} The document's questions are not all in the canonical form. Run migrateDocument first.`,
  );
}

/** The one check of every write: the new text is read again, and must hold exactly the expected questions. */
export function commit(
  before: Survey,
  change: Change,
  expected: readonly Values[] | ((found: readonly Values[]) => readonly Values[]),
): EditResult<Committed> {
  const conflicted = change.edits.find((edit) => isInConflict(before.conflicts, edit));
  if (conflicted !== undefined) {
    return refuse(
      'merge-conflict',
      `Line ${before.page.lines.lineAt(conflicted.start) + 1} has to change, but is in a merge conflict. Resolve that first.`,
    );
  }
  const result = edited(before.source, change.edits);
  if (change.edits.length === 0) return ok({ edited: result, survey: before });
  const after = survey(result.text, before.options);
  const refusal =
    refuseUnreadable(after) ??
    (after.page.unclosed.length > before.page.unclosed.length ? refuseUnclosed(after) : undefined);
  if (refusal !== undefined) return refusal;
  const damage = findDamage(before, after, change, typeof expected === 'function' ? expected(after.entries) : expected);
  return damage === undefined ? ok({ edited: result, survey: after }) : refuseDamage(before, damage, change);
}

/** What a public function gives for a commit. */
export function toEdited(result: EditResult<Committed>): EditResult<Edited> {
  return result.ok ? ok(result.value.edited) : result;
}
