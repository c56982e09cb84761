import { describe, expect, test } from 'vitest';
import { checkApproval, parseDocument, validateDocument } from '../../../src/index.js';
import { createWorkspace, validateWorkspace } from '../../../src/workspace/index.js';
import { open, reads, sorts, statusesOf, table } from './cases.js';

const statuses = (text, options) => parseDocument(text, options).questions.map(({ status }) => status);
const under = (title, item = 'Who is it for?') => `## ${title}\n\n- ${item}\n`;
const codes = (text) => validateDocument(text, { style: 'any', today: '2026-06-01' }).map(({ code }) => code);
const SKILL = { path: 'skills/review/SKILL.md' };

describe('questions that nobody waits for', () => {
  test.each([
    [under('Key questions'), SKILL],
    [under('Key questions'), { path: 'plugin\\agents\\critic.md' }],
    [under('Questions to answer'), { path: 'docs/prd-template.md' }],
    ['Questions to resolve:\n\n- Who is it for?\n', SKILL],
    [under('Questions to ask yourself')],
    [under('Step 2: Ask clarifying questions')],
    [under('Questions to answer for each branch')],
    [under('Answers to your questions')],
    [under('Red-team questions')],
    [under('Key questions'), { path: '.ai/workflow/planning.md' }],
    [under('Design review questions')],
    [under('Reference questions')],
    [under('Two different questions')],
    [under('Open questions'), { path: 'docs/rfcs/template.md' }],
    [under('Open questions'), { path: 'reviews/_template-quarterly.md' }],
    ['!!! question "Exercise 1: which shelf?"\n\n    Is it the one for maps?\n'],
    [under('Key questions'), { path: 'commands/feature/plan.md' }],
    [under('Key questions'), { path: 'AGENTS.md' }],
    ['## Desk questions\n\nThe dashboard must answer:\n\n- Who is it for?\n'],
    [under('Desk questions', '"Who is it for?"')],
    ['!!! question "What is a hold?"\n\n    It keeps a book for you.\n'],
  ])('%j is not listed, and holds approval', (text, options) => {
    expect(statuses(text, options)).toEqual([]);
    expect(checkApproval(text, { ...options, style: 'any' }).reasons.map(({ code }) => code)).toContain(
      'unread-question',
    );
  });

  test.each([
    [under('Open questions', 'The fee'), SKILL],
    [under('Open questions and gaps', 'The fee'), SKILL],
    [under('The questions to settle'), SKILL],
    [under('Key questions', 'Q-001: Who is it for?'), SKILL],
    [under('Key questions'), { ...SKILL, vocabulary: { sectionHints: ['key questions'] } }],
    [under('Questions to answer'), { ...SKILL, vocabulary: { exactSections: ['Questions to answer'] } }],
    [under('Questions for the planner'), { path: '.agents/critique/plan.md' }],
    [under('Self-hosting questions')],
    [under('Two questions for the board')],
    ['# Questions I would have asked\n\n- Who is it for?\n', { path: 'QUESTIONS.md' }],
    [under('Open questions'), { path: 'docs/rfcs/0042-email-template.md' }],
    [under('Open questions', 'Q-001: Who is it for?'), { path: 'docs/rfcs/template.md' }],
    [under('Open items', 'Oak vs. pine')],
    [`<!-- open-questions-section -->\n${under('Open items', 'The fee')}`],
    ['## Desk questions\n\nThe board must answer:\n\n- Who is it for?\n'],
    [under('Questions to ask the vendor')],
    [under('Hosting (the main open question)', 'The fee')],
    [under('Open questions (section 4)', 'The fee')],
    [under('Triage open questions')],
    [under('Open questions and resolutions')],
    [under('Open question resolutions needed')],
    ['!!! question "Should we charge?"\n\n    Most libraries do.\n'],
  ])('%j is an open question', (text, options) => {
    expect(statuses(text, options)).toEqual(['Open']);
  });

  test.each([
    'Triage open questions',
    'Open Question Governance',
    'Hosting (settles part of an open question)',
    'README.md and OPEN_QUESTIONS.md',
  ])('a statement under %j is no question', (title) => {
    expect(statuses(under(title, 'Read the diff.'))).toEqual([]);
  });

  test('steps under a long title in a skill are no questions', () => {
    const text = under('Open questions document', 'Count the rows.');
    expect([statuses(text, SKILL), statuses(text)]).toEqual([[], ['Open']]);
  });

  test('a list of resolutions is settled', () => {
    expect(statuses(under('Open-question resolutions', '**Q1** (fees): none.'))).toEqual(['Resolved']);
  });

  test('a column that asks for a yes or no holds no questions', () => {
    expect(statuses('| ID | Item | Decision needed? | Status |\n|-|-|-|-|\n| P-01 | Shelves | No | Open |\n')).toEqual(
      [],
    );
  });
});

