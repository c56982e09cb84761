import { describe, expect, test } from 'vitest';
import * as oq from '../../src/index.js';
import * as workspaces from '../../src/workspace/index.js';
import { ask, plan } from './samples.js';

const SOURCE = `# Plan

## Fees

See Q1. A fine is [NEEDS CLARIFICATION: how high?].

## Other

## Open Questions

- Q1: Are there fees? **Answer:** No
- Q2: Is there a cap?

## Version History

| Version | Date | Author | Changes |
| --- | --- | --- | --- |
| 1.0 | 2026-01-05 | Ann | First |
`;
const SIGNED = { date: '2026-03-02', author: 'Ann' };
const marker = { offset: SOURCE.indexOf('[NEEDS') };

const ON_A_QUESTION = [
  ['editQuestion', 'Open Questions', (options) => oq.editQuestion(SOURCE, 'Q2', { answer: 'No.' }, options)],
  [
    'editQuestions',
    'Open Questions',
    (options) => oq.editQuestions(SOURCE, [{ id: 'Q2', patch: { answer: 'No.' } }], options),
  ],
  ['removeQuestion', 'Open Questions', (options) => oq.removeQuestion(SOURCE, 'Q2', options)],
  [
    'renumberQuestion',
    'Fees',
    (options) => oq.renumberQuestion(SOURCE.replaceAll(/Q(?=\d)/g, 'Q-00'), 'Q-001', 'Q-007', options),
  ],
  ['resolveMarker', 'Fees', (options) => oq.resolveMarker(SOURCE, marker, { answer: '5', date: SIGNED.date }, options)],
  ['integrateAnswer', 'Fees', (options) => oq.integrateAnswer(SOURCE, 'Q1', { ...SIGNED, targets: ['Fees'] }, options)],
];
const ON_THE_DOCUMENT = [
  ['addQuestion', 'Open Questions', (options) => oq.addQuestion(SOURCE, { question: 'Who pays?' }, options)],
  ['addQuestions', 'Open Questions', (options) => oq.addQuestions(SOURCE, [{ question: 'Who pays?' }], options)],
  ['logRevision', 'Version History', (options) => oq.logRevision(SOURCE, { ...SIGNED, changes: 'More' }, options)],
  ['migrateDocument', 'Open Questions', (options) => oq.migrateDocument(SOURCE, options)],
];

describe('locked', () => {
  test.each([...ON_A_QUESTION, ...ON_THE_DOCUMENT])('guards against %s', (_, section, call) => {
    expect(call({ locked: [section] }).error.code).toBe('target-locked');
    expect(call({ locked: ['Nowhere'] }).error.code).toBe('invalid-input');
    expect(call({ locked: ['Other'] })).toEqual({ ok: true, value: call({}).value });
  });

  test('guards against a fix', () => {
    const source = plan(ask({ status: 'open' }));
    expect(oq.fixDocument(source).text).not.toBe(source);
    expect(oq.fixDocument(source, { locked: ['Open Questions'] })).toMatchObject({ text: source, fixed: [] });
  });

  test('guards a section of another file', () => {
    const files = { 'a.md': '## Open Questions\n\n- Q-001: Fees?\n', 'b.md': '## Fees\n\nSee Q-001.\n' };
    const renumber = (locked) =>
      workspaces.renumberAcrossFiles(workspaces.createWorkspace(files), { path: 'a.md', id: 'Q-001' }, 'Q-002', {
        locked,
      });
    expect(renumber(['b.md#fees']).error.code).toBe('target-locked');
    expect(renumber([]).value.files['b.md'].text).toBe('## Fees\n\nSee Q-002.\n');
  });
});

describe('expect', () => {
  test.each(ON_A_QUESTION)('guards against %s', (_name, _section, call) => {
    expect(call({ expect: { status: 'Deferred' } }).error.code).toBe('changed-meanwhile');
    expect(call({ expect: { status: 'Open' } }).ok).toBe(true);
  });

  test.each(ON_THE_DOCUMENT)('throws in %s, where it could guard nothing', (_name, _section, call) => {
    expect(() => call({ expect: { status: 'Open' } })).toThrow('options.expect must be left out');
  });
});

test('the rules of a workspace take the codes of Q-files', () => {
  const workspace = workspaces.createWorkspace({ 'Q1_why.md': '<question_a number=1><text>Why?</text></question_a>' });
  const severities = (rules) => workspaces.validateWorkspace(workspace, { rules }).map(({ severity }) => severity);
  expect([undefined, 'error', 'off'].map((to) => severities({ 'missing-reply-block': to }))).toEqual([
    ['warning'],
    ['error'],
    [],
  ]);
});

test('a merge rewrites no citation in a locked section', () => {
  const base = '## Fees\n\nNone.\n\n## Open Questions\n\n- Q-001: Fees?\n';
  const [ours, theirs] = [
    `${base}- Q-002: Who sends reminders?\n`,
    `${base.replace('None', 'See Q-002')}- Q-002: Is there a lift?\n`,
  ];
  expect(oq.mergeDocuments(base, ours, theirs).text).toContain('See Q-003');
  expect(oq.mergeDocuments(base, ours, theirs, { locked: ['Fees'] }).conflicts).toHaveLength(1);
});
