import type { DetailName, OpenQuestion } from '../format/question.js';
import { DETAIL_NAMES, type ExtraField, isSameValue, type Values } from '../format/question.js';
import { keyOf } from '../language/keys.js';
import { ANSWER_RULES } from '../read/fields/answer-rules.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { isImplied } from '../read/interpret/implied-answer.js';
import type { Expected } from './commit.js';

/** The values of a question that are to change. */
export type Changes = Partial<Omit<Values, 'id'> & Pick<OpenQuestion, DetailName>>;

/**
 * What a question must read back as. Outside the canonical format, its made title and the labels that it had may change
 * with what is written. An `extended` value only has to start with its new text.
 */
export function expectation(
  entry: Entry,
  wanted: Changes,
  isReworded: boolean,
  extended: ReadonlySet<string>,
): Expected {
  const next = { ...entry, ...wanted };
  if (isCanonical(entry) && extended.size === 0) return next;
  const wordsOf = ({ question, answer }: Values): string => keyOf(`${question} ${answer}`);
  const isDerived = entry.layout === 'heading' && entry.places.question === undefined && wanted.question === undefined;
  const accepts = (read: Entry): boolean => {
    const starts = ([...extended] as (keyof Changes)[]).filter((name) =>
      String(read[name]).startsWith(String(next[name])),
    );
    const found: Entry = { ...read, ...Object.fromEntries(starts.map((name) => [name, next[name]])) };
    const isAnswerImplied = next.answer === '' && isImplied(read.places.answer);
    const names = [
      'id',
      'status',
      'askedBy',
      'date',
      'targets',
      ...Object.keys(wanted).filter((name) => name !== 'extraFields' && !(name === 'answer' && isAnswerImplied)),
    ] as (keyof Changes)[];
    const extras = new Set(found.extraFields.map(({ label, value }) => `${label}\n${value}`));
    const isDetail = ({ label }: ExtraField): boolean =>
      DETAIL_NAMES.some((name) => wanted[name] !== undefined && entry.places[name]?.label === label);
    // What follows the question mark becomes the answer of a question that is settled without one.
    const hasWords =
      (found.question === next.question && found.answer === next.answer) ||
      // A statement that is its own answer is reworded as one.
      (entry.answerRule === ANSWER_RULES.statement &&
        wanted.answer === undefined &&
        read.syntax.values.question?.text === next.question) ||
      (next.answer === '' &&
        next.status === 'Resolved' &&
        (wordsOf(found) === wordsOf(next) || (isAnswerImplied && wanted.question === undefined)));
    // Above a Status and a Question, a tag such as `(blocking)` reads as part of the title.
    const hasTagsInTitle = ({ syntax, title }: Entry): boolean =>
      wanted.title === undefined && syntax.values.status !== undefined && title.includes(next.title);
    return (
      found.layout === entry.layout &&
      names.every((name) => isSameValue(found[name], next[name])) &&
      (hasWords || ((isReworded || (isDerived && found.question === found.title)) && found.answer === next.answer)) &&
      (entry.syntax.title === undefined || isReworded || found.title === next.title || hasTagsInTitle(found)) &&
      (isReworded || next.extraFields.every((extra) => isDetail(extra) || extras.has(`${extra.label}\n${extra.value}`)))
    );
  };
  return { ...next, accepts };
}
