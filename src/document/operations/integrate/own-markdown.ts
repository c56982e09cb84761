import { LineKind } from '../../../markdown/block.js';
import { definitionsIn, labelKey } from '../../../markdown/links.js';
import { isHidden, type Page } from '../../../markdown/page.js';
import { quote } from '../../../text/printable.js';
import { ok, refuse } from '../../../text/result.js';
import type { ReadOptions } from '../../format/options.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { readDirectives } from '../../read/decisions/directives.js';
import type { Node } from '../../read/outline/node.js';
import { hasSection, type Reading, read } from '../../read/reading.js';
import { refuseUnreadable } from '../../write/commit.js';
import type { EditRefusal, EditResult } from '../../write/errors.js';
import { findHistory } from '../../write/history.js';
import { withoutOwnSourceLines } from './passage.js';

const HTML_HEADING = /<h([1-6])\b/gi;

/** What a host's Markdown would do outside the section, or to the questions. */
function findHarm(home: IndexedDocument, node: Node, alone: Reading): string | undefined {
  const { page } = alone;
  const [open] = page.unclosed;
  if (open !== undefined) return `does not close its "${open.opener}"`;
  const tags = Array.from(page.text.matchAll(HTML_HEADING)).filter(({ index }) => !isHidden(page, index));
  const depths = [...page.headings.map(({ depth }) => depth), ...tags.map((tag) => Number(tag[1]))];
  if (depths.some((depth) => depth <= node.heading.depth))
    return `has a heading that would end the section. Use level ${node.heading.depth + 1} or deeper`;
  if (alone.entries.length > 0 || hasSection(alone)) return 'would read as a question. Ask it as one instead';
  if (findHistory(alone) !== undefined) return 'would read as the revision history';
  if (alone.conflicts.length > 0) return 'would read as a merge conflict';
  if (readDirectives(page).length > 0) return 'has a comment that would switch rules off';
  const definitions = [...definitionsIn(page.text)];
  const [defined, text] = definitions.length === 0 ? [] : [definitionsIn(home.page.text), labelKey(home.page.text)];
  const link = definitions.find(
    ([key, destination]) => defined?.get(key) !== destination && text?.includes(`[${key}]`),
  );
  return link && `would redirect the link ${quote(link[0])}`;
}

export function refuseMarkdown({ heading }: Node, harm: string): EditRefusal {
  return refuse('unsafe-edit', `Nothing was changed, because the Markdown for ${quote(heading.raw)} ${harm}.`);
}

/** Reads a host's Markdown for a section. Its first line is blank, so that a rule is not taken for front matter. */
export function readMarkdown(home: IndexedDocument, node: Node, markdown: string): EditResult<Page> {
  const options = { ...home.options, path: undefined };
  // A fence or comment is only known to be open once something follows it.
  const alone = read(`\n${markdown}\n`, options);
  const harm =
    findHarm(home, node, alone) ?? (hidesWhatFollows(markdown, options) ? 'leaves a fence or comment open' : undefined);
  return (
    refuseUnreadable(alone) ??
    (harm === undefined ? ok(read(withoutOwnSourceLines(alone), options).page) : refuseMarkdown(node, harm))
  );
}

function hidesWhatFollows(markdown: string, options: ReadOptions): boolean {
  const { page } = read(`\n${markdown}\n\nEnd`, options);
  return page.kinds[page.lines.count - 1] !== LineKind.text;
}
