import { codeSpans } from '../../../markdown/code-spans.js';
import { once } from '../../../text/collections.js';
import { applyEdits, type TextEdit } from '../../../text/edits.js';
import { spanAt } from '../../../text/position.js';

const MARK = /(?<![\\*])\*{1,3}(?!\*)|(?<![\\~])~~(?!~)|(?<![\\_\p{L}\p{N}])__?(?!_)|(?<![\\_])__?(?![_\p{L}\p{N}])/gu;
const BETWEEN_PARAGRAPHS = /(\n[ \t]*\n|\n(?=[ \t]*(?:[-*+]|\d{1,9}[.)]) ))/;
const BLOCK_MARKS = /^[ \t]*(?:(?:[-*+>]|\d{1,9}[.)]) +)?/;
const WORDLIKE = /[\p{L}\p{N}]/u;
const MAX_NESTED = 8;
const ESCAPED_BOLD = /\\\*\\\*((?:[^\\\n]|\n(?!\n)|\\(?!\*)){1,1000})\\\*\\\*/g;

/** A mark of emphasis without its partner. One between spaces can neither open nor close. */
interface Stray {
  readonly mark: string;
  readonly start: number;
  readonly kind: 'opens' | 'closes' | 'alone';
}

function straysIn(paragraph: string): Stray[] {
  const code = codeSpans(paragraph);
  const [open, others]: [Stray[], Stray[]] = [[], []];
  for (const { index: start, 0: run } of paragraph.matchAll(MARK)) {
    if (spanAt(code, start) !== undefined) continue;
    const [before, after] = [paragraph[start - 1] ?? ' ', paragraph[start + run.length] ?? ' '];
    const [canClose, canOpen] = [before.trim() !== '', after.trim() !== ''];
    for (const mark of run === '***' ? ['**', '*'] : [run]) {
      const at = open.findLastIndex((each) => each.mark === mark);
      if (canClose && at !== -1) open.splice(at, 1);
      else if (!canOpen || (canClose && !WORDLIKE.test(after)))
        others.push({ mark, start, kind: canClose ? 'closes' : 'alone' });
      else (open.length < MAX_NESTED ? open : others).push({ mark, start, kind: 'opens' });
    }
  }
  return [...others, ...open];
}

/**
 * Makes a function that mends a value which was cut out of bold or struck text: of `**Fees — RESOLVED: none**`, the
 * reader gives `**Fees` and `none**`. A mark that has no partner in the source either, as in `src/**`, is text.
 */
export function markupMender(source: string): (value: string) => string {
  const literal = once(
    () =>
      new Set(
        source
          .split(BETWEEN_PARAGRAPHS)
          .flatMap(straysIn)
          .map(({ mark }) => mark),
      ),
  );
  const mend = (paragraph: string): string => {
    const [first, last] = [(BLOCK_MARKS.exec(paragraph) as RegExpExecArray)[0].length, paragraph.trimEnd().length];
    const edits = straysIn(paragraph)
      .reverse()
      .flatMap(({ mark, start, kind }): TextEdit[] => {
        if (literal().has(mark)) return [];
        const at = kind === 'opens' ? last : first;
        if (kind !== 'alone') return [{ start: at, end: at, text: mark }];
        return mark.length === 1 ? [] : [{ start, end: start + mark.length, text: '' }];
      });
    return applyEdits(paragraph, edits);
  };
  return (value) => value.split(BETWEEN_PARAGRAPHS).map(mend).join('');
}

/** Bold text that would read as a label gets backslashes, and so loses its bold. As HTML it keeps it. */
export function withBoldKept(escaped: string, source: string): string {
  if (source.includes('\\*\\*')) return escaped;
  return escaped.replace(ESCAPED_BOLD, '<b>$1</b>');
}
