import { describe, expect, test } from 'vitest';
import { integrateAnswer, mergeDocuments } from '../../src/index.js';
import { cases, clash, table, under } from './merge-cases.js';
import { ask, plan, SIGNED, unwrap } from './samples.js';

describe('the same words in two places are two questions', () => {
  const places = {
    topics: (roof, door) => `### Roof\n\n- Tiles?${roof}\n\n### Door\n\n- Lock?${door}`,
    captions: (roof, door) => `**Roof**\n\n- Tiles?${roof}\n\n**Door**\n\n- Lock?${door}`,
    'lists with one caption': (roof, door) => `Please say:\n\n- Tiles?${roof}\n\nPlease say:\n\n- Lock?${door}`,
    'sections with one title': (roof, door) =>
      `- Tiles?${roof}\n\n## Door\n\nOak.\n\n## Open Questions\n\n- Lock?${door}`,
    tables: (roof, door) => `| Question |\n|---|\n| Tiles? |${roof}\n\n| Question |\n|---|\n| Lock? |${door}`,
  };
  test.each(Object.entries(places))('under two %s', (name, print) => {
    const asked = name === 'tables' ? '\n| What colour? |' : '\n- What colour?';
    const [base, ours, theirs, both] = [
      ['', ''],
      [asked, ''],
      ['', asked],
      [asked, asked],
    ].map((each) => under(print(...each)));
    expect(mergeDocuments(base, ours, theirs)).toEqual({ text: both, conflicts: [], renumbered: [] });
  });

  cases({
    'each with its own ID': [
      places.topics('', ''),
      places.topics('\n- Q-1: Colour?', ''),
      places.topics('', '\n- Q-1: Colour?'),
      places.topics('\n- Q-1: Colour?', '\n- Q-2: Colour?'),
    ],
    'under two new topics': [
      '- Fees?',
      '- Fees?\n\n### Roof\n\n- Colour?',
      '- Fees?\n\n### Door\n\n- Colour?',
      '- Fees?\n\n### Roof\n\n- Colour?\n\n### Door\n\n- Colour?',
    ],
    'in two new sections with one title': [
      '- Fees?',
      '- Fees?\n\n## Roof\n\n## Open Questions\n\n- Colour?',
      '- Fees?\n\n## Door\n\n## Open Questions\n\n- Colour?',
      '- Fees?\n\n## Roof\n\n## Open Questions\n\n- Colour?\n\n## Door\n\n## Open Questions\n\n- Colour?',
    ],
    'in two new tables with one header': [
      table('| Q-0 | Fees? | | Open |'),
      `${table('| Q-0 | Fees? | | Open |')}\n\n### Roof\n\n${table('| Q-1 | Colour? | | Open |')}`,
      `${table('| Q-0 | Fees? | | Open |')}\n\n### Door\n\n${table('| Q-1 | Colour? | | Open |')}`,
      `${table('| Q-0 | Fees? | | Open |')}\n\n### Roof\n\n${table('| Q-1 | Colour? | | Open |')}\n\n### Door\n\n${table('| Q-2 | Colour? | | Open |')}`,
    ],
    'and an answer stays with its own': [
      places.topics('', '\n- Colour?'),
      places.topics('\n- Colour?', '\n- Colour?\n  - Owner: Desk'),
      places.topics('', '\n- Colour?\n  - Answer: Red.'),
      places.topics('\n- Colour?', '\n- Colour?\n  - Owner: Desk\n  - Answer: Red.'),
    ],
    'but one under a heading that a side renamed': [
      '### Roof\n\n- Tiles?',
      '### Top\n\n- Colour?\n- Tiles?',
      '### Roof\n\n- Tiles?\n- Colour?',
      '### Top\n\n- Colour?\n- Tiles?',
    ],
  });

  test('a new question does not slip into another topic when its own is removed', () => {
    const [base, theirs] = [places.topics('', ''), places.topics('', '\n- Colour?')].map(under);
    const { text, conflicts } = mergeDocuments(base, under('### Roof\n\n- Tiles?'), theirs);
    expect([conflicts.length, text]).toEqual([1, expect.stringContaining(clash('', '- Colour?'))]);
  });
});

