import { describe, expect, test } from 'vitest';
import { checkApproval, validateDocument } from '../../../src/index.js';
import { ask, plan } from '../samples.js';
import { open, reads, table } from './cases.js';

const QUIET = { rules: { 'question-list': 'off', 'question-table': 'off' } };
const reasonsOf = (source, options = {}) => checkApproval(source, options).reasons.map(({ code }) => code);

describe('what asks in a section and was not read', () => {
  reads(open, {
    'is reported beside a list': [
      '- Fees?\n\nWho collects? Ask early.',
      'Open: Fees?',
      'unread: Who collects? Ask early.',
    ],
    'is reported under a guide': ['### How to use this file\n\n- Who collects?', 'unread: - Who collects?'],
    'is reported under a caption for a guide': [
      '- Fees?\n\n**Next steps**\n\n- Who collects?',
      'Open: Fees?',
      'unread: - Who collects?',
    ],
    'is reported above questions with headings': [
      '- Who collects?\n\n### Q1: Fees?',
      'Q1 Open: Fees?',
      'unread: - Who collects?',
    ],
    'is reported if it is an unticked box': [
      '- [ ] Collector\n\n### Q1: Fees?',
      'Q1 Open: Fees?',
      'unread: - [ ] Collector',
    ],
    'is reported in a table of something else': [
      `### Q1: Fees?\n\n### Glossary\n\n${table('Word | Sense', 'Fee | Or fine?')}`,
      'Q1 Open: Fees?',
      'unread: | Fee | Or fine? |',
    ],
    'is reported if it is a heading indented into code': [
      'Soon.\n\n    #### Q-002: Fines',
      'unread:     #### Q-002: Fines',
    ],
    'is not an address, code or a link to a heading': [
      '### Q1: Fees?\n\n### References\n\nhttps://example.com/? and `a?` and [Fees?](#q1-fees)',
      'Q1 Open: Fees?',
    ],
  });
});

describe('the gate', () => {
  const withStray = (comment) => plan(`${comment}\n\nWho collects?\n\n`, ask({ status: 'Deferred' }));

  test('holds for a question that is a paragraph', () => {
    expect(reasonsOf(open('Do we charge?'), QUIET)).toEqual(['open-question']);
  });

  test('holds for what was not read, even with the rule off', () => {
    expect(validateDocument(withStray(''))).toMatchObject([{ code: 'stray-content' }]);
    expect(reasonsOf(withStray(''), { rules: { 'stray-content': 'off' } })).toEqual(['unread-question']);
  });

  test.each(['disable', 'disable stray-content', 'disable unread-question -- rhetorical', 'disable-next-question'])(
    'passes below the comment %j',
    (words) => expect(reasonsOf(withStray(`<!-- open-questions-${words} -->`))).toEqual([]),
  );

  test.each([
    '<!-- open-questions-disable id-format -->',
    '<!-- open-questions-disable -->\n<!-- open-questions-enable stray-content -->',
    '`<!-- open-questions-disable -->`',
  ])('holds below %j', (comment) => expect(reasonsOf(withStray(comment))).toEqual(['unread-question']));

  test('passes only the next line for a comment on the next question', () => {
    expect(reasonsOf(withStray('<!-- open-questions-disable-next-question -->\n\nWhy?'))).toEqual(['unread-question']);
  });

  test('holds for an open question whatever is disabled', () => {
    expect(reasonsOf(plan('<!-- open-questions-disable -->\n\n', ask()))).toEqual(['open-question']);
  });

  test.each([
    ['Fees? (non-blocking)', true, []],
    ['Fees? (non-blocking)', false, ['open-question']],
    ['Fees? (blocking)', true, ['open-question']],
    ['Fees?', true, ['open-question']],
  ])('weighs %j with allowNonBlocking %s', (item, allowNonBlocking, expected) => {
    expect(reasonsOf(open(`- ${item}`), { ...QUIET, allowNonBlocking })).toEqual(expected);
  });
});
