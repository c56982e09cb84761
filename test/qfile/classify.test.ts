import { expect, test } from 'vitest';
import { expandPhrases, wordSet } from '../../src/qfile/classify/phrases.js';
import { WORK_SIGNALS } from '../../src/qfile/classify/signals.js';
import {
  addUserResponse,
  classifyResponse,
  fixQFile,
  pendingResponses,
  planMove,
  reviewQueue,
} from '../../src/qfile/index.js';
import { readReplies } from './replies.js';
import { answer, ask, reply, textsOf, unwrap } from './samples.js';

const actionOf = (text: string, options = {}) => classifyResponse(text, options).action;
const closes = (text: string) => ['RESOLVE', 'DEFER'].includes(actionOf(text));

test('takes no wrong action on the replies that it was tuned on, and gets 97% of them right', () => {
  const replies = readReplies('tuning');
  const wrong = replies.filter(({ text, action }) => actionOf(text) !== action);
  expect(wrong.filter(({ text }) => actionOf(text) !== 'RESPOND')).toEqual([]);
  expect(1 - wrong.length / replies.length).toBeGreaterThanOrEqual(0.97);
});

test('gets every reply right that it was tuned on with the turn before it', () => {
  const replies = readReplies('threads');
  expect(replies.length).toBeGreaterThan(150);
  expect(replies.filter(({ text, question, action }) => actionOf(text, { question }) !== action)).toEqual([]);
});

test.each([
  ['held-out', 96, 1],
  ['threads-held-out', 64, 1],
])('closes none of %s wrongly, and gets as many right as the manual says', (name, right, implemented) => {
  const replies = readReplies(name).map((each) => ({ ...each, got: actionOf(each.text, { question: each.question }) }));
  const wrong = replies.filter(({ got, action }) => got !== action);
  expect(wrong.filter(({ got }) => got === 'RESOLVE' || got === 'DEFER')).toEqual([]);
  expect(wrong.filter(({ got }) => got === 'IMPLEMENT').length).toBeLessThanOrEqual(implemented);
  expect(replies.length - wrong.length).toBeGreaterThanOrEqual(right);
});

test('closes on none of the traps', () => {
  const traps = readReplies('traps').map(({ text }) => text);
  expect(traps.length).toBeGreaterThan(100);
  expect(traps.filter(closes)).toEqual([]);
});

