import MarkdownIt from 'markdown-it';
import { lint } from 'markdownlint/sync';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import { describe, expect, test } from 'vitest';
import { indexDocument } from '../../src/document/links/indexed-document.js';
import { findLoss, findLostDefinition } from '../../src/document/write/lost-words.js';
import {
  addQuestion,
  editQuestion,
  fixDocument,
  integrateAnswer,
  logRevision,
  migrateDocument,
  removeQuestion,
  renumberQuestion,
  resolveMarker,
  serializeQuestions,
  validateDocument,
} from '../../src/index.js';
import { ask, crlf, plan, read, SIGNED, TWO, unwrap } from './samples.js';
import { STYLES } from './styles.js';

const under = (body: string, title = 'Open Questions') =>
  `# Hall\n\n## Hire\n\nBy the hour.\n\n## ${title}\n\n${body}\n`;
const render = (text: string) => new MarkdownIt({ html: true }).render(text);
const first = (source: string, options = {}) => read(source, options)[0].range.start;
const edit = (source: string, patch, options = {}) =>
  unwrap(editQuestion(source, first(source, options), patch, options)).text;

describe('the check for lost words', () => {
  const lost = (before: string, after: string) =>
    findLoss(indexDocument(before, {}).context, [{ start: 0, end: before.length, text: after }])?.text;

  test.each([
    ['Oak.\nFees for children?', 'Oak.\nFees for?', 'children'],
    ['Oak, oak.', 'Oak.', 'Oak, oak'],
    ['图书收费吗？', '图书吗？', '图书收费吗'],
    ['[a](x.md) [b](y.md)', '[a](x.md) b y.md', '](y.md)'],
    ['Oak[^1]', 'Oak 1', '[^1]'],
    ['Oak? ^wood', 'Oak? ^wood → Yes', '^wood'],
    ['Mode (blocking, async)', 'Mode (deferred, async)', 'blocking'],
    ['Status: Deferred to May', 'Status: Open to May', 'Deferred'],
    ['Keep the **closed** doors shut', 'Keep the doors shut', 'closed'],
    ['[Awaiting Legal]', '', 'Awaiting Legal'],
    ['None blocking the pilot.', '', 'None blocking the pilot'],
  ])('sees what %j loses as %j', (before, after, words) => expect(lost(before, after)).toBe(words));

  test.each([
    ['## Unresolved Questions\n\n3. [x] Q: Oak?<br>**Decided:** pine\n\n| Answer |\n|-|\n| TBD |', 'Oak? pine'],
    ['Status: Open, ask Legal', 'Status: Deferred, ask Legal'],
    ['[Write your answer here]', ''],
    ['None at this time.', ''],
    ['RESOLVED: oak', '&#82;ESOLVED: oak'],
  ])('lets %j become %j', (before, after) => expect(lost(before, after)).toBeUndefined());

  test('sees a definition that has become text', () => {
    const [before, after] = ['[a]: x.md', 'Text\n[a]: x.md'].map((text) => indexDocument(text, {}).page);
    expect(findLostDefinition(before, after)).toEqual({ offset: 0, text: '[a]:' });
  });

  test('refuses an edit, and names the words in its way', () => {
    const source = under('### Q1: Stage?\n\n**Note:** A small one.\n\nKept by the caretaker.');
    expect(editQuestion(source, 'Q1', { extraFields: [] }).value.text).toContain('Kept by the caretaker.');
    const canonical = `${plan(ask()).split('---\n\n## 5')[0]}**Note:** Small.\n\nKept by the caretaker.\n`;
    expect(editQuestion(canonical, 'Q-001', { extraFields: [] }).error).toEqual({
      code: 'unsafe-edit',
      message: expect.stringContaining('"Kept by the caretaker" on line'),
    });
  });
});

const DEFER = { status: 'Deferred' };

