import { perKey } from '../../../text/collections.js';
import { sectionName } from '../../language/written-words.js';
import type { Forms } from '../forms/find-questions.js';
import type { Syntax } from '../forms/syntax.js';
import type { Node } from '../outline/node.js';

const SECTION_ID = /^[a-z][\w-]*-Q-?\d+$/;

/** The section of the document's content that a heading stands in, other than the document's title. */
export function ownerOf(node: Node | undefined): Node | undefined {
  const owner = node?.section === undefined ? node : node.section.parent;
  return owner?.role === 'content' && (owner.heading.depth > 1 || owner.heading.index > 0) ? owner : undefined;
}

/** Where each section keeps its own questions, that section is the target of those that name none. */
export function ownSectionTargets({ tables, lists }: Forms): (syntax: Syntax) => string[] {
  const holders = [...tables, ...lists].filter(({ node }) => node?.kind !== 'log');
  const owners = new Set(holders.flatMap(({ node }) => ownerOf(node) ?? []));
  const nameOf = perKey((owner: Node) => sectionName(owner.number, owner.title));
  return ({ layout, node, id }) => {
    const owner = layout === 'heading' || layout === 'marker' || node?.kind === 'log' ? undefined : ownerOf(node);
    return owner && (owners.size > 1 || SECTION_ID.test(id?.text ?? '')) ? [nameOf(owner)] : [];
  };
}