describe('a question that was cherry-picked', () => {
  const reworded = (ours: string, theirs: string) => [
    '- Fees?',
    `- Fees?\n${ours}`,
    `- Fees?\n${theirs}`,
    `- Fees?\n${clash(ours, theirs)}`,
  ];
  cases({
    'and extended': reworded('- Q-2: Which lock?', '- Q-2: Which lock for the back door?'),
    'and given another word': reworded('- Who waters the plants?', '- Who waters the pants?'),
    'and rephrased': reworded('- How long are logs kept?', '- How long do we keep logs?'),
    'and reworded under a new ID': reworded(
      '- Q-3: Must the front door be painted?',
      '- Q-2: Do we paint the front door?',
    ),
    'or asked about two requirements': reworded('- FR-003: Which format?', '- FR-007: Which format?'),
    'and reworded in Japanese': reworded('- ログの保存期間は？', '- 監査ログの保存期間は？'),
    'and rewritten, with its answer': reworded(
      '- Any deposit? → Legal says none until the spring.',
      '- Do members pay? → Legal says none until the spring.',
    ),
    'is not confused with one that has the same short answer': [
      '- Fees?',
      '- Fees?\n- Lift? → No.',
      '- Fees?\n- Parking? → No.',
      '- Fees?\n- Lift? → No.\n- Parking? → No.',
    ],
    'and renumbered, with the citations that came along': [
      '- Q-1: Fees?',
      '- Q-1: Fees?\n- Q-2: Loans?\n- Q-3: Cards?\n- Q-4: Is Q-3 urgent?',
      '- Q-1: Fees?\n- Q-2: Cards?\n- Q-3: Is Q-2 urgent?',
      '- Q-1: Fees?\n- Q-2: Loans?\n- Q-3: Cards?\n- Q-4: Is Q-3 urgent?',
    ],
    'and moved to Resolved': [
      '- Fees?\n\n### Resolved\n\n- Hours?',
      '- Fees?\n\n### Resolved\n\n- Hours?\n- Cards? → Free.',
      '- Fees?\n- Cards?\n\n### Resolved\n\n- Hours?',
      `- Fees?\n${clash('', '- Cards?')}\n\n### Resolved\n\n- Hours?\n${clash('- Cards? → Free.', '')}`,
    ],
    'is not confused with one that only opens alike': [
      '- Fees?',
      '- Fees?\n- Should we support Windows?',
      '- Fees?\n- Should we support a dark theme?',
      '- Fees?\n- Should we support Windows?\n- Should we support a dark theme?',
    ],
  });

  test('is kept once, with the answer of one side and one rule below it', () => {
    const [old, last] = [ask(), ask({ id: 'Q-003', title: 'Lift', question: 'Is there a lift?' })];
    const picked = (answer) => ask({ id: 'Q-002', title: 'Colour', question: 'What colour?', answer });
    expect(mergeDocuments(plan(old), plan(old, picked('Red.'), last), plan(picked(''), old))).toMatchObject({
      text: plan(picked('Red.'), old, last),
      conflicts: [],
    });
  });

  test('is found among many others', () => {
    const many = (print) => Array.from({ length: 60 }, (_, index) => `- ${print(index)}?\n`).join('');
    const [ours, theirs] = [many((n) => `Is case ${n} kept`), many((n) => `Who owns part x${n}`)];
    const { conflicts } = mergeDocuments(
      under('- Fees?'),
      under(`- Fees?\n${ours}- Which lock?`),
      under(`- Fees?\n- Which new lock?\n${theirs.trim()}`),
    );
    expect(conflicts).toMatchObject([{ message: expect.stringContaining('may be the same in other words') }]);
  });
});

