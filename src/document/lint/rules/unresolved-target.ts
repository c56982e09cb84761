import { targetsBlockedBy } from '../blocked-targets.js';
import type { Rule } from '../rule.js';

export const unresolvedTarget: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: true,
  check: targetsBlockedBy('unresolved-target'),
};
