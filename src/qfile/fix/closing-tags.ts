import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import type { QFileBlock } from '../read/blocks.js';
import type { LocatedThread, QFileReading } from '../read/parse.js';
import type { Tag } from '../read/tags.js';
import { indentAt, insertBelow } from '../write/insert.js';
import { findMisspelt } from './misspelt.js';

/** A block, with the block after it and the span in which its closing tags belong. */
interface BlockRegion {
  readonly block: QFileBlock;
  readonly next: QFileBlock | undefined;
  readonly closingSpan: Span;
}

function regionsOf({ source, located }: QFileReading, index: number): BlockRegion[] {
  const { blocks, first } = located[index] as LocatedThread;
  return blocks.map((block, at) => {
    const next = blocks[at + 1] ?? located[index + 1]?.first;
    const start = (block.hasUnclosedText ? undefined : block.textCloser)?.end ?? (block.textOpener ?? block.opener).end;
    const limits = [block.closer, first.closer, next?.opener].flatMap((tag) =>
      tag && tag.start >= start ? tag.start : [],
    );
    return { block, next, closingSpan: { start, end: Math.min(source.length, ...limits) } };
  });
}

function isTurn({ opener }: QFileBlock): boolean {
  return opener.kind !== 'question';
}

/** Puts the right closing tag in place of each that is misspelt. */
export function respellClosingTags(reading: QFileReading): TextEdit[] {
  const { source, located } = reading;
  const edits = new Map<number, TextEdit>();
  const respell = (span: Span | undefined, name: string): void => {
    if (span) edits.set(span.start, { start: span.start, end: span.end, text: `</${name}>` });
  };
  const misspelt = ({ block, closingSpan }: BlockRegion, name: string): Span | undefined =>
    findMisspelt(source, closingSpan, name, block.hasUnclosedText || !block.textCloser);
  for (const [index, { first }] of located.entries()) {
    const regions = regionsOf(reading, index);
    for (const region of regions) {
      const { block, next } = region;
      const { name } = block.opener;
      if (block.hasUnclosedText) respell(misspelt(region, 'text'), 'text');
      if (block.closer) respell(isMisnamed(region) ? block.closer : undefined, name);
      else if (isTurn(block)) respell(misspelt(region, name) ?? closerWithoutSlash(next, name), name);
    }
    if (first.closer || isTurn(first)) continue;
    const { name } = first.opener;
    const attempts = regions.map((region) => {
      const { block, next } = region;
      if (!block.closer) return misspelt(region, name);
      return findMisspelt(source, { start: block.end, end: next?.opener.start ?? source.length }, name, false);
    });
    respell(attempts.findLast(Boolean) ?? closerWithoutSlash(located[index + 1]?.first, name), name);
  }
  return [...edits.values()];
}

/** A second `<user_response>` with nothing in it, while the first is open, was meant to close that. */
function closerWithoutSlash(next: QFileBlock | undefined, name: string): Tag | undefined {
  const isBare = next?.opener.name === name && next.end === next.opener.end;
  return isBare && next.opener.end - next.opener.start <= `<${name}/>`.length ? next.opener : undefined;
}

/** Where the tags between two turns were deleted, the names differ too, and a new name would change who spoke. */
function isMisnamed({ block: { opener, closer, textCount }, next }: BlockRegion): boolean {
  if (!closer || closer.name === opener.name || closer.start === closer.end) return false;
  // Words may have been typed inside the tag.
  const isLengthened = closer.name.startsWith(opener.name) && closer.name.length > opener.name.length + 1;
  if (isLengthened || closer.end - closer.start > `</${closer.name}>`.length) return false;
  if (opener.kind === 'question') return true;
  return textCount <= 1 && (closer.kind !== 'user' || next?.opener.kind === 'user');
}

/** Adds each closing tag that is missing. A file that breaks off inside a text may have lost words, and is left. */
export function insertClosingTags(reading: QFileReading): TextEdit[] {
  const { source } = reading;
  const close = (opener: Tag, offset: number): TextEdit => {
    const indent = indentAt(reading, opener);
    return insertBelow(reading, offset, `\n${indent}</${opener.name}>`, indent);
  };
  return reading.located.flatMap((located, index) => {
    const edits: TextEdit[] = [];
    const ends = new Map<QFileBlock, number>();
    for (const { block, closingSpan } of regionsOf(reading, index)) {
      const isTextClosed = block.textCloser !== undefined && !block.hasUnclosedText;
      if (!isTextClosed && closingSpan.end === source.length) return edits;
      // Words after `</text>` stay outside: below an agent's response they are the user's.
      const end =
        closingSpan.start + (isTextClosed ? 0 : source.slice(closingSpan.start, closingSpan.end).trimEnd().length);
      if (block.hasUnclosedText) edits.push(close(block.textOpener as Tag, end));
      if (isTurn(block) && !block.closer) edits.push(close(block.opener, end));
      ends.set(block, block.closer?.end ?? end);
    }
    const { first } = located;
    if (first.closer || isTurn(first)) return edits;
    return [...edits, close(first.opener, ends.get(lastBlockInQuestion(reading, located)) as number)];
  });
}

/** A user block at the margin that follows another reopened the file, so the question ended above it. */
function lastBlockInQuestion(reading: QFileReading, { blocks, first, last }: LocatedThread): QFileBlock {
  const margin = indentAt(reading, first.opener);
  const isIndented = first.textOpener !== undefined && indentAt(reading, first.textOpener) !== margin;
  const isReopening = (block: QFileBlock | undefined): boolean =>
    isIndented && block?.opener.kind === 'user' && indentAt(reading, block.opener) === margin;
  return blocks.find(({ opener }, at) => opener.kind === 'user' && isReopening(blocks[at + 1])) ?? last;
}
