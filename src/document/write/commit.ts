import { type Edited, edited, type TextEdit } from '../../text/edits.js';
import { ok, refuse } from '../../text/result.js';
import { isSameValue, VALUE_NAMES, type Values } from '../question.js';
import { isInConflict } from '../read/conflicts.js';
import type { Reading } from '../read/reading.js';
import { nameOf } from '../rules/rule.js';
import { type Survey, survey } from '../survey.js';
import type { EditRefusal, EditResult } from './errors.js';

export interface Change {
  readonly edits: readonly TextEdit[];
  /** By how many the headings outside the questions grow. Left out, the outline is free to change. */
  readonly headings?: number;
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

function countHeadings({ nodes }: Reading): number {
  return nodes.filter(({ role }) => role !== 'question' && role !== 'part').length;
}

function findDamage(before: Reading, after: Reading, change: Change, expected: readonly Values[]): string | undefined {
  if (after.entries.length !== expected.length)
    return `it would leave ${after.entries.length} questions where there should be ${expected.length}`;
  for (const [index, wanted] of expected.entries()) {
    const name = VALUE_NAMES.find((value) => !isSameValue(wanted[value], after.entries[index]?.[value]));
    if (name !== undefined) return `the ${name} of ${nameOf(wanted)} would not read back as it should`;
  }
  if (after.page.unclosed.length > before.page.unclosed.length) return 'it would leave a fence or comment open';
  if (after.conflicts.length > before.conflicts.length) return 'it would read as a merge conflict';
  return change.headings === undefined || countHeadings(after) === countHeadings(before) + change.headings
    ? undefined
    : "it would change the document's outline";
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
  const unreadable = refuseUnreadable(after);
  const damage =
    unreadable === undefined
      ? findDamage(before, after, change, typeof expected === 'function' ? expected(after.entries) : expected)
      : undefined;
  if (damage === undefined) return unreadable ?? ok({ edited: result, survey: after });
  return refuse(
    'unsafe-edit',
    `Nothing was changed, because ${damage}. Mend what validateDocument reports, or run migrateDocument, and try again.`,
  );
}

/** What a public function gives for a commit. */
export function toEdited(result: EditResult<Committed>): EditResult<Edited> {
  return result.ok ? ok(result.value.edited) : result;
}
