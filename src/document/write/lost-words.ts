// The second check of every write. It compares the old text with the new, and never asks what the reader made of either.

import { LineKind } from '../../markdown/block.js';
import type { Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { editedSlice, sortEdits } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { firstIndex } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import { refuse } from '../../text/result.js';
import { hasWords } from '../../text/wording.js';
import { termOf } from '../language/keys.js';
import type { Context } from '../read/lines/context.js';
import { definitionLines, opensFootnote } from '../read/lines/furniture.js';
import type { EditRefusal } from './errors.js';
import { isWordOfForm } from './words-of-form.js';

/** What an edit would lose, and where the first of it stands in the old text. */
export interface Loss {
  readonly offset: number;
  readonly text: string;
}

/** A word, or the markup that makes a link, a footnote or a block ID one. */
interface Token extends Span {
  readonly key: string;
}

const WORD = /(?:[\p{L}\p{N}\p{M}]|&#\d{1,7};){1,200}/gu;
const REFERENCE = /&#(\d{1,7});/g;
const LINK_FOOTNOTE_OR_BLOCK_ID = /\]\([^\s()]{1,1000}\)|\[\^[^\]\s]{1,200}\]|(?<!\S)\^[\w-]{1,100}(?=[ \t]*$)/gm;
/** The number of an item, a tick and some tags have letters, but say nothing. */
const WORDLESS =
  /(?<=^[ \t>]{0,40})\d{1,9}[.)](?=\s)|\[[xX]\\?\]|<\/?(?:br|details|summary|b|strong)\b[^<>]{0,80}>|&nbsp;/gim;
const MAX_REACH = 1000;
const MAX_CODE_POINT = 0x10ffff;

function decoded(word: string): string {
  return word.replace(REFERENCE, (_, code) => String.fromCodePoint(Math.min(Number(code), MAX_CODE_POINT)));
}

function* tokensIn(text: string, offset = 0): Generator<Token> {
  for (const { index, 0: word } of text.matchAll(WORD)) {
    const [start, end] = [offset + index, offset + index + word.length];
    const term = termOf(word.includes('&') ? decoded(word) : word);
    if (hasWords(term)) for (const key of term.split(' ')) yield { start, end, key };
  }
  for (const { index, 0: markup } of text.matchAll(LINK_FOOTNOTE_OR_BLOCK_ID)) {
    yield { start: offset + index, end: offset + index + markup.length, key: markup.replaceAll('\\', '') };
  }
}

/** The stretches of a text that some edits change, out to the ends of their lines, if those are near. */
function changedRegions({ lines }: Page, edits: readonly TextEdit[]): (Span & { edits: TextEdit[] })[] {
  const regions: { start: number; end: number; edits: TextEdit[] }[] = [];
  for (const edit of sortEdits(edits)) {
    const last = regions.at(-1);
    const start = Math.min(edit.start, Math.max(lines.start(lines.lineAt(edit.start)), edit.start - MAX_REACH));
    const end = Math.min(Math.max(edit.end, lines.end(lines.lineAt(edit.end))), edit.end + MAX_REACH);
    if (last === undefined || start > last.end) {
      regions.push({ start, end, edits: [edit] });
    } else {
      last.end = Math.max(last.end, end);
      last.edits.push(edit);
    }
  }
  return regions;
}

/** Joins the spans that overlap, so that `spanAt` can search them. */
function joined(spans: readonly Span[]): Span[] {
  const runs: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last !== undefined && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) runs.push({ start, end });
  }
  return runs;
}

function overlaps(spans: readonly Span[], { start, end }: Span): boolean {
  return (spans[firstIndex(spans.length, (index) => (spans[index] as Span).end > start)]?.start ?? end) < end;
}

/**
 * The first words that some edits would lose. Only those in `replaced` may go, and the words of form that stand alone,
 * such as a status or a bare placeholder.
 */
export function findLoss(
  context: Context,
  edits: readonly TextEdit[],
  replaced: readonly Span[] = [],
): Loss | undefined {
  const { page } = context;
  const { source, lines } = page;
  const regions = changedRegions(page, edits);
  const oldTokens = function* (): Generator<Token> {
    for (const { start, end } of regions)
      yield* tokensIn(
        source.slice(start, end).replace(WORDLESS, (found) => ' '.repeat(found.length)),
        start,
      );
  };
  const missing = new Map<string, number>();
  const count = (key: string, by: number): void => void missing.set(key, (missing.get(key) ?? 0) + by);
  for (const { key } of oldTokens()) count(key, 1);
  for (const region of regions)
    for (const { key } of tokensIn(editedSlice(source, region, region.edits))) count(key, -1);

  const isMissing = ({ key }: Token): boolean => (missing.get(key) as number) > 0;
  const asked = joined(replaced);
  const touched = joined(edits.map(({ start, end }) => ({ start: start - 1, end: end + 1 })));
  const suspects: Token[] = [];
  for (const token of oldTokens()) {
    if (!isMissing(token) || !overlaps(touched, token)) continue;
    if (overlaps(asked, token) || isWordOfForm(page.text, token, context.lexicon)) count(token.key, -1);
    else suspects.push(token);
  }
  const lost = suspects.filter(isMissing).sort((a, b) => a.start - b.start);
  const [first] = lost;
  if (first === undefined) return undefined;
  const lineEnd = lines.end(lines.lineAt(first.start));
  const end = lost.reduce((most, token) => (token.start < lineEnd ? Math.max(most, token.end) : most), 0);
  return { offset: first.start, text: source.slice(first.start, end) };
}

/** Whether a stretch of a document has any word that a write may not drop. */
export function hasOwnWords(context: Context, { start, end }: Span): boolean {
  return findLoss(context, [{ start, end, text: '' }]) !== undefined;
}

/** Like `hasOwnWords`, for a text that stands alone, such as a title or a header. */
export function saysMore(text: string, { lexicon }: Context): boolean {
  return Array.from(tokensIn(text)).some((token) => !isWordOfForm(text, token, lexicon));
}

/** The lines that a renderer takes for definitions. That of a link cannot go on with a paragraph. */
export function liveDefinitions(page: Page): number[] {
  const found: number[] = [];
  for (const { start } of page.text.includes(']:') ? definitionLines(page, 0, page.lines.count) : []) {
    const isFirst = page.kinds[start - 1] !== LineKind.text || found.at(-1) === start - 1;
    if (isFirst || opensFootnote(page, start)) found.push(start);
  }
  return found;
}

/** The first link or footnote that one page defines and another does not. These belong to the document, and never go. */
export function findLostDefinition(before: Page, after: Page): Loss | undefined {
  const labelOf = ({ lines }: Page, line: number): string => `${lines.text(line).split(']:', 1)[0]?.trim()}]:`;
  const old = liveDefinitions(before);
  const kept = new Set(old.length === 0 ? [] : liveDefinitions(after).map((line) => labelOf(after, line)));
  const line = old.find((each) => !kept.has(labelOf(before, each)));
  return line === undefined ? undefined : { offset: before.lines.start(line), text: labelOf(before, line) };
}

export function refuseLoss({ lines }: Page, { offset, text }: Loss): EditRefusal {
  return refuse(
    'unsafe-edit',
    `Nothing was changed, because ${quote(text)} on line ${lines.lineAt(offset) + 1} would be lost. Reword or move it, and try again.`,
  );
}
