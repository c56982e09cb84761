import { describe } from 'vitest';
import { asIs, open, reads, sorts, statusesOf, table } from './cases.js';

describe('beside other questions', () => {
  reads(open, {
    'a paragraph that asks is one more': ['- Fees?\n\nWho drives?', 'Open: Fees?', 'Open: Who drives?'],
    'a padded ID needs no colon': ['### PA-01 Fees?\n\n### UTF-8 Names?', 'PA-01 Open: Fees?', 'Open: UTF-8 Names?'],
    'an ID needs no space before a full-width bracket': ['### OQ-3（期限）', 'OQ-3 Open: （期限）'],
    'an ID may share its bold with a mark': ['- **Q-1 (resolved):** Fees?', 'Q-1 Resolved: Fees?'],
    'a number with a hash needs no colon': ['### #2 Fees\n\n- None for now', '2 Open: - None for now'],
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
    'a decision with a part left open': [
      '### Q1: Fees?\n\n- Decision: we charge\n- Open: the amount',
      'Q1 Open: Fees? => we charge\n- Open: the amount',
    ],
    'a paragraph on an option': ['### Fees?\n\n**Rejected:** a flat fee', 'Open: Fees?'],
    'a paragraph that takes its word back': [
      '### Fees?\n\n**Resolved in part.** More soon.',
      'Open: **Resolved in part.** More soon.',
    ],
    'a paragraph that uses the word': [
      '### Fees?\n\n**Resolved** tickets are kept.',
      'Open: **Resolved** tickets are kept.',
    ],
    'a title about settled questions': ['### Resolved vs pending questions\n\n- Fees?', 'Open: Fees?'],
    'a word in bold inside a sentence': [
      '- The size. One clash is **resolved**: use cents',
      'Open: The size. One clash is **resolved**: use cents',
    ],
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
    'may have a caption in plain words': ['Open questions\n\n- Fees?', 'Open: Fees?'],
    'may be one of settled clarifications': ['## Clarifications Resolved\n\n1. Card: free', 'Resolved: Card => free'],
    'of clarifications ends above the edge cases': [
      '## Clarifications\n\n- Q: Fees? → A: No\n\n### Edge Cases\n\n- What if it rains?',
      'Resolved: Fees? => No',
    ],
    'may be deferred with a remark': ['## Open Questions (Deferred – non-blocking)\n\n- Fees?', 'Deferred: Fees?'],
  });
  reads(open, {
    'may have rules for its upkeep': ['Rules:\n\n- Each question has an owner\n- Nothing is archived in this file'],
    'may name the kind of its settled questions': ['Resolved storage questions:\n\n- Use files', 'Resolved: Use files'],
    'may have a legend': ['- **Date** it was raised\n- **Question**\n- **Status** (Open or not)'],
    'may have a sentence that goes on in a list': [
      'It is unclear. We could\n- wait',
      'Open: It is unclear. We could\n- wait',
    ],
    'may have an afterword in italics': ['- Fees?\n\n---\n\n*Scores:*\n- Depth: pass', 'Open: Fees?'],
    'may have an afterword': ['- Fees?\n\n---\n\nI can also help you to:\n\n- Draw the flows', 'Open: Fees?'],
  });
});

describe('a topic', () => {
  reads(asIs, {
    'keeps its questions beside an inner section': [
      '# Open Questions\n\n## Money\n\n- Fees?\n\n## Pending decisions\n\n- Fines?',
      'Open: Fees?',
      'Open: Fines?',
    ],
    'keeps its bare titles beside an inner section': [
      '# Open Questions\n\n## Money\n\n### Fees?\n\n### Fines\n\nThey deter.\n\n## Older Open Questions\n\n- Vans?',
      'Open: Fees?',
      'Open: They deter.',
      'Open: Vans?',
    ],
  });
  reads(open, {
    'may be a priority': ['### P0: Before the pilot\n\n1. Fees?\n2. Fines?', 'Open: Fees?', 'Open: Fines?'],
    'may have prose above a caption for its questions': [
      '### Money\n\nFunds are short.\n\n**Open questions:**\n\n- Fees?\n- Fines?',
      'Open: Fees?',
      'Open: Fines?',
    ],
    'may have a number and prose above a table of IDs': [
      `### 4. Money\n\nTwo are left.\n\n${table('ID | Matter', 'OQ-1 | The fee', 'OQ-2 | The fine')}`,
      'OQ-1 Open: The fee',
      'OQ-2 Open: The fine',
    ],
    'may open each of some lines': [
      'Fees: do we charge?\nFines: how much?\nAnd for how long?',
      'Open: Fees: do we charge?',
      'Open: Fines: how much?\nAnd for how long?',
    ],
    'may stand in bold above a doubt': [
      '**Fees**\n\nThe amount is not determined.\n\n**Fines**\n\nThey deter.',
      'Open: **Fees**\n\nThe amount is not determined.',
      'Open: **Fines**\n\nThey deter.',
    ],
  });
});

describe('a table with no Question column', () => {
  const concerns = table('Area | Concern', 'Money | The late fee');
  reads(open, {
    'holds questions if it is all of its section': [concerns, 'Open: The late fee'],
    'holds none beside a list': [`- Fees?\n\n${concerns}`, 'Open: Fees?'],
    'holds questions if it has answers under a status': [
      `### Fees?\n\n### Resolved\n\n${table('Topic | Answer', 'Card | Free')}`,
      'Open: Fees?',
      'Resolved: Card => Free',
    ],
  });
});

describe('the prompt of a template', () => {
  const prompt = 'What parts of the design are still TBD?';
  reads(open, {
    'is reported and not read': [`Optional. ${prompt}`, `unread: Optional. ${prompt}`],
    'is no question with a word that there is none': [`- ${prompt} None.`, `unread: - ${prompt} None.`],
    'is a question once it is filled in': [`- ${prompt}\n  The fee.`, `Open: ${prompt}\nThe fee.`],
    'may have an ID': [
      '- Q1: ...\n- Q2: [Question]\n- Q3: [Fees] are due',
      'Q3 Open: [Fees] are due',
      'unread: - Q1: ...',
      'unread: - Q2: [Question]',
    ],
    'may take in a list with its brackets': ['[List what is left, such as:\n\n- Edge cases\n- Costs]'],
  });
});

describe('a paragraph below a heading that opens with a status', () =>
  sorts((text) => statusesOf(open(`### Q1: Fees?\n\nOthers charge.\n\n${text}`)), {
    Resolved: [
      '**Closed.** See the minutes.',
      '[Resolved: we charge none]',
      '**Resolved (2026-03-02) by the board.** None.',
    ],
    Deferred: ['*Deferred: see the minutes.*'],
    Open: [
      '**Done:** the survey',
      '[Resolved](minutes.md) ones are elsewhere',
      '**Resolved.** But for children?',
      '**Resolved.** None.\n\n**Open:** the fines',
    ],
  }));
