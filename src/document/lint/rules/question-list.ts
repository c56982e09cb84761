import { counted } from '../../../text/wording.js';
import type { Rule } from '../rule.js';

export const questionList: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: false,
  check: ({ lists, repeats, page: { lines } }) =>
    lists.flatMap(({ items, node }) => {
      const own = node?.kind === 'log' ? [] : items.filter((item) => !repeats.has(item));
      if (own[0] === undefined) return [];
      const message = `This list holds ${counted(own.length, 'question')}. Give each a section of its own, or set the style to "any" to keep it.`;
      return [{ span: lines.span(lines.lineAt(own[0].start)), message }];
    }),
};
