import { isSameValue, VALUE_NAMES } from '../document/format/index.js';
import {
  changedValues,
  describeChanges,
  headOf,
  type IndexedDocument,
  type RevisionCode,
  reportLosses,
  reportUnreadable,
} from '../document/index.js';
import { groupBy } from '../text/collections.js';
import { inSourceOrder } from '../text/diagnostic.js';
import { Lines } from '../text/lines.js';
import { spanOf } from '../text/position.js';
import { type Contents, pathKey } from './contents.js';
import { unreadableOf } from './file.js';
import type { LocatedQuestion } from './located-question.js';
import { lossesAcross, type WorkspaceLoss } from './losses.js';
import type { WorkspaceOptions } from './options.js';
import { pairAcross, type WorkspacePairing } from './pairs.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from './questions.js';
import type { WorkspaceDiagnostic } from './validate.js';
import { contentsOf, type Workspace } from './workspace.js';

/** One thing that happened to a question between two workspaces. A question may have several. */
export type WorkspaceChange = { readonly id: string | null } & (
  | { readonly kind: 'added'; readonly after: WorkspaceQuestion }
  | { readonly kind: 'removed'; readonly before: WorkspaceQuestion }
  | {
      readonly kind: 'moved' | 'answered' | 'status';
      readonly before: WorkspaceQuestion;
      readonly after: WorkspaceQuestion;
    }
  | {
      readonly kind: 'edited';
      readonly before: WorkspaceQuestion;
      readonly after: WorkspaceQuestion;
      readonly fields: (typeof VALUE_NAMES)[number][];
    }
);

/** What changed between two workspaces, and what was lost. */
export interface WorkspaceComparison {
  readonly changes: WorkspaceChange[];
  /** `revision` says which workspace has the `file` that the range is in. */
  readonly diagnostics: (WorkspaceDiagnostic<RevisionCode> & { readonly revision: 'before' | 'after' })[];
}

/** Both workspaces, read with the options of the later one. */
export function bothContents(before: Workspace, after: Workspace, options: WorkspaceOptions): [Contents, Contents] {
  const current = contentsOf(after, options);
  return [contentsOf(before, current.options), current];
}

function changesAcross(
  old: Contents,
  current: Contents,
  { before, after, earlier }: WorkspacePairing,
): WorkspaceChange[] {
  const kept = new Set(earlier.values());
  const ofPresent = (is: LocatedQuestion): WorkspaceChange[] => {
    const was = earlier.get(is);
    if (was === undefined) return [{ kind: 'added', id: is.id, after: toWorkspaceQuestion(current, is) }];
    const both = { id: is.id, before: toWorkspaceQuestion(old, was), after: toWorkspaceQuestion(current, is) };
    const changed =
      was.entry && is.entry
        ? changedValues(was.file.doc as IndexedDocument, is.file.doc as IndexedDocument, was.entry, is.entry)
        : VALUE_NAMES.filter((name) => !isSameValue(both.before[name], both.after[name]));
    const hasMoved = pathKey(was.file.path) !== pathKey(is.file.path);
    return [...(hasMoved ? [{ kind: 'moved' as const, ...both }] : []), ...describeChanges(both, changed)];
  };
  return [
    ...before
      .filter((was) => !kept.has(was))
      .map((was): WorkspaceChange => ({ kind: 'removed', id: was.id, before: toWorkspaceQuestion(old, was) })),
    ...after.flatMap(ofPresent),
  ];
}

/** The limit on findings holds for each file. */
function reportInFile(losses: readonly WorkspaceLoss[], current: Contents): WorkspaceComparison['diagnostics'] {
  const [{ located, revision }] = losses as [WorkspaceLoss];
  const { path, source, doc: found } = located.file;
  const lines = found?.page.lines ?? new Lines(source);
  const placed = losses.map(({ code, message, located: { id, entry, thread }, earlierId }) => ({
    code,
    message,
    lines,
    span: thread ? spanOf(thread.range) : headOf(found as IndexedDocument, entry),
    id,
    names: [id, earlierId].flatMap((each) => (each ? [each, `${path}#${each}`] : [])),
  }));
  return reportLosses(placed, current.optionsOf(located.file)).map((each) => ({ ...each, file: path, revision }));
}

/** A file that cannot be read may hide a loss, unless it has not changed. */
function unreadableIn(
  contents: Contents,
  other: Contents,
  revision: 'before' | 'after',
): WorkspaceComparison['diagnostics'] {
  return contents.asking().flatMap((file) => {
    const why = other.file(file.path)?.source === file.source ? undefined : unreadableOf(file);
    return why === undefined ? [] : { ...reportUnreadable(file.path, why), revision };
  });
}

/**
 * `compareRevisions` for two states of a workspace. A question that moved, or whose file was renamed, is not lost.
 * One whose file was deleted is. A key of `accept` is an ID, or a path and an ID as in `docs/plan.md#Q-004`.
 */
export function compareWorkspaces(
  before: Workspace,
  after: Workspace,
  options: WorkspaceOptions = {},
): WorkspaceComparison {
  const [old, current] = bothContents(before, after, options);
  const pairs = pairAcross(old, current);
  const byFile = groupBy(
    lossesAcross(old, current, pairs),
    ({ located, revision }) => `${revision} ${located.file.path}`,
  );
  const diagnostics = [...byFile.values()].flatMap((losses) => reportInFile(losses, current));
  return {
    changes: changesAcross(old, current, pairs),
    diagnostics: inSourceOrder([
      ...unreadableIn(old, current, 'before'),
      ...unreadableIn(current, old, 'after'),
      ...diagnostics,
    ]),
  };
}
