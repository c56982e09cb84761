import type { Page } from '../../../markdown/page.js';
import { sliceOf } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import type { Span } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import { firstSentence } from '../../language/sentences.js';
import type { Value } from '../../read/fields/value.js';
import type { RowSyntax, Syntax } from '../../read/forms/syntax.js';
import { endOfAsking } from '../../read/interpret/implied-answer.js';
import { isOwnValue } from '../habits.js';
import { FIRST_BLOCK_END, insertAt } from '../placement.js';

// Strikes through the parts of a question that its template has struck: the ID, the words, both at once, or other cells.

const STRUCK = /(?<!\\)~~(?!~)(.+?)~~/gs;
const CANNOT_BE_STRUCK = /\n\s*(?:\n|[-*+>] |\d{1,9}[.)] )|~~/;
const BOLD_TITLE = /^\*\*[^*]+\*\*/;
const TITLE_AND_GAP = /^\*\*[^*]+\*\*:? (?:[—–-] )?/;
const LINE_END = /[\r\n]/g;
const EMPHASIS = /^[*_]*$/;

export function canBeStruck({ parts, field, text }: Value): boolean {
  return parts.length === 1 && field === undefined && !CANNOT_BE_STRUCK.test(text);
}

/** The first paragraph of a question's own words, from after its ID. */
function wordsOf({ text }: Page, syntax: Syntax): Span | undefined {
  const value = syntax.layout === 'heading' ? syntax.title : (syntax.title ?? syntax.values.question);
  if (value === undefined || value.field !== undefined) return undefined;
  const start = value.parts.find((part) => hasWords(text.slice(part.start, part.end)))?.start ?? value.start;
  return { start, end: start + text.slice(start, value.end).search(FIRST_BLOCK_END) };
}

function withEmphasis({ text }: Page, { start, end }: Span): Span {
  let [from, to] = [start, end];
  while (text[from - 1] === '*') from--;
  while (text[to] === '*') to++;
  return { start: from, end: to };
}

function isBalanced(page: Page, span: Span): boolean {
  return sliceOf(page, span).split('**').length % 2 === 1;
}

/** The words after a bold title, where the template has those struck: `**Fuel:** ~~Gas or wood?~~` */
function afterTitle(page: Page, struck: Span, theirs: Span, words: Span): Span | undefined {
  const [theirTitle, title] = [theirs, words].map((each) => TITLE_AND_GAP.exec(sliceOf(page, each))?.[0].length);
  if (title === undefined || theirs.start + (theirTitle ?? NaN) !== struck.start) return undefined;
  return [{ start: words.start + title, end: words.end }].find((span) => isBalanced(page, span));
}

/** How much of a question's first paragraph is struck: as much as in its template, all, or its title or first sentence. */
type Extent = 'like' | 'whole' | 'title';

/** What to strike in place of a span of a template's first line. */
function counterpart(page: Page, struck: Span, model: Syntax, own: Syntax, extent: Extent): Span | undefined {
  const [theirs, words] = [wordsOf(page, model), wordsOf(page, own)];
  const hasId = model.id === undefined ? model.layout === 'heading' : isOwnValue(struck, model.id);
  const hasText = theirs !== undefined && struck.start <= theirs.start + 2 && struck.end > theirs.start;
  const [first, last] = [hasId ? (own.id ?? words) : words, hasText ? words : own.id];
  if (!hasId && !hasText) return theirs && words && afterTitle(page, struck, theirs, words);
  if (first === undefined || last === undefined) return undefined;
  // Where the template has only its bold title struck, so has this one.
  const isTitleOnly = hasText && hasWords(page.text.slice(struck.end, model.values.question?.end ?? 0));
  const from = withEmphasis(page, first).start;
  const text = page.text.slice(from, last.end);
  const title = BOLD_TITLE.exec(text)?.[0].length;
  // A mark that follows the template's strike-through has to stand outside this one.
  const hasMark = hasText && model.claims.some(({ source, start }) => source === 'mark' && start >= struck.end);
  const asked = hasMark && own.layout !== 'heading' ? (endOfAsking(text) ?? title) : undefined;
  const length = {
    whole: undefined,
    title: title ?? endOfAsking(text) ?? firstSentence(text.replace(LINE_END, ' ')).length,
    like: isTitleOnly ? title : asked,
  }[extent];
  // The ID may be in code or in brackets.
  const start = first.start - Number(first === own.id && '`['.includes(page.text.charAt(first.start - 1)));
  const span = { start, end: length === undefined ? last.end : from + length };
  const whole = withEmphasis(page, span);
  const isOutside = page.text[struck.start + 2] === '*';
  return (isOutside ? [whole, span] : [span, whole]).find((each) => isBalanced(page, each));
}

function struckIn({ text }: Page, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(STRUCK), ({ index, 0: found }) => ({
    start: start + index,
    end: start + index + found.length,
  }));
}

function cellsToStrike(page: Page, model: RowSyntax, own: RowSyntax): Span[] {
  const { index } = own.columns;
  return own.cells.flatMap((cell, column) => {
    const theirs = model.cells[model.columns.headers.indexOf(own.columns.headers[column] as string)];
    const [struck] = theirs && cell && column !== index.status && column !== index.answer ? struckIn(page, theirs) : [];
    if (!struck || !theirs || !cell || !EMPHASIS.test(page.text.slice(theirs.start, struck.start))) return [];
    const words = column === index.question ? wordsOf(page, own) : undefined;
    const end = words === undefined ? cell.end : Math.min(cell.end, withEmphasis(page, words).end);
    return hasWords(sliceOf(page, cell)) ? { start: cell.start, end } : [];
  });
}

function strikes(page: Page, own: Syntax, spans: readonly Span[]): TextEdit[] {
  const isNew = ({ start, end }: Span): boolean =>
    start < end && !page.text.slice(Math.max(own.start, start - 4), end + 4).includes('~~');
  return spans.filter(isNew).flatMap(({ start, end }) => [insertAt(page, start, '~~'), insertAt(page, end, '~~')]);
}

/** Strikes through the first paragraph of a question's words. */
export function strikeAll(page: Page, own: Syntax): TextEdit[] {
  const words = wordsOf(page, own);
  return strikes(page, own, words ? [withEmphasis(page, words)].filter((span) => isBalanced(page, span)) : []);
}

export function strikeLike(page: Page, model: Syntax, own: Syntax, extent: Extent = 'like'): TextEdit[] {
  const head = model.layout === 'heading' ? model.heading.text : 'lead' in model ? model.lead : undefined;
  const spans =
    model.layout === 'row' && own.layout === 'row'
      ? cellsToStrike(page, model, own)
      : (head ? struckIn(page, head) : []).flatMap((struck) => counterpart(page, struck, model, own, extent) ?? []);
  return strikes(page, own, spans);
}
