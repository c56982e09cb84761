import { expect, test } from 'vitest';
import { spellOut } from '../../src/qfile/classify/phrases.js';
import { WORK_SIGNALS } from '../../src/qfile/classify/signals.js';
import { classifyResponse } from '../../src/qfile/index.js';
import { readReplies } from './replies.js';

const actionOf = (text: string, options = {}) => classifyResponse(text, options).action;
const closes = (text: string) => ['RESOLVE', 'DEFER'].includes(actionOf(text));

test.each([
  ['tuning', 0.99],
  ['held-out', 0.9],
])('closes none of the %s replies wrongly, and gets at least %d of them right', (name, share) => {
  const replies = readReplies(name);
  const wrong = replies.filter(({ text, action }) => actionOf(text) !== action);
  expect(wrong.filter(({ text }) => closes(text))).toEqual([]);
  expect(1 - wrong.length / replies.length).toBeGreaterThanOrEqual(share);
});

test('closes on none of the traps', () => {
  const traps = readReplies('traps').map(({ text }) => text);
  expect(traps.length).toBeGreaterThan(100);
  expect(traps.filter(closes)).toEqual([]);
});

test('closes on no instruction, whichever verb starts it and wherever the closing word stands', () => {
  const replies = spellOut(WORK_SIGNALS.verb).flatMap((verb) =>
    ['the working tests', 'the cache'].flatMap((object) => {
      const work = `${verb.join(' ')} ${object}`;
      return [`${work}, then resolve`, `Done. Just ${work}.`, `Defer, and ${work}`, `ok ${work} and close`];
    }),
  );
  expect(replies.filter(closes)).toEqual([]);
});

test('closes on no closing reply once it gains a question or a request', () => {
  const closing = readReplies('tuning').filter(({ action }) => action === 'RESOLVE' || action === 'DEFER');
  const endings = ['?', '\nWhy is it slow', ', but not yet', '. Add a test first.', ' unless you disagree'];
  expect(closing.flatMap(({ text }) => endings.map((ending) => text + ending)).filter(closes)).toEqual([]);
});

test('takes a polite negation for no instruction', () => {
  expect(actionOf('Please do not touch the schema')).toBe('RESPOND');
});

test('names the clause that decided', () => {
  expect(classifyResponse('Thanks, close it.').reason).toBe(
    '"close it" closes the question, and nothing else is asked.',
  );
  expect(classifyResponse('Looks good, but it hangs').reason).toContain('"but it hangs"');
});

test('gives RESPOND for no words and for too many', () => {
  expect(['', ' .\n', 'resolve '.repeat(20_000)].map((text) => actionOf(text))).toEqual([
    'RESPOND',
    'RESPOND',
    'RESPOND',
  ]);
});

test("takes the caller's signals under the same rules", () => {
  const signals = { resolve: ['Passt schon'], defer: ['später'], implement: ['baue'], respond: ['lgtm'] };
  const replies = ['passt schon, thanks', 'Später!', 'Baue einen Cache', 'LGTM', 'passt schon?', 'nicht später'];
  expect(replies.map((text) => actionOf(text, { signals }))).toEqual([
    'RESOLVE',
    'DEFER',
    'IMPLEMENT',
    'RESPOND',
    'RESPOND',
    'RESPOND',
  ]);
  expect(actionOf('Später!')).toBe('RESPOND');
});

test('refuses a signal that could never match', () => {
  expect(() => actionOf('', { signals: { resolve: ['yes, and no'] } })).toThrow(/one clause of plain words/);
  expect(() => actionOf('', { signals: { close: [] } })).toThrow(/Unknown option "close"/);
});
