import { codeSpanTest } from '../../markdown/code-spans.js';
import { findLinks } from '../../markdown/links.js';
import { isHidden, sliceOf } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { isOwnPath } from '../../text/paths.js';
import type { Span } from '../../text/position.js';
import type { Reading } from '../read/reading.js';
import { anchorKey, anchorsOf } from './anchors.js';

const HREF = /\bhref=["']([^"'<>\s]{1,1000})["']/dg;

/** The fragment of each link to a place in the document itself, without its `#`. */
export function ownFragments({ page, options }: Reading): Span[] {
  const { text, lines } = page;
  const hrefs = Array.from(text.matchAll(HREF), ({ indices }) => indices?.[1] as [number, number]).map(
    ([start, end]) => ({ start, end }),
  );
  const inCodeSpan = codeSpanTest(lines);
  return [...findLinks(text).flatMap(({ place }) => place ?? []), ...hrefs]
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end }) => {
      const hash = text.slice(start, end).indexOf('#');
      const isOwn = hash === 0 || (hash > 0 && isOwnPath(options.path, text.slice(start, start + hash)));
      return isOwn && !isHidden(page, start) && !inCodeSpan(start) ? [{ start: start + hash + 1, end }] : [];
    });
}

/**
 * The edits that keep the links to headings alive after a change. `follow` says where the heading whose text started
 * at an offset is now. A link to an anchor of the heading's own, such as `{#late}`, needs none.
 */
export function relink(before: Reading, after: Reading, follow: (offset: number) => number | undefined): TextEdit[] {
  const fragments = ownFragments(after);
  if (fragments.length === 0) return [];
  const [old, current] = [before, after].map(({ page, context }) => anchorsOf(page, context.maxInlineLength));
  const offsets = new Map(Array.from(old ?? [], ([offset, [slug]]) => [slug, offset]));
  return fragments.flatMap((span) => {
    const key = anchorKey(sliceOf(after.page, span));
    const offset = offsets.get(key);
    const text = offset === undefined ? undefined : current?.get(follow(offset) ?? -1)?.[0];
    return text === undefined || text === key ? [] : [{ ...span, text }];
  });
}
