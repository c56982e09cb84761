import { describe } from 'vitest';
import { asIs, open, reads, table } from './cases.js';

describe('beside other questions', () => {
  reads(open, {
    'a paragraph that asks is one more': ['- Fees?\n\nWho drives?', 'Open: Fees?', 'Open: Who drives?'],
    'a padded ID needs no colon': ['### PA-01 Fees?\n\n### UTF-8 Names?', 'PA-01 Open: Fees?', 'Open: UTF-8 Names?'],
    'an ID may have an accent': ['### Q-1: Fees?\n\n### Q-prêt — Loans', 'Q-1 Open: Fees?', 'Q-prêt Open: Loans'],
    'a bare title beside topics is none': ['### Money\n\n#### Fees?\n\n### Outlook\n\nAll is well.', 'Open: Fees?'],
    'a rule for all loans is no word that all is resolved': [
      '- All disputes must be resolved in a week',
      'Open: All disputes must be resolved in a week',
    ],
  });
  reads(asIs, {
    'a title above a preamble and a table has no question as its subheading': [
      `# Open Questions\n\nStatus: current\n\nKeep it short.\n\n${table('Question', 'Fees?')}\n\n## Upkeep\n\nWeekly.`,
      'Open: Fees?',
    ],
  });
});

describe('nothing is closed by', () => {
  reads(open, {
    'an option that was rejected': ['- Fees? Rejected: a flat fee', 'Open: Fees? Rejected: a flat fee'],
    'a remark on some code': ['- It is RGBA (confirmed `alpha`).', 'Open: It is RGBA (confirmed `alpha`).'],
    'two choices': ['### Q1: Video?\n\n**Resolution:** 1080p or 4K', 'Q1 Open: Video? => 1080p or 4K'],
  });
});

describe('in a file that is named for its questions', () => {
  reads(
    asIs,
    {
      'groups may stand at the level of its title': [
        '# Open Questions\n\n# Settled in May\n\n## 1. The card is free\n\n# Still to do\n\n## 2. Fees?',
        '1 Resolved: The card is free',
        '2 Open: Fees?',
      ],
    },
    { path: 'open-questions.md' },
  );
});

describe('a section', () => {
  reads(asIs, {
    'may say where its issues come from': ['## Open issues from the review\n\n- The fee', 'Open: The fee'],
    'may be deferred with a remark': ['## Open Questions (Deferred – non-blocking)\n\n- Fees?', 'Deferred: Fees?'],
  });
  reads(open, {
    'may have a legend': ['- **Date** it was raised\n- **Question**\n- **Status** (Open or not)'],
    'may have a sentence that goes on in a list': [
      'It is unclear. We could\n- wait',
      'Open: It is unclear. We could\n- wait',
    ],
    'may have an afterword in italics': ['- Fees?\n\n---\n\n*Scores:*\n- Depth: pass', 'Open: Fees?'],
    'may have an afterword': ['- Fees?\n\n---\n\nI can also help you to:\n\n- Draw the flows', 'Open: Fees?'],
  });
});
