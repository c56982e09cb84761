import GithubSlugger from 'github-slugger';
import { plainText } from '../../markdown/inline.js';
import type { TextEdit } from '../../text/edits.js';
import { ok, refuse } from '../../text/result.js';
import { titleFrom } from '../language/made-titles.js';
import { SECTION_TITLE } from '../language/written-words.js';
import type { Survey } from '../links/survey.js';
import { survey } from '../links/survey.js';
import type { Table } from '../read/forms/find-tables.js';
import type { RowSyntax } from '../read/forms/syntax.js';
import { type Entry, isCanonical, isSpecKit } from '../read/interpret/entry.js';
import { type Committed, commit, type Expected } from './commit.js';
import type { EditResult } from './errors.js';
import { createRow } from './forms/row.js';
import type { Skeleton } from './forms/writer.js';
import { writerOf } from './forms/writers.js';
import { areSiblings, emptyLanding, type Landing, questionsFor } from './groups.js';
import { Habits } from './habits.js';
import { withLinks } from './keep-links.js';
import { bulletOf, land } from './land.js';
import { insertAt, insertBlock, lastLine } from './placement.js';
import type { Strategy } from './strategies.js';
import { STRATEGIES } from './strategies.js';

const BLANK = { status: 'Open' as const, askedBy: null, date: null, answer: '', targets: [], extraFields: [] };
const HEADING_MARKS = /^#+ /;

/** Where new questions go, and whose style they take. */
export interface Home {
  readonly landing: Landing;
  /** `undefined` for a table that has no rows yet. */
  readonly model: Entry | undefined;
  /** The document that the model stands in, if that is only a sample. */
  readonly sample?: Habits;
}

/** A home in the style of a sample, where a document has no question to follow. */
export function sampleHome({ options }: Survey, landing: Landing, bullet = '-'): Home {
  const sample = survey(`## ${SECTION_TITLE}\n\n${bullet} [ ] Q-001: ${SECTION_TITLE}?\n`, {
    ...options,
    vocabulary: undefined,
  });
  return { landing, model: sample.entries[0], sample: new Habits(sample) };
}

/** Makes a home for a document's first question: an empty questions section, which is added at its end if need be. */
export function openSection(before: Survey): EditResult<Committed & { home: Home }> {
  const { page, entries, nodes } = before;
  const heading = `${nodes.length === 0 ? '#' : '##'} ${SECTION_TITLE}`;
  const edits = emptyLanding(new Habits(before), 'Open') ? [] : [insertBlock(page, lastLine(page), heading)];
  const opened = commit(before, { edits, headings: edits.length }, entries);
  if (!opened.ok) return opened;
  const habits = new Habits(opened.value.survey);
  const landing = emptyLanding(habits, 'Open');
  return landing === undefined
    ? refuse('unsafe-edit', 'Nothing was changed, because a new section would not be read as one. Add it by hand.')
    : ok({ ...opened.value, home: sampleHome(before, landing, habits.bullet()) });
}

/** The place among the open questions for new ones, unless the document has no style to follow. */
export function findHome(habits: Habits): Home | undefined {
  const { page, entries, tables } = habits.survey;
  const candidates = questionsFor(habits, 'Open');
  const open = candidates.filter(({ status }) => status === 'Open');
  const model = open.findLast(isCanonical) ?? candidates.findLast(isCanonical) ?? open.at(-1) ?? candidates.at(-1);
  if (model !== undefined) {
    const after = candidates.findLast((other) => areSiblings(other, model)) as Entry;
    return { model, landing: { after, line: page.lines.lineAt(after.end) } };
  }
  const table = tables.findLast(
    ({ rows, asks, node }) => asks && rows.length === 0 && (node?.group?.status ?? 'Open') === 'Open',
  );
  if (table !== undefined)
    return { model: undefined, landing: { after: undefined, table, line: page.lines.lineAt(table.header.end) } };
  const landing = emptyLanding(habits, 'Open');
  const closed = entries.findLast((entry) => !isSpecKit(entry) && entry.layout !== 'row');
  const isDeeper =
    closed?.syntax.layout !== 'heading' || closed.syntax.heading.depth > (landing?.node.heading.depth ?? 0);
  return landing && closed && isDeeper ? { model: closed, landing } : undefined;
}

