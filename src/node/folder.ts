import { isUtf8 } from 'node:buffer';
import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { requireString, requireValue } from '../text/arguments.js';
import { anObject } from '../text/checks.js';
import { normalizePath } from '../text/paths.js';
import { printable } from '../text/printable.js';
import type { Refusal, Result } from '../text/result.js';
import type { WorkspaceOptions } from '../workspace/options.js';
import { type Changed, createWorkspace, updateWorkspace, type Workspace } from '../workspace/workspace.js';
import { configReader } from './config.js';
import { MISSING, tolerating } from './errors.js';
import { blobsAt, readBlobs } from './git.js';
import { isIgnoredByGit, isOwnMarkdown, listMarkdown } from './list.js';
import { type NameDraft, withDrafts } from './lock.js';
import type { ParsedConfig } from './parse-config.js';
import { linkTest, readFiles } from './read-files.js';
import { type FileWrite, LOCK_NAME, nothingChanged, saveFiles } from './save.js';

/** The options of a workspace, which outrank the folder's configuration. */
export interface OpenFolderOptions extends WorkspaceOptions {
  /** Told of each file that cannot be read, which is left out. By default, the process emits a warning. */
  readonly onUnreadable?: ((path: string, reason: string) => void) | undefined;
}

/** What `readWorkspace` reads. */
export interface ReadWorkspaceOptions extends OpenFolderOptions {
  /** A git revision to read in place of the disk. The configuration is still the one on the disk. */
  readonly revision?: string | undefined;
}

/** Why a change was not written. */
export type FolderErrorCode = 'changed-meanwhile' | 'not-writable';

/** Works out a change. It is called again if one of its files is saved meanwhile. */
export type FolderChange<T extends Changed, Code extends string> = (workspace: Workspace) => Result<T, Code>;

/** A folder for a host that reads it more than once. Each call sees the disk as it is, and parses only what changed. */
export interface OpenedFolder {
  /** As `readWorkspace`. */
  read(revision?: string): Promise<Workspace>;
  /** Whether a file at this path from the folder is read and written, or would be if it were there. */
  includes(path: string): Promise<boolean>;
  /** As `changeWorkspace`. */
  change<T extends Changed, Code extends string>(
    change: FolderChange<T, Code>,
  ): Promise<Result<T, Code | FolderErrorCode>>;
  /** Makes several changes after one reading. Each sees those before it, and is written or refused on its own. */
  changeEach<T extends Changed, Code extends string>(
    changes: readonly FolderChange<T, Code>[],
  ): Promise<Result<T, Code | FolderErrorCode>[]>;
}

/** The folder as it was last read or written. Bytes are compared, since a file's time can be too coarse to tell. */
interface FolderState {
  readonly config: ParsedConfig;
  readonly files: Map<string, Buffer>;
  workspace: Workspace;
}

const MAX_ATTEMPTS = 5;

export function rootOf(folder: string): string {
  requireString(folder, 'folder');
  if (!tolerating(MISSING, () => statSync(folder))?.isDirectory())
    throw new Error(`There is no folder ${printable(folder)}.`);
  return realpathSync(folder);
}

function warn(path: string, reason: string): void {
  process.emitWarning(printable(`${path} was not read. ${reason}`));
}

async function whyExcluded(root: string, { isIgnored }: ParsedConfig, given: string): Promise<string | undefined> {
  const path = normalizePath(given);
  if (isAbsolute(given) || `${path}/`.startsWith('../')) return 'is outside the folder.';
  if (!isOwnMarkdown(path)) return 'is no Markdown file of the project.';
  if (linkTest(root)(path)) return 'is behind a link, and links are not followed.';
  return isIgnored(path) || (await isIgnoredByGit(root, path))
    ? 'is ignored, by git or by the configuration.'
    : undefined;
}

async function refuseWrite(
  root: string,
  { config }: FolderState,
  { path, before }: FileWrite,
): Promise<Refusal<FolderErrorCode> | undefined> {
  const garbled = before && !isUtf8(before) ? 'is not UTF-8, and would lose letters. Save it as UTF-8.' : undefined;
  const problem = before ? garbled : await whyExcluded(root, config, path);
  return problem === undefined ? undefined : nothingChanged('not-writable', path, problem);
}

