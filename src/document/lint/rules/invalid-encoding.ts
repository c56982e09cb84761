import type { Rule } from '../rule.js';

export const invalidEncoding: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  reader: true,
  check: ({ unreadable }) =>
    unreadable?.code === 'invalid-encoding' ? [{ span: { start: 0, end: 0 }, message: unreadable.message }] : [],
};
