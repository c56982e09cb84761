import type { Status } from '../document/format/index.js';
import { classifierFor } from '../qfile/classify/classify.js';
import { formatQFileName, nextQuestionNumber, parseQFileName } from '../qfile/folders/file-name.js';
import { planMove } from '../qfile/folders/move.js';
import { fileNameOf, folderNames, locate as locateFolder } from '../qfile/folders/paths.js';
import { isClosing } from '../qfile/pending.js';
import type { Thread } from '../qfile/types.js';
import { refuseAgent } from '../qfile/write/inputs.js';
import { createQFile } from '../qfile/write/serialize.js';
import { printable } from '../text/printable.js';
import { ok, type Refusal, refuse } from '../text/result.js';
import type { Writes } from './complete-change.js';
import { newFile } from './complete-change.js';
import { type Contents, pathKey } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { WorkspaceResult } from './locate.js';
import { inFile } from './locate.js';
import { type LocatedQuestion, questionsIn } from './located-question.js';
import { toWorkspaceQuestion } from './questions.js';

const FOLDER_OF = { Open: 'awaiting', Resolved: 'resolved', Deferred: 'deferred' } as const;
const NOT_IN_NAME = /[^\p{L}\p{N}_.-]+/gu;

/** An actor's name as a tag can hold it: `Claude Code` is `Claude-Code`. */
export function agentNamed(actor: string): string {
  const name = actor.replace(NOT_IN_NAME, '-');
  return refuseAgent(name) === undefined ? name : 'agent';
}

/** Q-files that are numbered together, and how the path of a new one starts. */
export interface Queue {
  readonly files: readonly WorkspaceFile[];
  readonly prefix: string;
}

/** The queue of a Q-file, of the folder of the open ones, or of the folder above that. */
export function queueAt(contents: Contents, path: string): Queue | undefined {
  const names = folderNames(contents.options);
  const all = contents
    .files()
    .filter((file) => file.qfile ?? parseQFileName(file.path))
    .map((file) => ({ file, ...locateFolder(file.path, names) }));
  const key = pathKey(path);
  const given = all.find(({ file, folder, parent }) =>
    [file.path, ...(folder === null ? [] : [parent, parent + names.awaiting])].some((each) => pathKey(each) === key),
  );
  // The first Q-file of a repository goes in a folder that is named for the open ones.
  if (given === undefined)
    return fileNameOf(key) === names.awaiting && !key.startsWith('../') ? { files: [], prefix: `${key}/` } : undefined;
  const siblings = all.filter(({ parent }) => pathKey(parent) === pathKey(given.parent));
  const open = given.folder === null ? given : siblings.find(({ folder }) => folder === 'awaiting');
  const prefix = open?.file.path.slice(0, -open.fileName.length) ?? given.parent + names.awaiting + given.separator;
  return { files: siblings.map(({ file }) => file), prefix };
}

/** A new file, since the format's daemon sees one thread in each. */
export function askInQueue(
  actor: string,
  { files, prefix }: Queue,
  question: string,
  title: string,
): WorkspaceResult<Writes> {
  const number = files
    .flatMap(({ qfile }) => qfile?.threads ?? [])
    .reduce((next, each) => Math.max(next, (each.number ?? 0) + 1), nextQuestionNumber(files.map(({ path }) => path)));
  const text = createQFile({ agent: agentNamed(actor), number, question });
  if (!text.ok) return text;
  const added = newFile(prefix + formatQFileName(number, title), text.value);
  return ok({ home: added[0], files: new Map([added]) });
}

/** A status is the whole file's, so it may close no other thread that is not ready for it. */
function refuseOthers(
  contents: Contents,
  located: LocatedQuestion,
  status: Status,
): Refusal<'ambiguous-thread'> | undefined {
  const isReady = (other: LocatedQuestion): boolean =>
    isClosing(other.thread as Thread, classifierFor({})) ||
    (status === 'Resolved' && toWorkspaceQuestion(contents, other).answer !== '');
  const other =
    status === 'Open' ? undefined : questionsIn(located.file).find((each) => each !== located && !isReady(each));
  if (other === undefined) return undefined;
  const { ref } = toWorkspaceQuestion(contents, other);
  const reply = status === 'Resolved' ? 'its answer' : 'the reply "defer"';
  return refuse(
    'ambiguous-thread',
    `The file also holds ${ref}, which would be ${status} too. First give that ${reply}.`,
  );
}

export function refuseMalformed({ qfile }: WorkspaceFile): Refusal<'malformed-file'> | undefined {
  const fault = qfile?.diagnostics.find(({ severity }) => severity === 'error');
  return fault && refuse('malformed-file', `Line ${fault.range.start.line}: ${fault.message}`);
}

/** Moves a Q-file to the folder of a status. `source` is its text by then. */
export function fileUnder(
  contents: Contents,
  located: LocatedQuestion,
  status: Status,
  source = located.file.source,
): WorkspaceResult<Writes> {
  const { file } = located;
  const { folders, maxLength, maxMemory } = contents.options;
  const malformed = status === 'Open' ? undefined : refuseMalformed(file);
  const move =
    malformed ??
    refuseOthers(contents, located, status) ??
    planMove({ path: file.path, source }, FOLDER_OF[status], { folders, maxLength, maxMemory });
  if (!move.ok) return inFile(file, move);
  const { from, to, text } = move.value;
  if (contents.file(to) === undefined) return ok({ home: file, files: new Map([newFile(to, text)]), removed: from });
  return refuse('duplicate-id', `${printable(from)} would replace ${printable(to)}. Rename one of the two files.`);
}
