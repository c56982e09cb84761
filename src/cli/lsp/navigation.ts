import {
  type DocumentSymbol,
  type Location,
  type Position,
  type ReferenceParams,
  type SymbolInformation,
  SymbolKind,
} from 'vscode-languageserver/node';
import type { Range } from '../../index.js';
import { findQuestions, findReferences, getTargetAt } from '../../workspace/index.js';
import { citedAt, idOffsets, offsetsOf, questionAt } from './cursor.js';
import type { Project } from './project.js';
import { type ServedFile, servedFile } from './projects.js';
import { labelOf } from './wording.js';

/** Makes the function that gives the locations in a project. It finds the lines of each file once. */
function locator(project: Project): (place: { readonly path: string; readonly range: Range }) => Location {
  const files = new Map<string, ServedFile>();
  return ({ path, range }) => {
    const file = files.get(path) ?? servedFile(project, path);
    files.set(path, file);
    return { uri: project.uriOf(path), range: file.positions.rangeOf(offsetsOf(range)) };
  };
}

/** From a target to its sections, or from a citation or a source line to its question. */
export function definitionsAt(file: ServedFile, position: Position): Location[] {
  const { project, path, positions } = file;
  const target = getTargetAt(project.workspace, { path, offset: positions.offsetAt(position) });
  const sections = target?.sections.map(({ range }) => ({ path: target.path, range })) ?? [];
  const cited = sections.length > 0 ? undefined : citedAt(file, position);
  return (cited ? [cited] : sections).map(locator(project));
}

export function referencesAt(file: ServedFile, { position, context }: ReferenceParams): Location[] {
  const question = citedAt(file, position) ?? questionAt(file, position);
  if (question === undefined) return [];
  const references = findReferences(file.project.workspace, question);
  return [...(context.includeDeclaration ? [question] : []), ...references].map(locator(file.project));
}

export function documentSymbols({ project, path, text, positions }: ServedFile): DocumentSymbol[] {
  return findQuestions(project.workspace, { path }).map((question) => {
    const whole = offsetsOf(question.range);
    return {
      name: labelOf(question),
      detail: question.status ?? 'unknown',
      kind: SymbolKind.Key,
      range: positions.rangeOf(whole),
      selectionRange: positions.rangeOf(idOffsets(text, question) ?? { start: whole.start, end: whole.start }),
    };
  });
}

/** The questions that pass a filter, for the whole workspace or for an editor that takes only a flat list. */
export function flatSymbols(project: Project, filter: { path: string } | { text: string }): SymbolInformation[] {
  const locate = locator(project);
  return findQuestions(project.workspace, filter).map((question) => ({
    name: labelOf(question),
    kind: SymbolKind.Key,
    location: locate(question),
    containerName: question.status ?? 'unknown',
  }));
}
