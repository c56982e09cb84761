import type { OpenQuestion } from '../../document/format/index.js';
import { plainText } from '../../markdown/inline.js';
import { checkOptions, requireValue } from '../../text/arguments.js';
import { aCount, accepting, aString, isRecord, isString } from '../../text/checks.js';
import { linkTo } from '../../text/paths.js';
import { printable } from '../../text/printable.js';
import { widthOf } from '../../text/width.js';
import { counted } from '../../text/wording.js';
import { inert, inertStart } from './inert.js';

/** What a table shows of a question. `findQuestions` gives these. */
export type ListedQuestion = Pick<OpenQuestion, 'id' | 'title' | 'status' | 'owner' | 'due' | 'range'> & {
  readonly path: string;
  /** With it and a `width`, the table shows as much of the question as fits. */
  readonly question?: string | undefined;
};

/** How `formatQuestionTable` writes. */
export interface QuestionTableOptions {
  /** The columns of the terminal. Titles are cut to fit, though to no less than 20. Default: no limit. */
  readonly width?: number | undefined;
}

/** How `formatQuestionMarkdown` writes. */
export interface QuestionMarkdownOptions {
  /** What the paths start from, such as `https://github.com/owner/name/blob/main`. With it, each place is a link. */
  readonly baseUrl?: string | undefined;
  /** The most rows, since a comment has a limit on its length. The count below takes in all. Default: no limit. */
  readonly maxRows?: number | undefined;
}

const COLUMNS: readonly (readonly [header: string, cell: (question: ListedQuestion) => string | null])[] = [
  ['Where', ({ path, range }) => `${path}:${range.start.line}`],
  ['ID', ({ id }) => id],
  ['Status', ({ status }) => status ?? 'unknown'],
  ['Owner', ({ owner }) => owner],
  ['Due', ({ due }) => due],
  ['Question', ({ title }) => plainLine(title) || title],
];
const WHITE_SPACE = /\s+/g;
const CUT_MARK = /…$/;
const MAX_INLINE = 2000;
const MIN_TITLE = 20;
const GAP = '  ';
const MARKUP = /[\\`*_[\]<>|~&$]/g;
/** GitHub makes a mention, a link or an emoji of these even when they are escaped, but not across a word joiner. */
const ACTED_ON = /[@#](?=\w)|:(?=\/\/|[\w+-]{1,40}:)|\bwww(?=\.)|\bGH(?=-\d)/gi;
const UNSAFE_IN_URL = /[\s()<>|\\]/g;

function plainLine(text: string): string {
  return plainText(text.replace(WHITE_SPACE, ' '), MAX_INLINE);
}

/** A title that was cut short, or that only names a topic, with the words of its question. */
function longTitle({ title, question = '' }: ListedQuestion): string {
  const [shown, words] = [plainLine(title), plainLine(question.slice(0, MAX_INLINE).split('\n\n', 1)[0] as string)];
  if (shown.endsWith('?') || !(shown.endsWith('…') || words.includes('?'))) return shown || title;
  const at = words.indexOf(shown.replace(CUT_MARK, ''));
  return at === -1 ? `${shown}: ${words}` : words.slice(at);
}

/** The header and the cells, without the columns that no question fills. */
function rowsOf(questions: readonly ListedQuestion[], isLong = false): string[][] {
  const test = (value: unknown): boolean =>
    Array.isArray(value) &&
    value.every((each) => isRecord(each) && isString(each.path) && isString(each.title) && isRecord(each.range));
  requireValue(questions, 'questions', accepting('an array of questions, each with its path', test));
  const columns = COLUMNS.map(([header, cell]) => [
    header,
    ...questions.map((each) => (isLong && header === 'Question' ? longTitle(each) : cell(each)) ?? ''),
  ]);
  const filled = columns.filter((column, index) => index === columns.length - 1 || column.slice(1).some(Boolean));
  return Array.from({ length: questions.length + 1 }, (_, row) => filled.map((column) => column[row] as string));
}

/** `3 questions in 2 files: 2 open, 1 resolved.` */
function countLine(questions: readonly ListedQuestion[]): string {
  if (questions.length === 0) return 'No questions.\n';
  const statuses = ['Open', 'Resolved', 'Deferred', null].flatMap((status) => {
    const { length } = questions.filter((each) => each.status === status);
    return length === 0 ? [] : [`${length} ${status?.toLowerCase() ?? 'unknown'}`];
  });
  const files = new Set(questions.map(({ path }) => path)).size;
  return `${counted(questions.length, 'question')} in ${counted(files, 'file')}: ${statuses.join(', ')}.\n`;
}

function cutTo(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter('en').segment(text)) {
    if (widthOf(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** For a terminal: a row for each question, aligned under wide characters too, then a count. */
export function formatQuestionTable(questions: readonly ListedQuestion[], options: QuestionTableOptions = {}): string {
  checkOptions(options, { width: aCount });
  const rows = rowsOf(questions, options.width !== undefined).map((row) =>
    row.map((cell, index) => (index === 0 ? inertStart : inert)(cell)),
  );
  if (questions.length === 0) return countLine(questions);
  const widths = (rows[0] as string[])
    .slice(0, -1)
    .map((_, column) => rows.reduce((most, row) => Math.max(most, widthOf(row[column] as string)), 0));
  const room = widths.reduce((rest, width) => rest - width - GAP.length, options.width ?? Infinity);
  const fit = (cell: string, column: number): string => {
    const width = widths[column];
    return width === undefined ? cutTo(cell, Math.max(room, MIN_TITLE)) : cell + ' '.repeat(width - widthOf(cell));
  };
  return `${rows.map((row) => row.map(fit).join(GAP).trimEnd()).join('\n')}\n\n${countLine(questions)}`;
}

function asText(text: string): string {
  return printable(text).replace(MARKUP, '\\$&').replace(ACTED_ON, '$&&#8288;');
}

/** For a pull-request comment or a job summary: a table, then a count. No text of a question becomes markup or a mention. */
export function formatQuestionMarkdown(
  questions: readonly ListedQuestion[],
  options: QuestionMarkdownOptions = {},
): string {
  checkOptions(options, { baseUrl: aString, maxRows: aCount });
  const [header = [], ...rows] = rowsOf(questions);
  if (questions.length === 0) return countLine(questions);
  const base = options.baseUrl?.replace(UNSAFE_IN_URL, (found) =>
    found === '(' ? '%28' : found === ')' ? '%29' : encodeURIComponent(found),
  );
  const shown = rows.slice(0, options.maxRows).map((row, index) => {
    const [place, ...cells] = row.map(asText);
    const { path, range } = questions[index] as ListedQuestion;
    const url = `${base}${base?.endsWith('/') ? '' : '/'}${printable(linkTo('', path))}?plain=1#L${range.start.line}`;
    return [base === undefined ? place : `[${place}](${url})`, ...cells];
  });
  const table = [header, header.map(() => '---'), ...shown].map((row) => `| ${row.join(' | ')} |\n`).join('');
  return `${table}\n${shown.length < rows.length ? `The first ${shown.length} of ` : ''}${countLine(questions)}`;
}
