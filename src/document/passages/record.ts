import { readPage } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { MAX_DEPTH } from '../format/options.js';
import type { Values } from '../format/question.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Signature } from '../write/history.js';
import { replaceWith } from '../write/placement.js';
import { type Digests, writeDigests } from './comment.js';
import { type Passage, passagesOf, textOfPassage } from './passages.js';
import { citedSeries, digestOfAnswer } from './tokens.js';
import { digestsOf, type PassageUnit, unitsIn } from './units.js';

/** The units of a text that is not in the document yet. */
export function unitsOfText({ context }: IndexedDocument, text: string): PassageUnit[] {
  return unitsIn(readPage(`\n${text}\n`, MAX_DEPTH, context.tolerance));
}

/** The digest of the text at or above an offset. For prose, which goes below other passages, those are left out. */
export function digestAbove(doc: IndexedDocument, offset: number, series: string, isProse = false): string {
  const passages = passagesOf(doc);
  const search = isProse ? passages.freeFrom : passages.contentFrom;
  return passages.units[search(passages.indexAt(offset))]?.digest(series) ?? '';
}

/** The digests of some units as they stand. A later answer may replace them only if they say just what this one does. */
export function digestsAsTheyStand(
  doc: IndexedDocument,
  units: readonly PassageUnit[],
  { id, answer }: Pick<Values, 'id' | 'answer'>,
  ids = citedSeries(id, [answer, textOfPassage(doc, units)]),
): Digests {
  const passage = digestsOf(units, ids);
  return {
    answer: digestOfAnswer(answer, ids),
    passage,
    after: units[0] ? digestAbove(doc, units[0].start - 1, ids) : '',
    ids,
    shared: String(passage) !== String(digestsOf(unitsOfText(doc, answer), ids)),
  };
}

/** Rewrites the comment of a passage for the text as it stands. Without an answer, the recorded one stays. */
export function recordAgain(doc: IndexedDocument, passage: Passage, answer?: string, confirmed?: Signature): TextEdit {
  const { digests, units, state, comment } = passage;
  const now = digestsAsTheyStand(doc, units, { id: null, answer: answer ?? '' }, digests.ids);
  const next = { ...(state === 'kept' ? digests : now), answer: answer === undefined ? digests.answer : now.answer };
  return replaceWith(doc.page, comment, writeDigests(next, doc.context.isMdx, confirmed));
}
