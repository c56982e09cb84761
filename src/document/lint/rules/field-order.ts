import { contentStart, trimSpan } from '../../../markdown/page.js';
import type { Fix } from '../../../text/diagnostic.js';
import { FIELD_NAMES, type FieldName, isHeadField, nameOf } from '../../format/question.js';
import { LABELS } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { Field } from '../../read/fields/body.js';
import { trimBreak } from '../../read/fields/value-spans.js';
import type { HeadingEntry } from '../../read/interpret/entry.js';
import { strongName } from '../../read/lines/labels.js';
import { lineEndAt } from '../../write/placement.js';
import { eachHeading, type Rule } from '../rule.js';

type Named = Field & { readonly name: FieldName };

const ORDER = FIELD_NAMES.map((name) => LABELS[name]).join(', ');

function rankOf({ name }: Pick<Named, 'name'>): number {
  return FIELD_NAMES.indexOf(name);
}

/** Moves each field with whatever follows it up to the next, and leaves the hard breaks of the head where they are. */
function reorder({ page }: IndexedDocument, entry: HeadingEntry, fields: readonly Named[]): Fix | undefined {
  const { lines, source } = page;
  if (!fields.every((field) => strongName(field.label) !== undefined)) return undefined;
  const units = fields.map(({ name, start }, index) => {
    const next = fields[index + 1]?.start ?? entry.end;
    const content = trimSpan(page, start, next);
    const lineEnd = lines.end(lines.lineAt(content.end));
    const { end } = isHeadField(name) ? trimBreak(page, content) : { end: lineEnd };
    return {
      name,
      text: source.slice(start, end),
      ending: source.slice(end, lineEnd),
      gap: source.slice(lineEnd, next),
    };
  });
  const eol = lineEndAt(page, entry.start);
  const heads = units.filter(({ name }) => isHeadField(name));
  const headGap = heads.some(({ gap }) => gap === eol) || heads.length < 2 ? eol : eol + eol;
  const blockGap = units.slice(0, -1).every(({ gap }) => gap === eol) ? eol : eol + eol;
  const sorted = units.toSorted((a, b) => rankOf(a) - rankOf(b));
  const text = sorted.map((unit, index) => {
    const next = sorted[index + 1];
    const ending = heads[index]?.ending ?? '';
    const gap = next === undefined ? '' : isHeadField(next.name) ? headGap : blockGap;
    return unit.text + (ending === '\\' && gap !== eol ? '' : ending) + gap;
  });
  const start = contentStart(page, lines.lineAt(fields[0]?.start ?? entry.start));
  const carriesExtras = entry.syntax.fields.length > fields.length && sorted.at(-1)?.name !== 'targets';
  return {
    description: 'Put the fields in order',
    safe: !carriesExtras || isHeadField(fields[0]?.name),
    edits: [{ start, end: entry.end, text: text.join('') }],
  };
}

export const fieldOrder: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: true,
  check: eachHeading((entry, doc) => {
    const { fields, named } = entry.syntax;
    const taken = fields.filter((field): field is Named => field.name !== undefined && named[field.name] === field);
    const index = taken.findIndex((field, at) => at > 0 && rankOf(field) < rankOf(taken[at - 1] as Named));
    const [above, late] = [taken[index - 1], taken[index]];
    if (above === undefined || late === undefined) return undefined;
    const repeated = fields.some((field) => field.name !== undefined && named[field.name] !== field);
    return {
      span: late.label,
      message: `${nameOf(entry)} has ${LABELS[late.name]} after ${LABELS[above.name]}. Use the order ${ORDER}.`,
      fix: repeated ? undefined : reorder(doc, entry, taken),
    };
  }),
};
