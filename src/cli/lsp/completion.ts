import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
} from 'vscode-languageserver/node';
import { findQuestions, getTargetAt, suggestTargets, type WorkspaceQuestion } from '../../workspace/index.js';
import type { Offsets } from './positions.js';
import type { ServedFile } from './projects.js';
import { toLabel } from './wording.js';

export const TRIGGERS = ['-', '#'];

const MAX_ID = 60;
const START_OF_ID = /[A-Za-z][\w.-]*$/;
const LETTER = /\p{L}/u;
const WORDS = /[\p{L}\p{N}]+/gu;

function describe(questions: readonly WorkspaceQuestion[]): string {
  const [{ status, title }] = questions as [WorkspaceQuestion];
  return questions.length > 1 ? `${questions.length} questions have this ID` : `${status ?? 'unknown'}: ${title}`;
}

/** The IDs that start with what was typed. A plain number only counts the items of a list. */
function completeId({ project, path, text, positions }: ServedFile, typed: Offsets): CompletionItem[] {
  const start = text.slice(typed.start, typed.end).toLowerCase();
  const byId = new Map<string, WorkspaceQuestion[]>();
  for (const question of findQuestions(project.workspace)) {
    const { id } = question;
    if (id === null || !LETTER.test(id) || !id.toLowerCase().startsWith(start)) continue;
    if (byId.get(id)?.push(question) === undefined) byId.set(id, [question]);
  }
  return Array.from(byId, ([id, questions]) => {
    // A citation means the file's own question, if it has one.
    const own = questions.filter((question) => question.path === path);
    return {
      label: id,
      kind: CompletionItemKind.Reference,
      detail: toLabel(describe(own.length > 0 ? own : questions)),
      sortText: `${own.length > 0 ? 0 : 1}${id}`,
      textEdit: { range: positions.rangeOf(typed), newText: id },
    };
  });
}

/** The targets that have each word that was typed. They are filtered here, since an editor would match only their start. */
function completeTarget({ project, path, text, positions }: ServedFile, typed: Offsets): CompletionItem[] {
  const filterText = text.slice(typed.start, typed.end);
  const words = filterText.toLowerCase().match(WORDS) ?? [];
  return suggestTargets(project.workspace, { path, offset: typed.end })
    .filter((target) => words.every((word) => target.toLowerCase().includes(word)))
    .map((target, index) => ({
      label: toLabel(target),
      kind: target.endsWith('#') ? CompletionItemKind.File : CompletionItemKind.Reference,
      filterText: filterText || target,
      sortText: String(index).padStart(6, '0'),
      textEdit: { range: positions.rangeOf(typed), newText: target },
    }));
}

/** An item replaces only what stands before the cursor on its line. */
export function completionsAt(file: ServedFile, { position, context }: CompletionParams): CompletionList {
  const { project, path, text, positions } = file;
  const [end, line] = [positions.offsetAt(position), positions.line(position.line)];
  const trigger = context?.triggerCharacter;
  const start = getTargetAt(project.workspace, { path, offset: end })?.range.start.offset;
  if (start !== undefined) {
    const isBullet = trigger === '-' && start === end;
    return { isIncomplete: true, items: isBullet || start < line.start ? [] : completeTarget(file, { start, end }) };
  }
  const [word = ''] = START_OF_ID.exec(text.slice(Math.max(line.start, end - MAX_ID), end)) ?? [];
  const items = trigger && word === '' ? [] : completeId(file, { start: end - word.length, end });
  return { isIncomplete: false, items };
}