test.each([
  [
    'a word in a list of choices',
    '- Which mode (blocking, async)',
    DEFER,
    '- Which mode (blocking, async)\n  - **Status:** Deferred',
  ],
  [
    'a mark that is a phrase',
    '- Stage? (parked until May)',
    { status: 'Open' },
    '- Stage? (parked until May)\n  - **Status:** Open',
  ],
  [
    'a status that was not understood',
    '| Question | Status |\n|-|-|\n| Stage? | Ask Bo |',
    DEFER,
    '| Question | Status |\n|-|-|\n| Stage? | Deferred (Ask Bo) |',
  ],
  [
    'a status that is a phrase',
    '- Stage?\n  - Status: Deferred to May',
    { status: 'Open' },
    '- Stage?\n  - Status: ~~Deferred to May~~ Open',
  ],
  [
    'the words of a placeholder',
    '- Stage?\n  - Answer: [Awaiting the quote from May]',
    { answer: 'No.' },
    '- Stage?\n  - Answer: No.\n  <!-- Awaiting the quote from May -->',
  ],
  ['a block ID', '- Stage? ^stage', { question: 'A podium?' }, '- A podium? ^stage'],
  [
    'the details below a question',
    '- Stage?\n  - Oak\n  - Pine',
    { question: 'A podium?' },
    '- A podium?\n  - Oak\n  - Pine',
  ],
  [
    'the context below a question',
    '### Q1: Stage\n\nOne?\n\nThe choir asked.',
    { question: 'Two?' },
    '### Q1: Stage\n\nTwo?\n\nThe choir asked.',
  ],
  [
    'the sentence after an owner',
    '- Stage? **Owner:** Bo. Quotes are in.',
    { owner: 'Al' },
    '- Stage? **Owner:** Al. Quotes are in.',
  ],
  [
    'the remark after a date',
    '- Stage?\n  - Date: 2026-03-02 (AGM)',
    { date: '2026-04-01' },
    '- Stage?\n  - Date: 2026-04-01 (AGM)',
  ],
  [
    'a reply without a label',
    '- [x] Stage? Ask the choir.',
    { answer: 'No.' },
    '- [x] Stage? ~~Ask the choir.~~\n  - **Answer:** No.',
  ],
  [
    'a paragraph below the last answer',
    '### Q1: Stage?\n\n**Answer:** Yes.\n\nThe caretaker keeps this page.',
    { answer: 'No.' },
    '### Q1: Stage?\n\n**Answer:** No.\n\n---\n\nThe caretaker keeps this page.',
  ],
  [
    'what follows the fold that the answer is in',
    '### Q1: Stage?\n\n<details>\n\n**Answer:** Yes.\n\n</details>\n\nAsk the choir.\n\n### Q2: Van?',
    { answer: 'No.' },
    '### Q1: Stage?\n\n<details>\n\n**Answer:** No.\n\n</details>\n\nAsk the choir.\n\n### Q2: Van?',
  ],
  [
    'the notes below the conclusion of an open question',
    '### Q1: Stage? (open)\n\n**Conclusion:** Oak so far.\n\nAsk the choir.\n\n### Q2: Van?',
    { answer: 'No.' },
    '### Q1: Stage? (open)\n\n**Conclusion:** No.\n\n---\n\nAsk the choir.\n\n### Q2: Van?',
  ],
  [
    'a paragraph with a label of its own below the answer',
    '### Q1: Stage?\n\n**Answer:** Yes.\n\nA small one.\n\n**Evidence:**\n- Two bookings\n\n### Q2: Van?',
    { answer: 'No.' },
    '### Q1: Stage?\n\n**Answer:** No.\n\n---\n\n**Evidence:**\n- Two bookings\n\n### Q2: Van?',
  ],
  [
    'the numbered steps of a conclusion',
    '1. Stage?\n\n## Conclusion\n\n1. Review this plan',
    { answer: 'No.' },
    '1. Stage?\n   - **Answer:** No.\n\n## Conclusion\n\n1. Review this plan',
  ],
  [
    'a labelled paragraph between the answer and the status',
    '### Q1: Stage?\n\n**Answer:** Yes.\n\n**Evidence:** Two bookings.\n\n**Status:** Open',
    { answer: 'No.' },
    '### Q1: Stage?\n\n**Answer:** No.\n\n**Evidence:** Two bookings.\n\n**Status:** Open',
  ],
  [
    'a labelled paragraph in an item',
    '- Stage?\n\n  **Answer:** Yes.\n\n  **Evidence:** Two bookings.\n\n- Van?',
    { answer: 'No.' },
    '- Stage?\n\n  **Answer:** No.\n\n  **Evidence:** Two bookings.\n\n- Van?',
  ],
  [
    'a paragraph below an answer whose code has a blank line',
    '### Q1: Stage?\n\n**Answer:** Run:\n```\na\n\nb\n```\n\nAsk the choir.',
    { answer: 'No.' },
    '### Q1: Stage?\n\n**Answer:** No.\n\n---\n\nAsk the choir.',
  ],
  [
    'a subheading below the answer',
    '### Q1: Stage?\n\n**Decision:** Yes.\n\n#### Earlier view\n\nOak.\n\n### Q2: Van?',
    { answer: 'No.' },
    '### Q1: Stage?\n\n**Decision:** No.\n\n#### Earlier view\n\nOak.\n\n### Q2: Van?',
  ],
  [
    'the bold around a question and its label',
    '1. **~~Stage?~~ Resolved: oak.** It lasts.',
    { answer: 'No.' },
    '1. **~~Stage?~~ Resolved: No.**',
  ],
  ['the bold around a question and its arrow', '1. **Stage? → oak.**', { answer: 'No.' }, '1. **Stage? → No.**'],
  [
    'the markup of a decision above other fields',
    '### Q1: Stage?\n\n**Decision:** The **oak** one.\n\n**Cost:** Low.',
    { status: 'Open' },
    '### Q1: Stage?\n\n**Status:** Open\n\n**Decision:** The **oak** one.\n\n**Cost:** Low.',
  ],
  [
    'the end of a bold decision that is wrapped',
    '- ~~Stage?~~ **Decided: oak,\n  oiled.** It lasts.',
    { answer: 'No.' },
    '- ~~Stage?~~ **Decided: No.**',
  ],
  [
    'the answer in a bold status, without half of its bold',
    '| Question | Status |\n|-|-|\n| Stage? | **Resolved: oak.** It lasts. |',
    { status: 'Open' },
    '| Question | Status |\n|-|-|\n| Stage?<br>**Answer:** oak. It lasts. | Open |',
  ],
  [
    'a footnote inside an answer',
    '### Q1: Stage?\n\n**Answer:** Yes.\n\n[^a]: Minutes.\n\nTwo.\n\n### Q2: Van?',
    { answer: 'No.' },
    '### Q1: Stage?\n\n**Answer:** No.\n\n### Q2: Van?\n\n[^a]: Minutes.',
  ],
  [
    'the date in a status that held the answer',
    '- Stage?\n  - Status: Resolved (2026-03-02): oak',
    { status: 'Open' },
    '- Stage?\n  - Status: Open (2026-03-02)\n  - Answer: oak',
  ],
  [
    'a label that says when',
    '### Q1: Stage?\n\n**Decision (March):** Oak.',
    { status: 'Open' },
    '### Q1: Stage?\n\n**Status:** Open\n\n**Decision (March):** Oak.',
  ],
])('an edit keeps %s', (_, before, patch, after) => {
  expect(edit(under(before), patch)).toBe(under(after));
  expect(edit(crlf(under(before)), patch)).toBe(crlf(under(after)));
});

