import { sliceOf } from '../../markdown/page.js';
import { once } from '../../text/collections.js';
import type { TextEdit } from '../../text/edits.js';
import { anchorKey } from '../links/anchors.js';
import type { Transition } from '../links/follow-headings.js';
import { movedAnchors } from '../links/follow-headings.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { ownFragments } from '../links/own-fragments.js';
import type { Entry } from '../read/interpret/entry.js';
import { type Committed, chain, commit } from './commit.js';
import type { EditResult } from './errors.js';

/** Makes edits that only respell citations and links. The questions keep their IDs and statuses. */
export function commitCitations(doc: IndexedDocument, edits: readonly TextEdit[]): EditResult<Committed> {
  return commit(doc, { edits, replaced: edits, headings: 0 }, (found) =>
    doc.entries.map((entry, index) => ({ ...(found[index] ?? entry), id: entry.id, status: entry.status })),
  );
}

/** Adds to a change the edits that keep the document's links to its own headings alive. */
export function withLinks(
  before: IndexedDocument,
  change: EditResult<Committed>,
  hints: Pick<Transition, 'successor' | 'fallback'> = {},
): EditResult<Committed> {
  if (!change.ok) return change;
  const { doc: after, edited } = change.value;
  const fragments = edited.edits.length > 0 && after.source.includes('#') ? ownFragments(after) : [];
  if (fragments.length === 0) return change;
  const moved = movedAnchors({ before, after, edits: edited.edits, ...hints });
  const edits = fragments.flatMap((span) => {
    const text = moved.get(anchorKey(sliceOf(after.page, span)));
    return text === undefined ? [] : [{ ...span, text }];
  });
  return edits.length === 0 ? change : chain(change.value, commitCitations(after, edits));
}

/** Pairs the questions of a document, in the order that a change has given them, with what they have become. */
export function successorsIn(
  { entries }: IndexedDocument,
  order: readonly Entry[],
): (entry: Entry) => Entry | undefined {
  const isNoMarker = ({ layout }: Entry): boolean => layout !== 'marker';
  const pairs = once(() => {
    const current = entries.filter(isNoMarker);
    return new Map(order.filter(isNoMarker).map((entry, index) => [entry, current[index]]));
  });
  return (entry) => pairs().get(entry);
}
