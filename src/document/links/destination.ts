import { extentOf } from '../../markdown/outline.js';
import { quote } from '../../text/printable.js';
import { listSome } from '../../text/wording.js';
import type { Node } from '../read/outline/node.js';
import type { Survey } from './survey.js';

/** Why an answer cannot go to a target. The message is costly, so it is made on demand. */
export interface Obstacle {
  readonly code: 'unresolved-target' | 'ambiguous-target';
  readonly message: (owner: string) => string;
}

function listSections(nodes: readonly Node[]): string {
  return listSome(nodes.map(({ heading }) => `${quote(heading.raw)} (line ${heading.first + 1})`));
}

/** The sections that an answer would go to for one target. Lint, integration and comparison all ask here. */
export function destinationOf(survey: Survey, target: string): { nodes: readonly Node[]; obstacle?: Obstacle } {
  const resolver = survey.resolver();
  const { kind, nodes, elsewhere } = resolver.resolve(target);
  const blocked = (code: Obstacle['code'], problem: () => string): { nodes: Node[]; obstacle: Obstacle } => ({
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
    return blocked(
      'unresolved-target',
      () => `is in another file, ${quote(elsewhere.file)}. Name a section of this document.`,
    );
  }
  if (kind === 'missing') {
    return blocked('unresolved-target', () => {
      const closest = resolver.suggest(target).slice(0, 1);
      return `names no section. ${closest.length === 0 ? 'Add that section.' : `The nearest is ${listSections(closest)}.`}`;
    });
  }
  if (nodes.every(({ section }) => section === undefined)) return { nodes };
  return blocked(
    'unresolved-target',
    () => 'names the questions themselves. Name the section that the answer belongs in.',
  );
}

/** The first section of a target that has no source line for a question. */
export function lacksSourceLine(survey: Survey, id: string | null, target: string): Node | undefined {
  return destinationOf(survey, target).nodes.find(
    ({ heading }) => !survey.sourceLines().has(id, extentOf(survey.page, heading)),
  );
}
