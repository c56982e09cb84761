import { endOfMatch } from '../../text/patterns.js';
import { NO_CONTENT, STOCK_PROMPTS } from './english-grammar.js';
import { countWords, termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';
import { asks, firstClause } from './sentences.js';

const MAX_LENGTH = 200;
const MAX_BARE_LENGTH = 50;
const SENTENCE_START = /^[A-Za-z]/;
const MAX_BARE_WORDS = 5;
const PUNCTUATION = /^(?:[-–—_]{1,3}|[?？]{1,3}|\.{3}|…|\[ ?\]|\( ?\)|(?:&nbsp; ?){1,8})$/;
const EMPHASIS = /^([*_`]{1,3})([^*_`].*)\1\.?$/s;
const BRACKETS = /^(?:\\?\[[^[\]]*\]|[(（][^()]*[)）]|\\?<[^<>]*>|\{\{?[^{}]*\}\}?)\.?$/;
const BEFORE_WORD = /[*_[( ]*/y;
const REFERENCE = /\d/;
const REMARK = /[,;—–]| - /;
const LETTER = /\p{L}/u;
const LINK = /\]\(|\]\[|\]\]|:\/\/|\.md\b|#\d/;

/** The text without the comments that open it. */
function afterComments(text: string): string {
  let rest = text;
  while (rest.startsWith('<!--') && rest.includes('-->')) rest = rest.slice(rest.indexOf('-->') + 3).trimStart();
  return rest;
}

/** The text without the comments at its ends. */
function betweenComments(value: string): string {
  const text = afterComments(value);
  const comment = text.endsWith('-->') ? text.indexOf('<!--') : -1;
  const isLast = comment > 0 && text[comment - 1] !== '\\' && afterComments(text.slice(comment)) === '';
  return isLast ? text.slice(0, comment).trim() : text;
}

/** `[Your answer here]` and `(pending, ask Legal)` are placeholders. `(Pending orders are kept for 30 days)` is an answer. */
function isPrompt(bracketed: string, { placeholders, prompts }: Lexicon): boolean {
  const part = bracketed.split(REMARK).find((each) => LETTER.test(each)) ?? '';
  if (placeholders.has(termOf(part.split(':', 1)[0] as string))) return true;
  const term = termOf(part);
  const isSquare = bracketed.startsWith('[');
  if (placeholders.opens(term)) return countWords(term) <= MAX_BARE_WORDS || prompts.isIn(term) || isSquare;
  const isPlain = !bracketed.startsWith('(') && !REFERENCE.test(term) && !bracketed.includes('://');
  return isPlain && prompts.has(term.slice(term.lastIndexOf(' ') + 1));
}

/** Whether a value is a placeholder, such as `TBD`. */
export function isPlaceholder(value: string, lexicon: Lexicon): boolean {
  if (!lexicon.placeholders.mayOpen(value)) return false;
  const shown = betweenComments(value);
  if (shown.length > (SENTENCE_START.test(shown) ? MAX_BARE_LENGTH : MAX_LENGTH)) return false;
  const text = EMPHASIS.exec(shown)?.[2] ?? shown;
  if (text === '' || PUNCTUATION.test(text)) return true;
  const term = termOf(text);
  if (lexicon.placeholders.has(term)) return true;
  if (BRACKETS.test(text)) return isPrompt(text, lexicon);
  // `Awaiting your response`
  const last = term.slice(term.lastIndexOf(' ') + 1);
  return lexicon.prompts.has(last) && lexicon.placeholders.opens(term) && countWords(term) <= MAX_BARE_WORDS;
}

/** What a template's prompt has beside its placeholder and its noun: `Write your answer here`. */
const FILLER = /^(?:your|human|user|the|an?|write|type|enter|insert|add|put|goes|in)$/;

/** Whether a term says that there is no value yet, and nothing else: `TBD` or `Awaiting human input`, not `Awaiting Legal`. */
export function isBareStandIn(term: string, { placeholders, prompts }: Lexicon): boolean {
  let isKnown = false;
  for (let at = 0; at < term.length; ) {
    const found = placeholders.from(term, at) ?? prompts.from(term, at);
    const end = found?.end ?? `${term} `.indexOf(' ', at);
    if (found === undefined && !FILLER.test(term.slice(at, end))) return false;
    isKnown ||= found !== undefined;
    at = end + 1;
  }
  return isKnown;
}

/** Whether an item, a row or a paragraph says that there are no questions: `None blocking the pilot.` */
export function saysNone(text: string, lexicon: Lexicon): boolean {
  if (text === '' || isPlaceholder(text, lexicon)) return true;
  if (!lexicon.empties.mayOpen(text, endOfMatch(BEFORE_WORD, text, 0))) return false;
  const clause = firstClause(text);
  if (!lexicon.empties.has(termOf(clause)) || asks(text)) return false;
  // `No blockers, but the amount is undecided` still raises a question.
  return !lexicon.doubts.isIn(termOf(text.slice(text.indexOf(clause) + clause.length, MAX_LENGTH)));
}

const ABOUT_NONE =
  /^(?:(?:none|no|nothing|there|are|open|outstanding|questions|yet|at|this|time|currently|so|far|now)(?: |$))+$/;

/** Whether a term says that there are no questions, and nothing else: `None at this time`, not `None blocking the pilot`. */
export function isBareNone(term: string, { empties }: Lexicon): boolean {
  return empties.exact(term) === true || (ABOUT_NONE.test(term) && empties.has(term));
}

const STOCK_PROMPT = new RegExp(String.raw`^[^?]{0,60}${STOCK_PROMPTS}[^?]{0,200}\?[*_]{0,2}\s*`);

/** Whether a text is a template's `What parts of the design are still TBD?`, with nothing filled in below it. */
export function isStockPrompt(text: string, lexicon: Lexicon): boolean {
  const prompt = STOCK_PROMPT.exec(text)?.[0];
  return prompt !== undefined && saysNone(text.slice(prompt.length), lexicon);
}

const SLOT = /^`?(?:\{\{[^{}]{1,200}\}\}|\{[^{}]{1,200}\}|<[^<>:@]{1,200}>|\[[^[\]:]{1,100} [^[\]]{1,200}\])`?$/i;

/** Whether a text is all a hint of what to fill in: `{{open_point}}`, `<First gap>`, `[List any questions]`. */
export function isTemplateSlot(text: string): boolean {
  return SLOT.test(text) && !asks(text);
}

/** Whether a text only refers to another place: `These are tracked in [the register](questions.md).` */
export function pointsElsewhere(text: string, lexicon: Lexicon): boolean {
  if (text.length > MAX_LENGTH * 2 || asks(text)) return false;
  const term = termOf(text.slice(0, MAX_LENGTH));
  if (lexicon.doubts.isIn(term)) return false;
  return lexicon.pointers.from(term) !== undefined || (lexicon.pointers.opens(term) && LINK.test(text));
}

const UNWRITTEN = new RegExp(`^(?:${NO_CONTENT})(?: (?:for|in|here))?(?: this section)?$`);

/** Whether all that a section says is `TBD` or `[Content needed for <its title>]`, with nobody's remark beside it. */
export function isBarePlaceholder(text: string, title: string, lexicon: Lexicon): boolean {
  if (text.length > MAX_LENGTH || text.includes('<!--') || LINK.test(text)) return false;
  const [term, own] = [termOf(text), ` ${termOf(title)}`];
  const words = term.endsWith(own) ? term.slice(0, -own.length) : term;
  return (
    UNWRITTEN.test(words) ||
    lexicon.placeholders.exact(term) !== undefined ||
    (term.length <= 3 && PUNCTUATION.test(text))
  );
}
