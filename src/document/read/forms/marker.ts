import { codeSpanTest } from '../../../markdown/code-spans.js';
import { isHidden, linesOf, sliceOf, trimComments, trimSpan } from '../../../markdown/page.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { spansWithin } from '../../../text/position.js';
import { oneLine } from '../../../text/wording.js';
import { MARKER_NOUNS, SAMPLE_QUESTIONS } from '../../language/english-grammar.js';
import { matchBareMarker, matchMarker } from '../../language/markers.js';
import type { ReaderRule, Recorder } from '../decisions/rule.js';
import type { Value } from '../fields/value.js';
import { bareValue } from '../fields/value.js';
import type { Context } from '../lines/context.js';
import type { MarkerSyntax } from './syntax.js';

export const MARKER_RULES = {
  question: {
    name: 'marker',
    role: 'question',
    why: 'This is a marker such as [NEEDS CLARIFICATION: …], which is a question wherever it stands.',
    remedy: 'If it is none, put it in backticks, or put {ignore} in its item, row or paragraph.',
  },
  bare: {
    name: 'bare-marker',
    role: 'question',
    why: 'The words NEEDS CLARIFICATION stand as the value of a label, so that value is a question.',
    remedy: 'If it is none, put the words in backticks, or put {ignore} in their item or paragraph.',
  },
  sample: {
    name: 'sample-marker',
    role: 'aside',
    why: "The marker here stands in a template, has a template's sample text, or is what its sentence is about.",
    remedy: 'If it is a question, write what it asks inside the brackets, in a file that is no template.',
  },
  item: {
    name: 'item-holds-marker',
    role: 'topic',
    why: 'Only the marker in this item asks, so the marker is the question.',
  },
} as const satisfies Record<string, ReaderRule>;

const BRACKET_OR_END = /`+|[[\]]|\n[ \t>]*\r?\n/g;
const SAMPLE = new RegExp(`^[<{(]?(?:${SAMPLE_QUESTIONS})?[>})]?[.…]{0,3}$`, 'i');
const ABOUT_MARKERS = new RegExp(`[*_"]{0,2} (?:${MARKER_NOUNS})\\b`, 'iy');
/** What a quote puts before each line of a wrapped marker. */
const QUOTE_MARKS = /[\r\n][ \t>]+/g;
/** What a line has before the colon of its label. */
const LABEL = /^[ \t]{0,20}(?:[-*+] )?[*_]{0,2}([^*_:|`[\]]{2,60})[*_]{0,2}$/;
/** What a line has after the words of a bare marker: nothing, or what it asks after a dash, a colon or a bracket. */
const AFTER_BARE = /^[*_]{0,2}\\?\]?[*_]{0,2}(?:\.?| ?(?:[:—–]|- )[*_]{0,2} ?(.+?)\]?| \((.+)\)\.?| (.+\?)\]?)$/d;
const MAX_LENGTH = 2000;

/** The offset of the bracket that closes a marker, past any links and code in it, within its paragraph. */
function closerOf(text: string, from: number): number | undefined {
  const window = text.slice(from, from + MAX_LENGTH);
  let depth = 0;
  for (let match = matchAt(BRACKET_OR_END, window, 0); match !== null; ) {
    const { index, 0: found } = match;
    if (found.startsWith('\n')) return undefined;
    if (found === '[') depth++;
    if (found === ']' && depth-- === 0) return from + index;
    const codeEnd = found.startsWith('`') ? window.indexOf(found, index + found.length) : -1;
    match = matchAt(BRACKET_OR_END, window, (codeEnd === -1 ? index : codeEnd) + found.length);
  }
  return undefined;
}

function toMarker(foundBy: ReaderRule, { start, end }: Span, question: Value): MarkerSyntax {
  return {
    layout: 'marker',
    foundBy,
    start,
    end,
    node: undefined,
    id: undefined,
    title: undefined,
    values: { question },
    extras: [],
    targets: [],
    notes: [],
    claims: [],
  };
}

/** Finds each `Storage: NEEDS CLARIFICATION`. With no words after it, its label is what it asks. A question's own Status is none. */
function findBareMarkers(context: Context, others: readonly Span[]): MarkerSyntax[] {
  const { page, lexicon } = context;
  const { text, lines } = page;
  const markers: MarkerSyntax[] = [];
  for (
    let found = matchBareMarker(text, 0, lexicon);
    found;
    found = matchBareMarker(text, lines.end(lines.lineAt(found.end)), lexicon)
  ) {
    const line = lines.lineAt(found.start);
    const { end } = trimComments(page, found.start, lines.end(line));
    const label = LABEL.exec(text.slice(lines.start(line), found.colon))?.[1];
    const after = end - found.end < MAX_LENGTH ? AFTER_BARE.exec(text.slice(found.end, end)) : null;
    if (label === undefined || after === null || context.meaningOf(label).meaning?.name !== undefined) continue;
    if (isHidden(page, found.start) || spansWithin(others, lines.span(line)).length > 0) continue;
    const [from, to] = after.indices?.slice(1).find(Boolean) ?? [after[0].length, after[0].length];
    const words = { start: found.end + from, end: found.end + to };
    const question = bareValue('question', sliceOf(page, words) || label.trim(), words);
    markers.push(toMarker(MARKER_RULES.bare, { start: found.start, end }, question));
  }
  return markers;
}

/** Finds the markers outside code and comments, in source order. */
export function findMarkers(context: Context, record?: Recorder): MarkerSyntax[] {
  const bracketed = findBracketedMarkers(context, record);
  if (context.isTemplate) return bracketed;
  return [...bracketed, ...findBareMarkers(context, bracketed)].sort((a, b) => a.start - b.start);
}

/** Finds each `[NEEDS CLARIFICATION: …]`. One that is never closed ends with its line. */
function findBracketedMarkers({ page, lexicon, isTemplate }: Context, record?: Recorder): MarkerSyntax[] {
  const { text, lines } = page;
  const inCodeSpan = codeSpanTest(lines);
  const markers: MarkerSyntax[] = [];
  for (
    let opening = matchMarker(text, 0, lexicon), next = 0;
    opening !== undefined;
    opening = matchMarker(text, next, lexicon)
  ) {
    next = opening.end;
    if (isHidden(page, opening.start) || inCodeSpan(opening.start)) continue;
    const closer = closerOf(text, opening.end);
    const end = closer === undefined ? lines.end(lines.lineAt(opening.end)) : closer + 1;
    const words = trimSpan(page, opening.end, closer === undefined ? end : closer - Number(text[closer - 1] === '\\'));
    const question = oneLine(sliceOf(page, words).replace(QUOTE_MARKS, ' '));
    next = end;
    // A template says `Use [NEEDS CLARIFICATION: specific question] for any guess`.
    if (isTemplate || SAMPLE.test(question) || matchAt(ABOUT_MARKERS, text, end) !== null) {
      record?.(MARKER_RULES.sample, linesOf(page, { start: opening.start, end }));
      continue;
    }
    markers.push(
      toMarker(MARKER_RULES.question, { start: opening.start, end }, bareValue('question', question, words)),
    );
  }
  return markers;
}
