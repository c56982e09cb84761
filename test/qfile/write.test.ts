import { describe, expect, test } from 'vitest';
import {
  addUserResponse,
  appendAgentResponse,
  createQFile,
  parseQFile,
  pendingResponses,
  serializeQFile,
} from '../../src/qfile/index.js';
import { answer, ask, errorOf, reply, sample, textsOf, unwrap } from './samples.js';

describe('createQFile and serializeQFile', () => {
  test('write the canonical layout', () => {
    expect(unwrap(createQFile({ agent: 'claude', number: 4, question: 'Keep </text>?' })).split('\n')).toEqual([
      '<question_claude number=4>',
      '    <text>',
      '    Keep \\<\\/text>?',
      '    </text>',
      '    <user_response>',
      '        <text>',
      '        </text>',
      '    </user_response>',
      '</question_claude>',
      '',
    ]);
  });

  test.each([
    [{ agent: 'a b' }, 'invalid-agent'],
    [{ agent: 'a>' }, 'invalid-agent'],
    [{ agent: '' }, 'invalid-agent'],
    [{ number: 1.5 }, 'invalid-number'],
    [{ question: ' \n' }, 'empty-text'],
    [{ question: '\0'.repeat(99) }, 'invalid-encoding'],
  ])('refuse %j', (fault, code) => {
    expect(errorOf(createQFile({ agent: 'a', number: 1, question: 'Why?', ...fault }))).toBe(code);
  });

  test('name a missing field', () => {
    expect(createQFile({ agent: 'a', number: 1 } as never).error.message).toMatch(/input.question must be a string/);
    expect(serializeQFile({ threads: [{}] } as never).error.message).toMatch(/threads\[0\].agent must be a string/);
  });

  test('keep a reopened file reopened', () => {
    expect(pendingResponses(unwrap(serializeQFile(parseQFile(ask(reply('resolve')) + reply()))))).toEqual([]);
  });

  test('refuse to drop text that no thread holds', () => {
    expect(errorOf(serializeQFile(parseQFile(`${sample}PS: tabs`)))).toBe('would-lose-text');
    expect(errorOf(serializeQFile(parseQFile(sample, { maxLength: 5 })))).toBe('would-lose-text');
  });
});

describe('appendAgentResponse', () => {
  const response = { agent: 'claude', text: 'Done.' };

  test("inserts in the file's indentation and line ends", () => {
    const saved = (text: string) => `\uFEFF${text.replaceAll('    ', '\t').replaceAll('\n', '\r\n')}`;
    const added =
      '    <response_claude>\n        <text>\n        Done.\n        </text>\n    </response_claude>\n' +
      '    <user_response>\n        <text>\n        </text>\n    </user_response>\n';
    expect(unwrap(appendAgentResponse(saved(sample), response)).text).toBe(
      saved(sample.replace('</question_', `${added}$&`)),
    );
  });

  test('answers below a follow-up in a reopened file', () => {
    const { text } = unwrap(appendAgentResponse(ask(reply('resolve')) + reply('And YAML?'), response));
    expect(textsOf(text)).toEqual(['resolve', 'And YAML?', 'Done.', '']);
  });

  test('picks a thread by its number', () => {
    const two = ask(reply('a'), 1) + ask(reply('b'), 2);
    expect(textsOf(unwrap(appendAgentResponse(two, { ...response, number: 1 })).text)).toEqual(['a', 'Done.', '', 'b']);
    expect(errorOf(appendAgentResponse(two, response))).toBe('ambiguous-thread');
    expect(errorOf(appendAgentResponse(two, { ...response, number: 9 }))).toBe('thread-not-found');
  });

  test.each([
    ['a reply that is still being typed', sample.slice(0, sample.indexOf('option 1'))],
    ['a merge conflict', ask(reply('<<<<<<< HEAD'))],
  ])('refuses %s', (_, source) => {
    expect(errorOf(appendAgentResponse(source, response))).toBe('malformed-file');
  });

  test.each([
    ['a second block', reply('Why?') + reply('And YAML?')],
    ['more words', reply('Why?\nAnd YAML?')],
    ["another agent's response", reply('Why?') + answer('Because.') + reply()],
  ])('refuses to answer what was expected once there is %s', (_, turns) => {
    expect(errorOf(appendAgentResponse(ask(turns), { ...response, expect: 'Why?' }))).toBe('changed-meanwhile');
  });

  test("answers what was expected, by the caller's reading of a reopened file", () => {
    const source = (ask(reply('erledigt')) + reply('Why?\n  And how?')).replaceAll('\n', '\r\n');
    const input = { ...response, expect: 'Why?\r\n  And how?' };
    expect(appendAgentResponse(source, input, { signals: { resolve: ['erledigt'] } }).ok).toBe(true);
    expect(errorOf(appendAgentResponse(source, input))).toBe('changed-meanwhile');
  });

  test('refuses an empty response, which would bury the reply', () => {
    expect(errorOf(appendAgentResponse(sample, { agent: 'claude', text: '' }))).toBe('empty-text');
  });
});

describe('addUserResponse', () => {
  test.each([
    reply(),
    '<user_response><text></text></user_response>',
    '<user_response></user_response>',
    '<user_response><text/></user_response>',
    '',
  ])('puts the reply in the thread that ends with %j', (blank) => {
    const { text } = unwrap(addUserResponse(ask(blank), { text: 'Tabs,\n  mostly' }));
    expect([textsOf(text), parseQFile(text).diagnostics]).toEqual([['Tabs,\n  mostly'], []]);
  });

  test('adds a block after an answer', () => {
    expect(textsOf(unwrap(addUserResponse(ask(answer('a')), { text: 'b' })).text)).toEqual(['a', 'b']);
  });

  test('keeps earlier replies pending in a reopened file', () => {
    const source = ask(reply('resolve')) + reply('Add a lint rule') + reply('ok');
    const { text } = unwrap(addUserResponse(source, { text: 'Thanks' }));
    expect(pendingResponses(text)).toEqual([{ number: 3, text: 'Add a lint rule\n\nok\n\nThanks' }]);
  });
});

describe('a result that would be longer than a string is refused', () => {
  const TOO_LONG = { code: 'input-too-large', message: expect.stringContaining('longer than a string') };

  test('for many long turns', () => {
    const turns = Array(600).fill({ role: 'user', text: 'a'.repeat(1_000_000) });
    expect(serializeQFile({ threads: [{ agent: 'a', number: 1, question: 'Why?', turns }] }).error).toEqual(TOO_LONG);
  });

  test('for a reply whose lines would each copy a huge margin', () => {
    const source = ask(reply(`${' '.repeat(1_000_000)}Tabs.`));
    expect(addUserResponse(source, { text: 'a\n'.repeat(600) }).error).toEqual(TOO_LONG);
    expect(textsOf(unwrap(addUserResponse(source, { text: 'a' })).text)).toEqual(['Tabs.\n\na']);
  });

  test("for an agent's response of many lines in a deeply indented thread", () => {
    const source = ask().replace('<text>', `${' '.repeat(80)}<text>`);
    expect(appendAgentResponse(source, { agent: 'a', text: 'a\n'.repeat(3_400_000) }).error).toEqual(TOO_LONG);
  });
});
