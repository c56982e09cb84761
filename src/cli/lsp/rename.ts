import type { Position } from 'vscode-languageserver/node';
import type { Result } from '../../index.js';
import { renumberAcrossFiles, type WorkspaceQuestion } from '../../workspace/index.js';
import { refusal } from '../refusal.js';
import { citedAt, idOffsets, questionAt, touches } from './cursor.js';
import type { Offsets } from './positions.js';
import type { ServedFile } from './projects.js';
import type { FileChanges } from './workspace-edit.js';

const WORD = /[A-Za-z\d](?:[\w.-]{0,60}[A-Za-z\d])?/g;
const DIGITS = /\d/;
const MAX_LISTED = 5;

/** The ID under a cursor, in its question or in a citation. */
export function renamableAt(
  file: ServedFile,
  position: Position,
): { question: WorkspaceQuestion; offsets: Offsets } | undefined {
  const { text, positions } = file;
  const [offset, line] = [positions.offsetAt(position), positions.line(position.line)];
  const cited = citedAt(file, position);
  const question = cited ?? questionAt(file, position);
  if (!question?.id) return undefined;
  const written = cited
    ? Array.from(text.slice(line.start, line.end).matchAll(WORD))
        .filter(([word]) => word === question.id || DIGITS.test(word))
        .map(({ index, 0: word }) => ({ start: line.start + index, end: line.start + index + word.length }))
    : [idOffsets(text, question) ?? []].flat();
  const offsets = written.find((each) => touches(each, offset));
  return offsets && { question, offsets };
}

/** `remark` lists the mentions of the old ID that were not changed, as in code or in a run of IDs. */
export function renameAt(
  file: ServedFile,
  position: Position,
  newId: string,
): Result<FileChanges & { readonly remark?: string }> {
  const question = renamableAt(file, position)?.question;
  if (question === undefined) return refusal("There is no question's ID here.");
  const result = renumberAcrossFiles(file.project.workspace, question, newId.trim());
  if (!result.ok || result.value.leftAlone === undefined) return result;
  const places = result.value.leftAlone.map(({ path, range }) => `${path}:${range.start.line}`);
  const more = places.length > MAX_LISTED ? `, and ${places.length - MAX_LISTED} more` : '';
  const remark = `These may mean ${question.id}, but were not changed: ${places.slice(0, MAX_LISTED).join(', ')}${more}.`;
  return { ok: true, value: { ...result.value, remark } };
}
