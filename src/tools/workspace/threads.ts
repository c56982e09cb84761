import type { Status } from '../../document/format/question.js';
import { classifierFor } from '../../qfile/classify/classify.js';
import { formatQFileName, nextQuestionNumber, parseQFileName } from '../../qfile/folders/file-name.js';
import { planMove } from '../../qfile/folders/move.js';
import { folderNames, locate as locateFolder } from '../../qfile/folders/paths.js';
import { isClosing } from '../../qfile/pending.js';
import type { Thread } from '../../qfile/types.js';
import { refuseAgent } from '../../qfile/write/inputs.js';
import { createQFile } from '../../qfile/write/serialize.js';
import { printable } from '../../text/printable.js';
import { ok, type Refusal, type Result, refuse } from '../../text/result.js';
import { type Contents, pathKey } from '../../workspace/contents.js';
import type { WorkspaceFile } from '../../workspace/file.js';
import { type Held, heldIn } from '../../workspace/held.js';
import { inFile } from '../../workspace/locate.js';
import { toWorkspaceQuestion } from '../../workspace/questions.js';
import { created, type Writes } from './outcome.js';
import type { ToolCall } from './tool.js';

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
  if (given === undefined) return undefined;
  const siblings = all.filter(({ parent }) => pathKey(parent) === pathKey(given.parent));
  const open = given.folder === null ? given : siblings.find(({ folder }) => folder === 'awaiting');
  const prefix = open?.file.path.slice(0, -open.fileName.length) ?? given.parent + names.awaiting + given.separator;
  return { files: siblings.map(({ file }) => file), prefix };
}

/** A new file, since the format's daemon sees one thread in each. */
export function askInQueue(
  { actor }: ToolCall,
  { files, prefix }: Queue,
  question: string,
  title: string,
): Result<Writes> {
  const number = files
    .flatMap(({ qfile }) => qfile?.threads ?? [])
    .reduce((next, each) => Math.max(next, (each.number ?? 0) + 1), nextQuestionNumber(files.map(({ path }) => path)));
  const text = createQFile({ agent: agentNamed(actor), number, question });
  return text.ok ? ok({ files: [created(prefix + formatQFileName(number, title), text.value)] }) : text;
}

/** A status is the whole file's, so it may close no other thread that is not ready for it. */
function refuseOthers(contents: Contents, held: Held, status: Status): Refusal | undefined {
  const isReady = (other: Held): boolean =>
    isClosing(other.thread as Thread, classifierFor({})) ||
    (status === 'Resolved' && toWorkspaceQuestion(contents, other).answer !== '');
  const other = status === 'Open' ? undefined : heldIn(held.file).find((each) => each !== held && !isReady(each));
  if (other === undefined) return undefined;
  const { ref } = toWorkspaceQuestion(contents, other);
  const reply = status === 'Resolved' ? 'its answer' : 'the reply "defer"';
  return refuse(
    'ambiguous-thread',
    `The file also holds ${ref}, which would be ${status} too. First give that ${reply} with oq_answer.`,
  );
}

/** Moves a Q-file to the folder of a status. `source` is its text by then. */
export function fileUnder(contents: Contents, held: Held, status: Status, source = held.file.source): Result<Writes> {
  const { file } = held;
  const { folders, maxLength, maxMemory } = contents.options;
  const fault = file.qfile?.diagnostics.find(({ severity }) => severity === 'error');
  if (fault !== undefined && status !== 'Open')
    return inFile(file, refuse('malformed-file', `Line ${fault.range.start.line}: ${fault.message}`));
  const move =
    refuseOthers(contents, held, status) ??
    planMove({ path: file.path, source }, FOLDER_OF[status], { folders, maxLength, maxMemory });
  if (!move.ok) return inFile(file, move);
  const { from, to, text } = move.value;
  if (contents.file(to) === undefined) return ok({ files: [created(to, text)], removed: from });
  return refuse('duplicate-id', `${printable(from)} would replace ${printable(to)}. Rename one of the two files.`);
}
