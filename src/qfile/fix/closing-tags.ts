import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import type { QFileBlock } from '../read/blocks.js';
import type { Placed, QFileReading } from '../read/parse.js';
import type { Tag } from '../read/tags.js';
import { indentAt, insertBelow } from '../write/insert.js';
import { findMisspelt } from './misspelt.js';

/** A block, with the block after it and the stretch in which its closing tags are due. */
interface Site {
  readonly block: QFileBlock;
  readonly next: QFileBlock | undefined;
  readonly due: Span;
}

function sitesOf({ source, placed }: QFileReading, index: number): Site[] {
  const { blocks, first } = placed[index] as Placed;
  return blocks.map((block, at) => {
    const next = blocks[at + 1] ?? placed[index + 1]?.first;
    const start = (block.broken ? undefined : block.textCloser)?.end ?? (block.textOpener ?? block.opener).end;
    const limits = [block.closer, first.closer, next?.opener].flatMap((tag) =>
      tag && tag.start >= start ? tag.start : [],
    );
    return { block, next, due: { start, end: Math.min(source.length, ...limits) } };
  });
}

function isTurn({ opener }: QFileBlock): boolean {
  return opener.kind !== 'question';
}

/** Puts the right closing tag in place of each that is misspelt. */
export function respellClosingTags(reading: QFileReading): TextEdit[] {
  const { source, placed } = reading;
  const edits = new Map<number, TextEdit>();
  const respell = (span: Span | undefined, name: string): void => {
    if (span) edits.set(span.start, { start: span.start, end: span.end, text: `</${name}>` });
  };
  const misspelt = ({ block, due }: Site, name: string): Span | undefined =>
    findMisspelt(source, due, name, block.broken || !block.textCloser);
  for (const [index, { first }] of placed.entries()) {
    const sites = sitesOf(reading, index);
    for (const site of sites) {
      const { block, next } = site;
      const { name } = block.opener;
      if (block.broken) respell(misspelt(site, 'text'), 'text');
      if (block.closer) respell(isMisnamed(site) ? block.closer : undefined, name);
      else if (isTurn(block)) respell(misspelt(site, name) ?? withoutSlash(next, name), name);
    }
    if (first.closer || isTurn(first)) continue;
    const { name } = first.opener;
    const attempts = sites.map((site) => {
      const { block, next } = site;
      if (!block.closer) return misspelt(site, name);
      return findMisspelt(source, { start: block.end, end: next?.opener.start ?? source.length }, name, false);
    });
    respell(attempts.findLast(Boolean) ?? withoutSlash(placed[index + 1]?.first, name), name);
  }
  return [...edits.values()];
}

/** A second `<user_response>` with nothing in it, while the first is open, was meant to close that. */
function withoutSlash(next: QFileBlock | undefined, name: string): Tag | undefined {
  const isBare = next?.opener.name === name && next.end === next.opener.end;
  return isBare && next.opener.end - next.opener.start <= `<${name}/>`.length ? next.opener : undefined;
}

/** Where the tags between two turns were deleted, the names differ too, and a new name would change who spoke. */
function isMisnamed({ block: { opener, closer, textCount }, next }: Site): boolean {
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
  return reading.placed.flatMap((placed, index) => {
    const edits: TextEdit[] = [];
    const ends = new Map<QFileBlock, number>();
    for (const { block, due } of sitesOf(reading, index)) {
      const isTextClosed = block.textCloser !== undefined && !block.broken;
      if (!isTextClosed && due.end === source.length) return edits;
      // Words after `</text>` stay outside: below an agent's response they are the user's.
      const end = due.start + (isTextClosed ? 0 : source.slice(due.start, due.end).trimEnd().length);
      if (block.broken) edits.push(close(block.textOpener as Tag, end));
      if (isTurn(block) && !block.closer) edits.push(close(block.opener, end));
      ends.set(block, block.closer?.end ?? end);
    }
    const { first } = placed;
    if (first.closer || isTurn(first)) return edits;
    return [...edits, close(first.opener, ends.get(lastInside(reading, placed)) as number)];
  });
}

/** A user block at the margin that follows another reopened the file, so the question ended above it. */
function lastInside(reading: QFileReading, { blocks, first, last }: Placed): QFileBlock {
  const margin = indentAt(reading, first.opener);
  const isIndented = first.textOpener !== undefined && indentAt(reading, first.textOpener) !== margin;
  const isReopening = (block: QFileBlock | undefined): boolean =>
    isIndented && block?.opener.kind === 'user' && indentAt(reading, block.opener) === margin;
  return blocks.find(({ opener }, at) => opener.kind === 'user' && isReopening(blocks[at + 1])) ?? last;
}
