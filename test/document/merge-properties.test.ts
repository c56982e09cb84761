import { expect, test } from 'vitest';
import { checkMerge, takeSide } from '../fuzz/merge-invariants.js';
import { BASES, forksOf } from './forks.js';
import { codesOf, crlf, read } from './samples.js';

/** No step rewords a question, so its first words tell which it is. */
const byWords = (text: string) =>
  new Map(read(text).map((each) => [/[^?]*/.exec(each.question || each.title)[0], each]));

/** A line's cells or other parts, without the numbers that a merge may count on. */
const partsOf = (text: string) =>
  text
    .split(/\n|\||<br>/)
    .map((part) => part.replace(/\d+/g, '').trim())
    .filter(Boolean);

function checkValues(base: string, side: string, resolved: string, merged): void {
  const [before, after] = [byWords(base), byWords(resolved)];
  for (const [words, question] of byWords(side)) {
    for (const name of ['status', 'answer', 'owner']) {
      const isWritten = before.has(words) ? question[name] !== before.get(words)[name] : true;
      if (isWritten) expect(after.get(words)?.[name], `${name} of "${words}" in\n${merged.text}`).toBe(question[name]);
    }
  }
}

test.each(Object.entries(BASES))(
  'forks of %s keep every value and line that either side wrote',
  (name, base) => {
    let clean = 0;
    for (const [ours, theirs] of forksOf(base, Number(process.env.FORKS ?? 40))) {
      const merged = checkMerge(base, ours, theirs);
      const old = new Set(partsOf(base));
      const left = partsOf(merged.text).join('\n');
      expect(partsOf(`${ours}${theirs}`).filter((part) => !old.has(part) && !left.includes(part))).toEqual([]);
      checkValues(base, ours, takeSide(merged, 'ours'), merged);
      checkValues(base, theirs, takeSide(merged, 'theirs'), merged);
      expect(checkMerge(crlf(base), crlf(ours), crlf(theirs)).text).toBe(crlf(merged.text));
      if (merged.conflicts.length > 0) continue;

      clean++;
      const [before, our, their] = [base, ours, theirs].map(byWords);
      const stays = (words) => !before.has(words) || (our.has(words) && their.has(words));
      expect(read(merged.text).length, merged.text).toBe(
        [...new Set([...our.keys(), ...their.keys()])].filter(stays).length,
      );
      const ids = read(merged.text).flatMap(({ id }) => id ?? []);
      expect(ids).toEqual([...new Set(ids)]);
      const known = [...codesOf(ours), ...codesOf(theirs)];
      if (name === 'canonical') expect(codesOf(merged.text).filter((code) => !known.includes(code))).toEqual([]);
    }
    expect(clean).toBeGreaterThan(15);
  },
  60_000,
);