test('a value that the caller quotes is replaced whole', () => {
  const source = under('### Q1: Stage?\n\n**Answer:** Yes.\n\nA small one.');
  expect(edit(source, { answer: 'No.' }, { expect: { answer: 'Yes.\n\nA small one.' } })).toBe(
    under('### Q1: Stage?\n\n**Answer:** No.'),
  );
});

test('a paragraph that the new value has too is not kept twice', () => {
  const source = under('### Q1: Stage\n\nOne?\n\nThe choir asked.\n\nSo did the band.');
  expect(edit(source, { question: 'Two?\n\nThe choir asked.' })).toBe(
    under('### Q1: Stage\n\nTwo?\n\nThe choir asked.\n\nSo did the band.'),
  );
});

describe.each([
  '[^a]: Minutes of May.',
  '[^a]: Minutes\nof May.\n\n    And of June.\n\n[b]: b.md',
  '*The caretaker keeps this page.*',
  '<sub>Third draft</sub>',
  'Last updated: 2026-03-02',
  '— Bo Lind',
  'Thanks,\nBo',
  '---\n\nThe caretaker keeps this page.',
])('%j below the last question', (foot) => {
  test.each([
    '### Q1: Stage?\n\n**Decision:** Yes.',
    '### Q1: Stage?\n\n**Answer:** Yes.',
    '**Q1.** Stage?\n\n**Answer:** Yes.',
  ])('is no part of %j', (question) => {
    const source = under(`${question}\n\n${foot}`);
    expect(read(source).map(({ answer }) => answer)).toEqual(['Yes.']);
    expect(edit(source, { answer: 'No.' })).toBe(source.replace('Yes.', 'No.'));
    expect(unwrap(removeQuestion(source, 'Q1', { force: true })).text).toContain(foot.replace('---\n\n', ''));
  });
});

