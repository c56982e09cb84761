import { targetsBlockedBy } from '../blocked-targets.js';
import type { Rule } from '../rule.js';

export const ambiguousTarget: Rule = {
  about: 'meaning',
  severity: 'warning',
  summary: 'A target could mean more than one section.',
  fixable: false,
  check: targetsBlockedBy('ambiguous-target'),
};
