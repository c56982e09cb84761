import type { ValueRule } from '../decisions/rule.js';

/** Where the answer of a question comes from. */
export const ANSWER_RULES = {
  label: {
    name: 'answer-label',
    basis: 'stated',
    why: 'The answer stands under a label or in a column such as Answer or Decision.',
  },
  index: {
    name: 'answer-in-index',
    basis: 'stated',
    why: "The answer stands in the question's row of an index, and the question has none of its own.",
  },
  arrow: {
    name: 'answer-after-arrow',
    basis: 'inferred',
    why: 'The words after the question mark and an arrow are taken for the answer.',
  },
  settled: {
    name: 'answer-after-settled-question',
    basis: 'inferred',
    why: 'The question is settled, so the words after its question mark are taken for the answer.',
  },
  struck: {
    name: 'answer-after-strike-through',
    basis: 'inferred',
    why: 'The words after the question that is struck through are taken for the answer.',
  },
  quote: {
    name: 'answer-in-quote',
    basis: 'inferred',
    why: 'The quote directly below the question is taken for the answer.',
  },
  status: {
    name: 'answer-in-status',
    basis: 'inferred',
    why: 'The words after Resolved in the status are taken for the answer, since they are no date, name or reference.',
  },
  list: {
    name: 'answer-in-list',
    basis: 'inferred',
    why: "The item with the question's number or ID, under a heading such as Answers, is taken for the answer.",
  },
  extra: {
    name: 'answer-in-extra-field',
    basis: 'inferred',
    why: 'The question is settled and has no answer, so the extra field or cell that is likeliest to hold one is taken for it.',
  },
  afterTitle: {
    name: 'answer-after-title',
    basis: 'inferred',
    why: 'The question is settled, so the words after its title, dash or mark are taken for the answer.',
  },
  body: {
    name: 'answer-in-body',
    basis: 'inferred',
    why: 'The question is settled, so the text below its heading is taken for the answer.',
  },
  statement: {
    name: 'answer-is-statement',
    basis: 'inferred',
    why: 'The entry stands among settled questions and is one statement, so that is taken for its answer too.',
  },
} as const satisfies Record<string, ValueRule>;
