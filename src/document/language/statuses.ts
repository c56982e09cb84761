import { foldLookAlikes } from '../../markdown/page.js';
import { keyOf } from '../../text/wording.js';
import type { Status } from '../format/question.js';
import type { Lexicon } from './lexicon.js';

const STRUCK = /^[^\p{L}~]{0,8}~~([^~]{1,80})~~(.*)$/su;
const TRANSITION = /^[^→>]{1,20}(?:→|->|=>)(.+)$/s;
const CHOICES = /^\W{0,3}(\p{L}+) ?\\?[|/] ?(\p{L}+)/u;
const LOOKED_AT = 200;

export function symbolIn(text: string, { statusSymbols }: Lexicon): readonly [string, Status] | undefined {
  return statusSymbols.find(([symbol]) => text.includes(symbol));
}

function leadingWord(text: string, lexicon: Lexicon): Status | undefined {
  const word = lexicon.leadingStatus.exec(text)?.[1];
  return word === undefined ? undefined : lexicon.statuses.exact(keyOf(word));
}

/** The status that a field or cell states by its leading word, or `null`. */
export function readStatus(written: string, lexicon: Lexicon): Status | null {
  if (written === 'Open' || written === 'Resolved' || written === 'Deferred') return written;
  const text = foldLookAlikes(written.slice(0, LOOKED_AT));
  const [, one = '', other = ''] = CHOICES.exec(text) ?? [];
  const [first, second] = [lexicon.statuses.exact(keyOf(one)), lexicon.statuses.exact(keyOf(other))];
  if (first !== undefined && second !== undefined && first !== second) return null;
  const [, struck, afterStruck = ''] = STRUCK.exec(text) ?? [];
  const corrected = leadingWord(TRANSITION.exec(text)?.[1] ?? afterStruck, lexicon);
  if (corrected !== undefined) return corrected;
  const status = leadingWord(text, lexicon) ?? symbolIn(text, lexicon)?.[1] ?? null;
  // Teams strike through a status to say that the question is over, whichever word it was.
  return struck !== undefined && status === 'Open' ? 'Resolved' : status;
}

/** The status that a heading such as `Resolved` or `Parking Lot` gives to the questions under it. */
export function groupStatus(title: string, lexicon: Lexicon): Status | undefined {
  const [name = '', note = ''] = title.slice(0, LOOKED_AT).split('(', 2).map(keyOf);
  const words = name.split(' ');
  const exact = lexicon.statuses.exact(name) ?? (lexicon.statuses.exact(note) === 'Resolved' ? 'Resolved' : undefined);
  if (exact !== undefined) return exact;
  const status =
    leadingWord(title, lexicon) ?? (words.length <= 3 ? lexicon.statuses.exact(words.at(-1) as string) : undefined);
  // `Open Questions` and `New features` hold questions of any status, and so does `Open and Resolved`.
  return status === 'Open' || words.includes('open') ? undefined : (status ?? symbolIn(title, lexicon)?.[1]);
}
