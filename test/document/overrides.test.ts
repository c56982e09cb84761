import { describe, expect, test } from 'vitest';
import {
  addQuestion,
  checkApproval,
  editQuestion,
  explainDocument,
  migrateDocument,
  parseDocument,
  removeQuestion,
  validateDocument,
} from '../../src/index.js';
import {
  checkWorkspaceApproval,
  createWorkspace,
  findQuestions,
  validateWorkspace,
} from '../../src/workspace/index.js';
import { open, table } from './reading/cases.js';
import { ask, codesOf, crlf, plan, read, unwrap } from './samples.js';

const ANY = { style: 'any', requireSection: false } as const;
const IGNORE = '<!-- open-questions-ignore -->';
const SECTION = '<!-- open-questions-section -->';
const asMdx = (source: string) => source.replaceAll('<!--', '{/*').replaceAll('-->', '*/}');
const titlesOf = (source: string, options = {}) => read(source, options).map(({ title }) => title);

/** Ways to save one document, each with its path. */
const SAVED = {
  'as it is': ['plan.md', (source) => source],
  'with CRLF': ['plan.md', (source) => `\uFEFF${crlf(source)}`],
  'with blank lines below the comments': ['plan.md', (source) => source.replace(/^ *<!--.*-->\n/gm, '$&\n\n')],
  'with reasons': ['plan.md', (source) => source.replaceAll(' -->', ' -- as agreed -->')],
  'as MDX': ['plan.mdx', asMdx],
} as const;

/** Reading, listing, linting, approval and the explanation all have exactly these open questions, and nothing else. */
function expectOnly(source: string, path: string, titles: string[]) {
  const options = { ...ANY, path };
  const workspace = createWorkspace({ [path]: source }, ANY);
  expect(titlesOf(source, options)).toEqual(titles);
  expect(findQuestions(workspace).map(({ title }) => title)).toEqual(titles);
  expect([...validateDocument(source, options), ...validateWorkspace(workspace)]).toEqual([]);
  for (const { reasons } of [checkApproval(source, options), checkWorkspaceApproval(workspace)]) {
    expect(reasons.map(({ code }) => code)).toEqual(titles.map(() => 'open-question'));
  }
  expect(explainDocument(source, options).filter(({ role }) => role === 'question')).toHaveLength(titles.length);
}

