import { HtmlRenderer, Parser } from 'commonmark';
import { describe, expect, test } from 'vitest';
import {
  addQuestion,
  addQuestions,
  editQuestion,
  editQuestions,
  removeQuestion,
  renumberQuestion,
  statusTransitions,
} from '../../src/index.js';
import { ask, codesOf, crlf, plan, read, TWO, unwrap } from './samples.js';

const NEW = {
  title: 'Topic 3',
  askedBy: 'Analyst',
  date: '2026-04-07',
  question: 'What holds for topic 3?',
  targets: ['Section 2: Features'],
};
const THREE = TWO.replace('## 5.', `${ask({ id: 'Q-003' })}## 5.`);
const edit = (source, id, patch, options = {}) => unwrap(editQuestion(source, id, patch, options)).text;
const html = (markdown) => new HtmlRenderer().render(new Parser().parse(markdown));

describe('adding', () => {
  test.each(
    Object.entries({
      canonical: (text) => text,
      CRLF: crlf,
      bare: (text) =>
        text
          .replace(/ +$/gm, '')
          .replace(/^- /gm, '+ ')
          .replace(/^---\n\n/gm, ''),
      reprinted: (text) =>
        text
          .replace(/ {2}\n(?=\*\*|\w)/g, '\\\n')
          .replace(/ +$/gm, '')
          .replace(/\n(?<=Targets:\*\*\n)/g, '\n\n')
          .replace(/^- /gm, '* ')
          .replace(/^---$/gm, '***'),
      inline: (text) => text.replace(/\*\* {2}\n(?=\w)/g, '** '),
      'another ID': (text) => text.replaceAll('Q-00', 'OQ-0'),
    }),
  )('imitates a %s document, and removing undoes it', (_, style) => {
    const { text, id } = unwrap(addQuestion(style(TWO), NEW));
    expect(text).toBe(style(THREE));
    expect(unwrap(removeQuestion(text, id)).text).toBe(style(TWO));
  });

  test('takes an ID past all that are cited or reserved', () => {
    expect(unwrap(addQuestion(`${TWO}<!-- Q-004 to Q-009 were dropped -->`, NEW)).id).toBe('Q-010');
    expect(unwrap(addQuestions(TWO, [NEW, NEW], { reservedIds: ['Q-041'] })).ids).toEqual(['Q-042', 'Q-043']);
  });

  test.each([
    ['', ''],
    ['# Plan', '# Plan\n\n'],
  ])('gives %j a section', (source, start) => {
    expect(unwrap(addQuestion(source, { ...NEW, id: 'Q-003' })).text.trimEnd()).toBe(
      `${start}### Open Questions\n\n${ask({ id: 'Q-003' })}`.trimEnd(),
    );
  });
});

