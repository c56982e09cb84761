import type { ReadOptions } from '../document/format/options.js';
import { termOf } from '../document/language/keys.js';
import { matchMarker } from '../document/language/markers.js';
import { isExactSection, namesFile, namesSection } from '../document/language/section-titles.js';
import { readColumns } from '../document/read/lines/columns.js';
import type { Context } from '../document/read/lines/context.js';
import { matchLabel, strongName } from '../document/read/lines/labels.js';
import { titleOf } from '../document/read/outline/node.js';
import { read } from '../document/read/reading.js';
import { whyUnreadable } from '../document/read/too-large.js';
import { foldLookAlikes } from '../markdown/page.js';
import { toLf } from '../text/lines.js';
import { matchAt } from '../text/patterns.js';

/** What may stand before the `#` of a heading in a list or a quote. */
const HASH_HEADING = /[ \t>*+\-\d.)\uFEFF]{0,400}#+/y;
const UNDERLINE = /[ \t]*(?:=+|-+)[ \t]*(?:\n|$)/y;
const CLOSING_HASHES = /(?<=[ \t])#+$/;
const LEADING_SPACE = /[ \t\uFEFF]*/y;
const CAPTION_MARKS = /^[*_]+|(?<![*_:])[*_:]+$/g;
const SUMMARY = /<summary/i;
const TAGS = /<[^<>]*>/g;
/** No caption is longer. */
const MAX_CAPTION = 70;
/** An underlined heading of more lines than this is left to the reader. */
const MAX_TITLE_LINES = 12;

function isSectionTitle(context: Context, raw: string): boolean {
  const { lexicon } = context;
  const { title } = titleOf(context, raw);
  const term = termOf(title);
  return namesSection(title, lexicon, term) !== undefined || lexicon.clarifications.from(term) !== undefined;
}

/** Any of the lines above an underline may be the first of its heading. */
function underlinesSection(context: Context, lines: readonly string[], index: number): boolean {
  for (let first = index - 1; lines[first]?.trim(); first--) {
    if (index - first > MAX_TITLE_LINES || isSectionTitle(context, lines.slice(first, index).join(' ').trim()))
      return true;
  }
  return false;
}

/** `**Open questions:**`, or `<summary>Open questions</summary>`. */
function isSectionCaption({ lexicon }: Context, line: string): boolean {
  if (line.includes('<') && SUMMARY.test(line)) {
    const words = line.replace(TAGS, ' ');
    return lexicon.sectionWord.test(termOf(words)) || isExactSection(termOf(words), lexicon);
  }
  const text = line.length < MAX_CAPTION ? line.trim() : '';
  return ':*_'.includes(text.at(-1) ?? ' ') && namesSection(text.replace(CAPTION_MARKS, ''), lexicon) === 'surely';
}

/** A heading outside a section is only a question above more than a Status and a Date. */
function opensWithField({ meaningOf }: Context, line: string): boolean {
  const start = matchAt(LEADING_SPACE, line, 0)?.[0].length ?? 0;
  if (line[start] !== '*' && line[start] !== '_') return false;
  const name = strongName(matchLabel(line, start, meaningOf, 'line'));
  return name !== undefined && name !== 'status' && name !== 'date';
}

function hasQuestionColumn(context: Context, line: string): boolean {
  if (!line.includes('|') || !context.lexicon.questionWord.test(line)) return false;
  return (
    readColumns(
      context,
      line.split('|').map((cell) => cell.trim()),
    ).index.question !== undefined
  );
}

/**
 * Makes a quick test that fails only for a text with neither a question nor a questions section. It looks for each
 * thing that the reader starts from: a file's name, a marker, a title, a caption, a field or a column. It does not
 * know code from prose, and in doubt it passes.
 */
export function glanceWith(options: ReadOptions): (path: string, source: string) => boolean {
  const { context } = read('', options);
  return (path, source) => {
    if (whyUnreadable(source, options) || namesFile(path, context.lexicon)) return true;
    const text = toLf(foldLookAlikes(source));
    if (matchMarker(text, 0, context.lexicon)) return true;
    return text.split('\n').some((line, index, lines) => {
      if (line === '') return false;
      const marks = matchAt(HASH_HEADING, line, 0)?.[0];
      if (marks && isSectionTitle(context, line.slice(marks.length).trim().replace(CLOSING_HASHES, '').trim()))
        return true;
      if (matchAt(UNDERLINE, line, 0)) return underlinesSection(context, lines, index);
      // A formatter may have wrapped a label.
      const label = line.includes(':') || !line.includes('**') ? line : `${line}\n${lines[index + 1]}`;
      return isSectionCaption(context, line) || opensWithField(context, label) || hasQuestionColumn(context, line);
    });
  };
}
