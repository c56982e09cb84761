import { matchesOf } from '../text/patterns.js';
import type { Span } from '../text/position.js';

/** An inline link, a reference link or a link definition. */
export interface MarkdownLink extends Span {
  /** As written. For a reference link, that of its definition. */
  readonly destination: string;
  /** Where the destination is written, unless that is in a definition elsewhere. */
  readonly place: Span | undefined;
}

const LINK =
  /(?<!\\)\[((?:[^[\]\\\r\n]|\\.|\[[^[\]\r\n]{0,200}\]|\r?\n(?!\r?\n)){0,400})\](?:\( ?<?((?<=<)[^<>\r\n]{0,1000}(?=>)|(?:[^\s()<>]|\([^\s()]{0,100}\)){0,1000})>?(?: "[^"\n]{0,200}")? ?\)|\[([^[\]\n]{0,200})\]|: *<?((?<=<)[^<>\r\n]{1,1000}(?=>)|[^\s<>]{1,1000})>?)?/dg;
const DEFINITION = /^ {0,3}\[([^[\]\n]{1,200})\]: *<?((?<=<)[^<>\r\n]{1,1000}(?=>)|[^\s<>]{1,1000})/gm;
/** The start of a destination or of a definition. */
const MAY_HAVE_LINK = /\][(:]/;
const WHITE_SPACE = /\s+/g;

/** The same for labels that name one definition. */
export function labelKey(label: string): string {
  return label.trim().replace(WHITE_SPACE, ' ').toLowerCase();
}

/** The destination of each label that a text defines. The first definition counts. */
export function definitionsIn(text: string): Map<string, string> {
  const all = text.includes(']:') ? Array.from(text.matchAll(DEFINITION)).reverse() : [];
  return new Map(all.map(({ 1: label = '', 2: destination = '' }) => [labelKey(label), destination]));
}

/** The links of a text in order, code included. */
export function findLinks(text: string): MarkdownLink[] {
  if (!MAY_HAVE_LINK.test(text)) return [];
  const definitions = definitionsIn(text);
  const links: MarkdownLink[] = [];
  for (const match of matchesOf(LINK, text)) {
    const { index: start, 0: found, 1: words = '', 3: label, indices } = match;
    const isDefinition =
      match[4] !== undefined &&
      text
        .slice(Math.max(0, start - 4), start)
        .split('\n')
        .at(-1)
        ?.trim() === '';
    const [from, to] = indices?.[2] ?? (isDefinition ? indices?.[4] : undefined) ?? [];
    const place = from === undefined || to === undefined ? undefined : { start: from, end: to };
    const destination = place
      ? text.slice(place.start, place.end)
      : definitions.size === 0
        ? undefined
        : definitions.get(labelKey(label || words));
    const end = match[4] !== undefined && !isDefinition ? start + words.length + 2 : start + found.length;
    if (destination !== undefined) links.push({ start, end, destination, place });
  }
  return links;
}
