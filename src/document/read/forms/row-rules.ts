import type { Span } from '../../../text/position.js';
import { namesRiskOrAssumption } from '../../language/section-titles.js';
import { OVERRIDE_RULES } from '../decisions/overrides.js';
import type { Conditional, ReaderRule } from '../decisions/rule.js';
import type { Columns } from '../lines/columns.js';
import type { Context } from '../lines/context.js';
import type { Node } from '../outline/node.js';
import { idOfCell } from './cells.js';

/** A row of a table of questions. */
interface RowCandidate {
  readonly context: Context;
  readonly node: Node | undefined;
  readonly columns: Columns;
  readonly texts: readonly string[];
  readonly lines: Span;
  /** The ID of the table's first question. */
  readonly firstId: string | undefined;
}

function isIgnored({ context, lines }: RowCandidate): boolean {
  for (let line = lines.start; line < lines.end; line++) if (context.overrides.ignores(line)) return true;
  return false;
}

/** What keeps a row from being a question before its cells are read. */
export const ROW_EXCLUSIONS: readonly Conditional<RowCandidate, ReaderRule>[] = [
  { ...OVERRIDE_RULES.ignore, applies: isIgnored },
  {
    name: 'foreign-row',
    role: 'aside',
    why: 'The row has another number of cells and another kind of ID than its table, like a row of a version history.',
    remedy: 'If it is a question, give it the cells and the kind of ID that the others have.',
    applies: ({ context, columns: { headers, index }, texts, firstId }) =>
      texts.length !== headers.length &&
      idOfCell(context, texts[index.id ?? -1])?.kind === 'number' &&
      idOfCell(context, firstId)?.kind === 'question',
  },
  {
    name: 'risk-row',
    role: 'aside',
    why: 'A cell calls the row a risk, an assumption or the like, in a section that holds those too.',
    remedy: 'To have every row read, put {section} above the heading.',
    applies: ({ context, node, texts }) =>
      node?.kind === 'mixed' && texts.some((text) => namesRiskOrAssumption(`${text}:`, context.lexicon)),
  },
];

const FILL_IN = 'If it is a question, write what it asks in the question column.';

/** What any other row is, where its table does not decide. */
export const ROW_RULES = {
  stranded: {
    name: 'stranded-row',
    role: 'question',
    why: "The row has no header, but has a question's ID or the cells of the table of questions above it.",
  },
  placeholder: {
    name: 'placeholder-row',
    role: 'aside',
    why: 'The row has only placeholders, or says that there are no questions.',
    remedy: FILL_IN,
  },
  empty: {
    name: 'row-without-question',
    role: 'aside',
    why: 'The question cell has a placeholder or says that there is none, and the row has no answer.',
    remedy: FILL_IN,
  },
} as const satisfies Record<string, ReaderRule>;
