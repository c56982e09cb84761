import type { Fix } from '../../../text/diagnostic.js';
import { FIELD_NAMES, nameOf } from '../../format/question.js';
import { LABELS } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { HeadingEntry } from '../../read/interpret/entry.js';
import { strongName } from '../../read/lines/labels.js';
import { headOf } from '../../read/reading.js';
import { insertField } from '../../write/insert-field.js';
import { eachHeading, type Rule } from '../rule.js';

/** Only where the question's text has its label: elsewhere a new label could change what is read as that text. */
function addEmptyAnswer(doc: IndexedDocument, entry: HeadingEntry): Fix | undefined {
  if (strongName(entry.syntax.named.question?.label) === undefined || entry.answer !== '') return undefined;
  return { description: 'Add an empty Answer', safe: true, edits: [insertField(doc, entry, 'answer', '')] };
}

export const missingField: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: true,
  check: eachHeading((entry, doc) =>
    FIELD_NAMES.filter((name) => entry.syntax.named[name] === undefined).map((name) => ({
      span: headOf(doc, entry),
      message: `${nameOf(entry)} has no ${LABELS[name]} field. Add "**${LABELS[name]}:**".`,
      fix: name === 'answer' ? addEmptyAnswer(doc, entry) : undefined,
    })),
  ),
};
