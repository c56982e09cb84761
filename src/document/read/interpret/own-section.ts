import type { Node } from '../outline/node.js';
import type { Draft } from './entry.js';

const SECTION_ID = /^[a-z][\w-]*-Q-?\d+$/;

/** A table or list of questions, and the heading that it stands under. */
export interface Holder {
  readonly node: Node | undefined;
  readonly drafts: readonly Draft[];
}

/** The section of the document's content that a heading stands in, other than the document's title. */
export function ownerOf(node: Node | undefined, nodes: readonly Node[]): Node | undefined {
  const owner = node?.section === undefined ? node : nodes[node.section.heading.parent?.index ?? -1];
  return owner?.role === 'content' && (owner.heading.depth > 1 || owner.heading.index > 0) ? owner : undefined;
}

/** Where each section keeps its own questions, makes that section the target of those that name none. */
export function targetOwnSections(holders: readonly Holder[], nodes: readonly Node[]): void {
  const owners = new Set(holders.flatMap(({ node }) => ownerOf(node, nodes) ?? []));
  for (const { node, drafts } of holders) {
    const owner = ownerOf(node, nodes);
    if (owner === undefined) continue;
    const target = owner.number === null ? owner.title : `Section ${owner.number}: ${owner.title}`;
    for (const draft of drafts) {
      if (draft.targets.length === 0 && (owners.size > 1 || SECTION_ID.test(draft.id ?? ''))) draft.targets = [target];
    }
  }
}
