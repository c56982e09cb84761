import { foldLookAlikes, sliceOf } from '../../markdown/page.js';
import { groupBy } from '../../text/collections.js';
import type { Span } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import { type Priority, STATUSES, type Status } from '../format/question.js';
import { chooseLanguage, inCaseOf, isSpecificStatus, STATUS_SYMBOLS } from '../language/choose-language.js';
import { countWords, termOf } from '../language/keys.js';
import { firstOf } from '../language/language.js';
import type { StatusWord } from '../language/lexicon.js';
import { leadingStatus, readStatus, statedWord } from '../language/statuses.js';
import type { Value } from '../read/fields/value.js';
import type { Context } from '../read/lines/context.js';
import type { Habits } from './habits.js';

/** The symbols and emphasis around a word. */
const BEFORE_WORD = /(?:\p{So}\uFE0F? ?)?[*_`]{0,3}(?:\p{So}\uFE0F? ?)?$/u;
const AFTER_WORD = /^[*_`]{0,3}(?: ?\p{So}\uFE0F?)?/u;
const EMPHASIS = /[*_`]+/;
const SYMBOL = /\p{So}\uFE0F?/u;
const LEVEL = /^[*_`]{0,2}([Pp]?)[0-4]\b/;

/** The status word of a field or cell, with the symbols and emphasis that go with it. Offsets are into the source. */
export function statusToken(
  { page, lexicon }: Context,
  value: Span,
): (Span & { word: string; kind: StatusWord['kind'] }) | undefined {
  const text = page.text.slice(value.start, value.end);
  const word = statedWord(text, lexicon);
  if (word === undefined) return undefined;
  const before = (BEFORE_WORD.exec(text.slice(Math.max(0, word.start - 12), word.start)) as RegExpExecArray)[0];
  const after = (AFTER_WORD.exec(text.slice(word.end)) as RegExpExecArray)[0];
  // In `**Resolved in March**`, the emphasis is not the word's alone.
  const isBalanced = (EMPHASIS.exec(before)?.[0].length ?? 0) === (EMPHASIS.exec(after)?.[0].length ?? 0);
  const [left, right] = isBalanced ? [before.length, after.length] : [0, 0];
  return {
    start: value.start + word.start - left,
    end: value.start + word.end + right,
    word: text.slice(word.start, word.end),
    kind: word.kind,
  };
}

/** The status word of a field with its symbols and emphasis, if it says a status and no more, as `Obsolete` would. */
function plainToken(context: Context, value: Span, status: Status): string | undefined {
  const token = statusToken(context, value);
  const text = token && sliceOf(context.page, token);
  return text && readStatus(text, context.lexicon) === status && !isSpecificStatus(token.word) ? text : undefined;
}

/** Like `plainToken`, and where the word only opens the emphasis, as in `✅ **Closed in May**`, with that too. */
export function tokenLike(context: Context, value: Span, status: Status): string | undefined {
  const text = plainToken(context, value, status);
  const before = context.page.source.slice(value.start, statusToken(context, value)?.start);
  const emphasis = EMPHASIS.exec(before)?.[0];
  return text && emphasis !== undefined && !hasWords(before) ? before + text + emphasis : text;
}

function commonest(texts: readonly string[]): string | undefined {
  return [...groupBy(texts, (text) => text).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** How the Status fields or cells of a document most often say a status, if any does. */
function usualToken(habits: Habits, status: Status, inCells: boolean, addedOnly: boolean): string | undefined {
  const { context, entries, repeats } = habits.doc;
  return habits.remember(`status ${status} ${inCells} ${addedOnly}`, () => {
    const values = [...entries.map(({ syntax }) => syntax), ...repeats.keys()].flatMap(
      ({ values }) => values.status ?? [],
    );
    const tokens = (some: readonly Value[]): string[] =>
      some
        .filter((value) => !addedOnly || statusToken(context, value)?.kind === 'added')
        .flatMap((value) => plainToken(context, value, status) ?? []);
    return commonest(tokens(values.filter(({ place }) => (place === 'cell') === inCells))) ?? commonest(tokens(values));
  });
}

/** A status in the document's language, with the letter case, emphasis and kind of symbol that another token has. */
export function wordLike(habits: Habits, status: Status, model: string): string {
  const { lexicon } = habits.doc.context;
  const old = leadingStatus(foldLookAlikes(model), lexicon);
  const symbol = STATUS_SYMBOLS[status];
  if (old === undefined && SYMBOL.test(model)) return model.replace(SYMBOL, symbol);
  const oldWord = old === undefined ? '' : model.slice(old.start, old.end);
  const added = old?.kind === 'added' ? lexicon.vocabulary.statuses?.[status]?.[0] : undefined;
  const language =
    old === undefined ? habits.language() : habits.remember(`language ${oldWord}`, () => chooseLanguage([oldWord]));
  const word = inCaseOf(oldWord, added ?? firstOf(language.statuses[status]));
  return old === undefined ? word : (model.slice(0, old.start) + word + model.slice(old.end)).replace(SYMBOL, symbol);
}

/** The team's word for a status, for a field or cell that has `old` or, if it is new, is like one that has. */
export function statusWord(habits: Habits, status: Status, old: Value | undefined, isCanonical = false): string {
  const { context, page } = habits.doc;
  const inCells = old?.place === 'cell';
  const usual = usualToken(habits, status, inCells, isCanonical);
  if (usual !== undefined || isCanonical) return usual ?? status;
  const token = old && statusToken(context, old);
  const other = STATUSES.map((each) => usualToken(habits, each, inCells, false)).find(Boolean);
  return wordLike(habits, status, token ? sliceOf(page, token) : (other ?? ''));
}

/** A priority as the team writes one: `P1`, `1` or `High`. */
export function priorityWord(habits: Habits, priority: Priority): string {
  const { entries } = habits.doc;
  return habits.remember(`priority ${priority}`, () => {
    const same = entries.find(
      (entry) => entry.priority === priority && countWords(termOf(entry.places.priority?.text ?? '')) <= 1,
    );
    const model = (same ?? entries.find((entry) => entry.priority !== null))?.places.priority?.text ?? '';
    const level = LEVEL.exec(model)?.[1];
    if (level !== undefined) return level + priority;
    return same ? model : inCaseOf(model, firstOf(habits.language().priorities[priority]));
  });
}

/** `Yes` or `No` in a field, and `blocking` or `non-blocking` in a tag. */
export function blockingWord(habits: Habits, blocking: boolean, old: Value | undefined): string {
  const words = habits.language()[old?.label === '' ? 'blockingTags' : 'verdicts'];
  return inCaseOf(old?.text ?? '', firstOf(blocking ? words.yes : words.no));
}
