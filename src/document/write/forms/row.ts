import { sliceOf } from '../../../markdown/page.js';
import { once } from '../../../text/collections.js';
import { termOf } from '../../language/keys.js';
import { titleFrom } from '../../language/made-titles.js';
import type { Value } from '../../read/fields/value.js';
import type { RowSyntax } from '../../read/forms/syntax.js';
import type { Columns } from '../../read/lines/columns.js';
import { Alignment } from '../alignment.js';
import { escapeForCell, toCell } from '../escape-cell.js';
import { escapeLead } from '../escape-lead.js';
import type { Habits } from '../habits.js';
import { insertAt, replaceWith } from '../placement.js';
import { statusWord } from '../team-words.js';
import { inlineFrame } from './item.js';
import {
  BOLD_WORDS,
  type Created,
  type FormWriter,
  type Job,
  type NewValue,
  overParts,
  type Skeleton,
  type WrittenValue,
  withBoldLead,
} from './writer.js';

const NOT_FOR_OPEN = /~~|\p{So}\uFE0F?/gu;

const FILLER = /^[-–—]$/;

function alignmentOf(habits: Habits, columns: Columns): Alignment {
  const { page, tables } = habits.doc;
  const all = habits.remember(
    'tables',
    () =>
      new Map(
        tables.map(({ columns, header }) => [
          columns,
          once(() => new Alignment(page, page.lines.lineAt(header.start))),
        ]),
      ),
  );
  return (all.get(columns) as () => Alignment)();
}

/** Text in the cell of the question's words has more ways to be misread than that of another cell. */
function escapeIn({ doc }: Habits, text: string, where: 'words' | 'after-words' | 'cell', marked?: string): string {
  const escaped = escapeForCell(doc.context, text, marked);
  return where === 'cell' ? escaped : escapeLead(doc.context, escaped, 'row', where === 'words');
}

function replace({ habits, syntax }: Job<RowSyntax>, value: Value, given: string): WrittenValue {
  const { page, context } = habits.doc;
  const where =
    value.place === 'cell' ? 'cell' : value.name === 'question' && value.place === 'bare' ? 'words' : 'after-words';
  const text = escapeIn(habits, given, where, sliceOf(page, syntax));
  const isEnclosed = value.place === 'inline' && value.parts.length > 1;
  return {
    text,
    edits: isEnclosed
      ? [replaceWith(page, value, `${toCell(context, text)}**`)]
      : overParts(page, value, toCell(context, text)),
  };
}

/** The column for a value, unless it would read there as a decision that was not asked for. */
function columnFor({ headers, meanings, index }: Columns, { name, label }: NewValue): number {
  if (name === undefined)
    return headers.findIndex(
      (header, column) => termOf(header) === termOf(label) && !Object.values(index).includes(column),
    );
  const column = meanings.findIndex(
    ({ meaning }, at) => meaning?.detail === name || (meaning?.name === name && index[meaning.name] === at),
  );
  return meanings[column]?.meaning?.decides ? -1 : column;
}

function add({ habits, syntax, template }: Job<RowSyntax>, given: NewValue): WrittenValue {
  const { page, context } = habits.doc;
  const { columns, cells } = syntax;
  const column = columnFor(columns, given);
  const cell = cells[column];
  if (cell !== undefined) {
    const text = escapeIn(habits, given.text, 'cell');
    return { text, edits: [replaceWith(page, cell, toCell(context, text))] };
  }
  // A table never gains a column, so the value goes into the cell of the question.
  const text = escapeIn(habits, given.text, 'after-words');
  const words = syntax.values.question ?? { start: syntax.end, end: syntax.end };
  const home =
    cells.find((each) => each !== undefined && each.room.start <= words.start && words.start <= each.room.end) ?? words;
  const isInline = template ? !sliceOf(page, template).includes('<br') : false;
  const [lead, closer] = (given.example?.value.place !== 'tag' &&
    given.example &&
    inlineFrame(page, given.example)) || [
    toCell(context, `${given.name === 'answer' && isInline ? ' ' : '\n'}**${given.label}:** `),
    '',
  ];
  return { text, edits: [insertAt(page, home.end, lead + toCell(context, text) + closer)] };
}

/** A row with the ID, the words and the status of a new question. `model` is a row of the table, if it has one. */
export function createRow(
  habits: Habits,
  columns: Columns,
  model: RowSyntax | undefined,
  skeleton: Skeleton,
  anchor?: string,
): Created {
  const { page, context } = habits.doc;
  const { index, headers } = columns;
  const { id, title } = skeleton;
  const textAt = (column: number | undefined): string => {
    const cell = model?.cells[column ?? -1];
    return cell === undefined ? '' : sliceOf(page, cell);
  };
  const hasTitleColumn = index.title !== undefined && index.title !== index.question;
  const isTitled = title !== undefined && !hasTitleColumn && title !== titleFrom(skeleton.question);
  const escaped = escapeIn(habits, skeleton.question, isTitled ? 'after-words' : 'words');
  const question = !isTitled && BOLD_WORDS.test(textAt(index.question)) ? withBoldLead(escaped) : escaped;
  const heading = title === undefined ? undefined : escapeIn(habits, title, isTitled ? 'words' : 'cell');
  const words = isTitled ? `${heading}\n**${habits.labelOf('question')}:** ${question}` : question;
  const plainId = model?.id && id !== null ? idLike(textAt(index.id), model.id.text, id, anchor) : (id ?? '');
  const texts = headers.map((_, column) => {
    if (column === index.question) return (id !== null && index.id === undefined ? `${id}: ` : '') + words;
    if (column === index.id && id !== null) return plainId;
    if (column === index.title) return heading ?? escapeIn(habits, titleFrom(skeleton.question), 'cell');
    if (column === index.status) return statusWord(habits, 'Open', model?.values.status);
    return FILLER.test(textAt(column)) ? textAt(column) : '';
  });
  return {
    block: alignmentOf(habits, columns).row(texts.map((text) => toCell(context, text))),
    title: hasTitleColumn || isTitled ? heading : undefined,
    question,
  };
}

/** An ID with the emphasis that another has in its cell, and as a link to `anchor` if that is one. */
function idLike(cell: string, old: string, id: string, anchor: string | undefined): string {
  if (cell.includes('](')) return anchor === undefined ? id : `[${id}](#${anchor})`;
  return cell.includes(old) ? cell.replace(NOT_FOR_OPEN, '').trim().replace(old, id) : id;
}

export const rowWriter: FormWriter<RowSyntax> = {
  replace,
  add,
  create: ({ habits, syntax }, skeleton) => createRow(habits, syntax.columns, syntax, skeleton),
  finish: ({ habits, syntax }, edits) => alignmentOf(habits, syntax.columns).refit(syntax.cells, edits),
};
