import { quote } from '../../text/printable.js';
import { ok, refuseWith } from '../../text/result.js';
import type { Values } from '../format/question.js';
import { isPlaceholder } from '../language/placeholders.js';
import type { Context } from '../read/lines/context.js';
import type { Label } from '../read/lines/labels.js';
import { extraFitsInline, needsBlankLine } from './canonical.js';
import type { EditResult } from './errors.js';
import { escapeBlock, type Surroundings } from './escape-block.js';
import { escapeBreak, escapeHeadValue, escapeTarget, escapeTitle } from './escape-line.js';
import { escapeMarkers } from './escape-markers.js';

type Given = { readonly [Name in keyof Values]?: Readonly<Values[Name]> | undefined };

const ESCAPABLE = /^(?:[-_?.[(]|<!)/;

function startsField(label: Label): boolean {
  return label.place === 'line' && label.style !== 'heading';
}

/** Escapes the values that are given, so that each is what the reader will give back, and leaves the rest of the object as it is. */
export function escapeValues<T extends Given>(context: Context, given: T, where: Partial<Surroundings> = {}): T {
  const { title, askedBy, question, answer, targets, extraFields } = given;
  const block = (text: string, more: Partial<Surroundings> = {}): string =>
    escapeBlock(context, text, { belowLabel: !needsBlankLine(text), ...where, ...more });
  const line = (text: string): string => escapeMarkers(context, text, where.marked);
  const extra = extraFields?.map(({ label, value }) => {
    const { kind, name } = context.meaningOf(label).meaning ?? {};
    const isTaken = name !== undefined && (kind === 'canonical' || kind === 'added');
    return {
      label: isTaken ? `${label} (2)` : label,
      value: escapeBreak(block(value, { isField: extraFitsInline(value) ? undefined : startsField })),
    };
  });
  return {
    ...given,
    ...(title !== undefined && { title: escapeTitle(line(title)) }),
    ...(typeof askedBy === 'string' && { askedBy: escapeHeadValue(line(askedBy)) }),
    ...(question !== undefined && { question: block(question) }),
    ...(answer !== undefined && { answer: block(answer) }),
    ...(targets !== undefined && { targets: targets.map(line).map(escapeTarget) }),
    ...(extra !== undefined && { extraFields: extra }),
  };
}

/** An answer that would read as a placeholder is made to count or, failing that, refused. */
export function literalAnswer({ lexicon }: Context, answer: string): EditResult<string> {
  if (answer === '' || !isPlaceholder(answer, lexicon)) return ok(answer);
  if (ESCAPABLE.test(answer) && !isPlaceholder(`\\${answer}`, lexicon)) return ok(`\\${answer}`);
  return refuseWith(
    'invalid-input',
    `The answer ${quote(answer)} is a placeholder, and would read as no answer.`,
    'get-answer',
    'Give a real one, or "" for none.',
  );
}
