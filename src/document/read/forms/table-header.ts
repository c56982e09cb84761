import { blocksIn } from '../../../markdown/page.js';
import { countWords, isUnspaced, termOf } from '../../language/keys.js';
import type { LabelMeaning } from '../../language/label-meanings.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { isAsideTitle } from '../../language/section-titles.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { LETTERS } from '../../language/written-words.js';
import { isDetail } from '../fields/choose-labels.js';
import { type Columns, readColumns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import { isInSection, type Node } from '../outline/node.js';
import { idOfCell } from './cells.js';

/** The columns of a question table. */
export interface Header {
  readonly columns: Columns;
  /** Whether a column is called Question. A table that only has IDs may be a log of questions written elsewhere. */
  readonly asks: boolean;
}

/** Each row costs as much as its header is wide, however short the row is. */
const MAX_COLUMNS = 100;

/** The column that most likely holds the questions, where none is called so: one that asks, a title, or the longest. */
function guessQuestionColumn({ headers, index, meanings }: Columns, sample: readonly string[]): number | undefined {
  const taken = Object.values(index);
  const free = headers
    .map((_, column) => column)
    .filter((column) => !taken.includes(column) && !isDetail(meanings[column] as LabelMeaning));
  const [longest] = free.sort((a, b) => (sample[b]?.length ?? 0) - (sample[a]?.length ?? 0));
  return asks(sample[longest ?? -1] ?? '') ? longest : (index.title ?? longest ?? index.answer);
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

/** A table that is all of a section holds its questions, whatever its headers: `| Area | Concern |`. */
function isOnlyContent({ page }: Context, node: Node | undefined, words = ''): boolean {
  if (node?.role !== 'section' || node.kind !== 'plain' || node.heading.endIndex > node.heading.index + 1) return false;
  const blocks = blocksIn(page, node.heading.last + 1, node.heading.bodyEnd);
  return blocks.filter(({ kind }) => kind !== 'rule' && kind !== 'html').length === 1 && countWords(termOf(words)) > 1;
}

/** Decides whether a row is the header of a question table, by its cells, the first row below it and its place. */
export function readHeader(
  context: Context,
  node: Node | undefined,
  cells: readonly string[],
  firstRow: () => readonly string[],
  isAmongHeadings: boolean,
): Header | undefined {
  if (cells.length > MAX_COLUMNS) return undefined;
  const { lexicon } = context;
  const read = readColumns(context, cells);
  // Under `Summary` or `Index`, a table that tracks IDs is about the questions.
  const isSummary =
    node?.role === 'aside' &&
    !lexicon.otherMatters.has(node.term) &&
    read.index.id !== undefined &&
    (read.index.question ?? read.index.status) !== undefined;
  const inSection = isInSection(node) || isSummary;
  if (read.index.question === undefined && !inSection) return undefined;

  const sample = firstRow();
  const columns = withDecisionAsQuestion(context, node, withSampledColumns(context, read, sample), sample);
  const { index } = columns;
  const id = idOfCell(context, sample[index.id ?? -1]);
  const hasQuestionIds = columns.namesQuestionId || id?.kind === 'question';
  if (index.question !== undefined) {
    // Elsewhere, a table needs IDs to be more than a FAQ. `問題` heads a table of problems as often.
    const isTracked =
      index.id !== undefined &&
      index.status !== undefined &&
      node?.role !== 'question' &&
      (!isUnspaced(cells[index.question] as string) || sample.some(asks));
    const isAside = node?.section === undefined && isAsideTitle(node?.term ?? '', lexicon);
    return inSection || columns.namesQuestionId || isTracked || (hasQuestionIds && !isAside)
      ? { columns, asks: true }
      : undefined;
  }
  const question = guessQuestionColumn(columns, sample);
  if (
    question === undefined ||
    cells.some((cell) => lexicon.otherMatters.has(termOf(cell)) && cell === cells[question])
  )
    return undefined;
  // Among questions with headings of their own, a numbered table is as likely to list options or risks,
  // unless it sums up the section and tracks a status.
  const sumsUp = index.status !== undefined && (node?.role === 'section' || isSummary);
  const isAlone =
    (id !== undefined || (index.title !== undefined && node?.role === 'section')) &&
    node?.kind === 'plain' &&
    (!isAmongHeadings || sumsUp);
  // `| Topic | Answer |` under `Resolved` pairs each matter with what was said of it.
  const isPaired = (index.answer ?? question) !== question && node?.kind === 'plain' && node.group !== undefined;
  if (
    !(
      hasQuestionIds ||
      isAlone ||
      isPaired ||
      isOnlyContent(context, node, sample[question]) ||
      asks(sample[question] ?? '')
    )
  )
    return undefined;
  const { answer, ...others } = index;
  return {
    columns: {
      ...columns,
      index: { ...others, question, ...(answer !== question && answer !== undefined && { answer }) },
    },
    asks: false,
  };
}
