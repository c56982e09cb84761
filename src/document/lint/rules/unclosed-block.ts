import { quote } from '../../../text/printable.js';
import { entryAt } from '../../read/reading.js';
import type { Rule } from '../rule.js';

export const unclosedBlock: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  reader: true,
  check: (doc) =>
    doc.page.unclosed.map(({ line, opener, closer }) => ({
      span: doc.page.lines.span(line),
      entry: entryAt(doc, doc.page.lines.start(line)),
      message: `This ${quote(opener)} is not closed, so it hides the questions and fields below it. Close it with ${quote(closer)}.`,
    })),
};