describe("findings in a team's own style", () => {
  const table = (...cells) =>
    `## Open questions\n\n| ID | Question | Due | Status |\n|-|-|-|-|\n${cells.map((cell, at) => `| Q${at + 1} | Is rule ${at} kept? | 2026-01-01 | ${cell} |\n`).join('')}`;

  test('a status that is not understood is reported only as a single odd word, and is never overdue', () => {
    expect(codes(table('Simmering'))).toEqual(['invalid-status']);
    expect(codes(table('Promoted to #71'))).toEqual([]);
    expect(codes(table('Simmering', 'Boiling'))).toEqual([]);
  });

  test('a caption far from any question is no stray field', () => {
    const text = `${under('Open questions')}\n## Metrics\n\n**Integration targets:**\n- A dashboard\n`;
    expect(codes(text)).toEqual([]);
    expect(codes(`${text}\n**Asked by:** Ann\n`)).toContain('stray-content');
  });

  test('a closing fence with a language is one mistake', () => {
    expect(codes(`\`\`\`text\nlend\n\`\`\`text\n\n${under('Open questions')}`)).toEqual(['unclosed-block']);
  });

  test('waiting for a document, or not waiting, is no finding', () => {
    const text = (id, words) => `${words} ${id}.\n\n${under('Resolved questions', `**${id}:** Fees? None.`)}`;
    expect(codes(text('OQ-7', 'Blocked by'))).toEqual(['waiting-on-resolved']);
    expect([...codes(text('RFC-7', 'Blocked by')), ...codes(text('OQ-7', 'Ship without waiting on'))]).toEqual([]);
  });

  test('an open question may say that it has no decision yet', () => {
    expect(codes(under('Open questions', 'Fees?\n  - **Decision**: TBD during the pilot'))).toEqual([]);
  });

  test('the lists of two plans, and two items about one unit, may share an ID', () => {
    const plan = (date, words) => `### Plan of ${date}\n\n- Q3: ${words}?\n\n`;
    expect(codes(`## Open questions\n\n${plan('2026-01-01', 'Fees')}${plan('2026-02-01', 'Vans')}`)).toEqual([]);
    expect(codes(under('Open questions', 'U5: Fees?\n- U5: Vans?'))).toEqual([]);
  });

  const cited = (files) => validateWorkspace(createWorkspace(files, { style: 'any' })).map(({ code }) => code);
  const first = under('Open questions', 'OQ-1: Fees?');

  test('an ID of a series that several files count is not judged in another', () => {
    expect(cited({ 'a.md': first, 'c.md': 'See OQ-2.' })).toEqual(['unknown-reference']);
    expect(cited({ 'a.md': first, 'b.md': under('Open questions', 'OQ-1: Vans?'), 'c.md': 'See OQ-2.' })).toEqual([]);
  });

  test('an ID may cite a question by its place in a list without IDs', () => {
    const files = { 'a.md': first, 'b.md': '## Open questions\n\n1. Vans?\n2. Holds?\n' };
    expect(cited({ ...files, 'c.md': 'See [OQ-2](b.md).' })).toEqual([]);
    expect(cited({ ...files, 'c.md': 'See [OQ-3](b.md).' })).toEqual(['unknown-reference']);
  });

  test('a heading may name two questions, and a series of error codes is none of questions', () => {
    expect(codes('## Open questions\n\n### OQ-1 + OQ-2: Fees?\n')).toEqual([]);
    const errors = Array.from({ length: 9 }, (_, at) => `- Q-2-${at + 2}: An error\n`).join('');
    expect(codes(`${errors}\nSee Q-2-450.\n\n${under('Open questions', 'Q-2-1: Fees?')}`)).toEqual([]);
  });
});

test.each([
  "## Decisions pinned (from the plan's open questions)\n\n- The fee is waived.\n",
  '## Open items\n\n- Add shelves only where the floor can bear them.\n',
])('%j has no question', (text) => expect(statuses(text)).toEqual([]));

