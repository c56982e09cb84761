import { codeSpans } from '../../markdown/code-spans.js';
import type { Span } from '../../text/position.js';
import { startOf } from '../../text/printable.js';
import { asks, endsAsking, firstSentence } from './sentences.js';

const MAX_LENGTH = 80;
const MAX_PARAGRAPH_LENGTH = 600;
const NEXT_BLOCK = /\n[ \t]*(?:\n|[-*+>|] ?|```|\d+\. )/;
const WHITE_SPACE = /\s\s+|[^\S ]/g;
const MAY_OPEN_MARKUP = /[`*~[(]/;
const OPENER = /^(?:\*\*|~~|`)/;
const SIGN = /[*~?.()[\]]/g;
/** Most questions are one sentence in ASCII, on one line and with no bold lead. Any other has one of these. */
const NOT_ONE_SENTENCE = /^[ *]|[^ -~]|[ .] |\?./;
const BOLD_LEAD = /^\*\*([^*\n]{3,80}?)[.:]?\*\*/;

/** Where markup opens that a text leaves open, or `Infinity`. */
function openMarkup(text: string): number {
  if (!MAY_OPEN_MARKUP.test(text)) return Infinity;
  let first = Infinity;
  for (const mark of ['`', '**', '~~']) {
    if (text.includes(mark) && text.split(mark).length % 2 === 0) first = Math.min(first, text.lastIndexOf(mark));
  }
  for (const pair of ['[]', '()']) {
    // `lastIndexOf` is far slower than `includes`.
    const opener = text.includes(pair.charAt(0)) ? text.lastIndexOf(pair.charAt(0)) : -1;
    if (opener !== -1 && opener > text.lastIndexOf(pair.charAt(1))) first = Math.min(first, opener);
  }
  return first;
}

/** The first sentence of a line that ends by asking, unless it starts inside some markup. */
function askingSentence(line: string): Span | undefined {
  if (!asks(line)) return undefined;
  for (let at = 0; at < line.length; ) {
    const sentence = firstSentence(line.slice(at));
    const end = at + sentence.length;
    if (endsAsking(sentence))
      return openMarkup(line.slice(0, at)) === Infinity ? { start: end - sentence.trimStart().length, end } : undefined;
    at = end;
  }
  return undefined;
}

/** A line with letters in place of the signs in its code, which open no markup and end no sentence. */
function withPlainCode(line: string): string {
  return codeSpans(line).reduce(
    (text, { start, end }) => text.slice(0, start) + text.slice(start, end).replace(SIGN, 'x') + text.slice(end),
    line,
  );
}

function sentenceOf(line: string): Span {
  const lead = BOLD_LEAD.exec(line)?.[1];
  if (lead !== undefined) return { start: 2, end: 2 + lead.length };
  return askingSentence(line) ?? { start: 0, end: firstSentence(line).length };
}

function upToLastSpace(sentence: string): string {
  const space = sentence.lastIndexOf(' ', MAX_LENGTH);
  return startOf(sentence, space > 0 ? space : MAX_LENGTH);
}

/** A title for a question that has none: its bold lead, or the sentence that asks, or its first, cut short if it is long. */
export function titleFrom(question: string): string {
  const start = question.slice(0, MAX_PARAGRAPH_LENGTH);
  const isOneSentence = !NOT_ONE_SENTENCE.test(start);
  const line = isOneSentence ? start : (start.split(NEXT_BLOCK, 1)[0] as string).replace(WHITE_SPACE, ' ');
  const plain = withPlainCode(line);
  const { start: from, end } = isOneSentence ? { start: 0, end: line.length } : sentenceOf(plain);
  const sentence = plain.slice(from, end);
  const short = sentence.length <= MAX_LENGTH ? sentence : upToLastSpace(sentence);
  const open = openMarkup(short);
  const cut = open === 0 || open === Infinity ? short : short.slice(0, open);
  const written = line.slice(from, from + cut.length);
  const title =
    open !== Infinity && openMarkup(cut) === 0 && cut.length < line.length ? written.replace(OPENER, '') : written;
  return cut.length < sentence.length ? `${title.trimEnd()}…` : title.trim();
}
