import { isBareNumber } from '../format/ids.js';
import { asks } from '../language/sentences.js';
import { mayBeForeignId } from '../links/foreign-ids.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Context } from '../read/lines/context.js';

// In a team's own style the reader infers much. These say what a rule may rely on there.

const SAMPLE_ID = /[-_](?:X{2,}|N{3,})$/i;

/** Whether a question is a template's, as `Q-XXX` is. */
export function isSample({ id }: Entry): boolean {
  return SAMPLE_ID.test(id ?? '');
}

export function hasQuestionMark({ title, question }: Entry): boolean {
  return asks(question) || asks(title);
}

/** Whether an entry says itself that it is a question: by an ID such as `Q-7`, or by a question mark inside a section. */
export function isStatedQuestion(context: Context, entry: Entry): boolean {
  const { id, syntax } = entry;
  const isAsked = hasQuestionMark(entry) && (syntax.node?.section !== undefined || entry.layout !== 'row');
  return !isSample(entry) && (isAsked || (id !== null && !isBareNumber(id) && !mayBeForeignId(context, id)));
}

/** Whether a question's status is written on it, and not taken from a heading, a strike-through or a Decision. */
export function hasStatedStatus({ statusRule }: Entry): boolean {
  return statusRule.basis === 'stated';
}
