import type { Excerpt } from '../../../markdown/excerpt.js';
import { joinLists, mapped } from '../../../text/collections.js';
import { matchAt } from '../../../text/patterns.js';
import { hasWords } from '../../../text/wording.js';
import type { FieldName } from '../../format/question.js';
import { detailOfTag } from '../../language/details.js';
import { countWords, termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import { hasReservation, isLeaning } from '../../language/reservations.js';
import { askingEnds, asks, WIDE_QUESTION_MARK } from '../../language/sentences.js';
import type { ValueRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { matchLabel } from '../lines/labels.js';
import { findMarks, type Mark } from '../lines/marks.js';
import { isCertain, type Opening } from '../lines/opening-id.js';
import { LETTER_LABEL } from '../lines/question-openers.js';
import { ANSWER_RULES } from './answer-rules.js';
import { takeInlineValues } from './inline-values.js';
import { withoutSharedBold } from './shared-bold.js';
import { isEmpty, type Sorted } from './sort-values.js';
import { withoutStamp } from './stamps.js';
import { takeTags } from './tags.js';
import { bareValue, type Claim, excerptValue, type TextOf, type Value } from './value.js';

/** What the opening text of a question holds: its heading, or the text of its item, paragraph or cell. */
export interface Lead {
  readonly id: Value | undefined;
  /** What is left once the rest is taken out: the question's own words. */
  readonly words: Value;
  /** Its inline values, tags and reply. */
  readonly values: readonly Value[];
  readonly claims: readonly Claim[];
}

export interface LeadSetting {
  readonly layout: 'heading' | 'row' | 'item';
  readonly textOf: TextOf;
  /** The values that the question has outside its lead. */
  readonly elsewhere: Sorted;
  /** Whether a checkbox or a group has settled it, so that what follows its question mark is its answer. */
  readonly isSettled?: boolean;
  /** Whether it is a cell that may open with an ID, since its table has no column for one. */
  readonly takesId?: boolean;
  /** Whether marks and tags stay in its words, as in the title of a canonical question. */
  readonly keepsWords?: boolean;
}

interface Step {
  readonly rest: Excerpt;
  readonly claims: readonly Claim[];
}

/** A question that is struck through. `after` is its `tail`, trimmed. */
interface Struck extends Step {
  readonly tail: Excerpt;
  readonly after: Excerpt;
}

/** A question, and the words after it that are taken for its answer. */
interface Split {
  readonly words: Excerpt;
  readonly reply: { readonly text: Excerpt; readonly rule: ValueRule };
}

const TICKET = /^#\d{3}/;
const NOTE_BEFORE_COLON = /^[[(]([^()[\]]{1,40})[)\]][*_]{0,2}:/;
const BULLET = /^[-*+] /;
const STRUCK = /^(\*\*)?~~(?!~)/;
const STRUCK_WORDS = /~~[^~]{1,2000}~~/g;
const LEADING_COLON = /^([*_]{0,2}): +/;
const LEADING_DASH = /^(?:[—–→:]|->?(?= )) ?/;
/** What stands between a question mark and a reply. */
const REPLY = new RegExp(
  String.raw`(\*\*|\*|_)?(?:\s{0,12}(→|->|=>)| [—–-])?(?:\s{1,12}|(?<=[→${WIDE_QUESTION_MARK}]))(?=[^\s(])`,
  'y',
);

export function markClaim(excerpt: Excerpt, mark: Mark): Claim {
  const { start, end } = excerpt.locate(mark);
  return {
    source: 'mark',
    status: mark.status,
    start,
    end,
    markup: mark.whole ? [excerpt.locate(mark.whole)] : [],
  };
}

function isStruckAt(text: string, offset: number): boolean {
  return text.includes('~~', offset) && text.slice(0, offset).split('~~').length % 2 === 0;
}

/** Takes out the marks that are bare words. One that disagrees with a Status field is left, as it may be only words. */
function takeMarks({ lexicon }: Context, excerpt: Excerpt, { layout, elsewhere, keepsWords }: LeadSetting): Step {
  const found = keepsWords ? [] : findMarks(excerpt.text, lexicon, layout === 'item');
  if (found.length === 0) return { rest: excerpt, claims: [] };
  const stated = elsewhere.claims.find(({ source }) => source === 'field');
  const marks = found.filter(
    ({ status, start }) =>
      (!stated || stated.status === status) && (status === 'Resolved' || !isStruckAt(excerpt.text, start)),
  );
  if (marks.length === 0) return { rest: excerpt, claims: [] };
  let rest = excerpt;
  let done = Infinity;
  for (const whole of marks.flatMap((mark) => mark.whole ?? []).sort((a, b) => b.start - a.start)) {
    rest = rest.without({ start: whole.start, end: Math.min(done, whole.end) });
    done = whole.start;
  }
  return {
    rest: hasWords(rest.text) ? rest.trim() : excerpt,
    claims: mapped(marks, (mark) => markClaim(excerpt, mark)),
  };
}

function strikeClaim(excerpt: Excerpt, open: number, close: number): Claim {
  const markup = [open, close].map((start) => excerpt.locate({ start, end: start + 2 }));
  return { source: 'strike-through', status: 'Resolved', ...excerpt.locate({ start: open, end: close + 2 }), markup };
}

/** What stands before an ID may be a symbol, and the ID itself may be struck through. */
export function claimsAroundId({ lexicon }: Context, excerpt: Excerpt, { start, rest }: Opening): Claim[] {
  const { text } = excerpt;
  const [open, close] = [text.lastIndexOf('~~', start), text.lastIndexOf('~~', rest - 2)];
  const marks =
    start === 0 ? [] : mapped(findMarks(`${text.slice(0, start)}x`, lexicon), (mark) => markClaim(excerpt, mark));
  return open !== -1 && close > open ? [...marks, strikeClaim(excerpt, open, close)] : marks;
}

/** `Q2 [RESOLVED]:` and `Q2 (blocking):` open a question, where `Q2 (April to June):` names a quarter. */
function isNoted({ kind, rest }: Opening, text: string, lexicon: Lexicon): boolean {
  const note = kind === 'question' ? NOTE_BEFORE_COLON.exec(text.slice(rest))?.[1] : undefined;
  return note !== undefined && (lexicon.statuses.opens(termOf(note)) || detailOfTag(note, lexicon) !== undefined);
}

/** In an item, a plain number is the list's own, `#4821` is a ticket's, and `S3: which bucket?` names a topic. */
function isOwnId(
  opening: Opening | undefined,
  text: string,
  { layout }: LeadSetting,
  lexicon: Lexicon,
): opening is Opening {
  if (opening === undefined) return false;
  if (layout === 'heading') return true;
  if (opening.rest === text.length) return false;
  if (isNoted(opening, text, lexicon)) return true;
  if (layout === 'row') return opening.setOff && isCertain(opening);
  if (TICKET.test(text.slice(opening.start, opening.end))) return false;
  return isCertain(opening) || opening.start > 0 || opening.id.includes('-');
}

/** Takes out the ID, or a label that only says that a question follows. */
function takeOpening(
  context: Context,
  whole: Excerpt,
  setting: LeadSetting,
): Step & { id?: Value; emphasis?: string; isLettered: boolean } {
  if (setting.layout === 'row' && !setting.takesId) return { rest: whole, claims: [], isLettered: false };
  const first = context.opening(whole.text);
  // A mark may stand before the ID, as in `[Resolved] Q3: …`.
  const [mark] = first === undefined ? findMarks(whole.text, context.lexicon) : [];
  const isMarked = mark?.whole?.start === 0 && isCertain(context.opening(whole.text.slice(mark.whole.end)));
  const excerpt = isMarked ? whole.slice(mark.whole?.end ?? 0) : whole;
  const { text } = excerpt;
  const opening = isMarked ? context.opening(text) : first;
  if (isOwnId(opening, text, setting, context.lexicon)) {
    const at = text.indexOf(opening.emphasis);
    const words = excerpt.slice(opening.rest).trim();
    return {
      id: bareValue(undefined, opening.id, excerpt.locate(opening)),
      rest: words.text === '' ? words : excerpt.slice(at, at + opening.emphasis.length).concat(words),
      claims: [...(isMarked ? [markClaim(whole, mark)] : []), ...claimsAroundId(context, excerpt, opening)],
      emphasis: opening.emphasis.replaceAll('~', ''),
      isLettered: isCertain(opening),
    };
  }
  if (setting.layout === 'row') return { rest: whole, claims: [], isLettered: false };
  const label = matchLabel(text, 0, context.meaningOf, 'line');
  const letter = LETTER_LABEL.exec(text)?.[0];
  const end = label?.meaning?.name === 'question' ? label.end : (letter?.length ?? 0);
  const isEnclosed = end > 0 && text.slice(0, end).split('**').length === 2;
  const rest = excerpt.slice(0, isEnclosed ? 2 : 0).concat(excerpt.slice(end).trim());
  return { rest: rest.text === '' ? excerpt : rest, claims: [], isLettered: end > 0 };
}

/** Unwraps a question that is struck through. `~~Fees~~ Fines?` is a correction, and so is a question asked anew. */
function takeStrike({ lexicon }: Context, excerpt: Excerpt): Struck | undefined {
  const { text } = excerpt;
  const match = STRUCK.exec(text);
  if (match === null) return undefined;
  const [opener, bold = ''] = match;
  const close = text.indexOf('~~', opener.length);
  if (close === -1) return undefined;
  const end = close + 2 + (text.startsWith(bold, close + 2) ? bold.length : 0);
  const [struck, after] = [excerpt.slice(opener.length, close).trim(), excerpt.slice(end).trim()];
  const isOneWord = countWords(termOf(struck.text.slice(0, 100))) <= 1 && !asks(struck.text);
  const goesOn = hasWords(after.text) && !LEADING_DASH.test(after.text) && !after.text.startsWith('(');
  if ((isOneWord && goesOn) || hasReservation(after.text.replace(STRUCK_WORDS, ''), lexicon)) return undefined;
  const rest = excerpt
    .slice(0, bold.length)
    .concat(struck)
    .concat(excerpt.slice(close + 2, end));
  return { rest, tail: excerpt.slice(end), after, claims: [strikeClaim(excerpt, bold.length, close)] };
}

/** `Gas.` in `Resolved. Gas.` or `**Closed 2026-03-04:** Gas.` */
function replyIn(text: Excerpt, lexicon: Lexicon): Excerpt {
  const rest = withoutStamp(text, lexicon);
  return hasWords(rest.text) ? rest : text;
}

/** Splits `Which one? → This`. Without the arrow, what follows a question is its answer only if the question is settled. */
function splitReply({ lexicon, meaningOf }: Context, excerpt: Excerpt, isSettled: boolean): Split | undefined {
  const end = askingEnds(excerpt.text).at(-1);
  const match = end === undefined ? null : matchAt(REPLY, excerpt.text, end);
  if (end === undefined || match === null) return undefined;
  const [found, emphasis = '', arrow] = match;
  if (arrow === undefined && !isSettled) return undefined;
  const reply = excerpt.slice(end + found.length);
  // `Options: …` and `Probably not` are no answers.
  const isNote = matchLabel(reply.text.replace(BULLET, ''), 0, meaningOf, 'line')?.meaning?.kind === 'note';
  if (isNote || isLeaning(reply.text, lexicon)) return undefined;
  const rule = arrow === undefined ? ANSWER_RULES.settled : ANSWER_RULES.arrow;
  const [words, text] = withoutSharedBold(excerpt.slice(0, end + emphasis.length), reply);
  return { words, reply: { text: isSettled ? replyIn(text, lexicon) : text, rule } };
}

/** Takes the words after a strike-through, or else after a question mark, for the answer. */
function splitAnswer(
  context: Context,
  words: Excerpt,
  struck: Struck | undefined,
  isSettled: boolean,
): Split | undefined {
  if (struck === undefined || !hasWords(struck.after.text)) return splitReply(context, words, isSettled);
  const all = struck.after.slice(LEADING_DASH.exec(struck.after.text)?.[0].length ?? 0);
  return { words: struck.rest, reply: { text: replyIn(all, context.lexicon), rule: ANSWER_RULES.struck } };
}

/** `### **Q1: Fees**` has the title `Fees`. */
function withoutWrapping(words: Excerpt, emphasis: string): Excerpt {
  const end = words.text.indexOf(emphasis, emphasis.length);
  const isWrapped = end > 0 && end === words.text.length - emphasis.length;
  return isWrapped ? words.slice(emphasis.length, end).trim() : words;
}

/** In `**Q1 (blocking): Fees?**`, the colon belongs to the ID and its tag. */
function withoutColon(words: Excerpt, wasTagged: boolean): Excerpt {
  const match = wasTagged ? LEADING_COLON.exec(words.text) : null;
  return match === null ? words : words.without({ start: (match[1] as string).length, end: match[0].length });
}

/** Without its mark, `Q2 [RESOLVED]: Fees` has to keep the colon that sets the ID off. */
function keepingColon({ page }: Context, claim: Claim, id: Value | undefined): Claim {
  const [whole] = claim.markup;
  if (id === undefined || whole?.start !== id.end + 1) return claim;
  const note = NOTE_BEFORE_COLON.exec(page.text.slice(whole.start, whole.end))?.[0];
  return note?.includes('*') === false ? { ...claim, markup: [{ start: id.end, end: id.end + note.length }] } : claim;
}

/** Parses the text that opens a question, which may hold all of it: `Q3: ~~Which one?~~ **Decided: this**`. */
export function readLead(context: Context, whole: Excerpt, setting: LeadSetting): Lead {
  const { lexicon } = context;
  const { layout, textOf, elsewhere, keepsWords } = setting;
  const has = (name: FieldName): boolean =>
    elsewhere.values[name] !== undefined && !isEmpty(elsewhere.values[name], lexicon);
  const opened = takeOpening(context, whole, setting);
  const tags = takeTags(context, opened.rest, textOf, layout === 'item');
  const untagged = keepsWords ? opened.rest : withoutColon(tags.rest.trim(), tags.values.length > 0);
  const inline =
    layout === 'heading'
      ? { rest: untagged, values: [] }
      : takeInlineValues(context, untagged, { textOf, isLettered: opened.isLettered, isCell: layout === 'row', has });
  const marked = takeMarks(context, inline.rest.trim(), setting);
  const struck = keepsWords && !whole.text.startsWith('~~') ? undefined : takeStrike(context, marked.rest);

  const wantsAnswer = layout !== 'heading' && !has('answer') && !inline.values.some(({ name }) => name === 'answer');
  const isSettled =
    setting.isSettled === true ||
    marked.claims.some(({ status, markup }) => status === 'Resolved' && markup.length > 0);
  const all = struck === undefined ? marked.rest : struck.rest.concat(struck.tail);
  const split = wantsAnswer ? splitAnswer(context, all, struck, isSettled) : undefined;
  const words = layout === 'heading' ? withoutWrapping(all, opened.emphasis ?? '') : (split?.words ?? all);
  const marks = mapped(marked.claims, (claim) => keepingColon(context, claim, opened.id));
  const values = joinLists(tags.values, inline.values);
  const reply = split && {
    ...excerptValue('answer', split.reply.text, textOf, split.reply.text.span),
    inferredBy: split.reply.rule,
  };
  return {
    id: opened.id,
    words: excerptValue('question', words, textOf),
    values: reply ? [...values, reply] : values,
    claims: joinLists(joinLists(marks, opened.claims), struck?.claims ?? []),
  };
}
