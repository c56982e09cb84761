import type { Heading } from '../../markdown/outline.js';
import type { Page } from '../../markdown/page.js';
import { addTo, groupBy, perKey } from '../../text/collections.js';
import { firstIndex } from '../../text/position.js';
import { type Destination, destinationOf } from '../links/destination.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { isOutlined, type Node } from '../read/outline/node.js';
import { counterpartAmong } from './section-text.js';

/** A target section in both revisions, each with the document that it is in. */
export interface Pair {
  readonly from: IndexedDocument;
  readonly was: Node;
  readonly to: IndexedDocument;
  readonly is: Node | undefined;
}

/** The sections of one target, in source order. A range may have thousands, and as many questions may share it. */
export interface TargetPairs {
  readonly all: readonly Pair[];
  /** Those that may have a source line for a question now. It visits no other. */
  readonly citing: (entry: Entry) => Pair[];
}

/** The headings of the sections that hold the source lines with a question's name, whichever file they link to. */
function headingsCiting({ page, nodes, sourceLines }: IndexedDocument, entry: Entry): Set<Heading> {
  const headings = new Set<Heading>();
  for (const offset of sourceLines().of(entry, undefined, () => true)) {
    const next = firstIndex(nodes.length, (index) => page.lines.start((nodes[index] as Node).heading.first) > offset);
    for (let heading = nodes[next - 1]?.heading; heading; heading = heading.parent) headings.add(heading);
  }
  return headings;
}

/** Makes a function of a target that works out its value once for all targets that differ in their notes alone. */
export function perDestination<T>(
  old: IndexedDocument,
  current: IndexedDocument,
  make: (before: Destination, after: Destination) => T,
): (target: string) => T {
  const made = perKey((_: readonly Node[]) => new Map<readonly Node[], T>());
  return perKey((target) => {
    const [before, after] = [destinationOf(old, target), destinationOf(current, target)];
    const value = made(before.nodes).get(after.nodes) ?? make(before, after);
    made(before.nodes).set(after.nodes, value);
    return value;
  });
}

/** Makes a look-up of a target's sections. One that was renumbered is known by its title. */
export function pairsIn(old: IndexedDocument, current: IndexedDocument): (target: string) => TargetPairs {
  const titles = new Map<Page, ReadonlyMap<string, Node[]>>();
  const renumbered = ({ page, nodes }: IndexedDocument, { key }: Node): Node | undefined => {
    const byTitle = titles.get(page) ?? groupBy(nodes.filter(isOutlined), (node) => node.key);
    titles.set(page, byTitle);
    return byTitle.get(key)?.length === 1 ? byTitle.get(key)?.[0] : undefined;
  };
  // Ranges that overlap share the pairs of their common sections, or memory would grow with ranges times sections.
  const pairsFrom = perKey((_: Node) => new Map<Node | undefined, Pair>());
  const byHeading = new Map<Heading, Pair[]>();
  return perDestination(old, current, (before, after) => {
    const isGone = before.home !== old && after.home === current;
    const counterpartOf = counterpartAmong(after.nodes);
    const all = before.nodes.map((was) => {
      const is = isGone ? undefined : (counterpartOf(was) ?? renumbered(after.home, was));
      const known = pairsFrom(was).get(is);
      if (known?.to === after.home) return known;
      const pair = { from: before.home, was, to: after.home, is };
      pairsFrom(was).set(is, pair);
      if (is !== undefined) addTo(byHeading, is.heading, pair);
      return pair;
    });
    if (all.length <= 1) return { all, citing: () => all };
    const isOwn = (pair: Pair): boolean =>
      all[firstIndex(all.length, (at) => (all[at] as Pair).was.heading.index >= pair.was.heading.index)] === pair;
    return {
      all,
      citing: (entry) =>
        [...headingsCiting(after.home, entry)].flatMap((each) => byHeading.get(each) ?? []).filter(isOwn),
    };
  });
}
