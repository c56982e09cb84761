import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { charactersOf } from '../../src/staleness/characters.js';
import { diagonalDistance } from '../../src/staleness/distance.js';
import { judgeChange, scoreChange } from '../../src/staleness/index.js';

function plainDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (const [index, character] of a.entries()) {
    const next = [index + 1];
    for (let column = 1; column <= b.length; column++) {
      next.push(
        Math.min(row[column] + 1, next[column - 1] + 1, row[column - 1] + (character === b[column - 1] ? 0 : 1)),
      );
    }
    row = next;
  }
  return row[b.length];
}

function plainScore(before, after) {
  const [a, b] = [before, after].map((text) => [...text.normalize('NFC').replace(/\r\n?/g, '\n')]);
  return plainDistance(a, b) / Math.max(a.length, b.length, 1);
}

const piece = fc.constantFrom(
  ...'a b c ab é e\u0301 😀 😁 \ud83d 語 one two three'.split(' '),
  ' ',
  ' ',
  '\n',
  '\r\n',
  '\r',
);
const pieces = fc.array(piece, { maxLength: 120, size: 'max' });
const unrelated = fc.tuple(pieces, pieces);
const edited = fc
  .tuple(pieces, fc.array(fc.tuple(fc.nat(120), fc.nat(12), fc.array(piece, { maxLength: 8 })), { maxLength: 8 }))
  .map(([before, edits]) => [
    before,
    edits.reduce((text, [at, count, added]) => text.toSpliced(at, count, ...added), before),
  ]);
const pairs = fc.oneof(unrelated, edited).map((pair) => pair.map((text) => text.join('')));
const budgets = fc.constantFrom(0, 300, 5000, Infinity);
const seeded = { seed: 5, numRuns: 1500 };

describe('against a plain dynamic-programming distance', () => {
  test('the score is exact or null, and its bounds always hold', () => {
    const property = fc.property(pairs, budgets, ([before, after], maxWork) => {
      const expected = plainScore(before, after);
      const { score, min, max } = scoreChange(before, after, { maxWork });
      expect(min).toBeLessThanOrEqual(expected);
      expect(max).toBeGreaterThanOrEqual(expected);
      expect(maxWork === Infinity ? [expected] : [expected, null]).toContain(score);
    });
    fc.assert(property, seeded);
  });

  test('the verdict is never wrong', () => {
    const thresholds = fc.constantFrom(0, 0.1, 0.25, 0.5, 0.7, 1);
    const property = fc.property(pairs, budgets, thresholds, ([before, after], maxWork, threshold) => {
      const expected = plainScore(before, after) > threshold ? 'significant' : 'minor';
      const allowed = maxWork === Infinity ? [expected] : [expected, 'undetermined'];
      expect(allowed).toContain(judgeChange(before, after, { maxWork, threshold }));
    });
    fc.assert(property, seeded);
  });

  test('the diagonal method gives the distance', () => {
    const property = fc.property(pairs, ([a, b]) => {
      const distance = plainDistance([...a], [...b]);
      expect(diagonalDistance([charactersOf(a), charactersOf(b)], Infinity)).toEqual({ min: distance, max: distance });
    });
    fc.assert(property, seeded);
  });
});

test.each([
  ['', '', 0],
  ['', 'new', 1],
  ['flaw', 'lawn', 2 / 4],
  ['😀😀😀a', '😁😀😀a', 1 / 4],
  ['r\u00e9sum\u00e9\nend', 're\u0301sume\u0301\r\nend', 0],
])('%j to %j scores %d', (before, after, score) => {
  expect(scoreChange(before, after)).toEqual({ score, min: score, max: score });
});

test('a score equal to the threshold is minor', () => {
  expect(judgeChange('flaw', 'lawn')).toBe('minor');
  expect(judgeChange('flaw', 'lawn', { threshold: 0.49 })).toBe('significant');
});

test('a bound is not given as the score', () => {
  expect(scoreChange('abcdef', 'fedcba', { maxWork: 0 })).toEqual({ score: null, min: 0, max: 1 });
  expect(judgeChange('abcdef', 'fedcba', { maxWork: 0 })).toBe('undetermined');
});

describe('texts far past the budget', () => {
  const lines = Array.from({ length: 20_000 }, (_, index) => `Requirement ${index} holds.`);

  test('a few edits still get an exact score', () => {
    const before = lines.join('\n');
    const after = lines.map((line, index) => (index % 1000 ? line : `${line}!`)).join('\n');
    expect(scoreChange(before, after).score).toBe(20 / after.length);
  });

  test('rewrapping every line is minor', () => {
    expect(judgeChange(lines.join('\n'), lines.join(' '))).toBe('minor');
  });

  test('reversing the text is undetermined', () => {
    expect(judgeChange(lines.join('\n'), [...lines.join('\n')].reverse().join(''))).toBe('undetermined');
  });
});

test('texts may share more characters than UTF-16 has units', () => {
  const text = Array.from({ length: 66_000 }, (_, index) => String.fromCodePoint(0x30000 + index)).join('');
  expect(scoreChange(`a${text}b`, `b${text}a`, { maxWork: Infinity }).score).toBe(2 / 66_002);
});

test('a wrong argument throws a TypeError that names it', () => {
  expect(() => scoreChange(undefined, '')).toThrow(/^before must be a string/);
  expect(() => judgeChange('', '', { threshold: 50 })).toThrow(/options.threshold must be a number from 0 to 1/);
  expect(() => scoreChange('', '', { threshold: 0.5 })).toThrow(/Unknown option "threshold"/);
});
