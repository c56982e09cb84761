import { quote } from '../../../text/printable.js';
import { formatId, isWellFormed } from '../../format/ids.js';
import { nameOf } from '../../format/question.js';
import { headOf } from '../../read/reading.js';
import { eachHeading, type Rule, replacement } from '../rule.js';

const PLAIN_SEPARATOR = /^[\s:：.)·|—–-]*$/;

export const idFormat: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: true,
  check: eachHeading((entry, doc) => {
    const { context, page } = doc;
    const { id, syntax } = entry;
    const example = formatId(context.idFormat, 1);
    if (id === null || syntax.id === undefined || syntax.opening === undefined) {
      return {
        span: headOf(doc, entry),
        message: `${nameOf(entry)} has no ID. Give it one like ${example}.`,
      };
    }
    if (!isWellFormed(id, context.idFormat)) {
      const message = `The ID ${quote(id)} is not like ${example}. Change it, or set the idPrefix and idWidth options.`;
      return { span: syntax.id, message };
    }
    const { heading, opening } = syntax;
    const span = { start: syntax.id.end, end: heading.text.start + opening.rest };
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
