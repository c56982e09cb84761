import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf, termOf } from '../../../src/document/language/keys.js';
import { PhraseList } from '../../../src/document/language/phrases.js';

const texts = fc
  .array(fc.constantFrom(...'none No open at C c 7 x é \u0301 未 Ｎ'.split(' '), ...' -_*(.#+&@[`\n\u0011'), {
    maxLength: 8,
  })
  .map((parts) => parts.join(''));

test('a text has the same key in plain ASCII as behind a character that is not', () => {
  const check = (text: string) => keyOf(`a ${text}`) === keyOf(`“a ${text}`);
  fc.assert(fc.property(texts, check), { seed: 1, numRuns: 2000 });
});

test('a first word never rules out a text that an entry opens', () => {
  const listOf = (entries: string[], fallback?: PhraseList) =>
    new PhraseList(
      entries.map((entry) => [entry, true] as const),
      fallback,
    );
  const builtIn = listOf(['none', 'no * open *', 'C#', 'x未']);
  for (const phrases of [builtIn, listOf(['at'], builtIn), listOf(['* open'], builtIn)]) {
    const check = (text: string) => phrases.mayOpen(text) || !phrases.opens(termOf(text));
    fc.assert(fc.property(texts, check), { seed: 1, numRuns: 2000 });
  }
  expect(builtIn.mayOpen('Nonetheless, open')).toBe(false);
});
