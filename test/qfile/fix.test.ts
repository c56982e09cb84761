import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  appendAgentResponse,
  fixQFile,
  pendingResponses,
  reviewQueue,
  serializeQFile,
  validateQFile,
} from '../../src/qfile/index.js';
import { checkQFile } from '../fuzz/invariants.js';
import { answer, ask, codesOf, reply, sample, textsOf, unwrap } from './samples.js';

const path = 'Awaiting/Q3_a.md';
const sound = unwrap(
  serializeQFile({
    threads: [
      {
        agent: 'claude',
        number: 3,
        question: 'Tabs or spaces?',
        turns: [
          { role: 'user', text: 'Why?' },
          { role: 'agent', text: 'For the linter.' },
          { role: 'user', text: 'resolve' },
          { role: 'user', text: '', afterClose: true },
        ],
      },
    ],
  }),
);
const lines = sound.split('\n');
const closingLines = lines.flatMap((line, index) => (line.includes('</') ? [index] : []));

describe('closing tags', () => {
  test.each<[string, (line: string) => string[]]>([
    ['is deleted', () => []],
    ['lacks a letter', (line) => [line.replace(/.>/, '>')]],
    ['has two letters swapped', (line) => [line.replace(/\/(.)(.)/, '/$2$1')]],
    ['is in capitals', (line) => [line.toUpperCase()]],
    ['has a space for its underscore', (line) => [line.replace('_', ' ')]],
    ['has only its first word', (line) => [line.replace(/_\w+/, '')]],
    ['lacks its slash', (line) => [line.replace('/', '')]],
    ['has a backslash', (line) => [line.replace('/', '\\')]],
    ['lacks its first bracket', (line) => [line.replace('<', '')]],
    ['lacks its last bracket', (line) => [line.replace('>', '')]],
  ])('any one that %s is restored', (_, slip) => {
    for (const index of closingLines) {
      for (const lineEnd of ['\n', '\r\n']) {
        const { text, remaining } = fixQFile(lines.toSpliced(index, 1, ...slip(lines[index])).join(lineEnd));
        expect([index, text, remaining]).toEqual([index, lines.join(lineEnd), []]);
      }
    }
  });

  test('several in a row are restored', () => {
    const source = ask(reply('Tabs'));
    expect(fixQFile(source.replace('</text>\n</user_response>\n', '')).text).toBe(source);
    const misspelt = source.replace('</text>\n</user_response>\n</question_claude>', '</txt>\n</user>\n</question>');
    expect(fixQFile(misspelt).text).toBe(source);
  });

  test('one with the name of another block is renamed', () => {
    const source = ask(reply('Tabs'));
    expect(fixQFile(source.replace('</user_response>', '</response_claude>')).text).toBe(source);
  });

  test.each(['<test>a</test>', 'a < next', 'see /test', '</user_response ok>', '</next> is wrong'])(
    'a text that ends in %j keeps it',
    (text) => {
      const source = ask(reply(text));
      expect(fixQFile(source.replace('</text>\n</user_response>\n', '')).text).toBe(source);
    },
  );

  test("a reply below an agent's unclosed block is not taken for the agent's", () => {
    const source = ask(answer('Hm.').replace('</response_claude>', 'Tabs'));
    expect(textsOf(fixQFile(source).text)).toEqual(['Hm.', 'Tabs']);
  });
});

describe('a reply outside its block', () => {
  test.each([
    ['at the end of the file', `${ask(reply())}Tabs`, ask(reply('Tabs'))],
    ['above the block', ask(`Tabs\n${reply()}`), ask(reply('Tabs'))],
    ['below the block', ask(`${reply()}  Tabs:\n    two\n`), ask(reply('Tabs:\n  two'))],
    ['beside the text tags', ask(reply().replace('</text>', '</text> Tabs')), undefined],
    ['around another', `${ask(`a\n${reply('b')}c\n`)}d\n`, undefined, ['a\n\nb\n\nc\n\nd']],
    ['where there is no block', ask(`${answer('Hm.')}Tabs\n`), undefined, ['Hm.', 'Tabs']],
    ['below a closing reply', `${ask(reply('done'))}but add a test`, ask(reply('done\n\nbut add a test'))],
    ['between two threads', `${ask(reply())}Tabs\n${ask(reply(), 4)}`, ask(reply('Tabs')) + ask(reply(), 4)],
    ['in a reopened file', `${ask(reply('done'))}${reply()}Tabs\n`, ask(reply('done')) + reply('Tabs')],
  ])('moves in from %s', (_, source, expected, texts = ['Tabs']) => {
    const { text, fixed, remaining } = fixQFile(source);
    if (expected) expect(text).toBe(expected);
    else expect(textsOf(text)).toEqual(texts);
    expect([codesOf(fixed).includes('stray-text'), remaining]).toEqual([true, []]);
  });

  test('is told from a title, a rule and a comment', () => {
    const source = `# One\n${ask(reply())}---\n${ask(reply(), 4)}## Three\n${ask(reply(), 5)}<!-- note -->\n`;
    expect(fixQFile(source)).toMatchObject({ text: source, fixed: [] });
  });
});

