import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../../../src/document/read/reading.js';
import { fixtures } from '../../fixtures.js';
import { misplaced } from './misplaced.js';

const oneOf = (choices: string) => fc.constantFrom(...choices.split('¦'));
const START = oneOf('- ¦- [x] ¦- [ ] ¦  - [ ] ¦  - ¦1. ¦¦  ¦> ¦### ¦#### ¦| ¦<summary>');
const ID = oneOf('¦¦Q1: ¦**Q-002:** ¦**Q3. ¦~~Q4~~ ¦✅ Q5 — ¦[Done] Q6: ¦Q: ¦**Answer:** ¦Status: ¦**Question:** ');
const WORDS = oneOf(
  'Fees?¦Fines¦~~Caps?~~¦**¦Resolved¦(deferred)¦Resolved (a file)¦✅¦→ No¦→ A: No¦**Decided: yes**¦**Owner:** Ann¦(blocking)¦[P1]¦|¦<br>¦`a|b`¦[[a|b]]¦[NEEDS CLARIFICATION: who?]¦<!-- c -->¦</summary>¦已确认：是¦\u00A0¦😀',
);
const LINE = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(START, ID, fc.array(WORDS, { maxLength: 4 }))
      .map(([start, id, words]) => start + id + words.join(' ')),
  },
  oneOf(
    '¦¦---¦### Resolved¦**Deferred:**¦## Clarifications¦### Session 2026-03-02¦| ID | Question | Status |\n|---|---|---|',
  ),
);

test('every value and claim of a made-up document stands where it says', () => {
  fc.assert(
    fc.property(fc.array(LINE, { maxLength: 10 }), oneOf('\n¦\r\n'), (lines, lineEnd) => {
      const source = ['## Open Questions', ...lines].join('\n').replaceAll('\n', lineEnd);
      expect(misplaced(read(source, {}))).toEqual([]);
    }),
    { seed: 12, numRuns: 1500 },
  );
});

test.each(fixtures('documents'))('every value and claim of $name stands where it says', ({ text }) => {
  expect(misplaced(read(text, {}))).toEqual([]);
});
