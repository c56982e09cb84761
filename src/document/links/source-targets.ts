import { firstIndex } from '../../text/position.js';
import type { Node } from '../read/outline/node.js';
import { anchorsOf } from './anchors.js';
import { destinationOf } from './destination.js';
import type { IndexedDocument } from './indexed-document.js';

/** The innermost section that holds an offset. */
export function sectionAt({ nodes, page }: IndexedDocument, offset: number): Node | undefined {
  const line = page.lines.lineAt(offset);
  return nodes[firstIndex(nodes.length, (index) => (nodes[index] as Node).heading.first > line) - 1];
}

/** A target for each section that has one of some source lines: its heading, or its anchor where that is not enough. */
export function targetsAt(doc: IndexedDocument, offsets: readonly number[]): string[] {
  return [...new Set(offsets.flatMap((offset) => sectionAt(doc, offset) ?? []))].flatMap((node) => {
    const isExact = (target: string): boolean =>
      String(destinationOf(doc, target).nodes.map((each) => each === node)) === 'true';
    if (isExact(node.heading.raw)) return [node.heading.raw];
    const anchor = `#${anchorsOf(doc.page, doc.context.maxInlineLength).get(node.heading.text.start)?.at(-1)}`;
    return isExact(anchor) ? [anchor] : [];
  });
}
