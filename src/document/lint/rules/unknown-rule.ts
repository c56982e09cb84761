import { quote } from '../../../text/printable.js';
import { RULE_CODES } from '../../format/codes.js';
import type { Rule } from '../rule.js';

export const unknownRule: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  check: ({ context }) =>
    context.directives.flatMap((directive) =>
      directive.codes
        .filter((code) => !RULE_CODES.some((known) => known === code))
        .map((code) => ({
          span: directive,
          message: `This comment names ${quote(code)}, which is not a rule. Use a rule's code, and put any reason after " -- ".`,
        })),
    ),
};