test('an answer in italics is no footer', () => {
  expect(read(under('### Q1: Stage?\n\n**Answer:**\n\n*A small one.*'))[0].answer).toBe('*A small one.*');
});

test('an integration leaves a footnote where it is', () => {
  const source = under(
    '### Q1: Stage?\n\n**Targets:** Hire\n\n**Answer:** Yes.[^a]\n\n[^a]: Minutes.\n\nA small one.\n\n### Q2: Van?',
  );
  const { text } = unwrap(integrateAnswer(source, 'Q1', SIGNED));
  expect([text.includes('hour.\n\nYes.[^a]\n\nA small one.\n\n*Source'), text.split('[^a]:').length]).toEqual([
    true,
    2,
  ]);
});

test.each([
  [
    'Open decisions',
    '| # | Decision | Where |\n|-|-|-|\n| D1 | Pick a caterer | Plan 2 |',
    ['Pick a caterer', '', 'Open'],
  ],
  ['Open decisions', '| Topic | Decision |\n|-|-|\n| Which caterer? | Bo |', ['Which caterer?', 'Bo', 'Resolved']],
  ['Open Questions', '| # | Topic | Decision |\n|-|-|-|\n| 1 | Caterer | Bo |', ['Caterer', 'Bo', 'Resolved']],
])('the Decision column under %s, in %j', (title, table, expected) => {
  const [{ question, answer, status }] = read(under(table, title));
  expect([question, answer, status]).toEqual(expected);
});

test('a default fix leaves another style alone, and only suggests', () => {
  const source = under('### Q1: Stage\n\nOne?\n\n*Status: Draft*\n*Date: 2026-02-22*');
  const fixes = validateDocument(source).flatMap(({ fix }) => fix?.safe ?? []);
  expect([fixDocument(source).text, [...new Set(fixes)]]).toEqual([source, [false]]);
});

test('the colon after an ID and its tag is no part of the question', () => {
  expect(read(under('- **Q1 (blocking): Stage?** The choir asked.'))[0].question).toBe('**Stage?** The choir asked.');
});

test('a rewording and a migration keep the link on an ID', () => {
  const text = under('- [Q3](plan.md#q3): Which stage?');
  expect(editQuestion(text, 'Q3', { question: 'Floor?' }).value.text).toBe(under('- [Q3](plan.md#q3): Floor?'));
  for (const source of [text, under('### [Q3](plan.md#q3): Which stage?')])
    expect(migrateDocument(source, { date: '2026-03-02' }).value.text).toContain('**Link:** [Q3](plan.md#q3)');
});

