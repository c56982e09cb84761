import type { Fix } from '../../../text/diagnostic.js';
import { quote } from '../../../text/printable.js';
import { distance, isTypoOf } from '../../../text/wording.js';
import { nameOf, STATUSES, type Status } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import type { Value } from '../../read/fields/value.js';
import { byStyle, eachHeading, eachQuestion, type Rule, replacement } from '../rule.js';

const ONE_WORD = /^[*_`]{0,2}\p{L}+[*_`]{0,2}\.?$/u;

function guess(key: string, lexicon: Lexicon): Status | undefined {
  const known =
    lexicon.statuses.exact(key)?.status ??
    STATUSES.find((status) => key.length > 4 && distance(key, status.toLowerCase()) <= 2);
  return known ?? lexicon.statuses.find((word) => word.length > 3 && isTypoOf(key, word))?.status;
}

function fixFor(value: Value, status: Status | null, lexicon: Lexicon): Fix | undefined {
  const { text, field } = value;
  if (field?.label.style === 'enclosing' || text.length > 40) return undefined;
  const key = termOf(text);
  const wanted = guess(key, lexicon);
  if (wanted === undefined || (status !== null && status !== wanted)) return undefined;
  return replacement(`Change it to ${wanted}`, key === wanted.toLowerCase() && ONE_WORD.test(text), value, wanted);
}

const notExact = eachHeading((entry, { context: { lexicon } }) => {
  const value = entry.syntax.values.status;
  if (value?.field === undefined || value.text === '' || value.text === entry.status) return undefined;
  if (lexicon.statuses.exact(termOf(value.text))?.kind === 'added') return undefined;
  const message = `${nameOf(entry)} has status ${quote(value.text)}. Use Open, Resolved or Deferred.`;
  return { span: value, message, fix: fixFor(value, entry.status, lexicon) };
});

const notUnderstood = eachQuestion((entry, { context: { lexicon } }) => {
  const value = entry.places.status;
  if (value === undefined || entry.status !== null) return undefined;
  return {
    span: value,
    message: `${nameOf(entry)} has status ${quote(value.text)}, which is not understood. Use a word such as Open, Resolved or Deferred, or add yours to the vocabulary option.`,
    fix: fixFor(value, null, lexicon),
  };
});

export const invalidStatus: Rule = {
  about: 'meaning',
  severity: 'error',
  severityInAny: 'warning',
  fixable: true,
  reader: true,
  check: byStyle({ canonical: notExact, any: notUnderstood }),
};
