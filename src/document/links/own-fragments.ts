import { codeSpanTest } from '../../markdown/code-spans.js';
import { findLinks } from '../../markdown/links.js';
import { isHidden } from '../../markdown/page.js';
import { isOwnPath } from '../../text/paths.js';
import type { Span } from '../../text/position.js';
import type { Reading } from '../read/reading.js';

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
