import { githubAnchors, headingTexts } from '../../markdown/anchors.js';
import { type Page, sliceOf } from '../../markdown/page.js';
import { decodeLink } from '../../text/paths.js';

const CUSTOM = /\{#([^\s{}]+)[^{}]*\}|<a\s[^<>]{0,200}?\b(?:id|name)=["']([^"'<>]+)["']/g;

/** The same for two ways of writing one anchor. */
export function anchorKey(anchor: string): string {
  return decodeLink(anchor).normalize('NFC').toLowerCase();
}

/** The anchors that a text sets itself, with `{#late}` or `<a id="late">`. */
export function ownAnchors(text: string): string[] {
  return Array.from(text.matchAll(CUSTOM), (match) => anchorKey(match[1] ?? match[2] ?? ''));
}

/** The anchors of each heading, by the offset of its text: GitHub's, then any of its own, as in `{#late}`. */
export function anchorsOf(page: Page, maxInlineLength: number): Map<number, string[]> {
  const byGithub = githubAnchors(page, maxInlineLength);
  return new Map(
    headingTexts(page).map((span) => [
      span.start,
      [byGithub.get(span.start) as string, ...ownAnchors(sliceOf(page, span))],
    ]),
  );
}
