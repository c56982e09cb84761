import GithubSlugger from 'github-slugger';
import { plainText } from '../../markdown/inline.js';
import { type Page, sliceOf } from '../../markdown/page.js';
import { decodeLink } from '../../text/paths.js';

const CUSTOM = /\{#([^\s{}]+)[^{}]*\}|<a\s[^<>]{0,200}?\b(?:id|name)=["']([^"'<>]+)["']/g;

/** The same for two ways of writing one anchor. */
export function anchorKey(anchor: string): string {
  return decodeLink(anchor).normalize('NFC').toLowerCase();
}

/**
 * The anchors of each heading, by the offset of its text: the one that GitHub gives it, then any of its own, as in
 * `{#late}`. GitHub numbers repeated titles over every heading, those in quotes, lists and questions too.
 */
export function anchorsOf(page: Page, maxInlineLength: number): Map<number, string[]> {
  const slugger = new GithubSlugger();
  const texts = [...page.headings.map(({ text }) => text), ...page.innerHeadings].sort((a, b) => a.start - b.start);
  return new Map(
    texts.map((span) => {
      const written = sliceOf(page, span).replaceAll('\n', ' ').normalize('NFC');
      const own = Array.from(written.matchAll(CUSTOM), (match) => anchorKey(match[1] ?? match[2] ?? ''));
      return [span.start, [slugger.slug(plainText(written, maxInlineLength)), ...own]];
    }),
  );
}
