#!/usr/bin/env node
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { COMMON_FLAGS, type Command, formatFlags, runCommand, UsageError } from './command.js';
import { print, say, startOutput, warn } from './output.js';

/** Each command is loaded only when it is run. */
const COMMANDS: Record<string, readonly [summary: string, load: () => Promise<{ command: Command }>]> = {
  list: ['List the questions', () => import('./list.js')],
  show: ['Show one question in full', () => import('./show.js')],
  check: ['Find faults and lost answers, and fix what is safe', () => import('./check.js')],
  explain: ['Say how a file was read, and how to overrule it', () => import('./explain.js')],
  ask: ["Add a question, in its file's style", () => import('./ask.js')],
  answer: ['Record an answer, and carry it into its sections', () => import('./answer.js')],
  confirm: ['Record that a changed section still agrees with its answer', () => import('./confirm.js')],
  migrate: ['Rewrite questions in the canonical format', () => import('./migrate.js')],
  review: ['File the Q-files that are settled, and list those that need an agent', () => import('./review.js')],
  merge: ["Merge two branches' questions, as a driver for git", () => import('./merge.js')],
  mcp: ['Serve the questions to a coding agent', () => import('./mcp.js')],
  lsp: ['Serve the questions to an editor, as a language server', () => import('./lsp.js')],
};

const SERVERS = ['mcp', 'lsp'];

const HELP = `Usage: open-questions <command> [options]

Works on the Markdown files below the current folder that git does not ignore.

${Object.entries(COMMANDS)
  .map(([name, [summary]]) => `  ${name.padEnd(9)}${summary}`)
  .join('\n')}

${formatFlags({ ...COMMON_FLAGS, version: { type: 'boolean', help: 'Print the version' } })}

Exits with 0 if all is well, 1 for errors in the files or a refusal, and 2 if it cannot run.

Example:
  open-questions list docs --status open
`;

async function main(args: string[]): Promise<number> {
  const { tokens, values } = parseArgs({ args, options: COMMON_FLAGS, strict: false, tokens: true });
  const name = tokens.find((token) => token.kind === 'positional');
  if (name === undefined) {
    if (values.version) say(createRequire(import.meta.url)('../package.json').version);
    else if (values.help) print(HELP);
    else warn(HELP.trimEnd());
    return values.version || values.help ? 0 : 2;
  }
  const rest = args.toSpliced(name.index, 1);
  if (name.value === 'help') return main([...rest, '--help']);
  const load = Object.hasOwn(COMMANDS, name.value) ? COMMANDS[name.value]?.[1] : undefined;
  if (load === undefined)
    throw new UsageError(`There is no command "${name.value}". Use ${Object.keys(COMMANDS).join(', ')}.`);
  const { command } = await load();
  // A command runs much code briefly, and compiling it with inlining would take more processor time than the work.
  if (!SERVERS.includes(name.value)) setFlagsFromString('--no-turbo-inlining');
  return runCommand(name.value, command, rest);
}

const finish = startOutput();
process.exitCode = await main(process.argv.slice(2)).catch((error: Error) => {
  warn(
    error instanceof UsageError
      ? `${error.message}\nRun it with --help for the options and an example.`
      : error.message,
  );
  return 2;
});
finish();
