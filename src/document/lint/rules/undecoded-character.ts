import { findUndecoded } from '../../../text/limits.js';
import type { Rule } from '../rule.js';

export const undecodedCharacter: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  reader: true,
  check({ source }) {
    const undecoded = findUndecoded(source);
    return undecoded === undefined ? [] : [undecoded];
  },
};
