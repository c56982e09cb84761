import { describe, expect, test } from 'vitest';
import {
  compareRevisions,
  editQuestion,
  integrateAnswer,
  integrateAnswers,
  logRevision,
  planIntegration,
  renumberQuestion,
  resolveMarker,
  validateDocument,
} from '../../src/index.js';
import { ask, codesOf, crlf, read, SIGNED, unwrap, withoutDigests } from './samples.js';
import { STYLES } from './styles.js';

const asked = (answer = 'CSV.', id = 'Q-001') =>
  ask({ id, title: id, question: `${id}?`, answer, targets: ['Export'] });
const document = (body, questions = asked()) =>
  `# Plan\n\n## Export\n\n${body}\n\n## Other\n\n### Open Questions\n\n${questions}`;
const bodyOf = (result) => /## Export\n\n(.*?)\n\n## Other/s.exec(withoutDigests(unwrap(result).text))[1];
const attempt = (body, more, answer = 'CSV.') =>
  integrateAnswer(document(body, asked(answer)), 'Q-001', { ...SIGNED, ...more });
const worded = (body, markdown, replaces = undefined) => attempt(body, { content: { Export: { markdown, replaces } } });
const SOURCE = '*Source: Owner (Answer to Q-001)*';
const TABLE = '| ID   | Rule    |\n| ---- | ------- |\n| FR-1 | Sign in |';

describe('Markdown', () => {
  test.each([
    ['a row keeps the alignment', TABLE, '| FR-2 | CSV |', `${TABLE}\n| FR-2 | CSV     |\n\n@`],
    ['a table joins its like', TABLE, '|ID|Rule|\n|-|-|\n|FR-2|a\\|b|', `${TABLE}\n| FR-2 | a\\|b    |\n\n@`],
    ['another table stands alone', TABLE, '|A|\n|-|\n|b|', `${TABLE}\n\n|A|\n|-|\n|b|\n\n@`],
    [
      'an item takes the bullet',
      '* PDF\n\nThat is all.',
      '- CSV\n  - UTF-8',
      '* PDF\n* CSV\n  - UTF-8\n\n@\n\nThat is all.',
    ],
    ['items take the next numbers', '9. PDF', '- CSV\n  now\n- TSV', '9. PDF\n10. CSV\n    now\n11. TSV\n\n@'],
    ['prose follows the items', '- PDF', '- CSV\n\nBoth zipped.', '- PDF\n- CSV\n\nBoth zipped.\n\n@'],
    [
      'a subsection follows the others',
      'Text.\n\n### PDF\n\nA4.',
      '### CSV\n\nUTF-8.',
      'Text.\n\n### PDF\n\nA4.\n\n### CSV\n\nUTF-8.\n\n@',
    ],
    ['a deeper one goes under none of them', 'Text.\n\n### PDF', '#### CSV', 'Text.\n\n#### CSV\n\n@\n\n### PDF'],
    ['no source line is forged', 'Text.', 'Answer to Q-002', 'Text.\n\nAnswer to Q\\-002\n\n@'],
  ])('%s', (_, body, markdown, expected) => {
    expect(bodyOf(worded(body, markdown))).toBe(expected.replace('@', SOURCE));
  });

  test.each([
    ['## Mine', /end the section/],
    ['Mine\n====', /end the section/],
    ['<h2>Mine</h2>', /end the section/],
    ['```js\ncode', /open|close/],
    ['<!-- hidden', /open|close/],
    ['### Open Questions\n\n- Fees?', /question/],
    ['It lasts [NEEDS CLARIFICATION: how long?]', /question/],
    ['<!-- open-questions-disable -->', /rules off/],
    ['[memo]: /other', /redirect/],
    ['| a | b | c |', /3 cells/],
  ])('%j is unsafe', (markdown, message) => {
    const { error } = worded(`${TABLE}\n\nSee [memo].\n\n[memo]: /memo`, markdown);
    expect(error).toEqual({ code: 'unsafe-edit', message: expect.stringMatching(message) });
  });

  test('replaces words however they are wrapped, if they stand once', () => {
    expect(bodyOf(worded('Exports are\nPDF. Free.\n\nMore.', 'Exports are CSV.', 'Exports are PDF.'))).toBe(
      `Exports are CSV. Free.\n\n${SOURCE}\n\nMore.`,
    );
    for (const body of ['PDFs only.', 'PDF or PDF.'])
      expect(worded(body, 'CSV', 'PDF').error.code).toBe('changed-meanwhile');
  });

  test('of two answers joins one list, in a file with CRLF', () => {
    const source = crlf(document('1. PDF', asked() + asked('TSV.', 'Q-002')));
    const requests = ['Q-001', 'Q-002'].map((id) => ({ id, content: { Export: { markdown: `- For ${id}` } } }));
    expect(withoutDigests(unwrap(integrateAnswers(source, requests, SIGNED)).text)).toContain(
      crlf(`1. PDF\n2. For Q-001\n3. For Q-002\n\n${SOURCE}\n\n${SOURCE.replace('001', '002')}\n\n## Other`),
    );
  });
});

