import { keyOf } from '../../../text/wording.js';
import { FIELD_NAMES, type FieldName } from '../../format/question.js';
import type { Lexicon } from '../../language/lexicon.js';
import { meaningOf } from './labels.js';

export type ColumnName = FieldName | 'id' | 'title';

/** What the header of a table says about its columns. */
export interface Columns {
  readonly headers: readonly string[];
  readonly index: Partial<Record<ColumnName, number>>;
  /** Whether the answer column is a Decision or a Resolution. */
  readonly decides: boolean;
  /** Whether the ID column is called a question's, as in `Question ID`. */
  readonly namesQuestionId: boolean;
}

const MAX_HEADER_LENGTH = 60;
const ALTERNATIVES = /\/| or | & /;
const EMPHASIS = /^[*_`]{1,3}|[*_`]{1,3}$/g;
const ABOUT_QUESTIONS = /^o?q/;

export function readColumns(cells: readonly string[], lexicon: Lexicon): Columns {
  const headers = cells.map((cell) => cell.replace(EMPHASIS, '').trim());
  const index: Columns['index'] = {};
  const meanings = headers.map((header, column) => {
    if (header.length > MAX_HEADER_LENGTH) return undefined;
    const name = lexicon.columns.get(keyOf(header));
    if (name !== undefined) {
      index[name] ??= column;
      return undefined;
    }
    const parts = ALTERNATIVES.test(header) ? header.split(ALTERNATIVES) : [header];
    return parts.map((part) => meaningOf(part.trim(), lexicon).meaning).find((meaning) => meaning?.name !== undefined);
  });
  for (const name of FIELD_NAMES) {
    const canonical = meanings.findIndex((meaning) => meaning?.name === name && meaning.kind === 'canonical');
    const column = canonical === -1 ? meanings.findIndex((meaning) => meaning?.name === name) : canonical;
    if (column !== -1) index[name] = column;
  }
  const decides = meanings[index.answer ?? -1]?.decides === true;
  return { headers, index, decides, namesQuestionId: ABOUT_QUESTIONS.test(keyOf(headers[index.id ?? -1] ?? '')) };
}
