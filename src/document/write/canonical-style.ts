import { LineKind } from '../../markdown/block.js';
import { isHeadField } from '../format/question.js';
import type { Field } from '../read/fields/body.js';
import type { HeadingEntry } from '../read/interpret/entry.js';
import { strongName } from '../read/lines/labels.js';
import type { Reading } from '../read/reading.js';

/** The cosmetic habits of a question, for new text to imitate. */
export interface Style {
  /** What ends a head field's line when another follows, and when none does. */
  readonly headBreak: string;
  readonly lastBreak: string;
  /** What ends a label's line when its value is below. */
  readonly labelBreak: string;
  /** Whether a short Question or Answer stands on its label's line. */
  readonly inline: boolean;
  /** The line ends after the heading, between the head fields, and between the targets' label and their list. */
  readonly headingGap: string;
  readonly headGap: string;
  readonly listGap: string;
  readonly bullet: string;
  /** `undefined` where questions have no separator. */
  readonly rule: string | undefined;
}

export const CANONICAL: Style = {
  headBreak: '  ',
  lastBreak: '  ',
  labelBreak: '  ',
  inline: false,
  headingGap: '\n\n',
  headGap: '\n',
  listGap: '\n',
  bullet: '-',
  rule: '---',
};

/** The style of a question that has the canonical labels, or else the canonical style. */
export function styleOf({ page }: Reading, entry: HeadingEntry | undefined): Style {
  const { question, targets } = entry?.syntax.named ?? {};
  if (entry === undefined || question === undefined || strongName(question.label) === undefined) return CANONICAL;
  const { lines, kinds } = page;
  const lineOf = (field: Field): number => lines.lineAt(field.start);
  const breakOf = (field: Field | undefined): string => {
    const text = field === undefined ? '' : lines.text(lineOf(field));
    return text.endsWith('  ') ? '  ' : text.endsWith('\\') ? '\\' : '';
  };
  const gapAfter = (line: number): string => (kinds[line + 1] === LineKind.blank ? '\n\n' : '\n');
  const heads = entry.syntax.fields.filter(({ name }) => isHeadField(name));
  const inline = question.text !== '' && lines.lineAt(question.value.start) === lineOf(question);
  const bullet = targets?.targets[0]?.bullet ?? '-';
  const { rule, heading } = entry.syntax;
  return {
    headBreak: breakOf(heads[0]),
    lastBreak: breakOf(heads.at(-1)).replace('\\', ''),
    labelBreak: breakOf(inline ? heads[0] : question),
    inline,
    headingGap: gapAfter(heading.last),
    headGap: heads[0] !== undefined && heads.length > 1 ? gapAfter(lineOf(heads[0])) : '\n',
    listGap: targets?.targets[0] === undefined ? '\n' : gapAfter(lineOf(targets)),
    bullet: bullet === '*' || bullet === '+' ? bullet : '-',
    rule: rule === undefined ? undefined : lines.text(rule).trim(),
  };
}
