import { findUndecoded } from '../../../text/limits.js';
import type { Rule } from '../rule.js';

export const undecodedCharacter: Rule = {
  about: 'meaning',
  severity: 'warning',
  summary: 'The text has U+FFFD, so the file was probably not UTF-8.',
  fixable: false,
  reader: true,
  check({ source }) {
    const undecoded = findUndecoded(source);
    return undecoded === undefined ? [] : [undecoded];
  },
};
