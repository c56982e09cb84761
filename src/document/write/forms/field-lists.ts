// The lists that a question has: its targets and, in the canonical format, its extra fields.

import type { Page } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import type { Span } from '../../../text/position.js';
import type { ExtraField } from '../../format/question.js';
import { isHeadField, isSameValue } from '../../format/question.js';
import type { Field } from '../../read/fields/body.js';
import type { HeadingEntry } from '../../read/interpret/entry.js';
import { renderExtra } from '../canonical.js';
import type { Style } from '../canonical-style.js';
import { insertAt, insertBlock, replaceWith } from '../placement.js';

/** Edits that turn one list into another and leave the items that both start and end with alone. */
function editList<T>(
  page: Page,
  spans: readonly Span[],
  before: readonly T[],
  after: readonly T[],
  write: { over: (item: T) => string; insert: (items: readonly T[], index: number) => TextEdit },
): TextEdit[] {
  const { lines } = page;
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shorter && isSameValue(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const paired = shorter - tail;
  const edits = after
    .slice(0, paired)
    .flatMap((item, index) =>
      isSameValue(item, before[index]) ? [] : [replaceWith(page, spans[index] as Span, write.over(item))],
    );
  for (const { start, end } of spans.slice(paired, before.length - tail)) {
    const rest = page.text.slice(end, lines.end(lines.lineAt(end)));
    edits.push({
      start: lines.end(lines.lineAt(start) - 1),
      end: rest.includes('<!--') ? end : end + rest.length,
      text: '',
    });
  }
  const added = after.slice(paired, after.length - tail);
  return added.length === 0 ? edits : [...edits, write.insert(added, paired)];
}

/** Changes a bulleted list of targets item by item. */
export function patchTargets(page: Page, field: Field, targets: readonly string[]): TextEdit[] {
  const { lines } = page;
  const old = field.targets;
  const insert = (items: readonly string[], index: number): TextEdit => {
    const model = (old[index - 1] ?? old[0]) as Span;
    const lineStart = lines.start(lines.lineAt(model.start));
    const lead = page.source.slice(Math.max(lineStart, field.label.end), model.start);
    if (index === 0) return insertAt(page, model.start, items.map((item) => `${item}\n${lead}`).join(''));
    return insertAt(page, lines.end(lines.lineAt(model.end)), items.map((item) => `\n${lead}${item}`).join(''));
  };
  return editList(
    page,
    old,
    old.map(({ text }) => text),
    targets,
    { over: (text) => text, insert },
  );
}

/** Gives a canonical question these extra fields, in this order. They are escaped already. */
export function patchExtras(page: Page, entry: HeadingEntry, extras: readonly ExtraField[], style: Style): TextEdit[] {
  const { fields, named, heading } = entry.syntax;
  const old = fields.filter((field) => field.name === undefined || (named[field.name] !== field && field.text !== ''));
  const insert = (items: readonly ExtraField[], index: number): TextEdit => {
    const text = items.map((item) => renderExtra(item, style)).join('\n\n');
    const next = index === 0 ? old[0] : undefined;
    if (next !== undefined) return insertAt(page, next.start, `${text}\n\n`);
    const above = old[index - 1] ?? fields.findLast(({ name }) => isHeadField(name));
    return insertBlock(page, above === undefined ? heading.last : page.lines.lineAt(above.end), text);
  };
  return editList(page, old, entry.extraFields, extras, { over: (item) => renderExtra(item, style), insert });
}
