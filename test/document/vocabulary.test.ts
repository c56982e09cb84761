import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { VOCABULARY_LISTS } from '../../src/document/format/vocabulary.js';
import { checkApproval, editQuestion, parseDocument } from '../../src/index.js';
import { createWorkspace, findQuestions } from '../../src/workspace/index.js';
import { briefly, open, table } from './reading/cases.js';
import { ask, codesOf, plan, read, unwrap } from './samples.js';

describe("a team's word outranks a built-in one", () => {
  test.each([
    ['an aside for a section', { asides: ['Open Issues'] }, '## Open Issues\n\n- Why?', []],
    ['an aside with a gap', { asides: ['Open questions for *'] }, '## Open questions for reviewers\n\n- Why?', []],
    ['an aside with a number', { asides: ['7. Open Issues'] }, '## 8. Open Issues\n\n- Why?', []],
    ['an aside for a log', { asides: ['Clarifications'] }, '## Clarifications\n\n- Q: Why? → A: So.', []],
    ['an aside for a topic', { asides: ['Workflow'] }, open('### Workflow\n\n- Why?'), []],
    ['an aside for a group', { asides: ['Archive'] }, open('- Fees?\n\n## Archive\n\n- Why?'), ['Open: Fees?']],
    ['an aside above IDs', { asides: ['Sample'] }, open('### Sample\n\n#### Q-0: Why?'), []],
    ['an aside for a caption', { asides: ['Open questions'] }, '## Loans\n\n**Open questions:**\n\n- Why?', []],
    [
      'an aside for a caption in a section',
      { asides: ['Checklist'] },
      open('- Fees?\n\nChecklist:\n\n- Why?'),
      ['Open: Fees?'],
    ],
    ['a history for a section', { histories: ['Question log'] }, '## Question log\n\n- Why?', []],
    ['a section for an aside', { sections: ['Research questions'] }, '## Research questions\n\n- Fees', ['Open: Fees']],
    ['a section inside an aside', { sections: ['puzzles'] }, '## Related puzzles\n\n- Fees', ['Open: Fees']],
    ['a section for risks', { exactSections: ['Assumptions'] }, '## Assumptions\n\n- Fees', ['Open: Fees']],
    ['a hint for an aside', { sectionHints: ['FAQ'] }, '## FAQ\n\n- Fees?', ['Open: Fees?']],
    [
      'a decision for an answer',
      { decisions: ['Answer'] },
      open('- Fees?\n  - Answer: Two.'),
      ['Resolved: Fees? => Two.'],
    ],
    [
      'a decision for an answer of None',
      { decisions: ['Answer', 'Ruling'] },
      open('- Fees?\n  - Answer: None.\n- Fines?\n  - Ruling: None.\n- Vans?\n  - Answer: None yet'),
      ['Resolved: Fees? => None.', 'Open: Fines? => None.', 'Open: Vans?'],
    ],
    [
      'a decision for a column',
      { decisions: ['Answer'] },
      open(table('Question | Answer', 'Fees? | Two')),
      ['Resolved: Fees? => Two'],
    ],
    [
      'an answer for a decision',
      { labels: { answer: ['Decision'] } },
      open('- Fees?\n  - Decision: Two.'),
      ['Open: Fees? => Two.'],
    ],
    [
      'a note for a canonical label',
      { notes: ['Status'] },
      open(table('Question | Status', 'Fees? | Done')),
      ['Open: Fees?'],
    ],
    [
      'a field for a title column',
      { labels: { answer: ['Summary'] } },
      open(table('Question | Summary', 'Fees? | Two')),
      ['Open: Fees? => Two'],
    ],
    [
      'one column for another',
      { labels: { status: ['Stage'] } },
      open(table('Question | Status | Stage', 'Fees? | New | Parked')),
      ['Deferred: Fees?'],
    ],
    ['one status for another', { statuses: { Open: ['Done'] } }, open('- Fees?\n  - Status: Done'), ['Open: Fees?']],
    [
      'a status for a canonical one',
      { statuses: { Open: ['Deferred'] } },
      open('- Fees?\n  - Status: Deferred'),
      ['Open: Fees?'],
    ],
    ['a status for a symbol', { statuses: { Open: ['✅'] } }, open('- ✅ Fees?'), ['Open: Fees?']],
    ['a status for a noun', { statuses: { Deferred: ['Backlog'] } }, open('- Backlog: fees?'), ['Deferred: fees?']],
    [
      'a status for an aside',
      { statuses: { Deferred: ['Future work'] } },
      open('**Future work**\n\n- Fees'),
      ['Deferred: Fees'],
    ],
  ])('%s', (_, vocabulary, source, expected) => {
    expect(briefly(source)).not.toEqual(expected);
    expect(briefly(source, { vocabulary })).toEqual(expected);
    const listed = findQuestions(createWorkspace({ 'plan.md': source }, { vocabulary }));
    expect(listed.map(({ status }) => status)).toEqual(expected.map((each) => each.split(':')[0]));
  });

  test('an aside for the name of a file', () => {
    expect(read('- Why?', { path: 'docs/questions.md', vocabulary: { asides: ['Questions'] } })).toEqual([]);
  });

  test('an aside leaves a section inside it, and a question that its gap would match', () => {
    const source = `## Appendix\n\n### Open Questions\n\n#### Appendix or not?`;
    expect(briefly(source, { vocabulary: { asides: ['Appendix *'] } })).toEqual(['Open: Appendix or not?']);
  });

  test('what asks under an aside holds no approval', () => {
    const source = open('- [x] Fees? None.\n\n### Next steps\n\n- Is the hall booked?');
    const isReady = (vocabulary) => checkApproval(source, { style: 'any', vocabulary }).ready;
    expect([isReady({}), isReady({ asides: ['Next steps'] })]).toEqual([false, true]);
  });

  test('an Answer that decides is still the canonical label', () => {
    const source = plan(ask({ answer: 'Five.' }));
    const vocabulary = { decisions: ['Answer'] };
    expect([codesOf(source, { vocabulary }), read(source, { vocabulary })]).toEqual([[], read(source)]);
  });
});

