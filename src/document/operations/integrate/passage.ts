import { LineKind } from '../../../markdown/block.js';
import { codeSpanTest } from '../../../markdown/code-spans.js';
import { isHidden, trimSpan } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { unformatted } from '../../../text/wording.js';
import { ANSWER_TO } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { withoutSourceLines } from '../../links/source-lines.js';
import { type Reading, read } from '../../read/reading.js';
import { escapeBlock } from '../../write/escape-block.js';
import { escapePipes } from '../../write/escape-line.js';

const MAY_FORGE = new RegExp(`[|:*_]|${ANSWER_TO.pattern}`, 'i');
const ROW_OR_ITEM = /^([ \t]*\d{0,9})([|]|[-+*.)](?= ))/gm;
const QUESTION_ROW = /^ *\|\W{0,4}[\w-]{0,60}Q-?\d/m;
/** A formatter may wrap, indent and escape a passage, but does not make it this many times longer. */
const MAX_GROWTH = 3;

/** A text with nothing left in it that would be read as a source line. Its code stays as it is. */
export function withoutOwnSourceLines({ page }: Reading): string {
  const inCodeSpan = codeSpanTest(page.lines);
  return withoutSourceLines(page.source, (offset) => isHidden(page, offset) || inCodeSpan(offset));
}

/** An answer as it may stand among a section's prose: as no heading, no question and no source line. */
export function toPassage(doc: IndexedDocument, answer: string): string {
  const text = escapeBlock(doc.context, answer, { belowLabel: false });
  if (!MAY_FORGE.test(text) && doc.options.vocabulary === undefined) return text;
  const alone = read(text, { ...doc.options, path: undefined });
  const passage = withoutOwnSourceLines(alone);
  if (alone.tables.length > 0 || (doc.tables.length > 0 && QUESTION_ROW.test(text))) return escapePipes(passage);
  return alone.entries.length > 0 ? passage.replace(ROW_OR_ITEM, '$1\\$2') : passage;
}

/** The lines above a source line that say the same as a text, together with that source line. */
export function passageBefore({ page }: IndexedDocument, sourceAt: number, text: string): Span | undefined {
  const { lines } = page;
  const wanted = unformatted(text);
  const length = wanted.replaceAll(' ', '').length;
  const line = lines.lineAt(sourceAt);
  const { end } = trimSpan(page, lines.start(0), lines.start(line));
  let seen = 0;
  for (
    let first = lines.lineAt(end);
    first >= 0 && end - lines.start(first) <= text.length * MAX_GROWTH + 20;
    first--
  ) {
    // Line by line, lengths are only near the whole's, so the few starts that come close are compared in full.
    seen += unformatted(lines.text(first)).replaceAll(' ', '').length;
    const close = Math.abs(seen - length) <= 2 && page.kinds[first] !== LineKind.blank;
    if (close && unformatted(page.source.slice(lines.start(first), end)) === wanted) {
      return { start: lines.start(first), end: lines.end(line) };
    }
  }
  return undefined;
}
