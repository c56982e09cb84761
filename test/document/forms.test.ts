import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { applyEdits, checkApproval, compareRevisions, migrateDocument, summarize } from '../../src/index.js';
import { fixtures } from '../fixtures.js';
import { ask, codesOf, crlf, plan, read, TWO, unwrap } from './samples.js';

const DEFAULTS = { askedBy: 'Unknown', date: '2026-04-01' };
const LEFT_TO_FILL_IN = ['empty-field', 'id-format', 'duplicate-id', 'invalid-status', 'resolved-without-answer'];
const migrate = (source, options = {}) => unwrap(migrateDocument(source, { ...DEFAULTS, ...options })).text;

describe.each(fixtures('documents'))('$name', ({ name, text }) => {
  const expected = JSON.parse(readFileSync(new URL(`../../fixtures/documents/${name}.json`, import.meta.url), 'utf8'));

  test('reads as expected, with any line ends', () => {
    expect(read(text)).toMatchObject(expected);
    expect(read(`\uFEFF${crlf(text)}`)).toMatchObject(expected);
  });

  test('migrates to sections that say the same, once and for all', () => {
    const { text: migrated, edits } = unwrap(migrateDocument(text, DEFAULTS));
    const gist = (source) =>
      read(source)
        .map(({ status, question, answer }) => `${status} ${question} ${answer}`.replace(/[\\#]/g, ''))
        .sort();
    expect(gist(migrated)).toEqual(gist(text));
    expect(read(migrated).filter(({ layout }) => layout !== 'heading')).toEqual([]);
    expect(applyEdits(text, edits)).toBe(migrated);
    expect(migrate(migrated)).toBe(migrated);
    expect(migrate(crlf(text))).toBe(crlf(migrated));
    expect(compareRevisions(text, migrated).diagnostics).toEqual([]);
    if (expected.length === 0) return;
    const errors = checkApproval(migrated, {
      rules: Object.fromEntries(LEFT_TO_FILL_IN.map((code) => [code, 'off'])),
    }).reasons;
    expect(errors.filter(({ code }) => code === 'lint-error')).toEqual([]);
  });
});

test.each([
  ['unresolved', 'Open'],
  ['Open, must resolve first', 'Open'],
  ['Not yet decided', 'Open'],
  ['Partially resolved', 'Open'],
  ['Resolved: defer gRPC', 'Resolved'],
  ['~~Open~~ **Resolved**', 'Resolved'],
  ['Open → Deferred', 'Deferred'],
  ['✅', 'Resolved'],
  ['🟡 on hold', 'Deferred'],
  ['Opening soon', null],
  ['[Open | Resolved | Deferred]', null],
])('the status %s is %s', (status, expected) => {
  expect(read(plan(ask({ status })))[0].status).toBe(expected);
});

test.each([
  ['11. Open Questions', 1],
  ['Unresolved questions', 1],
  ['Open Design Questions', 1],
  ['❓ Risks & Open Questions (v2)', 1],
  ['Questions for Legal', 1],
  ['Frequently Asked Questions', 0],
  ['Process for resolving open questions', 0],
  ['Risks and Open Issues', 0],
])('under "%s" there are %i questions', (title, count) => {
  expect(read(`# Plan\n\n## ${title}\n\n- Which one?\n`)).toHaveLength(count);
});

test.each([
  ['- **Who owns it?** ✅\n  Finance does.', ['Resolved']],
  ['- Do cards earn points? ✅ No.', ['Resolved']],
  ['- **Mods?** Deferred until the next release.', ['Deferred']],
  ['- Tickets: closed or hidden?\n- Draft: how long is it kept?', ['Open', 'Open']],
  [
    '| Question | Resolution |\n|-|-|\n| A? | Deferred to phase 2 |\n| B? | Defer the export |',
    ['Deferred', 'Resolved'],
  ],
  ['### Summary\n\n| # | Topic | State |\n|-|-|-|\n| A1 | Fees | Closed |\n\n### A1. Fees\n\nNone.', ['Resolved']],
  ['### Question 1: Hosting\n\n- [x] Ours\n- [ ] Theirs', ['Open']],
  ['### Why?\n\n### [SOLVED] Hashing\n\nIt is FNV.', ['Open', 'Resolved']],
  ['### Sprint 1\n\nNo open questions.', []],
  ['**Memory.** Is it enough?\n\n**Cache (resolved).** On disk.\n\nNone of these blocks.', ['Open', 'Resolved']],
  ['**Note:** ask early.\n\n**Keep it short.** Why not?', ['Open']],
])('%j reads as %j', (body, statuses) => {
  expect(read(`## Open Questions\n\n${body}\n`).map(({ status }) => status)).toEqual(statuses);
});

const TABLE = plan(
  '| ID | Question | Owner | Answer | Status |\n|---|---|---|---|---|\n| Q-001 | Fees? | Finance | | Open |\n| 7 | Fines? | | None. | Closed, see minutes |\n\n',
);
const LIST = plan('Ask early.\n\n- Fees?\n- Fines?\n\nThat is all.\n\n');

test('a table or list gets one finding, and counts in the summary', () => {
  expect([codesOf(TABLE), codesOf(LIST)]).toEqual([['question-table'], ['question-list']]);
  expect(summarize(TABLE).counts).toEqual({ Open: 1, Resolved: 1, Deferred: 0, unknown: 0 });
});

describe('migration', () => {
  test('leaves a canonical document alone', () => {
    expect(unwrap(migrateDocument(TWO, { ...DEFAULTS, author: 'Owner', renumber: true })).edits).toEqual([]);
  });

  test('keeps unknown columns, remarks and IDs', () => {
    expect(read(migrate(TABLE))).toMatchObject([
      {
        id: 'Q-001',
        title: 'Fees?',
        askedBy: 'Unknown',
        date: '2026-04-01',
        extraFields: [{ label: 'Owner', value: 'Finance' }],
      },
      { id: '7', status: 'Resolved', extraFields: [{ label: 'Status note', value: 'Closed, see minutes' }] },
    ]);
  });

  test('keeps the prose around a list and assigns IDs', () => {
    expect(migrate(LIST)).toMatch(/Ask early\.\n\n#### Q-001: Fees\?.*#### Q-002: Fines\?.*---\n\nThat is all\./s);
  });

  test('invents nothing', () => {
    const migrated = unwrap(migrateDocument(LIST)).text;
    expect(read(migrated)[0]).toMatchObject({ askedBy: null, date: null, targets: [] });
    expect(new Set(codesOf(migrated))).toEqual(new Set(['empty-field']));
  });

  test('renumbers by option, with the citations and the index', () => {
    const index = '| ID | Question |\n|---|---|\n| OQ-4 | In short |\n\n';
    const source = plan(
      index,
      ask({ id: 'Q-1' }),
      ask({ id: 'OQ-4' }),
      ask({ id: 'Q-002' }),
      ask({ id: 'Q-002' }),
    ).replace('Pending.', 'See OQ-4.');
    const migrated = migrate(source, { renumber: true });
    expect(read(migrated).map(({ id }) => id)).toEqual(['Q-001', 'Q-003', 'Q-002', 'Q-004']);
    expect(migrated).toMatch(/\| Q-003 \| In short \|.*See Q-003\./s);
  });

  test('logs itself by option', () => {
    expect(migrate(TABLE, { author: 'Owner' })).toContain(
      '| 0.2 | 2026-04-01 | Owner | Migrated 2 questions to the canonical format |',
    );
  });

  test('keeps the text of a cell text', () => {
    const source = plan('| Question | Answer |\n|---|---|\n| # of users? | Use `a<br>b`<br>**Status:** x |\n\n');
    expect(read(migrate(source))[0]).toMatchObject({
      question: '\\# of users?',
      answer: 'Use `a<br>b`\n<b>Status:</b> x',
    });
  });

  test.each([
    '# Open Design Questions\n## 1. Storage\nDecision: files.\n## Open Questions\n## 2. Is a kiosk needed?',
    '## Open Questions\n**Q7.** Fees?\n| ID | Question |\n| Q-001 | Fines? |',
    '## Open Questions\n| Date | Question |\n| keep this',
  ])('settles %j in one run', (source) => {
    expect(unwrap(migrateDocument(migrate(source), DEFAULTS)).edits).toEqual([]);
    expect(read(migrate(source))).toHaveLength(read(source).length);
  });

  test.each([
    ['**Open questions:**', ''],
    ['**Open questions for Legal:**', '**Open questions for Legal:**\n\n'],
  ])('leaves of the caption %s only words of its own', (caption, left) => {
    expect(migrate(`## Vans\n\n${caption}\n\n- How often?\n`).split('## Open')[0]).toBe(`## Vans\n\n${left}`);
  });

  test('refuses a merge conflict', () => {
    expect(migrateDocument(`${TABLE}<<<<<<< ours\n`).error.code).toBe('merge-conflict');
  });
});
