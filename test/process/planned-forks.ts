// Forks of a plan that is kept as data and printed in each form, so that what a merge should say is known without the library.
import fc from 'fast-check';

const TOPICS = ['Roof', 'Door'];
/** Words so unlike each other that no two questions look like a rewording. */
const WORDS = {
  ours: ['marmalade', 'zeppelin', 'quicksand', 'obsidian'],
  theirs: ['bookworm', 'flugelhorn', 'tapestry', 'juniper'],
};

const asked = (number: number, topic: string, words: string, answer = '') => ({
  key: `${topic} ${words}`,
  number,
  topic,
  words,
  answer,
  status: 'Open',
});

/** A note is a line of text, or the citation of a question by its key. */
export const BASE = {
  questions: [
    asked(1, 'Roof', 'Which tiles?', 'Slate.'),
    asked(2, 'Roof', 'How steep?'),
    asked(3, 'Roof', 'Any gutters?', 'Zinc.'),
    asked(4, 'Door', 'Who locks up?', 'Porters.'),
    asked(5, 'Door', 'Oak or pine?'),
  ],
  notes: [
    ...['We build.', '', 'Soon.', '', '- one', '- one', '', 'Soon.', ''],
    { label: 'Budget', cites: 'Roof How steep?' },
    ...['', 'We build.', '', 'The end.'],
  ],
};

const nextNumber = ({ questions }) => Math.max(5, ...questions.map(({ number }) => number)) + 1;
const lastIn = ({ questions }, topic: string) => questions.findLastIndex((each) => each.topic === topic);
const isCited = ({ notes }, { key }) => notes.some(({ cites }) => cites === key);

function add(plan, question, words: string, isLast: boolean) {
  const added = asked(nextNumber(plan), question.topic, words);
  if (plan.questions.some(({ key }) => key === added.key)) return;
  plan.questions.splice(isLast ? lastIn(plan, question.topic) + 1 : plan.questions.indexOf(question), 0, added);
}

/** Each changes a plan, given one of its questions, a word that no other step has, and a number. */
const TEXT_STEPS = {
  write: ({ notes }, _, word, pick) =>
    notes.splice(pick % notes.length, 0, ...[`${word}.`, ''].slice(0, 1 + (pick % 2))),
  repeat: ({ notes }, _, __, pick) => notes.splice(pick % notes.length, 0, 'Soon.', ''),
  rewrite: ({ notes }, _, word, pick) => notes.splice(pick % notes.length, 1, `${word}.`),
  cut: ({ notes }, _, __, pick) => notes.splice(pick % notes.length, 1 + (pick % 2)),
};
const QUESTION_STEPS = {
  add: (plan, question, word, pick) => add(plan, question, `${word}?`, pick % 3 > 0),
  addCommon: (plan, question, _, pick) => add(plan, question, 'What colour?', pick % 3 > 0),
  answer: (_, question, word) => Object.assign(question, { answer: `Only ${word}.` }),
  resolve: (_, question) => question.answer && Object.assign(question, { status: 'Resolved' }),
  remove: (plan, question) => {
    const hasNeighbour = plan.questions.some((each) => each !== question && each.topic === question.topic);
    if (hasNeighbour && !isCited(plan, question)) plan.questions.splice(plan.questions.indexOf(question), 1);
  },
};
const ID_STEPS = {
  renumber: (plan, question) => Object.assign(question, { number: nextNumber(plan) }),
  cite: ({ notes, questions }, question, word, pick) => {
    const newest = questions.toSorted((a, b) => b.number - a.number)[0];
    notes.splice(pick % notes.length, 0, { label: word, cites: (pick % 2 ? question : newest).key });
  },
};

const answerLine = (label: string, answer: string) => (answer ? `${label} ${answer}` : '');
const joined = (between: string, ...parts: string[]) => parts.filter(Boolean).join(between);

