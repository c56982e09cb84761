import type { Position } from 'vscode-languageserver/node';
import type { Range } from '../../index.js';
import { getQuestionAt, resolveCitation, type WorkspaceQuestion } from '../../workspace/index.js';
import type { Offsets } from './positions.js';
import type { ServedFile } from './projects.js';

export function offsetsOf({ start, end }: Range): Offsets {
  return { start: start.offset, end: end.offset };
}

export function touches({ start, end }: Offsets, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** Where a question's ID is written, in the text of its file. A thread's is made from its number. */
export function idOffsets(text: string, { id, range, layout }: WorkspaceQuestion): Offsets | undefined {
  const { start, end } = offsetsOf(range);
  const within = id === null || layout === 'thread' ? -1 : text.slice(start, end).indexOf(id);
  return within === -1 ? undefined : { start: start + within, end: start + within + (id as string).length };
}

/** The question that a cursor is in, just after, or in the indent of. */
export function questionAt(file: ServedFile, position: Position): WorkspaceQuestion | undefined {
  const { project, path, text, positions } = file;
  const [offset, line] = [positions.offsetAt(position), positions.line(position.line)];
  const indented = line.end - text.slice(line.start, line.end).trimStart().length;
  for (const each of [offset, Math.max(line.start, offset - 1), indented]) {
    const found = getQuestionAt(project.workspace, { path, offset: each });
    if (found.ok) return found.value;
  }
  return undefined;
}

/** The question that the text at a cursor cites. A question's own ID is no citation. */
export function citedAt(file: ServedFile, position: Position): WorkspaceQuestion | undefined {
  const { project, path, text, positions } = file;
  const offset = positions.offsetAt(position);
  const found = resolveCitation(project.workspace, { path, offset });
  if (!found.ok) return undefined;
  const own = found.value.path === path ? idOffsets(text, found.value) : undefined;
  return own && touches(own, offset) ? undefined : found.value;
}
