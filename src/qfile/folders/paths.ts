import { checkOptions, type OptionChecks } from '../../text/arguments.js';
import { anObject, matching } from '../../text/checks.js';
import type { QFileHeader } from '../types.js';

/** The three places where a Q-file can be. */
export type Folder = 'awaiting' | 'resolved' | 'deferred';

/** Where Q-files are kept. */
export interface FolderOptions {
  /** The names of three folders that stand side by side. `Awaiting`, `Resolved` and `Deferred` by default. */
  readonly folders?: { readonly [Name in Folder]?: string | undefined } | undefined;
}

/** A Q-file's text, and where it is. The path may use `/` or `\`. */
export interface QFileAtPath {
  readonly path: string;
  readonly source: string;
}

/** A path in pieces: `parent`, the folder's name, `separator` and `fileName` joined give the path. */
interface Location {
  readonly parent: string;
  readonly folder: Folder | null;
  readonly separator: string;
  readonly fileName: string;
}

export const FOLDERS: readonly Folder[] = ['awaiting', 'resolved', 'deferred'];
export const HEADERS: Record<Folder, QFileHeader | null> = {
  awaiting: null,
  resolved: 'RESOLVED',
  deferred: 'DEFERRED',
};
export const FOLDER_CHECKS: OptionChecks<FolderOptions> = { folders: anObject };

const FOLDER_NAME = /^(?!\.\.?$)[^/\\]+$/;
const aFolderName = matching("one folder's name, without a path", FOLDER_NAME);

export function folderNames({ folders = {} }: FolderOptions): Record<Folder, string> {
  checkOptions(folders, { awaiting: aFolderName, resolved: aFolderName, deferred: aFolderName }, 'options.folders');
  const { awaiting = 'Awaiting', resolved = 'Resolved', deferred = 'Deferred' } = folders;
  if (new Set([awaiting, resolved, deferred].map((name) => name.toLowerCase())).size < FOLDERS.length) {
    throw new TypeError('options.folders must name three different folders.');
  }
  return { awaiting, resolved, deferred };
}

export function fileNameOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Folder names match in any case, as they do on Windows and macOS. */
export function locate(path: string, names: Record<Folder, string>): Location {
  const fileName = fileNameOf(path);
  const nameStart = path.length - fileName.length;
  let folderEnd = nameStart;
  while (path[folderEnd - 1] === '/' || path[folderEnd - 1] === '\\') folderEnd--;
  const folderName = fileNameOf(path.slice(0, folderEnd));
  return {
    parent: path.slice(0, folderEnd - folderName.length),
    folder: FOLDERS.find((folder) => names[folder].toLowerCase() === folderName.toLowerCase()) ?? null,
    separator: path.slice(folderEnd, nameStart),
    fileName,
  };
}
