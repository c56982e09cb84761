import { LineKind } from '../../markdown/block.js';
import { bytesOf, countIn, LINE_END, type Prices, priceOf } from '../../text/memory.js';
import { THROUGH } from '../language/english-grammar.js';
import { MAY_OPEN_MARKER } from '../language/markers.js';
import { namesSection } from '../language/section-titles.js';
import { captionOf } from './lines/caption-line.js';
import type { Context } from './lines/context.js';
import type { Outline } from './outline/outline.js';
import type { Reading } from './reading.js';

/** What a call holds at its peak: readings of the document, and more bytes for each of its parts. */
export interface Job {
  readonly readings: number;
  readonly byte: number;
  /** A piece of inline markup, which is taken out to compare words. */
  readonly mark: number;
  readonly line: number;
  readonly question: number;
  /** A finding that the rules could have, since all are made before some are listed. */
  readonly finding: number;
  /** A section in a range of sections. */
  readonly step: number;
  /** Whatever else is alive, such as the other files of a workspace. */
  readonly held?: number;
}

export type Outlined = Outline & { readonly context: Context };

// The figures here are measured, and `npm run bench -- memory memory-floods` checks them at the edge of what they let through.
export const JOBS = {
  readBack: { readings: 1, byte: 2, mark: 0, line: 0, question: 600, finding: 0, step: 16 },
  read: { readings: 1, byte: 3, mark: 0, line: 0, question: 750, finding: 520, step: 16 },
  compare: { readings: 2, byte: 6, mark: 80, line: 40, question: 1600, finding: 0, step: 400 },
  edit: { readings: 2, byte: 5, mark: 0, line: 0, question: 300, finding: 0, step: 32 },
  editMany: { readings: 2, byte: 6, mark: 0, line: 0, question: 3000, finding: 0, step: 32 },
  editTwice: { readings: 3, byte: 6, mark: 0, line: 0, question: 1200, finding: 300, step: 48 },
  fix: { readings: 3, byte: 6, mark: 0, line: 0, question: 600, finding: 1100, step: 48 },
  migrate: { readings: 3, byte: 12, mark: 100, line: 100, question: 5500, finding: 0, step: 48 },
  import: { readings: 1, byte: 8, mark: 100, line: 0, question: 9000, finding: 0, step: 0 },
  export: { readings: 4, byte: 8, mark: 80, line: 0, question: 2000, finding: 0, step: 48 },
  merge: { readings: 5, byte: 14, mark: 40, line: 500, question: 2000, finding: 0, step: 0 },
} as const satisfies Record<string, Job>;

