import { sliceOf } from '../../../markdown/page.js';
import { once } from '../../../text/collections.js';
import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { spanOfPassage, textOfPassage } from '../../passages/passages.js';
import { recordAgain } from '../../passages/record.js';
import { type CitedQuestion, type StalePassage, stalePassagesIn } from '../../passages/stale-passages.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Rule } from '../rule.js';

function describe(doc: IndexedDocument, { passage, question, isAnswerChanged }: StalePassage): string {
  const name = question ? nameOf(question) : quote(sliceOf(doc.page, passage.source));
  const ofPassage = passage.state === 'gone' ? 'is gone' : 'has changed';
  const problem = isAnswerChanged
    ? `The answer of ${name} has changed since it was integrated${passage.state === 'kept' ? '' : `, and its passage ${ofPassage}`}.`
    : `The passage for ${name} ${ofPassage}.`;
  const answer = question ? ` The answer is ${quote(question.answer)}.` : '';
  const text = passage.state === 'gone' ? '' : ` The text says ${quote(textOfPassage(doc, passage.units))}.`;
  return `${problem}${answer}${text} Confirm the answer if the document still agrees with it, or else correct the text or reopen the question.`;
}

export const staleAnswer: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: true,
  inAnyFile: true,
  check(doc, { workspace }) {
    const own = once(() => new Set<CitedQuestion | undefined>(doc.entries));
    return stalePassagesIn(doc, workspace?.citedFrom(doc)).map((stale) => {
      const { passage, question } = stale;
      const entry = own().has(question) ? (question as Entry) : undefined;
      return {
        span: spanOfPassage(passage),
        entry,
        questionId: question?.id,
        message: () => describe(doc, stale),
        related: entry && [{ message: 'The answer', span: entry.places.answer ?? entry }],
        fix: {
          description: 'Confirm that the answer still holds',
          safe: false,
          edits: [recordAgain(doc, passage, question?.answer)],
        },
      };
    });
  },
};
