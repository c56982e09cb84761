import { countByStatus, type Status } from '../document/format/index.js';
import { keyOf } from '../document/index.js';
import { groupBy } from '../text/collections.js';
import { unreadableOf } from './file.js';
import { findQuestions, isWithin, type WorkspaceFilter, type WorkspaceQuestion } from './questions.js';
import { contentsOf, type Workspace } from './workspace.js';

/** How many questions have each status. `unknown` counts those that are written but not understood. */
export type StatusCounts = Record<Status | 'unknown', number>;

/** Where the questions of a workspace stand. */
export interface WorkspaceSummary {
  readonly total: number;
  readonly counts: StatusCounts;
  /** The files that have questions, by path. */
  readonly files: { readonly path: string; readonly total: number; readonly counts: StatusCounts }[];
  /** By name, as it is first written. Last comes `null`, for the questions that have no owner. */
  readonly owners: { readonly owner: string | null; readonly total: number; readonly counts: StatusCounts }[];
  /** The files that were not read at all, and so are in no count. */
  readonly unreadable: { readonly path: string; readonly message: string }[];
}

function countsOf(questions: readonly WorkspaceQuestion[]): { total: number; counts: StatusCounts } {
  return { total: questions.length, counts: countByStatus(questions) };
}

/** Counts the questions that pass a filter: in all, by file and by owner, each by status. */
export function summarizeWorkspace(workspace: Workspace, filter: WorkspaceFilter = {}): WorkspaceSummary {
  const questions = findQuestions(workspace, filter);
  const owned = groupBy(questions, ({ owner }) => owner && keyOf(owner));
  const unowned = questions.filter(({ owner }) => owner === null);
  const groups = [...[...owned].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group), unowned];
  return {
    ...countsOf(questions),
    files: Array.from(
      groupBy(questions, ({ path }) => path),
      ([path, group]) => ({ path, ...countsOf(group) }),
    ),
    owners: groups.flatMap((group) => (group[0] ? [{ owner: group[0].owner, ...countsOf(group) }] : [])),
    unreadable: contentsOf(workspace)
      .asking()
      .flatMap((file) => {
        const message = isWithin(file, filter.path ?? '') ? unreadableOf(file)?.message : undefined;
        return message === undefined ? [] : [{ path: file.path, message }];
      }),
  };
}
