import { type ExtraField, type FieldName, isHeadField, type Values } from '../format/question.js';
import { LABELS, SECTION_TITLE } from '../language/written-words.js';
import type { Style } from './canonical-style.js';

/** The text of each part of a question, already escaped. */
export type Written = Readonly<Record<Exclude<FieldName, 'targets'> | 'id' | 'title', string>> & {
  readonly targets: readonly string[];
  readonly extraFields: readonly ExtraField[];
};

/** A question in canonical form, and what it must read back as. */
export interface Rendered {
  readonly block: string;
  readonly values: Values;
}

const LATE_ORDINAL = /^(?!1[.)])\d{1,9}[.)][ \t]/;
const INLINE_START = /^(?:[^\s#>*+_`~<|=\\-]|`[^`]|\*\*\p{L}|~~[^~])/u;
const LABEL_INSIDE = /[:：] ?\*\*|\*\* ?[:：]/;
const PLAIN_START = /^\p{L}/u;

/** Whether a value reads the same on its label's line as below it. */
export function fitsInline(value: string): boolean {
  return PLAIN_START.test(value) && !value.includes('\n') && !value.includes('**');
}

/** Whether a value opens with a list that cannot interrupt its label's paragraph. */
export function needsBlankLine(value: string): boolean {
  return LATE_ORDINAL.test(value);
}

/** Whether the value of an extra field goes on its label's line. */
export function extraFitsInline(value: string): boolean {
  return !value.includes('\n') && !LABEL_INSIDE.test(value) && INLINE_START.test(value);
}

/** What goes between a label and a value below it. A backslash shows unless a paragraph goes on after it. */
export function breakBefore(value: string, { labelBreak }: Style): string {
  return labelBreak === '\\' && !PLAIN_START.test(value) ? '' : labelBreak;
}

/** What follows the label of a Question, an Answer or an extra field. */
export function renderProse(value: string, style: Style, inline = style.inline): string {
  if (inline && fitsInline(value)) return ` ${value}`;
  return breakBefore(value, style) + (value === '' ? '' : `${needsBlankLine(value) ? '\n' : ''}\n${value}`);
}

export function renderTargets(targets: readonly string[], style: Style): string {
  const list = targets.map((target) => `${style.bullet} ${target}`).join('\n');
  return (style.listGap === '\n' ? breakBefore('', style) : '') + (list === '' ? '' : style.listGap + list);
}

export function renderExtra({ label, value }: ExtraField, style: Style): string {
  return `**${label}:**${extraFitsInline(value) ? ` ${value}` : renderProse(value, style, false)}`;
}

/** A field with its label, without the break that ends a head field. */
export function renderField(name: FieldName, value: string | readonly string[], style: Style): string {
  const label = `**${LABELS[name]}:**`;
  if (typeof value !== 'string') return label + renderTargets(value, style);
  return label + (isHeadField(name) ? (value === '' ? '' : ` ${value}`) : renderProse(value, style));
}

/** Short fields go on consecutive lines. One that runs over several needs a blank line after it. */
function joinHead(fields: readonly string[], style: Style): string {
  return fields
    .map((text, index) => {
      const isBlock = text.includes('\n') || text.endsWith(' ');
      const gap = index === fields.length - 1 ? '' : isBlock ? '\n\n' : style.headGap;
      return text + (isBlock ? '' : gap === '\n' ? style.headBreak : style.lastBreak) + gap;
    })
    .join('');
}

/** A question from its heading to its separator, with LF line ends. */
export function renderQuestion(question: Written, style: Style): string {
  const field = (name: FieldName): string => renderField(name, question[name], style);
  const head = [
    field('status'),
    field('askedBy'),
    field('date'),
    ...question.extraFields.map((extra) => renderExtra(extra, style)),
  ];
  const heading = `#### ${question.id}:${question.title === '' ? '' : ` ${question.title}`}`;
  const blocks = [
    heading + style.headingGap + joinHead(head, style),
    field('question'),
    field('answer'),
    field('targets'),
  ];
  return [...blocks, ...(style.rule === undefined ? [] : [style.rule])].join('\n\n');
}

export const SECTION_HEADING = `### ${SECTION_TITLE}`;
