import { isBareNumber } from '../document/format/index.js';
import type { Entry } from '../document/index.js';
import type { Thread } from '../qfile/types.js';
import { perObject } from '../text/collections.js';
import type { WorkspaceFile } from './file.js';

/** A question where it stands: in a document, or as a thread of a Q-file. */
export type LocatedQuestion = { readonly file: WorkspaceFile; readonly id: string | null } & (
  | { readonly entry: Entry; readonly thread?: undefined }
  | { readonly thread: Thread; readonly entry?: undefined }
);

/** The questions of a file in source order, as the same objects each time. */
export const questionsIn = perObject((file: WorkspaceFile): readonly LocatedQuestion[] => [
  ...(file.doc?.entries ?? []).map((entry) => ({ file, id: entry.id, entry })),
  ...(file.qfile?.threads ?? []).map((thread) => ({
    file,
    id: thread.number === null ? null : `Q${thread.number}`,
    thread,
  })),
]);

/** An ID that can be cited. A plain number only counts the items of a list. */
export function lastingId({ id }: LocatedQuestion): string | null {
  return id === null || isBareNumber(id) ? null : id;
}
