import { codeSpans } from '../../../markdown/code-spans.js';
import { Excerpt } from '../../../markdown/excerpt.js';
import type { Page } from '../../../markdown/page.js';
import { contentStart, sliceOf } from '../../../markdown/page.js';
import { endOfMatch } from '../../../text/patterns.js';
import { spanAt } from '../../../text/position.js';
import { hasWords, oneLine } from '../../../text/wording.js';
import { isDateAlone } from '../../language/dates.js';
import { countWords, termOf } from '../../language/keys.js';
import { namesPremise } from '../../language/label-meanings.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isPlaceholder, pointsElsewhere } from '../../language/placeholders.js';
import { askingEnds, asks, asksOutright, endsAsking, firstSentence } from '../../language/sentences.js';
import { leadingStatus } from '../../language/statuses.js';
import { whyUnclear } from '../../language/unclear-answers.js';
import type { ValueRule } from '../decisions/rule.js';
import { ANSWER_RULES } from '../fields/answer-rules.js';
import { withoutStamp } from '../fields/stamps.js';
import { struckStart } from '../fields/struck-start.js';
import type { TextOf, Value } from '../fields/value.js';
import { bareValue, excerptValue } from '../fields/value.js';
import { dedented } from '../fields/value-spans.js';
import { cellText } from '../forms/cells.js';
import type { HeadingSyntax, RowSyntax, Syntax } from '../forms/syntax.js';
import type { Context } from '../lines/context.js';
import { matchLabel } from '../lines/labels.js';
import { findMarks } from '../lines/marks.js';
import { isNote } from './status-answer.js';

// The answer of a question that is stated to be settled, where no label marks one.

/** An answer, and what is left for the question once it is taken out. */
interface Implied {
  readonly question: Value | undefined;
  readonly answer: Value;
}

const EMPHASISED_TITLE = /^(\*\*|__|\*(?!\*)|_(?!_))(?:(?!\n\s*\n).){2,300}?\1(?: ?\([^()\n]{1,80}\))?/s;
const END_OF_TITLE =
  /\s[—–→=]\s|\s-{1,2}>?\s|:(?=[*_]{0,2}\s)|[—→。]|(?<!\b(?:e\.g|i\.e|vs|etc))\.(?=[*_]{0,2}\s+[^\s\p{Ll}])|\n\s*(?=\n|[-*+>|] |\d{1,3}\. )/gu;
