import { countWords, isUnspaced, termOf } from '../../language/keys.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { isAsideTitle } from '../../language/section-titles.js';
import { asks } from '../../language/sentences.js';
import type { Conditional, ReaderRule, RuleTable } from '../decisions/rule.js';
import type { Columns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import type { Opening } from '../lines/opening-id.js';
import { bodyBlocks } from '../outline/evidence.js';
import type { Node } from '../outline/node.js';
import { idOfCell } from './cells.js';

/** A table as it is written, and where it stands. */
export interface TableRows {
  readonly node: Node | undefined;
  /** Those of its header. */
  readonly cells: readonly string[];
  readonly firstRow: () => readonly string[];
  readonly rows: () => readonly (readonly string[])[];
  /** Whether its section has questions with headings. */
  readonly isAmongHeadings: boolean;
  /** Whether it is indented under an item of a list. */
  readonly isInItem: boolean;
  /** Whether it directly follows a question that is an item or a paragraph. */
  readonly followsQuestion: () => boolean;
}

/** A table, and all that is known when its role is decided. */
interface TableCandidate {
  readonly context: Context;
  readonly table: TableRows;
  readonly columns: Columns;
  /** The cells of its first row. */
  readonly sample: readonly string[];
  /** The column that is called Question, or else the one that most likely holds the questions. */
  readonly question: number | undefined;
  /** The ID in its first row. */
  readonly id: Opening | undefined;
  /** Whether it tracks IDs under a heading such as `Summary`, in a section. */
  readonly isSummary: boolean;
  readonly inSection: boolean;
}

type TableRule = ReaderRule<'question' | 'part' | 'aside' | 'content'>;

function isUnderAsideTitle({ context, table: { node } }: TableCandidate): boolean {
  return node?.section === undefined && isAsideTitle(node?.term ?? '', context.lexicon);
}

/** `問題` heads a table of problems as often as one of questions, and `Decision needed?` a yes or no, so there the first row has to ask. */
function isTracked({ table, columns: { index }, sample, question }: TableCandidate): boolean {
  if (index.id === undefined || index.status === undefined || table.node?.role === 'question') return false;
  const header = table.cells[question as number] as string;
  return !(isUnspaced(header) || asks(header)) || sample.some(asks);
}

function isAllAnswered({ context, table, columns: { index } }: TableCandidate): boolean {
  const { answer } = index;
  return answer !== undefined && table.rows().every((row) => !isPlaceholder(row[answer] ?? '', context.lexicon));
}

export const FIGURES = /^[\d.,%/* ]+$/;

function isOnlyIds(context: Context, cell: string): boolean {
  return cell.split(',').every((part) => idOfCell(context, part.trim())?.kind === 'question');
}

/** A summary in other words, in which each row ends with the IDs of the questions that it stands for. */
export const POINTER_TABLE: Conditional<TableCandidate, TableRule> = {
  name: 'table-of-pointers',
  role: 'aside',
  why: 'Each row ends with the IDs of the questions that it sums up, and has no status or answer of its own.',
  remedy: 'If it holds questions of its own, give it a Status or an Answer column.',
  applies: ({ context, table, columns: { index, headers }, id, inSection, sample }) => {
    const last = headers.length - 1;
    if (
      !inSection ||
      id?.kind === 'question' ||
      (index.status ?? index.answer) !== undefined ||
      Object.values(index).includes(last)
    )
      return false;
    return isOnlyIds(context, sample[last] ?? '') && table.rows().every((row) => isOnlyIds(context, row[last] ?? ''));
  },
};

/** What a table with a Question column is. With the role `question`, each of its rows may be one. */
export const QUESTION_COLUMN_RULES: RuleTable<TableCandidate, TableRule> = [
  {
    name: 'table-of-figures',
    role: 'aside',
    why: 'The Question column has only numbers or IDs, and no column has answers.',
    remedy: 'If it holds questions, write them out in that column.',
    applies: ({ context, columns: { index }, sample, question }) => {
      const cell = sample[question as number] ?? '';
      return (
        (index.answer ?? index.title) === undefined &&
        (FIGURES.test(cell) || (cell.includes(',') && isOnlyIds(context, cell)))
      );
    },
  },
  POINTER_TABLE,
  {
    name: 'question-column',
    role: 'question',
    why: 'The row is in a table with a Question column, in a questions section.',
    applies: ({ inSection }) => inSection,
  },
  {
    name: 'question-column-with-ids',
    role: 'question',
    why: "The row is in a table with a Question column and questions' IDs, which counts wherever it stands.",
    applies: (candidate) =>
      candidate.columns.namesQuestionId || (candidate.id?.kind === 'question' && !isUnderAsideTitle(candidate)),
  },
  {
    name: 'question-column-with-status',
    role: 'question',
    why: 'The row is in a table with ID, Question and Status columns, which counts wherever it stands.',
    applies: isTracked,
  },
  {
    name: 'table-under-aside-title',
    role: 'content',
    why: 'The table has a Question column, but stands outside the questions under a title such as FAQ.',
    applies: isUnderAsideTitle,
  },
  {
    name: 'table-of-answers',
    role: 'content',
    why: 'The table is outside the questions, has no IDs of questions and answers every row, so it is taken for a FAQ.',
    applies: isAllAnswered,
  },
  {
    name: 'table-outside-section',
    role: 'content',
    isDoubtful: true,
    why: 'The table has a Question column, but is outside the questions and has no IDs of questions.',
  },
];

/** Among questions with headings, a numbered table is as likely to list options, unless it sums them up with a status. */
function isNumbered({ table: { node, isAmongHeadings }, columns: { index }, id, isSummary }: TableCandidate): boolean {
  const sumsUp = index.status !== undefined && (node?.role === 'section' || isSummary);
  const hasEntries = id !== undefined || (index.title !== undefined && node?.role === 'section');
  return hasEntries && node?.kind === 'plain' && (!isAmongHeadings || sumsUp);
}

/** `| # | Clay |` directly below `1. Which clays do we stock?` */
function givesDetails({ table, columns: { index } }: TableCandidate): boolean {
  return (
    (index.status ?? index.answer) === undefined &&
    table.followsQuestion() &&
    !table.rows().some((row) => row.some(asks))
  );
}

/** `| Area | Concern |` as all that a section has. */
function isOnlyContent({ context, table: { node }, sample, question }: TableCandidate): boolean {
  if (node?.role !== 'section' || node.kind !== 'plain' || node.heading.endIndex > node.heading.index + 1) return false;
  return countWords(termOf(sample[question as number] ?? '')) > 1 && bodyBlocks(context, node.heading).length === 1;
}

const NAME_THE_COLUMN =
  'If it holds questions, call their column Question, or add its header to vocabulary.labels.question.';

/** What a table in a section is that has no Question column. */
export const GUESSED_COLUMN_RULES: RuleTable<TableCandidate, TableRule> = [
  {
    name: 'table-of-risks',
    role: 'aside',
    why: 'No column could hold questions, or the likeliest is called Risk, Assumption or the like.',
    remedy: NAME_THE_COLUMN,
    applies: ({ context, table, question }) =>
      question === undefined || context.lexicon.otherMatters.has(termOf(table.cells[question] as string)),
  },
  {
    name: 'table-with-question-ids',
    role: 'question',
    why: "The row is in a table with questions' IDs, in a questions section.",
    applies: ({ columns, id }) => columns.namesQuestionId || id?.kind === 'question',
  },
  {
    name: 'table-in-item',
    role: 'part',
    why: 'The table has no Question column and no IDs of questions, and is indented under an item, so it belongs to that.',
    remedy: NAME_THE_COLUMN,
    applies: ({ table }) => table.isInItem,
  },
  {
    name: 'table-of-answers-alone',
    role: 'aside',
    why: 'The table has only answers, with IDs that are not those of questions.',
    remedy: NAME_THE_COLUMN,
    applies: ({ table: { node }, columns: { index, meanings }, question, id }) =>
      question === index.answer &&
      id?.kind === 'other' &&
      node?.group === undefined &&
      meanings[question as number]?.meaning?.decides === false,
  },
  {
    name: 'numbered-table',
    role: 'question',
    why: 'The row is in a table of numbered or titled entries, in a questions section.',
    applies: (candidate) => isNumbered(candidate) && !givesDetails(candidate),
  },
  {
    name: 'answers-under-status',
    role: 'question',
    why: 'The row pairs a subject with its answer, under a heading that names a status.',
    applies: ({ table: { node }, columns: { index }, question }) =>
      (index.answer ?? question) !== question && node?.kind === 'plain' && node.group !== undefined,
  },
  {
    name: 'only-table',
    role: 'question',
    why: 'The row is in a table that is all of its questions section.',
    applies: isOnlyContent,
  },
  {
    name: 'first-row-asks',
    role: 'question',
    why: 'The row is in a table whose first row asks, in a questions section.',
    applies: ({ sample, question }) => asks(sample[question as number] ?? ''),
  },
  {
    name: 'other-table',
    role: 'aside',
    why: 'The table has no Question column and no IDs of questions, and its first row does not ask.',
    remedy: NAME_THE_COLUMN,
  },
];
