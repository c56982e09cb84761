import type { Rule } from '../rule.js';

export const invalidEncoding: Rule = {
  about: 'meaning',
  severity: 'error',
  summary: 'The input is UTF-16 or binary data that was decoded as UTF-8.',
  fixable: false,
  reader: true,
  check: ({ unreadable }) =>
    unreadable?.code === 'invalid-encoding' ? [{ span: { start: 0, end: 0 }, message: unreadable.message }] : [],
};
