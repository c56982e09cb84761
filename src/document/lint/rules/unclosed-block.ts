import { LineKind } from '../../../markdown/block.js';
import type { Page } from '../../../markdown/page.js';
import { quote } from '../../../text/printable.js';
import { entryAt } from '../../read/reading.js';
import type { Rule } from '../rule.js';

/** A fence with a language that ends the text of the open block above it was meant to close that, and is one mistake with it. */
function isMistypedCloser({ unclosed, kinds }: Page, index: number): boolean {
  const [above, own] = [unclosed[index - 1], unclosed[index]];
  if (above === undefined || own?.opener !== above.opener || own.opener !== own.closer) return false;
  return kinds[own.line - 1] !== LineKind.blank && (kinds[own.line + 1] ?? LineKind.blank) === LineKind.blank;
}

export const unclosedBlock: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  reader: true,
  check: (doc) =>
    doc.page.unclosed
      .filter((_, index) => !isMistypedCloser(doc.page, index))
      .map(({ line, opener, closer }) => ({
        span: doc.page.lines.span(line),
        entry: entryAt(doc, doc.page.lines.start(line)),
        message: `This ${quote(opener)} is not closed, so it hides the questions and fields below it. Close it with ${quote(closer)}.`,
      })),
};
