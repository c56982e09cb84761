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
} as const satisfies Record<string, ValueRule>;
