import { matchTarget, type StaleAnswer, staleAnswersOf } from '../document/index.js';
import { once, perKey } from '../text/collections.js';
import { bothContents } from './compare.js';
import { type LocatedQuestion, questionsIn } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { pairAcross } from './pairs.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from './questions.js';
import type { Workspace } from './workspace.js';

/** A Resolved question whose answer may no longer hold, because of changes in any file. */
export interface WorkspaceStaleAnswer {
  readonly question: WorkspaceQuestion;
  /** `path` is the file of the section, in the earlier workspace if it is gone. */
  readonly changes: (StaleAnswer['changes'][number] & { readonly path: string })[];
}

/** `findStaleAnswers` for two states of a workspace, with targets followed into other files. */
export function findStaleAcrossFiles(
  before: Workspace,
  after: Workspace,
  options: WorkspaceOptions = {},
): WorkspaceStaleAnswer[] {
  const [old, current] = bothContents(before, after, options);
  const cameFrom = once(
    () => new Map(Array.from(pairAcross(old, current).earlier, ([is, was]) => [is.file, was.file])),
  );
  return current.asking().flatMap((file) => {
    if (!file.doc?.entries.some(({ status }) => status === 'Resolved')) return [];
    // A new file's targets were there before it.
    const earlier = old.file(file.path) ?? cameFrom().get(file) ?? { path: file.path, source: '' };
    const [was, is] = [old.withNeighbours(earlier), current.withNeighbours(file)];
    const byStart = new Map(
      questionsIn(file).map((located) => [`${located.entry?.start} ${located.entry?.end}`, located]),
    );
    const withPaths = perKey((changes: StaleAnswer['changes']) =>
      changes.map((change) => ({
        ...change,
        path: matchTarget(change.section ? is : was, change.target).home.options.path as string,
      })),
    );
    return staleAnswersOf(was, is, current.optionsOf(file)).map(({ question: { range }, changes }) => ({
      question: toWorkspaceQuestion(
        current,
        byStart.get(`${range.start.offset} ${range.end.offset}`) as LocatedQuestion,
      ),
      changes: withPaths(changes),
    }));
  });
}
