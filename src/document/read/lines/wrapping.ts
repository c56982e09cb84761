import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { hasWords, oneLine } from '../../../text/wording.js';
import { endsAsking, endsSentence, firstSentence } from '../../language/sentences.js';

// A person or a formatter may wrap a line after any word, so the end of a line need not be the end of a title.

/** The first line of a text as it was before it was wrapped. */
export interface FirstLine {
  readonly text: string;
  /** Where a stretch of it stands in the text that it was taken from. */
  readonly place: (span: Span) => Span;
}

const LINE_END = /(?:\r\n?|\n)[ \t]*/g;
const HARD_BREAK = /(?: {2}|\\|<br ?\/?>)$/;
/** `a)` opens an option. */
const LOWER_CASE = /[*_("“]{0,3}\p{Ll}(?![.)] )/uy;
const PROSE = /[*_("“`[]{0,3}(?:\p{L}|\d{1,9}(?![\d.)]))/uy;
const PLAIN_WORD = /^[\p{L}\d'’,]+$/u;
const SYMBOL_AND_STOP = /\p{So}\uFE0F?\.$/u;
const MAX_TITLE_WORDS = 3;
const LOOKED_BACK = 130;
const LOOKED_AHEAD = 160;

/** Whether a line ends in the middle of a sentence, as `Do tickets that are **done**` does. `Late fees (done)` is a title. */
export function stopsInProse(line: string): boolean {
  const end = line.slice(-LOOKED_BACK);
  const words = end.trimEnd().split(' ');
  const isProse = words.filter(hasWords).length > MAX_TITLE_WORDS && PLAIN_WORD.test(words.at(-2) as string);
  return isProse && !HARD_BREAK.test(end) && !endsSentence(end.trimEnd());
}

/** Whether the text from an offset on belongs to the line before it. */
function goesOn(line: string, text: string, next: number): boolean {
  if (HARD_BREAK.test(line.slice(-6)) || matchAt(PROSE, text, next) === null) return false;
  const words = line.trimEnd();
  // `a = b ✓.` above `But …` ticks off an example, and not the question.
  if (SYMBOL_AND_STOP.test(words.slice(-4))) return true;
  // `Do projects that are (archived)` above `count?`
  if (matchAt(LOWER_CASE, text, next) !== null) return !endsSentence(words);
  // `Do we send tickets marked **Done**` above `Legal's way?`
  return stopsInProse(line) && endsAsking(firstSentence(oneLine(text.slice(next, next + LOOKED_AHEAD))));
}

function samePlace({ start, end }: Span): Span {
  return { start, end };
}

/** The first line of a text, with the lines that it was wrapped onto. Where it cannot wrap, as in a cell, it has none. */
export function firstLine(text: string, mayWrap: boolean): FirstLine {
  if (!text.includes('\n') && !text.includes('\r')) return { text: text.trimEnd(), place: samePlace };
  const lines: string[] = [];
  /** Where each line starts, in the result and in the text. */
  const starts = [{ here: 0, there: 0 }];
  for (let here = 0, there = 0; ; starts.push({ here, there })) {
    const end = matchAt(LINE_END, text, there);
    const line = text.slice(there, end?.index);
    const words = line.trimEnd();
    lines.push(words);
    there = (end?.index ?? 0) + (end?.[0].length ?? 0);
    here += words.length + 1;
    if (end === null || !mayWrap || !goesOn(line, text, there)) break;
  }
  const offsetOf = (offset: number): number => {
    const { here, there } = starts.findLast((start) => start.here <= offset) ?? { here: 0, there: 0 };
    return there + offset - here;
  };
  return { text: lines.join(' '), place: ({ start, end }) => ({ start: offsetOf(start), end: offsetOf(end) }) };
}