test('adds the blank block that a thread lacks, unless the file is filed', () => {
  const source = ask(answer('Hm.'));
  expect(textsOf(fixQFile(source).text)).toEqual(['Hm.', '']);
  expect(fixQFile(source, { path: 'Deferred/Q3_a.md' }).text).toBe(`**DEFERRED**\n\n${source}`);
});

test('makes the header fit the folder, and reopens a file that was moved back', () => {
  const closed = ask(reply('resolve'));
  const options = { path: 'Done/Q3_a.md', folders: { resolved: 'Done' } };
  expect(fixQFile(`\uFEFF**DEFERRED**\n\n${closed}`, options).text).toBe(`\uFEFF**RESOLVED**\n\n${closed}`);
  const { text, fixed, remaining } = fixQFile(`**RESOLVED**\n\n${closed}`, { path });
  expect([pendingResponses(text), codesOf(fixed), remaining]).toEqual([[], ['header-mismatch'], []]);
  expect(fixQFile('Notes', { path: 'Resolved/README.md' }).text).toBe('Notes');
});

test('lists what it mended at its old place, and the rest at its new one', () => {
  const source = ask(reply('a').replace('</user_response>\n', '')) + ask(reply(), '##');
  expect(fixQFile(source)).toMatchObject({
    fixed: [{ code: 'unclosed-tag', range: { start: { line: 5 } } }],
    remaining: [{ code: 'missing-number', range: { start: { line: 11 } } }],
  });
});

test.each([
  ['a file that breaks off in a reply', ask(reply('resolve')).split('\n').slice(0, 7).join('\n')],
  ['a merge conflict', ask(reply('<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main').replace('</text>', ''))],
  [
    'two turns that have run together',
    ask(reply('a') + answer('b')).replace('</user_response>\n<response_claude>\n', ''),
  ],
  ["a reply that has run into the agent's text", ask(answer('a\nb').replace('</response_claude>', '</user_response>'))],
  ['a deleted opening tag', ask(answer('a') + reply('b').replace('<user_response>\n', ''))],
  ['words above a response', ask(`${reply('a')}b\n${answer('c')}${reply('d')}`)],
  ['a reply inside a closing tag', ask(reply()).replace('</question_claude', '$&Tabs')],
  ['a reply inside a misspelt closing tag', ask(reply()).replace('</question_claude', '</question_clade Tabs')],
  ['binary data', '\0'.repeat(99)],
])('leaves %s to the user, with the reason', (_, source) => {
  const { text, remaining } = fixQFile(source);
  const [{ waitingFor, reason }] = reviewQueue([{ path, source }]).files;
  expect([text, waitingFor]).toEqual([source, 'user']);
  expect(remaining.map(({ range, message }) => `Line ${range.start.line}: ${message}`)).toContain(reason);
});

test('after any slips, no word is lost, and a file that waits for an agent can be answered', () => {
  const typed = ['', 'keepsake', '</text>', '</txt>', '<text>', '<user_response>', '</response_a>', '```', '<', '\\'];
  const slip = fc.tuple(fc.nat(30), fc.nat(2), fc.constantFrom(...typed));
  const slips = fc.property(fc.constantFrom(sound, sample), fc.array(slip, { maxLength: 4 }), (start, all) => {
    const source = all.reduce((text, [at, cut, line]) => text.toSpliced(at, cut, line), start.split('\n')).join('\n');
    checkQFile(source);
    const { text } = fixQFile(source);
    if (validateQFile(source).length === 0) expect(text).toBe(source);
    for (const each of [source, text]) {
      const [{ waitingFor, pending }] = reviewQueue([{ path, source: each }]).files;
      if (waitingFor !== 'agent') continue;
      const [{ number, text: pendingText }] = pending;
      expect(appendAgentResponse(each, { agent: 'a', text: 'b', number, expect: pendingText }).ok).toBe(true);
    }
  });
  fc.assert(slips, { seed: 19, numRuns: 300 });
});
