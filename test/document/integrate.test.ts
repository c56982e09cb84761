import { describe, expect, test } from 'vitest';
import { editQuestion, integrateAnswer, integrateAnswers, planIntegration, resolveTarget } from '../../src/index.js';
import { ask, codesOf, crlf, plan, read, SIGNED, TWO, unwrap, withoutDigests } from './samples.js';

const integrate = (source, more = {}, id = 'Q-002') => unwrap(integrateAnswer(source, id, { ...SIGNED, ...more })).text;
const SOURCE = '*Source: Owner (Answer to Q-002)*';
const ENTRY = 'Integrated Q-002 into Section 2, Section 3';

describe('targets', () => {
  const document = `# Plan
## 1. Goals and Aims
## 2. Functional Needs
### 2.1 Search (p95)
### FR-1: Borrow
### FR-1.2: Renew
### Notes
## 3. Non-Functional Needs
### Technical
### Notes
## 12. Risks & Open Issues
### Known Risks
### Open Questions
#### Q-001: Technical
`;
  const lines = (target) => {
    const { kind, ...found } = resolveTarget(document, target);
    return [kind, ...Object.values(found)[0].map(({ range }) => range.start.line)];
  };

  test.each([
    ['Section 2: Functional Needs', 3],
    ['section 2', 3],
    ['Sec. 2', 3],
    ['**Section 2**', 3],
    ['§2.1', 4],
    ['Section 1', 2],
    ['functional needs', 3],
    ['Functional', 3],
    ['goals_aims', 2],
    ['Section 1: Goals', 2],
    ['Section 12: Known Risks', 12],
    ['Section 12: Open Issues', 11],
    ['Section 3: Notes', 10],
    ['Section 2: Functional Needs (add a need (or two)) ✓ Integrated as FR-9', 3],
    ['Goals — mention the cap', 2],
    ['Non-Functional Needs > Technical', 9],
    ['Technical', 9],
    ['FR-1', 5],
    ['#12-risks--open-issues', 11],
    ['[the notes](#notes-1)', 10],
    ['Sections 1-3', 2, 3, 8],
    ['Sections 1 and 3', 2, 8],
    ['All content sections (2-14)', 3, 8, 11],
  ])('%s is resolved', (target, ...expected) => {
    expect(lines(target)).toEqual(['resolved', ...expected]);
  });

  test.each([
    ['Section 3: Functional Needs', 3, 8],
    ['Section 1 (Functional Needs)', 2, 3],
    ['Notes', 7, 10],
  ])('%s is ambiguous', (target, ...expected) => {
    expect(lines(target)).toEqual(['ambiguous', ...expected]);
  });

  test.each([
    'Section 4',
    'Section 2: Budget',
    'Section 2 - Budget',
    'Non',
    'Search (p99)',
    'Sections 2-9',
    '[x](other.md#notes)',
    '#%zz',
    '',
  ])('%j is missing', (target) => {
    expect(lines(target)[0]).toBe('missing');
  });

  test('a typo gets the nearest titles', () => {
    expect(lines('Functionl Neds').slice(0, 3)).toEqual(['missing', 3, 8]);
  });
});

