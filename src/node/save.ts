import * as fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { printable } from '../text/printable.js';
import { type Refusal, refuse } from '../text/result.js';
import { MISSING, tolerating } from './errors.js';
import { type NameDraft, withDrafts } from './lock.js';

// Libraries for atomic writes rename each file as soon as it is written. Here all are written first, and each is compared
// just before its rename and just after.

export const LOCK_NAME = '.open-questions.lock';
const NO_HARD_LINKS = ['EPERM', 'ENOTSUP', 'EOPNOTSUPP', 'ENOSYS', 'EMLINK', 'EXDEV'];

/** `before` is missing for a new file, and `after` for one that is removed. */
export interface FileWrite {
  readonly path: string;
  readonly before: Buffer | undefined;
  readonly after: Buffer | undefined;
}

interface StagedWrite extends FileWrite {
  readonly place: string;
  /** Has the new bytes. */
  readonly draft: string;
  /** A second name of the old file, so that a save which is under way when it is replaced still shows. */
  readonly backup: string;
}

function holds(place: string, bytes: Buffer | undefined): boolean {
  const now = tolerating(MISSING, () => fs.readFileSync(place));
  return now && bytes ? now.equals(bytes) : now === bytes;
}

function linkOrCopy(from: string, to: string): void {
  const isLinked = tolerating(NO_HARD_LINKS, () => fs.linkSync(from, to) ?? true);
  if (!isLinked) fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
}

/** The mode counts too, since root may write any file. */
function isReadOnly(place: string): boolean {
  const mode = fs.statSync(place, { throwIfNoEntry: false })?.mode;
  if (mode === undefined) return false;
  return (
    (mode & 0o222) === 0 ||
    !tolerating(['EACCES', 'EPERM', 'EROFS'], () => fs.accessSync(place, fs.constants.W_OK) ?? true)
  );
}

function writeDraft(draft: string, bytes: Buffer, like: fs.Stats | undefined): void {
  fs.mkdirSync(dirname(draft), { recursive: true });
  fs.writeFileSync(draft, bytes, { flag: 'wx', flush: true, mode: like?.mode });
  if (like === undefined) return;
  tolerating(['EPERM', 'EINVAL', 'ENOSYS'], () => fs.chownSync(draft, like.uid, like.gid));
  tolerating(['EPERM', 'ENOSYS'], () => fs.chmodSync(draft, like.mode));
}

/** Puts one file in place and adds it to `done`. Says whether that overwrote no one's save. */
function put(write: StagedWrite, done: StagedWrite[]): boolean {
  const { place, draft, backup, before, after } = write;
  if (before === undefined) {
    if (!tolerating(['EEXIST'], () => linkOrCopy(draft, place) ?? true)) return false;
    done.push(write);
    return true;
  }
  tolerating(MISSING, () => linkOrCopy(place, backup));
  if (!holds(backup, before) || !holds(place, before)) return false;
  if (after === undefined) fs.rmSync(place);
  else fs.renameSync(draft, place);
  done.push(write);
  return holds(backup, before);
}

/** A file that someone has saved since it was written stays. */
function undo({ place, backup, before, after }: StagedWrite): void {
  if (!holds(place, after)) return;
  if (before === undefined) fs.rmSync(place);
  else fs.renameSync(backup, place);
}

export function nothingChanged<Code extends string>(code: Code, path: string, problem: string): Refusal<Code> {
  return refuse(code, `The change was not made: ${printable(path)} ${problem}`);
}

/** Writes and removes files in their order: all of them or none. It throws if the file system fails. */
export function saveFiles(
  root: string,
  writes: readonly FileWrite[],
  nameDraft: NameDraft,
): Refusal<'not-writable' | 'changed-meanwhile'> | undefined {
  const readOnly = writes.find(({ path }) => isReadOnly(join(root, path)));
  if (readOnly) return nothingChanged('not-writable', readOnly.path, 'is read-only.');
  const staged = writes.map((write): StagedWrite => {
    const place = join(root, write.path);
    return { ...write, place, draft: nameDraft(place), backup: nameDraft(place) };
  });
  const statsOf = (write: StagedWrite | undefined): fs.Stats | undefined =>
    write && fs.statSync(write.place, { throwIfNoEntry: false });
  // A new file beside a removed one is that file, moved.
  const moved = statsOf(staged.find(({ after }) => after === undefined));
  const done: StagedWrite[] = [];
  try {
    for (const write of staged) if (write.after) writeDraft(write.draft, write.after, statsOf(write) ?? moved);
    const stale =
      staged.find(({ place, before }) => !holds(place, before)) ?? staged.find((write) => !put(write, done));
    if (stale) return nothingChanged('changed-meanwhile', stale.path, 'changed meanwhile. Try again.');
    done.length = 0;
    return undefined;
  } finally {
    // Should the undoing fail too, the backups stay.
    done.toReversed().forEach(undo);
    for (const name of staged.flatMap(({ draft, backup }) => [draft, backup]))
      tolerating(MISSING, () => fs.unlinkSync(name));
  }
}

/**
 * Replaces or makes any one file in one step, and keeps its mode. `change` gets its bytes, or `undefined` if it is new. It
 * throws for a link, a read-only file and one that is saved meanwhile.
 */
export function replaceFile(path: string, change: (old: Uint8Array | undefined) => Uint8Array | string): Promise<void> {
  const place = resolve(path);
  return withDrafts(join(dirname(place), LOCK_NAME), (nameDraft) => {
    if (fs.lstatSync(place, { throwIfNoEntry: false })?.isFile() === false)
      throw new Error(`${path} is a link or a folder.`);
    const before = tolerating(MISSING, () => fs.readFileSync(place));
    const refusal = saveFiles(
      dirname(place),
      [{ path: basename(place), before, after: Buffer.from(change(before)) }],
      nameDraft,
    );
    if (refusal) throw new Error(refusal.error.message);
  });
}
