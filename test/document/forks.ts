// Seeded forks of a document, for the property test and for the count of conflicts in docs/branches.md.
import fc from 'fast-check';
import { addQuestion, editQuestion, integrateAnswer, parseDocument, removeQuestion } from '../../src/index.js';
import { ask, plan, SIGNED } from './samples.js';
import { STYLES } from './styles.js';

const CANONICAL = plan(
  ask(),
  ask({ id: 'Q-002', answer: 'Five at a time.' }),
  ask({ id: 'Q-003', answer: 'Three weeks.', targets: ['Section 3'] }),
);

export const BASES: Record<string, string> = { ...STYLES, canonical: CANONICAL };

const ASKED = { askedBy: 'Analyst', date: '2026-04-08', targets: ['Section 2'] };
const force = { force: true };

/** Each takes a document, one of its questions, and a word that no other step has. */
const STEPS = {
  add: (text, _, word) =>
    addQuestion(text, { question: `Is ${word} allowed?`, ...(text.includes('Asked by') && { title: word, ...ASKED }) }),
  answer: (text, at, word) => editQuestion(text, at, { answer: `Only ${word}.` }, force),
  assign: (text, at, word) => editQuestion(text, at, { owner: word }, force),
  defer: (text, at) => editQuestion(text, at, { status: 'Deferred' }, force),
  settle: (text, at, word) =>
    text.includes('Asked by')
      ? integrateAnswer(text, at, { ...SIGNED, author: word })
      : editQuestion(text, at, { answer: `Only ${word}.`, status: 'Resolved' }, force),
  remove: (text, at) => removeQuestion(text, at, force),
  write: (text, _, word) => ({ ok: true, value: { text: text.replace(/^Members .*/m, `$&\nSo does ${word}.`) } }),
};

const step = fc.record({ name: fc.constantFrom(...Object.keys(STEPS)), pick: fc.nat(11) });
const script = fc.array(step, { minLength: 1, maxLength: 3 });
/** Words so unlike each other that no two questions pass for a rewording. */
const WORDS = [
  ['Marmalade', 'Zeppelin', 'Quicksand'],
  ['Bookworm', 'Flugelhorn', 'Tapestry'],
];

function play(base: string, steps, words: string[]): string {
  return steps.reduce((text, { name, pick }, index) => {
    const { questions } = parseDocument(text);
    const offset = questions[pick % questions.length]?.range.start.offset ?? 0;
    const result = STEPS[name](text, { offset }, words[index]);
    return result.ok ? result.value.text : text;
  }, base);
}

/** Pairs of branches, each after one to three operations, of which some may have been refused. */
export function forksOf(base: string, count: number): [ours: string, theirs: string][] {
  return fc
    .sample(fc.tuple(script, script), { seed: 18, numRuns: count, unbiased: true })
    .map(([ours, theirs]) => [play(base, ours, WORDS[0]), play(base, theirs, WORDS[1])]);
}
