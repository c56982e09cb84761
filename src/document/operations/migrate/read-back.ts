import { LineKind } from '../../../markdown/block.js';
import { splitCells } from '../../../markdown/cells.js';
import { findLinks } from '../../../markdown/links.js';
import { isHidden, type Page } from '../../../markdown/page.js';
import { quote } from '../../../text/printable.js';
import { refuse } from '../../../text/result.js';
import type { Lexicon } from '../../language/lexicon.js';
import { splitNumber } from '../../language/section-numbers.js';
import { isDelimiterRow } from '../../read/forms/cells.js';
import { isDefinition } from '../../read/lines/furniture.js';
import type { EditRefusal } from '../../write/errors.js';
import { contentWords, isFiller, wordsIn } from './content-words.js';

const HEADING_MARKS = /^[^\p{L}\p{N}§]{0,20}/u;
const NOTE = /[(（][^()（）]{1,200}[)）]/g;

/** The link definitions that a renderer takes for such: none goes on with a paragraph. */
export function liveDefinitions(page: Page): number[] {
  const found: number[] = [];
  for (let line = 0; line < page.lines.count; line++) {
    const isFirst = page.kinds[line - 1] !== LineKind.text || found.at(-1) === line - 1;
    if (isFirst && isDefinition(page, line)) found.push(line);
  }
  return found;
}

function linksOf(page: Page): { destination: string; line: number }[] {
  const inline = findLinks(page.text).filter(
    ({ start, place }) => place !== undefined && page.text[place.start - 1] === '(' && !isHidden(page, start),
  );
  return [
    ...inline.map(({ destination, start }) => ({
      destination: destination.replaceAll('\\', ''),
      line: page.lines.lineAt(start),
    })),
    ...liveDefinitions(page).map((line) => ({ destination: page.lines.text(line).trim(), line })),
  ];
}

/** What a line has to hand on: a heading its title, a table's header its notes such as `(proposed)`, filler nothing. */
function owedBy({ lines, kinds }: Page, line: number, lexicon: Lexicon): string {
  const text = lines.text(line);
  if (kinds[line] === LineKind.heading) return splitNumber(text.replace(HEADING_MARKS, '')).title;
  if (!text.includes('|')) return text;
  const isHeader = line + 1 < lines.count && isDelimiterRow(splitCells(lines.text(line + 1)));
  if (isHeader) return text.match(NOTE)?.join(' ') ?? '';
  return isFiller(text, lexicon) ? '' : text;
}

/** Texts with their counts, since a list of every word takes many times the memory of its document. */
class Bag {
  readonly counts = new Map<string, number>();

  add(text: string, count = 1): void {
    this.counts.set(text, (this.counts.get(text) ?? 0) + count);
  }

  /** Takes one out, if there is one. */
  take(text: string): boolean {
    const has = (this.counts.get(text) ?? 0) > 0;
    if (has) this.add(text, -1);
    return has;
  }
}

/** The first words that one page has more often than the other. Lines that both have are passed over. */
function findLostWords(
  before: Page,
  after: Page,
  respelt: readonly string[],
  lexicon: Lexicon,
): { line: number; words: string[] } | undefined {
  const [fresh, spare] = [new Bag(), new Bag()];
  for (let line = 0; line < after.lines.count; line++) fresh.add(after.lines.text(line));
  const changed: number[] = [];
  for (let line = 0; line < before.lines.count; line++) if (!fresh.take(before.lines.text(line))) changed.push(line);
  for (const text of respelt) fresh.add(text);
  for (const [text, count] of fresh.counts) if (count > 0) for (const word of wordsIn(text)) spare.add(word, count);
  for (const line of changed) {
    const words = contentWords(owedBy(before, line, lexicon), lexicon).filter((word) => !spare.take(word));
    if (words.length > 0) return { line, words };
  }
  return undefined;
}

/**
 * Refuses a result that lacks a word or a link of its source. It looks at the two texts and not at their questions, so
 * it sees what the reader dropped. `respelt` are the texts that were meant to be written another way, such as dates.
 */
export function refuseLoss(
  before: Page,
  after: Page,
  respelt: readonly string[],
  lexicon: Lexicon,
): EditRefusal | undefined {
  const refusal = (what: string, line: number): EditRefusal =>
    refuse(
      'unsafe-edit',
      `Nothing was changed, because ${what} on line ${line + 1} would be lost. Reword or move that line, and try again.`,
    );
  const kept = new Set(linksOf(after).map(({ destination }) => destination));
  const link = linksOf(before).find(({ destination }) => !kept.has(destination));
  if (link !== undefined) return refusal(`the link ${quote(link.destination)}`, link.line);
  const lost = findLostWords(before, after, respelt, lexicon);
  return lost && refusal(quote(lost.words.join(' ')), lost.line);
}