const PARAGRAPH_END = /\n[ \t]*(?:\n|[-*+] )|$/;
const BLANK_LINE = /\n[ \t]*\n|$/;
const EMPHASIS = /^\*{1,2}/;
/** All that may be left of a title after its ID: `**→ B:**`, `**(resolved):**`. */
const NO_TITLE = /^[*_]{0,2}(?:→|\([^()]*\)[:.*_]{0,4}$)/;
const QUOTED_IN_SENTENCE = /["”)] \p{Ll}/uy;
const BULLET = /^[-*+] /;
const BRACKETED = /^\(([^()]*)\)\.?$/;
/** `**Fees: none.** …` has the start of its answer inside the bold. */
const ANSWER_IN_TITLE = /(?:: | [—–→] ).*\.[*_]{1,2}$/;
const CLOSING_EMPHASIS = /[*_~"”)]{0,4}/y;
const SEPARATOR = /(?:[\s.:,;—–→=]|-{1,2}>|-{1,2}(?= )(?<!\n\s{0,20}-)){0,200}/y;
const BEFORE_OPENER = /[\s(]/;
const OPENERS_AT_END = /[*_[(]{0,4}$/;
const MAX_TITLE_LENGTH = 600;
const MIN_STATEMENT_WORDS = 4;
const MIN_EXTRA_WORDS = 3;
const MAX_NOTE_WORDS = 3;

const IMPLIED_RULES: readonly ValueRule[] = [
  ANSWER_RULES.extra,
  ANSWER_RULES.afterTitle,
  ANSWER_RULES.body,
  ANSWER_RULES.statement,
];

/** Whether an answer is text that reads as the question's own once that is not settled, or has a labelled answer. */
export function isImplied(answer: Value | undefined): boolean {
  return answer?.inferredBy !== undefined && IMPLIED_RULES.includes(answer.inferredBy);
}

function excerptOf({ text }: Page, { parts }: Value): Excerpt {
  return parts
    .map(({ start, end }) => Excerpt.of(text.slice(start, end), start))
    .reduce((all, part) => all.concat(part));
}

/** Gives the text of some of a question's words. A field between two parts of them leaves a blank line. */
function textIn(page: Page, syntax: Syntax): TextOf {
  const indent =
    'item' in syntax ? (syntax.item?.content ?? contentStart(page, page.lines.lineAt(syntax.start))) - syntax.start : 0;
  return ({ parts }) => {
    const texts = parts.map((part, index) => {
      const isApart = page.text.slice(parts[index - 1]?.end ?? part.start, part.start).includes('\n');
      return (isApart ? '\n\n' : '') + dedented(page, part, indent);
    });
    return syntax.layout === 'row' ? cellText(texts.join('')) : texts.join('');
  };
}

/** The offset after the sentences that ask in the first paragraph of a text, if any does. */
export function endOfAsking(text: string): number | undefined {
  const paragraph = text.slice(0, Math.min(MAX_TITLE_LENGTH, text.search(PARAGRAPH_END)));
  const ends = askingEnds(paragraph).filter((end) => endOfMatch(QUOTED_IN_SENTENCE, paragraph, end) === -1);
  const last = ends.find((end, index) => {
    const next = ends[index + 1];
    return next === undefined || !endsAsking(firstSentence(oneLine(paragraph.slice(end, next))));
  });
  return last && endOfMatch(CLOSING_EMPHASIS, text, last);
}

/** Where the title of a text ends: after what asks, after the emphasis that opens it, or at a dash, colon or full stop. */
function endOfTitle(text: string): number | undefined {
  const start = text.slice(0, MAX_TITLE_LENGTH);
  const lead = EMPHASISED_TITLE.exec(start)?.[0] ?? '';
  const isTitle = lead !== '' && hasWords(text.slice(lead.length)) && !ANSWER_IN_TITLE.test(lead);
  const end = endOfAsking(text) ?? (isTitle ? lead.length : undefined);
  if (end !== undefined) return end;
  const code = codeSpans(start);
  for (const { index } of start.matchAll(END_OF_TITLE)) {
    const before = start.slice(0, index);
    if (spanAt(code, index) === undefined && hasWords(before) && before.lastIndexOf('(') <= before.lastIndexOf(')'))
      return index;
  }
  return undefined;
}

/** The words from an offset on, without the dash and the stamp that open them. */
function wordsFrom(excerpt: Excerpt, offset: number, lexicon: Lexicon): Excerpt {
  return withoutStamp(excerpt.slice(endOfMatch(SEPARATOR, excerpt.text, offset)).trim(), lexicon);
}

function saysSomething(text: string, lexicon: Lexicon): boolean {
  if (!hasWords(text) || isPlaceholder(text, lexicon)) return false;
  return (
    text.length > MAX_TITLE_LENGTH ||
    !(lexicon.statuses.has(termOf(text)) || isDateAlone(text) || whyUnclear(text, lexicon))
  );
}

/** `Context: …`, `(see the minutes)` and `Resolved in March.` say nothing of how a question was settled. */
function isOnlyRemark({ lexicon, meaningOf }: Context, text: string): boolean {
  if (matchLabel(text.replace(BULLET, ''), 0, meaningOf, 'line')?.meaning?.kind === 'note') return true;
  const word = leadingStatus(text, lexicon);
  const note = BRACKETED.exec(text)?.[1] ?? (word?.status === 'Resolved' ? text.slice(word.end).trim() : undefined);
  return note !== undefined && countWords(termOf(note)) <= MAX_NOTE_WORDS && isNote(note, lexicon);
}

function toAnswer(words: Excerpt, textOf: TextOf, rule: ValueRule): Value {
  return { ...excerptValue('answer', words, textOf), inferredBy: rule };
}

/** `**Loaf size** — eight hundred grams` */
function afterTitle(context: Context, syntax: Syntax, question: Value): Implied | undefined {
  const { page, lexicon } = context;
  const words = excerptOf(page, question);
  const end = endOfTitle(words.text);
  if (end === undefined) return undefined;
  const [title, rest, textOf] = [words.slice(0, end).trim(), wordsFrom(words, end, lexicon), textIn(page, syntax)];
  if (!saysSomething(rest.text, lexicon) || isOnlyRemark(context, rest.text)) return undefined;
  if (NO_TITLE.test(title.text)) return asOwnAnswer(question);
  // Where the title ends inside emphasis, the question and the answer each get their own.
  const opener = EMPHASIS.exec(title.text)?.[0] ?? '**';
  const closer = title.text.split(opener).length % 2 === 0 ? opener : '';
  const [asked, answer] = [excerptValue('question', title, textOf), toAnswer(rest, textOf, ANSWER_RULES.afterTitle)];
  // The stamp that was taken off the answer may have closed it: `**Fees — decided.** None, **ever**.`
  const next = answer.text.indexOf(closer);
  const isClosed = closer === '' || next === -1 || BEFORE_OPENER.test(answer.text.charAt(next - 1));
  const reopened = answer.text.startsWith(closer) ? answer.text.slice(closer.length).trim() : closer + answer.text;
  const text = isClosed ? answer.text : reopened;
  return { question: { ...asked, text: asked.text + closer }, answer: { ...answer, text } };
}

/** What a heading says after its question mark or its mark: `Fees → **RESOLVED: none**`. */
function endOfHeading({ page, lexicon }: Context, { title, claims }: HeadingSyntax): Excerpt | undefined {
  if (title === undefined) return undefined;
  const words = excerptOf(page, title);
  const mark = claims.some(({ source }) => source === 'mark') ? findMarks(words.text, lexicon)[0] : undefined;
  const start = mark && words.text.slice(0, mark.start).search(OPENERS_AT_END);
  const from = endOfAsking(words.text) ?? start;
  const rest = from === undefined ? undefined : wordsFrom(words, from, lexicon);
  const isRemark = rest === undefined || rest.text.startsWith('(') || lexicon.statuses.opens(termOf(rest.text));
  return isRemark || !saysSomething(rest.text, lexicon) ? undefined : rest;
}

/** The text below a heading, from the paragraph that states its status, or after a first paragraph that asks. */
function inBody(context: Context, syntax: HeadingSyntax, question: Value | undefined): Implied | undefined {
  const { page, lexicon } = context;
  const textOf = textIn(page, syntax);
  const ending = endOfHeading(context, syntax);
  const inHeading = ending && { question, answer: toAnswer(ending, textOf, ANSWER_RULES.body) };
  if (question === undefined) return inHeading;
  const words = excerptOf(page, question);
  const stated = syntax.claims.find(
    ({ source, start }) => source === 'mark' && start >= question.start && start < question.end,
  );
  const first = words.text.slice(0, words.text.search(BLANK_LINE));
  const isQuestionFirst = question.field !== undefined || (endsAsking(first) && !first.includes('. '));
  const above =
    stated &&
    question.parts.map(({ start, end }) =>
      Math.max(0, Math.min(end, page.lines.start(page.lines.lineAt(stated.start))) - start),
    );
  const end = above?.reduce((sum, length) => sum + length, 0) ?? (isQuestionFirst ? first.length : 0);
  const rest = wordsFrom(words, end, lexicon);
  if (!saysSomething(rest.text, lexicon)) return inHeading;
  const asked = words.slice(0, end).trim();
  const answer = toAnswer(ending?.concat(rest) ?? rest, textOf, ANSWER_RULES.body);
  return {
    question: asked.text === '' ? undefined : { ...question, ...excerptValue('question', asked, textOf) },
    answer,
  };
}

/** `Accepted resolution`, but not `Resolution date` or `Proposed answer`. */
function namesAnswer({ label, meaning }: Value, { labels, leanings }: Lexicon): boolean {
  const words = termOf(label).split(' ');
  const names = words.map((word) => labels.exact(word)?.name);
  return (
    meaning?.kind !== 'note' && names.includes('answer') && !names.includes('date') && !leanings.isIn(words.join(' '))
  );
}

function inExtra(
  { page, lexicon }: Context,
  extra: Value | undefined,
  question: Value | undefined,
): Implied | undefined {
  if (extra === undefined) return undefined;
  const words = extra.place === 'cell' ? excerptOf(page, extra) : undefined;
  const cell = words && withoutStamp(words.slice(struckStart(words.text)), lexicon);
  const isStamped =
    cell !== undefined && cell.parts.length === 1 && cell.span.start > extra.start && hasWords(cell.text);
  const answer = isStamped
    ? bareValue('answer', cellText(sliceOf(page, cell.span)), cell.span)
    : bareValue('answer', extra.text, extra);
  return { question, answer: { ...answer, inferredBy: ANSWER_RULES.extra } };
}

/** The longest of some extra fields that is neither a detail nor what led to the question. */
function likeliestExtra(extras: readonly Value[], lexicon: Lexicon): Value | undefined {
  return extras
    .filter(
      ({ label, text, meaning }) =>
        meaning?.detail === undefined &&
        !namesPremise(label) &&
        countWords(termOf(text.slice(0, MAX_TITLE_LENGTH))) >= MIN_EXTRA_WORDS &&
        !asksOutright(text) &&
        !pointsElsewhere(text, lexicon),
    )
    .sort((a, b) => b.text.length - a.text.length)[0];
}

function asOwnAnswer(question: Value): Implied {
  return { question, answer: { ...question, name: 'answer', inferredBy: ANSWER_RULES.statement } };
}

/** `- Paths are gravel` under `Resolved`, or after `Decided:`. A few words without a full stop are only a title. */
function isStatement({ claims }: Syntax, { text, start }: Value): boolean {
  const isIntroduced = claims.some(({ source, end }) => source === 'group' || (source === 'mark' && end <= start));
  if (!isIntroduced || asks(text) || claims.some(({ source }) => source === 'strike-through')) return false;
  return text.endsWith('.') || countWords(termOf(text)) >= MIN_STATEMENT_WORDS;
}

/** Whether the words of a row stand in a column such as Resolution, for want of one for questions. */
function isInAnswerColumn({ columns: { index, meanings } }: RowSyntax): boolean {
  return meanings[index.question ?? -1]?.meaning?.name === 'answer';
}

/** The answer of a settled question among its own words and its extra fields, if anything there could be one. */
export function impliedAnswer(context: Context, syntax: Syntax): Implied | undefined {
  const { lexicon } = context;
  const { question } = syntax.values;
  const extras = syntax.extras.filter(({ label, text }) => label !== '' && saysSomething(text, lexicon));
  const named = inExtra(
    context,
    extras.find((extra) => namesAnswer(extra, lexicon)),
    question,
  );
  if (named !== undefined) return named;
  if (syntax.layout === 'heading')
    return inBody(context, syntax, question) ?? inExtra(context, likeliestExtra(extras, lexicon), question);
  if (syntax.layout === 'row' && question !== undefined && isInAnswerColumn(syntax)) return asOwnAnswer(question);
  const inWords = question?.place === 'bare' ? afterTitle(context, syntax, question) : undefined;
  const other = inExtra(context, likeliestExtra(extras, lexicon), question);
  if (syntax.layout === 'row') return other ?? inWords;
  return inWords ?? other ?? (question && isStatement(syntax, question) ? asOwnAnswer(question) : undefined);
}
