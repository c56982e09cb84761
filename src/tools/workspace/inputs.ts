import * as z from 'zod';
import { STATUSES } from '../../document/format/index.js';
import { isIsoDate } from '../../document/index.js';
import { listOf, mustBe, words } from '../../model/fields.js';
import { fileNameOf } from '../../qfile/folders/paths.js';
import { printable, quote } from '../../text/printable.js';
import { ok, type Refusal, type Result, refuse } from '../../text/result.js';
import { distance, listSome, nearest } from '../../text/wording.js';
import type { Contents } from '../../workspace/contents.js';
import type { WorkspaceFile } from '../../workspace/file.js';
import { byRef } from '../../workspace/locate.js';
import type { LocatedQuestion } from '../../workspace/located-question.js';
import { isWithin } from '../../workspace/questions.js';
import { refsOf } from '../../workspace/refs.js';

export const inputFields = {
  ref: words.describe('The ref of a question, as oq_list gives it.'),
  path: words.describe('Only this file, or this folder with all below it, from the root of the repository.'),
  status: z.enum(STATUSES, mustBe('Open, Resolved or Deferred')),
  day: z.string(mustBe('a date as YYYY-MM-DD')).refine(isIsoDate, mustBe('a date as YYYY-MM-DD')),
  targets: listOf(words).min(1, mustBe('a list of at least one section')),
};

export const TARGET_FORMS =
  'Name each by its heading, as "Logging" or "Section 8", or in another file as "docs/spec.md#logging".';

export function refuseUnknownPath(contents: Contents, path: string): Refusal {
  const score = (other: string): number => (fileNameOf(other) === fileNameOf(path) ? 0 : distance(other, path));
  const paths = contents.files().map((file) => file.path);
  const hint = nearest(paths, score, 1).map((closest) => ` The nearest is ${printable(closest)}.`);
  return refuse(
    'unknown-file',
    `${quote(path)} is not among the repository's Markdown files. Pass a path from its root, as oq_list gives them.${hint.join('')}`,
  );
}

/** The files at or below a `path`. One that has none is refused, since an empty list would say that all is well. */
export function filesWithin(contents: Contents, path: string | undefined): Result<WorkspaceFile[]> {
  const files = contents.files().filter((file) => path === undefined || isWithin(file, path));
  return files.length > 0 || path === undefined ? ok(files) : refuseUnknownPath(contents, path);
}

/** A model that has read a document tends to pass an ID, which may by now be another question's. It is told the ref. */
export function locateRef(contents: Contents, ref: string): Result<LocatedQuestion> {
  const found = byRef(contents, ref);
  if (found.ok) return found;
  const named = [...refsOf(contents).of].filter(([{ id }]) => id === ref);
  if (named.length === 0) return found;
  const refs = listSome(named.map(([{ file }, each]) => `${each} in ${printable(file.path)}`));
  return refuse('unknown-ref', `${quote(ref)} is an ID, not a ref. oq_list gives its ref as ${refs}.`);
}
