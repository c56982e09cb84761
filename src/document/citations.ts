import { codeSpanTest } from '../markdown/code-spans.js';
import { isHidden } from '../markdown/page.js';
import type { Span } from '../text/position.js';
import { splitId } from './read/id.js';
import type { Reading } from './read/reading.js';
import { toPattern } from './wording.js';

/** A place that names a question, or a run of them such as `Q-001 through Q-007`. */
export interface Citation extends Span {
  readonly prefix: string;
  readonly from: number;
  readonly to: number;
  /** In code or a comment, where it is as likely an example. */
  readonly hidden: boolean;
}

const MAX_PREFIXES = 50;
const LOOK_BACK = 200;
const NOT_AFTER_WORD = String.raw`(?<![\p{L}\p{N}]|\p{L}[-_])`;
const NOT_BEFORE_WORD = String.raw`(?![\p{L}\p{N}]|\.\d)`;
const THROUGH = String.raw`(?:\s{1,3}(?:through|thru|to)\s{1,3}| ?(?:–|\.{2,3}|…) ?|-)`;
const CUE = /(?:\b(?:see|per|questions?|answers? to)\s|\()$/i;

/** Whether a match is part of a URL, or is a bare `Q1` with nothing to say that it is not a quarter. */
function isSomethingElse(text: string, start: number, id: string): boolean {
  const before = text.slice(Math.max(0, start - LOOK_BACK), start);
  const url = before.lastIndexOf('://');
  if (url !== -1 && !/[\s)]/.test(before.slice(url))) return true;
  return /^[A-Za-z]*\d$/.test(id) && !CUE.test(before.slice(-12));
}

/** Every mention of an ID that has the configured prefix or the prefix of some question, its own heading included. */
export function findCitations({ page, entries, context }: Reading): Citation[] {
  const prefixes = new Set([context.idFormat.prefix]);
  for (const { id } of entries) {
    const prefix = id === null || prefixes.size >= MAX_PREFIXES ? '' : (splitId(id)?.prefix ?? '');
    if (/^\p{L}/u.test(prefix)) prefixes.add(prefix);
  }
  const anyPrefix = [...prefixes].map(toPattern).join('|');
  // The look-behind comes second, so that the search can skip ahead to the next prefix.
  const pattern = new RegExp(
    String.raw`(${anyPrefix})(?<=${NOT_AFTER_WORD}\1)(\d{1,15})${NOT_BEFORE_WORD}(?:${THROUGH}\1(\d{1,15})${NOT_BEFORE_WORD})?`,
    'gu',
  );
  const inCodeSpan = codeSpanTest(page.lines);
  const citations: Citation[] = [];
  for (const { index: start, 0: found, 1: prefix = '', 2: first = '', 3: last = first } of page.text.matchAll(
    pattern,
  )) {
    if (isSomethingElse(page.text, start, prefix + first)) continue;
    const [from, to] = [Math.min(Number(first), Number(last)), Math.max(Number(first), Number(last))];
    citations.push({
      start,
      end: start + found.length,
      prefix,
      from,
      to,
      hidden: isHidden(page, start) || inCodeSpan(start),
    });
  }
  return citations;
}

const TOKEN = new RegExp(
  String.raw`${NOT_AFTER_WORD}(?<!#)\p{L}(?:[\p{L}\p{N}]|[-_](?=[\p{L}\p{N}])|\.(?=\d)){1,200}`,
  'gu',
);

/** The places outside code blocks and comments that can only mean one of these IDs, exactly as it is written. */
export function findMentions({ page }: Reading, ids: readonly string[]): Span[] {
  const wanted = new Set(ids);
  const mentions: Span[] = [];
  for (const { index: start, 0: token } of wanted.size === 0 ? [] : page.text.matchAll(TOKEN)) {
    if (wanted.has(token) && !isHidden(page, start) && !isSomethingElse(page.text, start, token))
      mentions.push({ start, end: start + token.length });
  }
  return mentions;
}
