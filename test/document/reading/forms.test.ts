import { describe, expect, test } from 'vitest';
import { asIs, entriesOf, open, reads, table } from './cases.js';

describe('a paragraph', () => {
  reads(open, {
    'that asks is a question': ['Do we charge?\n\nWho collects?', 'Open: Do we charge?', 'Open: Who collects?'],
    'that doubts is a question': [
      'It is unclear whether loans renew.\n\nThe cap is undecided.',
      'Open: It is unclear whether loans renew.',
      'Open: The cap is undecided.',
    ],
    'that suggests is a question if it comes first': [
      'We might charge.\n\nIt would deter.',
      'Open: We might charge.\n\nIt would deter.',
    ],
    'takes in what elaborates it': [
      'Do we charge?\n\nOthers do.\n\n```\nfee = 1\n```',
      'Open: Do we charge?\n\nOthers do.\n\n```\nfee = 1\n```',
    ],
    'takes in a question that goes on with it': [
      'Do we charge?\n\nIf so, how much?',
      'Open: Do we charge?\n\nIf so, how much?',
    ],
    'takes in its choices': [
      'Which way?\n\n- Cash\n- Card\n\nWho collects?',
      'Open: Which way?\n\n- Cash\n- Card',
      'Open: Who collects?',
    ],
    'takes in its answer': ['Do we charge?\n\n**Answer:** No', 'Open: Do we charge? => No'],
    'is no introduction to a list': ['We should settle these:\n\n- Fees?', 'Open: Fees?'],
    'is no talk of the section': ['This section should list what is left.'],
    'is no hint of a template': ['_List what might be unclear._'],
    'is no pointer': ['These are tracked in [the register](questions.md).'],
    'ends above a footer': ['Do we charge?\n\n*Last updated: 2 March*', 'Open: Do we charge?'],
    'ends above link definitions': ['Do we [charge]?\n\n[charge]: https://example.com/?fee', 'Open: Do we [charge]?'],
    'with a letter pairs with its answer': [
      'Q. Fees?\nA. No.\n\nQ. Fines?\n\nA. Yes.',
      'Open: Fees? => No.',
      'Open: Fines? => Yes.',
    ],
    'with bold letters pairs with its answer': [
      '**Q:** Fees?\n**A:** No.\n**Q:** Fines?',
      'Open: Fees? => No.',
      'Open: Fines?',
    ],
    'with an ID takes in its options': [
      '**Q1.** Which store?\n\n**1. Redis**\n\n- Is it fast?',
      'Q1 Open: Which store?\n\n**1. Redis**\n\n- Is it fast?',
    ],
    'with a bold title is a question among others': [
      '**Memory.** Is it enough?\n\n**Disk.** We have little.',
      'Open: **Memory.** Is it enough?',
      'Open: **Disk.** We have little.',
    ],
    'with a bold title is a question by its fields': [
      '**Memory limit**\n\nStatus: Deferred',
      'Deferred: **Memory limit**',
    ],
  });

  test.each([
    'None.',
    'None at this time.',
    '_None_',
    'N/A',
    'No open questions.',
    'There are no open questions left.',
    'All questions have been resolved.',
    'TBD',
    'See the tracker.',
  ])('is not invented from %j, nor is an item', (text) =>
    expect([...entriesOf(open(text)), ...entriesOf(open(`- ${text}`))]).toEqual([]),
  );
});

