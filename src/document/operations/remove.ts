import type { Edited, TextEdit } from '../../text/edits.js';
import { type Span, spansWithin } from '../../text/position.js';
import { refuse, refuseWith } from '../../text/result.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { hasSameValues, nameOf } from '../format/question.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { includesId, isLocal, type Reference } from '../links/references.js';
import { readDirectives } from '../read/decisions/directives.js';
import { isEmpty } from '../read/fields/sort-values.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Committed } from '../write/commit.js';
import { commit, type Expected, toEdited } from '../write/commit.js';
import { cutOut, linesOf } from '../write/cut-out.js';
import type { EditRefusal, EditResult } from '../write/errors.js';
import { isOwnValue } from '../write/habits.js';
import { withLinks } from '../write/keep-links.js';
import { unlessLocked } from '../write/locks.js';
import { locate, type QuestionRef, refuseMarker } from './locate.js';

function refuseNeeded(doc: IndexedDocument, entry: Entry): EditRefusal | undefined {
  const { id, index } = entry;
  const { lexicon } = doc.context;
  if (
    entry.answer !== '' ||
    index.some(({ values: { answer } }) => answer !== undefined && !isEmpty(answer, lexicon))
  ) {
    return refuseWith(
      'answer-lost',
      `${nameOf(entry)} has an answer, which would be lost.`,
      'force',
      'Pass force to remove it all the same.',
    );
  }
  // While another copy has the ID, its citations still lead somewhere.
  if (id === null || doc.byId().get(id)?.length !== 1) return undefined;
  const isOutside = (reference: Reference): boolean => ![entry, ...index].some((own) => isOwnValue(own, reference));
  const citation = doc.references().find((each) => isLocal(each) && includesId(each, id) && isOutside(each));
  if (citation === undefined) return undefined;
  const line = doc.page.lines.lineAt(citation.start) + 1;
  return refuseWith(
    'question-cited',
    `${id} is cited on line ${line}.`,
    'force',
    'Remove the citation first, or pass force.',
  );
}

function refuseNested({ entries, page }: IndexedDocument, entry: Entry): EditRefusal | undefined {
  const inner = spansWithin(entries, entry).find((other) => other !== entry && other.layout !== 'marker');
  return (
    inner &&
    refuse(
      'unsafe-edit',
      `${nameOf(entry)} holds another question, on line ${page.lines.lineAt(inner.start) + 1}. Move or remove that first.`,
    )
  );
}

/** A comment that switches rules off for this question goes with it, or it would pass to the next. */
function withDirective({ page }: IndexedDocument, lines: Span): Span {
  const start = page.lines.start(lines.start);
  const directive = readDirectives(page).findLast(({ end }) => end <= start);
  const line = page.lines.lineAt(directive?.start ?? 0);
  const isOwn =
    directive?.action === 'disable-next-question' &&
    page.text.slice(page.lines.start(line), start).trim() === page.text.slice(directive.start, directive.end);
  return isOwn ? { start: line, end: lines.end } : lines;
}

/** The lines of a question and of its rows in an index, cut out. */
export function cutsOf(doc: IndexedDocument, entry: Entry): TextEdit[] {
  const lines = [withDirective(doc, linesOf(doc, entry)), ...entry.index.map((row) => linesOf(doc, row))];
  return cutOut(doc.page, lines, true);
}

/** Takes a question out, whatever it says and whoever cites it. */
export function removeEntry(doc: IndexedDocument, entry: Entry): EditResult<Committed> {
  const refusal = refuseMarker(entry) ?? refuseNested(doc, entry);
  if (refusal !== undefined) return refusal;
  const edits = cutsOf(doc, entry);
  const others = doc.entries.filter((other) => other !== entry);
  if (doc.page.lines.lineAt(entry.end) < linesOf(doc, entry).end)
    return commit(doc, { edits, replaced: edits, headings: 0 }, others);
  // The notes that stay now follow the question above, or else stand in the outline.
  const withNotes = (other: Entry): Expected => ({
    ...other,
    accepts: (found) => hasSameValues({ ...other, extraFields: found.extraFields }, found),
  });
  return commit(doc, { edits, replaced: edits }, others.map(withNotes));
}

export function removeOne(
  doc: IndexedDocument,
  id: QuestionRef,
  { expect, force }: SharedOptions,
): EditResult<Committed> {
  const found = locate(doc, id, expect);
  if (!found.ok) return found;
  const result = withLinks(doc, removeEntry(doc, found.value));
  return (result.ok && !force && refuseNeeded(doc, found.value)) || result;
}

/**
 * Removes a question with its separator and its rows in an index. Notes, footnotes and link definitions stay. One that
 * is answered or cited is kept, unless `force` is given.
 */
export function removeQuestion(
  document: DocumentInput,
  id: QuestionRef,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options);
  return toEdited(unlessLocked(doc, options, removeOne(doc, id, options)));
}
