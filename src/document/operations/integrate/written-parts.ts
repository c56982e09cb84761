import { sliceOf } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { Digests } from '../../passages/comment.js';
import { passagesOf } from '../../passages/passages.js';
import { unitsOfText } from '../../passages/record.js';
import { digestOf, tokensOf } from '../../passages/tokens.js';
import { digestsOf, type PassageUnit } from '../../passages/units.js';

/** More words than this are recorded with the whole unit that they stand in. */
const MAX_PHRASE = 40;

/** The digests of the units of a new text. Rows come without their header, so they would read as one paragraph. */
export function partsOf(home: IndexedDocument, text: string, series: string, areRows = false): string[] {
  return (areRows ? text.split('\n') : [text]).flatMap((each) => digestsOf(unitsOfText(home, each), series));
}

/** What to record for a text that takes the place of some words: just that text if it can be found again, or else its units. */
export function partsOfReplacement(
  home: IndexedDocument,
  span: Span,
  text: string,
  series: string,
): Pick<Digests, 'passage' | 'shared'> {
  const passages = passagesOf(home);
  const index = passages.indexAt(span.start);
  const [first, last] = [
    passages.units[index] as PassageUnit,
    passages.units[passages.indexAt(span.end - 1)] as PassageUnit,
  ];
  const whole =
    sliceOf(home.page, { ...first, end: span.start }) + text + sliceOf(home.page, { ...last, start: span.end });
  const passage = partsOf(home, whole, series, first.block.kind === 'table');
  const [own, all] = [tokensOf(text, series), tokensOf(whole, series)];
  if (own.length === all.length) return { passage, shared: false };
  const phrase = `${digestOf(own)}/${own.length}`;
  const isUnique = (): boolean =>
    all.filter((_, at) => own.every((token, offset) => all[at + offset] === token)).length === 1 &&
    passages.positionsOf(phrase, series, index).every((position) => position === index);
  return { passage: own.length > 0 && own.length <= MAX_PHRASE && isUnique() ? [phrase] : passage, shared: true };
}
