import { quote } from '../../../text/printable.js';
import { DETAIL_NAMES, FIELD_NAMES, nameOf } from '../../format/question.js';
import { keyOf } from '../../language/keys.js';
import { isPlaceholder } from '../../language/placeholders.js';
import type { Value } from '../../read/fields/value.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Context } from '../../read/lines/context.js';
import { headOf } from '../../read/reading.js';
import { eachQuestion, type Rule } from '../rule.js';

const PROPERTIES = [...FIELD_NAMES, ...DETAIL_NAMES];

/** The values that a name asks for. `owner`, `Owner` and `Assignee` all ask for the owner, under whichever label. */
function valuesNamed({ places, syntax, index }: Entry, name: string, context: Context): (Value | undefined)[] {
  const { meaning } = context.meaningOf(name);
  const property = PROPERTIES.find((each) => each === name || each === (meaning?.name ?? meaning?.detail));
  const key = keyOf(name);
  const labelled = [syntax, ...index].flatMap(({ extras }) => extras.filter(({ label }) => keyOf(label) === key));
  return [property && places[property], ...labelled];
}

/** What a question may have without a label or a column for it. */
function hasUnlabelled({ id, title, question, claim, targets }: Entry, name: string): boolean {
  return Object.entries({ id, title, question, status: claim, targets: targets[0] }).some(
    ([key, value]) => key === keyOf(name) && Boolean(value),
  );
}

export const requiredField: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  needs: 'requiredFields',
  check: eachQuestion((entry, doc, { requiredFields }) =>
    requiredFields?.flatMap((name) => {
      const { context } = doc;
      const values = valuesNamed(entry, name, context).filter((value) => value !== undefined);
      if (hasUnlabelled(entry, name) || values.some(({ text }) => !isPlaceholder(text, context.lexicon))) return [];
      const message = `${nameOf(entry)} has no ${quote(name)}, which is required. Fill it in.`;
      return [{ span: values[0]?.text ? values[0] : headOf(doc, entry), message }];
    }),
  ),
};
