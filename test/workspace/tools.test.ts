import { describe, expect, test } from 'vitest';
import * as documents from '../../src/index.js';
import * as qfiles from '../../src/qfile/index.js';
import { workspaceTools } from '../../src/tools/workspace/index.js';
import * as workspaces from '../../src/workspace/index.js';
import { withoutDigests } from '../document/samples.js';
import { STYLES } from '../document/styles.js';
import { answer, reply, ask as thread, unwrap } from '../qfile/samples.js';

const CONTEXT = { now: '2026-05-04T23:30:00-07:00', actor: 'Night Planner' };
const Q3 = 'Questions/Awaiting/Q3_tabs.md';
const SPEC = '# Service\n\n## Logging\n\nEach request is logged.\n\n## Style\n\nBe plain.\n';
const REGISTER = `# Register

### Open Questions

#### Q-001: Log format
**Status**: Open
**Asked by**: Ops
**Date**: 2026-04-01

**Question**: Which log format?

**Answer**:

**Integration Targets**:
- spec.md#logging

---
`;

/** A host in memory. It keeps its own texts, from `files` and `removed` alone. */
function host(files, options = {}) {
  const texts = { ...files };
  let workspace = workspaces.createWorkspace(files, options);
  function run(name, input, context = CONTEXT) {
    const result = workspaceTools.find((tool) => tool.name === `oq_${name}`).run(workspace, input, context);
    if (!result.ok) return result;
    for (const [path, { text, edits }] of Object.entries(result.value.files)) {
      expect(documents.applyEdits(texts[path] ?? '', edits)).toBe(text);
      texts[path] = text;
    }
    for (const path of result.value.removed) delete texts[path];
    workspace = result.value.workspace;
    expect(workspaces.findQuestions(workspace)).toEqual(
      workspaces.findQuestions(workspaces.createWorkspace(texts, options)),
    );
    return result;
  }
  const call = (...args) => unwrap(run(...args)).value;
  return {
    texts,
    call,
    error: (...args) => run(...args).error,
    ref: (text) => call('list', { text }).questions[0].ref,
  };
}

const list = (...items) => `## Open Questions\n\n${items.map((item) => `- ${item}\n`).join('')}`;

