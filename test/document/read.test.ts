import { describe, expect, test } from 'vitest';
import { parseDocument, validateDocument } from '../../src/index.js';
import { ask, codesOf, crlf, cut, plan, read, TWO, valuesOf } from './samples.js';

const first = (...questions) => read(plan(...questions))[0];

test('a canonical question comes back with its fields and range', () => {
  const { range, ...question } = read(TWO)[1];
  expect(question).toEqual({
    id: 'Q-002',
    title: 'Topic 2',
    topic: null,
    status: 'Open',
    statusSource: 'field',
    askedBy: 'Analyst',
    date: '2026-04-07',
    question: 'What holds for topic 2?',
    answer: 'Five at a time.',
    targets: ['Section 2', 'Section 3: Limits'],
    extraFields: [],
    choices: [],
    owner: null,
    answeredBy: null,
    due: null,
    priority: null,
    blocking: null,
    layout: 'heading',
  });
  expect(cut(TWO, range)).toMatch(/^#### Q-002.*- Section 3: Limits$/s);
});

const COSMETIC = {
  CRLF: crlf,
  'lone CR': (text) => text.replaceAll('\n', '\r'),
  'a BOM and front matter': (text) => `\uFEFF---\nstatus: draft\n---\n${text}`,
  'no final newline': (text) => text.trimEnd(),
  'no-break spaces': (text) => text.replace(/(#|\*\*|^-|Q-00\d:) /gm, '$1\u00A0').replace(/ $/gm, '\u00A0'),
  'no trailing spaces': (text) => text.replace(/ +$/gm, ''),
  'backslash breaks': (text) => text.replace(/ {2}$/gm, '\\'),
  'no blank lines': (text) => text.replace(/\n\n/g, '\n'),
  'many blank lines': (text) => text.replace(/\n(?!\|)/g, '\n\n'),
  'star bullets and rules': (text) => text.replace(/^- /gm, '* ').replace(/^---$/gm, '***'),
  'plus bullets and no rules': (text) => text.replace(/^- /gm, '+ ').replace(/^---\n\n/gm, ''),
  'values on the label line': (text) => text.replace(/(Question|Answer):\*\* {2}\n(?=\w)/g, '$1:** '),
  'values below the label': (text) => text.replace(/(Status|by|Date):\*\* /g, '$1:**\n'),
  'a wrapped target': (text) => text.replace('3: Limits', '3:\n  Limits'),
  'a numbered section heading at level 2': (text) => text.replace('### Open Questions', '## 4.1 Open Questions'),
  'an underlined section heading': (text) => text.replace('### Open Questions', 'Open Questions\n--------------'),
  'two sections': (text) => text.replace('#### Q-002', '### Open Questions\n\n#### Q-002'),
  'a comment after the last target': (text) => text.replace('3: Limits\n', '3: Limits\n<!-- - Section 9 -->\n'),
};

const MISTYPED = {
  'the colon outside the bold': (text) => text.replaceAll(':**', '**:'),
  'capital labels': (text) => text.replace(/\*\*.*:\*\*/g, (label) => label.toUpperCase()),
  'full-width colons': (text) => text.replaceAll(':**', '：**').replace(/(Q-00\d): /g, '$1：'),
  'a typo in a label': (text) => text.replaceAll('Answer:', 'Anwser:'),
  'bold that is not closed': (text) => text.replaceAll('Answer:**', 'Answer:'),
  'labels without bold': (text) => text.replaceAll('**', ''),
  'the head on one line': (text) => text.replace(/ {2}\n(?=\*\*(?:Asked|Date))/g, ' | '),
  'a heading too high': (text) => text.replace('#### Q-001', '## Q-001'),
  'a heading too low': (text) => text.replace('#### Q-002', '###### Q-002'),
  'a heading without its space': (text) => text.replace('#### Q-002', '####Q-002'),
  'a bold heading': (text) => text.replace(/#### (Q-002.*)/, '#### **$1**'),
  'no section heading': (text) => text.replace('### Open Questions\n', ''),
  'a date in words': (text) => text.replaceAll('2026-04-07', '7 April 2026'),
  'a date with slashes': (text) => text.replaceAll('2026-04-07', '2026/4/7'),
};

describe.each(Object.entries(COSMETIC))('with %s', (_, change) => {
  test('the values are the same and nothing is found', () => {
    expect(change(TWO)).not.toBe(TWO);
    expect(valuesOf(change(TWO))).toEqual(valuesOf(TWO));
    expect(validateDocument(change(TWO))).toEqual([]);
  });
});

describe.each(Object.entries(MISTYPED))('with %s', (_, change) => {
  test('the values are the same and something is found', () => {
    expect(valuesOf(change(TWO))).toEqual(valuesOf(TWO));
    expect(codesOf(change(TWO))).not.toEqual([]);
  });
});

describe('an answer', () => {
  test.each([
    ['a fenced question', '```md\n#### Q-009: No\n\n**Status:** Resolved\n\n---\n```'],
    ['a fence inside a list item', '- like so:\n  ~~~\n  **Integration Targets:**\n  ~~~'],
    ['a commented label', 'Yes.\n<!--\n**Status:** Resolved\n-->\nReally.'],
    ['a comment that opens in a line', 'Yes <!-- or\n**Date:** never\n--> so.'],
    ['a bold lead-in', 'Yes.\n\n**Note:** for now.\n\n**Decision:** final'],
    ['a rule', 'Before.\n\n---\n\nAfter.'],
    ['text directly above a rule', 'Before.\n---\nAfter.'],
    ['a heading of any level', '## Summary\n\nYes.\n\n###### Detail\n\nNo.'],
    ['a table of questions', '| Question ID | Question |\n|---|---|\n| Q-7 | Why? |'],
    ['plain words with a colon', 'Status: unchanged\n- **Date:** soon'],
    ['a quoted rule at its end', '> a\n>\n> ---'],
  ])('keeps %s', (_, answer) => {
    const questions = read(plan(ask({ answer }), ask({ id: 'Q-002' })));
    expect(questions.map((question) => [question.answer, question.targets.length])).toEqual([
      [answer, 1],
      ['', 1],
    ]);
  });

  test.each([
    '[Awaiting human input]',
    '\\[Awaiting Product Owner response]',
    'TBD',
    '_tbd_',
    '(pending)',
    '(pending — needs a spike)',
    '-',
    '—',
    '<!-- later -->',
    '<pending>',
    '[Your answer here]',
    'TBD <!-- ask -->',
  ])('%s is a placeholder', (answer) => {
    expect(first(ask({ answer })).answer).toBe('');
  });

  test.each([
    'No',
    'None',
    'N/A',
    '0',
    '[The spec](spec.md)',
    '<https://example.com/answer>',
    '[1, 2]',
    '[Answer: yes]',
    '(Waiting period is 30 days)',
    '[No response needed]',
    'Pending orders are cancelled.',
  ])('%s is real', (answer) => {
    expect(first(ask({ answer })).answer).toBe(answer);
  });
});

test('a label straight after a list item or an HTML tag starts its field', () => {
  for (const question of ['Which?\n- this\n- that', '<details>\nWhich?\n</details>']) {
    const source = ask({ question, answer: 'This.' }).replace('\n\n**Answer', '\n**Answer');
    expect(first(source)).toMatchObject({ question, answer: 'This.' });
  }
});

test('an unknown label among the head fields is an extra field', () => {
  const source = ask().replace('**Date:**', '**Resolved by:** Owner  \n**Date:**');
  expect(first(source)).toMatchObject({ date: '2026-04-07', extraFields: [{ label: 'Resolved by', value: 'Owner' }] });
});

test('of a repeated label, the one with a value counts and no text is lost', () => {
  const source = ask({ answer: 'TBD\n\n**Answer:** Yes.\n\n**Answer:** Also.' });
  expect(first(source).answer).toBe('Yes.');
  expect(first(source).extraFields.map(({ value }) => value)).toEqual(['TBD', 'Also.']);
});

test('a question with no Status is Open', () => {
  expect(first(ask().replace(/\*\*Status.*\n/, ''))).toMatchObject({ status: 'Open', statusSource: 'default' });
});

test('another prefix is kept as written', () => {
  expect(first(ask({ id: 'OQ-001' })).id).toBe('OQ-001');
});

test.each([
  ['March 2, 2026', '2026-03-02'],
  ['2nd Mar 2026', '2026-03-02'],
  ['13/04/2026', '2026-04-13'],
  ['04/04/2026', '2026-04-04'],
  ['2028-02-29T10:00Z', '2028-02-29'],
  ['2026-02-29', null],
  ['03/04/2026', null],
])('the date %s reads as %s', (date, expected) => {
  expect(first(ask({ date })).date).toBe(expected);
});

test('an ambiguous date says why it was not read', () => {
  expect(parseDocument(plan(ask({ date: '03/04/2026' }))).diagnostics[0].message).toMatch(
    /ambiguous.*2026-04-03 or 2026-03-04/,
  );
});

test.each([
  ['a fence', '```\nlimit = 5', 'Later.'],
  ['a comment', '<!-- check', 'Later.'],
  ['a fence that a later one closes', '```\nlimit = 5', '```js\nlater()\n```'],
  ['a comment that a later one closes', '<!-- check', 'Later.\n<!-- fine -->'],
])('the questions behind %s that was left open are found', (_, answer, later) => {
  const source = plan(ask({ answer }), ask({ id: 'Q-002' }), ask({ id: 'Q-003', answer: later }));
  expect(read(source).map((question) => question.answer)).toEqual([answer, '', later]);
  expect(codesOf(source)).toEqual(['unclosed-block']);
});

test('the outline has plain titles, numbers and whole ranges', () => {
  const source = '# A *b* &amp; [c](d)\n\n## 2.1. `Two`\n\ntext\n\n### Appendix B: Three\n\nend\n\n## 2026 goals\n';
  const { outline } = parseDocument(source);
  expect(outline.map(({ title, number, depth }) => [title, number, depth])).toEqual([
    ['A b & c', null, 1],
    ['Two', '2.1', 2],
    ['Three', 'B', 3],
    ['2026 goals', null, 2],
  ]);
  expect(cut(source, outline[1].range)).toBe('## 2.1. `Two`\n\ntext\n\n### Appendix B: Three\n\nend');
});

test('a parsed document, or a copy of one, stands for its source', () => {
  const source = plan(ask({ id: 'OQ-01' }));
  const document = parseDocument(source, { idPrefix: 'OQ-', idWidth: 2 });
  expect(validateDocument(document)).toEqual([]);
  expect(validateDocument(structuredClone(document))).toEqual([]);
  expect(validateDocument(JSON.parse(JSON.stringify(document)))).toEqual([]);
  expect(validateDocument(document, { idWidth: 3 }).map(({ code }) => code)).toEqual(['id-format']);
});

test('the vocabulary option reads and accepts another language', () => {
  const vocabulary = {
    sections: ['Offene Fragen'],
    labels: { askedBy: ['Gefragt von'], date: ['Datum'], question: ['Frage'], answer: ['Antwort'], targets: ['Ziele'] },
    statuses: { Open: ['Offen'], Deferred: ['Zurückgestellt'] },
    placeholders: ['steht aus'],
  };
  const source = `## Umfang\n\n## Offene Fragen\n\n#### Q-001: Frist\n\n**Status:** Zurückgestellt\n**Gefragt von:** Einkauf\n**Datum:** 2026-04-07\n\n**Frage:** Wie lange?\n\n**Antwort:** (steht aus)\n\n**Ziele:**\n- Umfang\n`;
  expect(read(source, { vocabulary })).toMatchObject([
    { status: 'Deferred', askedBy: 'Einkauf', question: 'Wie lange?', answer: '', targets: ['Umfang'] },
  ]);
  expect(codesOf(source, { vocabulary })).toEqual([]);
  const table = '# 未解决问题\n\n| 编号 | 问题 | 状态 |\n|---|---|---|\n| 1 | 用哪个？ | 已解决 |\n';
  const chinese = {
    sections: ['未解决问题'],
    labels: { id: ['编号'], question: ['问题'], status: ['状态'] },
    statuses: { Resolved: ['已解决'] },
  };
  expect(read(table, { vocabulary: chinese })).toMatchObject([{ id: '1', question: '用哪个？', status: 'Resolved' }]);
});

describe('bad input', () => {
  test.each([
    [() => parseDocument(Buffer.from(TWO)), /must be a string.*'utf8'/],
    [() => validateDocument(undefined), /must be a string or what parseDocument gave, but got undefined/],
    [() => parseDocument('', { vocabluary: {} }), /"vocabluary"/],
    [() => parseDocument('', { vocabulary: { labels: { anser: [] } } }), /"anser" in options.vocabulary.labels/],
    [() => validateDocument('', { rules: { 'id-fromat': 'off' } }), /"id-fromat"/],
  ])("a programmer's mistake throws a TypeError that names it", (call, message) => {
    expect(call).toThrow(TypeError);
    expect(call).toThrow(message);
  });

  test.each([
    ['invalid-encoding', Buffer.from(`\uFEFF${TWO}`, 'utf16le').toString('utf8'), {}],
    ['input-too-large', TWO, { maxLength: 100 }],
    ['input-too-large', TWO, { maxBlocks: 10 }],
    ['input-too-large', `${TWO}\n${'>'.repeat(101)} deep`, {}],
    ['input-too-large', `${TWO}\n## ${'*'.repeat(5000)}a${'*'.repeat(5000)}`, {}],
  ])('gets one %s', (code, source, options) => {
    expect(parseDocument(source, options).diagnostics.map((found) => found.code)).toEqual([code]);
  });
});
