import type { Hover, Position } from 'vscode-languageserver/node';
import { escapeForTerminal } from '../../hosts/report/index.js';
import { type Explanation, explainDocument } from '../../index.js';
import { getDocumentOptions, type WorkspaceQuestion } from '../../workspace/index.js';
import { citedAt, questionAt } from './cursor.js';
import type { ServedFile } from './projects.js';
import { labelOf } from './wording.js';

function describeCited(cited: WorkspaceQuestion): string[] {
  const { path, range, title, question, status, owner, due, answer } = cited;
  const details = Object.entries({ Status: status ?? 'unknown', Owner: owner, Due: due });
  return [
    `${labelOf(cited)} (${path}:${range.start.line})`,
    question === title ? '' : question,
    details.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n'),
    answer === '' ? 'No answer yet.' : `Answer: ${answer}`,
  ];
}

function describeReading({ project, path, text }: ServedFile, question: WorkspaceQuestion): string[] {
  const state = question.status ?? 'unknown';
  if (question.layout === 'thread')
    return [`${labelOf(question)} is a thread of a Q-file.`, `Status: ${state}, by its file's folder and header.`];
  const { start, end } = question.range;
  const { rule, message, status, answer } = explainDocument(text, getDocumentOptions(project.workspace, path)).find(
    ({ role, range }) => role === 'question' && range.start.offset === start.offset && range.end.offset === end.offset,
  ) as Explanation;
  return [
    labelOf(question),
    `Read as a question (${rule}). ${message}`,
    status ? `Status: ${state}, ${status.basis} (${status.rule}). ${status.message}` : '',
    answer ? `Its answer is ${answer.basis} (${answer.rule}). ${answer.message}` : 'No answer was found.',
  ];
}

function paragraphsAt(file: ServedFile, position: Position): string[] {
  const cited = citedAt(file, position);
  if (cited !== undefined) return describeCited(cited);
  const question = questionAt(file, position);
  return question ? describeReading(file, question) : [];
}

/** It is plain text, so nothing of a document becomes a link or an image. */
export function hoverAt(file: ServedFile, position: Position): Hover | null {
  const value = escapeForTerminal(paragraphsAt(file, position).filter(Boolean).join('\n\n'));
  return value === '' ? null : { contents: { kind: 'plaintext', value } };
}