describe('a status for an answer that the other side changed', () => {
  const forms = {
    row: (answer, isDone) =>
      `| ID | Question | Answer | Status |\n|---|---|---|---|\n| Q-1 | Paint? | ${answer} | ${isDone ? 'Resolved' : 'Open'} |`,
    canonical: (answer, isDone) => ask({ answer, status: isDone ? 'Resolved' : 'Open' }).trim(),
    deferred: (answer, isDone) => ask({ answer, status: isDone ? 'Deferred' : 'Open' }).trim(),
    checkbox: (answer, isDone) => `- [${isDone ? 'x' : ' '}] Paint?\n  - Owner: Desk\n  - Answer: ${answer}`,
    group: (answer, isDone) => {
      const item = `- Paint?\n  - Answer: ${answer}\n`;
      return `### Deferred\n\n${isDone ? '' : item}- Fees?\n\n### Resolved\n\n${isDone ? item : ''}- Hours?`;
    },
    index: (answer, isDone) =>
      `| ID | Title | Status |\n|---|---|---|\n| Q-1 | Paint | ${isDone ? 'Resolved' : 'Open'} |\n\n### Q-1: Paint\n\nDo we paint?\n\n**Answer:** ${answer}`,
  };
  test.each(Object.entries(forms))('is a conflict in the %s form, on either side', (_, print) => {
    for (const before of ['Yes.', '']) {
      const [base, changed, decided] = [print(before, false), print('Never.', false), print(before, true)].map(under);
      for (const { text, conflicts } of [
        mergeDocuments(base, changed, decided),
        mergeDocuments(base, decided, changed),
      ]) {
        expect(conflicts).toMatchObject([{ message: expect.stringContaining('a new status on one side') }]);
        expect(text.slice(conflicts[0].range.start.offset, conflicts[0].range.end.offset)).toContain('Never.');
      }
    }
  });

  test.each([
    [
      'a tick beside a decision',
      (answer, isDone) => `### Q1: Paint?${isDone ? ' ✅' : ''}\n\nText.\n\n**Decision:** ${answer}`,
    ],
    [
      'another word for resolved',
      (answer, isDone) => forms.row(answer, true).replace('Resolved', isDone ? 'Closed' : 'Answered'),
    ],
    [
      'a recommendation in place of an answer',
      (answer, isDone) => forms.row(answer, isDone).replace('Answer', 'Recommendation'),
    ],
  ])('is a conflict with %s', (_, print) => {
    const { conflicts } = mergeDocuments(...[print('Yes', false), print('No', false), print('Yes', true)].map(under));
    expect(conflicts).toMatchObject([{ message: expect.stringContaining('on one side') }]);
  });

  test('is a conflict among questions that are just alike', () => {
    const twins = (answer, isDone) => under(`${forms.checkbox(answer, isDone)}\n${forms.checkbox('Yes.', false)}`);
    const { text, conflicts } = mergeDocuments(twins('Yes.', false), twins('Never.', false), twins('Yes.', true));
    expect(conflicts[0]?.message).toContain('a new status on one side');
    expect(text).toMatch(/Never\./);
  });

  cases({
    'is none if both gave that answer': [
      forms.row('Yes', false),
      forms.row('No', false),
      forms.row('No', true),
      forms.row('No', true),
    ],
  });
});

describe('a question that one side reworded', () => {
  const forms = {
    canonical: (question, isDone) => ask({ question, answer: 'Yes.', status: isDone ? 'Resolved' : 'Open' }).trim(),
    heading: (question, isDone) =>
      `### Q-1: ${question}\n\nSome background.\n\nAsk Ann.${isDone ? '\n\n**Decision:** Yes.' : ''}`,
    row: (question, isDone) => table(`| Q-1 | ${question} | | ${isDone ? 'Resolved' : 'Open'} |`),
  };
  const merge = (print, question: string) => {
    const before = 'Is a red colur possible, or a green one?';
    return mergeDocuments(...[print(before, false), print(question, false), print(before, true)].map(under));
  };

  describe.each(Object.entries(forms))('in the %s form', (_, print) => {
    test.each([
      'Is a blue colur possible, or a green one?',
      'Is a red colur not possible, or a green one?',
      'Is a red colur impossible, or a green one?',
      'Is a green colur possible, or a red one?',
    ])('to "%s" is not resolved by the other', (question) => {
      expect(merge(print, question).conflicts).toMatchObject([
        { questionId: expect.any(String), message: expect.stringContaining('resolved on one side, and reworded') },
      ]);
    });

    test.each(['Is a red colour possible, or a green one?', 'Is a red colur possible for the card, or a green one?'])(
      'to "%s" asks the same',
      (question) => {
        expect(merge(print, question)).toMatchObject({ text: under(print(question, true)), conflicts: [] });
      },
    );
  });

  test('is not answered by the other if its options changed, but is if its background did', () => {
    const print = (background, options, answer = '') =>
      under(`### Q-1: Which store?\n\n${background}\n\n- A) ${options[0]}\n- B) ${options[1]}\n\nAsk Ann.${answer}`);
    const [options, answer] = [['Files', 'Tables'], '\n\n**Answer:** B'];
    const [base, ours] = [print('We are small.', options), print('We are small.', options, answer)];
    expect(mergeDocuments(base, ours, print('We are small.', options.toReversed())).conflicts).toMatchObject([
      { message: expect.stringContaining('on one side, and reworded') },
    ]);
    expect(mergeDocuments(base, ours, print('We are few.', options)).text).toBe(print('We are few.', options, answer));
  });
});

