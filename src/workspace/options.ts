import { LOSS_CODES, type LossCode, RULE_CODES, type RuleCode, type SharedOptions } from '../document/format/index.js';
import { checkSharedOptions, rulesWith } from '../document/index.js';
import type { QFileCode } from '../qfile/diagnostics.js';
import { DIAGNOSTICS } from '../qfile/diagnostics.js';
import { FOLDER_CHECKS, type FolderOptions, folderNames } from '../qfile/folders/paths.js';
import { aCount, accepting, aString, listOf, objectOf } from '../text/checks.js';
import { perKey, withoutUndefined } from '../text/collections.js';
import type { Severity } from '../text/diagnostic.js';

/** One accepted finding. */
export interface BaselineEntry {
  readonly path: string;
  readonly code: string;
  readonly fingerprint: string;
}

export const aBaseline = listOf(objectOf({ path: aString, code: aString, fingerprint: aString }));

/** The options of documents and of Q-files. Those given to `createWorkspace` are the defaults of every later call. */
export interface WorkspaceOptions extends Omit<SharedOptions, 'path' | 'rules'>, FolderOptions {
  /** A severity for each code of documents and of Q-files, or `off`. */
  readonly rules?: { readonly [Code in RuleCode | LossCode | QFileCode]?: Severity | 'off' | undefined } | undefined;
  /** The most lines that an agent's response in a Q-file may have. Default 20. */
  readonly maxResponseLines?: number | undefined;
  /** Findings that `validateWorkspace`, and so the matchers, leave out. `createBaseline` makes it. */
  readonly baseline?: readonly BaselineEntry[] | undefined;
  /** The options of one file, which outrank the others. Its `rules` add to theirs. Give one object for files that are alike. */
  readonly overrides?: ((path: string) => FileOptions | undefined) | undefined;
}

/** The options that may differ from file to file. */
export type FileOptions = Omit<WorkspaceOptions, 'baseline' | 'overrides' | 'folders' | 'maxMemory' | 'maxFindings'>;

const FILE_OPTIONS = { maxResponseLines: aCount, rules: rulesWith(Object.keys(DIAGNOSTICS)) };
const MORE_OPTIONS = {
  ...FILE_OPTIONS,
  ...FOLDER_CHECKS,
  baseline: aBaseline,
  overrides: accepting('a function from a path to options', (value) => typeof value === 'function'),
};

/** `undefined` means not given, so it leaves a default alone. */
export function withDefaults(defaults: WorkspaceOptions, options: WorkspaceOptions): WorkspaceOptions {
  checkSharedOptions(options, MORE_OPTIONS);
  folderNames(options);
  return { ...defaults, ...withoutUndefined(options) };
}

/** Makes the function that gives the options of a file. Files with the same override get the same object. */
export function optionsByPath(options: WorkspaceOptions): (path: string) => WorkspaceOptions {
  const merged = perKey((own: FileOptions): WorkspaceOptions => {
    checkSharedOptions(own as SharedOptions, FILE_OPTIONS, 'options.overrides(path)');
    return { ...options, ...withoutUndefined(own), rules: { ...options.rules, ...own.rules } };
  });
  return (path) => {
    const own = options.overrides?.(path);
    return own === undefined ? options : merged(own);
  };
}

const DOCUMENT_CODES = new Set<string>([...RULE_CODES, ...LOSS_CODES]);

/** Those of a file's options that the functions of one document take. */
export function documentOptions(options: WorkspaceOptions, path: string): SharedOptions {
  const shared = Object.entries(options).filter(([name]) => !Object.hasOwn(MORE_OPTIONS, name));
  const rules = Object.entries(options.rules ?? {}).filter(([code]) => DOCUMENT_CODES.has(code));
  return { ...Object.fromEntries(shared), rules: Object.fromEntries(rules), requireSection: false, path };
}
