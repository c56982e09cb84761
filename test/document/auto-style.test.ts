import { expect, test } from 'vitest';
import { checkApproval, compareRevisions, fixDocument, parseDocument, validateDocument } from '../../src/index.js';
import { createWorkspace, validateWorkspace } from '../../src/workspace/index.js';
import { open } from './reading/cases.js';
import { ask, codesOf, plan } from './samples.js';

const AUTO = { style: 'auto' } as const;
const LOOSE = '#### Fines?\n\nStatus: Pending\n\n';
const SLOPPY = ask({ status: 'open', answer: 'Five.' });

test.each([
  ['canonical', 'every question is canonical', plan(SLOPPY)],
  ['canonical', 'most are', plan(SLOPPY, ask({ id: 'Q-002' }), LOOSE)],
  ['canonical', 'the others are markers', `${plan(SLOPPY)}\n[NEEDS CLARIFICATION: a?] [NEEDS CLARIFICATION: b?]\n`],
  ['any', 'half are', plan(SLOPPY, LOOSE)],
  ['any', 'none is', open('- Fees?\n  - Answer: Two.\n  - Status: Hm')],
  ['any', 'there is only an empty table', open('| ID | Question |\n|---|---|')],
])('auto is %s where %s', (style, _, source) => {
  const results = (options) => [
    validateDocument(source, options),
    parseDocument(source, options).diagnostics,
    checkApproval(source, options),
    fixDocument(source, options),
  ];
  expect(results(AUTO)).toEqual(results({ style }));
  expect(results(AUTO)).not.toEqual(results({ style: style === 'any' ? 'canonical' : 'any' }));
});

test('the default stays canonical', () => {
  expect(codesOf(open('- Fees?'))).toEqual(['question-list']);
});

test('a workspace decides for each file', () => {
  const workspace = createWorkspace({ 'plan.md': plan(SLOPPY), 'notes.md': open('- Fees?') }, AUTO);
  expect(validateWorkspace(workspace).map(({ file, code }) => `${file} ${code}`)).toEqual(['plan.md invalid-status']);
});

test('a comparison goes by the earlier revision', () => {
  const codes = (before, after) => compareRevisions(before, after, AUTO).diagnostics.map(({ code }) => code);
  const canonical = (status) => plan(ask({ status, answer: 'Five.', targets: [] }));
  expect(codes(open('- [ ] Fees?'), open('- [x] Fees? Two.'))).toEqual([]);
  expect(codes(canonical('Open'), canonical('Resolved') + open('- A?\n- B?'))).toContain(
    'resolved-without-integration',
  );
});