describe('an item', () => {
  reads(open, {
    'need not ask': ['- Fees\n- Fines', 'Open: Fees', 'Open: Fines'],
    'that opens like a denial is a question if it goes on to a matter': [
      '- None of the desks has a till.\n- No fees, but do we fine?',
      'Open: None of the desks has a till.',
      'Open: No fees, but do we fine?',
    ],
    'that opens like a denial is a question if it doubts': [
      '- No blockers, but the amount is undecided.',
      'Open: No blockers, but the amount is undecided.',
    ],
    'that opens like a pointer is a question if it has a box': [
      '- [ ] See if the till works',
      'Open: See if the till works',
    ],
    'takes in the bullets that elaborate it': [
      '- Do we charge?\n  - Cash?\n  - Card?',
      'Open: Do we charge?\n- Cash?\n- Card?',
    ],
    'takes in bullets that were not indented': [
      '1. Which way?\n- Cash\n- Card\n2. When?',
      'Open: Which way?\n- Cash\n- Card',
      'Open: When?',
    ],
    'takes in an answer that was not indented': [
      '- Fees?\n- Answer: No\n- Fines?',
      'Open: Fees? => No',
      'Open: Fines?',
    ],
    'takes in a paragraph before the next number': [
      '1. Fees?\n\nOthers charge.\n\n2. Fines?',
      'Open: Fees?\n\nOthers charge.',
      'Open: Fines?',
    ],
    'takes in options that a label brings in': [
      '- Which way?\n\nOptions:\n\n- Cash',
      'Open: Which way?\n\nOptions:\n\n- Cash',
    ],
    'leaves out a paragraph after its list': ['- Fees?\n\nWe meet in May.', 'Open: Fees?'],
    'that opens like an option is a question if it asks': [
      '- [x] Fees\n- R2: which bucket?',
      'Resolved: Fees',
      'Open: R2: which bucket?',
    ],
    'that is unticked and asks is no detail of a numbered one': [
      '1. ~~Fees?~~\n- [ ] Fines?',
      'Resolved: Fees?',
      'Open: Fines?',
    ],
    'that opens like a footer is a question unless it has a date': [
      '- License: MIT or Apache\n- Updated: 2026-03-02',
      'Open: License: MIT or Apache',
    ],
    'that denies something else than questions is one': [
      '- There are no rules for fines.',
      'Open: There are no rules for fines.',
    ],
    'may hang under its text': ['- [ ] Fees\n      or fines?', 'Open: Fees\nor fines?'],
    'is not closed by the mark of the next': ['- Fees?\n- Resolved: no fines', 'Open: Fees?', 'Resolved: no fines'],
    'is not closed by a decision that asks': [
      '- Fees?\n- Decision: do we fine?',
      'Open: Fees?',
      'Open: Decision: do we fine?',
    ],
    'that is a bare topic stands for those under it': ['- Money\n  - Fees?\n  - Fines?', 'Open: Fees?', 'Open: Fines?'],
    'that is a topic with a recommendation is one question': [
      '- Money\n  - Fees?\n  - Recommendation: no',
      'Open: Money\n- Fees?\n- Recommendation: no',
    ],
    'that is unticked inside a ticked one is a question of its own': [
      '- [x] Fees?\n  - [ ] Fines?\n  Never.',
      'Resolved: Fees? => Never.',
      'Open: Fines?',
    ],
    'that is unticked inside Options is part of them': [
      '- [x] Which?\n  - Options:\n    - [ ] Cash',
      'Resolved: Which?\n- Options:\n  - [ ] Cash',
    ],
    'that is unticked inside an Answer is part of it': [
      '- [x] Which?\n  **Answer:** Both\n  - [ ] Cash',
      'Resolved: Which? => Both\n- [ ] Cash',
    ],
    'that is unticked inside an unticked one is part of it': ['- [ ] Fees?\n  - [ ] Cash', 'Open: Fees?\n- [ ] Cash'],
    'in code or a comment is none': ['```\n- Fees?\n```\n\n<!--\n- Fines?\n-->'],
  });

  reads(asIs, {
    'counts under a caption outside any section': ['## Loans\n\n**Open questions:**\n\n- Fees?', 'Open: Fees?'],
    'is no question in a FAQ': ['## FAQ\n\n- Is it free?\n\n### Q1: Is it fast?\n\n**Answer:** Yes'],
  });
});

describe('a quote, a callout and details', () => {
  reads(open, {
    'hold a question in a quote': ['> Do we charge?', 'Open: Do we charge?'],
    'hold a list in a quote': ['> - [ ] Fees?\n> - [x] Fines?', 'Open: Fees?', 'Resolved: Fines?'],
    'hold a question in a callout': ['> [!NOTE]\n> Do we charge?', 'Open: Do we charge?'],
    'end before the tag that closes their fold': [
      '<details><summary>Fees?</summary> Some charge.</details>\n\n<details>\n<summary>Fines?</summary>\nAnswer: No.</details>',
      'Open: Fees? Some charge.',
      'Open: Fines? => No.',
    ],
    'keep the tag that closes a fold inside theirs': [
      '<summary>Fees?</summary>\nSee <details>the list</details>',
      'Open: Fees?\nSee <details>the list</details>',
    ],
    'hold a list in details': ['<details>\n<summary>More</summary>\n\n- Fees?\n\n</details>', 'Open: Fees?'],
    'hold a question in a summary': [
      '<details>\n<summary>Do we charge?</summary>\n\n**Answer:** No\n\n</details>',
      'Open: Do we charge? => No',
    ],
    'give the reply to an item': ['- Fees?\n  > No.', 'Open: Fees? => No.'],
    'give the reply to a paragraph': ['Do we charge?\n\n> No.', 'Open: Do we charge? => No.'],
    'give the reply to a heading': ['### Do we charge?\n\n> No.', 'Open: Do we charge? => No.'],
    'give no reply where a colon brings them in': [
      '- Is it so? The law says:\n  > No fees.',
      'Open: Is it so? The law says:\n> No fees.',
    ],
    'give no reply in a callout': ['- Fees?\n  > [!NOTE]\n  > Urgent.', 'Open: Fees?\n> [!NOTE]\n> Urgent.'],
  });
});

