import { endOfMatch, matchAt } from '../../text/patterns.js';
import type { Span } from '../../text/position.js';
import { termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';

/** The bracket of a marker such as `[NEEDS CLARIFICATION: …]`. A formatter may have put a backslash before it. */
const BRACKET = /\[[*_]{0,2}(?=[^\][:]{2,100}:)/y;
/** A formatter that wraps lines may put a line break between `NEEDS` and `CLARIFICATION`, in a list or a quote too. */
const WRAPPED = /[\p{L} ]{1,30}(?:\r\n?|\n)[ \t>]{0,40}\p{L}(?: ?\p{L}){0,28}/uy;
/** A backslash before this keeps a marker from being one. */
const SEPARATOR = /[*_]{0,2} ?:[*_]{0,2}/y;

/** The words that open a marker. */
export interface MarkerOpening extends Span {
  /** The offset of its colon. */
  readonly colon: number;
}

/** Where the words of a marker end, if they start at an offset. */
function endOfWords(text: string, start: number, { markers }: Lexicon): number | undefined {
  if (!markers.mayOpen(text, start)) return undefined;
  const wrapped = matchAt(WRAPPED, text, start)?.[0];
  return wrapped !== undefined && markers.has(termOf(wrapped)) ? start + wrapped.length : markers.at(text, start)?.end;
}

/** The first marker that opens in a text from an offset on. The text must have its look-alikes folded. */
export function matchMarker(text: string, from: number, lexicon: Lexicon): MarkerOpening | undefined {
  for (let at = text.indexOf('[', from); at !== -1; at = text.indexOf('[', at + 1)) {
    const words = text[at + 1] === '[' ? -1 : endOfMatch(BRACKET, text, at);
    const end = words !== -1 && endOfWords(text, words, lexicon);
    const separator = end && matchAt(SEPARATOR, text, end);
    if (!separator) continue;
    const start = at - Number(text[at - 1] === '\\');
    const colon = separator.index + separator[0].indexOf(':');
    return { start, end: separator.index + separator[0].length, colon };
  }
  return undefined;
}

/** The colon of a label, before a value in capitals. */
const BEFORE_VALUE = /:[*_]{0,2} {1,4}([*_]{0,2}\\?\[?[*_]{0,2})(?=[A-Z]{2})/g;

/** The first marker's words, in capitals, that stand as the value of a label: `Storage: NEEDS CLARIFICATION`. */
export function matchBareMarker(
  text: string,
  from: number,
  { markers, markerWord }: Lexicon,
): MarkerOpening | undefined {
  if (matchAt(markerWord, text, from) === null) return undefined;
  for (let match = matchAt(BEFORE_VALUE, text, from); match !== null; ) {
    const at = match.index + match[0].length;
    const end = markers.at(text, at)?.end;
    if (end !== undefined && text.slice(at, end) === text.slice(at, end).toUpperCase())
      return { start: at - (match[1] as string).length, end, colon: match.index };
    match = matchAt(BEFORE_VALUE, text, at);
  }
  return undefined;
}
