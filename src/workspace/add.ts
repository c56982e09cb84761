import {
  addAll,
  findPlaceForNew,
  Habits,
  type IndexedDocument,
  isCanonical,
  keeps,
  NO_EXPECT,
  type ShortQuestion,
  someChoices,
  titleFrom,
  toEdited,
  type ValueName,
  withChoices,
} from '../document/index.js';
import { checkOptions, readInput, requireString, requireValue } from '../text/arguments.js';
import { anObject, isString, objectOf, optional } from '../text/checks.js';
import { withoutUndefined } from '../text/collections.js';
import { normalizePath } from '../text/paths.js';
import { quote } from '../text/printable.js';
import { ok, prefixed, refuse } from '../text/result.js';
import { line, someProse, tidy } from '../text/text-checks.js';
import { idsIn } from './citation-index.js';
import type { ChangedQuestion, Writes } from './complete-change.js';
import { completeWithQuestion, writesTo } from './complete-change.js';
import { type Contents, pathKey } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { WorkspaceResult } from './locate.js';
import { inFile } from './locate.js';
import { questionsIn } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import type { Queue } from './threads.js';
import { askInQueue, queueAt } from './threads.js';
import type { Workspace } from './workspace.js';
import { contentsOf } from './workspace.js';

const MARKDOWN_PATH = /\.(?:md|markdown|mdx)$/i;
const LEAVES_ROOT = /^(?:[\\/]|[a-z]:)|\p{Cc}/iu;

/** The document at a path, which is empty if the workspace has none there yet. */
export function documentAt(contents: Contents, path: string): WorkspaceResult<WorkspaceFile> {
  const file = contents.file(path);
  if (file !== undefined)
    return file.qfile ? inFile(file, refuse('invalid-input', 'This is a Q-file. Name a Markdown document.')) : ok(file);
  const key = pathKey(path);
  if (MARKDOWN_PATH.test(key) && !LEAVES_ROOT.test(path) && !key.startsWith('../'))
    return ok({ path: normalizePath(path), source: '' });
  return refuse(
    'unknown-file',
    `${quote(path)} is no file of the workspace, and no path inside it for a new Markdown file. Check the path.`,
  );
}

/** The IDs of the documents that have none in common with this one, and so may number with it, as an archive does. */
function idsElsewhere(contents: Contents, file: WorkspaceFile): string[] {
  const own = new Set(idsIn(file));
  if (own.size === 0 && questionsIn(file).length > 0) return [];
  return contents.asking().flatMap((each) => (each.doc && !idsIn(each).some((id) => own.has(id)) ? idsIn(each) : []));
}

/** Who asks and when, where the file keeps that for its other questions, and the title that a canonical one needs. */
function usualValues(
  linked: IndexedDocument,
  { question, targets }: ShortQuestion,
  { author, date, style }: WorkspaceOptions,
): Partial<ShortQuestion> {
  const home = findPlaceForNew(new Habits(linked));
  const isFull =
    home === undefined ? targets !== undefined && style !== 'any' : home.model !== undefined && isCanonical(home.model);
  const isKept = (name: ValueName): boolean => isFull || keeps(linked, home?.model, name, home?.point.table);
  return {
    ...(isFull && isString(question) && { title: titleFrom(tidy(question)) || undefined }),
    ...(isKept('askedBy') && { askedBy: author }),
    ...(isKept('date') && { date }),
  };
}

function addToDocument(contents: Contents, file: WorkspaceFile, input: ShortQuestion): WorkspaceResult<Writes> {
  const linked = contents.withNeighbours(file);
  const reservedIds = [...(contents.optionsOf(file).reservedIds ?? []), ...idsElsewhere(contents, file)];
  const question = { ...usualValues(linked, input, contents.optionsOf(file)), ...withoutUndefined(input) };
  return writesTo(file, toEdited(addAll(linked, [question], { reservedIds }, () => 'question')));
}

const NEW_THREAD = objectOf({
  question: someProse,
  title: optional(line),
  choices: optional(someChoices),
  askedBy: optional(line),
});

function addThread(contents: Contents, queue: Queue, input: ShortQuestion): WorkspaceResult<Writes> {
  const checked = readInput(NEW_THREAD, withoutUndefined(input), 'question');
  if (!checked.ok) return prefixed('A Q-file has only a question with its choices, a title and who asks. ', checked);
  const { question, choices, title = titleFrom(question), askedBy = contents.options.author ?? '' } = checked.value;
  return askInQueue(askedBy, queue, withChoices(question, choices), title);
}

/** The queue that a path names, unless it is a document's. */
export function queueFor(contents: Contents, path: string): Queue | undefined {
  const file = contents.file(path);
  return file === undefined || file.qfile ? queueAt(contents, path) : undefined;
}

/**
 * `addQuestion` for any file, which is made if it is new. The new ID is free in the files that number with it. Where the
 * file keeps who asked and when, `options.author` and `options.date` fill those in. The path of a Q-file, or of the
 * folder of the open ones, makes a new Q-file.
 */
export function addAcrossFiles(
  workspace: Workspace,
  path: string,
  question: ShortQuestion,
  options: WorkspaceOptions = {},
): WorkspaceResult<ChangedQuestion> {
  const contents = contentsOf(workspace, options);
  requireString(path, 'path');
  requireValue(question, 'question', anObject);
  checkOptions({ expect: contents.options.expect }, NO_EXPECT);
  const queue = queueFor(contents, path);
  if (queue !== undefined)
    return completeWithQuestion(workspace, contents, addThread(contents, queue, question), question);
  const file = documentAt(contents, path);
  return file.ok
    ? completeWithQuestion(workspace, contents, addToDocument(contents, file.value, question), question)
    : file;
}
