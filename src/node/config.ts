import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { perKey, withoutUndefined } from '../text/collections.js';
import type { BaselineEntry, FileOptions, WorkspaceOptions } from '../workspace/options.js';
import { BASELINE_NAME, parseBaseline } from './baseline-file.js';
import { MISSING, tolerating } from './errors.js';
import type { ParsedConfig } from './parse-config.js';

const CONFIG_NAME = 'open-questions.config.json';

/** A file of settings that holds for a folder. */
interface SettingsFile {
  /** Its path from that folder. */
  readonly name: string;
  readonly bytes: Buffer;
  /** What goes before a path from the folder to make it one from the file's. */
  readonly prefix: string;
}

/** The file of that name in a folder, or else the nearest above it in the same repository. */
function findSettings(root: string, name: string): SettingsFile | undefined {
  const folders = [root];
  for (let folder = root; !existsSync(join(folder, '.git')); folder = dirname(folder)) {
    if (folder === dirname(folder)) {
      folders.length = 1;
      break;
    }
    folders.push(dirname(folder));
  }
  for (const folder of folders) {
    const bytes = tolerating(MISSING, () => readFileSync(join(folder, name)));
    const prefix = folder === root ? '' : `${relative(folder, root).replaceAll(sep, '/')}/`;
    if (bytes) return { name: relative(root, join(folder, name)), bytes, prefix };
  }
  return undefined;
}

async function baselineIn({ name, bytes, prefix }: SettingsFile): Promise<BaselineEntry[]> {
  return (await parseBaseline(name, bytes))
    .filter(({ path }) => path.startsWith(prefix))
    .map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
}

/** What a caller gives outranks the configuration and its overrides. Their `rules` add up. */
function overlay(options: FileOptions, { baseline, overrides, folders, ...given }: WorkspaceOptions): FileOptions {
  return { ...options, ...withoutUndefined(given), rules: { ...options.rules, ...given.rules } };
}

async function combine(given: WorkspaceOptions, config?: SettingsFile, accepted?: SettingsFile): Promise<ParsedConfig> {
  // zod and the globs are loaded only for a folder that has a configuration.
  const parsed = config && (await (await import('./parse-config.js')).parseConfig(config.name, config.bytes));
  const own = perKey((options: FileOptions | undefined) => options && overlay(options, given));
  const options: WorkspaceOptions = {
    style: 'auto',
    baseline: accepted && (await baselineIn(accepted)),
    ...parsed?.options,
    overrides: parsed && ((path) => own(parsed.options.overrides?.(config.prefix + path))),
    ...withoutUndefined(given),
    rules: { ...parsed?.options.rules, ...given.rules },
  };
  return { options, isIgnored: (path) => parsed?.isIgnored(config?.prefix + path) ?? false };
}

/** Makes the function that gives a folder's configuration. It gives the same object until one of its files changes. */
export function configReader(root: string, given: WorkspaceOptions): () => Promise<ParsedConfig> {
  let last: { readonly key: string; readonly config: Promise<ParsedConfig> } | undefined;
  return () => {
    const files = [findSettings(root, CONFIG_NAME), given.baseline ? undefined : findSettings(root, BASELINE_NAME)];
    const key = JSON.stringify(files.map((file) => file && [file.name, file.bytes.toString('latin1')]));
    if (last?.key !== key) last = { key, config: combine(given, files[0], files[1]) };
    return last.config;
  };
}

/**
 * The options that `readWorkspace` reads a folder with: those of its configuration and its baseline, under the ones given.
 * It reads no document, and throws an error that names the place of a slip.
 */
export async function readOptions(folder: string, options: WorkspaceOptions = {}): Promise<WorkspaceOptions> {
  return (await configReader(resolve(folder), options)()).options;
}
