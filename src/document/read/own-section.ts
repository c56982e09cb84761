import type { Node } from './roles.js';
import type { Table } from './table-form.js';

const SECTION_ID = /^[a-z][\w-]*-Q-?\d+$/;

/** How a target names a section. */
function targetFor({ number, title }: Node): string {
  return number === null ? title : `Section ${number}: ${title}`;
}

/** The section of the document's content that a heading stands in, other than the document's title. */
export function ownerOf(node: Node | undefined, nodes: readonly Node[]): Node | undefined {
  const owner = node?.section === undefined ? node : nodes[node.section.heading.parent?.index ?? -1];
  return owner?.role === 'content' && (owner.heading.depth > 1 || owner.heading.index > 0) ? owner : undefined;
}

/** Where each section keeps a table of its own questions, makes that section their target. */
export function targetOwnSections(tables: readonly Table[], nodes: readonly Node[]): void {
  const owners = new Set(tables.flatMap((table) => ownerOf(table.node, nodes) ?? []));
  for (const table of tables) {
    const owner = ownerOf(table.node, nodes);
    if (owner === undefined || table.columns.index.targets !== undefined) continue;
    for (const row of table.rows)
      if (owners.size > 1 || SECTION_ID.test(row.id ?? '')) row.targets = [targetFor(owner)];
  }
}
