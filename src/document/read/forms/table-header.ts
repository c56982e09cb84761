import { DECISION_PREFIXES } from '../../language/english-grammar.js';
import { countWords, termOf } from '../../language/keys.js';
import type { LabelMeaning } from '../../language/label-meanings.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { LETTERS } from '../../language/written-words.js';
import { decide, type ReaderRule } from '../decisions/rule.js';
import { isDetail } from '../fields/choose-labels.js';
import type { Columns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import { isInSection, type Node } from '../outline/node.js';
import { idOfCell } from './cells.js';
import { FIGURES, GUESSED_COLUMN_RULES, QUESTION_COLUMN_RULES, type TableRows } from './table-rules.js';

/** The columns of a question table. */
export interface Header {
  readonly columns: Columns;
  /** Whether a column is called Question. A table that only has IDs may be a log of questions written elsewhere. */
  readonly asks: boolean;
}

/** The rule that decided about a table, and its columns if it is one of questions. */
export interface HeaderDecision {
  readonly rule: ReaderRule;
  readonly header?: Header;
}

/** Limits the work for a row, which grows with the number of columns in the header however short the row is. */
const MAX_COLUMNS = 100;
/** Five words or more. */
const SENTENCE = /^(?:\S{1,200} ){4}\S/;
const DECISION_ID = new RegExp(
  String.raw`^[*[\x60]{0,3}(?:${DECISION_PREFIXES})-?\d{1,6}[*\]\x60]{0,3}(?:\([^()]*\))?$`,
);

/** The column that most likely holds the questions, where none is called so: one that asks, a title, the first that has a sentence, or the longest. */
function guessQuestionColumn({ headers, index, meanings }: Columns, sample: readonly string[]): number | undefined {
  const taken = Object.values(index);
  const free = headers
    .map((_, column) => column)
    .filter(
      (column) =>
        !taken.includes(column) && !isDetail(meanings[column] as LabelMeaning) && !FIGURES.test(sample[column] ?? ''),
    );
  const first = free.find((column) => SENTENCE.test(sample[column] ?? ''));
  const [longest] = free.sort((a, b) => (sample[b]?.length ?? 0) - (sample[a]?.length ?? 0));
  return asks(sample[longest ?? -1] ?? '') ? longest : (index.title ?? first ?? longest ?? index.answer);
}

/**
 * Under `Open decisions`, a Decision column holds what is to be decided. It holds the answers if it is left blank, if
 * another cell asks, or if it comes after the options or late in the row.
 */
function withDecisionAsQuestion(
  { lexicon }: Context,
  node: Node | undefined,
  columns: Columns,
  sample: readonly string[],
): Columns {
  const { answer, ...others } = columns.index;
  const { headers, meanings } = columns;
  if (answer === undefined || others.question !== undefined || !meanings[answer]?.meaning?.decides) return columns;
  const isNamedByTitle = [node, node?.section].some((each) => each?.term.includes(termOf(headers[answer] as string)));
  const before = meanings.slice(0, answer).filter((_, column) => column !== others.id);
  const isEarly = before.length <= 1 && before[0]?.meaning?.detail !== 'options';
  const holdsAnswers =
    isPlaceholder(sample[answer] ?? '', lexicon) ||
    sample.some((cell, column) => column !== answer && endsAsking(cell));
  if (!isNamedByTitle || node?.group?.status === 'Resolved' || !isEarly || holdsAnswers) return columns;
  const asQuestion: LabelMeaning = { meaning: { name: 'question', kind: 'synonym', decides: false }, qualified: false };
  return { ...columns, meanings: meanings.with(answer, asQuestion), index: { ...others, question: answer } };
}

/** The first column has the IDs if it holds one, whatever its header. A `Q` column that holds words has the questions. */
function withSampledColumns(context: Context, columns: Columns, sample: readonly string[]): Columns {
  const { id, ...others } = columns.index;
  if (id === undefined) {
    const isFirst = !Object.values(others).includes(0) && idOfCell(context, sample[0]) !== undefined;
    return isFirst ? { ...columns, index: { ...others, id: 0 } } : columns;
  }
  const cell = sample[id] ?? '';
  const holdsWords =
    columns.headers[id] === LETTERS.question && idOfCell(context, cell) === undefined && countWords(termOf(cell)) > 1;
  return holdsWords && others.question === undefined
    ? { ...columns, namesQuestionId: false, index: { ...others, question: id } }
    : columns;
}

/** A Decision column that only cites a log, as `D16` does, leaves the answers to a Resolution column beside it. */
function withoutCitingColumn(columns: Columns, sample: readonly string[]): Columns {
  const { index, meanings } = columns;
  if (!DECISION_ID.test(sample[index.answer ?? -1] ?? '')) return columns;
  const answer = meanings.findIndex(({ meaning }, column) => column !== index.answer && meaning?.decides);
  return answer === -1 ? columns : { ...columns, index: { ...index, answer } };
}

/** Under `Summary` or `Resolution log`, a table that tracks IDs is about the questions. */
function isSummaryTable({ lexicon }: Context, node: Node | undefined, { index, namesQuestionId }: Columns): boolean {
  const tracksIds =
    index.id !== undefined &&
    ((index.question ?? index.status) !== undefined || (namesQuestionId && index.answer !== undefined));
  return tracksIds && node?.role === 'aside' && !lexicon.otherMatters.has(node.term);
}

/** Decides whether a table holds questions. Outside a section, one without a Question column is not looked at. */
export function readHeader(context: Context, table: TableRows): HeaderDecision | undefined {
  const { node, cells } = table;
  if (cells.length > MAX_COLUMNS) return undefined;
  // Each table has a copy of its own, since the writers tell by it which rows are in one table.
  const read = { ...context.columnsOf(cells) };
  const isSummary = isSummaryTable(context, node, read);
  const inSection = isInSection(node) || isSummary;
  if (read.index.question === undefined && !inSection) return undefined;

  const sample = table.firstRow();
  const sampled = withoutCitingColumn(withSampledColumns(context, read, sample), sample);
  const columns = withDecisionAsQuestion(context, node, sampled, sample);
  const { index } = columns;
  const isNamed = index.question !== undefined;
  const question = index.question ?? guessQuestionColumn(columns, sample);
  const id = idOfCell(context, sample[index.id ?? -1]);
  const candidate = { context, table, columns, sample, question, id, isSummary, inSection };
  const rule = decide(isNamed ? QUESTION_COLUMN_RULES : GUESSED_COLUMN_RULES, candidate);
  if (rule.role !== 'question' || question === undefined) return { rule };
  if (isNamed) return { rule, header: { columns, asks: true } };
  const { answer, ...others } = index;
  const guessed = { ...others, question, ...(answer !== question && answer !== undefined && { answer }) };
  return { rule, header: { columns: { ...columns, index: guessed }, asks: false } };
}
