import { targetsBlockedBy } from '../blocked-targets.js';
import type { Rule } from '../rule.js';

export const unresolvedTarget: Rule = {
  about: 'meaning',
  severity: 'warning',
  summary: 'A target names no section that an answer can go to.',
  fixable: false,
  check: targetsBlockedBy('unresolved-target'),
};
