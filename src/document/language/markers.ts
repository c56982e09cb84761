import { matchAt } from '../../text/patterns.js';
import type { Span } from '../../text/position.js';
import type { Lexicon } from './lexicon.js';

/** The bracket of a marker such as `[NEEDS CLARIFICATION: …]`. A formatter may have put a backslash before it. */
const BRACKET = /\[[*_]{0,2}(?=[^\][\r\n:]{2,40}:)/y;
/** A backslash before this keeps a marker from being one. */
const SEPARATOR = /[*_]{0,2} ?:[*_]{0,2}/y;

/** The words that open a marker. */
export interface MarkerOpening extends Span {
  /** The offset of its colon. */
  readonly colon: number;
}

/** The first marker that opens in a text from an offset on. The text must have its look-alikes folded. */
export function matchMarker(text: string, from: number, lexicon: Lexicon): MarkerOpening | undefined {
  for (let at = text.indexOf('[', from); at !== -1; at = text.indexOf('[', at + 1)) {
    const bracket = matchAt(BRACKET, text, at);
    const words = bracket && lexicon.markers.at(text, at + bracket[0].length);
    const separator = words && matchAt(SEPARATOR, text, words.end);
    if (!separator) continue;
    const start = at - Number(text[at - 1] === '\\');
    const colon = separator.index + separator[0].indexOf(':');
    return { start, end: separator.index + separator[0].length, colon };
  }
  return undefined;
}
