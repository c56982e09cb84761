import { mapped } from '../../../text/collections.js';
import type { FieldName } from '../../format/question.js';
import { OR } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import type { LabelMeaning } from '../../language/label-meanings.js';
import type { Lexicon } from '../../language/lexicon.js';
import type { MeaningOf } from './labels.js';

export type ColumnName = FieldName | 'id' | 'title';

/** What the header of a table says about its columns. */
export interface Columns {
  readonly headers: readonly string[];
  readonly meanings: readonly LabelMeaning[];
  readonly index: Readonly<Partial<Record<ColumnName, number>>>;
  /** Whether the ID column is called a question's, as in `Question ID`. */
  readonly namesQuestionId: boolean;
}

/** The part of a context that a header is read with. */
interface KnownWords {
  readonly lexicon: Lexicon;
  readonly meaningOf: MeaningOf;
}

const MAX_HEADER_LENGTH = 60;
const ALTERNATIVES = new RegExp(`/| ${OR} | & `);
const EMPHASIS = /^[*_`]{1,3}|[*_`]{1,3}$/g;
const ABOUT_QUESTIONS = /^o?q/i;
/** If two columns name one field, a header from the vocabulary wins, and then the canonical one. */
const PREFERRED_KINDS = ['added', 'canonical', 'synonym'] as const;
const NO_MEANING: LabelMeaning = { meaning: undefined, qualified: false };

/** `Answer / Notes` holds answers. `Decision / Recommendation` does too, but they settle nothing. */
function meaningOfHeader(context: KnownWords, header: string): LabelMeaning {
  if (!ALTERNATIVES.test(header)) return context.meaningOf(header);
  const parts = mapped(header.split(ALTERNATIVES), (part) => context.meaningOf(part.trim()));
  const found = parts.find(({ meaning }) => meaning?.name !== undefined) ?? (parts[0] as LabelMeaning);
  const isTentative = parts.length > 1 && context.lexicon.leanings.isIn(termOf(header));
  return isTentative && found.meaning ? { ...found, meaning: { ...found.meaning, decides: false } } : found;
}

export function readColumns(context: KnownWords, cells: readonly string[]): Columns {
  const headers = mapped(cells, (cell) => cell.replace(EMPHASIS, '').trim());
  const terms = mapped(headers, (header) => (header.length > MAX_HEADER_LENGTH ? undefined : termOf(header)));
  const names = mapped(terms, (term) => (term === undefined ? undefined : context.lexicon.columns.get(term)));
  const meanings = mapped(headers, (header, column) =>
    terms[column] === undefined || names[column] !== undefined ? NO_MEANING : meaningOfHeader(context, header),
  );
  const index: Partial<Record<ColumnName, number>> = {};
  names.forEach((name, column) => {
    if (name !== undefined) index[name] ??= column;
  });
  for (const kind of PREFERRED_KINDS) {
    meanings.forEach(({ meaning }, column) => {
      if (meaning?.name !== undefined && meaning.kind === kind) index[meaning.name] ??= column;
    });
  }
  return {
    headers,
    meanings,
    index,
    namesQuestionId: index.id !== undefined && ABOUT_QUESTIONS.test(headers[index.id] as string),
  };
}
