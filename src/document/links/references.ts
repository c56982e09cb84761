import { codeSpanTest } from '../../markdown/code-spans.js';
import { isHidden } from '../../markdown/page.js';
import type { Span } from '../../text/position.js';
import { matchAt, splitId } from '../read/lines/opening-id.js';
import type { Reading } from '../read/reading.js';

/** A place that names a question, or a run of them such as `Q-001 through Q-007`. */
export interface Citation extends Span {
  readonly prefix: string;
  readonly from: number;
  readonly to: number;
  /** In code or a comment, where it is as likely an example. */
  readonly hidden: boolean;
}

const MAX_PREFIXES = 50;
const MAX_URL_LENGTH = 200;
const AT_WORD_START = /(?<![\p{L}\p{N}]|\p{L}[-_])/uy;
const NUMBER = /\d{1,15}(?![\p{L}\p{N}]|\.\d)/uy;
const THROUGH = /\s{1,3}(?:through|thru|to)\s{1,3}| ?(?:–|\.{2,3}|…) ?|-/y;
const TOKEN = /(?<![\p{L}\p{N}#]|\p{L}[-_])\p{L}(?:[\p{L}\p{N}]|[-_](?=[\p{L}\p{N}])|\.(?=\d)){1,200}/gu;
const LETTER_FIRST = /^\p{L}/u;
const MAY_BE_QUARTER = /^[A-Za-z]*\d$/;
const CUE = /(?:\b(?:see|per|questions?|answers? to)\s|\()$/i;

function isInUrl(text: string, offset: number): boolean {
  let start = offset;
  while (start > 0 && offset - start < MAX_URL_LENGTH && text.charCodeAt(start - 1) > 32 && text[start - 1] !== ')') {
    start--;
  }
  return start < offset && text.slice(start, offset).includes('://');
}

/** Whether an ID is part of a URL, or is a bare `Q1` with nothing to say that it is not a quarter. */
function isSomethingElse(text: string, start: number, id: string): boolean {
  return isInUrl(text, start) || (MAY_BE_QUARTER.test(id) && !CUE.test(text.slice(Math.max(0, start - 12), start)));
}

function numberAfter(text: string, prefix: string, start: number): string | undefined {
  return text.startsWith(prefix, start) ? matchAt(NUMBER, text, start + prefix.length)?.[0] : undefined;
}

function prefixesOf({ entries, context }: Reading): Set<string> {
  const prefixes = new Set([context.idFormat.prefix]);
  for (const { id } of entries) {
    const prefix = id === null || prefixes.size >= MAX_PREFIXES ? '' : (splitId(id)?.prefix ?? '');
    if (!prefixes.has(prefix) && LETTER_FIRST.test(prefix)) prefixes.add(prefix);
  }
  return prefixes;
}

/** Every mention of an ID that has the configured prefix or the prefix of some question, its own heading included. */
export function findCitations(reading: Reading): Citation[] {
  const { page } = reading;
  const { text } = page;
  const citations: Citation[] = [];
  for (const prefix of prefixesOf(reading)) {
    const inCodeSpan = codeSpanTest(page.lines);
    for (
      let start = text.indexOf(prefix), end = 0;
      start !== -1;
      start = text.indexOf(prefix, Math.max(end, start + 1))
    ) {
      const first = numberAfter(text, prefix, start);
      if (
        first === undefined ||
        matchAt(AT_WORD_START, text, start) === null ||
        isSomethingElse(text, start, prefix + first)
      ) {
        continue;
      }
      end = start + prefix.length + first.length;
      const through = matchAt(THROUGH, text, end)?.[0];
      const last = through && numberAfter(text, prefix, end + through.length);
      if (through && last) end += through.length + prefix.length + last.length;
      const [one, other] = [Number(first), Number(last || first)];
      const hidden = isHidden(page, start) || inCodeSpan(start);
      citations.push({ start, end, prefix, from: Math.min(one, other), to: Math.max(one, other), hidden });
    }
  }
  return citations.sort((a, b) => a.start - b.start);
}

/** The places outside code blocks and comments that can only mean one of these IDs, exactly as it is written. */
export function findMentions({ page }: Reading, ids: readonly string[]): Span[] {
  const wanted = new Set(ids);
  const mentions: Span[] = [];
  for (const { index: start, 0: token } of wanted.size === 0 ? [] : page.text.matchAll(TOKEN)) {
    if (wanted.has(token) && !isHidden(page, start) && !isSomethingElse(page.text, start, token)) {
      mentions.push({ start, end: start + token.length });
    }
  }
  return mentions;
}
