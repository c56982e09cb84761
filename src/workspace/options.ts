import type { SharedOptions } from '../document/format/options.js';
import { checkSharedOptions } from '../document/read/check-options.js';
import { FOLDER_CHECKS, type FolderOptions, folderNames } from '../qfile/folders/paths.js';
import { aCount } from '../text/arguments.js';
import { withoutUndefined } from '../text/collections.js';

/** The options of documents and of Q-files. Those given to `createWorkspace` are the defaults of every later call. */
export interface WorkspaceOptions extends Omit<SharedOptions, 'path'>, FolderOptions {
  /** The most lines that an agent's response in a Q-file may have. Default 20. */
  readonly maxResponseLines?: number | undefined;
}

/** `undefined` means not given, so it leaves a default alone. */
export function withDefaults(defaults: WorkspaceOptions, options: WorkspaceOptions): WorkspaceOptions {
  checkSharedOptions(options, { ...FOLDER_CHECKS, maxResponseLines: aCount });
  folderNames(options);
  return { ...defaults, ...withoutUndefined(options) };
}