/** How each form writes an ID, if it has any, and the questions of one topic. */
export const FORMS = {
  canonical: {
    id: (number) => `Q-${String(number).padStart(3, '0')}`,
    print: (questions) =>
      questions
        .map(
          ({ id, words, status, answer }) =>
            `#### ${id}: ${words.slice(0, -1)}\n\n**Status:** ${status}  \n**Asked by:** Analyst  \n**Date:** 2026-04-07  \n\n**Question:**  \n${words}\n\n**Answer:**  ${answer && `\n${answer}`}\n\n**Integration Targets:**  \n- Notes\n\n---`,
        )
        .join('\n\n'),
  },
  headings: {
    id: (number) => `OQ-${number}`,
    print: (questions) =>
      questions
        .map(({ id, words, status, answer }) =>
          joined('\n\n', `#### ${id}: ${words}`, `**Status:** ${status}`, answerLine('**Answer:**', answer)),
        )
        .join('\n\n'),
  },
  table: {
    id: (number) => `Q-${number}`,
    print: (questions) =>
      `| ID | Question | Answer | Status |\n|---|---|---|---|\n${questions.map(({ id, words, status, answer }) => `| ${id} | ${words} | ${answer} | ${status} |`).join('\n')}`,
  },
  list: {
    id: (number) => `Q${number}`,
    print: (questions) =>
      questions
        .map(({ id, words, status, answer }) =>
          joined(
            '\n',
            `- **${id}:** ${words}`,
            `  - Status: ${status}`,
            '  - Owner: Desk',
            answerLine('  - Answer:', answer),
          ),
        )
        .join('\n'),
  },
  prose: {
    id: (number) => `Q${number}`,
    print: (questions) =>
      questions
        .map(({ id, words, status, answer }) =>
          joined('\n\n', `**${id}.** ${words}`, `**Status:** ${status}`, answerLine('**Answer:**', answer)),
        )
        .join('\n\n'),
  },
  'headings with an index': {
    id: (number) => `Q-${number}`,
    print: (questions) =>
      [
        `| ID | Question | Status |\n|---|---|---|\n${questions.map(({ id, words, status }) => `| ${id} | ${words} | ${status} |`).join('\n')}`,
        FORMS.headings.print(questions),
      ].join('\n\n'),
  },
  'a task list without IDs': {
    print: (questions) =>
      questions
        .map(({ words, status, answer }) =>
          joined('\n', `- [${status === 'Open' ? ' ' : 'x'}] ${words}`, answerLine('  - Answer:', answer)),
        )
        .join('\n'),
  },
  'a table without IDs': {
    print: (questions) =>
      `| Question | Answer | Status |\n|---|---|---|\n${questions.map(({ words, status, answer }) => `| ${words} | ${answer} | ${status} |`).join('\n')}`,
  },
};

/** Without a form, the plan has its notes alone. */
export function printPlan({ questions, notes }, form?): string {
  const idOf = (key: string) => form?.id?.(questions.find((each) => each.key === key).number) ?? 'luck';
  const lines = notes.map((note) => (note.cites ? `${note.label} depends on ${idOf(note.cites)}.` : note));
  const topics = TOPICS.map((topic) => {
    const own = questions.filter((each) => each.topic === topic);
    return `### ${topic}\n\n${form?.print(own.map((each) => ({ ...each, id: idOf(each.key) })))}\n\n`;
  });
  return `# House\n\n${form ? `## Open Questions\n\n${topics.join('')}` : ''}## Notes\n\n${lines.join('\n')}\n`;
}

/** Pairs of plans, each after one to four steps. */
export function plannedForks(count: number, seed: number, form?) {
  const steps = Object.values({ ...TEXT_STEPS, ...(form && QUESTION_STEPS), ...(form?.id && ID_STEPS) });
  const step = fc.record({ change: fc.constantFrom(...steps), which: fc.nat(59), pick: fc.nat(599) });
  const script = fc.array(step, { minLength: 1, maxLength: 4 });
  const play = (script, words: string[]) => {
    const plan = structuredClone(BASE);
    for (const [index, { change, which, pick }] of script.entries()) {
      change(plan, plan.questions[which % plan.questions.length], words[index], pick);
    }
    return plan;
  };
  return fc
    .sample(fc.tuple(script, script), { seed, numRuns: count, unbiased: true })
    .map(([ours, theirs]) => ({ ours: play(ours, WORDS.ours), theirs: play(theirs, WORDS.theirs) }));
}
