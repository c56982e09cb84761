import { isSameValue, type SharedOptions } from '../document/format/index.js';
import { readOptionsIn } from '../document/index.js';
import { requireString, requireValue } from '../text/arguments.js';
import { accepting, isRecord } from '../text/checks.js';
import { perObject } from '../text/collections.js';
import type { Edited } from '../text/edits.js';
import { quote } from '../text/printable.js';
import { Contents, pathKey } from './contents.js';
import { fileReader, unreadableOf, type WorkspaceFile } from './file.js';
import { FileMap } from './file-map.js';
import { documentOptions, optionsByPath, type WorkspaceOptions, withDefaults } from './options.js';

const CONTENTS: unique symbol = Symbol('contents');

/** Markdown documents and Q-files by path. It is opaque and immutable. */
export interface Workspace {
  readonly [CONTENTS]: unknown;
}

/** A workspace after a change. The host writes `files` in their order, and then deletes `removed`. */
export interface Changed {
  readonly workspace: Workspace;
  /** By their paths as the host gave them. The question's own file is last, so a write that is cut off loses nothing. */
  readonly files: Record<string, Edited>;
  /** The old path of a Q-file that moved to another folder, or that lost its only thread. */
  readonly removed: string[];
}

/** A `Map` has no entries to `Object.entries`, and would be read as an empty workspace. */
export const textsByPath = accepting(
  'a plain object of texts by path',
  (value) => isRecord(value) && !(Symbol.iterator in value) && !(value instanceof Promise),
);

export function isWorkspace(value: unknown): value is Workspace {
  return isRecord(value) && CONTENTS in value;
}

/** A reader is costly to make, and the updates of a workspace share its options. */
const readerFor = perObject(fileReader);

export function withTexts(
  { byKey, options }: Contents,
  texts: readonly (readonly [string, string | null])[],
): Contents {
  const files = new Map<string, WorkspaceFile | undefined>();
  const optionsAt = optionsByPath(options);
  const readAt = (path: string, text: string, kept: number): WorkspaceFile =>
    readerFor(optionsAt(path))(path, text, kept);
  const written = new Map<string, string>();
  let bytesKept = byKey.bytes;
  for (const key of new Set(bytesKept === 0 ? [] : texts.map(([path]) => pathKey(path))))
    bytesKept -= byKey.get(key)?.bytes ?? 0;
  for (const [path, text] of texts) {
    const key = pathKey(path);
    const other = written.get(key);
    if (text === null) {
      if (other === undefined) files.set(key, undefined);
      continue;
    }
    if (typeof text !== 'string') requireString(text, `The text of ${quote(path)}`);
    if (key === '') throw new TypeError(`${quote(path)} is not the path of a file.`);
    if (other !== undefined) throw new TypeError(`${quote(other)} and ${quote(path)} are one file. Pass it once.`);
    written.set(key, path);
    const old = byKey.get(key);
    const file = old?.path === path && old.source === text && !unreadableOf(old) ? old : readAt(path, text, bytesKept);
    files.set(key, file);
    bytesKept += file.bytes ?? 0;
  }
  return new Contents(byKey.with(files), options);
}

function toWorkspace(contents: Contents): Workspace {
  return Object.freeze({ [CONTENTS]: contents });
}

/** Checks the arguments of a public function. Options that change how files are read have them read again. */
export function contentsOf(workspace: Workspace, options?: WorkspaceOptions): Contents {
  requireValue(workspace, 'workspace', accepting('what createWorkspace gave', isWorkspace));
  const contents = workspace[CONTENTS] as Contents;
  if (options === undefined) return contents;
  const merged = withDefaults(contents.options, options);
  // `path` narrows a call. Each file is read under its own.
  const reading = (each: WorkspaceOptions): unknown => [{ ...readOptionsIn(each), path: '' }, each.folders];
  if (merged.overrides === contents.options.overrides && isSameValue(reading(merged), reading(contents.options)))
    return new Contents(contents.byKey, merged);
  const texts = contents.files().map(({ path, source }) => [path, source] as const);
  return withTexts(new Contents(new FileMap(), merged), texts);
}

/** Reads texts by path. A path may use `/` or `\`, and comes back as it is given. */
export function createWorkspace(files: Readonly<Record<string, string>>, options: WorkspaceOptions = {}): Workspace {
  requireValue(files, 'files', textsByPath);
  const texts = Object.entries(files);
  for (const [path, text] of texts) if (text === null) requireString(text, `The text of ${quote(path)}`);
  return toWorkspace(withTexts(new Contents(new FileMap(), withDefaults({}, options)), texts));
}

/** A workspace with some files added, replaced or, for `null`, removed. It reads only those. */
export function updateWorkspace(workspace: Workspace, changes: Readonly<Record<string, string | null>>): Workspace {
  const contents = contentsOf(workspace);
  requireValue(changes, 'changes', textsByPath);
  return toWorkspace(withTexts(contents, Object.entries(changes)));
}

/** The text of a file, under any spelling of its path. `undefined` if the workspace has none there. */
export function getFileText(workspace: Workspace, path: string): string | undefined {
  requireString(path, 'path');
  return contentsOf(workspace).file(path)?.source;
}

/** The path of every file, in code-unit order. */
export function listPaths(workspace: Workspace): string[] {
  return contentsOf(workspace)
    .files()
    .map(({ path }) => path);
}

/** The options that hold for a path, for a function of one document such as `explainDocument`. The file need not exist. */
export function getDocumentOptions(workspace: Workspace, path: string): SharedOptions {
  requireString(path, 'path');
  const contents = contentsOf(workspace);
  return documentOptions(contents.optionsOf(contents.file(path) ?? { path }), path);
}
