import GithubSlugger from 'github-slugger';
import { plainText } from '../../markdown/inline.js';
import { type Page, sliceOf } from '../../markdown/page.js';
import { decodeLink } from '../../text/paths.js';
import type { Span } from '../../text/position.js';

const CUSTOM = /\{#([^\s{}]+)[^{}]*\}|<a\s[^<>]{0,200}?\b(?:id|name)=["']([^"'<>]+)["']/g;

/** The same for two ways of writing one anchor. */
export function anchorKey(anchor: string): string {
  return decodeLink(anchor).normalize('NFC').toLowerCase();
}

/** The anchors that a text sets itself, with `{#late}` or `<a id="late">`. */
export function ownAnchors(text: string): string[] {
  return Array.from(text.matchAll(CUSTOM), (match) => anchorKey(match[1] ?? match[2] ?? ''));
}

/** The text of every heading that has an anchor, in order. */
export function headingTexts({ headings, innerHeadings }: Page): Span[] {
  return [...headings.map(({ text }) => text), ...innerHeadings].sort((a, b) => a.start - b.start);
}

/**
 * The anchors of each heading, by the offset of its text: the one that GitHub gives it, then any of its own, as in
 * `{#late}`. GitHub numbers repeated titles over every heading, those in quotes, lists and questions too.
 */
export function anchorsOf(page: Page, maxInlineLength: number): Map<number, string[]> {
  const slugger = new GithubSlugger();
  return new Map(
    headingTexts(page).map((span) => {
      const written = sliceOf(page, span).replaceAll('\n', ' ').normalize('NFC');
      return [span.start, [slugger.slug(plainText(written, maxInlineLength)), ...ownAnchors(written)]];
    }),
  );
}