test('questions and answers are read while one has no answer', () => {
  const text =
    '## Questions and answers\n\nQ: Can we renew?\nA: Twice.\n\nQ: Is it free?\nA: Yes.\n\nQ: Where?\nA: TBD\n';
  expect(statuses(text)).toEqual(['Open', 'Open', 'Open']);
});

test('a heading that opens with a bare Q2 makes that ID known', () => {
  const rest = ['Q5', 'Q6'].map((id) => `### ${id}: Is ${id} free?\n`).join('\n');
  expect(codes(`## Q2 — Shelves\n\nOak, see Q2.\n\n## Open questions\n\n${rest}`)).toEqual([]);
  expect(codes(`## Shelves\n\nOak, see Q2.\n\n## Open questions\n\n${rest}`)).toEqual(['unknown-reference']);
});

test('the markers of a template are samples', () => {
  const text = '- Keep loans for [NEEDS CLARIFICATION: no period is given]\n';
  expect(statuses(text, { path: '.specify/templates/spec-template.md' })).toEqual([]);
  expect(statuses(text, { path: 'specs/001-loans/spec.md' })).toEqual(['Open']);
});

test.each([
  ['Intake questions', 'Should we sign the form?'],
  ['Questions', 'Is the form signed?'],
  ['Questions for the desk', 'Is the form signed?'],
  ['Intake questions', 'Ist das Formular unterschrieben?'],
])('%j above %j is no questionnaire', (title, item) => {
  expect(statuses(`${under(title, item)}- Who sent it?\n- When did it arrive?\n`)).toEqual(['Open', 'Open', 'Open']);
});

test('a topic of tasks holds no questions, unless they ask', () => {
  const text = (item) => `${under('Open questions')}\n### Suggested next steps\n\n- ${item}\n`;
  expect(statuses(text('Paint the desk'))).toEqual(['Open']);
  expect(statuses(text('Who paints the desk?'))).toEqual(['Open', 'Open']);
});

describe('targets under a word of the team', () => {
  const text = (target, fees = 'None.') =>
    `## Fees\n\n${fees}\n\n## Open questions\n\n| ID | Question | Decision | Affected sections |\n|-|-|-|-|\n| Q-1 | Fees? | No fee | ${target} |\n`;

  test('need a source line only where the team writes them', () => {
    expect(codes(text('Fees'))).toEqual([]);
    expect(codes(text('Fees', 'None. (Source: Answer to "Fines?")'))).toEqual(['resolved-not-integrated']);
  });

  test('may describe a place in words around a link', () => {
    expect(codes(text('[the plan](#plan) at its end'))).toEqual([]);
    expect(codes(text('[the plan](#plan)'))).toEqual(['unresolved-target']);
  });

  test('may name a file of code', () => {
    expect(codes(text('fees.swift'))).toEqual([]);
    expect(codes(text('Fines'))).toEqual(['unresolved-target']);
  });
});

test('an archived document may still wait for a question', () => {
  const text = 'The fee is pending Q-001.\n\n## Open questions\n\n- [x] Q-001: Is it free? Yes.\n';
  const codesAt = (path) => validateDocument(text, { style: 'any', path }).map(({ code }) => code);
  expect(codesAt('docs/plan.md')).toEqual(['waiting-on-resolved']);
  expect(codesAt('docs/archive/plan.md')).toEqual([]);
});

test.each([
  under('Effects on later questions', 'Q-7: Its fee is now known.'),
  under('Relationship to other open questions', 'The fee is now known.'),
  under('Open questions update', 'Add the fee.'),
  under('Open questions', '[Something to learn about members]'),
  '## Open questions\n\nAny unresolved question should block the pilot.\n',
])('%j only speaks of questions', (text) => expect(statuses(text)).toEqual([]));

test.each([
  'Appendix: the sources',
  'Known issues in the scanner',
  'Review notes',
  'TL;DR',
  'Decision rules',
  'Implications',
])('under %j, only what asks is a question', (title) => {
  const text = (item) => `## Open questions\n\n### Fees\n\n- Do we charge?\n\n### ${title}\n\n- ${item}\n`;
  expect(statuses(text('The scanner is slow.'))).toEqual(['Open']);
  expect(statuses(text('Is the scanner too slow?'))).toEqual(['Open', 'Open']);
});

test.each(['Known gaps and open questions', 'Open questions / notes'])('%j names a section', (title) => {
  expect(statuses(under(title))).toEqual(['Open']);
});

