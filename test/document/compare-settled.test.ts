import { describe, expect, test } from 'vitest';
import { compareRevisions } from '../../src/index.js';
import { compareWorkspaces, createWorkspace } from '../../src/workspace/index.js';

const any = { style: 'any' } as const;
const under = (...lines) => `# Plan\n\n## Open Questions\n\n${lines.join('\n')}\n`;
const named = ({ code, message }) =>
  code === 'question-removed' ? message.replace(/^Question | was removed.*/g, '') : code;
const losses = (before, after) => compareRevisions(before, after, any).diagnostics.map(named);
const across = (before, after) =>
  compareWorkspaces(createWorkspace(before, any), createWorkspace(after, any)).diagnostics.map(named);

const [LOAN, VAN, KEYS] = ['How long is a loan?', 'Who drives the van?', 'Where are the keys kept?'];

describe('a question that is replaced in place', () => {
  const before = under(`- ${LOAN}`, `- ${VAN}`, `- ${KEYS}`, '- Do we open on Sundays?');
  const outcome = '- **Resolved by ADR-11:** Three weeks.';

  test('is settled by an outcome in other words', () => {
    expect(losses(before, before.replace(`- ${LOAN}`, outcome))).toEqual([]);
  });

  test('is settled in a list that was renumbered', () => {
    const after = under('1. Is there a cafe?', `2. ${VAN}`, '3. **Resolved:** Three weeks.', `4. ${KEYS}`);
    expect(losses(under(`1. ${VAN}`, `2. ${LOAN}`, `3. ${KEYS}`), after)).toEqual([]);
  });

  test('is lost if the outcome stands elsewhere', () => {
    expect(losses(before, `${before.replace(`- ${VAN}\n`, '')}${outcome}\n`)).toEqual([`"${VAN}"`]);
  });

  test('does not hide the loss of its neighbour', () => {
    const after = before.replace(`- ${LOAN}\n- ${VAN}`, '- **Resolved:** Mara drives the van.');
    expect(losses(before, after)).toEqual([`"${LOAN}"`]);
  });

  test('is lost if a settled question with another ID takes its place', () => {
    expect(losses(under(`- Q-1: ${LOAN}`), under(`- [x] Q-2: ${VAN} Mara.`))).toEqual(['Q-1']);
  });

  test('is lost with its answer if the new one has none of it', () => {
    expect(losses(under(`- [x] ${LOAN} A fortnight.`), under(outcome))).toEqual([`"${LOAN}"`]);
  });
});

describe('an outcome in other words', () => {
  const [fines, waive] = [
    '- Would charging something for overdue picture books deter young families from visiting?',
    '- Might the desk waive what adults owe for overdue books during the winter?',
  ];
  const notes = { 'notes.md': '# Notes\n\nFamilies pay nothing on overdue picture books.\n' };

  test('settles the question', () => {
    expect(across({ 'a.md': under(fines, `- ${VAN}`) }, { 'a.md': under(`- ${VAN}`), ...notes })).toEqual([]);
  });

  test('does not settle one that it is less like', () => {
    const found = across({ 'a.md': under(fines, waive) }, { 'a.md': under(), ...notes });
    expect(found).toEqual([expect.stringContaining('Might the desk')]);
  });

  test('is not a long text that has the words of the title by chance', () => {
    const filler = Array.from({ length: 80 }, (_, index) => `shelf${index}`).join(' ');
    const after = { 'a.md': under(), 'notes.md': `Keys ${filler} are kept ${filler} in the van.\n` };
    expect(across({ 'a.md': under('- Where are the van keys kept?') }, after)).toHaveLength(1);
  });
});

describe('a question that is no longer read as one', () => {
  const before = under(`- ${VAN}`);

  test('is not lost while its text is shown', () => {
    expect(losses(before, before.replace('Open Questions', 'Rota'))).toEqual([]);
  });

  test('is lost in a comment', () => {
    expect(losses(before, under('<!--', `- ${VAN}`, '-->'))).toEqual([`"${VAN}"`]);
  });
});

test('the points under a heading go with it when that is settled, but not those of a short topic', () => {
  const settle = (heading) =>
    across(
      { 'open-questions.md': `# Open Questions\n\n## ${heading}\n\n- ${VAN}\n- ${KEYS}\n\n## Lending\n\n- ${LOAN}\n` },
      {
        'open-questions.md': `# Open Questions\n\n## Lending\n\n- ${LOAN}\n`,
        'decisions.md': `# Decisions\n\n## ${heading}\n\nDropped.\n`,
      },
    );
  expect(settle('Mobile library for the villages')).toEqual([]);
  expect(settle('Transport')).toHaveLength(2);
});

test('settled questions may be merged, with their answers', () => {
  const before = under('- [x] Loan length? Three weeks for novels.', '- [x] Renewals? Twice, by phone.', `- ${VAN}`);
  const merged = (answer) => under(`- ${VAN}`, `- [x] Borrowing rules? ${answer}`);
  expect(losses(before, merged('Novels go out for three weeks, and twice more by phone.'))).toEqual([]);
  expect(losses(before, merged('Novels go out for three weeks.'))).toEqual(['"Renewals?"']);
});

test('a copy that has a remark more is still a copy, but a namesake is not', () => {
  const before = under('- **Van route** — north villages first, or the coast road first.');
  const drop = (other) => across({ 'a.md': before, 'b.md': under(other) }, { 'b.md': under(other) });
  expect(drop('- **Van route** — north villages first, or the coast road first. See the map.')).toEqual([]);
  expect(drop('- **Van route** — whether schools get a stop in term time.')).toHaveLength(1);
});

test('a shortened title does not reuse the ID', () => {
  const asked = (title, scope) => under(`### Q-4 — ${title}`, '', `- **Scope:** ${scope}`);
  const before = asked('Расписание выездной библиотеки', 'школы, больницы, дальние посёлки');
  expect(losses(before, asked('Новые расписания', 'школы, больницы и посёлки'))).toEqual([]);
  expect(losses(before, asked('Новое расписание', 'уборка читального зала'))).toEqual(['id-reused']);
});

describe('an answer', () => {
  const settled = (answer) => under('### OQ-5 — Shelves', '', '**Status: RESOLVED — May 2026 (D-303)**', '', answer);

  test('is lost if only text that was there before is left to be read as one', () => {
    expect(losses(settled('**Decision:** Oak throughout.'), settled('**Decision:**'))).toEqual(['answer-lost']);
  });

  test('is not lost with its label', () => {
    expect(losses(settled('**Decision:** Oak throughout.'), settled('Oak throughout.'))).toEqual([]);
  });

  test('is not recorded by what is left of it', () => {
    const [kept, rest] = ['**Decision:** Oak, as [the memo](memo.md) says.', ' Birch warps.'];
    expect(losses(settled(kept + rest), settled(kept))).toEqual(['answer-lost']);
  });
});

test('a log that calls a question open does not settle it', () => {
  const log = (line) => across({ 'a.md': under(`- Q-7: ${VAN}`) }, { 'a.md': under(), 'decisions.md': `${line}\n` });
  expect([log('Q-7 is still open.'), log('Q-7: Mara.')]).toEqual([['Q-7'], []]);
});
