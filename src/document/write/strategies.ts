import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { escapeEveryLine } from './escape-block.js';

/** A way to write a question. */
export interface Strategy {
  /** Whether an answer below a heading goes as far down as the template's. If not, it goes last. */
  readonly copiesOrder: boolean;
  /** Whether an answer gets the template's stamp, or no label where that has none. */
  readonly copiesStamp: boolean;
  /** Whether an answer goes where the template has its own, even on the question's line. */
  readonly followsTemplate: boolean;
  /** Whether places, labels and marks are copied from the question and its neighbours. If not, a value gets a bold label. */
  readonly copiesStyle: boolean;
  /** Whether a field is written anew, with a bullet where it would have none and the other way round. */
  readonly reshapesFields: boolean;
  /** More escaping for a value that has had the least that it needs. */
  readonly escape: (text: string) => string;
}

const likeOrder: Strategy = {
  copiesOrder: true,
  copiesStamp: true,
  followsTemplate: true,
  copiesStyle: true,
  reshapesFields: false,
  escape: (text) => text,
};
const likeStamp: Strategy = { ...likeOrder, copiesOrder: false };
const likeTemplate: Strategy = { ...likeStamp, copiesStamp: false };
const likeNeighbours: Strategy = { ...likeTemplate, followsTemplate: false };
const boldLabels: Strategy = { ...likeNeighbours, copiesStyle: false };
const escapeAll: Strategy = { ...boldLabels, reshapesFields: true, escape: escapeEveryLine };

/** Each is tried if the one before it fails a check. The later ones look less like the team's, and are surer to read back. */
export const STRATEGIES = [likeOrder, likeStamp, likeTemplate, likeNeighbours, boldLabels, escapeAll] as const;

/** The strategy to try after one that failed. The later ones would take a question out of the canonical format. */
export function nextStrategy(failed: Strategy, entry: Entry): Strategy | undefined {
  return isCanonical(entry) ? undefined : STRATEGIES[STRATEGIES.indexOf(failed) + 1];
}
