import { describe, expect, test } from 'vitest';
import { checkApproval, editQuestion, migrateDocument, parseDocument, validateDocument } from '../../../src/index.js';
import { ask, plan, unwrap } from '../samples.js';
import { asIs, briefly, entriesOf, open, reads, sorts, statusesOf } from './cases.js';

const MARKER = '[NEEDS CLARIFICATION: how long?]';
const LOG = '## Clarifications\n\n### Session 2026-03-02\n\n- Q: Fees? → A: No\n';

describe('a marker', () => {
  reads(asIs, {
    'is a question anywhere': [`- **FR-1**: Loans last ${MARKER}`, 'Open: how long?'],
    'may come twice in a line': [`${MARKER} and [NEEDS CLARIFICATION: who?]`, 'Open: how long?', 'Open: who?'],
    'may have been escaped by remark': [`Loans last \\${MARKER}`, 'Open: how long?'],
    'may hold links and code': ['[NEEDS CLARIFICATION: is `a]` in [it](x)?]', 'Open: is `a]` in [it](x)?'],
    'may be wrapped': ['[NEEDS CLARIFICATION: how\nlong?]', 'Open: how long?'],
    'ends with its line if it is never closed': ['[NEEDS CLARIFICATION: how long\n\nA list]', 'Open: how long'],
    'is not closed by what surrounds it': [`## Resolved\n\n- [x] ~~Loans last ${MARKER}~~`, 'Open: how long?'],
    'is the one question of an item that only holds it': [open(`- **Loans:** ${MARKER}`), 'Open: how long?'],
    'is none in code or a comment': [`\`${MARKER}\`\n\n\`\`\`\n${MARKER}\n\`\`\`\n\n<!-- ${MARKER} -->`],
    'is none with its colon escaped': ['[NEEDS CLARIFICATION\\: how long?]'],
    'is none in the talk of a template': [
      'Use [NEEDS CLARIFICATION: specific question] for a guess.\n\n- [ ] No [NEEDS CLARIFICATION] markers remain',
    ],
  });

  test('has its own range', () => {
    const source = `Loans last ${MARKER}.`;
    const [{ range, layout }] = parseDocument(source).questions;
    expect([layout, source.slice(range.start.offset, range.end.offset)]).toEqual(['marker', MARKER]);
  });

  test('may be added by the vocabulary', () => {
    expect(briefly('Loans last [TO CONFIRM: how long?]', { vocabulary: { markers: ['TO CONFIRM'] } })).toEqual([
      'Open: how long?',
    ]);
  });

  test('that we write is escaped on its colon, and so stays text', () => {
    const { text } = unwrap(editQuestion(plan(ask()), 'Q-001', { answer: MARKER }));
    expect(text).toContain('[NEEDS CLARIFICATION\\: how long?]');
    expect(entriesOf(text)).toHaveLength(1);
  });

  test('holds approval', () => {
    expect(checkApproval(open(`None.\n\n## Loans\n\n${MARKER}`)).reasons).toMatchObject([{ code: 'open-question' }]);
  });
});

describe('a clarification', () => {
  test('is Resolved on the date of its session, beside any open questions', () => {
    expect(entriesOf(`${LOG}\n## Open Questions\n\n- Fines?\n`)).toMatchObject([
      { question: 'Fees?', answer: 'No', status: 'Resolved', date: '2026-03-02' },
      { question: 'Fines?', status: 'Open', date: null },
    ]);
  });

  sorts((item) => statusesOf(`## Clarifications\n\n- ${item}\n`), {
    Resolved: [
      'Q: Fees? -> A: No',
      '**Q:** Fees?\n  **A:** No',
      'Q1: Fees? → A: No',
      'Q: Fees? → A: Pending loans pay none',
    ],
    Open: [
      'Q: Fees?',
      'Q: Fees? → A: TBD',
      'Q: Fees? → A: TBD, ask Legal',
      'Q: Fees? → A: Not decided yet, ask Legal',
      'Q: Fees? → A: Needs discussion',
      'Q: Fees? → A: [pending]',
    ],
    nothing: ['Loans are free.'],
  });

  sorts((title) => statusesOf(`## ${title}\n\n- Q: Fees? → A: No\n`), {
    Resolved: ['Clarifications', 'Clarification Log', 'Clarifications from March'],
    Open: ['Clarifications Needed', 'Clarifications and Open Questions'],
  });

  test('needs a letter or an ID, or its section is no log', () => {
    expect(statusesOf('## Clarifications\n\n- Fees? → No\n')).toBe('Open');
  });

  test('and a marker are no fault of format, and migration leaves both', () => {
    const source = `# Lending\n\n${LOG}\n## Loans\n\nThey last ${MARKER}\n\n## Open Questions\n`;
    expect(validateDocument(source)).toEqual([]);
    expect(migrateDocument(source, { askedBy: 'Ann', date: '2026-03-02' })).toMatchObject({ value: { text: source } });
  });
});
