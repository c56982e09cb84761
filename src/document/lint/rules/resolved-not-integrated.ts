import { quote } from '../../../text/printable.js';
import { nameOf } from '../../format/question.js';
import { lacksSourceLine } from '../../links/destination.js';
import { citationOf } from '../../links/source-lines.js';
import { eachInStyle, type Rule } from '../rule.js';

export const resolvedNotIntegrated: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  check: eachInStyle((entry, doc) => {
    if (entry.status !== 'Resolved' || entry.answer === '') return undefined;
    return entry.syntax.targets.flatMap((target) => {
      const section = lacksSourceLine(doc, entry, target.text);
      if (section === undefined) return [];
      const message = `${nameOf(entry)} is Resolved, but ${quote(section.heading.raw)} has no line that says ${quote(`Answer to ${citationOf(entry)}`)}. Reopen it and integrate the answer.`;
      return [{ span: target, message }];
    });
  }),
};
