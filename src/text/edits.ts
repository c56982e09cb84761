import { requireString } from './arguments.js';

/** Replaces `source.slice(start, end)`. Offsets are into the caller's string, byte order mark included. */
export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A changed source, and the edits that make it from the old one. */
export interface Edited {
  readonly text: string;
  readonly edits: TextEdit[];
}

/** In source order. Insertions at one offset keep their order, ahead of a replacement that starts there. */
export function sortEdits(edits: readonly TextEdit[]): TextEdit[] {
  return edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
}

/**
 * Applies edits whose offsets all refer to `source`. They may come in any order; insertions at one offset land in
 * the order given. Throws a `TypeError` if two overlap or one lies outside the source.
 */
export function applyEdits(source: string, edits: readonly TextEdit[]): string {
  requireString(source, 'source');
  if (!Array.isArray(edits)) throw new TypeError('edits must be an array of { start, end, text }.');
  let result = '';
  let done = 0;
  for (const { start, end, text } of sortEdits(edits)) {
    requireString(text, "An edit's text");
    if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end < start || end > source.length) {
      throw new TypeError(`The edit from ${start} to ${end} does not fit a source of length ${source.length}.`);
    }
    if (start < done) throw new TypeError(`The edit from ${start} to ${end} overlaps one that ends at ${done}.`);
    result += source.slice(done, start) + text;
    done = end;
  }
  return result + source.slice(done);
}

/** By how many characters some edits make a source longer. */
export function growthOf(edits: readonly TextEdit[]): number {
  return edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
}

export function edited(source: string, edits: readonly TextEdit[]): Edited {
  return { text: applyEdits(source, edits), edits: sortEdits(edits) };
}

/** One change that does what two do in turn. Its edits refer to the source of the first. */
export function composeEdits(first: Edited, second: Edited): Edited {
  // Both kinds of edit are laid out in the text between the two changes, and merged where they touch.
  let shift = 0;
  const earlier = first.edits.map(({ start, end, text }) => {
    const growth = text.length - (end - start);
    shift += growth;
    return { start: start + shift - growth, end: end + shift, before: growth, after: 0 };
  });
  const later = second.edits.map(({ start, end, text }) => ({
    start,
    end,
    before: 0,
    after: text.length - (end - start),
  }));
  const merged: typeof later = [];
  for (const span of [...earlier, ...later].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last === undefined || span.start > last.end) {
      merged.push(span);
    } else {
      Object.assign(last, {
        end: Math.max(last.end, span.end),
        before: last.before + span.before,
        after: last.after + span.after,
      });
    }
  }
  let [back, forth] = [0, 0];
  const edits = merged.map(({ start, end, before, after }) => {
    const edit = {
      start: start - back,
      end: end - back - before,
      text: second.text.slice(start + forth, end + forth + after),
    };
    [back, forth] = [back + before, forth + after];
    return edit;
  });
  return { text: second.text, edits };
}

/** A stretch of a source with some edits, which lie inside it, applied. */
export function editedSlice(
  source: string,
  { start, end }: { start: number; end: number },
  edits: readonly TextEdit[],
): string {
  const last = edits.reduce((most, edit) => Math.max(most, edit.end), end);
  return applyEdits(
    source.slice(start, last),
    edits.map((edit) => ({ ...edit, start: Math.max(0, edit.start - start), end: Math.max(0, edit.end - start) })),
  );
}
