import { sliceOf } from '../../../markdown/page.js';
import { collect } from '../../../text/collections.js';
import { quote } from '../../../text/printable.js';
import { entryAt } from '../../read/reading.js';
import type { Rule } from '../rule.js';

const NO_TEXT = /^[\s|]*$/;

export const extraCell: Rule = {
  about: 'meaning',
  severity: 'warning',
  severityInAny: 'error',
  fixable: false,
  check: (doc) =>
    collect(doc.tables, ({ rows }) =>
      collect(rows, ({ surplus, start }) => {
        const text = surplus === undefined ? '' : sliceOf(doc.page, surplus);
        if (surplus === undefined || NO_TEXT.test(text)) return [];
        const message = `This row has more cells than its header, so ${quote(text)} is not shown. Write a pipe inside a cell as "\\|", or add a column.`;
        return [{ span: surplus, entry: entryAt(doc, start), message }];
      }),
    ),
};
