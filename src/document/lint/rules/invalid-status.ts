import { sliceOf } from '../../../markdown/page.js';
import { groupBy } from '../../../text/collections.js';
import type { Fix } from '../../../text/diagnostic.js';
import { quote } from '../../../text/printable.js';
import { distance, isTypoOf } from '../../../text/wording.js';
import { nameOf, STATUSES, type Status } from '../../format/question.js';
import { readPriority } from '../../language/details.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { firstClause } from '../../language/sentences.js';
import type { Value } from '../../read/fields/value.js';
import { isStatedQuestion } from '../evidence.js';
import { byStyle, eachHeading, eachQuestion, type Rule, type RuleFinding, replacement } from '../rule.js';

const ONE_WORD = /^[*_`]{0,2}\p{L}+[*_`]{0,2}\.?$/u;
const TEMPLATE = /^[*_`]{0,3}[<{[]|\||\/[^/]{1,40}\//;
const PHRASE = /[\d:]/;
const MAX_WORDS = 2;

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

/** Whether a Status holds a word that could go into the vocabulary. `Moved to #71` and `Default: none` are a team's own phrases. */
function isStatusWord(text: string): boolean {
  return !TEMPLATE.test(text) && !PHRASE.test(text) && termOf(text).split(' ').length <= MAX_WORDS;
}

const notUnderstood = eachQuestion((entry, { context }) => {
  const value = entry.places.status;
  if (value === undefined || entry.status !== null) return undefined;
  if (!isStatedQuestion(context, entry) || !isStatusWord(value.text)) return undefined;
  // Some teams keep a priority under that label.
  if (readPriority(value.text, context.lexicon) !== null) return undefined;
  return {
    span: value,
    message: `${nameOf(entry)} has status ${quote(value.text)}, which is not understood. Use a word such as Open, Resolved or Deferred, or add yours to the vocabulary option.`,
    fix: fixFor(value, null, context.lexicon),
  };
});

/** A word that is no typo needs one entry in the vocabulary, so it gets one finding. Several are a team's own set of statuses. */
const oncePerWord: Rule['check'] = (doc, options) => {
  const byWord = groupBy(notUnderstood(doc, options), ({ span, fix }) =>
    fix ? span : termOf(firstClause(sliceOf(doc.page, span))),
  );
  const findings = Array.from(byWord.values(), ([first]) => first as RuleFinding);
  const typos = findings.filter(({ fix }) => fix);
  return findings.length - typos.length > 1 ? typos : findings;
};

export const invalidStatus: Rule = {
  about: 'meaning',
  severity: 'error',
  severityInAny: 'warning',
  fixable: true,
  reader: true,
  check: byStyle({ canonical: notExact, any: oncePerWord }),
};
