import { LineKind } from '../../markdown/block.js';
import type { TextEdit } from '../../text/edits.js';
import { THIS_DOCUMENT } from '../language/english-grammar.js';
import { termOf } from '../language/keys.js';
import type { Context } from '../read/lines/context.js';

/** `**Version:** 0.1`, `| Version | 0.1 |`, or `version: "0.1"` in front matter. */
const LABELLED =
  /(?:^|[|·•] )[-*_> ]{0,6}([^\s:|*_·•][^:|*_·•]{0,24}?)[*_]{0,2} {0,40}[:|][*_"'` ]{0,40}[vV]?(\d[\d.]{0,24})(?<!\.)/dg;
const LEADING_V = /^v/i;
const OF_DOCUMENT = new RegExp(`^(?:${THIS_DOCUMENT}) `);
const TOP_LINES = 40;

/** Where the top of a document states the version `from`, above `end`, and the edit that makes it `to`. */
export function followVersion(
  { page, lexicon }: Context,
  from: string | undefined,
  to: string,
  end: number,
): TextEdit[] {
  const { lines, kinds, blocks } = page;
  const matter = blocks[0]?.kind === 'front-matter' ? blocks[0].last : -1;
  const edits: TextEdit[] = [];
  for (let line = 0; line < Math.min(end, TOP_LINES + matter, page.headings[2]?.first ?? end); line++) {
    if (kinds[line] !== LineKind.text && line > matter) continue;
    for (const { 1: label = '', 2: version, indices } of lines.text(line).matchAll(LABELLED)) {
      const term = termOf(label).replace(OF_DOCUMENT, '');
      if (version !== from?.replace(LEADING_V, '') || lexicon.historyColumns.exact(term) !== 'version') continue;
      const [start = 0, stop = 0] = indices?.[2] ?? [];
      edits.push({ start: lines.start(line) + start, end: lines.start(line) + stop, text: to.replace(LEADING_V, '') });
    }
  }
  return edits;
}
