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
      const message = `This list holds ${counted(own.length, 'question')}. Migrate it to one section for each question with migrateDocument, or keep it with the option style: 'any'.`;
      return [{ span: lines.span(lines.lineAt(own[0].start)), message }];
    }),
};
