import { nameOf } from '../../format/question.js';
import { decidingClaim } from '../../read/interpret/status.js';
import { eachQuestion, type Rule } from '../rule.js';

/** Both sides have to say something: a question without a status of its own takes that of its row. */
export const statusMismatch: Rule = {
  about: 'meaning',
  severity: 'warning',
  severityInAny: 'error',
  fixable: false,
  check: eachQuestion((entry, { page }) => {
    const own = entry.index.length === 0 ? undefined : decidingClaim({ own: entry.syntax.claims, index: [] });
    if (!own?.status) return undefined;
    return entry.index.flatMap((row) => {
      const listed = decidingClaim({ own: row.claims, index: [] });
      if (!listed?.status || listed.status === own.status) return [];
      const message = `${nameOf(entry)} is ${listed.status} here, but ${own.status} on line ${page.lines.lineAt(own.start) + 1}. Correct the one that is out of date.`;
      return [{ span: listed, message, related: [{ message: `The question is ${own.status} here.`, span: own }] }];
    });
  }),
};
