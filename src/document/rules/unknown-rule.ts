import { quote } from '../../text/printable.js';
import { readDirectives } from './directives.js';
import type { Rule } from './rule.js';

/** The rule needs the table that it is in, so the table hands it the codes. */
export function unknownRule(isCode: (code: string) => boolean): Rule {
  return {
    severity: 'warning',
    summary: 'A disable or enable comment names a rule that does not exist.',
    fixable: false,
    check: ({ page }) =>
      readDirectives(page).flatMap((directive) =>
        directive.codes
          .filter((code) => !isCode(code))
          .map((code) => ({
            span: directive,
            message: `This comment names ${quote(code)}, which is not a rule. Use a rule's code, and put any reason after " -- ".`,
          })),
      ),
  };
}
