import { format } from 'prettier';
import { remark } from 'remark';
import { describe, expect, test } from 'vitest';
import {
  checkApproval,
  compareRevisions,
  parseDocument,
  resolveTarget,
  summarize,
  validateDocument,
} from '../../../src/index.js';
import { ask, plan } from '../samples.js';

const codesOf = (source, options = {}) => validateDocument(source, options).map(({ code }) => code);

describe('a file as a formatter leaves it', () => {
  const SOURCE = plan(ask({ title: 'Is late_fee due', question: 'Is a_b [1] due?', answer: 'Yes, see <fees.' }));
  test.each([
    [
      'Prettier joins its head fields',
      () => format(SOURCE.replaceAll('  \n', '\n'), { parser: 'markdown', proseWrap: 'never' }),
    ],
    [
      'Prettier wraps them',
      () => format(SOURCE.replaceAll('  \n', '\n'), { parser: 'markdown', proseWrap: 'always', printWidth: 24 }),
    ],
    ['remark adds backslashes', async () => String(await remark().process(SOURCE))],
  ])('has no finding and no change where %s', async (_, run) => {
    const formatted = await run();
    expect(formatted).not.toBe(SOURCE);
    expect(codesOf(formatted)).toEqual([]);
    expect(compareRevisions(SOURCE, formatted).changes).toEqual([]);
  });
});

describe('a damaged file', () => {
  test.each([7, 9, 32])('has a conflict with markers of %i characters', (size) => {
    const [start, middle, end] = ['<', '=', '>'].map((mark) => mark.repeat(size));
    expect(codesOf(plan(ask({ answer: `${start} ours\nYes\n${middle}\nNo\n${end} theirs` })))).toEqual([
      'merge-conflict',
    ]);
  });

  test('has no conflict in an underline', () => {
    expect(codesOf(plan(ask()).replace('# Plan', 'Plan\n======='))).toEqual([]);
  });

  test('gets a warning for U+FFFD', () => {
    expect(validateDocument(plan(ask({ question: 'Caf\uFFFD?' })))).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('UTF-8') },
    ]);
  });
});

describe('options', () => {
  const OPTIONS = { path: 'open-questions.md', vocabulary: { statuses: { Deferred: ['snoozed'] } } };
  const parsed = () => parseDocument('- Fees? (snoozed)\n', OPTIONS);

  test.each([
    ['JSON', (value) => JSON.parse(JSON.stringify(value))],
    ['a structured clone', structuredClone],
  ])('are carried through %s', (_, copy) => {
    expect(checkApproval(copy(parsed()), { deferredBlocks: true }).reasons).toContainEqual(
      expect.objectContaining({ code: 'deferred-question' }),
    );
  });

  test('may be missing from a document that a host put together', () => {
    const { source, questions, outline, diagnostics } = parseDocument(plan(ask()));
    expect(summarize({ source, questions, outline, diagnostics })).toMatchObject({ total: 1 });
  });

  test('that are given win over those that are carried', () => {
    expect(summarize(parsed(), { path: 'notes.md' })).toMatchObject({ total: 0 });
  });

  test.each([
    ['parseDocument', parseDocument],
    ['validateDocument', validateDocument],
    ['checkApproval', checkApproval],
    ['summarize', summarize],
    ['resolveTarget', (source, options) => resolveTarget(source, 'Features', options)],
    ['compareRevisions', (source, options) => compareRevisions(source, source, options)],
  ])('of other functions change nothing for %s, and unknown ones throw', (_, call) => {
    const source = plan(ask());
    expect(call(source, { force: true, renumber: true, reservedIds: ['Q-009'], askedBy: 'Ann' })).toEqual(
      call(source, {}),
    );
    expect(() => call(source, { colour: 'red' })).toThrow(TypeError);
  });
});