describe('an ignore comment', () => {
  // In each, `Fees?` is the one question, and `Quiz?` is one without the comment.
  const CASES = {
    'above a section': `${IGNORE}\n## Open Issues\n\n- Quiz?\n\n### More\n\n- Quiz two?\n\n## Open Questions\n\n- Fees?`,
    'above an underlined heading': `${IGNORE}\nOpen Issues\n-----------\n\n- Quiz?\n\n## Open Questions\n\n- Fees?`,
    'in a heading': open(`### Q-1: Quiz? ${IGNORE}\n\n### Q-2: Fees?`),
    'above a topic': open(`${IGNORE}\n### Suppliers\n\n- Quiz?\n\n### Money\n\n- Fees?`),
    'above a question with a heading': open(
      `### Q-1: Fees?\n\n${IGNORE}\n### Q-2: Quiz?\n\n**Status:** Maybe\n\nSee Q-9.`,
    ),
    'above the only heading, beside a list': open(`- Fees?\n\n${IGNORE}\n### Q-0: Quiz?`),
    'above a question at too high a level': `### Open Questions\n\n${IGNORE}\n## Q-1: Quiz?\n\n#### Q-2: Fees?`,
    'above a canonical question outside a section': `${IGNORE}\n${ask({ title: 'Quiz?' })}${open('- Fees?')}`,
    'above a list': open(`${IGNORE}\n- Quiz?\n- Quiz two?\n\n### Money\n\n- Fees?`),
    'above the second of two lists': open(`- Fees?\n\n${IGNORE}\n- Quiz?\n- Quiz two?`),
    'above the first of two lists': open(`${IGNORE}\n- Quiz?\n- Quiz two?\n\n* Fees?`),
    'above a list with loosely nested items': open(`- Fees?\n\n${IGNORE}\n1. Quiz?\n  - a\n2. Quiz two?`),
    'above a caption': `## Loans\n\n${IGNORE}\n**Open questions:**\n\n- Quiz?\n\n## Open Questions\n\n- Fees?`,
    'below a caption': `## Loans\n\n**Open questions:**\n${IGNORE}\n- Quiz?\n\n## Open Questions\n\n- Fees?`,
    'above a table': open(`${IGNORE}\n${table('ID | Question', 'Q-1 | Quiz?')}\n\n- Fees?`),
    'above the second of two tables': open(
      `${table('ID | Question', 'Q-1 | Fees?')}\n\n${IGNORE}\n${table('ID | Question', 'Q-2 | Quiz?')}`,
    ),
    'above a table outside a section': `## Loans\n\n${IGNORE}\n${table('ID | Question', 'Q-1 | Quiz?')}\n\n${open('- Fees?')}`,
    "in a table's header": open(`${table(`ID | Question | Notes ${IGNORE}`, 'Q-1 | Quiz? | a')}\n\n- Fees?`),
    'in a row': open(table('ID | Question', 'Q-1 | Fees?', `Q-2 | Quiz? ${IGNORE}`)),
    'after a row': open(`${table('ID | Question', 'Q-1 | Fees?', 'Q-2 | Quiz?')} ${IGNORE}`),
    'in the ID of the first row': `## Loans\n\n${table('ID | Question', `Q-1 ${IGNORE} | Quiz?`, 'Q-2 | Fees?')}`,
    'between two rows': open(`${table('ID | Question')}\n${IGNORE}\n| Q-1 | Quiz? |\n| Q-2 | Fees? |`),
    'at the end of an item': open(`- Quiz? ${IGNORE}\n- Fees?`),
    'at the start of an item': open(`- ${IGNORE} Quiz?\n- Fees?`),
    'on its own line in an item': open(`- Quiz?\n  ${IGNORE}\n- Fees?`),
    'on a wrapped line of an item': open(`- Quiz, and more\n  of it? ${IGNORE}\n- Fees?`),
    'in an item with fields': open(`- Quiz? ${IGNORE}\n  - Status: Maybe\n- Answer: Why not?\n- Fees?`),
    'in an item of a numbered list beside headings': open(
      `1. Quiz? ${IGNORE}\n2. Fees?\n\n### Q-1: Quiz two? ${IGNORE}`,
    ),
    'in an item under a topic item': open(`- Money\n  - Quiz? ${IGNORE}\n  - Fees?`),
    'in a topic item': open(`- Suppliers ${IGNORE}\n  - Quiz?\n  - Quiz two?\n- Fees?`),
    'above nested items': open(`- Suppliers\n  ${IGNORE}\n  - Quiz?\n  - Quiz two?\n- Fees?`),
    'above a paragraph': open(`${IGNORE}\n**Q1.** Quiz?\n\n- Yes\n- No\n\n**Q2.** Fees?`),
    'in one of two paragraphs with no line between': open(`Q1: Quiz? ${IGNORE}\nQ2: Fees?`),
    'above prose': open(`- Fees?\n\n${IGNORE}\nQuiz?`),
    'above a quote': open(`${IGNORE}\n> - [ ] Quiz?\n\n- Fees?`),
    'in a quote': open(`> - [ ] Quiz? ${IGNORE}\n> - [ ] Fees?`),
    'above a details element': open(
      `- Fees?\n\n${IGNORE}\n<details>\n<summary>Quiz?</summary>\n\nWhy not?\n\n</details>`,
    ),
    'above the section of a marker': `${IGNORE}\n## Guide\n\n[NEEDS CLARIFICATION: Quiz?]\n\n## Rules\n\n[NEEDS CLARIFICATION: Fees?]`,
    'in the item of a marker': `- [NEEDS CLARIFICATION: Quiz?] ${IGNORE}\n- [NEEDS CLARIFICATION: Fees?]`,
    'in the paragraph of a marker': `See [NEEDS CLARIFICATION: Quiz?]\nand so on. ${IGNORE}\n\n[NEEDS CLARIFICATION: Fees?]`,
    'in the row of a marker': table(
      'Rule | Text',
      `1 | [NEEDS CLARIFICATION: Quiz?] ${IGNORE}`,
      '2 | [NEEDS CLARIFICATION: Fees?]',
    ),
    'above a marker inside a question': open(`### Q-1: Fees?\n\n${IGNORE}\nAs in [NEEDS CLARIFICATION: Quiz?].`),
  };

  describe.each(Object.entries(CASES))('%s', (_, source) => {
    test('has something to take out', () => expect(titlesOf(source.replaceAll(IGNORE, '')).join()).toContain('Quiz'));

    test.each(Object.entries(SAVED))('takes it out everywhere, %s', (_, [path, save]) => {
      expectOnly(save(source), path, ['Fees?']);
      expect(explainDocument(save(source)).some(({ role }) => role === 'ignored')).toBe(true);
    });
  });

  test('takes an open box out of a ticked item', () => {
    expect(titlesOf(open(`- [x] Fees?\n  - [ ] Quiz? ${IGNORE}\n  - [ ] How much?`))).toEqual(['Fees?', 'How much?']);
  });

  test('leaves the other items of its list as they were read', () => {
    const source = open(`### Q-1: Fees?\n\n### Loans\n\n- Quiz? ${IGNORE}\n- Their length`);
    expect(titlesOf(source)).toEqual(['Fees?', 'Their length']);
  });

  test('lets a line that was not read pass approval', () => {
    const source = (comment) => open(`- [x] Fees? None.\n\n### How to use this file\n\n- Is yours new? ${comment}`);
    expect([checkApproval(source(''), ANY).ready, checkApproval(source(IGNORE), ANY).ready]).toEqual([false, true]);
  });

  test('leaves a question the fields below an ignored subheading', () => {
    const [found] = read(open(`### Q-1: Fees?\n\n${IGNORE}\n#### Options\n\n- None\n\n#### Answer\n\nTwo euros.`));
    expect(found.answer).toBe('Two euros.');
  });

  test('hides no damage to the file', () => {
    expect(
      codesOf(`${IGNORE}\n## Quiz\n\n<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n${open('- Fees?')}`, ANY),
    ).toEqual(['merge-conflict']);
  });

  test.each([
    ['a fence', `\`\`\`\n${IGNORE}\n\`\`\`\n\n- Fees?`],
    ['indented code', `For the board.\n\n    ${IGNORE}\n\n- Fees?`],
    ['a code span', `- Fees? \`${IGNORE}\``],
    ['an escape', `- Fees? \\${IGNORE}`],
    ['another comment', '<!-- see open-questions-ignore -->\n- Fees?'],
  ])('is none inside %s', (_, body) => {
    for (const source of [open(body), asMdx(open(body))]) {
      expect(titlesOf(source).filter((title) => title.startsWith('Fees?'))).toHaveLength(1);
      expect(codesOf(source, ANY)).toEqual([]);
    }
  });
});

