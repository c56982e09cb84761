import { hasWords, oneLine } from '../../text/wording.js';
import type { Priority } from '../format/question.js';
import { termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';
import { isPlaceholder } from './placeholders.js';
import { hasReservation } from './reservations.js';
import { firstClause } from './sentences.js';

const LEVEL = /^p([0-4])(?: |$)/;
const MAY_BE_LEVEL = /^p\d/i;
const DIGIT = /^[0-4]$/;
const STRUCK = /~~[^~]{0,80}~~/g;
const MAX_PREFIX_LENGTH = 80;

function wordsOf(text: string): string {
  return termOf(text.slice(0, MAX_PREFIX_LENGTH).replace(STRUCK, ''));
}

/** `High`, `P1` or `1`. */
export function readPriority(text: string, lexicon: Lexicon): Priority | null {
  const term = wordsOf(text);
  const digit = LEVEL.exec(term)?.[1] ?? DIGIT.exec(term)?.[0];
  return digit === undefined ? (lexicon.priorities.from(term)?.value ?? null) : (Number(digit) as Priority);
}

/** `Yes`, `No` or `non-blocking`. Any other words name what is blocked, as in `Blocks: the pilot`. */
export function readBlocking(text: string, lexicon: Lexicon): boolean | null {
  if (isPlaceholder(text, lexicon)) return null;
  const tag = lexicon.blockingTags.from(wordsOf(text))?.value;
  const verdict = tag ?? lexicon.verdicts.exact(wordsOf(firstClause(text)));
  if (verdict !== undefined || !hasWords(text)) return verdict ?? null;
  // `Not for the pilot` and `Maybe` say neither.
  return lexicon.verdicts.from(wordsOf(text)) !== undefined || hasReservation(text, lexicon) ? null : true;
}

/** The detail that a tag without a label gives: `blocking`, `P1`, `high priority`. */
export function detailOfTag(tag: string, lexicon: Lexicon): 'blocking' | 'priority' | undefined {
  if (!lexicon.blockingTags.mayOpen(tag) && !lexicon.priorities.mayOpen(tag) && !MAY_BE_LEVEL.test(tag))
    return undefined;
  const term = termOf(tag);
  if (lexicon.blockingTags.exact(term) !== undefined) return 'blocking';
  const level = lexicon.priorities.from(term);
  const isNamed = level !== undefined && lexicon.labels.exact(term.slice(level.end + 1))?.detail === 'priority';
  // A bare `(high)` may be part of the question, where `[HIGH]` is a tag.
  const isUpperCase = level?.end === term.length && tag === tag.toUpperCase() && tag !== tag.toLowerCase();
  return isNamed || isUpperCase || (term.length === 2 && LEVEL.test(term)) ? 'priority' : undefined;
}

/** A name on one line, or `null` for a placeholder. */
export function readName(text: string, lexicon: Lexicon): string | null {
  return isPlaceholder(text, lexicon) ? null : oneLine(text);
}
