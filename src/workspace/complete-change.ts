import type { Survey } from '../document/links/survey.js';
import type { Committed } from '../document/write/commit.js';
import type { EditResult } from '../document/write/errors.js';
import { Locks } from '../document/write/locks.js';
import type { TextEdit } from '../text/edits.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { FileEdits } from './follow-links.js';
import { followLinks } from './follow-links.js';
import type { Fragment } from './links.js';
import { inFile } from './locate.js';

/** The edits of an integration, by the files of its documents. */
export function editsByFile(contents: Contents, written: ReadonlyMap<Survey, Committed>): FileEdits {
  return new Map(
    Array.from(written, ([{ options }, { edited }]) => [
      contents.file(options.path as string) as WorkspaceFile,
      edited,
    ]),
  );
}

/**
 * The last step of every change to a workspace: links follow the headings that changed, and no locked section differs.
 * The names of the locks are read as targets of `home`, the file of the question.
 */
export function completeChange(
  contents: Contents,
  home: WorkspaceFile,
  changes: FileEdits,
  otherLinks?: (fragment: Fragment) => TextEdit[],
  alsoLocked: readonly string[] = [],
): EditResult<FileEdits> {
  const followed = followLinks(contents, changes, otherLinks);
  const locked = [...(contents.options.locked ?? []), ...alsoLocked];
  if (!followed.ok || locked.length === 0 || [...changes.keys()].every(({ qfile }) => qfile)) return followed;
  const locks = new Locks(contents.survey(home), locked);
  for (const [file, { text }] of followed.value) {
    const refusal = locks.refuseChanged(contents.survey(file), () => contents.read({ path: file.path, source: text }));
    if (refusal !== undefined) return inFile(file, refusal);
  }
  return followed;
}