describe('citations', () => {
  const cited = (questions: string, note = '') => `${under(questions)}\nText.\n${note && `\n${note}\n`}`;
  const added = (id: string, words: string) => `- **${id.replace(/\d$/, '1')}:** Paint?\n- **${id}:** ${words}`;
  const taken = (id: string, note: string) => [
    cited(`- **${id.replace(/\d$/, '1')}:** Paint?`),
    cited(added(id, 'Brush?')),
    cited(added(id, 'Ladder?'), note),
  ];

  test.each([
    ['Q2', 'See Q2.', 'See Q3.'],
    ['Q2', 'We open in Q2 2027.', 'We open in Q2 2027.'],
    ['Q-002', 'It needs `Q-002` and Q-001.', 'It needs `Q-003` and Q-001.'],
    ['Q-043-02', 'See [Q-043-02](#q-043-02-ladder).', 'See [Q-043-03](#q-043-03-ladder).'],
    ['Q-002', 'See [it](#q-002-2027) and notes/q-002.md.', 'See [it](#q-003-2027) and notes/q-002.md.'],
    ['Q-002', 'See Q-002 in other.md.', 'See Q-002 in other.md.'],
    ['Q-002', 'We open in Q2, see #2.', 'We open in Q2, see #2.'],
  ])('where both took %s, their "%s" ends as "%s"', (id, note, expected) => {
    const questions = `${added(id, 'Brush?')}\n- **${id.replace(/2$/, '3')}:** Ladder?`;
    expect(mergeDocuments(...taken(id, note))).toMatchObject({ text: cited(questions, expected), conflicts: [] });
  });

  test.each([
    ['Q2', 'The height depends on Q2.'],
    ['Q-002', 'Q-001 through Q-002 come first.'],
    ['Q-002', 'Q-001–Q-002 come first.'],
    ['Q-002', '<!-- after Q-002 -->'],
    ['Q-002', 'That is question 2.'],
    ['Q-002', 'Q-001–002 come first.'],
    ['Q-002', 'After Q-001/002.'],
    ['Q-002', 'After q002.'],
    ['Q-002', 'See Q2.'],
  ])('where both took %s, their "%s" is a conflict', (id, note) => {
    const { text, conflicts } = mergeDocuments(...taken(id, note));
    expect(conflicts).toMatchObject([
      { message: expect.stringMatching(/^This text cites ".*" *, which may mean another/) },
    ]);
    expect(text).toContain(`<<<<<<< ours\n=======\n\n${note}\n>>>>>>> theirs`);
  });

  cases(
    {
      'ours follow their renumbering': [
        cited('- Q-001: Paint?'),
        cited('- Q-001: Paint?', 'See [Q-001](#q-001).'),
        cited('- Q-007: Paint?'),
        cited('- Q-007: Paint?', 'See [Q-007](#q-007).'),
      ],
      'theirs follow two IDs that we swapped': [
        cited('- Q-1: Paint?\n- Q-2: Brush?'),
        cited('- Q-2: Paint?\n- Q-1: Brush?'),
        cited('- Q-1: Paint?\n- Q-2: Brush?', 'Q-1 comes before Q-2.'),
        cited('- Q-2: Paint?\n- Q-1: Brush?', 'Q-2 comes before Q-1.'),
      ],
      'ours follow a question that they and then the merge renumbered': [
        cited('- Q-1: Paint?'),
        cited('- Q-1: Paint?\n- Q-2: Brush?', 'Q-1 comes before Q-2.'),
        cited('- Q-2: Paint?'),
        cited('- Q-3: Paint?\n- Q-2: Brush?', 'Q-3 comes before Q-2.'),
      ],
      'a copy of an old line follows too': [
        cited('- Q-1: Paint?\n- Q-2: Brush?\n  - Needs: Q-1'),
        cited('- Q-7: Paint?\n- Q-2: Brush?\n  - Needs: Q-7'),
        cited('- Q-1: Paint?\n- Q-2: Brush?\n  - Needs: Q-1\n- Q-3: Ladder?\n  - Needs: Q-1'),
        cited('- Q-7: Paint?\n- Q-2: Brush?\n  - Needs: Q-7\n- Q-3: Ladder?\n  - Needs: Q-7'),
      ],
      'one inside a question makes that a conflict': [
        cited('- **Q1:** Paint?'),
        cited('- **Q1:** Paint?\n- **Q2:** Brush?'),
        cited('- **Q1:** Paint?\n- **Q2:** Ladder?\n- **Q3:** Is Q2 tall?'),
        cited(`- **Q1:** Paint?\n- **Q2:** Brush?\n- **Q4:** Ladder?\n${clash('', '- **Q3:** Is Q2 tall?')}`),
      ],
      'one that both wrote for different questions is a conflict': [
        cited('- **Q1:** Paint?'),
        cited('- **Q1:** Paint?\n- **Q2:** Brush?\n\nQ2 is urgent.'),
        cited('- **Q1:** Paint?\n- **Q2:** Ladder?\n\nQ2 is urgent.'),
        cited(`- **Q1:** Paint?\n${clash('- **Q2:** Brush?\n\nQ2 is urgent.', '- **Q3:** Ladder?\n\nQ2 is urgent.')}`),
      ],
      'the conflict over an edited line shows the old one': [
        cited('- **Q1:** Paint?', 'Later.'),
        cited('- **Q1:** Paint?', 'After Q1.'),
        cited('- **Q7:** Paint?', 'Later.'),
        cited('- **Q7:** Paint?', clash('After Q1.', 'Later.')),
      ],
    },
    (text) => text,
  );

  test.each([
    [
      'an ID that we gave to another question',
      '- Q-1: Paint?\n- Q-2: Brush?',
      '- Q-1: Paint?\n\n### Later\n\n- Q-2: Ladder?',
      '- Q-1: Paint?\n- Q-2: Brush?',
      'See Q-2.',
    ],
    [
      'an ID that they no longer have',
      '- Q-1: Paint?',
      '- Q-1: Paint?\n- Q-2: Brush?',
      '- Q-1: Paint?',
      'Red, as in the answer to Q-2.',
    ],
    [
      'the number of a row',
      table('| 1 | Paint? | | |'),
      table('| 1 | Paint? | | |', '| 2 | Brush? | | |'),
      table('| 1 | Paint? | | |', '| 2 | Ladder? | | |'),
      'See #2.',
    ],
    ['the number of a new item', '1. Paint?', '1. Paint?\n2. Brush?', '1. Paint?\n2. Ladder?', 'See item 2.'],
    ['the number of an item that we moved down', '1. Paint?', '1. Brush?\n2. Paint?', '1. Paint?', 'See question 1.'],
  ])('their citation of %s is a conflict', (_, base, ours, theirs, note) => {
    const { text, conflicts } = mergeDocuments(cited(base), cited(ours), cited(theirs, note));
    expect(conflicts.map(({ range }) => text.slice(range.start.offset, range.end.offset))).toEqual([
      clash('', `\n${note}`),
    ]);
  });

  test('a plain number in a cell of theirs is a conflict', () => {
    const rows = (...more) =>
      under(['| # | Question | Needs |', '|---|---|---|', '| 1 | Paint? | |', ...more].join('\n'));
    const [brush, height] = ['| 2 | Brush? | |', '| 3 | Height? | 2 |'];
    expect(mergeDocuments(rows(), rows(brush), rows('| 2 | Ladder? | |', height)).text).toBe(
      rows(brush, '| 4 | Ladder? | |', clash('', height)),
    );
  });

  test('the ID of something else is not renumbered', () => {
    const rows = (...more) => under(['| Package | Question |', '|---|---|', '| WP01 | Paint? |', ...more].join('\n'));
    const [ours, theirs] = ['| WP02 | Brush? |', '| WP02 | Ladder? |'];
    expect(mergeDocuments(rows(), rows(ours), rows(theirs))).toEqual({
      text: rows(ours, theirs),
      conflicts: [],
      renumbered: [],
    });
  });
});