describe('HTML in a value', () => {
  const TYPED = 'Use List<String> in a <textarea>, not `<b>` <!-- or --> <https://example.com>';
  const SHOWN = 'Use List&lt;String&gt; in a &lt;textarea&gt;, not <code>&lt;b&gt;</code> &lt;!-- or --&gt; <a href';
  const NEW = { title: 'More', askedBy: 'Bo', date: SIGNED.date, question: 'More?', targets: ['Lending'] };

  test.each(Object.entries({ ...STYLES, canonical: TWO }))('shows and reads back as typed in %s', (_, source) => {
    for (const name of ['question', 'answer', 'owner']) {
      const { range, ...old } = read(source).at(-1);
      const { text } = unwrap(editQuestion(source, range.start, { [name]: TYPED }, { expect: old }));
      expect([render(text).includes(SHOWN), read(text).at(-1)[name]]).toEqual([true, TYPED]);
    }
    expect(render(unwrap(addQuestion(source, { ...NEW, question: TYPED })).text)).toContain(SHOWN);
  });

  test('is text in a section, an integration and a clarification too', () => {
    const marked = '# Hall\n\n## Hire\n\nBy [NEEDS CLARIFICATION: what?].\n';
    const texts = [
      unwrap(serializeQuestions([{ ...NEW, id: 'Q-001', answer: TYPED }])),
      unwrap(integrateAnswer(TWO, 'Q-002', { ...SIGNED, content: TYPED })).text,
      unwrap(resolveMarker(marked, first(marked), { answer: TYPED, date: SIGNED.date })).text,
    ];
    for (const text of texts)
      expect([render(text).includes(SHOWN), render(text).includes('<textarea')]).toEqual([true, false]);
  });

  test('stays as it is in code, and is escaped where a cell has no fence', () => {
    const answer = 'So:\n\n```\n<script>\n```';
    expect(edit(TWO, { answer })).toContain(answer);
    expect(render(edit(STYLES.narrowTable, { answer }))).not.toContain('<script');
  });

  test('stays HTML where the old value had it', () => {
    const source = under('- Stage?\n  - Answer: Press <kbd>A</kbd>.');
    expect(edit(source, { answer: 'Hold <kbd>A</kbd> or <i>.' })).toContain('Hold <kbd>A</kbd> or \\<i>.');
  });
});

describe('in MDX', () => {
  const path = 'hall.mdx';
  const TYPED = 'a < b, {c} and <D>\n\nimport duty\n\n    {e}';
  /** Throws on what MDX rejects, and gives what it would run. */
  const live = (text: string) =>
    JSON.stringify(remark().use(remarkGfm).use(remarkMdx).parse(text)).match(
      /"type":"mdx(?!JsxTextElement","name":"br)\w+/g,
    );

  test.each(Object.entries({ ...STYLES, canonical: TWO, noted: under('- Stage?\n  - Answer: (pending, ask Bo)') }))(
    'what is written into %s is text',
    (_, source) => {
      const { range } = read(source).at(-1);
      const { text } = unwrap(editQuestion(source, range.start, { answer: TYPED, owner: '{Bo}' }, { path }));
      const { answer, owner } = read(text, { path }).at(-1);
      expect([live(text), owner]).toEqual([null, '{Bo}']);
      expect(answer).toMatch(/^a < b, \{c\} and <D>\n\nimport duty\n\n *\{e\}/);
    },
  );

  test('a name and an entry of the history are text', () => {
    const signed = { ...SIGNED, author: '{Bo}' };
    const texts = [
      integrateAnswer(TWO, 'Q-002', signed, { path }),
      logRevision(TWO, { ...signed, changes: '<3' }, { path }),
    ];
    expect(
      texts.map((result) => live(unwrap(result).text.replace(/^\{\/\* open-questions-digest [\w =,]+ \*\/\}$/gm, ''))),
    ).toEqual([null, null]);
  });
});

test('links follow the repeated headings that a new one renumbers', () => {
  const asked = (answer: string) =>
    under(
      `### Q1: Stage?\n${answer}\n### Q2: Van?\n\n#### Answer\n\nNo.\n\n### Q3: Bar?\n\nSee [that](#answer${answer && '-1'}).`,
    );
  expect(edit(asked(''), { answer: 'Yes.' })).toBe(asked('\n#### Answer\n\nYes.\n'));
});

