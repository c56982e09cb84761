import { describe, expect, test } from 'vitest';
import { checkApproval, editQuestion, resolveMarker } from '../../../src/index.js';
import { createWorkspace, findQuestions } from '../../../src/workspace/index.js';
import { unwrap } from '../samples.js';
import { asIs, asItem, entriesOf, open, reads, sorts, statusesOf, table } from './cases.js';

/** The text with a line break in place of one space, for each of its spaces. */
const wrapsOf = (text, lineBreak) =>
  Array.from(text.matchAll(/ /g), ({ index }) => text.slice(0, index) + lineBreak + text.slice(index + 1));

describe.each([
  ['an item', '- ', '\n  '],
  ['an item with CRLF', '- ', '\r\n  '],
  ['an item in a quote', '> - ', '\n>   '],
  ['a paragraph', 'Q1: ', '\n'],
])('%s reads the same wherever it is wrapped', (_, opener, lineBreak) => {
  test.each([
    ['Should projects that are (archived) count?', 'Open', null],
    ['Should tickets marked **Resolved** count?', 'Open', null],
    ["Do we send tickets marked **Done** Legal's way?", 'Open', null],
    ['Do we show a ✅ next to paid loans?', 'Open', null],
    ['Should we ever use (non-blocking) sockets?', 'Open', null],
    ['Is it true that it is not yet decided: who pays?', 'Open', null],
  ])('%s', (text, status, blocking) => {
    for (const wrapped of [text, ...wrapsOf(text, lineBreak)])
      expect(entriesOf(open(opener + wrapped)), wrapped).toMatchObject([{ status, blocking, answer: '' }]);
  });
});

describe('a status word at the end of a line', () => {
  sorts((text) => statusesOf(asItem(text)), {
    Open: [
      'Fees — resolved\n  only in part',
      'Fees? — Closed\n  accounts pay none',
      '**Round trip**. `a = b` ✓.\n  But the map must be one-way.',
    ],
    Resolved: [
      '**Fees** ✅\n  We charge.',
      '**Fees for late returns** (resolved)\n  What do we charge?',
      'Late fees (resolved)\n  What do we charge?',
      'Fees for late returns (resolved)\n  We charge.',
      'Fees for late returns (resolved)  \n  What do we charge?',
      'Fees for late returns (resolved)\n  - What do we charge?',
      'Fees (resolved)  \n  flat',
      'Fees (resolved)\n  a) flat',
      'Fees — resolved.\n  pending loans pay none',
    ],
  });

  reads(open, {
    'is a mark before the break in a cell': [
      table('ID | Question', 'Q1 | Fees (deferred)<br>too early'),
      'Q1 Deferred: Fees\ntoo early',
    ],
    'may be taken back in a paragraph': ['### Q1: Fees\n\n**Resolved in\npart.**', 'Q1 Open: **Resolved in\npart.**'],
  });
});

describe('a later line of a wrapped question', () => {
  reads(asItem, {
    'may hold its mark': ['Do we\n  charge any\n  fees? (deferred)', 'Deferred: Do we\ncharge any\nfees?'],
    'is no line after its end': ['Which state?\n  archived', 'Open: Which state?\narchived'],
  });

  test('may hold its tag', () => {
    expect(entriesOf(asItem('Do we\n  charge? (can\n  wait)'))).toMatchObject([
      { question: 'Do we\ncharge?', blocking: false },
    ]);
  });

  test('gets the mark that an edit adds', () => {
    const source = open('- Fines? (deferred)\n- Do we\n  charge?');
    const { text } = unwrap(editQuestion(source, { offset: source.indexOf('- Do') }, { status: 'Deferred' }));
    expect(text).toBe(open('- Fines? (deferred)\n- Do we\n  charge? (deferred)'));
  });
});

describe('a label in lower case', () => {
  sorts((body) => statusesOf(open(`### Q1: Fees\n\n${body}`)), {
    Open: [
      'One thing is not yet\ndecided: the amount.',
      'We show loans with the\nstatus: closed',
      '**Context:** one thing is not yet\ndecided: the amount.',
    ],
    Resolved: [
      'We looked at all of it.\ndecided: a flat fee',
      'We looked at all of it\nDecided: a flat fee',
      'We looked at all of it\n- decided: a flat fee',
      'context: we looked at all of it\ndecision: a flat fee',
      '**Asked by:** the head of Legal\nstatus: closed',
    ],
  });

  reads(open, {
    'makes no question of a topic': [
      '### Money\n\nThis comes down to one\nquestion: the cost.\n\n**Open questions:**\n\n- Fees?\n- Fines?',
      'Open: Fees?',
      'Open: Fines?',
    ],
  });
});

describe('a marker that is wrapped between its words', () => {
  const SOURCE = '# Loans\n\n- They last [NEEDS\n  CLARIFICATION: how long?].\n';

  reads(asIs, {
    'is read in an item': [SOURCE, 'Open: how long?'],
    'is read in a quote': ['> They last [NEEDS\r\n> CLARIFICATION: how\r\n> long?]', 'Open: how long?'],
    'leaves nothing unread in a section': [
      open('### Q1: Fees?\n\n### Introduction\n\nThey last [NEEDS\nCLARIFICATION: how\nlong?] Or less.'),
      'Q1 Open: Fees?',
      'Open: how long?',
    ],
    'is none across a blank line': ['[NEEDS\n\nCLARIFICATION: how long?]'],
    'is none with other words': ['[NEEDS\nWORK: how long?]'],
  });

  test('holds approval, and is listed in a workspace', () => {
    expect(checkApproval(SOURCE).reasons).toContainEqual(expect.objectContaining({ code: 'open-question' }));
    const deep = SOURCE.replace('\n  ', `\n${' '.repeat(36)}`);
    expect(findQuestions(createWorkspace({ 'spec.md': deep }))).toMatchObject([{ question: 'how long?' }]);
  });

  test('is replaced whole', () => {
    const { text } = unwrap(
      resolveMarker(SOURCE, { offset: SOURCE.indexOf('[') }, { answer: 'a week', date: '2026-03-02' }),
    );
    expect(text).toContain('- They last a week.\n');
  });

  test('stays text where we write it', () => {
    const source = open('- Fees?');
    const { text } = unwrap(
      editQuestion(source, { offset: source.indexOf('- ') }, { answer: '[NEEDS\nCLARIFICATION: why?]' }),
    );
    expect(entriesOf(text)).toMatchObject([{ answer: '[NEEDS\nCLARIFICATION\\: why?]' }]);
  });
});
