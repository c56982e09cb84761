import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type OpenedFolder, openFolder } from '../node/index.js';
import { print, warn } from './output.js';

/** An option of `parseArgs`, with what its help shows. */
export interface Flag {
  readonly type: 'string' | 'boolean';
  readonly short?: string;
  readonly multiple?: boolean;
  /** What its value is called, such as `NAME`. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly help: string;
}

type Flags = Readonly<Record<string, Flag>>;

type FlagValues<Given extends Flags> = {
  readonly [Name in keyof Given]?: Given[Name] extends { type: 'boolean' }
    ? boolean
    : Given[Name] extends { multiple: true }
      ? string[]
      : Given[Name] extends { choices: readonly (infer Choice)[] }
        ? Choice
        : string;
};

/** One run of a command. */
export interface Invocation<Given extends Flags = Flags> {
  readonly args: string[];
  readonly flags: FlagValues<Given>;
  /** The current folder. */
  readonly folder: OpenedFolder;
  /** The files that could not be read so far, each of which has been reported. */
  readonly unreadable: ReadonlySet<string>;
}

export interface Command<Given extends Flags = Flags> {
  /** Its arguments, as its help shows them. */
  readonly usage: string;
  /** The fewest and the most arguments. */
  readonly takes: readonly [number, number];
  readonly about: string;
  readonly example: string;
  readonly flags: Given;
  /** Whether its workspace has the baseline. Without it, a damaged baseline stops nothing. */
  readonly hasBaseline?: boolean;
  /** Gives the exit status. It throws if it cannot run. */
  run(call: Invocation<Given>): Promise<number>;
}

/** A mistake in the arguments. */
export class UsageError extends Error {}

export const COMMON_FLAGS = {
  cwd: { type: 'string', short: 'C', value: 'FOLDER', help: 'Work there, in place of the current folder' },
  style: { type: 'string', choices: ['auto', 'any', 'canonical'], help: 'Overrule the style of the configuration' },
  help: { type: 'boolean', short: 'h', help: 'Print the options and an example' },
} as const satisfies Flags;

export function defineCommand<const Given extends Flags>(command: Command<Given>): Command {
  return command as unknown as Command;
}

export function formatFlags(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, { short, choices, value = choices?.join('|') ?? '', help }]) => ({
    spelling: `${short ? `-${short}, ` : ''}--${name} ${value}`,
    help,
  }));
  const width = Math.max(...rows.map(({ spelling }) => spelling.length));
  return `Options:\n${rows.map(({ spelling, help }) => `  ${spelling.padEnd(width)}  ${help}`).join('\n')}`;
}

function parse(options: Flags, args: string[]): { values: Record<string, unknown>; positionals: string[] } {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

export async function runCommand(name: string, command: Command, given: string[]): Promise<number> {
  const all: Flags = { ...command.flags, ...COMMON_FLAGS };
  const { values, positionals: args } = parse(all, given);
  const usage = `Usage: open-questions ${name} ${command.usage}`.trim();
  if (values.help) {
    print(
      `${usage}\n\n${command.about}\n\n${formatFlags(all)}\n\nExample:\n  open-questions ${name} ${command.example}\n`,
    );
    return 0;
  }
  for (const [flag, value] of Object.entries(values)) {
    const choices = all[flag]?.choices;
    if (choices?.includes(value as string) === false)
      throw new UsageError(`There is no ${flag} "${value}". Use ${choices.join(', ')}.`);
  }
  if (args.length < command.takes[0]) throw new UsageError(`An argument is missing. ${usage}`);
  if (args.length > command.takes[1])
    throw new UsageError(`There are too many arguments. Put a text in quotes. ${usage}`);
  const { cwd = '.', style } = values as FlagValues<typeof COMMON_FLAGS>;
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no folder ${cwd}.`);
  process.chdir(cwd);
  const unreadable = new Set<string>();
  const onUnreadable = (path: string, reason: string): void => {
    if (!unreadable.has(path)) warn(`${path} was not read. ${reason}`);
    unreadable.add(path);
  };
  const folder = openFolder('.', { style, onUnreadable, baseline: command.hasBaseline ? undefined : [] });
  return command.run({ args, flags: values as Invocation['flags'], folder, unreadable });
}
