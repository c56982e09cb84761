import { formatAsJson, formatQuestionMarkdown, formatQuestionTable } from '../hosts/report/index.js';
import type { Status } from '../index.js';
import { readOptions, readRevisions } from '../node/index.js';
import {
  findQuestions,
  getFileText,
  listPaths,
  summarizeWorkspace,
  traceQuestions,
  type WorkspaceQuestion,
} from '../workspace/index.js';
import { defineCommand, UsageError } from './command.js';
import { askGit, today } from './environment.js';
import { print, warn } from './output.js';
import { selectPaths } from './paths.js';

const STATUSES: readonly Status[] = ['Open', 'Resolved', 'Deferred'];

const LIST_FORMATS = {
  text: (questions: WorkspaceQuestion[]) =>
    formatQuestionTable(questions, { width: process.stdout.columns || undefined }),
  json: formatAsJson,
  markdown: formatQuestionMarkdown,
};

function toStatus(name: string): Status {
  const found = STATUSES.find((each) => each.toLowerCase() === name.trim().toLowerCase());
  if (found === undefined) throw new UsageError(`There is no status "${name}". Use open, resolved or deferred.`);
  return found;
}

/** The earliest first, and those without a date last. */
function sortByDate(
  questions: WorkspaceQuestion[],
  dateOf: (question: WorkspaceQuestion) => string | null | undefined,
): WorkspaceQuestion[] {
  const timeOf = (question: WorkspaceQuestion): number => Date.parse(dateOf(question) ?? '') || Number.MAX_SAFE_INTEGER;
  return questions.toSorted((a, b) => timeOf(a) - timeOf(b));
}

/** The day of the first commit that has each question, by its ref. */
async function askedInGit(): Promise<Map<string, string>> {
  if (askGit('rev-parse', '--git-dir') === undefined) return new Map();
  const traced = traceQuestions(await readRevisions('.'), await readOptions('.', { baseline: [] }));
  return new Map(traced.map(({ question, asked }) => [question.ref, asked.date]));
}

export const command = defineCommand({
  usage: '[path...]',
  takes: [0, Infinity],
  about: 'Lists the questions of documents and Q-files. Paths and options narrow the list.',
  example: 'docs --status open --owner finance',
  flags: {
    status: { type: 'string', multiple: true, value: 'NAMES', help: 'open, resolved or deferred, with commas between' },
    owner: { type: 'string', value: 'NAME', help: 'Who is to answer' },
    text: { type: 'string', value: 'WORDS', help: 'In the ID, title, question or answer' },
    blocking: { type: 'boolean', help: 'Only those that say that they block' },
    overdue: { type: 'boolean', help: 'Only those that are open, and were due before today' },
    sort: {
      type: 'string',
      choices: ['path', 'age', 'due'],
      help: 'age puts the oldest first, by its date or else by git',
    },
    format: { type: 'string', choices: ['text', 'json', 'markdown'], help: 'Default: text' },
  },
  async run({ args, flags, folder, unreadable }) {
    const { owner, text, blocking, sort, format = 'text' } = flags;
    const status = flags.status?.flatMap((names) => names.split(',')).map(toStatus);
    const workspace = await folder.read();
    const isSelected = selectPaths(args, [...listPaths(workspace), ...unreadable]);
    const filter = { status, owner, text, blocking, overdueOn: flags.overdue ? today() : undefined };
    let questions = findQuestions(workspace, filter).filter(({ path }) => isSelected(path));
    if (sort === 'due') questions = sortByDate(questions, ({ due }) => due);
    if (sort === 'age') {
      const asked = await askedInGit();
      questions = sortByDate(questions, ({ date, ref }) => date ?? asked.get(ref));
    }
    const unread = summarizeWorkspace(workspace).unreadable.filter(({ path }) => isSelected(path));
    print(LIST_FORMATS[format](questions));
    for (const { path, message } of unread) warn(`${path} was not read. ${message}`);
    for (const path of new Set(questions.map((each) => each.path)))
      if (getFileText(workspace, path)?.includes('\uFFFD'))
        warn(`${path} is probably not UTF-8, so some letters are misread.`);
    return Number(unread.length > 0 || [...unreadable].some(isSelected));
  },
});
