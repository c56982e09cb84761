import { collect } from '../../../text/collections.js';
import { matchAt } from '../../../text/patterns.js';
import { idKey, isBareNumber } from '../../format/ids.js';
import { asks } from '../../language/sentences.js';
import { LETTERS } from '../../language/written-words.js';
import type { ReaderRule } from '../decisions/rule.js';
import type { Forms } from '../forms/find-questions.js';
import type { Syntax } from '../forms/syntax.js';
import type { Context } from '../lines/context.js';
import type { Outline } from '../outline/outline.js';
import { listedAnswers } from './listed-answers.js';

const SENTENCE_GOES_ON = /[*_`]{0,2}(?: \p{Ll}|, |['’]s )/uy;

export const INDEX_RULE: ReaderRule = {
  name: 'repeats-id',
  role: 'index',
  why: 'This has the ID of a question that is written out elsewhere, so it only supplies the values which that one lacks.',
};

/** The rows and items that only repeat a question which is written out elsewhere. */
export interface IndexRows {
  /** Each with the question that it repeats. */
  readonly repeats: ReadonlyMap<Syntax, Syntax>;
  /** The rows of tables that have a Question column. They supply any field that their question lacks. */
  readonly full: ReadonlySet<Syntax>;
}

/** `OQ-2 has to wait for OQ-1` has an ID as the subject of its sentence. */
function citesId({ page }: Context, { id, values }: Syntax): boolean {
  return (
    id !== undefined && matchAt(SENTENCE_GOES_ON, page.text, id.end) !== null && !asks(values.question?.text ?? '')
  );
}

/**
 * Finds the rows and items that only repeat the ID of a question written out elsewhere: in an index, a log or a
 * list of contents. Two rows of question tables with one ID are two questions, and so are two headings.
 */
export function findIndex(context: Context, outline: Outline, { headings, tables, lists }: Forms): IndexRows {
  const rows = (asks: boolean): Syntax[] => collect(tables, (table) => (table.asks === asks ? table.rows : []));
  const items = collect(lists, (list) => (list.node?.kind === 'log' ? [] : list.items));
  const citing = new Set(items.filter((item) => citesId(context, item)));
  const repeats = listedAnswers(context, outline, lists);
  const known = new Map<string, Syntax>();
  const ranks = [headings, rows(true), rows(false), items.filter((item) => !citing.has(item)), [...citing]].filter(
    (rank) => rank.length > 0,
  );
  // A question of a later rank counts as a repeat of one with its ID in an earlier rank.
  for (const rank of ranks.length > 1 ? ranks : []) {
    const own: [string, Syntax][] = [];
    for (const syntax of rank) {
      const id = syntax.id?.text;
      if (id === undefined || repeats.has(syntax)) continue;
      // An index may number `Q3` as 3.
      const key = idKey(id);
      const original = known.get(key) ?? (isBareNumber(id) ? known.get(idKey(LETTERS.question + id)) : undefined);
      if (original === undefined) own.push([key, syntax]);
      else repeats.set(syntax, original);
    }
    for (const [key, syntax] of own.reverse()) known.set(key, syntax);
  }
  return { repeats, full: new Set(repeats.size === 0 ? [] : rows(true)) };
}