const FILLED_LINE = /\S.*/g;
/** With the underline of one. */
const HEADING = /[\r\n][ \t>]{0,40}#|[\r\n](?<!\n\r?\n) {0,3}[-=]+[ \t]*(?=[\r\n])/g;
const LABEL = /[\r\n][ \t]{0,40}[*_]{2}/g;
const CITATION = /[Qq]-?\d/g;
const COMMENT_OR_LINK = /<!--|\]\(/g;
const MARK = /[*_`\\&<]+/g;
const PIPE = /\|/g;
const COLON = /[:：]/g;
/** What parts one target or tag from the next. */
const SEPARATOR = /[,;([]/g;
const BULLET = /^[ \t]{0,40}(?:[-*+•]|\d{1,9}[.)]) /gm;
const ANYWHERE: Prices = [
  [FILLED_LINE, 80],
  [HEADING, 520],
  [LABEL, 100],
  [CITATION, 350],
  [COMMENT_OR_LINK, 100],
  [PIPE, 60],
];
const AMONG_QUESTIONS: Prices = [
  [COLON, 380],
  [PIPE, 290],
  [SEPARATOR, 200],
];
/** Under a question's own heading, only a row or an ID starts another. */
const OPENER = /^[ \t>]{0,40}(?:\||[-*+•\d.) [\]_]{0,12}[A-Za-z]{0,10}Q-?\d)/gm;
const ROW_WITH_ID = /^\W{0,9}\w{0,10}Q-?\d/i;
const RANGE = new RegExp(String.raw`(\d{1,4}) ?(?:[-–—]|\.\.|${THROUGH})\D{0,10}(?:\d{1,4}\.){0,6}(\d{1,4})`, 'gi');
const CANONICAL_LABELS = 6;
const LINE_BYTES = 32;
const BLOCK_BYTES = 80;
const QUESTION_BYTES = 1150;
const HEADING_BYTES = 500;
const PART_BYTES = 650;

/** The bytes that a job needs for a text, wherever its questions are. It bounds the reading of the outline. */
export function memoryForText(source: string, job: Job): number {
  const lines = countIn(source, LINE_END);
  const reading = lines * LINE_BYTES + priceOf(source, ANYWHERE);
  const marks = job.mark === 0 ? 0 : countIn(source, MARK) * job.mark;
  return (job.held ?? 0) + reading * job.readings + lines * job.line + marks + bytesOf(source) * job.byte;
}

/** Outside a questions section, it takes a table's header, a stranded row or a caption to bring in questions. */
function mayBringQuestions(context: Context, line: number): boolean {
  const { page, lexicon } = context;
  if (page.kinds[line] !== LineKind.text) return false;
  const text = page.lines.text(line);
  if (text.includes('|')) return ROW_WITH_ID.test(text) || lexicon.questionWord.test(text);
  const caption = captionOf(context, line);
  return caption !== undefined && namesSection(caption, lexicon) === 'surely';
}

/** The bytes that a job needs in all, if whatever could be a question is one. */
export function memoryForReading({ context, nodes, file }: Outlined, job: Job): number {
  const { lines, text, source } = context.page;
  const ranges = new Map<string, number>();
  let [parts, headings, questions, findings] = [0, 0, countIn(text, MAY_OPEN_MARKER), countIn(text, CITATION)];
  for (const [index, node] of [file, ...nodes].entries()) {
    const isHeaded = node?.role === 'question' || node?.role === 'part';
    const end = nodes[index]?.heading.first ?? lines.count;
    let first = node === undefined || node === file ? 0 : node.heading.last + 1;
    if (!isHeaded && node?.section === undefined) while (first < end && !mayBringQuestions(context, first)) first++;
    if (first >= end && node?.role !== 'question') continue;
    // With the line end above it, which the patterns look for.
    const body = text.slice(Math.max(0, lines.start(first) - 1), lines.start(end));
    if (node?.role === 'question') {
      headings++;
      // Each label may be missing or one too many.
      findings += Math.abs(countIn(body, LABEL) - CANONICAL_LABELS);
    }
    questions += countIn(body, isHeaded ? OPENER : FILLED_LINE);
    findings += countIn(body, SEPARATOR) + (isHeaded ? countIn(body, BULLET) : 0);
    parts += priceOf(body, AMONG_QUESTIONS);
    for (const [range, from, to] of body.matchAll(RANGE)) ranges.set(range, Math.max(0, Number(to) - Number(from)));
  }
  const steps = [...ranges.values()].reduce((sum, width) => sum + Math.min(width, nodes.length - headings), 0);
  questions += headings;
  const reading = parts + questions * QUESTION_BYTES + headings * HEADING_BYTES;
  const beside = questions * job.question + findings * job.finding + steps * job.step;
  return memoryForText(source, job) + reading * job.readings + beside;
}

/** The bytes that a reading keeps, with its look-ups. It counts what was found, which is quicker than an estimate. */
export function memoryKeptBy({ page, nodes, entries }: Reading): number {
  const parts = entries.reduce(
    (sum, { syntax, targets }) => sum + Object.keys(syntax.values).length + syntax.extras.length + targets.length,
    nodes.length + page.comments.length + countIn(page.text, CITATION),
  );
  const text =
    page.lines.count * LINE_BYTES + page.blocks.length * BLOCK_BYTES + page.source.length * JOBS.readBack.byte;
  return text + entries.length * QUESTION_BYTES + parts * PART_BYTES;
}
