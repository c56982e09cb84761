import { describe } from 'vitest';
import { asItem, entriesOf, open, reads, sorts, statusesOf } from './cases.js';

describe('a question and its answer each have whole markup', () => {
  reads(asItem, {
    'bold that the label closes': ['**Fees — RESOLVED (#21):** Two euros.', 'Resolved: Fees => Two euros.'],
    'bold that the stamp closes': ['**Fees — decided.** None, **ever**.', 'Resolved: **Fees** => None, **ever**.'],
    'bold that wraps over a line': [
      'Which desk? **Decision: the oak\n  one** by the door.',
      'Resolved: Which desk? => the oak\none by the door.',
    ],
    'an ID that is a link': ['**[Q3](plan.md#q3) — Fees** Do we charge?', 'Q3 Open: **Fees** Do we charge?'],
  });
});

describe('a made title', () => {
  sorts((text) => entriesOf(asItem(text))[0].title, {
    'Is `loan?.due` always set?': ['Is `loan?.due` always set? It may not be.'],
    'Does `**x` spread?': ['Does `**x` spread?'],
    'Do we keep the `fees` table?': ['Do we keep the\n  `fees` table?'],
  });
});

describe('a status beside other words', () => {
  sorts((text) => statusesOf(open(text)), {
    Resolved: [
      '### Resolved since the first draft\n\n- Fees. There are none.',
      '**Q8 — Do we charge? —** **RESOLVED in round 2** (by the board).',
      '### Settled direction\n\n- Cards are free.',
      '### 最近解决\n\n- 费用',
    ],
    'Deferred,Deferred': ['### Parked (for later)\n\nDo we charge?\n\nAre maps lent?'],
    Deferred: ['### Still deferred\n\n- Do we charge?'],
    Open: [
      '### Resolved in draft\n\n- Do we charge?',
      '### Resolved / parked\n\n- Do we charge?',
      '### 🔲 Do we charge?\n\n**Decision:** Not in the pilot.',
    ],
    'Resolved,Open': [
      '### Resolved\n\n- Cards are free.\n\nTo revisit after the pilot:\n\n- Whether maps are lent',
      '### Resolved\n\n- Cards are free.\n\n#### Next decisions\n\n- Are maps lent?',
    ],
  });
});
