import GithubSlugger from 'github-slugger';
import { once } from '../text/collections.js';
import type { Span } from '../text/position.js';
import { anchorText } from './inline.js';
import { definitionsIn, labelKey } from './links.js';
import { type Page, sliceOf } from './page.js';

const LABEL = /\[([^[\]]{1,200})\]/g;

const anchorsByPage = new WeakMap<Page, ReadonlyMap<number, string>>();

/** The text of every heading that has an anchor, in order. */
export function headingTexts({ headings, innerHeadings }: Page): Span[] {
  return [...headings.map(({ text }) => text), ...innerHeadings].sort((a, b) => a.start - b.start);
}

function findAnchors(page: Page, maxInlineLength: number): Map<number, string> {
  const slugger = new GithubSlugger();
  const definitions = once(() => definitionsIn(page.text));
  return new Map(
    headingTexts(page).map((span) => {
      const written = sliceOf(page, span).replaceAll('\n', ' ').normalize('NFC');
      const labels = Array.from(written.matchAll(LABEL), ({ 1: label = '' }) => label).filter((label) =>
        definitions().has(labelKey(label)),
      );
      return [span.start, slugger.slug(anchorText(written, labels, maxInlineLength))];
    }),
  );
}

/**
 * The anchor that GitHub gives each heading, by the offset of its text. It numbers repeated titles over every heading,
 * those in quotes, lists and questions too.
 */
export function githubAnchors(page: Page, maxInlineLength: number): ReadonlyMap<number, string> {
  const anchors = anchorsByPage.get(page) ?? findAnchors(page, maxInlineLength);
  anchorsByPage.set(page, anchors);
  return anchors;
}
