import { describe, expect, test } from 'vitest';
import { read } from '../../../src/document/read/reading.js';
import { asIs, briefly, open, reads, sorts, table } from './cases.js';

const FIELDS = '**Status:** Open\n**Question:** Fees?';
const TARGETS = '**Integration Targets:**\n- Loans';

/** A test for each name, with a document whose headings each end in their role, as in `## Storage =topic`. */
function roles(cases: Record<string, string>, options = {}, above = '') {
  for (const [name, body] of Object.entries(cases)) {
    const marked = `${above}${body}\n`;
    const expected = Array.from(marked.matchAll(/ =(\w+)$/gm), (match) => match[1]);
    test(name, () =>
      expect(read(marked.replace(/ =\w+$/gm, ''), options).nodes.map(({ role }) => role)).toEqual(expected),
    );
  }
}

describe('a title', () => {
  const namingOf = (title) => {
    const isSection = (body) => read(`# Lending\n\n## ${title}\n\n${body}\n`, {}).nodes[1].role === 'section';
    return isSection('Soon.') ? 'a section' : isSection('- Fees?') ? 'a section if something asks' : 'no section';
  };
  sorts(namingOf, {
    'a section': [
      'Open Questions',
      '7. Open Questions',
      '❓ Open questions',
      '**Open Questions**',
      'Open Questions {#open}',
      'Open Issues',
      'Open Design Questions',
      'Open product design questions',
      'Open questions for the legal team',
      'Open Questions Backlog',
      'Phase two launch open questions',
      'Risks, Assumptions and Open Questions',
      'Lending of rare old books: Open Questions',
      'Lending of rare old books - Open Questions',
      'Lending of rare old books and open questions',
      'Open Questions (ask Legal first)',
      'open-questions.md',
      'How we lend — Open Questions',
    ],
    'a section if something asks': [
      'Questions',
      'Questions for Legal',
      'Key questions for Legal',
      'Some rather hard questions',
      'Unknowns',
      'The lending desk pilot open questions',
      'Open questions nobody likes',
      'Open very hard design questions',
      'Lending: questions for Legal',
    ],
    'no section': [
      'Storage',
      'Unanswered Questions as Soft Blockers',
      'Handling open questions',
      'How to ask questions',
      'Tracking questions',
      'Open Questions API',
      'Any open questions?',
      'Frequently Asked Questions',
      'Research Questions',
      'Resolving open questions',
      'Members send questions by mail',
      'Open issues in the tracker',
      'Questionnaire',
      `Open Questions for ${'the desk and '.repeat(20)}us`,
    ],
  });

  const kindOf = (title) => read(`## ${title}\n\n- Fees?\n`, {}).nodes[0].kind;
  sorts(kindOf, {
    mixed: ['Risks and Open Questions', 'Open Questions / Future Work', 'Risks Open Questions', '未決事項とリスク'],
    plain: ['Open questions about risk', 'Open Questions and Decisions'],
  });
});

describe('a title that only hints at questions', () => {
  sorts((body) => read(`# Lending\n\n## Questions\n\n${body}\n`, {}).nodes[1].role, {
    section: [
      '- Fees?',
      '* Fees?',
      '12. Fees?',
      '   - Fees?',
      '- Money\n  Do we charge?',
      '- Q-001: Fees',
      '### Fees?',
      '### Q-001: Fees',
      '### Open',
      table('Topic', 'Fees?'),
      'Q: Fees',
      '**Question:** Fees',
      '### Money\n\n- Fees?',
    ],
    content: [
      'Need help? Write to us - or call.',
      '- Fees',
      '```\n- Fees?\n```',
      '### Resolved',
      '### Money',
      '**Answer:** None',
      '<!--\n- Fees?\n-->',
      'Soon.\n\n## Q-001: Fees',
      'Soon.\n\n## Other\n\n- Fees?',
    ],
  });
  roles({
    'is content where the document has a sure section': '## Key questions =content\n- Why?\n## Open Questions =section',
    'is content further below a sure section':
      '## Open Questions =section\n## Loans =content\n## Key questions =content\n- Why?',
    'is a section right after a sure one': '## Open Questions =section\n## Questions for Legal =section\n- Why?',
    'is a section right after a sure one that has another inside':
      '## Open Questions =section\n### Resolved Questions =section\n#### Money =topic\n### Caps =topic\n## Questions for Legal =section\n- Why?',
    'is content at another level than the sure one before it':
      '### Open Questions =section\n## Key questions =content\n- Why?',
    'is a topic inside a section': '## Questions =section\n### Questions for Legal =topic\n- Why?',
    'is a section each time': '## Questions =section\n- Why?\n## Loans =content\n### Questions =section\n- Why?',
    'is content under a guide': '## Template =content\n### Questions =content\n- Why?',
    'does not ask by its own question mark': '## Questions? =content\nWrite to us.',
  });
});

