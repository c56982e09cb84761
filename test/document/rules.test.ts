import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { defaultSeverity } from '../../src/document/lint/rule-table.js';
import {
  applyEdits,
  checkApproval,
  detectMode,
  fixDocument,
  rules,
  serializeQuestions,
  summarize,
  validateDocument,
} from '../../src/index.js';
import { fixtures } from '../fixtures.js';
import { ask, codesOf, crlf, cut, plan, read, SIGNED, TWO, unwrap, valuesOf } from './samples.js';

const examples = fixtures('rules');
const pathOf = (name) => new URL(`../../fixtures/rules/${name}`, import.meta.url);
const OPTIONS = { 'required-field': { requiredFields: ['owner'] }, overdue: { today: '2026-05-04' } };
const fence = (text) => `~~~md\n${text}~~~`;

describe.each(examples)('the example of $name', ({ name, text }) => {
  const fixed = existsSync(pathOf(`${name}.fixed.md`)) ? readFileSync(pathOf(`${name}.fixed.md`), 'utf8') : text;

  test.each([(source) => source, (source) => `\uFEFF${crlf(source)}`])(
    'has that finding alone, and is fixed as shown',
    (saved) => {
      expect(codesOf(saved(text), OPTIONS[name])).toEqual([name]);
      expect(fixDocument(saved(text)).text).toBe(saved(fixed));
      expect(codesOf(saved(fixed), OPTIONS[name])).toEqual(fixed === text ? [name] : []);
      expect(codesOf(saved(text), { ...OPTIONS[name], rules: { [name]: 'off' } })).toEqual([]);
    },
  );
});