describe('integration', () => {
  const done = TWO.replace('books.\n', `books.\n\nFive at a time.\n\n${SOURCE}\n`)
    .replace('weeks.\n', `weeks.\n\nFive at a time.\n\n${SOURCE}\n`)
    .replace('Draft |\n', `Draft |\n| 0.2 | 2026-04-09 | Owner | ${ENTRY} |\n`)
    .replace(/(Topic 2\n\n\S+) Open/, '$1 Resolved');

  test('reaches every target, resolves and logs, and a second call changes nothing', () => {
    expect([integrate(TWO), integrate(crlf(TWO)), integrate(done)].map(withoutDigests)).toEqual([
      done,
      crlf(done),
      done,
    ]);
    expect(codesOf(done)).toEqual([]);
  });

  test.each([
    ['Prose.\n\n---\n\n', 'Prose.\n\n@\n\n---\n\n'],
    ['Prose.\n---\n', 'Prose.\n\n@\n\n---\n'],
    ['Prose.\n\n<!-- sub -->\n### Sub\n\nMore.\n\n', 'Prose.\n\n@\n\n<!-- sub -->\n### Sub\n\nMore.\n\n'],
    ['<!-- Say who may borrow. -->\n\n', '<!-- Say who may borrow. -->\n\n@\n\n'],
    ['| a |\n|---|\n| b |\n', '| a |\n|---|\n| b |\n\n@\n\n'],
    ['```\n## 9. No\n---\n```\n\n', '```\n## 9. No\n---\n```\n\n@\n\n'],
  ])('lands after the prose of %j', (body, expected) => {
    const text = integrate(TWO.replace('Members can borrow books.\n\n', body));
    expect(withoutDigests(text).split('## 2. Features\n\n')[1].split('## 3.')[0]).toBe(
      expected.replace('@', `Five at a time.\n\n${SOURCE}`),
    );
  });

  test('a reopened question is integrated afresh only if its answer changed', () => {
    const reopened = (patch) => unwrap(editQuestion(done, 'Q-002', { status: 'Open', ...patch })).text;
    expect(integrate(reopened({})).split(SOURCE)).toHaveLength(3);
    expect(integrate(reopened({ answer: 'at a time.' })).split(SOURCE)).toHaveLength(5);
  });

  test('takes wording by target', () => {
    const text = integrate(TWO, { content: { 'Section 2': 'Up to five.' } });
    expect(text).toMatch(/books\.\n\nUp to five\.\n.*weeks\.\n\nFive at a time\./s);
  });

  test('its text forges no heading, question or source line', () => {
    const content =
      '## 9. New\n\n| Question ID | Question |\n|---|---|\n| Q-7 | Why? |\n\n*Source: X (Answer to Q-001)*\n\n```';
    const text = integrate(plan(ask({ answer: 'Yes.' }), ask({ id: 'Q-002', answer: 'No.' })), {
      content,
      author: 'A|B* <!--',
    });
    expect(read(text)).toHaveLength(2);
    expect(resolveTarget(text, 'Section 9').kind).toBe('missing');
    expect(editQuestion(text, 'Q-001', { status: 'Resolved' }).error.code).toBe('not-integrated');
    expect(text).toContain('| A\\|B\\* \\<!-- |');
  });

  test.each([
    ['unresolved-target', { targets: ['Section 2', 'Budget'] }],
    ['unresolved-target', { targets: ['Open Questions'] }],
    ['ambiguous-target', { targets: ['Section 2: Sign-off'] }],
    ['missing-answer', { answer: 'TBD' }],
    ['no-targets', { targets: [] }],
  ])('is refused as %s, as the plan and the linter foretell', (code, fields) => {
    const source = plan(ask({ answer: 'Yes.', ...fields }));
    expect(integrateAnswer(source, 'Q-001', SIGNED).error.code).toBe(code);
    expect(planIntegration(source).flatMap(({ obstacles }) => obstacles.map((each) => each.code))).toEqual(
      code === 'missing-answer' ? [] : [code],
    );
    if (code.endsWith('-target')) expect(codesOf(source)).toEqual([code]);
  });

  test('the plan has the current text of each section', () => {
    expect(planIntegration(TWO)).toMatchObject([
      {
        question: { id: 'Q-002' },
        targets: [
          { target: 'Section 2', sections: [{ number: '2', text: '## 2. Features\n\nMembers can borrow books.' }] },
          {},
        ],
        obstacles: [],
      },
    ]);
  });

  test('many answers go in at once, under one entry', () => {
    const source = TWO.replace('Answer:**  \n\n', 'Answer:**  \nYes.\n\n');
    const { text } = unwrap(integrateAnswers(source, ['Q-001', { id: 'Q-002', content: 'Five.' }], SIGNED));
    expect(withoutDigests(text)).toContain(`books.\n\nYes.\n\n*Source: Owner (Answer to Q-001)*\n\nFive.\n\n${SOURCE}`);
    expect(text).toContain('Integrated Q-001 into Section 2; Q-002 into Section 2, Section 3 |');
  });
});

test.each([
  [
    '| Date | Change type | Description | Rev |\n|-|-|-|-|\n@| 2026-04-02 | a | b | v1.9 |\n| 2026-04-01 | a | b | v1.8 |',
    `| 2026-04-09 | | ${ENTRY} | v1.10 |\n`,
  ],
  [
    '| Mark | Meaning |\n|---|---|\n| x | y |\n\n| Version | Notes |\n|---|---|\n| 1.0-draft | a |@',
    `\n| 1.1 | ${ENTRY} |`,
  ],
  ['@* 2026-04-02: b\n* 2026-04-01: a', `* 2026-04-09, Owner: ${ENTRY}\n`],
  ['1. 0.1 First\n2. 0.2 Second@', `\n3. 0.3, 2026-04-09, Owner: ${ENTRY}`],
  ['@#### 0.2\n\nb\n\n#### 0.1\n\na', `#### 0.3, 2026-04-09\n\n- Owner: ${ENTRY}\n\n`],
  [
    'None yet.@',
    `\n\n| Version | Date | Author | Changes |\n| --- | --- | --- | --- |\n| 0.1 | 2026-04-09 | Owner | ${ENTRY} |`,
  ],
])('the history %j gets its entry at the mark', (history, entry) => {
  const withHistory = (text) => TWO.replace(/Revision History\n\n[^#]*/, `Version History\n\n${text}\n\n`);
  expect(integrate(withHistory(history.replace('@', ''))).split('## 2.')[0]).toBe(
    withHistory(history.replace('@', entry)).split('## 2.')[0],
  );
});

test('a missing history is created at the end', () => {
  const text = integrate(TWO.replace(/### Revision History[^#]*/, ''));
  expect(text.split('Pending.\n\n')[1]).toBe(
    `## Revision History\n\n| Version | Date | Author | Changes |\n| --- | --- | --- | --- |\n| 0.1 | 2026-04-09 | Owner | ${ENTRY} |\n`,
  );
});
