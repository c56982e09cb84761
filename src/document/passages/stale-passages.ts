import { groupBy } from '../../text/collections.js';
import { isOwnPath } from '../../text/paths.js';
import type { Values } from '../format/question.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { keysOf, type SourceLine } from '../links/source-lines.js';
import { isRecordedAnswer, type Passage, recordedIn } from './passages.js';

/** What a citation needs to know of its question. */
export type CitedQuestion = Pick<Values, 'id' | 'title' | 'status' | 'answer'>;

/** Gives the one question that a citation means: by the key of its ID or title, and the file that it links to. */
export type FindCited = (citation: Pick<SourceLine, 'key' | 'file'>) => CitedQuestion | undefined;

/** A passage that has changed or gone, or whose answer has changed. */
export interface StalePassage {
  readonly passage: Passage;
  /** `undefined` if it is not known, as in a file that is read alone. */
  readonly question: CitedQuestion | undefined;
  readonly isAnswerChanged: boolean;
}

/** Finds the questions of a document that is read alone. */
export function citedIn({ entries, options }: IndexedDocument): FindCited {
  const byKey = groupBy(
    entries.flatMap((entry) => keysOf(entry).map((key) => ({ key, entry }))),
    ({ key }) => key,
  );
  return ({ key, file }) => {
    const [found, twin] = byKey.get(key) ?? [];
    return twin === undefined && (file === undefined || isOwnPath(options.path, file)) ? found?.entry : undefined;
  };
}

/** A question that was reopened has none, since it is not decided. */
export function stalePassagesIn(doc: IndexedDocument, findCited?: FindCited): StalePassage[] {
  const passages = recordedIn(doc);
  if (passages.length === 0) return [];
  const find = findCited ?? citedIn(doc);
  return passages.flatMap((passage) => {
    const question = find(passage.source);
    if (question !== undefined && question.status !== 'Resolved') return [];
    const isAnswerChanged = question !== undefined && !isRecordedAnswer(passage, question.answer);
    return isAnswerChanged || passage.state !== 'kept' ? [{ passage, question, isAnswerChanged }] : [];
  });
}
