import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type MergeOptions, mergeDocuments } from '../index.js';
import { readOptions, replaceFile } from '../node/index.js';
import { createWorkspace, getDocumentOptions } from '../workspace/index.js';
import { defineCommand, UsageError } from './command.js';
import { askGit } from './environment.js';
import { installDriver } from './merge-setup.js';
import { warn } from './output.js';

type MergeVersions<T> = Readonly<Record<'base' | 'ours' | 'theirs', T>>;

interface MergeJob {
  readonly files: MergeVersions<string>;
  readonly bytes: MergeVersions<Buffer>;
  readonly labels: MergeVersions<string>;
  readonly markerSize: number;
  readonly path: string;
}

interface MergeOutcome {
  readonly content: string | Buffer;
  readonly isClean: boolean;
  readonly notes?: string[];
}

/** Before version 2.44, git passes the placeholder of a label as it stands. */
const NO_LABEL = /^(?:%[SXY]|\s*)$/;

async function mergeQuestions({
  bytes: { base, ours, theirs },
  labels,
  markerSize,
  path,
}: MergeJob): Promise<MergeOutcome> {
  if ([base, ours, theirs].some((bytes) => !isUtf8(bytes) || bytes.includes(0)))
    throw new Error('A version is not UTF-8 text.');
  const own = getDocumentOptions(
    createWorkspace({}, await readOptions(dirname(path), { baseline: [] })),
    basename(path),
  );
  const conflictStyle = askGit('config', 'merge.conflictStyle') as MergeOptions['conflictStyle'];
  const options = { ...own, path, labels, markerSize, conflictStyle };
  const { text, conflicts, renumbered } = mergeDocuments(String(base), String(ours), String(theirs), options);
  const notes = [
    ...renumbered.map(({ from, to }) => `Their ${from} is now ${to}. Check the other files that cite it.`),
    ...conflicts.map(({ range, message }) => `Line ${range.start.line}: ${message}`),
  ];
  return { content: text, isClean: conflicts.length === 0, notes };
}

function mergeLines({ files, labels, markerSize }: MergeJob): MergeOutcome | undefined {
  const named = [labels.ours, labels.base, labels.theirs].flatMap((label) => ['-L', label]);
  const args = [
    'merge-file',
    '--stdout',
    `--marker-size=${markerSize}`,
    ...named,
    '--',
    files.ours,
    files.base,
    files.theirs,
  ];
  const { status, stdout } = spawnSync('git', args, { maxBuffer: Infinity });
  // The status counts the conflicts, up to 127.
  return status === null || status > 127 ? undefined : { content: stdout, isClean: status === 0 };
}

function keepBothSides({ bytes, labels, markerSize }: MergeJob): MergeOutcome {
  const [start, middle, end] = ['<', '=', '>'].map((mark) => mark.repeat(markerSize));
  const parts = [`${start} ${labels.ours}\n`, bytes.ours, `\n${middle}\n`, bytes.theirs, `\n${end} ${labels.theirs}\n`];
  const notes = ['git cannot merge it either, so both versions are kept whole, between markers.'];
  return { content: Buffer.concat(parts.map((part) => Buffer.from(part))), isClean: false, notes };
}

export const command = defineCommand({
  usage: '--install [path...] | <base> <ours> <theirs> [marker size] [path] [base label] [our label] [their label]',
  takes: [0, Infinity],
  about:
    'A merge driver, which git calls with %O %A %B %L %P %S %X %Y. It merges by question and by field,\nleaves the result in <ours>, and exits with 1 if that has conflicts.',
  example: '--install',
  flags: { install: { type: 'boolean', help: 'Set it up in this clone, for the files that hold questions' } },
  async run({ args, flags, folder }) {
    if (flags.install) return installDriver(await folder.read(), args);
    const [base, ours, theirs, size = '7', path = ours, ...given] = args;
    if (!base || !ours || !theirs || !path)
      throw new UsageError('Give the base, our version and theirs, or --install.');
    if (!(Number.parseInt(size, 10) > 0))
      throw new UsageError(`The marker size is "${size}", but must be a number from 1.`);
    const label = (index: number, name: string): string =>
      NO_LABEL.test(given[index] ?? '') ? name : (given[index] as string);
    const job: MergeJob = {
      files: { base, ours, theirs },
      bytes: { base: readFileSync(base), ours: readFileSync(ours), theirs: readFileSync(theirs) },
      labels: { base: label(0, 'base'), ours: label(1, 'ours'), theirs: label(2, 'theirs') },
      markerSize: Number.parseInt(size, 10),
      path,
    };
    const {
      content,
      isClean,
      notes = [],
    } = await mergeQuestions(job).catch((error: Error) => {
      warn(`${path}: ${error.message} Merging by line instead.`);
      return mergeLines(job) ?? keepBothSides(job);
    });
    await replaceFile(ours, () => content);
    for (const note of notes) warn(`${path}: ${note}`);
    return Number(!isClean);
  },
});
