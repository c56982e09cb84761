import { counted } from '../../../text/wording.js';
import type { Rule } from '../rule.js';

export const questionTable: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: false,
  check: ({ tables, repeats }) =>
    tables.flatMap(({ header, rows, unread, node }) => {
      const count = rows.filter((row) => !repeats.has(row)).length;
      // An index of questions that are written out elsewhere is welcome.
      if (node?.kind === 'log' || (count === 0 && rows.length + unread.length > 0)) return [];
      return [
        {
          span: header,
          message: `This table holds ${counted(count, 'question')}. Give each a section of its own, or set the style to "any" to keep it.`,
        },
      ];
    }),
};
