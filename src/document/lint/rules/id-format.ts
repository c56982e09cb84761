import { quote } from '../../../text/printable.js';
import { formatId, isWellFormed } from '../../read/lines/opening-id.js';
import { eachSection, headOf, nameOf, type Rule, replacement } from '../rule.js';

const PLAIN_SEPARATOR = /^[\s:：.)·|—–-]*$/;

export const idFormat: Rule = {
  severity: 'error',
  summary: 'A heading has no ID, an ID that is not like `Q-001`, or no colon after it.',
  fixable: true,
  check: eachSection((entry, survey) => {
    const { context, page } = survey;
    const { id, draft, layout } = entry;
    const example = formatId(context.idFormat, 1);
    if (id === null || draft.idSpan === undefined || layout.opening === undefined) {
      return {
        span: headOf(survey, entry),
        message: `${nameOf(entry)} has no ID. Give it one like ${example}, as renumberQuestion does.`,
      };
    }
    if (!isWellFormed(id, context.idFormat)) {
      const message = `The ID ${quote(id)} is not like ${example}. Change it with renumberQuestion, or set the idPrefix and idWidth options.`;
      return { span: draft.idSpan, message };
    }
    const { heading, opening } = layout;
    const span = { start: draft.idSpan.end, end: heading.text.start + opening.rest };
    const separator = page.source.slice(span.start, span.end);
    const bare = opening.start === 0;
    if (bare && (entry.title === '' || (separator.trim() === ':' && separator.length > 1 && separator[0] === ':'))) {
      return undefined;
    }
    const fix =
      bare && PLAIN_SEPARATOR.test(separator) ? replacement('Put a colon after the ID', true, span, ': ') : undefined;
    return {
      span: { start: heading.text.start, end: span.end },
      message: `${id} has its heading in another style. Write "${id}: Title".`,
      fix,
    };
  }),
};
