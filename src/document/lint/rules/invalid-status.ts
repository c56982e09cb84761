import type { Fix } from '../../../text/diagnostic.js';
import { quote } from '../../../text/printable.js';
import { distance, isTypoOf } from '../../../text/wording.js';
import { nameOf, STATUSES, type Status } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import type { Field } from '../../read/fields/body.js';
import { eachHeading, type Rule, replacement } from '../rule.js';

const ONE_WORD = /^[*_`]{0,2}\p{L}+[*_`]{0,2}\.?$/u;

function guess(key: string, lexicon: Lexicon): Status | undefined {
  const known =
    lexicon.statuses.exact(key)?.status ??
    STATUSES.find((status) => key.length > 4 && distance(key, status.toLowerCase()) <= 2);
  return known ?? lexicon.statuses.find((word) => word.length > 3 && isTypoOf(key, word))?.status;
}

function fixFor({ text, value, label }: Field, status: Status | null, lexicon: Lexicon): Fix | undefined {
  if (label.style === 'enclosing' || text.length > 40) return undefined;
  const key = termOf(text);
  const wanted = guess(key, lexicon);
  if (wanted === undefined || (status !== null && status !== wanted)) return undefined;
  return replacement(`Change it to ${wanted}`, key === wanted.toLowerCase() && ONE_WORD.test(text), value, wanted);
}

export const invalidStatus: Rule = {
  severity: 'error',
  summary: 'The Status is not exactly Open, Resolved or Deferred.',
  fixable: true,
  reader: true,
  check: eachHeading((entry, { context: { lexicon } }) => {
    const field = entry.syntax.named.status;
    if (
      field === undefined ||
      field.text === '' ||
      field.text === entry.status ||
      lexicon.statuses.exact(termOf(field.text))?.kind === 'added'
    ) {
      return undefined;
    }
    const message = `${nameOf(entry)} has status ${quote(field.text)}. Use Open, Resolved or Deferred.`;
    return { span: field.value, message, fix: fixFor(field, entry.status, lexicon) };
  }),
};