describe('a section that is shared with risks', () => {
  reads((body) => `## Risks, Assumptions and Open Questions\n\n${body}\n`, {
    'has only the items that ask or doubt': [
      '- The vendor may close.\n- Fees?\n- The cap is undecided.\n- Q1: Fines',
      'Open: Fees?',
      'Open: The cap is undecided.',
      'Q1 Open: Fines',
    ],
    'has no item that calls itself something else': [
      '- **Assumption:** it is unclear to members.\n- Fees?',
      'Open: Fees?',
    ],
    'has nothing under a caption for risks, and all under one for questions': [
      '**Risks**\n\n- Demand is unknown\n\n**Questions**\n\n- Fees',
      'Open: Fees',
    ],
    'has nothing under a heading for future work': [
      '### Future work\n\n- Demand is unknown\n\n### Open Questions\n\n- Fees',
      'Open: Fees',
    ],
    'has no row of a risk': [
      table('Type | Question', 'Risk | The vendor may close', 'Question | Fees?'),
      'Open: Fees?',
    ],
  });
});

describe('a row', () => {
  reads(open, {
    'keeps a mark that stands before another ID in its question': [
      table('ID | Question', 'Q-1 | [Resolved] Q3: Fees?'),
      'Q-1 Resolved: Q3: Fees?',
    ],
  });
  reads(open, {
    'keeps a wiki link in its cell': [
      table('Question | Status', 'Is [[fees|the fee]] due? | Deferred'),
      'Deferred: Is [[fees|the fee]] due?',
    ],
    'takes no initial for the letter of an answer': [
      table('ID | Question', '1 | Who signs? A. Lopez'),
      '1 Open: Who signs? A. Lopez',
    ],
    'keeps an escaped pipe in its cell': [table('Question | Status', 'A \\| B? | Deferred'), 'Deferred: A | B?'],
    'keeps a pipe in code in its cell': [
      table('Question | Status', 'Is `a|b` valid? | Deferred'),
      'Deferred: Is `a|b` valid?',
    ],
    'has its status last where a cell is lost': [
      table('ID | Question | Answer | Status', 'Q1 | Fees? | Deferred'),
      'Q1 Deferred: Fees?',
    ],
    'goes on over a line break': ['| ID | Question |\n|---|---|\n| Q1 | Fees\nor fines? |', 'Q1 Open: Fees\nor fines?'],
    'belongs to its table below a blank line': [
      `${table('ID | Question', 'Q1 | Fees?')}\n\n| Q2 | Fines? |`,
      'Q1 Open: Fees?',
      'Q2 Open: Fines?',
    ],
    'has its question in the column that asks': [
      table('Area | Matter', 'Money | Do we charge?'),
      'Open: Do we charge?',
    ],
    'is settled by a struck ID': [table('ID | Question', '~~Q1~~ | Fees?'), 'Q1 Resolved: Fees?'],
    'is none where it only holds a place': [table('ID | Question | Status', 'Q1 | _None_ | Open', '- | - | -')],
    'is none where it repeats a heading': [
      `${table('ID | Question', '[Q1](#q1) | Fees?')}\n\n### Q1: Fees\n\n**Question:** Do we?`,
      'Q1 Open: Do we?',
    ],
  });
});

describe('a question with a heading', () => {
  reads(open, {
    'ends above link definitions': ['### Q1: Fees\n\nDo [we]?\n\n[we]: us.md', 'Q1 Open: Do [we]?'],
    'ends above a footer': ['### Q1: Fees\n\nDo we?\n\n---\n\n*Last updated: May*', 'Q1 Open: Do we?'],
    'goes on below a rule': ['### Q1: Fees\n\nDo we?\n\n---\n\nOthers do.', 'Q1 Open: Do we?\n\n---\n\nOthers do.'],
    'ends above the closer of details around it': [
      '<details>\n\n### Q1: Fees\n\nDo we?\n\n</details>',
      'Q1 Open: Do we?',
    ],
    'keeps details of its own': [
      '### Q1: Fees\n\n<details>\nDo we?\n</details>',
      'Q1 Open: <details>\nDo we?\n</details>',
    ],
    'keeps the boxes of its Question': [
      '### Q1: Fees\n\n**Question:** Which?\n- [ ] Cash',
      'Q1 Open: Which?\n- [ ] Cash',
    ],
  });
});