describe('a section comment', () => {
  const CASES = {
    'above a list': `${SECTION}\n## Loose ends\n\n- Fees?\n\n## Loans\n\n- Why lend?`,
    'in the heading': `## Loose ends ${SECTION}\n\n- Fees?`,
    'above a table': `${SECTION}\n## Loose ends\n\n${table('Area | Concern', 'Tax | Fees?')}`,
    'above questions with headings': `${SECTION}\n# Loose ends\n\n## Fees?\n\nThe board is split.`,
    'above prose': `${SECTION}\n## Loose ends\n\nFees?`,
    'above a title that is built in as an aside': `${SECTION}\n## Research questions\n\n- Fees?`,
    'above a guide in a section': open(`${SECTION}\n### Next steps\n\n- Fees?`),
    'above a heading that asks': open(`${SECTION}\n### What is left?\n\n- Fees?`),
    'under an ignored heading': `${IGNORE}\n## Open Issues\n\n- Quiz?\n\n${SECTION}\n### Ours\n\n- Fees?`,
  };

  describe.each(Object.entries(CASES))('%s', (_, source) => {
    test('is needed', () => expect(titlesOf(source.replace(SECTION, ''))).not.toEqual(['Fees?']));
    test.each(Object.entries(SAVED))('makes a section everywhere, %s', (_, [path, save]) => {
      expectOnly(save(source), path, ['Fees?']);
    });
  });

  test('has the statements beside risks read', () => {
    expect(titlesOf(`${SECTION}\n## Risks and Open Questions\n\n- The fee`)).toEqual(['The fee']);
  });

  test.each([
    ['a title that only hints', 'plan.md', '## Questions for Legal\n\n- Logs?\n\n## Loans\n\nNone.'],
    ['a file of questions', 'open-questions.md', '## Legal\n\n- The logs'],
  ])('takes nothing from %s', (_, path, rest) => {
    const source = `${rest}\n\n${SECTION}\n## Loose ends\n\n- The fee`;
    expect(titlesOf(source, { path })).toEqual([...titlesOf(rest, { path }), 'The fee']);
    expect(titlesOf(rest, { path })).toHaveLength(1);
  });

  test('is no part of a title in MDX', () => {
    expect(parseDocument(asMdx(`## Loose ends ${SECTION}\n`)).outline[0].title).toBe('Loose ends');
  });
});

