import type { Edited, TextEdit } from '../../text/edits.js';
import { lineEndOf } from '../../text/lines.js';
import { refuse } from '../../text/result.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { nameOf } from '../format/question.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { writeDirective } from '../read/decisions/directives.js';
import type { Syntax } from '../read/forms/syntax.js';
import { commit, toEdited } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { unlessLocked } from '../write/locks.js';
import { locate, type QuestionRef } from './locate.js';

/** The pipe that closes a row, or the backslash of a line break. Either has to stay last. */
const LAST_MARK = /(?<!\\)[|\\]$/;

/** A comment above a heading, which leaves its anchor alone, or else at the end of the first line. */
function commentFor({ page, context, source }: IndexedDocument, syntax: Syntax): TextEdit {
  const comment = writeDirective('ignore', context.isMdx);
  const line = page.lines.span(page.lines.lineAt(syntax.start));
  if (syntax.layout === 'heading') return { start: line.start, end: line.start, text: comment + lineEndOf(source) };
  const start = line.start + source.slice(line.start, line.end).trimEnd().replace(LAST_MARK, '').trimEnd().length;
  return { start, end: start, text: ` ${comment}` };
}

/**
 * Marks what was read as a question as none, with an `open-questions-ignore` comment there and on its rows in an index.
 * No text is removed. It refuses if another question would be hidden too, or would read differently.
 */
export function ignoreQuestion(
  document: DocumentInput,
  id: QuestionRef,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options);
  const found = locate(doc, id, options.expect);
  if (!found.ok) return found;
  const entry = found.value;
  const others = doc.entries.filter((other) => other !== entry);
  const edits = [entry.syntax, ...entry.index].map((syntax) => commentFor(doc, syntax));
  const result = commit(doc, { edits }, others);
  const isAlone = result.ok ? result.value.doc.entries.length === others.length : result.error.code !== 'unsafe-edit';
  if (isAlone) return toEdited(unlessLocked(doc, options, result));
  return refuse(
    'unsafe-edit',
    `${nameOf(entry)} cannot be ignored on its own, since the text around it would read differently. Put ${writeDirective('ignore', doc.context.isMdx)} above all that holds no questions.`,
  );
}