describe.each([
  ...Object.entries(STYLES).map(([name, text]) => [name, 'plan.md', text]),
  ['a Q-file', Q3, thread(reply())],
])('%s', (_, path, text) => {
  test('a question is asked, deferred, reopened, answered and integrated under one ref', () => {
    const { call, error, texts } = host({ [path]: text, 'spec.md': SPEC });
    const others = () =>
      call('list').questions.flatMap(({ line, ...rest }) => (/postage/.test(rest.question) ? [] : rest));
    const before = others();
    const { ref, status } = call('ask', { path, question: 'Who pays for postage?' });
    expect(status).toBe('Open');
    expect(error('set_status', { ref, status: 'Resolved' }).code).toBe('missing-answer');
    expect(call('set_status', { ref, status: 'Deferred' })).toMatchObject({ ref, status: 'Deferred' });
    expect(call('set_status', { ref, status: 'Open' })).toMatchObject({ ref, status: 'Open' });
    expect(call('answer', { ref, answer: 'The library pays.' })).toMatchObject({
      status: 'Open',
      answer: 'The library pays.',
    });
    expect(error('ask', { path, question: 'who pays for **postage**' })).toEqual({
      code: 'duplicate-question',
      message: expect.stringContaining(`${ref}, and is Open. Its answer is "The library pays."`),
    });
    expect(call('plan_integration').questions.map((each) => each.ref)).toContain(ref);
    const done = call('integrate', { ref, targets: ['spec.md#style'] });
    expect(done).toMatchObject({ ref, status: 'Resolved', changed: ['spec.md', done.path] });
    expect(texts['spec.md']).toMatch(/Be plain\.\n\nThe library pays\.\n\n\*Source: Night Planner \(Answer to \[/);
    expect([others(), call('check').diagnostics]).toEqual([before, []]);
  });

  test('an answer resolves at once', () => {
    const { call } = host({ [path]: text });
    const [{ ref }] = call('list', { answered: false }).questions;
    call('answer', { ref, answer: 'Never.', resolve: true });
    expect(call('show', { ref })).toMatchObject({ status: 'Resolved', answer: 'Never.' });
  });
});

describe('oq_ask', () => {
  const asked = (text, input = {}) => {
    const { call, texts } = host({ 'plan.md': text, 'spec.md': SPEC });
    call('ask', { path: 'plan.md', question: 'Who pays?', ...input });
    return texts['plan.md'];
  };

  test('a plain list gets a plain item', () => expect(asked(list('Fees?'))).toBe(list('Fees?', 'Who pays?')));

  test('the asker and the local day go where the document keeps them', () => {
    const table = '## Open Questions\n\n| Question | Asked by | Date |\n|---|---|---|\n';
    const row = '| Who pays? | Night Planner | 2026-05-04 |\n';
    expect(asked(table)).toBe(table + row);
    expect(asked(`${table}| Fees? | | |\n`)).toBe(`${table}| Fees? | | |\n${row}`);
    expect(asked(list('Fees?\n  - Date: 2026-01-01'))).toBe(
      list('Fees?\n  - Date: 2026-01-01', 'Who pays?\n  - Date: 2026-05-04'),
    );
  });

  test('the canonical format needs only targets, which must lead somewhere', () => {
    const text = asked(REGISTER, { targets: ['spec.md#style'] });
    expect(documents.parseDocument(text).questions[1]).toMatchObject({
      id: 'Q-002',
      askedBy: 'Night Planner',
      date: '2026-05-04',
    });
    const { error } = host({ 'spec.md': SPEC + REGISTER.replace('# Register', '') });
    expect(error('ask', { path: 'spec.md', question: 'Why?' }).message).toMatch(/needs targets.*"Logging", "Style"/);
    expect(error('ask', { path: 'spec.md', question: 'Why?', targets: ['Loging'] }).code).toBe('unresolved-target');
  });

  test('a new ID passes those of an archive, but not those of a file that numbers its own', () => {
    const idBeside = (other) =>
      host({ 'plan.md': list('OQ-1: Fees?'), 'other.md': other }).call('ask', { path: 'plan.md', question: 'Who?' }).id;
    expect([idBeside(list('OQ-2: Cards?')), idBeside(list('OQ-1: Shelves?', 'OQ-2: Cards?'))]).toEqual([
      'OQ-3',
      'OQ-2',
    ]);
  });

  test('the same words in another file are refused unless they are another matter', () => {
    const { call, error } = host({ 'a.md': list('Fees?'), 'b.md': list('Cards?') });
    const input = { path: 'b.md', question: 'Fees?' };
    expect(error('ask', input).message).toMatch(/a\.md:3.*separate: true/);
    call('ask', { ...input, separate: true });
    expect(error('ask', { ...input, separate: true }).code).toBe('duplicate-question');
  });

  test('a first question makes its file, and close questions are named', () => {
    const { call, texts } = host({ 'plan.md': list('Are dogs allowed on the site?') });
    const { similar } = call('ask', { path: 'docs/questions.md', question: 'Do we allow a dog on site?' });
    expect(texts['docs/questions.md']).toBe('# Open Questions\n\n- [ ] Q-001: Do we allow a dog on site?\n');
    expect(similar).toMatchObject([{ path: 'plan.md', line: 3 }]);
  });

  test.each(['../plan.md', 'new.txt', '/new.md', 'docs', 'Questions/Elsewhere'])(
    '%s is not in the workspace',
    (path) => {
      const { error } = host({ 'docs/plan.md': list('Fees?'), [Q3]: thread(reply()) });
      expect(error('ask', { path, question: 'Who?' }).code).toBe('unknown-file');
    },
  );

  test.each(['Questions', 'Questions/Awaiting/', 'Questions\\Resolved\\Q3_tabs.md'])('%s gets a new Q-file', (path) => {
    const { call, texts } = host({ 'Questions\\Resolved\\Q3_tabs.md': `**RESOLVED**\n\n${thread(reply('Tabs'))}` });
    const value = call('ask', { path, question: 'Which queue?', owner: 'Ops' });
    expect(value).toMatchObject({
      path: 'Questions\\Awaiting\\Q4_which_queue.md',
      note: 'A Q-file has no place for owner.',
    });
    expect(texts[value.path]).toMatch(/^<question_Night-Planner number=4>/);
  });
});

test('a Q-file outside the three folders gets its neighbour beside it', () => {
  const { call } = host({ 'notes/Q3_tabs.md': thread(reply(), 8) });
  expect(call('ask', { path: 'notes/Q3_tabs.md', question: 'Which queue?' }).path).toBe('notes/Q9_which_queue.md');
});

describe('oq_answer', () => {
  test('an answer gives way only to a caller who quotes it', () => {
    const { call, error, ref } = host({ 'plan.md': list('Fees?\n  - Answer: **Two** euros.\n  - Answered by: Desk') });
    const input = { ref: ref('fees'), answer: 'None.' };
    expect(error('answer', input)).toEqual({ code: 'answer-lost', message: expect.stringContaining('**Two** euros.') });
    expect(error('answer', { ...input, replaces: 'One euro.' }).code).toBe('changed-meanwhile');
    expect(call('answer', { ...input, answer: '**Two**\neuros.' }).changed).toEqual([]);
    expect(call('answer', { ...input, replaces: '**Two** euros.' })).toMatchObject({
      answer: 'None.',
      replaced: '**Two** euros.',
    });
    expect(call('show', { ref: input.ref }).answeredBy).toBe('Night Planner');
  });

  test('of two questions with the same words, the right one comes back', () => {
    const { call, texts } = host({ 'plan.md': list('Fees?', 'Fees?') });
    const { ref } = call('list').questions[1];
    expect(call('answer', { ref, answer: 'No.' })).toMatchObject({ line: 4, answer: 'No.' });
    expect(texts['plan.md']).toMatch(/^- Fees\?\n- Fees\?.*No\./ms);
  });

  test('a marker is replaced and logged', () => {
    const { call, error, ref, texts } = host({
      'spec.md': '# Loans\n\n## Rules\n\nA loan lasts [NEEDS CLARIFICATION: how long?].\n',
    });
    const input = { ref: ref('long'), answer: 'Three weeks,\nas today.' };
    expect(call('show', { ref: input.ref }).sentence).toBe('A loan lasts [NEEDS CLARIFICATION: how long?].');
    expect(error('answer', { ...input, resolve: false }).message).toContain('Pass resolve: true');
    expect(error('set_status', { ref: input.ref, status: 'Deferred' }).message).toContain('oq_answer');
    expect(call('answer', { ...input, text: '21 days' }).status).toBe('Resolved');
    expect(texts['spec.md']).toMatch(/2026-05-04\n\n- Q: how long\? → A: Three weeks, as today\..*lasts 21 days\.\n$/s);
  });

  test('an agent responds to what is pending in a Q-file, and to nothing that it has not seen', () => {
    const { call, error, texts } = host({ [Q3]: thread(reply('Why ask?')) });
    const [{ ref, pending }] = call('list').questions;
    expect(error('answer', { ref, answer: 'For diffs.', respondsTo: 'Why?' }).code).toBe('changed-meanwhile');
    expect(call('answer', { ref, answer: 'For diffs.', respondsTo: pending })).not.toHaveProperty('pending');
    expect(call('show', { ref }).turns).toEqual([
      { from: 'user', text: 'Why ask?' },
      { from: 'Night-Planner', text: 'For diffs.' },
    ]);
    expect(qfiles.validateQFile(texts[Q3])).toEqual([]);
  });

  test('a reply is added only once, and below another only if that is quoted', () => {
    const { call, error, ref, texts } = host({ [Q3]: thread(reply()) });
    for (const answer of ['2.', '2.']) call('answer', { ref: ref('tabs'), answer });
    for (const resolve of [false, true])
      expect(error('answer', { ref: ref('tabs'), answer: 'Four wide.', resolve }).message).toContain('replied "2."');
    call('answer', { ref: ref('tabs'), answer: 'Four wide.', replaces: '2.' });
    expect(texts[Q3]).toBe(thread(reply('2.\n\nFour wide.')));
  });

  test('a field for another kind of question is refused', () => {
    const { error, ref } = host({ 'plan.md': list('Fees?') });
    for (const field of ['text', 'respondsTo'])
      expect(error('answer', { ref: ref('fees'), answer: 'No.', [field]: 'x' }).message).toContain(
        `Leave ${field} out`,
      );
  });
});

describe('the status of a Q-file', () => {
  test('it moves with its header, and takes no reply there', () => {
    const source = thread(reply('Which?') + answer('Tabs.') + reply('sounds good, close'));
    const { call, error, ref, texts } = host({ [Q3]: source });
    expect(call('set_status', { ref: ref('tabs'), status: 'Resolved' }).removed).toEqual([Q3]);
    expect(texts).toEqual({ 'Questions/Resolved/Q3_tabs.md': `**RESOLVED**\n\n${source}` });
    expect(error('answer', { ref: ref('tabs'), answer: 'Spaces' }).code).toBe('invalid-transition');
    expect(error('set_status', { ref: ref('tabs'), status: 'Deferred' }).code).toBe('invalid-transition');
  });

  test.each([
    ['ambiguous-thread', { [Q3]: thread(reply('Tabs')) + thread(reply(), 4) }],
    ['duplicate-id', { [Q3]: thread(reply('Tabs')), 'Questions/Resolved/Q3_tabs.md': 'Notes.\n' }],
    ['malformed-file', { [Q3]: `${thread(reply('Tabs'))}<<<<<<< HEAD\na\n=======\nb\n>>>>>>> topic\n` }],
  ])('it is refused with %s where it would close or replace something else', (code, files) => {
    const { error, ref } = host(files);
    expect(error('set_status', { ref: ref('Q3'), status: 'Resolved' }).code).toBe(code);
  });
});

describe('integration', () => {
  test('a question with targets is resolved by integrating it, and a new answer supersedes the old', () => {
    const { call, error, texts, ...repository } = host({ 'register.md': REGISTER, 'spec.md': SPEC });
    const ref = repository.ref('log');
    expect(error('answer', { ref, answer: 'JSON.', resolve: true }).message).toContain('then oq_integrate');
    expect(call('answer', { ref, answer: 'JSON.' }).note).toContain('oq_integrate');
    expect(error('set_status', { ref, status: 'Resolved' }).message).toContain('oq_integrate');
    expect(call('plan_integration', { ref }).questions[0]).toMatchObject({
      targets: [{ path: 'spec.md', sections: [{ line: 3, text: '## Logging\n\nEach request is logged.' }] }],
      obstacles: [],
    });
    call('integrate', { ref, content: { 'spec.md#logging': { markdown: 'Logs are JSON.', replaces: null } } });
    expect(call('show', { ref })).toMatchObject({ status: 'Resolved', citedAt: expect.stringContaining('spec.md:9') });
    expect(call('integrate', { ref })).toMatchObject({ changed: [], note: expect.stringContaining('already') });
    expect(error('answer', { ref, answer: 'CSV.', replaces: 'JSON.' }).code).toBe('invalid-transition');
    call('set_status', { ref, status: 'Open' });
    call('answer', { ref, answer: 'CSV.', replaces: 'JSON.' });
    call('integrate', { ref, supersede: 'Logs are JSON.' });
    expect(texts['spec.md']).toMatch(/is logged\.\n\nCSV\.\n\n\*Source: [^\n]*\n\n<!-- .* -->\n\n## Style/);
  });

  test("a Q-file's source line links to where the file is filed", () => {
    const { call, ref, texts } = host({ [Q3]: thread(reply('Tabs.\n\n- Four wide.')), 'docs/spec.md': SPEC });
    call('integrate', { ref: ref('tabs'), targets: ['docs/spec.md#style'] });
    expect(withoutDigests(texts['docs/spec.md'])).toBe(
      `${SPEC}\nTabs.\n\n- Four wide.\n\n*Source: Night Planner (Answer to [Q3](../Questions/Resolved/Q3_tabs.md))*\n`,
    );
  });

  test("the workspace's locks hold", () => {
    const source = `${SPEC}\n${list('Fees?\n  - Answer: None.')}`;
    const { error, ref } = host({ 'spec.md': source }, { locked: ['Style'] });
    expect(error('integrate', { ref: ref('fees'), targets: ['Style'] }).code).toBe('target-locked');
  });
});

describe('lists', () => {
  test('a question comes with only the fields that say something, cut short', () => {
    const { call } = host({ 'plan.md': list(`${'Very '.repeat(50)}long?`), 'wide.md': '\uFFFD\uFFFD#\0 \0A\0' });
    expect(call('list', { status: null, answered: false })).toEqual({
      questions: [
        { ref: expect.any(String), path: 'plan.md', line: 3, status: 'Open', question: `${'Very '.repeat(40)}…` },
      ],
      total: 1,
      note: 'Not read: wide.md. oq_check says why.',
    });
    expect(call('list', { answered: true }).total).toBe(0);
  });

  test('one who resolves each page misses no question', () => {
    const { call } = host({ 'a|b.md': STYLES.groups, 'c.md': list('A?', 'B?', 'C?'), [Q3]: thread(reply()) });
    const sizes = [];
    let cursor: string | undefined;
    do {
      const page = call('list', { status: 'Open', limit: 2, cursor });
      for (const { ref } of page.questions) call('answer', { ref, answer: 'Yes, always.', resolve: true });
      sizes.push(page.questions.length);
      cursor = page.next_cursor;
    } while (cursor);
    expect([sizes, call('list', { status: 'Open' }).total]).toEqual([[2, 2, 2], 0]);
  });

  test('a long list says which files have most', () => {
    const { call } = host({ 'a.md': list('A?'), 'b.md': list('B?', 'C?') });
    expect([call('list', { limit: 1 }).files, call('list').files]).toEqual(['b.md (2), a.md (1)', undefined]);
  });

  test('findings are paged, by the day of the context', () => {
    const { call } = host({
      'a.md': list('A?\n  - Due: 2026-05-03', 'B?\n  - Due: 2026-05-04', 'C?\n  - Due: 2026-01-01'),
      'b.md': SPEC,
    });
    const first = call('check', { limit: 1 });
    const second = call('check', { limit: 1, cursor: first.next_cursor });
    expect([...first.diagnostics, ...second.diagnostics].map(({ code, line }) => `${code} ${line}`)).toEqual([
      'overdue 4',
      'overdue 8',
    ]);
    expect([second.next_cursor, call('check', { path: 'b.md' }).total]).toEqual([undefined, 0]);
  });

  test.each(['list', 'check', 'plan_integration'])('oq_%s refuses a path that has no files', (name) => {
    expect(host({ 'docs/plan.md': '' }).error(name, { path: '/srv/docs/plan.md' }).message).toContain(
      'nearest is docs/plan.md',
    );
  });
});

describe('what a model reads', () => {
  test.each([
    ['show', {}, '"ref" is missing'],
    ['show', { ref: 'Q-001' }, 'Call oq_list'],
    ['list', { status: 'open' }, 'must be Open, Resolved or Deferred'],
    ['list', { cursor: '2' }, 'the next_cursor of an earlier page'],
    ['list', { overdueOn: '2026-02-30' }, 'YYYY-MM-DD'],
    ['check', { file: 'a.md' }, 'Choose from: path, limit, cursor'],
    ['check', 'all', 'must be an object'],
  ])('oq_%s refuses %j', (name, input, message) => expect(host({}).error(name, input).message).toContain(message));

  test('one who passes an ID is told the ref', () => {
    const { error, ref } = host({ 'register.md': REGISTER });
    expect(error('show', { ref: 'Q-001' }).message).toContain(`${ref('log')} in register.md`);
  });

  test('a context without a time is a mistake of the host', () =>
    expect(() => host({}).call('list', {}, {})).toThrow(TypeError));

  test('a refusal names a tool in place of a function', () => {
    const { error, ref } = host({ 'plan.md': list('Q1: Tabs?') });
    expect(error('set_status', { ref: ref('Tabs'), status: 'Resolved' })).toEqual({
      code: 'missing-answer',
      message: 'plan.md: Q1 cannot be Resolved without an answer. Give it one with oq_answer.',
    });
  });
});

describe('across files', () => {
  const asked = '## Open Questions\n\n### Q1: Tabs? (Open)\n\nOr spaces.\n';

  test('links follow a heading that a tool changes', () => {
    const { call, ref, texts } = host({ 'plan.md': asked, 'notes.md': 'See [it](plan.md#q1-tabs-open).\n' });
    expect(call('set_status', { ref: ref('Tabs'), status: 'Deferred' }).changed).toEqual(['notes.md', 'plan.md']);
    expect(texts['notes.md']).toBe('See [it](plan.md#q1-tabs-deferred).\n');
  });

  test('no tool changes a locked section', () => {
    const { error, ref } = host({ 'plan.md': asked }, { locked: ['Open Questions'] });
    expect(error('answer', { ref: ref('Tabs'), answer: 'Tabs.' }).code).toBe('target-locked');
    expect(error('ask', { path: 'plan.md', question: 'How wide?' }).code).toBe('target-locked');
  });

  test('an answer that is quoted is replaced whole', () => {
    const answered = `${asked}\n**Answer:** A \\<b>tab.\n\nOf four columns.\n`;
    const { call, ref, texts } = host({ 'plan.md': answered });
    call('answer', { ref: ref('Tabs'), answer: 'Spaces.', replaces: 'A <b>tab.\n\nOf four columns.' });
    expect(texts['plan.md']).toBe(`${asked}\n**Answer:** Spaces.\n`);
  });
});