describe.each([
  ['an item', '- Fees?'],
  ['a row', table('Question | Answer', 'Fees? | ')],
  ['a heading', '### Q-1: Fees?'],
])('where an Answer settles %s', (_, body) => {
  const options = { vocabulary: { decisions: ['Answer'] } };
  const edit = (source, patch) =>
    unwrap(editQuestion(source, { offset: read(source, options)[0].range.start.offset }, patch, options)).text;
  const resolved = () => edit(open(body), { answer: 'Two.', status: 'Resolved' });

  test('resolving it writes only the answer', () => {
    expect(read(resolved(), options)).toMatchObject([{ status: 'Resolved', answer: 'Two.' }]);
    expect(resolved()).not.toContain('Resolved');
  });

  test('an answer alone leaves it Open, and it can be reopened', () => {
    for (const text of [edit(open(body), { answer: 'Two.' }), edit(resolved(), { status: 'Open' })])
      expect(read(text, options)).toMatchObject([{ status: 'Open', answer: 'Two.' }]);
  });
});

describe("a team's own box", () => {
  const vocabulary = { statuses: { Deferred: ['[-]', '[d]'], Open: ['[?]'], Resolved: ['[✓]'] } };
  const statusesOf = (body) => read(open(body), { vocabulary }).map(({ status, question }) => `${status} ${question}`);

  test('gives its status, and is no part of the question', () => {
    expect(statusesOf('- [-] A?\n- [?] B?\n- [✓] C? Yes.\n- [D] D?\n- [x] E?\n- [ ] F?\n- [!] G?')).toEqual([
      'Deferred A?',
      'Open B?',
      'Resolved C?',
      'Deferred D?',
      'Resolved E?',
      'Open F?',
      'Open [!] G?',
    ]);
  });

  test('outranks a heading and a strike-through, but not a field', () => {
    expect(statusesOf('### Resolved\n\n- [-] A?\n- [-] ~~B?~~\n- [-] C?\n  - Status: Open')).toEqual([
      'Deferred A?',
      'Deferred B?',
      'Open C?',
    ]);
  });

  test('may take the tick for something else', () => {
    expect(read(open('- [x] Fees?\n- [X] Fines?'), { vocabulary: { statuses: { Open: ['[x]'] } } })).toMatchObject([
      { status: 'Open' },
      { status: 'Open' },
    ]);
  });

  test('is a checkbox to callers, and in a Status column a word', () => {
    expect(read(open('- [-] Fees?'), { vocabulary })[0].statusSource).toBe('checkbox');
    expect(statusesOf(table('Question | Status', 'Fees? | [-]'))).toEqual(['Deferred Fees?']);
  });

  test.each([
    ['- [ ] Fees?', 'Deferred', '- [-] Fees?'],
    ['- [-] Fees?', 'Open', '- [?] Fees?'],
    ['- [-] Fees? → No.', 'Resolved', '- [✓] Fees? → No.'],
  ])('%j is made %s in its box', (item, status, expected) => {
    const source = open(item);
    expect(unwrap(editQuestion(source, { offset: source.indexOf(item) }, { status }, { vocabulary })).text).toBe(
      open(expected),
    );
  });
});

describe('an entry that can have no effect', () => {
  test.each([
    [{ sections: [' '] }, '" " in options.vocabulary.sections can have no effect: it names nothing'],
    [{ asides: ['*'] }, 'it names nothing'],
    [{ labels: { owner: [''] } }, 'options.vocabulary.labels.owner'],
    [{ sections: ['❓'] }, 'it has no word to look for'],
    [{ markers: ['???'] }, 'it has no word to look for'],
    [{ statuses: { Open: ['in * review'] } }, 'it has a *'],
    [{ statuses: { Resolved: ['**Done**'] } }, 'it has a *'],
    [
      { statuses: { Open: ['Parked'], Deferred: ['parked!'] } },
      '"parked!" in options.vocabulary.statuses.Deferred can have no effect: it is in statuses.Open too',
    ],
    [{ statuses: { Open: ['[d]'], Deferred: ['[D]'] } }, 'it is in statuses.Open too'],
    [{ labels: { owner: ['Who'], askedBy: ['Who'] } }, 'too'],
    [{ decisions: ['Call'], notes: ['Call'] }, 'it is in decisions too'],
    [{ sections: ['Puzzles'], asides: ['Puzzles'] }, 'it is in sections too'],
  ])('%j is a TypeError that names it', (vocabulary, message) => {
    for (const call of [() => parseDocument('', { vocabulary }), () => createWorkspace({}, { vocabulary })]) {
      expect(call).toThrow(TypeError);
      expect(call).toThrow(message);
    }
  });

  test('is not a word that is built in, one that is given twice, or an answer that also decides', () => {
    const vocabulary = {
      sections: ['Open Questions', 'open questions'],
      labels: { answer: ['Call'] },
      decisions: ['Call'],
    };
    expect(briefly(open('- Fees?\n  - Call: Two.'), { vocabulary })).toEqual(['Resolved: Fees? => Two.']);
  });
});

test('the manual shows every key', () => {
  const manual = readFileSync('docs/reading.md', 'utf8');
  expect([...VOCABULARY_LISTS, 'labels', 'statuses'].filter((key) => !manual.includes(`\n| \`${key}\` |`))).toEqual([]);
});
