import { mapped } from '../text/collections.js';
import type { Span } from '../text/position.js';
import type { HeadingLines } from './block.js';
import { type Page, trimComments } from './page.js';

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

export function buildOutline(page: Page, found: readonly HeadingLines[]): Heading[] {
  const { count } = page.lines;
  const open: Heading[] = [];
  return mapped(found, ({ first, last, depth, text: whole, style, nested }, index) => {
    for (let top = open.at(-1); top !== undefined && top.depth >= depth; top = open.at(-1)) {
      top.end = first;
      top.endIndex = index;
      open.pop();
    }
    // remark, which gives the plain text of a title, knows HTML comments alone.
    const text = page.text[whole.end - 1] === '}' ? trimComments(page, whole.start, whole.end) : whole;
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

/** From a heading to the end of its last subsection. */
export function extentOf({ lines }: Page, heading: Heading): Span {
  return { start: lines.start(heading.first), end: lines.start(heading.end) };
}