describe('the name of a file', () => {
  const readingOf = (path) => {
    const isWhole = (source) => read(source, { path }).file !== undefined;
    return isWhole('Soon.\n') ? 'a section' : isWhole('- Fees?\n') ? 'a section if something asks' : 'no section';
  };
  sorts(readingOf, {
    'a section': [
      'open-questions.md',
      'docs/OPEN_QUESTIONS.md',
      'C:\\how\\to\\OpenQuestions.markdown',
      '07-open-questions.md',
      'open.questions.md',
      'lending-open-questions.md',
      'docs/questoes-em-aberto.md',
      '未決事項.md',
    ],
    'a section if something asks': ['questions.md', 'docs/03-QUESTIONS.md'],
    'no section': [
      'README.md',
      'open-questions/loans.md',
      'interview-questions.md',
      'handling-open-questions.md',
      'hard-questions.md',
    ],
  });
  const path = 'open-questions.md';
  reads(
    asIs,
    {
      'needs no heading': ['- Fees?', 'Open: Fees?'],
      'takes in what stands above and below the title': [
        '- Fees?\n\n# Lending\n\n- Fines?',
        'Open: Fees?',
        'Open: Fines?',
      ],
      'takes in a heading of the first level': ['# Q1: Fees?\n\n# Q2: Fines?', 'Q1 Open: Fees?', 'Q2 Open: Fines?'],
      'leaves the first heading a title': [
        '# Lending\n\nNotes of the desk.\n\n# Fees\n\nWe lack a rule.',
        'Open: We lack a rule.',
      ],
      'takes a first heading of a lower level for a question': ['## Fees\n\nWe lack a rule.', 'Open: We lack a rule.'],
      'yields to a section of its own': [
        '# Notes\n\n- Why lend?\n\n## Open Questions\n\n- Fees?',
        'Open: Fees?',
        'unread: - Why lend?',
      ],
      'yields to a first heading of a lower level': [
        '## Open Questions\n\n- Fees?\n\n## Loans\n\n- Why lend?',
        'Open: Fees?',
        'unread: - Why lend?',
      ],
      'yields to a later heading of the first level': [
        '# Notes\n\n# Open Questions\n\n- Fees?\n\n# Loans\n\n- Why lend?',
        'Open: Fees?',
        'unread: - Why lend?',
      ],
      'yields to a title that stands above all other headings': [
        '- Why lend?\n\n# Open Questions\n\n- Fees?',
        'Open: Fees?',
        'unread: - Why lend?',
      ],
      'takes in a topic at the level of its title': ['# Open Questions\n\n# Money\n\n- The fee', 'Open: The fee'],
      'does not yield to a section of settled questions': [
        '- Fees?\n\n## Resolved Questions\n\n- Fines?',
        'Open: Fees?',
        'Resolved: Fines?',
      ],
      'leaves out a list that follows prose and does not ask, where another does': [
        '## Money\n\n- Fees?\n\n## People\n\nThese came:\n\n- Ann\n- Bob',
        'Open: Fees?',
      ],
    },
    { path },
  );
});