describe('a comment that does nothing', () => {
  const findingsOf = (source, options = {}) =>
    validateDocument(source, { ...ANY, ...options }).map(
      ({ code, range, message }) => `${range.start.line} ${code}: ${message}`,
    );
  const disable = (words) => `<!-- open-questions-${words} -->`;

  test.each([
    ['ignore at the end', open(`- Fees?\n\n${IGNORE}`), /^7 unused-comment: This comment applies to nothing/],
    ['ignore above code', open(`${IGNORE}\n\`\`\`\nFees?\n\`\`\``), /^5 .*applies to nothing/],
    ['ignore above a rule', open(`${IGNORE}\n\n---\n\n- Fees?`), /^5 .*applies to nothing/],
    [
      'ignore below the heading of a question',
      open(`### Q-1: Fees?\n${IGNORE}\n\nDo we charge?`),
      /^6 .*inside a question/,
    ],
    ['ignore in an option of a question', open(`- Fees?\n  - Flat ${IGNORE}\n  - None`), /^6 .*inside a question/],
    [
      'ignore above a part of a question',
      open(`### Q-1: Fees?\n\n${IGNORE}\n#### Options\n\nNone.`),
      /^7 .*inside a question/,
    ],
    ['section above a list', `## Loose ends\n\n${SECTION}\n- Fees?\n`, /^3 .*marks no heading/],
    ['the first of two on one heading', `${IGNORE}\n${SECTION}\n## Loose ends\n`, /^1 .*Another comment/],
    ['a misspelt name', open(`${disable('ingore')}\n- Fees?`), /^5 .*Write "open-questions-ignore"/],
    ['a name that goes on', open(`${disable('ignore-next-line')}\n- Fees?`), /^5 .*Write "open-questions-ignore"/],
    ['disable', open(`${disable('disable')}\n- Fees?`), /^5 .*silences no finding\. Remove it/],
    [
      'disable-next-question',
      open(`${disable('disable-next-question')}\n- Fees?\n- Fines?\n  - Status: Hm`),
      /^5 .*silences no/,
    ],
    [
      'one code of two',
      open(`${disable('disable invalid-status, invalid-date')}\n- Fees?\n  - Status: Hm`),
      /of invalid-date\. Take/,
    ],
    ['enable', open(`${disable('enable')}\n- Fees?`), /^5 .*has switched a rule off/],
  ])('%s gets one finding, alone and in a workspace', (_, source, expected) => {
    for (const text of [source, asMdx(source)]) {
      expect(findingsOf(text).filter((each) => each.includes('unused-comment'))).toEqual([
        expect.stringMatching(expected),
      ]);
      expect(validateWorkspace(createWorkspace({ 'a.md': text }, ANY)).map(({ message }) => message)).toEqual(
        validateDocument(text, ANY).map(({ message }) => message),
      );
    }
  });

  test.each([
    ['one that silences a finding', `${disable('disable')}\n- Fees?\n  - Status: Hm\n\n${disable('enable')}`, {}],
    [
      'one that only lets approval pass',
      `- Fees?\n\n## Loans\n\n${disable('disable')}\n### Key questions\n\n- Why?`,
      {},
    ],
    [
      'one for a rule that an option switches off',
      disable('disable invalid-date'),
      { rules: { 'invalid-date': 'off' } },
    ],
    ['one for a rule that needs the day', disable('disable overdue'), {}],
    ['one whose own finding is switched off', `${disable('disable unused-comment')}\n${IGNORE}`, {}],
    ["another tool's", disable('list:start'), {}],
  ])('%s gets none', (_, body, options) => expect(findingsOf(open(body), options)).toEqual([]));

  test('one that silences a citation of another file gets none in a workspace', () => {
    const files = { 'a.md': open(`- Fees?\n\n${disable('disable')}\nAs in OQ-7.`), 'b.md': open('### OQ-1: Fines?') };
    expect(validateWorkspace(createWorkspace(files, ANY))).toEqual([]);
    const bare = { ...files, 'a.md': files['a.md'].replace(disable('disable'), '') };
    expect(validateWorkspace(createWorkspace(bare, ANY))).toMatchObject([{ code: 'unknown-reference' }]);
  });
});

test('ignoring the only row of a table leaves the notes beside it as they were read', () => {
  const notes = '\n\n- Keep the table short';
  expect(titlesOf(open(table('Question | Status', 'Quiz? | Open') + notes))).toEqual(['Quiz?']);
  expect(titlesOf(open(table('Question | Status', `Quiz? ${IGNORE} | Open`) + notes))).toEqual([]);
});

