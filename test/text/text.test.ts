import { describe, expect, test } from 'vitest';
import { checkOptions, requireString } from '../../src/text/arguments.js';
import { aBoolean } from '../../src/text/checks.js';
import { applyEdits } from '../../src/text/edits.js';
import { Findings } from '../../src/text/findings.js';
import { findUnreadable } from '../../src/text/limits.js';
import { Lines } from '../../src/text/lines.js';
import { quote } from '../../src/text/printable.js';

describe('lines', () => {
  test('LF, CRLF and a lone CR each end a line', () => {
    const lines = new Lines('a\nb\r\nc\rd\r\r\n');
    expect(Array.from({ length: lines.count }, (_, line) => lines.text(line))).toEqual(['a', 'b', 'c', 'd', '', '']);
    expect(lines.point(7)).toEqual({ line: 4, column: 1, offset: 7 });
  });

  test('a byte order mark has an offset but no column', () => {
    expect(new Lines('\uFEFFab').point(2)).toEqual({ line: 1, column: 2, offset: 2 });
  });
});

describe('applyEdits', () => {
  test('takes edits in any order and keeps the order of insertions at one offset', () => {
    const edits = [
      { start: 1, end: 2, text: '$&' },
      { start: 1, end: 1, text: 'x' },
      { start: 1, end: 1, text: 'y' },
    ];
    expect(applyEdits('abc', edits)).toBe('axy$&c');
  });

  test('throws on edits that overlap or lie outside', () => {
    const edit = (start, end) => ({ start, end, text: '' });
    expect(() => applyEdits('abc', [edit(0, 2), edit(1, 3)])).toThrow(/overlaps/);
    expect(() => applyEdits('abc', [edit(2, 4)])).toThrow(/does not fit/);
  });
});

describe('arguments', () => {
  test('bytes in place of a string get advice', () => {
    expect(() => requireString(Buffer.from('a'), 'source')).toThrow(/source must be a string.*'utf8'/);
  });

  test('an unknown or mistyped option is named', () => {
    expect(() => checkOptions({ froce: true }, { force: aBoolean })).toThrow(/"froce".*force/);
    expect(() => checkOptions({ force: 1 }, { force: aBoolean })).toThrow('options.force must be true or false');
  });
});

describe('unreadable input', () => {
  test.each([
    ['UTF-16 with a mark', Buffer.from('\uFEFF# 質問\n', 'utf16le'), /UTF-16/],
    ['UTF-16 without a mark', Buffer.from('# Open Questions', 'utf16le'), /UTF-16/],
    ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452000001900000012c0806', 'hex'), /binary/],
  ])('%s is named', (_, bytes, cause) => {
    expect(findUnreadable(bytes.toString('utf8')).message).toMatch(cause);
  });

  test('one stray NUL is still text', () => {
    expect(findUnreadable('a\0b')).toBeUndefined();
  });
});

test('findings past the cap are counted, for each code apart', () => {
  const findings = new Findings(2);
  for (const code of 'aaaab') {
    findings.add(new Lines(''), { code, severity: 'error', span: { start: 0, end: 0 }, message: code });
  }
  expect(findings.list().map(({ message }) => message.slice(0, 8))).toEqual(['a', 'a', '2 more a', 'b']);
});

test('quoted text cannot drive a terminal', () => {
  expect(quote('a\u001b[2J\nb')).toBe('"a\\u001b[2J b"');
});
