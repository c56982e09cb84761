import { idKey, isBareNumber } from '../../format/ids.js';
import { nameOf } from '../../format/question.js';
import { type Entry, isSpecKit } from '../../read/interpret/entry.js';
import { headOf } from '../../read/reading.js';
import type { Rule, RuleFinding } from '../rule.js';

export const duplicateId: Rule = {
  severity: 'error',
  summary: 'Two questions have the same ID.',
  fixable: false,
  check(survey) {
    const firsts = new Map<string, Entry>();
    const findings: RuleFinding[] = [];
    for (const entry of survey.entries) {
      // Each table or list may count its rows from 1.
      if (entry.id === null || isSpecKit(entry) || (entry.form !== 'section' && isBareNumber(entry.id))) continue;
      const key = idKey(entry.id);
      const first = firsts.get(key);
      if (first === undefined) {
        firsts.set(key, entry);
        continue;
      }
      const line = survey.page.lines.lineAt(first.start) + 1;
      findings.push({
        entry,
        span: entry.syntax.id ?? headOf(survey, entry),
        message: `${nameOf(entry)} is also the ID of the question on line ${line}. Remove one copy, or give it a new ID with renumberQuestion.`,
        related: [{ message: 'The other question with this ID.', span: first.syntax.id ?? headOf(survey, first) }],
      });
    }
    return findings;
  },
};
