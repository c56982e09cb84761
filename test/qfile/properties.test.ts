import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addUserResponse,
  appendAgentResponse,
  createQFile,
  parseQFile,
  planMove,
  serializeQFile,
  validateQFile,
} from '../../src/qfile/index.js';
import { ask, reply, sample, textsOf, unwrap } from './samples.js';

const SETTINGS = { seed: 4, numRuns: 500 };
const PIECES = [
  ...['<text>', '</text>', '<text/>', '<user_response>', '</user_response>', '<response_a>', '</response_a>'],
  ...[
    '<question_a number=1>',
    '</question_a>',
    '<question_a ',
    '</te',
    '<\\text>',
    '<response_',
    '<',
    '>',
    '\\',
    '`',
    '```',
    '\n```\n',
    '~~~',
  ],
  ...[
    '\n',
    '\r\n',
    '\r',
    ' ',
    '    ',
    '\t',
    '\u00A0',
    '&amp;',
    '**RESOLVED**',
    '<<<<<<< a',
    'word',
    'resolve',
    '😀',
    '$&',
  ],
];
const awkward = fc.array(fc.constantFrom(...PIECES), { maxLength: 14, size: 'max' }).map((pieces) => pieces.join(''));
const nonBlank = awkward.filter((text) => text.trim() !== '');

/** Takes one character off every line for as long as all that have text start with the same blank. */
function normalize(text: string): string {
  let lines = text.split(/\r\n|\r|\n/);
  for (;;) {
    const starts = new Set(lines.filter((line) => line.trim()).map((line) => line[0]));
    if (starts.size !== 1 || !(starts.has(' ') || starts.has('\t'))) return lines.join('\n').trim();
    lines = lines.map((line) => line.replace(/^[ \t]/, ''));
  }
}
const withoutBlankLineSpaces = (text: string) => text.replace(/^[^\S\n]+$/gm, '');

test('any text reads back through a whole conversation', () => {
  const conversation = fc.property(nonBlank, nonBlank, nonBlank, nonBlank, fc.boolean(), (question, a, b, c, crlf) => {
    let source = unwrap(createQFile({ agent: 'a', number: 1, question }));
    if (crlf) source = source.replaceAll('\n', '\r\n');
    source = unwrap(addUserResponse(source, { text: a })).text;
    source = unwrap(appendAgentResponse(source, { agent: 'b', text: b })).text;
    source = unwrap(addUserResponse(source, { text: c })).text;
    const file = parseQFile(source);
    const read = [file.threads[0].question, ...textsOf(source)];
    expect(read.map(withoutBlankLineSpaces)).toEqual([question, a, b, c].map(normalize).map(withoutBlankLineSpaces));
    expect(file.diagnostics).toEqual([]);
    expect(source).not.toMatch(crlf ? /(?<!\r)\n/ : /\r/);
    expect(textsOf(unwrap(serializeQFile(file)))).toEqual(textsOf(source));
  });
  fc.assert(conversation, SETTINGS);
});

test('every prefix of a file gives what is there', () => {
  const whole = textsOf(sample);
  for (let length = 1; length < sample.trimEnd().length; length++) {
    const prefix = sample.slice(0, length);
    const diagnostics = validateQFile(prefix);
    expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(true);
    expect(diagnostics.every(({ range }) => range.end.offset <= length)).toBe(true);
    // Until its fence closes, the example in the second turn reads as tags.
    if (prefix.split('```').length === 2) continue;
    for (const [index, text] of textsOf(prefix).entries()) expect(whole[index].startsWith(text)).toBe(true);
  }
});

test('every prefix of a file with awkward text parses within bounds', () => {
  const prefixes = fc.property(nonBlank, (question) => {
    const source = unwrap(createQFile({ agent: 'a', number: 1, question }));
    for (let length = 0; length <= source.length; length++) {
      const { threads } = parseQFile(source.slice(0, length));
      expect(threads.every(({ range }) => range.end.offset <= length)).toBe(true);
    }
  });
  fc.assert(prefixes, { ...SETTINGS, numRuns: 50 });
});

test('in a damaged file, a word is in a text or under a diagnostic', () => {
  const found = fc.property(awkward, awkward, fc.nat(sample.length), (before, after, cut) => {
    const head = `${sample.slice(0, cut)}${before}\n`;
    const { threads, diagnostics } = parseQFile(`${head}NEEDLE\n${after}${sample.slice(cut)}`);
    const isReported = diagnostics.some(
      ({ range }) => range.start.offset <= head.length && head.length < range.end.offset,
    );
    expect(isReported || JSON.stringify(threads).includes('NEEDLE')).toBe(true);
  });
  fc.assert(found, SETTINGS);
});

test('an edit to a damaged file keeps every text, or is refused', () => {
  const edits = fc.property(awkward, awkward, nonBlank, (inside, after, text) => {
    const source = ask(reply(inside)) + after;
    const answered = appendAgentResponse(source, { agent: 'a', text });
    if (answered.ok) expect(answered.value.edits.every(({ start, end }) => start === end)).toBe(true);
    const replied = addUserResponse(source, { text: 'NEEDLE' });
    const joined = (texts: string[]) => texts.filter(Boolean).join('\n\n');
    if (replied.ok) expect(joined(textsOf(replied.value.text))).toBe(joined([...textsOf(source), 'NEEDLE']));
    const moved = unwrap(planMove({ path: 'Awaiting/Q3_a.md', source }, 'resolved'));
    expect(moved.text).toBe(`**RESOLVED**\n\n${source}`);
    const back = planMove({ path: moved.to, source: moved.text }, 'awaiting');
    if (back.ok) expect(textsOf(back.value.text).filter(Boolean)).toEqual(textsOf(source).filter(Boolean));
  });
  fc.assert(edits, SETTINGS);
});
