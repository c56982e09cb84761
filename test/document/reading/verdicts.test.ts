import { describe } from 'vitest';
import { asIs, asItem, entriesOf, open, reads, sorts, statusesOf, table } from './cases.js';

describe('a paragraph below a heading', () => {
  sorts((text) => statusesOf(open(`### Q-1: Fees\n\nMembers have asked.\n\n${text}`)), {
    Resolved: [
      'Resolved by `fees.md`: there is no fee.',
      'Resolved for Slice 1.',
      '**Conclusion:** New and bright lamps.',
      '**Conclusion:** Open shelves for all.',
      'Settled in ADR-3.',
      'Resolved 2 March 2026 at the board.',
      '**✅ RESOLVED — Option B**',
      '**Locked 2026-03-02: no fee.**',
      '**Resolved 2026-03-02: there is no fee.**',
    ],
    Deferred: ['Deferred to the second pilot.', '**Current decision:** Defer to a later phase.'],
    Open: [
      'Resolved by asking the board.',
      'Resolved for Adults, but still open for children.',
      'Resolved in May pending review.',
      'Resolved tickets are kept for a year.',
      'Closed for Easter.',
      '**Conclusion:** 🔴 **OPEN BUT HARMLESS** for now.',
      'Deferred payments count as fees.',
      'Resolved in ADR-3?',
    ],
  });
});

describe('a later line of an item', () => {
  sorts((text) => statusesOf(open(`- Do we charge?\n  ${text}`)), {
    Resolved: ['- **Resolved in May.** There is no fee.', 'Resolved by ADR-3.'],
    Deferred: ['- Deferred to the second pilot.'],
    Open: ['- Deferred to the second pilot.\n  - Charge from the start.', '- [ ] Resolved by ADR-3.'],
  });
});

describe('a cell of a table without a Status column', () => {
  sorts(
    (input) => {
      const [header, cell] = input.split(' = ');
      return statusesOf(open(table(`ID | Question | ${header}`, `Q-1 | Do we charge? | ${cell}`)));
    },
    {
      Resolved: [
        'Progress = **Closed.** There is no fee.',
        'Recommended default = **Answered 2 Mar 2026: no fee.**',
        'Decision = ~~TBD~~ No fee',
        'Decision = ~~Deferred~~ → No fee',
        'Default = **Resolved 2 Mar 2026: no fee.**',
      ],
      Deferred: ['Notes = **Deferred.**'],
      Open: [
        'Blocks = Deferred to the pilot',
        'Recommendation = **Resolved.**',
        'Recommended default = **Answered 2 Mar 2026: no fee.** Fines are still open.',
        'Decision = ~~No fee~~ TBD',
        'Recommendation = **Deferred.**',
        'Notes = Closed days are free',
      ],
    },
  );
});

describe('a status word before a day', () => {
  sorts((text) => statusesOf(open(text)), {
    Resolved: [
      '### Q-1: Fees — closed 2 Mar 2026: no fee',
      '- **Resolved 2026-03-02: no fee.** It is a public service.',
    ],
    Open: ['- Closed 2 Mar 2026 or a day later?', '### Q-1: Fees — closed 2 days a week'],
  });
});

describe('a title or an introduction', () => {
  sorts((text) => statusesOf(asIs(text)), {
    Resolved: [
      '## Open-question rulings\n\n- Do we charge? No fee.',
      '## Answers to the open questions\n\n- Do we charge? No fee.',
      '## Open questions\n\nAll questions below were resolved in March.\n\n- Do we charge? No fee.',
      '## Open questions\n\n- Do we charge? Current decision: there is no fee.',
    ],
    Deferred: [
      '## Open questions (deferred, non-blocking)\n\n- Do we charge?',
      '## Open questions\n\n### Deferred past v2\n\n- Do we charge?',
    ],
    Open: [
      '## Open questions (deferred, unresolved)\n\n- Do we charge?',
      '## Open questions\n\nAll questions below were resolved in March.\n\n- Do we charge?',
    ],
  });
});

describe('the stamp before an answer', () => {
  sorts((text) => entriesOf(open(text))[0].answer, {
    'There is no fee.': [
      '### Q-1: Fees\n\n**Closed.** There is no fee.',
      '### Q-1: Fees [DONE]\n\n> ✅ **CLOSED 2 Mar 2026** — There is no fee.',
      '- Do we charge? **Locked 2026-03-02: There is no fee.**',
      table('Question | Status', 'Do we charge? | **Closed.** There is no fee.'),
      table('Question | Notes', 'Do we charge? | **Resolved (2026-03-02):** There is no fee.'),
    ],
    'Closed. It opens on Monday.': ['### Q-1: The desk (resolved)\n\nClosed. It opens on Monday.'],
    '**Rejected.** It costs too much.': ['### Q-1: A kiosk (resolved)\n\n**Rejected.** It costs too much.'],
  });
});

