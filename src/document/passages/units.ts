import type { Block } from '../../markdown/block.js';
import { itemLines } from '../../markdown/items.js';
import { type Page, trimSpan } from '../../markdown/page.js';
import { perKey } from '../../text/collections.js';
import type { Span } from '../../text/position.js';
import { digestOf, tokensOf } from './tokens.js';

/** What a passage is made of: a row of a table, an item of a list with all that it holds, or any other block. */
export interface PassageUnit extends Span {
  readonly block: Block;
  readonly tokens: (series: string) => readonly string[];
  readonly digest: (series: string) => string;
}

const DEFINITION = /^ {0,3}\[[^[\]]{1,200}\]:/;
const NUMBER = /^[ \t]*\d{1,9}[.)](?=[ \t]+\S)/;

/** The first line of each unit. A header goes with its delimiter row, and formatters put definitions apart. */
function firstLines({ lines }: Page, block: Block): number[] {
  const { kind, first, last } = block;
  if (kind === 'list') return itemLines(block).map(({ start }) => start);
  const opensUnit = (line: number): boolean =>
    kind === 'table'
      ? line !== first + 1
      : line === first || (kind === 'paragraph' && DEFINITION.test(lines.text(line)));
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(opensUnit);
}

export function unitsIn(page: Page, blocks: readonly Block[] = page.blocks): PassageUnit[] {
  const { lines, source } = page;
  return blocks.flatMap((block) =>
    firstLines(page, block).map((line, index, all) => {
      const start = lines.start(line);
      const { end } = trimSpan(page, start, lines.end((all[index + 1] ?? block.last + 1) - 1));
      const text = source.slice(start, end);
      // An item's number changes with the items above it.
      const tokens = perKey((series: string) =>
        tokensOf(block.kind === 'list' ? text.replace(NUMBER, '-') : text, series),
      );
      return { start, end, block, tokens, digest: perKey((series: string) => digestOf(tokens(series))) };
    }),
  );
}

/** Whether a unit says anything, as a rule and a comment do not. */
export function hasTokens({ tokens }: PassageUnit): boolean {
  return tokens('').length > 0;
}

export function digestsOf(units: readonly PassageUnit[], series: string): string[] {
  return units.filter(hasTokens).map(({ digest }) => digest(series));
}

/** The digest of each run of so many tokens in a unit, as a passage lists it. */
export function phrasesIn({ tokens }: PassageUnit, length: number, series: string): string[] {
  const all = tokens(series);
  return all.slice(length - 1).map((_, at) => `${digestOf(all.slice(at, at + length))}/${length}`);
}
