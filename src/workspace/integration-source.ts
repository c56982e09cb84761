import { type Entry, editAll, type IndexedDocument } from '../document/index.js';
import { ok, refuse } from '../text/result.js';
import type { Contents } from './contents.js';
import type { WorkspaceResult } from './locate.js';
import { inFile } from './locate.js';
import type { LocatedQuestion } from './located-question.js';
import { toWorkspaceQuestion } from './questions.js';

/** A question as integration takes it: an entry, and its document with the links to the others. */
export interface IntegrationSource {
  readonly linked: IndexedDocument;
  readonly entry: Entry;
}

/**
 * Only a document's answers can be integrated, so a thread gets a document of one question, which is never written.
 * That stands at `path`, for targets to start from and for source lines to link to.
 */
export function integrationSourceOf(
  contents: Contents,
  located: LocatedQuestion,
  path = located.file.path,
): WorkspaceResult<IntegrationSource> {
  if (located.entry !== undefined) return ok({ linked: contents.withNeighbours(located.file), entry: located.entry });
  const { id, answer } = toWorkspaceQuestion(contents, located);
  if (id === null)
    return inFile(
      located.file,
      refuse('invalid-number', 'The thread has no number to cite. Give it one by editing the file.'),
    );
  const blank = contents.read({ path, source: `**Open questions:**\n\n- ${id}: ?\n` });
  const answered = editAll(blank, [{ id, patch: { answer } }]);
  if (!answered.ok) return inFile(located.file, answered);
  const linked = contents.withNeighbours({ path, source: answered.value.edited.text });
  return ok({ linked, entry: linked.entries[0] as Entry });
}