test('closes on no instruction, whichever verb starts it and wherever the closing word stands', () => {
  const replies = expandPhrases(WORK_SIGNALS.verb).flatMap((verb) =>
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

test.each([
  [
    'forbids the work',
    [
      'Rename nothing',
      'Fix the test. No code changes.',
      'Add a lock. No, do not add a lock',
      "I'll do the rest myself, add a stub",
    ],
  ],
  [
    'puts the work off',
    [
      'Add a lock next sprint',
      'Add a lock, but not yet',
      'Once Ana agrees, add a lock',
      'Now add a lock, once Ana agrees',
      'Drop the table after the release',
    ],
  ],
  [
    'asks for words',
    [
      'Write an overview of both',
      'Shorten your answer',
      'Investigate the crash',
      'Read the proposal',
      'Add a lock and send me the numbers',
    ],
  ],
  [
    'is at odds',
    [
      'Close this. Add a lock.',
      'Add a lock and defer this',
      'Keep the lock and close',
      'Add a lock. Wait.',
      'Use B, but it worries me',
    ],
  ],
])('withholds IMPLEMENT where a clause %s', (effect, replies) => {
  for (const text of replies) {
    expect([text, classifyResponse(text)]).toEqual([
      text,
      { action: 'RESPOND', reason: expect.stringContaining(effect) },
    ]);
  }
});

test('implements no instruction once it is put off, forbidden or follows a command to close', () => {
  const work = readReplies('tuning').filter(({ action, text }) => action === 'IMPLEMENT' && !/\bnow\b/i.test(text));
  const replies = work.flatMap(({ text }) => [
    `${text}\nBut not until I have asked ops.`,
    `${text}\nNo code changes though.`,
    `Close this question.\n${text}`,
    `Defer this.\n${text}`,
  ]);
  expect(replies.filter((text) => actionOf(text) === 'IMPLEMENT')).toEqual([]);
});

test('closes after any reason only on a plain command that comes last', () => {
  const reason = 'We moved to another vendor';
  const replies = [
    `${reason}. Close it.`,
    `Close it. ${reason}.`,
    `${reason}. Done.`,
    'We opened the socket. Close it.',
  ];
  expect(replies.map((text) => actionOf(text))).toEqual(['RESOLVE', 'RESPOND', 'RESPOND', 'RESPOND']);
});

test('lets no final command drop an instruction that is in the imperative', () => {
  const replies = expandPhrases(WORK_SIGNALS.verb).flatMap((verb) =>
    ['Close it out.', 'Move to deferred.'].map((command) => `${verb.join(' ')} the cache. ${command}`),
  );
  expect(replies.filter(closes)).toEqual([]);
});

test("weighs a reply with the agent's last turn wherever a thread is read", () => {
  const asked = ask(reply('Why?') + answer('It depends. Which editor do you use?') + reply('got it'));
  const told = ask(reply('Why?') + answer('The formatter needs one.') + reply('got it'));
  const path = 'Awaiting/Q3_a.md';
  const outcomes = (source: string) => [
    reviewQueue([{ path, source }]).files[0]?.action,
    pendingResponses(source + reply()).map(({ text }) => text),
    textsOf(fixQFile(`**RESOLVED**\n\n${source}`, { path }).text).at(-1),
  ];
  expect(outcomes(asked)).toEqual(['RESPOND', ['got it'], 'got it']);
  expect(outcomes(told)).toEqual(['RESOLVE', [], '']);
});

test("takes the question for the last turn where the agent's response is blank", () => {
  const source = ask(answer('') + reply('ok'));
  expect(reviewQueue([{ path: 'Awaiting/Q3_a.md', source }]).files).toMatchObject([
    { action: 'RESPOND', reason: 'The reply does not answer "tabs or spaces?".' },
  ]);
});

test('reads a command with two letters swapped', () => {
  expect(['clsoe it', 'dfeer', 'chose it'].map((text) => actionOf(text))).toEqual(['RESOLVE', 'DEFER', 'RESPOND']);
});

test('knows the word that ends a line of a list', () => {
  expect([...wordSet('a b\n  c')]).toEqual(['a', 'b', 'c']);
});

test.each([
  ['There is no index. Shall I add one?', 'yes', 'IMPLEMENT'],
  ['Want me to fix it?', 'Yes please, thanks!', 'IMPLEMENT'],
  ['Would you like me to rename `x` for you?', 'sounds good', 'IMPLEMENT'],
  ['Should we add a cache?', '👍', 'IMPLEMENT'],
  ['I can split the module. OK?', 'ok', 'IMPLEMENT'],
  ['I suggest dropping the column. Sound good?', 'yep', 'IMPLEMENT'],
  ['The cure is an index. Proceed?', 'yes', 'IMPLEMENT'],
  ['Would you like a summary?', 'yes', 'RESPOND'],
  ['Done. I can add tests if you want.', 'sure', 'IMPLEMENT'],
  ['Done. I can add tests if you want.', 'ok', 'RESPOND'],
  ['Done. I can add tests if you want.', 'looks good', 'RESOLVE'],
  ['Shall I add an index?', 'no changes needed', 'RESPOND'],
  ['Shall I add an index?', 'got it', 'RESPOND'],
  ['Shall I add an index?', 'yes, close it', 'RESPOND'],
  ['Shall I add an index?', 'yes, but later', 'RESPOND'],
  ['Shall I add an index?', 'no', 'RESPOND'],
  ['Shall I add an index?', 'No, close it', 'RESOLVE'],
  ['Shall I add an index?', 'not now', 'DEFER'],
  ['Shall I add an index or a cache?', 'yes', 'RESPOND'],
  ['Shall I add an index, or leave it?', 'yes', 'RESPOND'],
  ['Is it slow for you? Shall I add an index?', 'yes', 'RESPOND'],
  ['Shall I add an index next sprint?', 'yes', 'RESPOND'],
  ['Shall I explain the plan?', 'yes', 'RESPOND'],
  ['Shall I write a comparison?', 'go ahead', 'RESPOND'],
  ['Added. Shall I close this?', 'go ahead', 'RESOLVE'],
  ['Should we defer this?', 'yes', 'DEFER'],
  ['Is 30 s enough?', 'yes', 'RESOLVE'],
  ['Should we keep the timeout?', 'yes', 'RESOLVE'],
  ['I added the index. Does that help?', 'yes', 'RESOLVE'],
  ['I can confirm that it works.', 'ok', 'RESOLVE'],
  ['The dialog says "Shall I delete it?" now.', 'ok', 'RESOLVE'],
])('after %j, %j is %s', (question, text, action) => {
  expect(actionOf(text, { question })).toBe(action);
});

test("uses the host's classifier wherever a reply is classified", () => {
  const seen = new Set();
  const classify = (text, { question }) => {
    seen.add(`${question} ${text}`);
    return { action: text === 'erledigt' ? 'RESOLVE' : 'RESPOND', reason: 'German' } as const;
  };
  const source = ask(reply('erledigt'));
  const moved = { path: 'Awaiting/Q3_a.md', classify };
  expect(reviewQueue([{ path: moved.path, source }], { classify }).files).toMatchObject([
    { action: 'RESOLVE', reason: 'German' },
  ]);
  expect(pendingResponses(source + reply(), { classify })).toEqual([]);
  expect(textsOf(unwrap(addUserResponse(source + reply('a'), { text: 'b' }, { classify })).text)).toEqual([
    'erledigt',
    'a\n\nb',
  ]);
  expect(textsOf(fixQFile(`**RESOLVED**\n\n${source}`, moved).text)).toEqual(['erledigt', '']);
  const two = { path: 'Resolved/Q3_a.md', source: source + ask(reply(), 4) };
  expect(pendingResponses(unwrap(planMove(two, 'awaiting', { classify })).text, { classify })).toEqual([]);
  expect(actionOf('resolve', { classify, question: 'Gut?' })).toBe('RESPOND');
  expect([...seen]).toEqual(['Tabs or spaces? erledigt', 'Gut? resolve']);
});

test("names what is wrong with a host's verdict", () => {
  expect(() => actionOf('a', { classify: async () => ({}) })).toThrow(/options.classify must be .* a promise/);
  expect(() => actionOf('a', { classify: () => ({ action: 'close' }) })).toThrow(/must be one of RESOLVE/);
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
