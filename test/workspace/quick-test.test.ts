import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { QuickTest } from '../../src/document/read/quick-test.js';
import { hasSection, read } from '../../src/document/read/reading.js';
import { findUnread } from '../../src/document/read/unread.js';
import { STYLES } from '../document/styles.js';

const SAMPLES = [
  ...Object.values(STYLES),
  ...readdirSync('fixtures', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => readFileSync(`fixtures/${name}`, 'utf8')),
];
const vocabulary = {
  sections: ['Loose ends'],
  sectionHints: ['puzzles'],
  labels: { question: ['Puzzle'], answer: ['Verdict'] },
};
const OPTIONS = [{}, { vocabulary }].map((options) => ({ options, quickTest: new QuickTest(options) }));

function holds(path: string, source: string): void {
  for (const { options, quickTest } of OPTIONS) {
    const reading = read(source, { ...options, path });
    if (
      reading.entries.length > 0 ||
      hasSection(reading) ||
      findUnread(reading).some(({ holdsApproval }) => holdsApproval)
    )
      expect(quickTest.mayHoldQuestions(path, source), source).toBe(true);
  }
}

const one = (...choices: string[]) => fc.constantFrom(...choices);
const filled = (frames, words) =>
  fc.tuple(frames, words).map(([frame, word]) => String(frame).replace('X', String(word)));
const title = one(
  'Open Questions',
  '7. OPEN ISSUES',
  '❓ Unknowns',
  'Clarifications',
  '未决问题',
  'Offene Fragen',
  'Loose ends',
  'Puzzles',
  'Ｏｐｅｎ ｉｔｅｍｓ',
  'Open\u00A0points',
  'Open [Ques](a)tions',
  'Open &#81;uestions',
  'Open <b>Q</b>uestions',
  'Risks & Open Questions',
  'Q-001: Fees',
  'Notes',
);
const piece = fc.oneof(
  filled(
    one(
      '## X',
      '##X',
      '   # X ##',
      '- ## X',
      '> ## X',
      '- a\n  ## X',
      'X\n----',
      'a\n\nX\n=',
      'X\nfor Legal\n-----',
      '**X:**',
      '__X__',
      'X',
      'X:  ',
      'X：',
      '<summary>X</summary>',
      '<details><summary><b>X</b></summary>',
    ),
    title,
  ),
  filled(
    one('**X:** Open', '**X**: a', '__X:__ a', '***X:*** a', '  **X：** a', '**X :** a'),
    one('Status', 'Question', 'ANSWER', 'Asked by', 'Asked\nby', 'Integration Targets', 'Date', 'Verdict'),
  ),
  filled(
    one(
      '| ID | X |\n|---|---|\n| Q-1 | Why? |',
      'ID | X\n--|--\nQ-1 | Why?',
      '| Question ID | X |\n| Q-1 | Why? |',
      '  | ID | X |\n  |-|-|\n  | Q-1 | Why? |',
    ),
    one('Question', '**Q**', 'Qeustion', 'Frage', 'Puzzle', 'Topic / Question', 'Name'),
  ),
  one(
    '- Why?',
    '- [ ] Q-1: Why?',
    '- Q: Why? → A: So.',
    '[NEEDS CLARIFICATION: why?]',
    '[NEEDS\u00A0CLARIFICATION： why?]',
    '| a | b |',
    '```',
    '<!--',
    '-->',
    '---',
    'Text.',
    '### Q-002: Fines',
  ),
);
const path = one(
  'a.md',
  'a.md',
  'a.md',
  'a.md',
  'a.md',
  'docs\\OpenQuestions.md',
  'questions.md',
  'loose-ends.md',
  'questions_resolues.md',
);

test('no made-up file with a question or a section is passed over', () => {
  const text = fc
    .tuple(one('', '\uFEFF'), fc.array(piece, { maxLength: 5 }), one('\n', '\n\n', '\r\n', '\r'))
    .map(([mark, pieces, end]) => mark + pieces.join(end));
  fc.assert(fc.property(path, text, holds), { seed: 17, numRuns: 3000 });
});

test('no fixture is passed over, nor any run of its lines', () => {
  for (const sample of SAMPLES) holds('a.md', sample);
  const run = fc.tuple(fc.constantFrom(...SAMPLES), fc.nat(), fc.nat(20)).map(([sample, start, length]) => {
    const lines = sample.split('\n');
    return lines
      .slice(start % lines.length)
      .slice(0, length)
      .join('\n');
  });
  fc.assert(
    fc.property(run, (text) => holds('a.md', text)),
    { seed: 17, numRuns: 1500 },
  );
});

test('prose that only speaks of questions is passed over', () => {
  const text =
    '# Guide\n\n**Status:** Draft\n\nAny open questions? Ask.\n\n| Name | Request |\n|---|---|\n| a | Question |\n';
  expect(new QuickTest({}).mayHoldQuestions('guide.md', text)).toBe(false);
});

test("a team's title with an ampersand is not passed over", () => {
  const quickTest = new QuickTest({ vocabulary: { sections: ['R & D'] } });
  for (const title of ['R & D', 'R&D', 'R &amp; D', 'R and D'])
    expect(quickTest.mayHoldQuestions('a.md', `## ${title}\n\n- Why?\n`), title).toBe(true);
});
