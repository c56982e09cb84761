import { describe, expect, test } from 'vitest';
import {
  formatQFileName,
  nextQuestionNumber,
  parseQFileName,
  pendingResponses,
  planMove,
  reviewQueue,
} from '../../src/qfile/index.js';
import { answer, ask, errorOf, reply, unwrap } from './samples.js';

const closed = ask(reply('resolve'));
const BLANK = '<user_response>\n    <text>\n    </text>\n</user_response>\n';

describe('file names', () => {
  test.each([
    ["What's the retry policy?", 'Q5_whats_the_retry_policy.md'],
    ['../..\\etc／passwd\0', 'Q5_etc_passwd.md'],
    ['Größe 日本', 'Q5_größe_日本.md'],
    ['???', 'Q5_question.md'],
    ['word '.repeat(99), `Q5${'_word'.repeat(10)}.md`],
  ])('are made from %j', (title, name) => {
    expect(formatQFileName(5, title)).toBe(name);
  });

  test('are read from any path', () => {
    expect(parseQFileName('C:\\Q9\\Q042_a_b.md')).toEqual({ number: 42, slug: 'a_b' });
    expect(['FAQ1_a.md', 'Q1_a.md.bak', 'Q1_a.md/notes.md'].map(parseQFileName)).toEqual([null, null, null]);
  });

  test('give the next number across folders', () => {
    expect(nextQuestionNumber(['Awaiting/Q2_a.md', 'Deferred\\Q30_b.md', 'Resolved/Q4.md', 'Q99/README.md'])).toBe(31);
    expect(nextQuestionNumber([])).toBe(1);
  });
});

describe('planMove', () => {
  test('keeps a byte order mark first, and Windows separators and line ends', () => {
    const body = closed.replaceAll('\n', '\r\n');
    const file = { path: 'C:\\Open\\open\\Q3_a.md', source: `\uFEFF${body}` };
    expect(unwrap(planMove(file, 'deferred', { folders: { awaiting: 'Open', deferred: 'Later' } }))).toEqual({
      from: file.path,
      to: 'C:\\Open\\Later\\Q3_a.md',
      text: `\uFEFF**DEFERRED**\r\n\r\n${body}`,
    });
  });

  test('replaces the header of a deferred file', () => {
    const move = planMove({ path: 'Deferred/Q3_a.md', source: `**DEFERRED**\n\n${closed}` }, 'resolved');
    expect(unwrap(move).text).toBe(`**RESOLVED**\n\n${closed}`);
  });

  const reopen = (source: string) =>
    unwrap(planMove({ path: 'Resolved/Q3_a.md', source: `**RESOLVED**\n\n${source}` }, 'awaiting')).text;

  test('reopens with one blank block at the end', () => {
    expect(reopen(closed)).toBe(closed + BLANK);
    expect(reopen(closed + BLANK)).toBe(closed + BLANK);
  });

  test.each([
    ['several threads', ask(reply('done'), 1) + closed],
    ['no closing tag', closed.replace('</question_claude>', '')],
    ['no final line end', closed.trimEnd()],
  ])('leaves nothing pending on reopening a file with %s', (_, source) => {
    expect(pendingResponses(reopen(source))).toEqual([]);
  });

  test('refuses a move onto itself or from elsewhere', () => {
    expect(errorOf(planMove({ path: 'resolved/Q3_a.md', source: closed }, 'resolved'))).toBe('already-there');
    expect(errorOf(planMove({ path: 'Q3_a.md', source: closed }, 'resolved'))).toBe('unknown-folder');
    expect(() => planMove({ path: 'a', source: '' }, 'resolved', { folders: { resolved: 'awaiting' } })).toThrow(
      /three different/,
    );
  });
});

describe('reviewQueue', () => {
  test.each([
    ['a fresh question', ask(reply()), 'user', null],
    ['a question back', ask(reply('Why?')), 'agent', 'RESPOND'],
    ['a closing reply', closed, 'agent', 'RESOLVE'],
    ['a closing reply below a title', `# Tabs\n${closed}`, 'agent', 'RESOLVE'],
    ['a closing reply that is still being typed', closed.slice(0, closed.indexOf('resolve') + 7), 'user', null],
    ['a closing reply with words outside it', `${closed}but add a test first`, 'agent', 'RESPOND'],
    ['work with words outside it', `${ask(reply('Add a lint rule'))}but not yet`, 'agent', 'RESPOND'],
    ['work in a block that is not closed', ask(reply('Add a rule').replace('</user_response>', '')), 'user', null],
    ['work in a merge conflict', ask(reply('<<<<<<< HEAD\nAdd a rule\n=======\n>>>>>>> main')), 'user', null],
    ['words above an answered reply', ask(`Stop\n${reply('a')}${answer('b')}${reply('Why?')}`), 'user', null],
    ['work below a note', `Asked on the call.\n${ask(reply('Add a lint rule'))}`, 'agent', 'IMPLEMENT'],
    ['a closing reply below a note', `Do not close.\n${closed}`, 'user', null],
    ['two questions of one number', ask(reply('Why?')) + ask(reply()), 'user', null],
    ['a yes to an offer', ask(reply('Why?') + answer('Shall I add a lint rule?') + reply('yes')), 'agent', 'IMPLEMENT'],
    [
      'a yes to an offer in the question',
      ask(reply('yes')).replace('Tabs or spaces?', 'May I drop the tabs?'),
      'agent',
      'IMPLEMENT',
    ],
    [
      'a yes once the offer is carried out',
      ask(answer('Shall I add it?') + reply('yes') + answer('Added.') + reply('ok')),
      'agent',
      'RESOLVE',
    ],
    ['one thread closed and one open', closed + ask(answer('a') + reply(), 4), 'user', null],
    ['one thread closed and one with work', closed + ask(reply('Add a lint rule'), 4), 'agent', 'IMPLEMENT'],
    ['one thread resolved and one deferred', closed + ask(reply('defer'), 4), 'agent', 'RESPOND'],
  ])('judges %s', (_, source, waitingFor, action) => {
    expect(reviewQueue([{ path: 'Awaiting/Q3_a.md', source }]).files).toMatchObject([{ waitingFor, action }]);
  });

  test('closes nothing on doubt, however few findings are listed', () => {
    const source = `# Tabs\n${closed}but add a test first`;
    expect(reviewQueue([{ path: 'Awaiting/Q3_a.md', source }], { maxFindings: 0 }).files[0].action).toBe('RESPOND');
  });

  test('names the fault that cannot be mended, not one that can', () => {
    const source = ask(reply('a').replace('</text>', '') + answer('b') + reply('c').replace('<user_response>', ''));
    expect(reviewQueue([{ path: 'Awaiting/Q3_a.md', source }]).files[0].reason).toMatch(/^Line 17: "c" is outside/);
  });

  test('orders files by number, skips other files and finds numbers used twice', () => {
    const { files, duplicates } = reviewQueue([
      { path: 'Awaiting/Q10_b.md', source: ask(reply(), 10) + ask(reply(), 3) },
      { path: 'Awaiting/README.md', source: 'Notes' },
      { path: 'Resolved/Q3_a.md', source: `**RESOLVED**\n\n${closed}` },
    ]);
    expect(files.map(({ number, waitingFor }) => [number, waitingFor])).toEqual([
      [3, 'nobody'],
      [10, 'user'],
    ]);
    expect(duplicates).toEqual([{ number: 3, paths: ['Awaiting/Q10_b.md', 'Resolved/Q3_a.md'] }]);
  });
});
