import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { lastContentLine, nextFilledLine, type Page } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import { isHeadField } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import type { Field } from '../../read/fields/body.js';
import { isDetail } from '../../read/fields/choose-labels.js';
import type { HeadingSyntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Job } from '../forms/writer.js';
import { insertAt, isCrowded } from '../placement.js';

// Where an answer goes among the paragraphs and fields below a heading: as far down as its template has it.

const OPENS_PARAGRAPH = /^[\p{L}\p{N}*_`"“[(]/u;
const HARD_BREAK = / {2}$/;
/** An answer below no more text than this is still near the heading. */
const SHORT_BODY = 240;

/** A place for a block, with the line breaks around it and any other edit that it needs there. */
interface BlockPlace {
  readonly at: number;
  readonly before: string;
  readonly after: string;
  readonly edits: readonly TextEdit[];
}

/** The last line of a heading and of the short fields that follow it, such as the status and the owner. */
function endOfHead(page: Page, { heading, fields }: HeadingSyntax): number {
  const starts = new Set(fields.map(({ start }) => page.lines.lineAt(start)));
  let last = heading.last;
  for (const { start, name, label } of fields) {
    const line = page.lines.lineAt(start);
    if (line > nextFilledLine(page, last) || !(isHeadField(name) || isDetail(label))) break;
    last = line;
    while (page.kinds[last + 1] === LineKind.text && !starts.has(last + 1)) last++;
  }
  return last;
}

/** The first field of a question that its template has below the answer, such as Rationale. */
function fieldBelow(own: HeadingSyntax, theirs: HeadingSyntax, start: number): Field | undefined {
  const termsOf = (test: (field: Field) => boolean): Set<string> =>
    new Set(theirs.fields.filter(test).map(({ label }) => termOf(label.text)));
  const [above, below] = [termsOf((field) => field.start < start), termsOf((field) => field.start > start)];
  const from = own.fields.findLastIndex(({ label }) => above.has(termOf(label.text)));
  return own.fields.slice(from + 1).find(({ label }) => label.place !== 'inline' && below.has(termOf(label.text)));
}

/** Words that open a line below an answer would be read as part of it, so they get the label `Question`. */
function labelForWords({ habits, syntax }: Job<HeadingSyntax>, line: number): TextEdit[] {
  const { page } = habits.doc;
  const start = page.lines.start(line);
  const words = syntax.values.question;
  if (words?.start !== start || words.field !== undefined || page.kinds[line] === LineKind.heading) return [];
  const isParagraph = OPENS_PARAGRAPH.test(words.text) && !words.text.startsWith('```') && !itemStart(page, line);
  return [insertAt(page, start, `**${habits.labelOf('question')}:**${isParagraph ? ' ' : '\n\n'}`)];
}

/**
 * Where the answer of a heading goes, if its template's starts at an offset: first, above a field that both have, or last.
 * One that is no field, as `**Closed.** Gas.` is none, goes last, since all that follows it reads as the answer.
 */
export function answerInBody(job: Job<HeadingSyntax>, template: Entry, start: number, isField: boolean): BlockPlace {
  const { habits, syntax, strategy } = job;
  const { page } = habits.doc;
  const { lines, kinds } = page;
  const theirs = template.syntax as HeadingSyntax;
  const [head, last, theirLine] = [endOfHead(page, syntax), lines.lineAt(syntax.end), lines.lineAt(start)];
  const isFirst = theirLine <= nextFilledLine(page, endOfHead(page, theirs));
  const below = fieldBelow(syntax, theirs, start);
  const inOrder =
    isFirst && syntax.end - lines.end(head) > SHORT_BODY
      ? head
      : below && !isFirst
        ? lastContentLine(page, syntax.heading.last, lines.lineAt(below.start))
        : last;
  const line = strategy.copiesOrder && isField ? inOrder : last;
  const followsField = syntax.fields.some(({ label }) => lines.lineAt(label.start) === line && label.place === 'line');
  const isTight =
    line === syntax.heading.last
      ? kinds[theirLine - 1] === LineKind.heading && isCrowded(page, line)
      : kinds[theirLine - 1] === LineKind.text && followsField;
  const isAboveField = syntax.fields.some(({ label }) => lines.lineAt(label.start) === line + 1);
  const staysTight = isTight && line < last && (line !== syntax.heading.last || isAboveField);
  const hardBreak = isTight && HARD_BREAK.test(lines.text(line)) ? '  ' : '';
  return {
    at: lines.end(line),
    before: isTight ? '\n' : '\n\n',
    after: isCrowded(page, line) ? (staysTight ? hardBreak : '\n') : '',
    edits: line < last ? labelForWords(job, nextFilledLine(page, line)) : [],
  };
}