describe('a heading in a section', () => {
  roles(
    {
      'is a question by its ID': '### Q-001: Fees =question',
      'is a question by an ID of another series': '### D-1: Fees =question\n- Who pays?\n- When?',
      'is a question by asking': '### Do we charge? =question\n- Who pays?\n- When?',
      'is a question by a number': '### 1. Fees =question\n### 2. Fines =question',
      'is a question by its name and number':
        '### Question 1: Fees =question\n- Who pays?\n### **Question 2**: Fines =question\n- When?',
      'is a question by a mark in brackets':
        '### [SOLVED] Fees =question\n### [Money] Fines =topic\n### Caps - solved =topic',
      'is a question by a Status': '### Fees =question\n**Status:** Open\n#### Who pays? =part',
      'is a question by a Status above a list that asks': '### Fees =question\n**Status:** Open\n\n- Who pays?',
      'is a question by a Context': '### Q-001: Caps =question\n### Fees =question\n**Context:** We have none.',
      'is a question by its fields as bullets': '### Fees =question\n- **Question:** Do we charge?\n- **Owner:** Legal',
      'is a question by the labels below it':
        '### Q-001: Caps =question\n### Fees =question\n#### Options =part\n### Fines =question\n#### Decision =part\n#### Who pays? =part',
      'is a question by a number and a paragraph above a list': '### 1. Fees =question\nWe have none.\n\n- Who pays?',
      'is a question by a number above a list of details': '### 1. Fees =question\n- Cash\n- Card',
      'is a question by its prose': '### Fees =question\nWe have none.\n### Fines =question\nWe have some.',
      'is a question by its prose above details': '### Fees =question\nWe have none.\n\n- Cash\n- Card',
      'is a question by its prose above a table of options': `### Fees =question\nWe have none.\n\n${table('Way | Cost', 'Cash | Low')}`,
      'is a question by its prose above a table of quarters': `### Fees =question\nWe have none.\n\n${table('Quarter | Cost', 'Q1 | Low')}`,
      'is a question by its prose above a table of requirements': `### Fees =question\nWe have none.\n\n${table('ID | Need', 'FR-1 | Cash')}`,
      'is a question by two paragraphs above a list that asks':
        '### Fees =question\nWe have none.\n\nOthers do.\n\n- Who pays?',
      'is a question by its prose beside one that asks': '### Fees =question\nWe have none.\n### Do we fine? =question',
      'is a question by its prose under a topic': '### Money =topic\n#### Fees =question\nWe have none.',
      'is a question although a guide has its title, if it has fields':
        '### Workflow =question\n**Status:** Open\n**Question:** Which?\n**Integration Targets:**\n- Loans',
      'is a question although it opens like a guide, if it asks': '### How to charge? =question',
      'is a question although it names a section, if it has a number and fields': `### 7: Open questions about fees =question\n${FIELDS}\n**Answer:**`,
      'is a question with targets whatever stands below it': `### Fees =question\n${FIELDS}\n${TARGETS}\n#### Fines? =question`,
      'is a question above those with IDs if it has a Question': `### Fees =question\n${FIELDS}\n#### Q-002: Fines =question`,
      'is a question above its numbered parts if it has fields':
        '### Q1: Fees =question\n**Status:** Open\n#### Q1.1: Cash =question',
      'is a question beside one that goes on with its number': '### Q1: Fees =question\n### Q1.1: Cash =question',
      'is a question above one with another ID':
        '### Q1: Fees =question\n#### Q12: Cash =question\n### Q2: Fines =question\n#### Cash =part',
      'is a question that ends in a question mark above others that ask':
        '### Do we charge? =question\n#### Cash? =part',
      'is a topic above a list and some prose': '### Money =topic\n- Fees\n\nWe have none.',
      'is an aside like a guide although it has a Status': '### Overview =aside\n**Status:** Draft',
      'is an aside like a label although it has a Status': '### Background =aside\n**Status:** Draft',
      'is a topic with a Context above a question': '### Money =topic\n**Context:** Tight.\n#### Fees? =question',
      'is a topic with Options above a question': '### Money =topic\n#### Options =aside\n#### Fees? =question',
      'is a question by an ID of another series above one that asks': '### D-1: Fees =question\n#### Cash? =part',
      'is a topic above a list': '### Money =topic\n- Fees\n- Fines',
      'is a topic above a comment, a rule and a numbered list that asks':
        '### 1. Money =topic\n<!-- by date -->\n\n---\n\n- Fees?',
      'is a topic above an introduction and a list that asks': '### Money =topic\nFrom the desk.\n\n- Fees?',
      'is a topic above a table of questions': `### 1. Money =topic\n${table('ID | Question', '1 | Fees?')}`,
      'is a topic above a table with one ID': `### 1. Money =topic\n${table('ID | Matter', 'OQ-1 | The fee')}`,
      'is a topic by the title that would end a log': '### Edge Cases =topic\n- What if it rains?',
      'is a topic above a paragraph that opens a question': '### 1. Money =topic\n**Q1:** Fees?',
      'is a topic above a list of Question labels': '### Money =topic\n- **Question:** Fees?\n- **Question:** Fines?',
      'is a topic above questions': '### Money =topic\nFrom the desk.\n#### Fees? =question',
      'is a topic above questions two levels down': '### 1. Money =topic\n#### Cash =topic\n##### Fees? =question',
      'is a topic with a Status above questions with IDs':
        '### Money =topic\n**Status:** Open\n#### Q-001: Fees =question',
      'is a topic with a Date above questions that ask': '### Money =topic\n**Date:** 2026-03-02\n#### Fees? =question',
      'is a topic that asks above questions with fields':
        '### What about money? =topic\n#### Fees =question\n**Status:** Open',
      'is a topic above its numbered parts': '### Q1: Money =topic\n#### Q1.1: Fees =question',
      'is a topic by a number beside questions with IDs':
        '### Q-001: Fees =question\n### 2. Background reading =topic\nSome books.',
      'is a topic by its prose beside questions with IDs': '### Fees =topic\nWe have none.\n### Q-001: Fines =question',
      'is a topic by its prose after a numbered question': '### 1. Fines =question\n### Fees =topic\nWe have none.',
      'is a topic by its prose where other topics have questions':
        '### Money =topic\n#### Fees? =question\n### People =topic\n#### Staff =topic\nWe have two.',
      'is a topic by its prose where the section has a list of its own': '- Fees?\n### Money =topic\nWe have none.',
      'is a topic that says there is nothing': '### Money =topic\nNone.\n### People =topic\n```\nstaff\n```',
      'is a topic whose labels are indented or an option':
        '### Q-001: Caps =question\n### Money =topic\nSome.\n\n  **Status:** Open\n### People =topic\nA: Two',
      'is a topic by a status word, whatever it holds':
        '### Resolved =topic\n**Answer:** All of them.\n### Questions =topic\nWe have some.',
      'is a topic like a guide above a list that asks':
        '### Workflow =topic\n- Who approves?\n- By mail\n### Risks =topic\n- Do we insure?',
      'is an aside like a guide above a list that tells':
        '### Workflow =aside\n- Who approves?\n- Ask\n- Wait\n### Summary =aside\nTwo are left.',
      'is an aside like a guide where the questions have headings':
        '### Workflow =aside\n- Who approves?\n### Fees =question\n**Status:** Open',
      'is an aside that can only be a guide': '### How to use this file =aside\n- Is it new?\n### Notes =aside\nSome.',
      'is an aside under an aside, unless it asks': '### References =aside\n#### 1. Books =aside\n#### Fees? =question',
      'is a part of the question above':
        '### Q-001: Fees =question\n#### Open Questions =part\n#### Why? =part\n**Status:** Open\n#### How? =part\n**Question:** How?',
      'is no part if it has a Status and a Question': `### Q-001: Fees =question\n#### Fines =question\n${FIELDS}`,
      'is no part once a topic has come': '#### Q-001: Fees =question\n### Money =topic\n##### Fines? =question',
      'goes on with the section if it is only a status':
        '## Resolved =section\n## Deferred =section\n## Loans =content\n## Resolved =content',
      'goes on with the section under a word with other uses if something asks':
        '## Pending =section\n## Closed =section\n- Fees?\n## Done =content\n- Wrote the docs',
      'does not go on with the section as a list of tasks': '## TODO =content\n- Write the docs',
      'ends the section at a higher level, although it is a status': '# Resolved =content',
      'is a question at too high a level, and the section goes on':
        '## Q-002: Fees =question\n### Fines? =part\n## Q-003: Caps =question\n## Loans =content',
      'is a question two levels too high, whose parts lie below the fourth':
        '# Q-002: Fees =question\n#### Fines? =question\n##### Why? =part',
    },
    {},
    '## Open Questions =section\n',
  );

  roles({
    'is an aside beside an inner section':
      '## Risks and Open Questions =section\n### Background reading =aside\nSome.\n### Resolved in May =topic\n### Open Questions =section',
    'is an aside beside a section further in':
      '## Open Questions =section\n### 1. Reading =aside\n### Money =aside\n#### Open Questions =section',
    'is an aside beside an inner section and risks, although one below it asks':
      '## Risks and Open Questions =section\n### Vendors =aside\n#### Will they close? =question\n### Open Questions =section',
    'is a topic by its prose where the title has a list of its own':
      '# Open Questions =section\n- Fees?\n## Upkeep =topic\nWeekly.',
    'is a question beside a section of settled ones':
      '## Open Questions =section\n### 1. Fees =question\n### Resolved Questions =section',
    'is a question beside a log':
      '## Open Questions =section\n### 1. Fees =question\n### Clarifications =section\n- Q: Fines? → A: No',
    'is an aside that calls itself a risk':
      '## Risks and Open Questions =section\n### RISK-1: Will the vendor close? =aside\n### **Assumption 2**: Is it free? =aside\n### Risks =aside\n- Will it close?',
    'is an aside for the risks, although they ask':
      '## Risks and Open Questions =section\n### Risks =aside\n- Will it close?',
    'is a question about risk where the section has no risks':
      '## Open Questions =section\n### Risk: will the vendor close? =question',
    'has to ask beside risks':
      '## Risks and Open Questions =section\n### 1. Theft =topic\n### 2. Fees? =question\n### Fines =question\n**Question:** How much\n### Q-001: Caps =question',
    'is a session in a log':
      '## Clarifications =section\n### 1. First session =topic\n- Q: Fees? → A: No\n## Resolved =content',
    'is the title of a section although fields follow it': `## Open Questions =section\n${FIELDS}\n**Answer:** No`,
  });
});

