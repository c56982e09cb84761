import { askingEnds, titleFrom } from '../document/index.js';
import { checkOptions, requireString } from '../text/arguments.js';
import { perObject } from '../text/collections.js';
import type { SimilarOptions } from '../text/search/similarity.js';
import { SIMILAR_OPTIONS, scoreSimilar, stemsIn } from '../text/search/similarity.js';
import type { LocatedQuestion } from './located-question.js';
import { questionsIn } from './located-question.js';
import type { WorkspaceQuestion } from './questions.js';
import { toWorkspaceQuestion } from './questions.js';
import type { Workspace } from './workspace.js';
import { contentsOf } from './workspace.js';

/** A question that is like some text. */
export interface SimilarQuestion {
  readonly question: WorkspaceQuestion;
  /** Above 0 and at most 1, which the same words in any order get. */
  readonly score: number;
}

/** A long question is known by its start. */
const COMPARED_LENGTH = 1000;

/** A question is compared by its title, by its words and by its first sentence that asks. */
const wordingsOf = perObject(({ entry, thread }: LocatedQuestion): Set<string>[] => {
  const question = (entry ?? thread).question.slice(0, COMPARED_LENGTH);
  const asked = question.slice(0, askingEnds(question)[0]);
  return Array.from(new Set([entry?.title ?? titleFrom(question), question, asked]), stemsIn);
});

/**
 * Finds the questions of any status that ask what a text does, best first. It compares words without their endings,
 * rare ones counting most. It allows for typos, and knows no synonyms.
 */
export function findSimilar(workspace: Workspace, text: string, options: SimilarOptions = {}): SimilarQuestion[] {
  const contents = contentsOf(workspace);
  requireString(text, 'text');
  checkOptions(options, SIMILAR_OPTIONS);
  const { limit = 5, minScore = 0.5 } = options;
  const all = contents
    .asking()
    .flatMap(questionsIn)
    .flatMap((located) => wordingsOf(located).map((words) => ({ located, words })));
  const scores = scoreSimilar(
    stemsIn(text.slice(0, COMPARED_LENGTH)),
    all.map(({ words }) => words),
  );
  const best = new Map<LocatedQuestion, number>();
  for (const [index, { located }] of all.entries())
    best.set(located, Math.max(best.get(located) ?? 0, scores[index] as number));
  return [...best]
    .filter(([, score]) => score > 0 && score >= minScore)
    .sort(([, a], [, b]) => b - a)
    .slice(0, limit)
    .map(([located, score]) => ({ question: toWorkspaceQuestion(contents, located), score }));
}
