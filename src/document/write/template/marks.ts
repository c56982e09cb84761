import type { Page } from '../../../markdown/page.js';
import { sliceOf } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import { endOfMatch, matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { hasWords, oneLine } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import { isSpecificStatus } from '../../language/choose-language.js';
import { termOf } from '../../language/keys.js';
import { asks, endsAsking, firstSentence } from '../../language/sentences.js';
import type { Claim, Value } from '../../read/fields/value.js';
import type { Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import { endOfAsking } from '../../read/interpret/implied-answer.js';
import type { Job } from '../forms/writer.js';
import { insertAt } from '../placement.js';
import { statusToken, wordLike } from '../team-words.js';
import { dateLike } from './dates.js';
import { closersOf } from './stamp.js';

const MARK_LEAD = /(?: ?[—–·|→] | - | )?(?:\p{So}\uFE0F? ?)?[*_[(（【]{0,4}$/u;
const OPENERS_AT_END = /[*_[(（【]*$/;
const STANDS_APART = /^[\s（【]/;
const LEADING_SEPARATOR = /^(?: ?[—–·|→] | - | )/;
const EMPHASISED_TITLE = /^(\*\*|\*|_)(?:(?!\1)[^\n]|\n(?!\s*\n)){3,300}?\1/;
const AFTER_STRIKE = /(?:\*\*)?~~(?:\*\*)?|/y;
const NEXT_BLOCK = /\s*\n\s*(?:\n|[-*+>] |\d{1,9}[.)] )/;
const BRACKET_BEFORE = /[[(（【][*_]{0,2}$/;
const BARE_WORD = /^ ?\p{Ll}+$/u;
const REST_OF_MARK = /[^*)\]|\n]{0,200}/y;
const ANSWER_IN_MARK = /^[^*)\]|\n:]{0,30}:[*_]{0,2} /;
const DASH_AFTER_MARK = /[*_\])]{0,4}(?: \([^()]{1,60}\))?( [—–-] )/y;
/** `<a id="fuel"></a>` and `{#fuel}` stay last in a heading. */
const ANCHOR_AT_END = / ?(?:<a [^<>]{1,200}>(?:<\/a>)?|\{#[^{}]{1,200}\})$/;
const ID_TO_MARK = /^ [[(]?$/;
const BOLD_GOES_ON = /(?: [\d-]{10})?(?:[\])]:?|:| [—–-]) [^*]/y;
const BRACKET_CLOSES = /[^()[\]:]{0,24}[)\]]/y;
const REMARK_GOES_ON = /:? \p{Ll}/uy;
const FULL_STOP = /\.$/;
const MAX_ANCHOR = 220;
const MAX_MARK = 80;

/** Whether a claim is that of an answer under a label such as Decision. */
export function isAnswersClaim({ values: { answer } }: Syntax, claim: Claim): boolean {
  return answer?.meaning?.decides === true && claim.start === answer.whole.start;
}

/** The first mark of a question that gives a status. */
export function markOf({ syntax }: Pick<Entry, 'syntax'>, status: Status): Claim | undefined {
  return syntax.claims.find(
    (claim) =>
      claim.source === 'mark' &&
      claim.status === status &&
      !isAnswersClaim(syntax, claim) &&
      claim.start < (syntax.layout === 'heading' ? syntax.heading.text.end : syntax.end),
  );
}

/**
 * Whether a mark belongs to its question's title, and so stands there whatever label the answer has: a symbol, a word in
 * brackets, or one in the title's bold, as in `**Fuel — resolved.**` and `**RESOLVED — Fuel**`.
 */
export function isTitleMark(page: Page, model: Entry, mark: Claim): boolean {
  const { text } = page;
  const isInBold = text.slice(model.start, mark.start).replace(OPENERS_AT_END, '').split('**').length % 2 === 0;
  // In `Fuel? (resolved as gas, since wood smokes)` the bracket is the answer's.
  const isInAnswer = (model.places.answer?.start ?? Infinity) < mark.start && !opensQuestion(page, model, mark.start);
  const opensAnswer = isInAnswer && matchAt(BRACKET_CLOSES, text, mark.end) === null;
  // And so is the bold in `~~Gas?~~ **Yes — confirmed.**`
  const isInTitle = isInBold && !isInAnswer;
  const opensBold = text.endsWith('**', mark.start) && matchAt(BOLD_GOES_ON, text, mark.end) !== null;
  return (
    model.layout === 'heading' ||
    !hasWords(sliceOf(page, mark)) ||
    (BRACKET_BEFORE.test(text.slice(mark.start - 3, mark.start)) && !opensAnswer) ||
    isInTitle ||
    (opensBold && opensQuestion(page, model, mark.start))
  );
}

/**
 * Whether a word only leads into its question's answer, as in `**Fuel** — Resolved: gas`. Before the words of another
 * question, it would present those as the answer.
 */
export function introducesAnswer(page: Page, model: Entry, status: Status): boolean {
  const [mark, { answer }] = [markOf(model, status), model.places];
  return mark !== undefined && answer?.place === 'bare' && mark.end <= answer.end && !isTitleMark(page, model, mark);
}

/** Whether a question has the word for Resolved in its title. */
export function hasWordInTitle(page: Page, model: Entry): boolean {
  const mark = markOf(model, 'Resolved');
  return mark !== undefined && hasWords(sliceOf(page, mark)) && isTitleMark(page, model, mark);
}

/** Whether a mark opens a remark in the running text, as in `It is hired (confirmed by the college).` */
export function opensRemark({ text }: Page, { start, end }: Claim): boolean {
  return text.endsWith(' (', start) && matchAt(REMARK_GOES_ON, text, end) !== null;
}

/** Whether nothing but its ID, a bullet or a box stands before an offset in a question. */
export function opensQuestion({ text }: Page, { start, syntax }: Entry, offset: number): boolean {
  return !hasWords(text.slice(syntax.id?.end ?? ('lead' in syntax ? syntax.lead.start : start), offset));
}

/**
 * Whether a question's mark is set off as its template's is, so that only its word has to change: `**[OPEN] Fuel**`. Not so
 * where the template's leads into its answer, since the question's own words would then stand there.
 */
export function standsLikeTemplate(page: Page, entry: Entry, claim: Claim, template: Entry): boolean {
  const { text } = page;
  const mark = markOf(template, 'Resolved');
  if (mark === undefined || !hasWords(sliceOf(page, mark)) || !hasWords(sliceOf(page, claim))) return false;
  const leadOf = ({ start }: Span, word: Span): string | undefined =>
    MARK_LEAD.exec(text.slice(Math.max(start, word.start - 12), word.start))?.[0];
  const isFirst = opensQuestion(page, entry, claim.start);
  if (isFirst !== opensQuestion(page, template, mark.start) || leadOf(entry, claim) !== leadOf(template, mark))
    return false;
  if (isFirst && text.startsWith(text.slice(mark.end, mark.end + 2), claim.end)) return true;
  const hasAnswerInMark = ANSWER_IN_MARK.test(text.slice(mark.end, mark.end + MAX_MARK));
  return (
    !hasWords(matchAt(REST_OF_MARK, text, claim.end)?.[0] ?? '') &&
    !hasAnswerInMark &&
    !introducesAnswer(page, template, 'Resolved')
  );
}

/** Adds a mark like that of the nearest question which has one for the status, if any has. */
export function addMark(job: Job, status: Status): TextEdit | undefined {
  const model = job.habits.nearest(job.entry, `mark ${status}`, (other) => {
    const mark = markOf(other, status);
    return mark !== undefined && !isSpecificStatus(sliceOf(job.habits.doc.page, mark));
  });
  return markLike(job, model, status);
}

/** A model's mark with what sets it off, such as ` — ✅ **Resolved.**`. One such as `Obsolete` becomes the plain word. */
function textOfMark(
  { habits, date }: Job,
  model: Entry,
  mark: Claim,
  status: Status,
): { text: string; hasClosers: boolean } {
  const { page, context } = habits.doc;
  const [lead] = MARK_LEAD.exec(
    page.source.slice(Math.max(model.start, mark.start - 12), mark.start),
  ) as RegExpExecArray;
  const closers = closersOf(OPENERS_AT_END.exec(lead)?.[0] ?? '');
  const written = sliceOf(page, mark);
  const token = hasWords(written) ? (statusToken(context, mark)?.word ?? '') : written;
  const word = token === '' || isSpecificStatus(token) ? wordLike(habits, status, token) : token;
  const dated = date === undefined ? undefined : dateLike(page, mark.end, date);
  const inside = closers === '' ? '' : (page.text.slice(mark.end, mark.end + MAX_MARK).split(closers, 1)[0] as string);
  const stop = closers.includes('*') && '.:'.includes(inside.at(-1) ?? ' ') ? '.' : '';
  return {
    text: lead + word + (dated?.isOutside ? closers + dated.text : (dated?.text ?? stop) + closers),
    hasClosers: closers !== '',
  };
}

/**
 * Where a mark goes that follows the words: after what asks if the model's does, or after a title in emphasis, inside it if the model has it there, or after a
 * question of one sentence. In a longer text without a title it has no place.
 */
function endOfTitle(
  page: Page,
  { layout }: Syntax,
  words: Value,
  isInside: boolean,
  followsAsking: boolean,
): number | undefined {
  const start = words.parts.at(-1)?.start ?? words.start;
  const opener = words.parts.length > 1 ? sliceOf(page, words.parts[0] as Span) : '';
  const text = opener + page.text.slice(start, words.end);
  if (layout === 'heading') return words.end - (ANCHOR_AT_END.exec(text.slice(-MAX_ANCHOR))?.[0].length ?? 0);
  const asking = followsAsking && !isInside ? endOfAsking(text) : undefined;
  if (asking !== undefined) return start - opener.length + asking;
  const [title, emphasis = ''] = EMPHASISED_TITLE.exec(text) ?? [];
  const end = start - opener.length + (title ?? text).length;
  if (title !== undefined)
    return isInside ? end - emphasis.length - Number('.:'.includes(page.text.charAt(end - emphasis.length - 1))) : end;
  const paragraph = text.split(NEXT_BLOCK, 1)[0] as string;
  return endsAsking(paragraph) || firstSentence(oneLine(paragraph)) === oneLine(paragraph)
    ? end - text.length + paragraph.length
    : undefined;
}

/** `**Q2 [RESOLVED]** Fuel`: whether a mark stands directly after the ID, before any of its punctuation or emphasis closes. */
function followsId(page: Page, model: Entry, mark: Claim, status: Status): boolean {
  const { id } = model.syntax;
  const gap = id && id.end < mark.start ? page.text.slice(id.end, mark.start) : undefined;
  const hasWordsAfter = hasWords(page.text.slice(mark.end, page.lines.end(page.lines.lineAt(mark.end))));
  return gap !== undefined && ID_TO_MARK.test(gap) && hasWordsAfter && !introducesAnswer(page, model, status);
}

/** Adds a mark that another question has, in the same place. */
export function markLike(
  job: Job,
  model: Entry | undefined,
  status: Status,
  mark = model && markOf(model, status),
): TextEdit | undefined {
  const { syntax } = job;
  const { page } = job.habits.doc;
  const [words, theirs] = [syntax, model?.syntax].map((each) =>
    each?.layout === 'heading' ? each.title : each?.values.question,
  );
  if (model === undefined || mark === undefined || words === undefined || theirs === undefined) return undefined;
  const { text, hasClosers } = textOfMark(job, model, mark, status);
  // In `OQ-2 resolved — see the notes` the word is part of a sentence, and would dangle after another title.
  if (BARE_WORD.test(text)) return undefined;
  // `**Measured, then decided**` has the word already.
  const said = termOf(sliceOf(page, mark));
  if (
    syntax.layout === 'heading' &&
    hasWords(said) &&
    words.text.endsWith('*') &&
    termOf(words.text).endsWith(` ${said}`)
  )
    return undefined;
  if (syntax.id !== undefined && syntax.layout !== 'row' && followsId(page, model, mark, status))
    return insertAt(page, syntax.id.end, text);
  const followsWords = mark.start > theirs.start && !opensQuestion(page, model, mark.start);
  const isLast = followsWords && endsAsking(words.text);
  if (!isLast && hasWords(said) && introducesAnswer(page, model, status)) return undefined;
  if (followsWords) {
    const isInside = page.text.slice(theirs.start, mark.start).replace(OPENERS_AT_END, '').split('**').length % 2 === 0;
    const end =
      isLast && introducesAnswer(page, model, status)
        ? words.end
        : endOfTitle(page, syntax, words, isInside, asks(page.text.slice(theirs.start, mark.start)));
    return end === undefined
      ? undefined
      : insertAt(page, endOfMatch(AFTER_STRIKE, page.text, end) as number, STANDS_APART.test(text) ? text : ` ${text}`);
  }
  const isBeforeId = syntax.layout !== 'row' && mark.start < (model.syntax.id?.start ?? Infinity);
  const opening =
    syntax.layout === 'heading' ? syntax.heading.text.start : 'lead' in syntax ? syntax.lead.start : words.start;
  const bare = text.replace(LEADING_SEPARATOR, '');
  const at = isBeforeId || syntax.id === undefined ? opening : (words.parts.at(-1) as Span).start;
  const dash = matchAt(DASH_AFTER_MARK, page.text, mark.end)?.[1];
  const gap = dash ?? (!hasClosers && hasWords(bare) ? ': ' : ' ');
  // In `**RESOLVED — Fuel**` and `**[RESOLVED] Fuel**`, the bold is the title's too.
  const sharesBold = bare.startsWith('**') && matchAt(BOLD_GOES_ON, page.text, mark.end) !== null;
  return sharesBold && page.text.startsWith('**', at)
    ? insertAt(page, at + 2, bare.replaceAll('**', '').replace(FULL_STOP, '') + gap)
    : insertAt(page, at, bare + gap);
}
