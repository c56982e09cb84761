import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { contentStart } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { opensWithDate } from '../../language/dates.js';
import { DEFERRED_TO, SETTLED_AT } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { asks, endsSentence, firstSentence } from '../../language/sentences.js';
import { leadingStatus, type StatusMatch, saysOpen, staysOpen } from '../../language/statuses.js';
import type { Context } from '../lines/context.js';
import { findMarks, type Mark } from '../lines/marks.js';
import { firstLine } from '../lines/wrapping.js';
import type { Claim } from './value.js';

// A paragraph, a later line of an item or a cell that opens by saying that its question is settled or deferred.

const SET_APART = /^(?:\*{1,2}|_{1,2}|\\?\[)(?:\p{So}\uFE0F? ?)?(?=\p{L})|^\p{So}\uFE0F? ?\*{0,2}(?=\p{L})/u;
const CAPITAL = /^\p{Lu}/u;
/** `Resolved by measuring it` says how it will be, where `Resolved by ADR-3` says how it was. */
const NAMES_PLACE = new RegExp(
  String.raw`^ (?:(?:${SETTLED_AT}) (?:the )?[\p{Lu}\d\x60[#§]|(?:${SETTLED_AT}) v\d)`,
  'u',
);
const NAMES_END = new RegExp(`^ (?:${DEFERRED_TO}) `);
const MAX_LENGTH = 400;

/** `Resolved in ADR-3.` and `Deferred to the pilot.`, with nothing in the sentence that leaves a part open. */
function isPlainVerdict(line: string, word: StatusMatch, lexicon: Lexicon): boolean {
  const rest = line.slice(word.end);
  const saysWhere =
    NAMES_PLACE.test(rest) || opensWithDate(rest) || (word.status === 'Deferred' && NAMES_END.test(rest));
  if (word.kind === 'loose' || !CAPITAL.test(line) || !saysWhere) return false;
  const term = termOf(firstSentence(rest));
  return !staysOpen(word, rest, lexicon) && !saysOpen(term, lexicon) && !lexicon.doubts.isIn(term);
}

/**
 * The status word that opens a text: `**Resolved (March).** We charge.`, `Resolved in ADR-3.` A word with other uses has
 * to be a whole sentence in emphasis, as in `**Closed.**`, or have a date, since `**Rejected:**` may introduce an option.
 */
export function openingVerdict(text: string, lexicon: Lexicon): Mark | undefined {
  const from = SET_APART.exec(text)?.[0].length ?? 0;
  const word = lexicon.statuses.mayOpen(text, from) ? leadingStatus(text, lexicon, from) : undefined;
  if (word === undefined || word.start !== from || word.status === 'Open') return undefined;
  const { text: line } = firstLine(text.slice(0, MAX_LENGTH), true);
  if (asks(line)) return undefined;
  if (from === 0) return isPlainVerdict(line, word, lexicon) ? { ...word, whole: undefined } : undefined;
  const [mark] =
    word.kind !== 'loose' || text.startsWith('.*', word.end) || opensWithDate(text.slice(word.end))
      ? findMarks(line, lexicon)
      : [];
  return mark?.start === word.start ? mark : undefined;
}

export function verdictClaim({ status, start, end }: Mark, offset: number): Claim {
  return { source: 'mark', status, start: offset + start, end: offset + end, markup: [] };
}

/** The first paragraph among some lines that opens with a verdict. In an item, so may a line after a whole sentence, or the only bullet. */
export function statusParagraph({ page, lexicon }: Context, { start: first, end }: Span, isInItem: boolean): Claim[] {
  const { text, kinds, lines } = page;
  let bullets = 0;
  for (let line = first; isInItem && line < end; line++) bullets += Number(itemStart(page, line) !== undefined);
  for (let line = first; line < end; line++) {
    if (kinds[line] !== LineKind.text) continue;
    const item = isInItem ? itemStart(page, line) : undefined;
    const follows = isInItem && (item ? bullets === 1 && !item.box : endsSentence(lines.text(line - 1).trimEnd()));
    if (!follows && (item !== undefined || kinds[line - 1] === LineKind.text)) continue;
    const start = item?.start ?? (isInItem ? contentStart(page, line) : lines.start(line));
    const mark = openingVerdict(text.slice(start, Math.min(start + MAX_LENGTH, lines.end(end - 1))), lexicon);
    if (mark !== undefined) return [verdictClaim(mark, start)];
  }
  return [];
}
