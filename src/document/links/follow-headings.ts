import { headingTexts } from '../../markdown/anchors.js';
import { sliceOf } from '../../markdown/page.js';
import { groupBy, once } from '../../text/collections.js';
import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { firstIndex, spansWithin } from '../../text/position.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Reading } from '../read/reading.js';
import { entryAt } from '../read/reading.js';
import { anchorsOf } from './anchors.js';

/** A document before and after some edits. */
export interface Transition {
  readonly before: Reading;
  readonly after: Reading;
  /** In source order. */
  readonly edits: readonly TextEdit[];
  /** What a question that was moved or rewritten has become. By default, the one with its ID or else its title. */
  readonly successor?: (entry: Entry) => Entry | undefined;
  /** The start of the heading's text that links to a deleted heading are sent to. */
  readonly fallback?: number | undefined;
}

/** Where an offset is after some edits, unless one of them replaced it. */
function shifter(edits: readonly TextEdit[]): (offset: number) => number | undefined {
  let growth = 0;
  const shifts = edits.map(({ start, end, text }) => {
    growth += text.length - (end - start);
    return growth;
  });
  return (offset) => {
    const next = firstIndex(edits.length, (index) => (edits[index] as TextEdit).end > offset);
    return (edits[next]?.start ?? Infinity) <= offset ? undefined : offset + (shifts[next - 1] ?? 0);
  };
}

function successorByName({ entries }: Reading): (entry: Entry) => Entry | undefined {
  const keyOfEntry = ({ id, title }: Entry): string => id ?? `\n${title}`;
  const byName = once(() => groupBy(entries, keyOfEntry));
  return (entry) => {
    const [only, other] = byName().get(keyOfEntry(entry)) ?? [];
    return other === undefined ? only : undefined;
  };
}

/** Says where the heading whose text started at an offset is now. A subheading that became a label leads to its question. */
function headingFollower(transition: Transition): (text: Span) => number | undefined {
  const { before, after, edits, successor = successorByName(after), fallback } = transition;
  const shift = shifter(edits);
  const texts = headingTexts(after.page);
  const byLine = new Map(texts.map(({ start }) => [after.page.lines.lineAt(start), start]));
  return (text) => {
    const { lines } = before.page;
    // An edit may rewrite the marks that open the line or the text after them, so either will do.
    const shifted = shift(lines.start(lines.lineAt(text.start))) ?? shift(text.start) ?? shift(text.end - 1);
    const stayed = shifted === undefined ? undefined : byLine.get(after.page.lines.lineAt(shifted));
    if (stayed !== undefined) return stayed;
    const was = entryAt(before, text.start);
    const is = was && successor(was);
    if (is === undefined) return fallback;
    const [own, ...parts] = spansWithin(texts, is);
    return (parts.find((part) => sliceOf(after.page, part) === sliceOf(before.page, text)) ?? own)?.start;
  };
}

/** For each anchor that some edits have changed, the new one. An anchor of a heading's own, such as `{#late}`, stays. */
export function movedAnchors(transition: Transition): Map<string, string> {
  const { before, after } = transition;
  const [old = [], current] = [before, after].map(({ page }) => headingTexts(page));
  const isSame = (text: Span, index: number): boolean =>
    sliceOf(before.page, text) === sliceOf(after.page, current?.[index] as Span);
  if (old.length === current?.length && old.every(isSame)) return new Map();
  const [oldAnchors, anchors] = [before, after].map(({ page, context }) => anchorsOf(page, context.maxInlineLength));
  const follow = headingFollower(transition);
  return new Map(
    old.flatMap((text) => {
      const [from, to] = [oldAnchors?.get(text.start)?.[0], anchors?.get(follow(text) ?? -1)?.[0]];
      return from === undefined || to === undefined || from === to ? [] : [[from, to]];
    }),
  );
}