test('the rule reference is made from the table and the examples', async () => {
  const byCode = new Map(examples.map(({ name, text }) => [name, text]));
  // Its example would not be text.
  expect(Object.keys(rules).filter((code) => !byCode.has(code))).toEqual(['invalid-encoding']);
  const entries = Object.entries(rules).map(([code, { about, severity, summary, fixable }]) => {
    const text = byCode.get(code);
    const inAny = defaultSeverity(code, 'any');
    const example = text && [
      ...(OPTIONS[code] ? [`With the options \`${JSON.stringify(OPTIONS[code])}\`:`] : []),
      fence(text),
      ...validateDocument(text, OPTIONS[code]).map(
        ({ range, message }) => `Line ${range.start.line}: \`\` ${message} \`\``,
      ),
    ];
    return [
      `## ${code}`,
      `${summary} About ${about}. Default: ${severity}${inAny === severity ? '' : `, and ${inAny} with \`style: 'any'\``}.${fixable ? ' Some findings have a fix.' : ''}`,
      ...(example ?? []),
    ].join('\n\n');
  });
  const intro = `# Rules

<!-- Made from the rule table and fixtures/rules by \`npm run docs\`. -->

Every finding in a document has one of these codes. [Linting](linting.md) says how to set their severity or switch them off.

${Object.keys(rules)
  .map((code) => `[${code}](#${code})`)
  .join(' · ')}`;
  await expect(`${[intro, ...entries].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/rules.md');
});

test('a finding points at the culprit, and says what to do', () => {
  const source = `\uFEFF${crlf(plan(ask({ id: 'Q-004', title: 'Books 📚', status: 'Pending' })))}`;
  const [found] = validateDocument(source);
  expect(found).toMatchObject({
    severity: 'error',
    questionId: 'Q-004',
    message: 'Q-004 has status "Pending". Use Open, Resolved or Deferred.',
  });
  expect([cut(source, found.range), found.range.start.line, found.range.start.column]).toEqual(['Pending', 25, 13]);
});

test('a duplicate points at the other copy', () => {
  const [found] = validateDocument(plan(ask(), ask({ title: 'Other' })));
  expect([found.range.start.line, found.related[0].range.start.line]).toEqual([39, 23]);
});

test.each([
  ['Q-003', 1],
  ['_Q-003_', 1],
  ['Q-001 through Q-999999', 1],
  ['Q-001 through Q-002', 0],
  ['OQ-003, FAQ-12 and REQ-003', 0],
  ['Q3 of next year', 0],
  ['`Q-003` <!-- Q-004 --> https://example.com/Q-005', 0],
])('"%s" makes %i unknown references', (text, count) => {
  expect(codesOf(TWO.replace('Pending.', `See ${text}.`))).toEqual(Array(count).fill('unknown-reference'));
});

test.each([
  ['fields whose heading is gone', TWO.replace(/#### Q-002.*\n/, '')],
  ['a heading that is only text', TWO.replace('#### Q-002', 'Q-002')],
  ['an answer typed below the targets', TWO.replace('Features\n\n---', 'Features\n\nThree weeks.\n\n---')],
  ['text among the head fields', TWO.replace('**Status', 'Urgent!\n\n**Status')],
  ['a question folded into a summary', plan('<summary>Q7: Fees</summary>\n\n', ask())],
])('%s is one stray finding', (_, source) => {
  expect(codesOf(source, { rules: { 'unknown-reference': 'off' } })).toEqual(['stray-content']);
});

test('severities and the ID format are options', () => {
  const source = plan(ask({ id: 'ASK-0007' }));
  expect(validateDocument(source, { rules: { 'id-format': 'info' } })[0].severity).toBe('info');
  expect(codesOf(source, { idPrefix: 'ASK-', idWidth: 4 })).toEqual([]);
  expect(codesOf('# Read me\n', { requireSection: false })).toEqual([]);
});

test('comments switch rules off and on', () => {
  const bad = (id) => ask({ id, status: 'Maybe', date: 'soon' });
  const source = plan(
    '<!-- open-questions-disable invalid-status, invalid-date -- imported -->\n',
    bad('Q-001'),
    '<!-- open-questions-enable invalid-date -->\n',
    bad('Q-002'),
    '<!-- open-questions-enable -->\n<!-- open-questions-disable-next-question -->\n',
    bad('Q-003'),
    bad('Q-004'),
  );
  expect(validateDocument(source).map(({ questionId, code }) => `${questionId} ${code}`)).toEqual([
    'Q-002 invalid-date',
    'Q-004 invalid-status',
    'Q-004 invalid-date',
  ]);
});

describe('fixing', () => {
  test('mends faults that overlap, and says what it did', () => {
    const source = TWO.replace(/(\*\*Status.*\n)(\*\*Asked.*\n)(\*\*Date.*\n)/, '$3$2$1')
      .replace('Status:** Open', 'status**: OPEN')
      .replace('2026-04-07', '2026/4/7');
    const { text, edits, fixed, remaining } = fixDocument(source);
    expect([text, applyEdits(source, edits), remaining]).toEqual([TWO, TWO, []]);
    expect(fixed.map(({ code }) => code).sort()).toEqual([
      'field-order',
      'invalid-date',
      'invalid-status',
      'label-spelling',
    ]);
  });

  test.each([
    [{ status: 'Pendng' }, 'Open'],
    [{ status: 'Resloved', answer: 'Yes.' }, 'Resolved'],
    [{ date: '2026-04-07 (workshop)' }, '2026-04-07'],
  ])('only offers a guess for %j', (fields, guess) => {
    const source = plan(ask(fields));
    expect(fixDocument(source).text).toBe(source);
    expect(validateDocument(source)[0].fix).toMatchObject({ safe: false, edits: [{ text: guess }] });
  });

  test('touches nothing in a merge conflict', () => {
    const source = plan(`<<<<<<< ours\n${ask({ status: 'open' })}=======\n>>>>>>> theirs\n`);
    expect(fixDocument(source).text).toBe(source);
  });

  test('covers the findings that are not listed', () => {
    const source = plan(...Array.from({ length: 150 }, (_, index) => ask({ id: `Q-${index + 100}`, status: 'open' })));
    const found = validateDocument(source);
    expect([found.length, found.at(-1).message.slice(0, 22)]).toEqual([101, '50 more invalid-status']);
    expect(fixDocument(source).remaining).toEqual([]);
  });

  test('logs its corrections once, given a date and an author', () => {
    const { text } = fixDocument(TWO.replace('** Open', '** open'), SIGNED);
    expect(text).toBe(
      TWO.replace(
        'Draft |\n',
        'Draft |\n| 0.2 | 2026-04-09 | Owner | Corrected the format of Q-001 (invalid-status) |\n',
      ),
    );
    expect(fixDocument(text, SIGNED).text).toBe(text);
  });
});

describe('serializing', () => {
  test('writes the canonical form', () => {
    expect(unwrap(serializeQuestions(read(TWO)))).toBe(TWO.slice(TWO.indexOf('### Open'), TWO.indexOf('\n## 5.')));
  });

  test.each([
    [{ date: '2026-02-30' }, 'questions[0].date must be a real date'],
    [{ askedBy: null }, 'questions[0].askedBy must be a string'],
    [{ title: 'a\nb' }, 'questions[0].title must be one line'],
    [{ id: 'first one' }, 'would not be read as an ID'],
    [{ id: 'Q-002' }, 'Two questions have the ID Q-002'],
  ])('refuses %j', (change, message) => {
    const [one, two] = valuesOf(TWO);
    expect(serializeQuestions([{ ...one, ...change }, two]).error.message).toContain(message);
  });
});

describe('the state of a document', () => {
  const source = plan(
    ask(),
    ask({ id: 'Q-002', answer: 'Yes.' }),
    ask({ id: 'Q-003', status: 'Deferred' }),
    ask({ id: 'Q-004', status: 'Resolved' }),
  );
  const reasons = (options) =>
    checkApproval(source, options).reasons.map(({ questionId, code }) => `${questionId} ${code}`);

  test('the mode is integrate while an answer waits', () => {
    expect([detectMode(source), detectMode(plan(ask({ answer: 'TBD' })))]).toEqual(['integrate', 'review']);
  });

  test('the summary counts and lists', () => {
    expect(summarize(source)).toMatchObject({
      total: 4,
      counts: { Open: 2, Resolved: 1, Deferred: 1 },
      awaitingAnswer: [{ id: 'Q-001' }],
      awaitingIntegration: [{ id: 'Q-002' }],
    });
    expect(summarize(source, { maxLength: 1 }).unreadable).toMatch(/over the limit/);
  });

  test('approval has a reason for each obstacle, and for a Deferred question by option', () => {
    expect(reasons({})).toEqual(['Q-001 open-question', 'Q-002 unintegrated-answer', 'Q-004 lint-error']);
    expect(reasons({ deferredBlocks: true })).toContain('Q-003 deferred-question');
    expect(checkApproval(plan(ask({ status: 'Deferred' })))).toEqual({ ready: true, reasons: [] });
  });
});