describe('a heading outside any section', () => {
  const fields = (labels) =>
    labels
      .split(', ')
      .map((label) => `**${label}:** Open`)
      .join('\n');
  const roleOf = (text) =>
    read(`# Lending\n\n## ${text.split(' + ')[0]}\n\n${fields(text.split(' + ')[1])}\n`, {}).nodes[1].role;
  sorts(roleOf, {
    question: [
      'Q-001: Fees + Status',
      'Q-001: Fees + Answer',
      'Q-001: Fees + Question',
      'Q1: Fees + Status, Answer',
      'Fees + Status, Question, Answer',
      'Fees + Asked by, Date, Status',
      'Fees + Date, Status, Integration Targets',
    ],
    content: [
      'Q-001: Fees + Date',
      'Q1: Is it free? + Answer',
      'Q1: Fees + Status',
      'FR-1: Fees + Status',
      'Fees + Status, Question',
      'Fees + Question, Answer',
      'Fees + Asked by, Date',
      'Fees + Owner, Date, Integration Targets',
    ],
  });
});

describe('the end of a section', () => {
  test('is the last line of its last heading, even one at too high a level', () => {
    const { nodes } = read('## Open Questions\n### Q1: Fees\n#### Why\nText\n## Q2: Fines\nText\n## Loans\nText\n', {});
    expect(nodes.filter(({ role }) => role === 'section' || role === 'question').map(({ end }) => end)).toEqual([
      6, 4, 6,
    ]);
  });

  test('leaves what follows it alone', () => {
    expect(briefly(open('- Fees?\n\n## Loans\n\n- Why lend?'))).toEqual(['Open: Fees?']);
  });

  test('leaves a question outside it in no group', () => {
    expect(briefly(`## Resolved\n\n### Q-001: Fees\n\n**Question:** Fees?\n`)).toEqual(['Q-001 Open: Fees?']);
  });
});
