import { describe, expect, test } from 'vitest';
import { renumberQuestion, resolveTarget, validateDocument } from '../../../src/index.js';
import { ask, plan, unwrap } from '../samples.js';
import { sorts } from './cases.js';

const citing = (text, question = ask()) => plan(question).replace('Members can borrow books.', text);

describe('a mention of an ID', () => {
  const warns = (text) => validateDocument(citing(text)).some(({ code }) => code === 'unknown-reference');
  sorts((text) => (warns(text) ? 'a warning' : 'none'), {
    'a warning': ['See Q-009.', 'See [Q-009](#q-009).'],
    none: [
      'See Q-001.',
      'See notes/Q-009.md.',
      'See [Q-009](other.md).',
      'See [Q-009][a].\n\n[a]: other.md',
      'See other.md#Q-009.',
      'See Q-009 in other.md.',
      'See https://example.com/Q-009.',
      'See FAQ-009.',
      '```\nQ-009\n```',
    ],
  });

  test('with two numbers is one ID', () => {
    const codes = validateDocument(citing('See Q-012-01.', ask({ id: 'Q-012-01' }))).map(({ code }) => code);
    expect(codes).not.toContain('unknown-reference');
  });

  test('is renumbered only where it is ours', () => {
    const foreign = 'notes/Q-001.md, [Q-001](other.md), Q-001-02';
    expect(unwrap(renumberQuestion(citing(`Q-001, ${foreign}`), 'Q-001', 'Q-007')).text).toContain(`Q-007, ${foreign}`);
  });
});

describe('a target', () => {
  const SOURCE = '# Plan\n\n> ## Fees\n\n## Fees\n\n## Cafe\u0301\n\n## Thé\n\n## Late loans {#late}\n\n## 8. Caps\n';
  const lineOf = (target) => {
    const found = resolveTarget(SOURCE, target, { path: 'docs/plan.md' });
    return found.kind === 'resolved' ? `line ${found.sections[0].range.start.line}` : found.kind;
  };
  sorts(lineOf, {
    'line 5': ['#fees-1', '[Fees](plan.md#fees-1)'],
    'line 7': ['#café', '#caf%C3%A9'],
    'line 9': ['#the\u0301'],
    'line 11': ['#late', 'Late loans'],
    'line 13': ['Section 8', 'Section 8\\. Caps', 'plan.md: Section 8'],
    missing: [
      '#fees',
      'other.md#late',
      '[Caps](other.md)',
      'other.md: Section 8',
      'Section 8 (in other.md)',
      'Section 8 of other.md',
    ],
  });

  test('in another file has a message that says so', () => {
    const [finding] = validateDocument(plan(ask({ targets: ['Section 2 (in other.md)'] })));
    expect(finding).toMatchObject({ code: 'unresolved-target', message: expect.stringMatching(/another file/) });
  });
});
