import { sliceOf } from '../../markdown/page.js';
import { countMatches } from '../../text/patterns.js';
import { refuse } from '../../text/result.js';
import { isBareNumber } from '../format/ids.js';
import type { Status } from '../format/question.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Syntax } from '../read/forms/syntax.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { applyChanges } from '../write/apply-changes.js';
import type { Committed } from '../write/commit.js';
import { chain, commit } from '../write/commit.js';
import { cutOut, linesOf } from '../write/cut-out.js';
import { lastInGroupFor } from '../write/destination.js';
import type { EditResult } from '../write/errors.js';
import { writeFolded } from '../write/fold.js';
import { groupOfEntry } from '../write/groups.js';
import { Habits } from '../write/habits.js';
import { withLinks } from '../write/keep-links.js';
import type { WrittenQuestion } from '../write/transplant.js';
import { refuseLossInMove, toTransplant, valuesOnlyInIndex, writeAsItWas, writeLike } from '../write/transplant.js';
import { removeEntry } from './remove.js';

// What a team does with a settled question beside marking it: drop its row from the index, or move it to a group of
// another layout. Each reads the document again, so each is tried after the edit, and a failure leaves the edit as it is.

/** Beyond this many questions in one call, reading the document again for each would no longer be linear. */
const MAX_FILED = 20;
/** An escaped heading or letter, a label inside a cell, a row without its ID, or a title that was cut. */
const MISFIT = /\\#|&#\d|<br>(?:\*\*|<br>)|^\| +\||^#.*…/gm;

/** Whether every other question with a status has left the index that still lists this one. A row with a Status stays. */
function hasLeftIndex({ entries }: IndexedDocument, entry: Entry): boolean {
  if (entry.index.some(({ values }) => values.status !== undefined)) return false;
  const others = entries.filter(
    (other) => other !== entry && other.status === entry.status && other.layout === entry.layout,
  );
  const isOwnIndex = (row: Syntax): boolean => entry.index.some((own) => own.node === row.node);
  return entry.index.length > 0 && others.length > 0 && !others.some(({ index }) => index.some(isOwnIndex));
}

/** What only the row says becomes fields of the question. */
function dropIndexRows(doc: IndexedDocument, entry: Entry): EditResult<Committed> {
  const cuts = cutOut(
    doc.page,
    entry.index.map((row) => linesOf(doc, row)),
  );
  const extraFields = [...entry.extraFields, ...valuesOnlyInIndex(doc, entry)];
  const isSame = (found: Entry): boolean =>
    found.id === entry.id && found.status === entry.status && found.answer === entry.answer;
  const cut = commit(
    doc,
    { edits: cuts, replaced: cuts, headings: 0 },
    doc.entries.map((each) => (each === entry ? { ...each, accepts: isSame } : each)),
  );
  if (!cut.ok || extraFields.length === entry.extraFields.length) return cut;
  const now = cut.value.doc.entries[doc.entries.indexOf(entry)] as Entry;
  return chain(cut.value, applyChanges(cut.value.doc, new Map([[now, { extraFields }]])));
}

/** The last question of the group that a question is to join, unless it stands in one for its status. */
function groupElsewhere(doc: IndexedDocument, entry: Entry): Entry | undefined {
  const status = entry.status as Status;
  return groupOfEntry(entry)?.status === status
    ? undefined
    : lastInGroupFor(new Habits(doc), entry, status, new Set([entry]), 'any');
}

/** Whether a question's new layout holds it without makeshifts. */
function fitsIn({ question, answer, title }: Entry, { doc, entry }: WrittenQuestion): boolean {
  return countMatches(MISFIT, sliceOf(doc.page, entry)) <= countMatches(MISFIT, `${title}\n${question}\n${answer}`);
}

/** A question's ID, or the number of its item for a table whose rows have kept theirs. */
function idBeside(doc: IndexedDocument, { id, syntax }: Entry, model: Entry): string | null {
  const number = 'item' in syntax ? syntax.item?.number : undefined;
  const isNumbered = model.layout === 'row' && model.id !== null && isBareNumber(model.id);
  return id ?? (number !== undefined && isNumbered && !doc.byId().has(String(number)) ? String(number) : null);
}

function moveToGroup(doc: IndexedDocument, entry: Entry, last: Entry, date: string | undefined): EditResult<Committed> {
  const removed = removeEntry(doc, entry);
  if (!removed.ok) return removed;
  const habits = new Habits(removed.value.doc);
  const gone = last.start > entry.start ? doc.entries.length - habits.doc.entries.length : 0;
  const after = habits.doc.entries[doc.entries.indexOf(last) - gone] as Entry;
  const place = { model: after, point: { after, line: habits.doc.page.lines.lineAt(after.end) } };
  const question = toTransplant(doc, entry);
  const depth = after.syntax.node?.heading.depth ?? 0;
  const byValues = (): EditResult<WrittenQuestion> => writeLike(habits, place, question, date);
  const folded = (): EditResult<WrittenQuestion> | undefined =>
    writeFolded(habits, place, idBeside(doc, entry, after), question, date);
  const asItWas = (): EditResult<WrittenQuestion> | undefined =>
    entry.layout === after.layout ? writeAsItWas(habits.doc, place.point, question, depth) : undefined;
  const isShortened = after.layout === 'row' || (entry.layout === 'heading' && after.layout === 'item');
  // A question with several paragraphs or a list is no line for a list of settled ones.
  const ways = !isShortened
    ? [asItWas, byValues, folded]
    : entry.question.includes('\n\n')
      ? [folded]
      : [folded, byValues];
  for (const write of ways) {
    const written = write();
    if (!written?.ok || !fitsIn(entry, written.value)) continue;
    if (refuseLossInMove(doc, removed.value.edited.edits, textAround(written.value)) !== undefined) continue;
    const successor = (was: Entry): Entry | undefined => (was === entry ? written.value.entry : undefined);
    return withLinks(doc, chain(removed.value, written), { successor });
  }
  return refuse('unsafe-edit', 'The question does not fit among those of the group.');
}

/** The text of a question that was written, with the header that its cells stand under. */
export function textAround({ edited, entry: { syntax } }: WrittenQuestion): string {
  return [...edited.edits.map(({ text }) => text), ...(syntax.layout === 'row' ? syntax.columns.headers : [])].join(
    '\n',
  );
}

/** Files the questions that have just been resolved or deferred as their neighbours were. */
export function fileLikeNeighbours(
  change: Committed,
  questions: readonly Entry[],
  date: string | undefined,
): Committed {
  const keyOfEntry = ({ id, question, status }: Entry): string => `${id}\n${question}\n${status}`;
  const settled = questions.filter((entry) => entry.status !== 'Open' && !isCanonical(entry));
  let done = change;
  for (const key of settled.length > MAX_FILED ? [] : settled.map(keyOfEntry)) {
    const { doc } = done;
    const [entry, twin] = doc.entries.filter((each) => keyOfEntry(each) === key);
    if (entry === undefined || twin !== undefined) continue;
    const last = entry.index.length === 0 ? groupElsewhere(doc, entry) : undefined;
    const step = last
      ? moveToGroup(doc, entry, last, date)
      : hasLeftIndex(doc, entry)
        ? dropIndexRows(doc, entry)
        : undefined;
    const result = step && chain(done, step);
    if (result?.ok) done = result.value;
  }
  return done;
}
