import { unescapeHtml } from '../../markdown/html.js';
import { readInput } from '../../text/arguments.js';
import {
  aBoolean,
  andThen,
  either,
  isRecord,
  isString,
  listOf,
  objectOf,
  optional,
  refined,
} from '../../text/checks.js';
import { quote } from '../../text/printable.js';
import { ok, refuse } from '../../text/result.js';
import { line } from '../../text/text-checks.js';
import { listSome } from '../../text/wording.js';
import type { OpenQuestionPatch } from '../format/question.js';
import { nameOf } from '../format/question.js';
import { CHOICES } from '../language/written-words.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { readChoices } from '../read/interpret/choices.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Committed, Expected } from '../write/commit.js';
import { chain, commit } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';

/** An option of a new question. It gets the next letter. */
export type NewChoice = string | { readonly text: string; readonly recommended?: boolean | undefined };

const LETTERS_FOR_OPTIONS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const someChoices = refined(
  listOf(
    either(
      isRecord,
      objectOf({ text: line, recommended: optional(aBoolean) }),
      andThen(line, (text) => ({ text, recommended: false })),
    ),
  ),
  'a list of 2 to 26 options',
  ({ length }) => length > 1 && length <= LETTERS_FOR_OPTIONS.length,
);

/** The words of a new question, with its options as a list below them. */
export function withChoices(question: string, choices: ReturnType<typeof someChoices> | undefined): string {
  const items = choices?.map(({ text, recommended = false }, index) =>
    CHOICES.item(LETTERS_FOR_OPTIONS.charAt(index), text, recommended),
  );
  return items === undefined ? question : `${question}\n\n${items.join('\n')}`;
}

/** A patch in which an answer that names the option takes the place of `choice`. */
export function withChosenAnswer(
  { page, context }: IndexedDocument,
  entry: Entry,
  given: OpenQuestionPatch,
): EditResult<OpenQuestionPatch> {
  const { choice, ...patch } = given;
  const label = readInput(optional(line), choice, 'patch.choice');
  if (!label.ok || label.value === undefined) return label.ok ? ok(patch) : label;
  const choices = readChoices(page, entry);
  const chosen = choices.find((each) => each.label === label.value?.toUpperCase());
  if (chosen === undefined) {
    const advice =
      choices.length === 0
        ? 'It offers none, so give an answer.'
        : `Choose from: ${listSome(choices.map((each) => each.label))}.`;
    return refuse('invalid-input', `${nameOf(entry)} has no option ${quote(label.value)}. ${advice}`);
  }
  const { answer = unescapeHtml(chosen.text, context.isMdx) } = patch;
  return ok({ ...patch, answer: isString(answer) ? CHOICES.answer(chosen.label, answer) : answer });
}

/** Ticks the box of each question's chosen option, and clears the others. */
export function tickChosen(change: Committed, questions: readonly Entry[]): EditResult<Committed> {
  const { doc } = change;
  const edits = questions
    .flatMap((entry) => readChoices(doc.page, entry))
    .flatMap(({ box, chosen }) =>
      box && chosen === (doc.source[box.start] === ' ')
        ? { start: box.start, end: box.end, text: chosen ? 'x' : ' ' }
        : [],
    );
  if (edits.length === 0) return ok(change);
  const expected = doc.entries.map(
    (entry): Expected => ({
      ...entry,
      accepts: ({ status, answer }) => status === entry.status && answer === entry.answer,
    }),
  );
  return chain(change, commit(doc, { edits, headings: 0 }, expected));
}
