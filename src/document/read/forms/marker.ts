import { codeSpanTest } from '../../../markdown/code-spans.js';
import { isHidden, linesOf, sliceOf, trimSpan } from '../../../markdown/page.js';
import { matchAt } from '../../../text/patterns.js';
import { oneLine } from '../../../text/wording.js';
import { MARKER_NOUNS, SAMPLE_QUESTIONS } from '../../language/english-grammar.js';
import { matchMarker } from '../../language/markers.js';
import type { ReaderRule, Recorder } from '../decisions/rule.js';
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
  sample: {
    name: 'sample-marker',
    role: 'aside',
    why: "The marker here has a template's sample text, or is what its sentence is about.",
    remedy: 'If it is a question, write what it asks inside the brackets.',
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

/** Finds each `[NEEDS CLARIFICATION: …]` outside code and comments. One that is never closed ends with its line. */
export function findMarkers({ page, lexicon }: Context, record?: Recorder): MarkerSyntax[] {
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
    if (SAMPLE.test(question) || matchAt(ABOUT_MARKERS, text, end) !== null) {
      record?.(MARKER_RULES.sample, linesOf(page, { start: opening.start, end }));
      continue;
    }
    const values = { question: bareValue('question', question, words) };
    markers.push({
      layout: 'marker',
      foundBy: MARKER_RULES.question,
      start: opening.start,
      end,
      node: undefined,
      id: undefined,
      title: undefined,
      values,
      extras: [],
      targets: [],
      notes: [],
      claims: [],
    });
  }
  return markers;
}