test('a text may wait for what an answer leaves undecided', () => {
  const text = (answer) => `The desk is pending Q-001.\n\n## Open questions\n\n- [x] Q-001: Which desk? ${answer}\n`;
  expect(codes(text('Oak.'))).toEqual(['waiting-on-resolved']);
  expect(codes(text('Oak. The finish is TBD.'))).toEqual([]);
});

describe('a missing ID', () => {
  const register = '## Open questions\n\n- Q-001: Do we charge?\n- Q-003: Do we lend maps?\n';
  const reported = (...texts) => {
    const files = Object.fromEntries(texts.map((text, index) => [`note-${index}.md`, text]));
    return validateWorkspace(createWorkspace({ 'plan.md': register, ...files }, { style: 'any' })).length;
  };

  test('is a mistake if it is cited once or twice, and a retired question if more often', () => {
    const text = 'The desk is oak (see Q-002).\n';
    expect([reported(text), reported(text, text), reported(text, text, text)]).toEqual([1, 2, 0]);
    expect(codes(`${text}\n${register}`)).toEqual(['unknown-reference']);
    expect(codes(`${text.repeat(3)}\n${register}`)).toEqual([]);
  });

  test.each([
    'Oak settles Q-002.',
    '*(Q-002 is now in the log.)*',
    'We removed Q-002 from [the plan](plan.md).',
    'Next ID: Q-002',
  ])('is no mistake in %j', (text) => expect(reported(`${text}\n`)).toBe(0));

  test('is no mistake anywhere once it is said to be settled', () => {
    expect(reported('The desk is oak (see Q-002).\n', 'Oak settles Q-002.\n')).toBe(0);
  });

  test('is no mistake if a file has a question with that number', () => {
    const files = {
      'a.md': under('Open questions', 'Q5: Do we charge? See Q15.'),
      'b.md': '## Open questions\n\n### 15. Maps?\n',
    };
    const count = (some) => validateWorkspace(createWorkspace(some, { style: 'any' })).length;
    expect([count({ 'a.md': files['a.md'] }), count(files)]).toEqual([1, 0]);
  });

  test('is no mistake in an archive', () => {
    const files = { 'plan.md': register, 'archive/desk.md': 'The desk is oak (see Q-002).\n' };
    expect(validateWorkspace(createWorkspace(files, { style: 'any' }))).toEqual([]);
  });
});

test.each([
  ['a requirement', '## Requirements\n\n### RQ-001: Works offline\n\n## Open questions\n\n- Do we charge?\n'],
  ['priorities', '## Open questions\n\n### P1: Do we charge?\n\n### P1: Do we lend maps?\n'],
  ['a priority as a Status', '## Open questions\n\n### Q-1: Do we charge?\n\n**Status:** Low\n'],
  [
    'a table of phases',
    '## Phases\n\n| # | Question | Status |\n|-|-|-|\n| 1 | Who reads? | Done |\n| 2 | Why? | Here |\n',
  ],
  [
    'a recap',
    '## Open questions\n\n**GAP-01:** Do we charge?\n\n**GAP-02:** When?\n\n**GAP-01:** Do we charge at all?\n',
  ],
  ['a milestone', '## Open questions\n\n### M6.E1: Do we charge?\n\n### M6.E1: Do we lend maps?\n'],
  [
    'an answer before what asks',
    '## Open questions\n\n| ID | Question |\n|-|-|\n| Q-1 | **Decided: keep the oak desk (no change to the chairs, the lamps or the rug); oil it.** So is it in stock? |\n',
  ],
  ['a heading that waits', '## Pending Q-001\n\n## Open questions\n\n- [x] Q-001: Is it free? Yes.\n'],
])('nothing is reported for %s', (_, text) => expect(codes(text)).toEqual([]));

test('a priority above other headings is their topic', () => {
  const text = '# Open questions\n\n## P0: Core\n\n### Fees\n\n- Do we charge?\n- How much?\n';
  expect(parseDocument(text).questions.map(({ question }) => question)).toEqual(['Do we charge?', 'How much?']);
});

test('the introduction above paragraphs with IDs is no question', () => {
  expect(statuses('## Open questions\n\nMuch is still unclear.\n\n**OQ-1: Fees**\nDo we charge?\n')).toEqual(['Open']);
});

test('under Open items, a choice is named at the start of an item', () => {
  const long =
    'The scanner that we ordered for the returns desk arrives in May, and the one for the front desk follows';
  expect(statuses(under('Open items', `${long} in June or July.`))).toEqual([]);
  expect(statuses(under('Open items', `June or July for it. ${long}.`))).toEqual(['Open']);
});

