import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { QUESTION_WORD } from '../../language/english-grammar.js';

/** `Q-001`, `Q1`, `OQ-DSL-001`, `constraints-Q3`, and the typos `q 1` and `Q_001`. Not `FAQ-12` or `REQ-001`. */
const QUESTION_ID =
  /(?:[A-Za-z](?:[A-Za-zÀ-ÖØ-öø-ÿ0-9]|\\?_){0,60}\\?-){0,4}(?:[A-Z]?Q|o?q)(?:[ #]?\d{1,20}[a-z]?(?:[-.]\d{1,9}[a-z]?){0,3}|(?:\\?[-–_][A-Za-zÀ-ÖØ-öø-ÿ0-9]{1,40}){1,4}(?:\.\d{1,9}){0,3})(?![\p{L}\p{N}])/uy;
const OTHER_ID =
  /(?:[A-Z][A-ZÀ-ÖØ-Þ0-9]{0,20}(?:\\?[-_.][A-ZÀ-ÖØ-Þ0-9]{1,20}){0,4}[a-z]?|[a-z]{1,20}-\d{1,20})(?![\p{L}\p{N}])/uy;
const NUMBER_ID = new RegExp(
  String.raw`(?:(?:${QUESTION_WORD}) #?|#)?(\d{1,9}(?:\.\d{1,9}){0,3}[a-z]?)(?![\p{L}\p{N}])`,
  'uy',
);
/** `QUESTION-1`, whose prefix says what it is. */
const SPELT_ID = new RegExp(String.raw`(?:${QUESTION_WORD})-\d{1,9}(?![\p{L}\p{N}])`, 'uy');
const PREFIXED_NUMBER = /\d{1,20}(?![\p{L}\p{N}])/uy;
/** Emphasis, brackets and symbols may stand before an ID. */
const BEFORE_ID = /(?:(?:\p{So}|\uFE0F){1,4} ?)?((?:~~|\*\*|__|[*_`]){0,3})(\\?\[)?/uy;
/** An ID may be the text of a link. */
const AFTER_ID =
  /(?:\\?\](?:\([^\s()]{1,1000}\))?)?((?:~~|\*\*|__|[*_`]){0,3})( ?\\?[:.)、](?!\d)| ?[—–·|]| --?(?= |$))?((?:~~|\*\*|__|[*_`]){1,3}(?= |$))? */y;
/** The first word of a text that opens with an ID has a digit, a Q, a hyphen or an underscore in it. */
const MAY_OPEN = /^[^A-Za-z\d]{0,20}[A-Za-zÀ-ÿ]{0,62}?[\dQq_.\\-]/;
/** A full-width bracket needs no space before it: `OQ-3（期限）`. */
const WIDE_BRACKET = /[（【]/;
const DIGIT = /\d/;
const PADDED = /(?<!UTF)-(?:0\d+|\d\d)$/;
const CAPITAL = /\p{Lu}/u;
const YEAR = /^(?:19|20)\d\d(?!\d)/;
const PRIORITY = /^P[0-4]$/;
const QUARTER = /^Q[1-4]$/;
/** What most headings and cells have, which needs none of the other patterns. */
const COMMON = /^(?:(O?Q-\d{1,20})(?:: +|$)|(\d{1,4}(?:\.\d{1,4}){0,3})\. +(?=[A-Za-z]))/;

/** The ID that opens a heading, an item or a cell. Its span, in the text that was given, includes the `#` of `#3` and the word of `Question 3`. */
export interface Opening extends Span {
  readonly id: string;
  /** `question` IDs are built around a Q, or have the configured prefix. */
  readonly kind: 'question' | 'other' | 'number';
  /** Whether punctuation or emphasis sets the ID off from what follows. */
  readonly setOff: boolean;
  /** Emphasis that opens before the ID and is still open after it. */
  readonly emphasis: string;
  /** Where the text after the ID and its punctuation starts. */
  readonly rest: number;
}

function idAt(text: string, at: number, prefix: string): Pick<Opening, 'id' | 'kind' | 'end'> | undefined {
  const question = DIGIT.test(text.charAt(at))
    ? undefined
    : (matchAt(QUESTION_ID, text, at) ?? matchAt(SPELT_ID, text, at))?.[0];
  if (question !== undefined) return { id: question.replaceAll('\\', ''), kind: 'question', end: at + question.length };
  const digits = text.startsWith(prefix, at) ? matchAt(PREFIXED_NUMBER, text, at + prefix.length)?.[0] : undefined;
  if (digits !== undefined) return { id: prefix + digits, kind: 'question', end: at + prefix.length + digits.length };
  const number = matchAt(NUMBER_ID, text, at);
  if (number !== null) return { id: number[1] as string, kind: 'number', end: at + number[0].length };
  const other = matchAt(OTHER_ID, text, at)?.[0];
  return other !== undefined && DIGIT.test(other)
    ? { id: other.replaceAll('\\', ''), kind: 'other', end: at + other.length }
    : undefined;
}

export function readOpening(text: string, prefix: string): Opening | undefined {
  if (!MAY_OPEN.test(text)) return undefined;
  const common = COMMON.exec(text);
  if (common !== null) {
    const id = (common[1] ?? common[2]) as string;
    const kind = common[1] === undefined ? 'number' : 'question';
    return { id, kind, start: 0, end: id.length, setOff: true, emphasis: '', rest: common[0].length };
  }
  const { 0: before, 1: opened = '', 2: bracket } = matchAt(BEFORE_ID, text, 0) as RegExpExecArray;
  const found = idAt(text, before.length, prefix);
  // `[P1]` is a tag.
  if (found === undefined || (bracket !== undefined && found.kind === 'other' && PRIORITY.test(found.id)))
    return undefined;
  const { id, kind, end } = found;
  const {
    0: after,
    1: closedFirst,
    2: separator,
    3: closedLast = '',
  } = matchAt(AFTER_ID, text, end) as RegExpExecArray;
  const closed = (closedFirst as string).length + closedLast.length;
  const rest = end + after.length;
  const setOff =
    separator !== undefined || rest === text.length || closed > 0 || (bracket !== undefined && after.includes(']'));
  if (!setOff) {
    // `Q-learning`, `Q1 2027`, `S3 buckets` and `3 regions` open with words. `PA-01 Format` and `#2 Fees` do not, as `UTF-8 names` does.
    const bare =
      kind === 'question'
        ? DIGIT.test(id)
        : kind === 'number'
          ? id.includes('.') || text[before.length] === '#'
          : PADDED.test(id) && CAPITAL.test(text.charAt(rest));
    if (
      !bare ||
      (after === '' && !WIDE_BRACKET.test(text.charAt(end))) ||
      (QUARTER.test(id) && YEAR.test(text.slice(rest)))
    )
      return undefined;
  }
  return {
    id,
    kind,
    start: before.length,
    end,
    setOff,
    emphasis: opened.slice(0, Math.max(0, opened.length - closed)),
    rest,
  };
}

/** Whether an opening can only be a question's: `Q3 launch` might be a quarter, but `Q3:` and `Q-3` are not. */
export function isCertain(opening: Opening | undefined): boolean {
  return opening?.kind === 'question' && (opening.setOff || !QUARTER.test(opening.id));
}

/** Whether an opening may be a priority, as that of `P0: Before the pilot` is. */
export function mayBePriority({ id }: Opening): boolean {
  return PRIORITY.test(id);
}