/** The tables that list a document's open questions, as opposed to logs of the settled ones, each with its last row. */
function indexesOf({ tables, repeats }: Survey, model: Entry): { table: Table; row: RowSyntax }[] {
  return tables.flatMap((table) => {
    const row = table.rows.find((each) => repeats.get(each) === model.syntax);
    const listsOpen = model.status === 'Open' || table.columns.index.status !== undefined;
    return row !== undefined && listsOpen && (table.node?.group?.status ?? 'Open') === 'Open' ? [{ table, row }] : [];
  });
}

/** A row for each new question in each index that has the model. */
export function newIndexRows(
  habits: Habits,
  model: Entry | undefined,
  added: readonly { skeleton: Skeleton; block: string }[],
): TextEdit[] {
  const { page, context } = habits.survey;
  return (model === undefined ? [] : indexesOf(habits.survey, model)).map(({ table, row }) => {
    const { index } = table.columns;
    const showsTitle = index.question === index.title || row.values.question?.text === model?.title;
    const rows = added
      .filter(({ skeleton }) => skeleton.id !== null)
      .map(({ skeleton: { id, title, question }, block }) => {
        const heading = block.startsWith('#')
          ? plainText((block.split('\n', 1)[0] as string).replace(HEADING_MARKS, ''), context.maxInlineLength)
          : undefined;
        const words = showsTitle ? (title ?? titleFrom(question)) : question;
        const hasTitleColumn = index.title !== undefined && index.title !== index.question;
        return `\n${createRow(habits, table.columns, row, { id, title: hasTitleColumn ? title : undefined, question: words }, heading && new GithubSlugger().slug(heading)).block}`;
      });
    return insertAt(page, (table.rows.at(-1) as RowSyntax).end, rows.join(''));
  });
}

/** Writes the ID, title and words of new questions in the style of a home. Gives where each is among the questions. */
export function addSkeletons(
  habits: Habits,
  { model, landing, sample }: Home,
  skeletons: readonly Skeleton[],
): EditResult<Committed & { first: number }> {
  const { survey } = habits;
  const write = (strategy: Strategy): EditResult<Committed & { first: number }> => {
    const added = skeletons.map((skeleton) => ({
      skeleton,
      ...(model === undefined
        ? createRow(habits, (landing.table as Table).columns, undefined, skeleton)
        : writerOf(model.syntax).create(
            { habits: sample ?? habits, entry: model, syntax: model.syntax, strategy },
            skeleton,
          )),
    }));
    const edit = land(
      survey,
      landing,
      added.map(({ block }) => ({ text: block, bullet: model && bulletOf((sample ?? habits).survey.page, model) })),
    );
    const first = survey.entries.filter(({ start }) => start < edit.start).length;
    const expected = added.map(
      ({ skeleton: { id }, title, question }): Expected => ({
        ...BLANK,
        id,
        title: title ?? titleFrom(question),
        question,
        accepts: (found) =>
          found.id === id &&
          found.status === 'Open' &&
          found.question === question &&
          found.answer === '' &&
          (title ?? found.title) === found.title,
      }),
    );
    const change = { edits: [edit, ...newIndexRows(habits, model, added)], headings: 0 };
    const result = withLinks(
      survey,
      commit(survey, change, survey.entries.toSpliced(first, 0, ...(expected as Entry[]))),
    );
    return result.ok ? ok({ ...result.value, first }) : result;
  };
  const [usual, ...plainer] = STRATEGIES;
  return plainer.reduce(
    (result, strategy) => (result.ok || result.error.code !== 'needs-migration' ? result : write(strategy)),
    write(usual),
  );
}
