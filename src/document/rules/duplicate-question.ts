import type { Entry } from '../read/entry.js';
import { gist } from '../wording.js';
import { type Finding, headOf, nameOf, type Rule } from './rule.js';

export const duplicateQuestion: Rule = {
  severity: 'warning',
  summary: 'The same thing is asked twice, under different IDs.',
  fixable: false,
  check(survey) {
    const firsts = new Map<string, Entry>();
    const findings: Finding[] = [];
    for (const entry of survey.entries) {
      const key = gist(entry.question);
      const first = firsts.get(key);
      if (first === undefined) firsts.set(key, entry);
      if (first === undefined || key === '' || (first.id !== null && first.id === entry.id)) continue;
      findings.push({
        entry,
        span: headOf(survey, entry),
        message: `${nameOf(entry)} asks the same as ${first.id ?? 'the question'} on line ${survey.page.lines.lineAt(first.start) + 1}. Keep one of them.`,
        related: [{ message: 'It is first asked here.', span: headOf(survey, first) }],
      });
    }
    return findings;
  },
};
