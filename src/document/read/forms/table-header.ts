import { type Columns, readColumns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import { isInSection, type Node } from '../outline/node.js';
import { idOfCell } from './row.js';

/** The columns of a question table. */
export interface Header {
  readonly columns: Columns;
  /** Whether a column is called Question. A table that only has IDs may be a log of questions written elsewhere. */
  readonly asks: boolean;
}

/** Each row costs as much as its header is wide, however short the row is. */
const MAX_COLUMNS = 100;

/** The column that most likely holds the questions, where none is called so: one that asks, a title, or the longest. */
function guessQuestionColumn({ headers, index }: Columns, sample: readonly string[]): number | undefined {
  const taken = Object.values(index);
  const free = headers.map((_, column) => column).filter((column) => !taken.includes(column));
  const [longest] = free.sort((a, b) => (sample[b]?.length ?? 0) - (sample[a]?.length ?? 0));
  return sample[longest ?? -1]?.includes('?') ? longest : (index.title ?? longest ?? index.answer);
}

/** Decides whether a row is the header of a question table, by its cells, the first row below it and its place. */
export function readHeader(
  context: Context,
  node: Node | undefined,
  cells: readonly string[],
  firstRow: () => readonly string[],
): Header | undefined {
  if (cells.length > MAX_COLUMNS) return undefined;
  const read = readColumns(cells, context.lexicon);
  const index = { ...read.index };
  const columns = { ...read, index };
  const asks = index.question !== undefined;
  // Under `Summary` or `Index`, a table that tracks IDs is about the questions.
  const isSummary = node?.role === 'aside' && index.id !== undefined && (asks || index.status !== undefined);
  const inSection = isInSection(node) || isSummary;
  if (!asks && !inSection) return undefined;

  const sample = firstRow();
  if (index.id === undefined && !Object.values(index).includes(0) && idOfCell(context, sample[0]) !== undefined) {
    index.id = 0;
  }
  const id = idOfCell(context, sample[index.id ?? -1]);
  const hasQuestionIds = read.namesQuestionId || id?.kind === 'question';
  if (asks) {
    const isTracked = index.id !== undefined && index.status !== undefined && node?.role !== 'question';
    const isAside = context.lexicon.asides.has(node?.key ?? '') && node?.section === undefined;
    return inSection || read.namesQuestionId || isTracked || (hasQuestionIds && !isAside)
      ? { columns, asks }
      : undefined;
  }
  const question = guessQuestionColumn(columns, sample);
  // Among questions with headings of their own, a numbered table is as likely to list options or risks,
  // unless it sums up the section and tracks a status.
  const isAlone =
    id !== undefined &&
    (node?.section?.below === 0 || (index.status !== undefined && (node?.role === 'section' || isSummary)));
  if (question === undefined || !(hasQuestionIds || isAlone || sample[question]?.includes('?'))) return undefined;
  if (question === index.answer) delete index.answer;
  index.question = question;
  return { columns, asks };
}
