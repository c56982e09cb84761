import type { Block } from '../../../markdown/block.js';
import { LineKind } from '../../../markdown/block.js';
import { opensAdmonition } from '../../../markdown/block-starts.js';
import { itemStart } from '../../../markdown/items.js';
import { contentStart, indentAt, nextFilledLine, type Page, sliceOf } from '../../../markdown/page.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { termOf } from '../../language/keys.js';
import { asks } from '../../language/sentences.js';
import type { Context } from './context.js';

// Lines that belong to the page and to no question: definitions of links and footnotes, tags around blocks, and footers.

const DEFINITION = /^\[(?!\^)(?:[^\]\\]|\\.){1,200}\]:[ \t]*\S+(?:[ \t]+["'(].{0,300})?$/;
const TAGS =
  /^(?:<\/?(?:details|div|section|p|br|hr|a)\b[^<>]{0,200}>\s*){1,4}$|^:{3,}.{0,80}$|^\\?\[!\w{1,20}\][-+]?$/i;
/** A tag of MDX. `<Answer>` stays with its question, and `<TBD>` is a placeholder. */
const COMPONENT = /^<\/?(?!Answer>)[A-Z][a-z][\w.]{0,40}(?: \w+=[^<>]{0,300})? ?\/?>$/;
const QUESTION_CALLOUT = /\\?\[!question\\?\][-+]?\s{1,8}(?=\S)|(?:!!!|\?\?\?\+?) question "/iy;
const SUMMARY = /^(?:<details[^<>]{0,80}>\s*)?<summary>\s*(?:<(?:b|strong)>)?/i;
const SUMMARY_END = /(?:<\/(?:b|strong)>)?\s*<\/summary>/i;
const FOOTER_LABEL = /^[-*_> ©]{0,6}([^:*_\d\n]{2,30})(?:[*_]{0,2}:|[*_]{1,2}$|\d)/;
const FOOTNOTE = /\[\^[^\]\s]{1,200}\]:/y;
/** `*Kept by Facilities.*`, `<sub>Draft</sub>` */
const SMALL_PRINT = /^(?:\*[^*\s][^*]*\*|_[^_\s][^_]*_|<(sub|small)>.*<\/\1>)\.?$/is;
/** `— Maria`, or `Thanks,` above a name. */
const SIGNATURE = /^(?:(?:[—–]|--) ?\p{Lu}[^\n]{0,60}|\p{Lu}[\p{L} ]{1,20},[ \\]*\r?\n\p{Lu}[^\n.]{0,40})$/u;
const TAG_NAME = /\w+|:::/;
const MAX_LENGTH = 600;

function shortLine({ lines, kinds }: Page, line: number): string {
  return kinds[line] === LineKind.text && lines.end(line) - lines.start(line) <= MAX_LENGTH
    ? lines.text(line).trim()
    : '';
}

export function isDefinition(page: Page, line: number): boolean {
  return page.text[contentStart(page, line)] === '[' && DEFINITION.test(shortLine(page, line));
}

export function opensFootnote(page: Page, line: number): boolean {
  return (
    page.kinds[line] === LineKind.text &&
    indentAt(page, line) < 4 &&
    matchAt(FOOTNOTE, page.text, contentStart(page, line)) !== null
  );
}

/** The definitions of links and footnotes on the lines from `first` up to `end`. Their spans are in lines. */
export function definitionLines(page: Page, first: number, end: number): Span[] {
  const found: Span[] = [];
  for (let line = first; line < end; line++) {
    if (page.text[contentStart(page, line)] !== '[') continue;
    if (isDefinition(page, line)) found.push({ start: line, end: line + 1 });
    if (!opensFootnote(page, line)) continue;
    const start = line;
    const goesOn = (next: number): boolean =>
      next < end &&
      (indentAt(page, next) >= indentAt(page, start) + 4 ||
        (next === line + 1 &&
          page.kinds[next] === LineKind.text &&
          !opensFootnote(page, next) &&
          !isDefinition(page, next) &&
          !opensItemOrLabel(page, next)));
    while (goesOn(nextFilledLine(page, line))) line = nextFilledLine(page, line);
    found.push({ start, end: line + 1 });
  }
  return found;
}

/** A definition as it can stand anywhere, without the indent of the item that it was in. */
export function definitionText(page: Page, { start, end }: Span): string {
  const margin = new RegExp(`^[ \\t]{0,${indentAt(page, start)}}`, 'gm');
  return sliceOf(page, { start: page.lines.start(start), end: page.lines.end(end - 1) })
    .replace(margin, '')
    .trim();
}

function opensItemOrLabel(page: Page, line: number): boolean {
  return itemStart(page, line) !== undefined || page.text.startsWith('**', contentStart(page, line));
}

/** A line of nothing but `<details>`, `</div>`, `<Callout>`, `:::`, `!!! note` or `[!NOTE]`. */
export function isTagLine(page: Page, line: number): boolean {
  const first = page.text[contentStart(page, line)] ?? ' ';
  if (!'<:[\\!?'.includes(first) || calloutOpener(page, line) !== undefined) return false;
  const text = shortLine(page, line);
  return TAGS.test(text) || COMPONENT.test(text) || opensAdmonition(text);
}

/** What stands before the words of a callout or an admonition of the type `question`, if a line opens one. */
export function calloutOpener(page: Page, line: number): string | undefined {
  return matchAt(QUESTION_CALLOUT, page.text, contentStart(page, line))?.[0];
}

/** The words inside a line's `<summary>`, and the tags that close them. */
export function summaryOf(page: Page, line: number): { words: Span; closer: Span } | undefined {
  const start = contentStart(page, line);
  if (page.text[start] !== '<') return undefined;
  const text = shortLine(page, line);
  const [opener, closer] = [SUMMARY.exec(text), SUMMARY_END.exec(text)];
  if (opener === null || closer === null) return undefined;
  const end = start + closer.index;
  return {
    words: { start: Math.min(end, start + opener[0].length), end },
    closer: { start: end, end: end + closer[0].length },
  };
}

/** `*Last updated: 2 March*` */
export function isFooterLine({ page, lexicon }: Context, line: number): boolean {
  const text = shortLine(page, line);
  return lexicon.footers.has(termOf(FOOTER_LABEL.exec(text)?.[1] ?? '')) && !asks(text);
}

/** Whether a paragraph looks like a page footer: labels such as `Last updated`, small print or a signature. One that asks does not. */
export function isPageFooter(context: Context, { kind, first, last }: Block): boolean {
  const { lines, text } = context.page;
  if (kind !== 'paragraph' || lines.end(last) - lines.start(first) > MAX_LENGTH) return false;
  const words = text.slice(lines.start(first), lines.end(last)).trim();
  if (isFooterLine(context, first)) return true;
  const isField = context.labelAt(first)?.meaning !== undefined || context.lexicon.statuses.opens(termOf(words));
  return !isField && !asks(words) && (SMALL_PRINT.test(words) || SIGNATURE.test(words));
}

/** Whether a line at the end of a question is not part of its text. `</details>` is part of it if the question opened the tag. */
export function isTrailingMarkup({ page }: Context, line: number, first: number): boolean {
  if (summaryOf(page, line) !== undefined) return true;
  if (!isTagLine(page, line)) return false;
  const text = page.lines.text(line);
  const name = TAG_NAME.exec(text)?.[0];
  const above = page.text.slice(page.lines.start(first), page.lines.start(line));
  if (name === ':::') return !above.includes(name);
  return text.includes(`<${name}`) || !(text.includes('</') && above.includes(`<${name}`));
}
