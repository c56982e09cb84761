import picomatch from 'picomatch';
import * as z from 'zod';
import { perKey } from '../text/collections.js';
import { normalizePath } from '../text/paths.js';
import { type FileOptions, type WorkspaceOptions, withDefaults } from '../workspace/options.js';
import { configSchema } from './config-schema.js';
import { type JsonFile, parseJsonFile } from './json-file.js';

/** A configuration file. Its paths start from its own folder. */
export interface ParsedConfig {
  readonly options: WorkspaceOptions;
  readonly isIgnored: (path: string) => boolean;
}

type ConfigOverrides = readonly ({ readonly files: string[] } & FileOptions)[];

const OPTION_NAME = /^options\.(\w+)/;

function describeIssue({ describe }: JsonFile, issue: z.core.$ZodIssue): string[] {
  const place = issue.path as (string | number)[];
  if (issue.code !== 'unrecognized_keys')
    return [describe(place, `${z.core.toDotPath(place) || 'The file'}: ${issue.message}.`)];
  return issue.keys.map((key) =>
    describe([...place, key], `${z.core.toDotPath([...place, key])} is not known. Check its spelling.`),
  );
}

/** The library knows more than a schema can say, such as that a word stands under two statuses. */
function requireUsable({ describe }: JsonFile, place: (string | number)[], options: WorkspaceOptions): void {
  try {
    withDefaults({}, options);
  } catch (error) {
    const { message } = error as Error;
    throw new Error(describe([...place, OPTION_NAME.exec(message)?.[1] ?? ''], message.replace(OPTION_NAME, '$1')));
  }
}

/** A glob that names a folder takes in all below it. */
function matcherFor(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => normalizePath(glob).normalize('NFC'));
  const isMatch = picomatch(
    patterns.flatMap((glob) => (glob === '' ? '**' : [glob, `${glob}/**`])),
    { dot: true },
  );
  return (path) => isMatch(normalizePath(path).normalize('NFC'));
}

function overridesByPath(overrides: ConfigOverrides): WorkspaceOptions['overrides'] {
  const matchers = overrides.map(({ files }) => matcherFor(files));
  const merged = perKey((matches: string): FileOptions | undefined => {
    const fitting = overrides.filter((_, index) => matches[index] === '1').map(({ files: _, ...own }) => own);
    const rules = Object.assign({}, ...fitting.map((own) => own.rules));
    return fitting.length === 0 ? undefined : Object.assign({}, ...fitting, { rules });
  });
  return (path) => merged(matchers.map((isMatch) => Number(isMatch(path))).join(''));
}

export async function parseConfig(name: string, bytes: Buffer): Promise<ParsedConfig> {
  const file = await parseJsonFile(name, bytes);
  const parsed = configSchema.safeParse(file.value);
  if (!parsed.success) throw new Error(parsed.error.issues.flatMap((issue) => describeIssue(file, issue)).join('\n'));
  const { $schema: _, ignore = [], overrides = [], ...options } = parsed.data;
  requireUsable(file, [], options);
  for (const [index, { files: _, ...own }] of overrides.entries()) requireUsable(file, ['overrides', index], own);
  return { options: { ...options, overrides: overridesByPath(overrides) }, isIgnored: matcherFor(ignore) };
}