describe('a status alone below a numbered item', () => {
  sorts((text) => statusesOf(open(text)), {
    'Resolved,Open,Open': [
      '1. Which kiln?\n\n**RESOLVED**\n\n2. Which glaze?\n\n3. Which clay?',
      '1. Which kiln?\n\n**Resolved**\n\nGas.\n\n2. Which glaze?\n3. Which clay?',
    ],
    'Open,Resolved,Open': ['1. Which kiln?\n\n2. Which glaze?\n\n**RESOLVED**\n\n3. Which clay?'],
    'Open,Resolved': [
      '1. Which kiln?\n\n2. Which glaze?\n\n**RESOLVED**',
      '1. Which kiln?\n\n**RESOLVED:**\n\n2. Which glaze?',
      '1. Which kiln?\n\n**Resolved**\n\n2. Which glaze?',
      '1. Which kiln?\n\n**RESOLVED**\n\n1. Which glaze?',
      '**OPEN**\n\n1. Which kiln?\n\n**RESOLVED**\n\n2. Which glaze?',
    ],
    'Open,Open,Resolved': ['1. Which kiln?\n2. Which glaze?\n\n**RESOLVED**\n\n3. Which clay?'],
    'Open,Open': [
      '1. Which kiln?\n\n**Answer:**\n\n2. Which glaze?',
      '1. Which kiln?\n   **Resolved:**\n2. Which glaze?',
    ],
  });
});

describe('the words between a question and a status alone', () => {
  reads(open, { 'are its answer': ['1. Do we charge? Yes.\n\n**RESOLVED**', 'Resolved: Do we charge? => Yes.'] });
});

describe('a status in the bold of a question', () => {
  sorts((text) => statusesOf(asItem(text)), {
    Resolved: ['**Answered 2026-03-01 — does it scale?** Yes.', '**Resolved — does it scale?** Yes.'],
    Open: [
      '**Resolved — or is it?**',
      '**Closed 2026-03-01 — do we open later?**',
      '**Resolved by whom — the board?**',
    ],
  });
});

describe('a note between a short ID and its colon', () => {
  reads(asItem, {
    'a mark': ['[x] Q2 [RESOLVED]: Kiln', 'Q2 Resolved: Kiln'],
    'a tag': ['Q4 (blocking): Which kiln?', 'Q4 Open: Which kiln?'],
    'the months of a quarter': ['Q2 (April to June): who fires?', 'Open: Q2 (April to June): who fires?'],
  });
});

describe('an answer in brackets', () => {
  reads(asItem, {
    'a Decision': ['Which kiln? (Decision: gas)', 'Resolved: Which kiln? => gas'],
    'a status word in emphasis': ['Which kiln? *(resolved: gas)*', 'Resolved: Which kiln? => gas'],
    'an Answer, which settles nothing': ['Which kiln? [Answer: gas]', 'Open: Which kiln? => gas'],
    'a placeholder': ['Which kiln? (Decision: pending)', 'Open: Which kiln?'],
    'a reservation': ['Which kiln? (resolved: not yet)', 'Open: Which kiln? (resolved: not yet)'],
    'a question of its own': ['Kiln (Decision: gas or wood?)', 'Open: Kiln (Decision: gas or wood?)'],
    'a label in lower case': ['Which kiln? (decision: Anna)', 'Open: Which kiln? (decision: Anna)'],
    'a remark on an answer': ['Which kiln? Answer: Gas (Decision: May)', 'Open: Which kiln? => Gas (Decision: May)'],
  });
});

describe('a Decision column that only cites a log', () => {
  reads(open, {
    'leaves the answer to a Resolution': [
      table('Question | Decision | Resolution', 'Which kiln? | D16 | Gas'),
      'Resolved: Which kiln? => Gas',
    ],
    'is the answer where there is no other': [
      table('Question | Decision', 'Which kiln? | D16'),
      'Resolved: Which kiln? => D16',
    ],
  });
});

describe('a title in a file of questions', () => {
  sorts(
    (title) =>
      statusesOf(`# Pottery\n\n## ${title}\n\n${table('# | Decision', 'D1 | The kiln burns gas')}\n`, {
        path: 'open-questions.md',
      }),
    {
      Resolved: ['Fixed design decisions', 'Design decisions (locked)', 'Decisions reached', 'Settled Direction'],
      Open: ['Design decisions', 'Fixed price or hourly decisions', 'No decisions made'],
    },
  );
});

describe('the sentence above a list', () => {
  sorts((text) => statusesOf(open(`${text}\n\n- **Kiln** → gas`)), {
    Resolved: ['All five are now resolved:'],
    Open: ['Not all are now resolved:'],
  });
});

describe('an item that is struck through', () => {
  sorts((text) => statusesOf(asItem(text)), {
    Resolved: ['~~Which kiln?~~\n  - ~~And which fuel?~~\n    - We fire at the college.'],
    Open: ['~~Which kiln?~~\n  - And which fuel?'],
  });
});

describe('a mark in Chinese', () => {
  sorts((text) => statusesOf(asItem(text)), {
    Resolved: ['**(已定案) 窑炉**：用燃气。', '窑炉用什么燃料？（已锁定）'],
    Open: ['已锁定的窑炉怎么打开？'],
  });
});
