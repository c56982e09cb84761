import { describe, expect, test } from 'vitest';
import { parseQFile, pendingResponses } from '../../src/qfile/index.js';
import { answer, ask, codesOf, reply, sample, textsOf } from './samples.js';

const FENCE = '```';

describe('parseQFile', () => {
  test.each([
    ['LF', sample],
    ['CRLF and a byte order mark', `\uFEFF${sample.replaceAll('\n', '\r\n')}`],
    ['CR', sample.replaceAll('\n', '\r')],
    ['tabs', sample.replaceAll('    ', '\t')],
    ['no indentation', sample.replace(/^ +/gm, '')],
  ])('reads a conversation saved with %s', (_, source) => {
    expect(parseQFile(source)).toMatchObject({
      header: null,
      diagnostics: [],
      threads: [
        {
          agent: 'claude',
          number: 12,
          question:
            'How often should a failed upload be retried?\n\n1. Three times, with a pause\n2. Until it succeeds',
          range: { start: { line: 1, column: 1 }, end: { line: 26, column: 19 } },
          turns: [
            { role: 'user', text: "What does the café's old client do when size < limit && List<T> is empty?" },
            {
              role: 'agent',
              agent: 'gemini',
              text: `It gives up at once:\n${FENCE}xml\n<user_response><text>retries = 0</text></user_response>\n${FENCE}`,
            },
            { role: 'user', text: 'Go with option 1.', range: { start: { line: 21 }, end: { line: 25 } } },
          ],
        },
      ],
    });
  });

  test.each([
    ['<text>Tabs</text>', 'Tabs'],
    ['<text></text>', ''],
    ['<text/>', ''],
    ['', ''],
    ['Tabs', 'Tabs'],
    ['\n<response_time> is the field\n', '<response_time> is the field'],
    ['\n<text>\n</text>\nTabs\n', 'Tabs'],
    ['\nTabs <text></text>\n', 'Tabs'],
    ['<text>Tabs</text>\nand more', 'Tabs\n\nand more'],
    ['<text>a</text><text>b</text>', 'a\n\nb'],
    ['<text>first\n    second\n      third</text>', 'first\nsecond\n  third'],
    ['<text>C:\\temp\\ and \\<text> and \\\\</text> x</text>', 'C:\\temp\\ and <text> and \\</text> x'],
  ])('reads the block %j', (inside, text) => {
    const source = ask(`<user_response>${inside}</user_response>\n`);
    expect([textsOf(source), parseQFile(source).diagnostics]).toEqual([[text], []]);
  });

  test.each([
    '&lt;b&gt; &amp; stay',
    'What is `</text></user_response>` for?',
    '``a ` </user_response>`` too',
    'Why is <response_claude> here?',
    'Log it as <response_time>',
    'The <text> tag and the <user_response> tag',
    'Draw <text>Hi</text> in the SVG',
    'Draw <text x="1">Hi</text>',
    'Does </text> end it?',
    `${FENCE}\n</text>\n</user_response>\n<response_claude>\n${FENCE}`,
    `~~~\n${ask(reply('resolve'))}~~~`,
    `${FENCE}\`md\n${FENCE}\n</text>\n${FENCE}\n${FENCE}\``,
    `${FENCE}\n<<<<<<< HEAD\n=======\n>>>>>>> main\n${FENCE}`,
  ])('keeps %j as text', (text) => {
    const source = ask(reply(text) + answer('Noted.'));
    expect([textsOf(source), parseQFile(source).diagnostics]).toEqual([[text, 'Noted.'], []]);
  });

  test.each([
    [['a ` b', 'c ` d', 'e']],
    [[`${FENCE}js\nx`, `${FENCE}js\ny\n${FENCE}`, 'e']],
    [[`${FENCE}\nx`, `${FENCE}\ny\n${FENCE}`, 'e']],
    [[`${FENCE}\nx`, `Type \`</text>\`:\n${FENCE}\ny\n${FENCE}`, 'e']],
    [[`${FENCE}\nx`, 'y', `z\n${FENCE}`]],
    [[FENCE, `${FENCE}xml\n<user_response></user_response>\n${FENCE}`, 'e']],
  ])('lets no stray backticks hide a turn in %j', ([a, b, c]) => {
    expect(textsOf(ask(reply(a) + answer(b) + reply(c)))).toEqual([a, b, c]);
  });

  test('keeps turns apart that share one line and each have a backtick', () => {
    const line = '<user_response><text>it`s</text></user_response><response_a><text>that`s</text></response_a>';
    expect(textsOf(ask(line))).toEqual(['it`s', 'that`s']);
  });

  test.each([
    ['number=7', 7],
    ['number="7"', 7],
    ["number = '007'", 7],
    ['number=“7”', 7],
    ['number=##', null],
    ['number=7.5', null],
    ['', null],
  ])('reads the attribute %j', (attribute, number) => {
    const [thread] = parseQFile(`<question_gpt-4.1 ${attribute}>Why?</question_gpt-4.1>`).threads;
    expect(thread).toMatchObject({ agent: 'gpt-4.1', number, question: 'Why?' });
  });

  test('gives turns after the closing tag to the thread above', () => {
    const { threads } = parseQFile(ask(reply('a'), 1) + reply('b') + ask(reply('c'), 2));
    expect(threads.map(({ turns }) => turns.map(({ text, afterClose }) => [text, afterClose]))).toEqual([
      [
        ['a', undefined],
        ['b', true],
      ],
      [['c', undefined]],
    ]);
  });

  test('reads a header, but not the same word in a reply', () => {
    expect(parseQFile(`\uFEFF**DEFERRED**\r\n\r\n${ask()}`)).toMatchObject({ header: 'DEFERRED', diagnostics: [] });
    expect(parseQFile(ask(reply('**RESOLVED**'))).header).toBeNull();
  });

  test('reads on past a missing closing tag', () => {
    const source = ask(`<user_response>\n<text>\nTabs\n${answer('Noted.')}`);
    expect(textsOf(source)).toEqual(['Tabs', 'Noted.']);
    expect(codesOf(parseQFile(source).diagnostics)).toEqual(['unclosed-tag', 'unclosed-tag']);
  });

  test('reports a reply typed inside a tag, but takes real attributes', () => {
    const typed = parseQFile(ask('<user_response use tabs></user_response>'));
    expect(codesOf(typed.diagnostics)).toContain('stray-text');
    expect(textsOf(ask('<user_response by="A B" n=1 >Tabs</user_response>'))).toEqual(['Tabs']);
  });

  test('does not take half a tag for a reply', () => {
    expect(pendingResponses('<question_a number=1>Why?\n<user_response>\n<text>\n</te')).toEqual([]);
  });

  test('refuses a wrong argument by name', () => {
    expect(() => parseQFile(Buffer.from('x') as never)).toThrow(/source must be a string, but got bytes/);
    expect(() => parseQFile('', { limit: 1 } as never)).toThrow(/Unknown option "limit"/);
    expect(() => pendingResponses(undefined as never)).toThrow(/file must be a Q-file's text/);
  });
});

describe('pendingResponses', () => {
  const resolved = ask(reply('Tabs') + answer('Changed.') + reply('Looks good'));
  test.each([
    ['a blank block', ask(reply()), []],
    ['an answered reply', ask(reply('a') + answer('b') + reply()), []],
    ['replies since the last answer', ask(reply('a') + answer('b') + reply('c') + reply() + reply('d')), ['c\n\nd']],
    ['a closing reply above a spare block', ask(reply('resolve') + reply()), ['resolve']],
    ['a reopened file', resolved + reply(), []],
    ['a reopened file with a follow-up', resolved + reply('And YAML?'), ['And YAML?']],
    ['a reply before the closing one', ask(reply('a') + reply('defer')) + reply('b'), ['b']],
    ['a reply that never closed the file', ask(reply('Why?')) + reply('b'), ['Why?\n\nb']],
    ['a file resolved again', resolved + reply('resolve'), ['resolve']],
    ['a file reopened twice', resolved + reply('resolve') + reply(), []],
  ])('%s', (_, source, texts) => {
    const expected = texts.map((text) => ({ number: 3, text }));
    expect([pendingResponses(source), pendingResponses(parseQFile(source))]).toEqual([expected, expected]);
  });

  test("judges a reopened file by the caller's signals", () => {
    const source = ask(reply('erledigt')) + reply();
    expect(pendingResponses(source)).toHaveLength(1);
    expect(pendingResponses(source, { signals: { resolve: ['erledigt'] } })).toEqual([]);
  });
});
