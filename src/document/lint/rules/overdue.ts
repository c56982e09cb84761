import { nameOf } from '../../format/question.js';
import { eachQuestion, type Rule } from '../rule.js';

export const overdue: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  needs: 'today',
  check: eachQuestion((entry, _, { today }) => {
    const { due, status, places } = entry;
    if (today === undefined || due === null || due >= today || (status ?? 'Open') !== 'Open') return undefined;
    return {
      span: places.due ?? entry,
      message: `${nameOf(entry)} was due on ${due}. Settle it, defer it or move the date.`,
    };
  }),
};