describe('editing', () => {
  test.each([
    [{ status: 'Deferred' }, '** Open', '** Deferred'],
    [{ title: 'C #' }, ': Topic 1', ': C \\#'],
    [{ askedBy: "$& $' $1" }, 'Analyst', "$$& $$' $$1"],
    [{ answer: ' Yes.\r\nReally. ' }, 'Answer:**  \n', 'Answer:**  \nYes.\nReally.\n'],
    [{ answer: '2. b' }, 'Answer:**  \n', 'Answer:**  \n\n2. b\n'],
    [
      { targets: ['Section 1', 'Section 2: Features', 'Section 3'] },
      '- Section 2: Features',
      '- Section 1\n- Section 2: Features\n- Section 3',
    ],
    [{ extraFields: [{ label: 'Owner', value: 'Finance' }] }, '07  \n', '07  \n\n**Owner:** Finance\n'],
  ])('%j changes those bytes alone', (patch, from, to) => {
    expect(edit(TWO, 'Q-001', patch)).toBe(TWO.replace(from, to));
    expect(edit(crlf(TWO), 'Q-001', patch)).toBe(crlf(TWO.replace(from, to)));
  });

  test('writing back what was read changes nothing', () => {
    const source = plan(ask({ status: 'Maybe', date: '03/04/2026', answer: '## Yes\n\nIndeed.' }));
    expect(unwrap(editQuestion(source, 'Q-001', read(source)[0])).edits).toEqual([]);
  });

  test('fills in fields that are missing', () => {
    const bare = plan('#### Q-001: Topic 1\n\n**Question:**  \nWhat holds for topic 1?\n\n---\n\n');
    const patch = {
      status: 'Deferred',
      askedBy: 'Analyst',
      date: '2026-04-07',
      answer: 'Yes.',
      targets: ['Section 2'],
    };
    const text = edit(bare, 'Q-001', patch);
    expect(read(text)[0]).toMatchObject(patch);
    expect(codesOf(text)).toEqual([]);
  });

  test('keeps the remarks on a status or date, and the structure that an answer had', () => {
    const source = plan(
      ask({ status: 'Open, ask Legal', date: '2026-04-07 (workshop)', answer: '##### Why\n\na\n\n---\n\nb' }),
    );
    const text = edit(source, 'Q-001', {
      status: 'Deferred',
      date: '2026-04-08',
      answer: '##### Why\n\na\n\n---\n\nb!',
    });
    expect(text).toBe(source.replace('Open,', 'Deferred,').replace('07 (', '08 (').replace('\nb\n', '\nb!\n'));
  });

  test.each([
    '**Integration Targets:**',
    '#### Q-050: Forged',
    '---',
    '***',
    '===',
    '```js',
    '<!-- note',
    '<pre>',
    '<<<<<<< ours',
    '<!-- open-questions-disable -->',
  ])('%s in an answer renders as typed', (line) => {
    const text = edit(TWO, 'Q-001', { answer: `Before\n${line}\nAfter` });
    const { answer } = read(text)[0];
    expect(answer.replaceAll('\\', '')).toBe(`Before\n${line}\nAfter`);
    const written = /Before.*After/s.exec(text)[0];
    expect(html(written)).toBe(`<p>Before\n${line.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}\nAfter</p>\n`);
    expect(codesOf(text).filter((code) => code !== 'unknown-reference')).toEqual([]);
  });

  test('many edits are made at once, or none', () => {
    const edits = [
      { id: 'Q-002', patch: { title: 'B' } },
      { id: 'Q-001', patch: { title: 'A' } },
    ];
    expect(read(unwrap(editQuestions(TWO, edits)).text).map(({ title }) => title)).toEqual(['A', 'B']);
    expect(editQuestions(TWO, [...edits, { id: 'Q-009', patch: {} }]).ok).toBe(false);
  });

  test('every status change follows the table', () => {
    const allowed = ['Open', 'Deferred', 'Resolved'].map((from) =>
      ['Open', 'Deferred', 'Resolved'].filter(
        (status) =>
          status !== from &&
          editQuestion(plan(ask({ status: from, answer: 'Yes.' })), 'Q-001', { status }, { force: true }).ok,
      ),
    );
    expect(allowed).toEqual([['Deferred', 'Resolved'], ['Open', 'Resolved'], ['Open']]);
    expect(allowed).toEqual([statusTransitions.Open, statusTransitions.Deferred, statusTransitions.Resolved]);
  });

  test('Resolved is allowed once every target has a source line', () => {
    const half = TWO.replace('books.', 'books. (Answer to Q-002)');
    expect(editQuestion(half, 'Q-002', { status: 'Resolved' }).error.message).toContain('"Section 3: Limits"');
    expect(editQuestion(half.replace('weeks.', 'weeks. (Answer to Q-002)'), 'Q-002', { status: 'Resolved' }).ok).toBe(
      true,
    );
  });
});

const CONFLICT = plan(ask({ answer: '<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs' }));

