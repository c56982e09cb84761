import { DIGEST_NAME, Suppression, spanOfPassage, stalePassagesIn, textOfPassage } from '../document/index.js';
import type { Range } from '../text/position.js';
import { viewOf } from './cited.js';
import type { Contents } from './contents.js';
import type { LocatedQuestion } from './located-question.js';

/** A passage that `stale-answer` reports. */
export interface LocatedPassage {
  readonly located: LocatedQuestion | undefined;
  readonly path: string;
  readonly range: Range;
  readonly state: 'kept' | 'changed' | 'gone';
  readonly text: string;
  readonly isAnswerChanged: boolean;
}

/** The stale passages of all files, by path and then by place, but for those that a comment silences. */
export function stalePassagesOf(contents: Contents): LocatedPassage[] {
  const view = viewOf(contents);
  return contents.files().flatMap((file) => {
    if (file.qfile || !file.source.includes(DIGEST_NAME)) return [];
    const doc = contents.withNeighbours(file);
    const suppression = new Suppression(doc);
    return stalePassagesIn(doc, view.citedFrom(doc))
      .filter(({ passage }) => !suppression.silences('stale-answer', spanOfPassage(passage).start))
      .map(({ passage, isAnswerChanged }) => ({
        located: view.locate(file, passage.source),
        path: file.path,
        range: doc.page.lines.range(spanOfPassage(passage)),
        state: passage.state,
        text: textOfPassage(doc, passage.units),
        isAnswerChanged,
      }));
  });
}
