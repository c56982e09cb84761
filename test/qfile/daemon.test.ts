import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addUserResponse, appendAgentResponse, createQFile, pendingResponses } from '../../src/qfile/index.js';
import { answer, ask, reply, textsOf, unwrap } from './samples.js';

/** The reply that a search by lines finds: the text of the last user block, unless a response comes after it. */
function seenByDaemon(source: string): string {
  const lines = source.split('\n');
  const last = lines.findLastIndex((line) => line.includes('<user_response>'));
  if (last < lines.findLastIndex((line) => line.includes('<response_'))) return '';
  return squeeze(/<text>(.*?)<\/text>/s.exec(lines.slice(last).join('\n'))?.[1] ?? '');
}

const squeeze = (text: string) => text.replaceAll('\\', '').replace(/\s+/g, ' ').trim();
const add = (source: string, text: string) => unwrap(addUserResponse(source, { text }));

test('the daemon sees what is pending after any run of writes', () => {
  const pieces = [
    '<user_response>',
    '<response_a>',
    '<response_',
    '<text>',
    '</text>',
    '\\',
    '\n',
    '`',
    'word ',
    'done',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => `a${parts.join('')}`);
  const writes = fc.property(text, fc.array(fc.tuple(fc.boolean(), text), { maxLength: 5 }), (question, steps) => {
    let source = unwrap(createQFile({ agent: 'a', number: 1, question }));
    let pending = '';
    for (const [isUser, text] of steps) {
      source = (isUser ? add(source, text) : unwrap(appendAgentResponse(source, { agent: 'a', text }))).text;
      pending = isUser ? `${pending} ${text}` : '';
      expect(seenByDaemon(source)).toBe(squeeze(pending));
    }
  });
  fc.assert(writes, { seed: 19, numRuns: 300 });
});

test.each([
  ['a reply', reply('Add a rule')],
  ['a reply on one line', '<user_response><text>Add a rule</text></user_response>'],
  ['a reply without text tags', '<user_response>\nAdd a rule\n</user_response>\n'],
  ['a reply beside its text tags', '<user_response><text></text>Add a rule</user_response>'],
  ['a reply above a spare block', reply('Add a rule') + reply()],
  ['a reply above a self-closing block', `${reply('Add a rule')}<user_response/>`],
])('a second reply joins %s', (_, turns) => {
  const { text } = add(ask(answer('Hm.') + turns), 'done');
  expect([textsOf(text), seenByDaemon(text)]).toEqual([['Hm.', 'Add a rule\n\ndone'], 'Add a rule done']);
});

test('a second reply is only inserted, at the margin of the first', () => {
  const source = ask(reply('  - a\n    - b'));
  const { text, edits } = add(source, 'done');
  expect([text, edits.map(({ start, end }) => end - start)]).toEqual([ask(reply('  - a\n    - b\n\n  done')), [0]]);
});

test('a tag that the user quoted is escaped when the reply is extended', () => {
  const { text } = add(ask(reply('Why `<response_a>`, \\<text> and \\<response_?')), 'Remove it');
  expect(seenByDaemon(text)).toBe('Why `<response_a>`, <text> and <response_? Remove it');
  expect(pendingResponses(text)).toMatchObject([{ text: 'Why `<response_a>`, <text> and \\<response_?\n\nRemove it' }]);
});

test('both escapes read, and what only looks like one stays as typed', () => {
  expect(textsOf(ask(reply(String.raw`\</text> \<\/text> /<\/text>/ <\text> \<\b>`)))).toEqual([
    String.raw`</text> </text> /<\/text>/ <\text> \<\b>`,
  ]);
});