test.each([
  ['unknown-id', /Did you mean Q-002\?/, () => editQuestion(TWO, 'q-2', {})],
  ['duplicate-id', /lines 23, 39/, () => editQuestion(plan(ask(), ask()), 'Q-001', {})],
  ['duplicate-id', /is taken/, () => addQuestion(TWO, { ...NEW, id: 'Q-002' })],
  ['merge-conflict', /Resolve that first/, () => editQuestion(CONFLICT, 'Q-001', { title: 'x' })],
  ['invalid-input', /patch.title must be one line/, () => editQuestion(TWO, 'Q-001', { title: 'a\nb' })],
  ['invalid-input', /only a renumbering/, () => editQuestion(TWO, 'Q-001', { id: 'Q-009' })],
  ['invalid-input', /no field "anser"/, () => editQuestion(TWO, 'Q-001', { anser: 'x' })],
  ['invalid-input', /is a placeholder/, () => editQuestion(TWO, 'Q-002', { answer: 'TBD' })],
  ['invalid-input', /question.targets must be a list of at least one/, () => addQuestion(TWO, { ...NEW, targets: [] })],
  ['invalid-input', /meant to last/, () => renumberQuestion(TWO, 'Q-001')],
  ['missing-answer', /without an answer/, () => editQuestion(TWO, 'Q-001', { status: 'Resolved' }, { force: true })],
  ['answer-lost', /Pass force/, () => editQuestion(TWO, 'Q-002', { answer: ' ' })],
  ['answer-lost', /Pass force/, () => removeQuestion(TWO, 'Q-002')],
  ['question-cited', /line \d+/, () => removeQuestion(`${THREE}See Q-002 through Q-004.`, 'Q-003')],
  [
    'changed-meanwhile',
    /is now "Five at a time."/,
    () => editQuestion(TWO, 'Q-002', { answer: 'x' }, { expect: { answer: '' } }),
  ],
  ['needs-migration', /no title apart/, () => editQuestion(plan('- Q1: Fees?\n\n'), 'Q1', { title: 'Fines' })],
  ['unclosed-block', /line 3/, () => addQuestion('# Plan\n\n```\n', NEW)],
  ['input-too-large', /maxLength/, () => editQuestion(TWO, 'Q-001', { answer: 'Yes.' }, { maxLength: TWO.length })],
])('%s is refused with advice: %s', (code, message, call) => {
  expect(call().error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test('force empties an answer and removes an answered question', () => {
  expect(edit(TWO, 'Q-002', { answer: '' }, { force: true })).toBe(TWO.replace('\nFive at a time.', ''));
  expect(unwrap(removeQuestion(TWO, 'Q-002', { force: true })).text).toBe(plan(ask()));
});

test('a comment that was for a removed question goes with it', () => {
  const source = plan('<!-- open-questions-disable-next-question -->\n', ask(), ask({ id: 'Q-002' }));
  expect(unwrap(removeQuestion(source, 'Q-001')).text).toBe(plan(ask({ id: 'Q-002' })));
});

describe('renumbering', () => {
  test('a duplicate is picked by offset, and citations stay with the other copy', () => {
    const source = `${plan(ask(), ask({ title: 'Other' }))}See Q-001.`;
    const { text, id } = unwrap(renumberQuestion(source, { offset: source.indexOf('Other') }));
    expect([id, text]).toEqual(['Q-002', source.replace('Q-001: Other', 'Q-002: Other')]);
  });

  test('a malformed ID takes its citations and links along', () => {
    const cited = (id) =>
      `${plan(ask({ id, title: 'Fees' }), ask({ id: 'Q-002', answer: `As in ${id}.` }))}[${id}](#${id.toLowerCase()}-fees), not FOQ-7 or OQ-71.`;
    expect(unwrap(renumberQuestion(cited('OQ-7'), 'OQ-7')).text).toBe(cited('Q-003'));
    expect(unwrap(renumberQuestion(cited('Q-1'), 'Q-1')).text).toBe(cited('Q-001'));
  });

  test('an ID that is only misspelt keeps its number', () => {
    expect(unwrap(renumberQuestion(plan(ask({ id: 'Q7' }), ask({ id: 'Q-009' })), 'Q7')).id).toBe('Q-007');
  });

  test('a missing ID is given', () => {
    const source = TWO.replace('Q-002: ', '');
    expect(unwrap(renumberQuestion(source, { offset: source.indexOf('Topic 2') })).text).toBe(TWO);
  });
});