describe('titles that deny or rehearse questions', () => {
  sorts((source) => statusesOf(`# Pottery\n\n${source}\n`), {
    nothing: [
      '## No open decisions\n\n- The kiln burns gas.',
      '## A record, not an open question list\n\n- The kiln burns gas.',
      '## Likely questions\n\n- Should we fire at home?',
      '## Questions likely at the fair\n\n- Should we fire at home?',
    ],
    Open: ['## No open decisions\n\n- Should we buy a kiln?', '## Expected load questions\n\n- Should we buy a kiln?'],
  });

  sorts((path) => statusesOf('## Discovery questions\n\n- What should we build?\n', { path }), {
    nothing: ['kit/command-templates/specify.md'],
    Open: ['kit/specify.md'],
  });
});

describe('the opening headings of a file of questions', () => {
  sorts(
    (title) =>
      statusesOf(`# Pottery\n\n## ${title}\n\nTwo remain.\n\n## Kiln\n\nGas is cheap.\n`, {
        path: 'open-questions.md',
      }),
    { Open: ['Executive Summary', 'Document overview', 'Required question format'], 'Open,Open': ['Label format'] },
  );
});

describe('what follows a question that is an item', () => {
  const clays = table('# | Clay', '1 | Red earthenware', '2 | White stoneware');
  reads(open, {
    'a table of details': [`1. Which clays?\n\n${clays}\n\n2. Which kiln?`, 'Open: Which clays?', 'Open: Which kiln?'],
    'introduced bullets, above the next number': [
      '1. Which kiln?\n\nBoth would fit. There are two:\n\n- Gas\n- Wood\n\n2. Which glaze?',
      'Open: Which kiln?\n\nBoth would fit. There are two:\n\n- Gas\n- Wood',
      'Open: Which glaze?',
    ],
    'introduced bullets that ask': [
      '1. Which kiln?\n\nThat is urgent. Anna adds these:\n\n- Who fires?\n\n2. Which glaze?',
      'Open: Which kiln?',
      'Open: Who fires?',
      'Open: Which glaze?',
    ],
  });
});

describe('a table without a Question column', () => {
  reads(open, {
    'has none in a column of figures': [
      table('# | Outcome | Page', 'D1 | The kiln burns gas | 03, 04'),
      'D1 Open: The kiln burns gas',
    ],
    'has its questions in the first column of sentences': [
      table(
        '# | Item | Risk if left',
        '1 | The kiln has no flue yet | Smoke fills the workshop whenever anyone fires it',
      ),
      '1 Open: The kiln has no flue yet',
    ],
  });
});

describe('in a file of questions', () => {
  sorts((text) => statusesOf(`# Open questions and risks\n\n${text}\n`, { path: 'open-questions.md' }), {
    Open: ['## Still open\n\n- The size of the kiln.'],
    Resolved: ['## Resolved\n\n- The size of the kiln.'],
    nothing: [
      '## Kiln\n\n- The size of the kiln.',
      '## Revision log\n\n- Who fires? Added in May.',
      '## Cross-references\n\n- Who fires? See the rota.',
    ],
  });

  test('a bare title among topics is no question, although one beside it asks', () => {
    const topics = '## Firing\n\n### Which kiln?\n\n## Glazing\n\n### Which glaze?';
    const text = `# Open questions\n\n${topics}\n\n## Who pays?\n\n## Order of work\n\nThe kiln comes first.\n`;
    expect(parseDocument(text).questions.map(({ title }) => title)).toEqual([
      'Which kiln?',
      'Which glaze?',
      'Who pays?',
    ]);
  });

  test('a paragraph whose bold title is struck through is a settled question, and its heading a topic', () => {
    const text = '# Open questions\n\n## Firing\n\n~~**Kiln**~~ → gas\n\n~~**Glaze**~~ → ash\n';
    expect(parseDocument(text).questions.map(({ topic, status, answer }) => [topic, status, answer])).toEqual([
      ['Firing', 'Resolved', 'gas'],
      ['Firing', 'Resolved', 'ash'],
    ]);
  });
});

describe('a label that is one typo away from Status', () => {
  sorts((field) => statusesOf(open(`### Q-1: Which kiln?\n\n${field}`)), {
    Deferred: ['**Stats:** Deferred'],
    Open: ['**Stats:** 40% fire with gas'],
  });
});
