import { extentOf } from '../../markdown/outline.js';
import { quote } from '../../text/printable.js';
import { listSome } from '../../text/wording.js';
import type { Node } from '../read/outline/node.js';
import type { IndexedDocument } from './indexed-document.js';
import type { Cited } from './source-lines.js';
import type { Match } from './target-resolver.js';

/** Why an answer cannot go to a target. The message is costly, so it is made on demand. */
export interface Obstacle {
  readonly code: 'unresolved-target' | 'ambiguous-target';
  readonly message: (owner: string) => string;
}

/** The sections that an answer would go to for one target. */
export interface Destination {
  /** The document that they are in. */
  readonly home: IndexedDocument;
  readonly nodes: readonly Node[];
  readonly obstacle?: Obstacle;
}

function listSections(nodes: readonly Node[]): string {
  return listSome(nodes.map(({ heading }) => `${quote(heading.raw)} (line ${heading.first + 1})`));
}

/** What a target names, in the document itself or, within a workspace, in the file that it names. */
export function matchTarget(doc: IndexedDocument, target: string): Match & { home: IndexedDocument; text: string } {
  const { kind, nodes, elsewhere } = doc.resolver().resolve(target);
  const home = elsewhere && doc.neighbour?.(elsewhere.file);
  if (elsewhere === undefined || home === undefined) return { kind, nodes, elsewhere, home: doc, text: target };
  const there = home.resolver().resolve(elsewhere.rest);
  return { kind: there.kind, nodes: there.nodes, home, text: elsewhere.rest };
}

/** Lint, integration and comparison all ask here. */
export function destinationOf(doc: IndexedDocument, target: string): Destination {
  const { kind, nodes, elsewhere, home, text } = matchTarget(doc, target);
  const blocked = (code: Obstacle['code'], problem: () => string): Destination => ({
    home,
    nodes: [],
    obstacle: { code, message: (owner) => `${owner} has the target ${quote(target)}, which ${problem()}` },
  });
  if (kind === 'ambiguous') {
    return blocked(
      'ambiguous-target',
      () => `could mean ${listSections(nodes)}. Name one of them, by its number, a path or an anchor.`,
    );
  }
  if (elsewhere !== undefined) {
    return blocked('unresolved-target', () =>
      doc.neighbour === undefined
        ? `is in another file, ${quote(elsewhere.file)}. Name a section of this document, or use a workspace.`
        : `is in ${quote(elsewhere.file)}, which is no readable document of the workspace. Correct the path.`,
    );
  }
  if (kind === 'missing') {
    return blocked('unresolved-target', () => {
      if (text === '') return 'names a whole file. Name a section of it.';
      const closest = home.resolver().suggest(text).slice(0, 1);
      return `names no section. ${closest.length === 0 ? 'Add that section.' : `The nearest is ${listSections(closest)}.`}`;
    });
  }
  if (nodes.every(({ section }) => section === undefined)) return { home, nodes };
  return blocked(
    'unresolved-target',
    () => 'names the questions themselves. Name the section that the answer belongs in.',
  );
}

/** The offsets of the source lines that a section of `home` has for a question of `doc`. */
export function sourceLinesIn(
  doc: IndexedDocument,
  question: Cited,
  home: IndexedDocument,
  { heading }: Node,
): number[] {
  const { path } = doc.options;
  const extent = extentOf(home.page, heading);
  if (home.options.path === path) return home.sourceLines().of(question, extent);
  // Without a link, an ID means the file's own question if it has one.
  return home
    .sourceLines()
    .of(question, extent, (file) =>
      file === undefined ? !home.byId().has(question.id ?? '') : home.neighbour?.(file)?.options.path === path,
    );
}

/** The first section of a target that has no source line for a question. */
export function lacksSourceLine(doc: IndexedDocument, question: Cited, target: string): Node | undefined {
  const { home, nodes } = destinationOf(doc, target);
  return nodes.find((node) => sourceLinesIn(doc, question, home, node).length === 0);
}
