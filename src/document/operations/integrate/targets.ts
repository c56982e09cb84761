import { destinationOf, sourceLinesIn } from '../../links/destination.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { targetsAt } from '../../links/source-targets.js';
import { passagesAt } from '../../passages/passages.js';
import type { Entry } from '../../read/interpret/entry.js';
import { asText } from '../../write/as-text.js';

/**
 * Where an answer goes if the caller does not say: to the question's targets, and to each section with a passage of it.
 * Without any of those, to the sections that have its source lines.
 */
export function targetsOf(doc: IndexedDocument, entry: Entry): string[] {
  const all = doc.sourceLines().of(entry);
  if (all.length === 0) return entry.targets;
  const covered = new Set(
    entry.targets.flatMap((target) => {
      const { home, nodes } = destinationOf(doc, target);
      return home.page === doc.page ? nodes.flatMap((node) => sourceLinesIn(doc, entry, home, node)) : [];
    }),
  );
  const others = passagesAt(doc, all).flatMap(({ source: { start } }) => (covered.has(start) ? [] : start));
  return [...entry.targets, ...targetsAt(doc, entry.targets.length + others.length === 0 ? all : others)];
}

/** The targets that a question lists once it has those that were passed. `undefined` if it names their sections already. */
export function withPassedTargets(doc: IndexedDocument, entry: Entry, passed: readonly string[]): string[] | undefined {
  const own = entry.places.targets === undefined ? [] : entry.targets;
  const named = new Set(own.flatMap((target) => destinationOf(doc, target).nodes));
  const added = passed.filter((target) => destinationOf(doc, target).nodes.some((node) => !named.has(node)));
  return added.length === 0 ? undefined : [...own, ...asText(doc.context, { added }).added];
}
