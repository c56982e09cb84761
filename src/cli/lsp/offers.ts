import type { Range as ProtocolRange } from 'vscode-languageserver/node';
import { applyEdits, type Edited, ignoreQuestion, type OpenQuestionPatch, type Result } from '../../index.js';
import {
  editAcrossFiles,
  findQuestions,
  getDocumentOptions,
  integrateAcrossFiles,
  updateWorkspace,
  type WorkspaceQuestion,
} from '../../workspace/index.js';
import { today, userName } from '../environment.js';
import { questionAt } from './cursor.js';
import type { ServedFile } from './projects.js';
import { toLabel } from './wording.js';
import { editBetween, type FileChanges } from './workspace-edit.js';

/** Something that can be done to a question. Listing it costs nothing, since `run` does the work. */
export interface ActionOffer {
  /** No two offers at one place have the same. */
  readonly title: string;
  /** Why it cannot be done yet. */
  readonly obstacle?: string;
  readonly run: () => Result<FileChanges>;
}

const NEEDS_ANSWER =
  'It has no answer. Type one in the question and, if it is not read as one, select it and use it as the answer.';

export function inOneFile(path: string, edited: Edited): Result<FileChanges> {
  return { ok: true, value: { files: { [path]: edited }, removed: [] } };
}

function nameOf({ id }: WorkspaceQuestion): string {
  return id === null ? 'this question' : toLabel(id);
}

function statusOffers({ project }: ServedFile, question: WorkspaceQuestion): ActionOffer[] {
  const { status, answer, targets, choices, layout } = question;
  const name = nameOf(question);
  const edit = (title: string, patch: OpenQuestionPatch): ActionOffer => ({
    title,
    run: () => editAcrossFiles(project.workspace, question, patch, { date: today() }),
  });
  const reopen = edit(`Reopen ${name}`, { status: 'Open' });
  if (status === 'Resolved') return [reopen];
  const integrate: ActionOffer = {
    title: `Integrate the answer of ${name}, and resolve it`,
    run: () => integrateAcrossFiles(project.workspace, question, { date: today(), author: userName(project.root) }),
  };
  const resolve = targets.length > 0 ? integrate : edit(`Resolve ${name}`, { status: 'Resolved' });
  // A choice would replace an answer that is there.
  const picks = answer === '' ? choices : [];
  return [
    ...picks.map(({ label, text }) => edit(toLabel(`Pick ${label}: ${text}`), { choice: label })),
    answer === '' && layout !== 'thread' ? { ...resolve, obstacle: NEEDS_ANSWER } : resolve,
    status === 'Deferred' ? reopen : edit(`Defer ${name}`, { status: 'Deferred' }),
  ];
}

function ignoreOffer({ project, path, text }: ServedFile, { range }: WorkspaceQuestion): ActionOffer {
  return {
    title: 'This is not a question',
    run() {
      const result = ignoreQuestion(text, { offset: range.start.offset }, getDocumentOptions(project.workspace, path));
      return result.ok ? inOneFile(path, result.value) : result;
    },
  };
}

/**
 * The protocol has no way to ask for a text. So an answer is typed in or just after its question and selected, and this
 * moves it to where the file's style has answers.
 */
function selectionOffers({ project, path, text, positions }: ServedFile, selection: ProtocolRange): ActionOffer[] {
  const from = positions.offsetAt(selection.start);
  const selected = text.slice(from, positions.offsetAt(selection.end));
  const answer = selected.trim();
  if (answer === '') return [];
  const [start, end] = [text.slice(0, from).trimEnd().length, from + selected.trimEnd().length];
  const question = findQuestions(project.workspace, { path }).findLast(({ range }) => range.start.offset < end);
  if (question === undefined || question.answer !== '' || question.layout === 'thread') return [];
  const { range, layout } = question;
  const isBeside =
    layout === 'marker' ? start === range.end.offset : range.start.offset < start && start <= range.end.offset;
  if (!isBeside) return [];
  const run = (): Result<FileChanges> => {
    const cut = applyEdits(text, [{ start, end, text: '' }]);
    const workspace = updateWorkspace(project.workspace, { [path]: cut });
    // The cut may leave another question at the offset, whose answer must stay.
    const options = { date: today(), expect: { answer: '' } };
    const result = editAcrossFiles(workspace, { path, offset: range.start.offset }, { answer }, options);
    if (!result.ok) return result;
    const { files, removed } = result.value;
    return { ok: true, value: { files: { ...files, [path]: editBetween(text, files[path]?.text ?? text) }, removed } };
  };
  return [{ title: `Use the selection as the answer of ${nameOf(question)}`, run }];
}

export function offersAt(file: ServedFile, range: ProtocolRange): ActionOffer[] {
  const question = questionAt(file, range.start);
  return [
    ...selectionOffers(file, range),
    ...(question && question.layout !== 'marker' ? statusOffers(file, question) : []),
    ...(question && question.layout !== 'thread' ? [ignoreOffer(file, question)] : []),
  ];
}
