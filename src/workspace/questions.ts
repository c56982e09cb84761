import { splitOriginLine, turnOrigin } from '../convert/origin.js';
import { leadingAnswer } from '../convert/status.js';
import { type OpenQuestion, STATUSES, type Status } from '../document/format/index.js';
import {
  AND,
  aDate,
  type CitedQuestion,
  type IndexedDocument,
  keyOf,
  lastDayOf,
  titleFrom,
  toQuestion,
} from '../document/index.js';
import { folderNames, HEADERS, locate as locateFolder } from '../qfile/folders/paths.js';
import { STATUS_BY_HEADER, type Thread } from '../qfile/types.js';
import { checkOptions, type OptionChecks } from '../text/arguments.js';
import { aBoolean, aString, either, listOf, oneOf } from '../text/checks.js';
import { once, perObject } from '../text/collections.js';
import { ok } from '../text/result.js';
import { stemsIn } from '../text/search/similarity.js';
import { type Contents, pathKey } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { locateQuestion, type QuestionAddress, type WorkspaceResult } from './locate.js';
import { type LocatedQuestion, questionsIn } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { refsOf } from './refs.js';
import { contentsOf, type Workspace } from './workspace.js';

/** A question of a document or a thread of a Q-file, in one shape. */
export interface WorkspaceQuestion extends Omit<OpenQuestion, 'layout'> {
  /** As the host gave it. */
  readonly path: string;
  /** Names this question while its file, ID and wording stay, and never comes to name another. */
  readonly ref: string;
  /** `thread` is a Q-file's. Later releases may add to these. */
  readonly layout: OpenQuestion['layout'] | 'thread';
}

/** A question has to pass all that are given. */
export interface WorkspaceFilter {
  /** A status that is not understood counts as Open. */
  readonly status?: Status | readonly Status[] | undefined;
  /** A file, or a folder with all below it. */
  readonly path?: string | undefined;
  /** The owner or one of several, in any letter case, with or without `@`. */
  readonly owner?: string | undefined;
  /** Words that its ID, title, question or answer must all contain, in any letter case and with any English ending. */
  readonly text?: string | undefined;
  /** Whether it has an answer. */
  readonly answered?: boolean | undefined;
  /** `false` includes those that do not say. */
  readonly blocking?: boolean | undefined;
  /** `YYYY-MM-DD`: those that are Open and were due before this day, or were Deferred until a day before it. */
  readonly overdueOn?: string | undefined;
}

const FILTER: OptionChecks<WorkspaceFilter> = {
  status: either(Array.isArray, listOf(oneOf(...STATUSES)), oneOf(...STATUSES)),
  path: aString,
  owner: aString,
  text: aString,
  answered: aBoolean,
  blocking: aBoolean,
  overdueOn: aDate,
};
const BETWEEN_OWNERS = new RegExp(`[,;/&+、]| ${AND} `);
const SPACES = /\s+/;
const ONE_WORD = /^\p{L}+$/u;

/** A file that is back in Awaiting is open, whatever its header still says. */
function statusOfThreads(
  { path, qfile }: WorkspaceFile,
  options: WorkspaceOptions,
): Pick<OpenQuestion, 'status' | 'statusSource'> {
  const { folder } = locateFolder(path, folderNames(options));
  const header = folder === 'awaiting' ? null : (qfile?.header ?? (folder && HEADERS[folder]));
  if (header === null) return { status: 'Open', statusSource: 'default' };
  return { status: STATUS_BY_HEADER[header], statusSource: qfile?.header ? 'mark' : 'group' };
}

const answerOfThread = perObject(({ question, turns }: Thread): string => {
  const said = turns.filter(({ text }) => text !== '');
  const answers = said.map(({ role, text }, index) => ({ content: text, origin: turnOrigin('', role, index) }));
  return leadingAnswer(answers, question)?.content ?? '';
});

/** What a citation needs of a question. It has no ref, which would take a look at every file. */
export function citedValuesOf({ options }: Contents, { file, id, entry, thread }: LocatedQuestion): CitedQuestion {
  if (entry !== undefined) return entry;
  const title = titleFrom(splitOriginLine(thread.question).text);
  return { id, title, status: statusOfThreads(file, options).status, answer: answerOfThread(thread) };
}

export function toWorkspaceQuestion(contents: Contents, located: LocatedQuestion): WorkspaceQuestion {
  const { file, id, entry, thread } = located;
  const place = { path: file.path, ref: refsOf(contents).of.get(located) as string };
  if (entry !== undefined) return Object.assign(toQuestion(file.doc as IndexedDocument, entry), place);
  const question = splitOriginLine(thread.question).text;
  return {
    ...place,
    id,
    title: titleFrom(question),
    topic: null,
    ...statusOfThreads(file, contents.options),
    askedBy: thread.agent || null,
    date: null,
    question,
    answer: answerOfThread(thread),
    targets: [],
    extraFields: [],
    choices: [],
    owner: null,
    answeredBy: null,
    due: null,
    priority: null,
    blocking: null,
    layout: 'thread',
    range: { start: { ...thread.range.start }, end: { ...thread.range.end } },
  };
}

/** Whether a file is at a path or below it. */
export function isWithin(file: WorkspaceFile, path: string): boolean {
  const key = pathKey(path);
  return key === '' || `${pathKey(file.path)}/`.startsWith(`${key}/`);
}

function folded(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

function passesFilter({ file, entry }: LocatedQuestion, question: WorkspaceQuestion, filter: WorkspaceFilter): boolean {
  const { status, owner, text, answered, blocking, overdueOn } = filter;
  const state = question.status ?? 'Open';
  const lastDay = (): string | undefined => entry && lastDayOf(file.doc as IndexedDocument, entry);
  const owners = question.owner === null ? [] : [question.owner, ...question.owner.split(BETWEEN_OWNERS)];
  const words = once(() => folded([question.id, question.title, question.question, question.answer].join('\n')));
  const stems = once(() => stemsIn(words()));
  const has = (word: string): boolean =>
    words().includes(word) || (ONE_WORD.test(word) && [...stemsIn(word)].every((stem) => stems().has(stem)));
  return (
    (status === undefined || [status].flat().includes(state)) &&
    (owner === undefined || owners.some((each) => keyOf(each) === keyOf(owner))) &&
    (text === undefined || folded(text).split(SPACES).every(has)) &&
    (answered === undefined || answered === (question.answer !== '')) &&
    (blocking === undefined || blocking === (question.blocking ?? false)) &&
    (overdueOn === undefined || (lastDay() ?? overdueOn) < overdueOn)
  );
}

/** Lists the questions of documents and Q-files, by path in code-unit order and then by place. */
export function findQuestions(workspace: Workspace, filter: WorkspaceFilter = {}): WorkspaceQuestion[] {
  const contents = contentsOf(workspace);
  checkOptions(filter, FILTER, 'filter');
  return contents
    .asking()
    .filter((file) => filter.path === undefined || isWithin(file, filter.path))
    .flatMap(questionsIn)
    .flatMap((located) => {
      const question = toWorkspaceQuestion(contents, located);
      return passesFilter(located, question, filter) ? [question] : [];
    });
}

/** The question that a `ref`, or a path with an ID or an offset, names now. */
export function getQuestionAt(workspace: Workspace, question: QuestionAddress): WorkspaceResult<WorkspaceQuestion> {
  const contents = contentsOf(workspace);
  const found = locateQuestion(contents, question);
  return found.ok ? ok(toWorkspaceQuestion(contents, found.value)) : found;
}
