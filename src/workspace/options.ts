import type { LossCode, RuleCode, SharedOptions } from '../document/format/index.js';
import { checkSharedOptions, rulesWith } from '../document/index.js';
import type { QFileCode } from '../qfile/diagnostics.js';
import { DIAGNOSTICS } from '../qfile/diagnostics.js';
import { FOLDER_CHECKS, type FolderOptions, folderNames } from '../qfile/folders/paths.js';
import { aCount } from '../text/checks.js';
import { withoutUndefined } from '../text/collections.js';
import type { Severity } from '../text/diagnostic.js';

/** The options of documents and of Q-files. Those given to `createWorkspace` are the defaults of every later call. */
export interface WorkspaceOptions extends Omit<SharedOptions, 'path' | 'rules'>, FolderOptions {
  /** A severity for each code of documents and of Q-files, or `off`. */
  readonly rules?: { readonly [Code in RuleCode | LossCode | QFileCode]?: Severity | 'off' | undefined } | undefined;
  /** The most lines that an agent's response in a Q-file may have. Default 20. */
  readonly maxResponseLines?: number | undefined;
}

const MORE_OPTIONS = { ...FOLDER_CHECKS, maxResponseLines: aCount, rules: rulesWith(Object.keys(DIAGNOSTICS)) };

/** `undefined` means not given, so it leaves a default alone. */
export function withDefaults(defaults: WorkspaceOptions, options: WorkspaceOptions): WorkspaceOptions {
  checkSharedOptions(options, MORE_OPTIONS);
  folderNames(options);
  return { ...defaults, ...withoutUndefined(options) };
}