describe('a placeholder', () => {
  test.each([
    'TBD',
    '[Content needed]',
    '_To be written._',
    '- TODO',
    '[Content needed for Export]',
    '<!-- PLACEHOLDER -->',
  ])('%j gives way', (body) =>
    expect(bodyOf(attempt(`<!-- Say how -->\n\n${body}`))).toBe(`<!-- Say how -->\n\nCSV.\n\n${SOURCE}`),
  );

  test.each(['TBD - ask Legal', '[Content needed: ask Legal]', 'None.', 'TBD\n\nText.', 'TBD <!-- by May -->'])(
    '%j stays',
    (body) => {
      expect(bodyOf(attempt(body))).toBe(`${body}\n\nCSV.\n\n${SOURCE}`);
    },
  );
});

describe('supersede', () => {
  test('replaces the given words and their source line, and no more', () => {
    expect(bodyOf(attempt(`Text.\nAs\nPDF.\n\n${SOURCE}\n\nMore.`, { supersede: 'As PDF.' }))).toBe(
      `Text.\n\nCSV.\n\n${SOURCE}\n\nMore.`,
    );
  });

  test.each([
    `PDF.\n\nSomeone's note.\n\n${SOURCE}`,
    `Not PDF.\n\n${SOURCE}`,
    `PDF.\n\n${SOURCE} Keep this.`,
    'PDF.\n\n*Source: Owner (Answer to Q-001 and Q-002)*',
    'PDF.',
  ])('refuses %j', (body) => expect(attempt(body, { supersede: 'PDF.' }).error.code).toBe('changed-meanwhile'));
});

test('a lock holds for subsections and for words in them, and a slip in its name is refused', () => {
  const body = 'Text.\n\n### Formats\n\nPDF.';
  const replacing = { content: { Export: { markdown: 'CSV', replaces: 'PDF' } } };
  expect([
    attempt(body, { locked: ['Plan'] }).error.code,
    attempt(body, { locked: ['Formats'], ...replacing }).error.code,
    attempt(body, { locked: ['Fromats'] }).error.code,
    attempt(body, { locked: ['Formats'] }).ok,
    planIntegration(document(body), { locked: ['Export'] })[0].obstacles.map(({ code }) => code),
  ]).toEqual(['target-locked', 'target-locked', 'invalid-input', true, ['target-locked']]);
});

describe('an answer', () => {
  test.each([
    'TBD - waiting on Legal',
    'Pending: ask Finance',
    'TBD by Legal',
    'Waiting on Legal',
    'Which export? For whom?',
  ])('%j is none yet', (answer) => {
    expect([codesOf(document('Text.', asked(answer))), attempt('Text.', {}, answer).error.code]).toEqual([
      ['unclear-answer'],
      'unclear-answer',
    ]);
    expect([attempt('Text.', { force: true }, answer).ok, attempt('Text.', { content: 'CSV.' }, answer).ok]).toEqual([
      true,
      true,
    ]);
  });

  test.each(['Pending orders are kept for a month.', 'CSV. Or do you need more?', 'None, it is free.'])(
    '%j is one',
    (answer) => {
      expect(codesOf(document('Text.', asked(answer)))).toEqual([]);
    },
  );

  test.each([
    ['Two weeks, renewable.', ['answer-changed-after-integration']],
    ['Three weeks, not renewable.', ['answer-changed-after-integration']],
    ['three weeks; **renewable**', []],
    ['Three weeks, renewabel.', []],
  ])('that becomes %j behind its target gives %j', (answer, codes) => {
    const before = unwrap(attempt('Text.', {}, 'Three weeks, renewable.')).text;
    const after = unwrap(editQuestion(before, 'Q-001', { answer })).text;
    const found = (text) => compareRevisions(before, text).diagnostics.map(({ code }) => code);
    expect([found(after), found(after.replace('Three weeks, renewable.', answer))]).toEqual([codes, []]);
  });
});

