import type { Span } from '../text/position.js';
import type { HeadingLines } from './block.js';
import type { Page } from './page.js';

/** A heading and what stands under it. */
export interface Heading extends HeadingLines {
  readonly index: number;
  /** Its text on one line, look-alikes made plain. */
  readonly raw: string;
  readonly parent: Heading | undefined;
  /** The line of the next heading of any level, where its own body ends. */
  readonly bodyEnd: number;
  /** The line at which its last subsection ends. */
  end: number;
  /** The index after that of its last subsection. */
  endIndex: number;
}

const LINE_BREAK = /[\r\n]+/g;
const NUMBER =
  /^(?:(?:section|chapter|part) |§ ?)?(\d{1,4}(?:\.\d{1,4}){0,6})(?:\\?[.):](?!\d) *| +[-–—] +|$|(?<!^\d{4}) +)/i;
const LETTER_NUMBER =
  /^(?:(?:[Aa]ppendix|[Aa]nnex) ([A-Z])\b[.:]?|([A-Z](?:\.\d{1,4}){1,6})\.?(?= )|([A-Z]|[IVX]{2,5})\.(?= )) *(?:[-–—] +)?/;

export function buildOutline(page: Page, found: readonly HeadingLines[]): Heading[] {
  const { count } = page.lines;
  const open: Heading[] = [];
  return found.map(({ first, last, depth, text, style, nested }, index) => {
    for (let top = open.at(-1); top !== undefined && top.depth >= depth; top = open.at(-1)) {
      top.end = first;
      top.endIndex = index;
      open.pop();
    }
    const written = page.text.slice(text.start, text.end);
    const raw = style === 'hashes' ? written : written.replace(LINE_BREAK, ' ');
    const [parent, bodyEnd] = [open.at(-1), found[index + 1]?.first ?? count];
    const heading = {
      first,
      last,
      depth,
      text,
      style,
      nested,
      index,
      raw,
      parent,
      bodyEnd,
      end: count,
      endIndex: found.length,
    };
    open.push(heading);
    return heading;
  });
}

/** Splits `8.2 Limits` or `Appendix A: Terms` into number and title. A year is no number. */
export function splitNumber(text: string): { number: string | null; title: string } {
  const match = NUMBER.exec(text) ?? LETTER_NUMBER.exec(text);
  if (match === null) return { number: null, title: text };
  return { number: (match[1] ?? match[2] ?? match[3]) as string, title: text.slice(match[0].length) };
}

/** From a heading to the end of its last subsection. */
export function extentOf({ lines }: Page, heading: Heading): Span {
  return { start: lines.start(heading.first), end: lines.start(heading.end) };
}