test('a renumbering lists the mentions that it left alone', () => {
  const source = under('- Q2: Stage?\n- Q3: Van?').replace(
    'hour.',
    'hour. See Q2. Due in Q2, as `Q2` and Q1 through Q5 say.',
  );
  const { text, leftAlone } = unwrap(renumberQuestion(source, 'Q2', 'Q9'));
  expect(text).toContain('See Q9. Due in Q2');
  expect(leftAlone.map((each) => [each.text, each.range.start.column])).toEqual([
    ['Q2', 29],
    ['Q2', 37],
    ['Q1 through Q5', 45],
  ]);
  expect(unwrap(renumberQuestion(source, 'Q3', 'Q9')).leftAlone).toHaveLength(1);
  expect(unwrap(renumberQuestion(TWO, 'Q-001', 'Q-009'))).not.toHaveProperty('leftAlone');
});

test.each([
  ['Q-020-02', true],
  ['Q-030-01', true],
  ['Q-020-2', false],
  ['OQ-020-02', false],
])('%s can be given beside Q-020-01 and Q-010-01: %s', (id, isTaken) => {
  const result = addQuestion(under('- Q-020-01: Stage?\n- Q-010-01: Van?'), { id, question: 'Bar?' });
  expect(result.value?.id ?? result.error.code).toBe(isTaken ? id : 'invalid-input');
});

test.each([
  ['- Van?\n- [NEEDS CLARIFICATION: Who pays?]\n- Bar?', undefined, '- Van?\n- Bar?'],
  ['- Van?\n- [NEEDS CLARIFICATION: Who pays?]', '', '- Van?'],
  ['- [NEEDS CLARIFICATION: Who pays?]', 'The hirer', '- Who pays? **Resolved:** The hirer'],
  ['- Fees: [NEEDS CLARIFICATION: Who pays?]', undefined, '- Fees: **Resolved:** Bo'],
])('the marker in %j is resolved with the text %j', (before, text, after) => {
  const source = under(before);
  const marker = read(source).find(({ layout }) => layout === 'marker').range.start;
  const result = unwrap(resolveMarker(source, marker, { answer: 'Bo', date: SIGNED.date, text })).text;
  expect([result.split('## Open Questions\n\n')[1], result.includes('- Q: Who pays? → A: Bo')]).toEqual([
    `${after}\n`,
    true,
  ]);
});

describe('a migration', () => {
  const migrated = (body: string) => unwrap(migrateDocument(under(body))).text;

  test('cuts no bold to make a title', () => {
    expect(render(migrated(`- **${'The hall is long, '.repeat(6)}is it not?** Yes`))).not.toContain('**');
  });

  test('keeps the bold of an answer that shared it with its label', () => {
    expect(read(migrated('### Q1: Stage?\n\n**Decision: oak.** It lasts.'))[0].answer).toBe('**oak.** It lasts.');
  });

  test.each(['| Wish | Caretaker |\n|-|-|\n| A stage? | |', '| Question | Caretaker |\n|-|-|'])(
    'keeps the headers of %j',
    (table) => {
      expect(migrated(table)).toContain('Caretaker');
      expect(migrated(table).includes('Wish')).toBe(table.includes('Wish'));
    },
  );
});

test.each([
  ['a new history', () => logRevision(under('- Stage?'), { ...SIGNED, changes: 'Read' })],
  ['a list as an answer', () => editQuestion(under('### Q1: Stage?'), 'Q1', { answer: '- Oak\n- Pine' })],
  [
    'a bullet in a numbered item',
    () => editQuestion(under('1. Q1: Stage?\n\n## More\n\n* Bar'), 'Q1', { answer: 'No.' }),
  ],
  ['a field below a fence', () => editQuestion(under('- Q1: Stage?\n\n  ```sh\n  ls\n  ```'), 'Q1', { answer: 'No.' })],
])("%s passes markdownlint's defaults", (_, write) => {
  expect(lint({ strings: { text: unwrap(write()).text } }).text).toEqual([]);
});

test('a migration does not respell a label that is partly struck through', () => {
  expect(migrateDocument('## Open Questions\n- **Q1:** Fees?\n  - **Answ~~er:** No.').error.code).toBe('unsafe-edit');
});
