import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import { whyUnclear } from '../../language/unclear-answers.js';
import { type Entry, isCanonical } from '../../read/interpret/entry.js';
import type { Context } from '../../read/lines/context.js';
import { eachInStyle, type Rule } from '../rule.js';

/** What is wrong with an answer that is none yet. */
export function describeUnclear({ lexicon }: Context, entry: Entry): string | undefined {
  const why = entry.answer === '' ? undefined : whyUnclear(entry.answer, lexicon);
  if (why === undefined) return undefined;
  return `The answer of ${nameOf(entry)}, ${quote(entry.answer)}, ${why === 'question' ? 'only asks back' : 'says that there is none yet'}.`;
}

export const unclearAnswer: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  check: eachInStyle((entry, { context }, { style }) => {
    if (style === 'any' && entry.answerRule?.basis !== 'stated') return undefined;
    // `Decision: TBD in the pilot` is how a team says that a question is open.
    if (
      style === 'any' &&
      entry.status === 'Open' &&
      !isCanonical(entry) &&
      whyUnclear(entry.answer, context.lexicon) !== 'question'
    )
      return undefined;
    const problem = entry.status === 'Deferred' ? undefined : describeUnclear(context, entry);
    return problem === undefined
      ? undefined
      : { span: entry.places.answer ?? entry, message: `${problem} Answer the question, or make this a note.` };
  }),
};