describe('a question in another form', () => {
  test('is cited by its title if it has no ID, and credits who answered', () => {
    const source = document(
      'Text.',
      '- [ ] Which *format*?\n  - Answer: CSV.\n  - Answered by: Finance\n  - Targets: Export\n',
    );
    const result = integrateAnswer(source, read(source)[0].range.start, SIGNED);
    expect(bodyOf(result)).toBe('Text.\n\nCSV.\n\n*Source: Finance (Answer to "Which format?")*');
    expect(result.value.text).toMatch(/- \[x\] Which.*\| Owner \| Integrated "Which format\?" into Export \|/s);
    expect(validateDocument(result.value.text, { style: 'any' })).toEqual([]);
  });

  test.each(Object.entries(STYLES))('in %s gets a new ID', (_, source) => {
    const { text } = unwrap(renumberQuestion(source, read(source).at(-1).range.start, 'Q-020'));
    expect(read(text).map(({ id, question }) => [id, question])).toEqual(
      read(source).map(({ id, question }, index, all) => [index === all.length - 1 ? 'Q-020' : id, question]),
    );
  });

  test('keeps the links to its heading when that gains a mark', () => {
    const source = `${STYLES.headings}\nSee [reminders](#q3-who-sends-reminders).\n`;
    expect(unwrap(editQuestion(source, 'Q3', { status: 'Resolved', answer: 'We do.' })).text).toContain(
      '(#q3-who-sends-reminders-)',
    );
  });
});

describe('the history', () => {
  const log = (source) => unwrap(logRevision(source, { ...SIGNED, changes: 'Reviewed | *all*' })).text;
  const HISTORY =
    '## Revision History\n\n| Version | Date | Author | Changes |\n|---|---|---|---|\n| 1.2 | 2026-03-01 | A | b |\n';

  test.each([
    ['# Plan\n\n**Version:** 1.2', '1.3'],
    ['---\nversion: "1.2"\n---\n# Plan', '1.3'],
    ['# Plan\n\n| Document version | v1.2 |\n|---|---|', '1.3'],
    ['# Plan\n\n**Version:** 1.1', '1.1'],
    ['# Plan\n\n**API version:** 1.2', '1.2'],
  ])('takes the version of %j to %s', (top, version) => {
    expect(log(`${top}\n\n${HISTORY}`)).toBe(
      `${top.replace(/1\.\d/, version)}\n\n${HISTORY}| 1.3 | 2026-04-09 | Owner | Reviewed \\| \\*all\\* |\n`,
    );
  });

  test('is continued in its language and alignment', () => {
    const source =
      '## 変更履歴\n\n| 日付       | 担当者 | 変更内容 |\n| ---------- | ------ | -------- |\n| 2026-03-01 | 田中   | 初版     |\n';
    expect(log(source)).toBe(`${source}| 2026-04-09 | Owner  | Reviewed \\| \\*all\\* |\n`);
  });
});

describe('a marker', () => {
  const RULES = '## Rules\n\nA loan lasts [NEEDS CLARIFICATION: How long?].\n';
  const LOG = '## Clarifications\n\n### Session 2026-04-09\n\n';
  const ITEM = '- Q: How long? → A: 21 days.\n\n';
  const resolve = (source, more = {}) =>
    resolveMarker(source, read(source).at(-1).range.start, { answer: '21 days.', date: '2026-04-09', ...more });

  test('gets a log and a session where there is none, and else joins them', () => {
    const answered = '## Rules\n\nA loan lasts 21 days.\n';
    expect(unwrap(resolve(`# Loans\n\n${RULES}`)).text).toBe(`# Loans\n\n${LOG}${ITEM}${answered}`);
    expect(unwrap(resolve(`${LOG}- Q: Free? → A: Yes\n\n${RULES}`)).text).toBe(
      `${LOG}- Q: Free? → A: Yes\n${ITEM}${answered}`,
    );
  });

  test('gives way to other words, or to none', () => {
    expect(unwrap(resolve(RULES, { text: 'three weeks' })).text).toContain('lasts three weeks.\n');
    expect(unwrap(resolve(RULES, { text: '' })).text).toContain('lasts.\n');
  });

  test('stays if the answer is none, and is the only thing that can be resolved so', () => {
    expect(resolve(RULES, { answer: 'TBD' }).error.code).toBe('invalid-input');
    expect(resolve(RULES, { answer: 'TBD, ask Legal' }).error.code).toBe('unclear-answer');
    expect(resolve(document('Text.')).error.message).toContain('editQuestion');
  });
});