describe('an edit', () => {
  const LIST = `${IGNORE}\n- Quiz?\n- Quiz two?\n`;
  const TABLE = `${IGNORE}\n${table('ID | Question | Status', 'Q-7 | Quiz? | Open')}\n`;
  const firstOf = (source) => ({ offset: read(source)[0].range.start.offset });
  const NEW = { title: 'Fines?', question: 'Fines?' };
  const FULL = { ...NEW, askedBy: 'Ann', date: '2026-04-07', targets: ['Lending'] };
  const SIGNED = { askedBy: 'Ann', date: '2026-04-07' };

  describe.each([
    ['a list above an ignored list', open(`- Fees?\n\n${LIST}`), LIST],
    ['a list directly above an ignored list', open(`- Fees?\n${LIST}`), LIST],
    ['a list below an ignored table', open(`${TABLE}\n- Fees?`), TABLE],
    [
      'a table above an ignored table',
      open(`${table('ID | Question | Status', 'Q-1 | Fees? | Open')}\n\n${TABLE}`),
      TABLE,
    ],
    [
      'a table with an ignored row',
      open(table('Question | Status', 'Fees? | Open', `Quiz? ${IGNORE} | Open`)),
      `| Quiz? ${IGNORE} | Open |`,
    ],
    ['a list with an ignored item', open(`- Fees?\n- Quiz?\n  ${IGNORE}`), `- Quiz?\n  ${IGNORE}`],
    [
      'a heading above an ignored one',
      open(`### Q-1: Fees?\n\n${IGNORE}\n### Q-2: Quiz?`),
      `${IGNORE}\n### Q-2: Quiz?`,
    ],
    ['a list above a group with an ignored list', open(`- Fees?\n\n### Resolved\n\n${LIST}`), LIST],
    [
      'a list below an ignored section',
      `${IGNORE}\n## Open Questions\n\n- Quiz?\n\n## Open Issues\n\n- Fees?\n`,
      `${IGNORE}\n## Open Questions\n\n- Quiz?\n`,
    ],
    [
      'a marked section',
      `${SECTION}\n## Loose ends\n\n- Fees?\n\n## Loans\n\n- Why lend?\n`,
      '## Loans\n\n- Why lend?\n',
    ],
    [
      'a marked section beside another',
      `## Open Questions\n\n${SECTION}\n## Loose ends\n\n- Fees?\n\n## Loans\n\n- Why lend?\n`,
      '## Loans\n\n- Why lend?\n',
    ],
    [
      'a section that is marked in its heading, beside another',
      `## Open Questions\n\n## Loose ends ${SECTION}\n\nFrom the desk.\n\n- Fees?\n\n## Loans\n\n- Why lend?\n`,
      '## Loans\n\n- Why lend?\n',
    ],
  ])('of %s', (_, source, kept) => {
    test.each([
      ['adds', (text) => addQuestion(text, NEW), ['Open Fees?', 'Open Fines?']],
      [
        'resolves',
        (text) => editQuestion(text, firstOf(text), { answer: 'No.', status: 'Resolved' }),
        ['Resolved Fees?'],
      ],
      ['removes', (text) => removeQuestion(text, firstOf(text)), []],
      ['migrates', (text) => migrateDocument(text, SIGNED), ['Open Fees?']],
    ])('%s, and leaves the rest as it is', (_, change, expected) => {
      for (const save of [(text) => text, asMdx]) {
        const { text } = unwrap(change(save(source)));
        expect(read(text).map(({ status, title }) => `${status} ${title}`)).toEqual(expected);
        expect(text).toContain(save(kept));
        expect(codesOf(text, ANY)).not.toContain('unused-comment');
      }
    });
  });

  test.each([LIST, TABLE])('adds the first question outside what is ignored', (kept) => {
    const { text } = unwrap(addQuestion(open(kept), FULL));
    expect([titlesOf(text), text.includes(kept)]).toEqual([['Fines?'], true]);
  });

  test.each([IGNORE, asMdx(IGNORE), `Yes.\n\n${asMdx(IGNORE)}`, `No ${IGNORE}`, `No ${asMdx(SECTION)}`])(
    'writes %j in an answer as text',
    (answer) => {
      for (const source of [
        plan(ask(), ask({ id: 'Q-002' })),
        open('- Fees?\n- Fines?'),
        open(table('Question | Answer', 'Fees? | ', 'Fines? | ')),
      ]) {
        const { text } = unwrap(editQuestion(source, firstOf(source), { answer: `So: ${answer}` }));
        expect([read(text).length, codesOf(text, ANY)]).toEqual([2, []]);
        expect(read(text)[0].answer).toContain('open-questions-');
      }
    },
  );
});
