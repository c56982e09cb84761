import type { TextEdit } from '../../../text/edits.js';
import { termOf } from '../../language/keys.js';
import type { Lexicon } from '../../language/lexicon.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Expected } from '../commit.js';

/** What a question must read as after it got marks. One in the middle of it reads as part of its words, and so does its date. */
export function unchangedBut({ statuses }: Lexicon, entry: Entry, marks: readonly TextEdit[]): Expected {
  const added = new Set(marks.flatMap(({ text }) => termOf(text).split(' ')));
  const wordsOf = ({ question, answer }: Entry): string[] =>
    termOf(`${question} ${answer}`)
      .split(' ')
      .filter((word) => !statuses.has(word));
  const hasSameWords = (found: Entry): boolean => {
    const old = wordsOf(entry).join('');
    let at = 0;
    for (const word of wordsOf(found)) {
      if (old.startsWith(word, at)) at += word.length;
      else if (!added.has(word)) return false;
    }
    return at === old.length;
  };
  return {
    ...entry,
    accepts: (found) =>
      found.id === entry.id && found.status === entry.status && found.answer === entry.answer && hasSameWords(found),
  };
}