async function save(
  root: string,
  state: FolderState,
  { files, removed }: Changed,
  nameDraft: NameDraft,
): Promise<Refusal<FolderErrorCode> | undefined> {
  const texts = [
    ...Object.entries(files).map(([path, { text }]) => [path, text] as const),
    ...removed.map((path) => [path, null] as const),
  ];
  const writes = texts.map(([path, text]) => ({
    path,
    before: state.files.get(path),
    after: text === null ? undefined : Buffer.from(text),
  }));
  for (const write of writes) {
    const refusal = await refuseWrite(root, state, write);
    if (refusal) return refusal;
  }
  const refusal = saveFiles(
    root,
    writes.filter(({ before, after }) => before ?? after),
    nameDraft,
  );
  if (refusal || writes.length === 0) return refusal;
  for (const { path, after } of writes) {
    if (after) state.files.set(path, after);
    else state.files.delete(path);
  }
  state.workspace = updateWorkspace(state.workspace, Object.fromEntries(texts));
  return undefined;
}

/** Opens a folder for a server or a command. It throws if there is no such folder. */
export function openFolder(folder: string, options: OpenFolderOptions = {}): OpenedFolder {
  const root = rootOf(folder);
  requireValue(options, 'options', anObject);
  const { onUnreadable = warn, ...given } = options;
  const readConfig = configReader(root, given);
  let last: FolderState | undefined;

  async function load(): Promise<FolderState> {
    const config = await readConfig();
    const paths = (await listMarkdown(root)).filter((path) => !config.isIgnored(path));
    const files = readFiles(root, paths, onUnreadable);
    const known =
      last?.config === config
        ? last
        : { files: new Map<string, Buffer>(), workspace: createWorkspace({}, config.options) };
    const changes = [
      ...[...known.files.keys()].filter((path) => !files.has(path)).map((path) => [path, null]),
      ...[...files]
        .filter(([path, bytes]) => !known.files.get(path)?.equals(bytes))
        .map(([path, bytes]) => [path, bytes.toString()]),
    ];
    const workspace =
      changes.length === 0 ? known.workspace : updateWorkspace(known.workspace, Object.fromEntries(changes));
    last = { config, files, workspace };
    return last;
  }

  async function read(revision?: string): Promise<Workspace> {
    if (revision === undefined) return (await load()).workspace;
    requireString(revision, 'revision');
    const config = await readConfig();
    const blobs = blobsAt(root, revision).filter(({ path }) => isOwnMarkdown(path) && !config.isIgnored(path));
    const texts = readBlobs(root, blobs).map((text, index) => [blobs[index]?.path, text]);
    return createWorkspace(Object.fromEntries(texts), config.options);
  }

  function changeEach<T extends Changed, Code extends string>(
    changes: readonly FolderChange<T, Code>[],
  ): Promise<Result<T, Code | FolderErrorCode>[]> {
    return withDrafts(join(root, LOCK_NAME), async (nameDraft) => {
      let state = await load();
      const attempt = async (
        change: FolderChange<T, Code>,
        count: number,
      ): Promise<Result<T, Code | FolderErrorCode>> => {
        const result = await change(state.workspace);
        const refusal = result.ok ? await save(root, state, result.value, nameDraft) : undefined;
        if (refusal?.error.code !== 'changed-meanwhile' || count === MAX_ATTEMPTS) return refusal ?? result;
        state = await load();
        return attempt(change, count + 1);
      };
      const results = [];
      for (const change of changes) results.push(await attempt(change, 1));
      return results;
    });
  }

  return {
    read,
    includes: async (path) => (await whyExcluded(root, await readConfig(), path)) === undefined,
    change: async <T extends Changed, Code extends string>(change: FolderChange<T, Code>) =>
      (await changeEach([change]))[0] as Result<T, Code | FolderErrorCode>,
    changeEach,
  };
}

/**
 * Reads the Markdown files below a folder, with its configuration and its baseline. It skips what git ignores and follows
 * no link. It throws if the folder or the revision does not exist, or the configuration has a slip.
 */
export async function readWorkspace(folder: string, options: ReadWorkspaceOptions = {}): Promise<Workspace> {
  requireValue(options, 'options', anObject);
  const { revision, ...rest } = options;
  return openFolder(folder, rest).read(revision);
}

/**
 * Reads a folder, works out a change, and writes all of its files or none. It keeps modes, refuses a file that is read-only,
 * ignored or not UTF-8, and starts again if a file is saved meanwhile. It throws if the file system fails.
 */
export async function changeWorkspace<T extends Changed, Code extends string>(
  folder: string,
  change: FolderChange<T, Code>,
  options: OpenFolderOptions = {},
): Promise<Result<T, Code | FolderErrorCode>> {
  return openFolder(folder, options).change(change);
}
