import type { Survey } from '../document/links/survey.js';
import { editAll } from '../document/operations/edit.js';
import type { Entry } from '../document/read/interpret/entry.js';
import { ok, refuse } from '../text/result.js';
import type { Contents } from './contents.js';
import type { Held } from './held.js';
import type { WorkspaceResult } from './locate.js';
import { inFile } from './locate.js';
import { toWorkspaceQuestion } from './questions.js';

/** A question as integration takes it: an entry, and its document with the links to the others. */
export interface Integrand {
  readonly linked: Survey;
  readonly entry: Entry;
}

/**
 * Only a document's answers can be integrated, so a thread gets a document of one question, which is never written.
 * That stands at `path`, for targets to start from and for source lines to link to.
 */
export function integrandOf(contents: Contents, held: Held, path = held.file.path): WorkspaceResult<Integrand> {
  if (held.entry !== undefined) return ok({ linked: contents.survey(held.file), entry: held.entry });
  const { id, answer } = toWorkspaceQuestion(contents, held);
  if (id === null)
    return inFile(
      held.file,
      refuse('invalid-number', 'The thread has no number to cite. Give it one by editing the file.'),
    );
  const blank = contents.read({ path, source: `**Open questions:**\n\n- ${id}: ?\n` });
  const answered = editAll(blank, [{ id, patch: { answer } }]);
  if (!answered.ok) return inFile(held.file, answered);
  const linked = contents.survey({ path, source: answered.value.edited.text });
  return ok({ linked, entry: linked.entries[0] as Entry });
}