describe('the versions of a history', () => {
  const log = (...rows: string[]) =>
    rows.map((row) => row.replace(/(\S+) (.*)/, '| $1 | 2026-04-02 | $2 |')).join('\n');
  const history = (rows: string) =>
    `${under('- Q-1: Fees?\n- Q-2: Loans?')}\n## Version History\n\n| Version | Date | Changes |\n|---|---|---|\n${log('1.4.0 Old')}\n${rows && `${rows}\n`}`;
  const disputed = (ours: string, theirs: string) => ['', log(ours), log(theirs), clash(log(ours), log(theirs))];
  cases(
    {
      'run on for entries about questions': [
        '',
        log('1.4.1 Answered Q-1'),
        log('1.4.1 Answered Q-2', '1.4.2 Closed Q-2'),
        log('1.4.1 Answered Q-1', '1.4.2 Answered Q-2', '1.4.3 Closed Q-2'),
      ],
      'run on after an entry that both have': [
        '',
        log('1.4.1 Asked Q-1', '1.4.2 Answered Q-1'),
        log('1.4.1 Asked Q-1', '1.4.2 Answered Q-2'),
        log('1.4.1 Asked Q-1', '1.4.2 Answered Q-1', '1.4.3 Answered Q-2'),
      ],
      'stay if theirs is later': [
        '',
        log('1.4.1 Answered Q-1'),
        log('2.0.0 Answered Q-2'),
        log('1.4.1 Answered Q-1', '2.0.0 Answered Q-2'),
      ],
      'stay for two releases': disputed('2.0.0 New API', '1.4.1 Backport'),
      'stay for one release made twice': disputed('1.4.1 Faster', '1.4.1 Smaller'),
      'stay for releases that have the word': disputed('1.4.1 Security question reset', '1.4.1 Question editor'),
      'stay if only one entry is about questions': disputed('1.4.1 Faster', '1.4.1 Answered Q-2'),
      'stay if the sides took different ones': disputed('2.0.0 Answered Q-1', '1.4.1 Answered Q-2'),
      'stay if both took one that is not the next': disputed('2.0.0 Answered Q-1', '2.0.0 Answered Q-2'),
    },
    history,
  );

  test('run on for the word "question" or a bare Q2 only where the side changed a question', () => {
    const logged = (row: string, questions = '- Q1: Fees?\n- Q2: Loans?') =>
      history(log(row)).replace('- Q-1: Fees?\n- Q-2: Loans?', questions);
    const [base, ours] = [logged(''), logged('1.4.1 Answered a question', '- Q1: Fees? → No.\n- Q2: Loans?')];
    const answered = mergeDocuments(base, ours, logged('1.4.1 Q2 is done', '- Q1: Fees?\n- Q2: Loans? → Yes.'));
    expect(answered).toMatchObject({ text: expect.stringContaining(log('1.4.2 Q2 is done')), conflicts: [] });
    expect(mergeDocuments(base, ours, logged('1.4.1 Q2 is done')).text).toContain(
      clash(log('1.4.1 Answered a question'), log('1.4.1 Q2 is done')),
    );
  });

  test('take the version at the top of the document along', () => {
    const integrate = (text, id) => unwrap(integrateAnswer(text, id, SIGNED)).text;
    const base = plan(ask({ answer: 'CSV.' }), ask({ id: 'Q-002', answer: 'Five.' })).replace(
      '\n',
      '\n\n**Version:** 0.1\n',
    );
    const { text } = mergeDocuments(base, integrate(base, 'Q-001'), integrate(base, 'Q-002'));
    expect(text.match(/0\.\d/g)).toEqual(['0.3', '0.1', '0.2', '0.3']);
  });
});

describe('text beside questions', () => {
  cases({
    'that both sides added at one place is a conflict': [
      '- Fees?',
      '- Fees?\n- Loans?\n\nAsk Ann.',
      '- Fees?\n- Cards?\n\nAsk Bo.',
      `- Fees?\n${clash('- Loans?\n\nAsk Ann.', '- Cards?\n\nAsk Bo.')}`,
    ],
  });
});
