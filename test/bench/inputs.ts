// What the growth benchmark works on. Each input is made when it is first needed.
import { integrateAnswers, parseDocument, validateDocument } from 'open-questions';
import * as model from 'open-questions/model';
import { createWorkspace, findQuestions } from 'open-questions/workspace';
import { once } from '../../src/text/collections.js';
import { conversation, done, idOf, NOW, question, repeat, requirements, SIGNATURE } from './samples.js';
import { prose, seededRandom } from './words.js';

/** A store of questions about one entity. The first has as many answers, and every third is stale. */
function storeOf(count: number) {
  const random = seededRandom(count);
  let store = model.emptyStore();
  const run = (operation, input: object) => {
    const outcome = done(operation(store, input, NOW));
    store = outcome.store;
    return outcome.value;
  };
  run(model.observeEntity, { id: 'task', kind: 'task', content: 'The first plan.' });
  const ids = Array.from({ length: count }, (_, index) => {
    const { id } = run(model.createQuestion, {
      title: `Why ${prose(random, 5)}?`,
      priority: index % 5,
      about: ['task'],
    });
    if (index % 3 === 2) run(model.createAnswer, { question_id: id, content: 'Yes.' });
    if (index % 3 === 2) run(model.markStale, { id });
    return id as string;
  });
  const answers = ids.map(() => run(model.createAnswer, { question_id: ids[0], content: prose(random, 9) }).id);
  run(model.closeQuestion, { id: ids[1] });
  return { store, ids, id: ids[0], closed: ids[1], answer: answers[0] as string };
}

/** Resolved questions that target ranges of as many sections, before and after the first section is rewritten. */
function ranged(count: number, rangeOf: (number: number, last: number) => string): [string, string] {
  // A section's number has four digits at most.
  const last = Math.ceil(count / 4);
  const item = (number: number) =>
    `- **${idOf(number)}:** Is ${number} kept?\n  - Answer: Yes.\n  - Status: Resolved\n  - Targets: Sections ${rangeOf(number, last)}\n`;
  const text = `${repeat(last, (number) => `## ${number}. Area ${number}\n\nText.\n\n`)}## Open Questions\n\n${repeat(last, item)}`;
  return [text, text.replace('Text.', 'Wholly other words.')];
}

/** Inputs with this many records, turns or answers, a tenth as many files, and an eighth as many questions in a document. */
export function inputsFor(count: number) {
  const asked = Math.ceil(count / 8);
  const questionsOf = (length: number) => repeat(length, (number) => question(number, { answered: true }));
  const document = once(() => requirements(questionsOf(asked)));
  const untidy = once(() => document().replaceAll('** Open', '** open'));
  const thread = once(() => conversation(count));
  const files = once(() => ({
    ...Object.fromEntries(
      Array.from({ length: count / 10 }, (_, index) => [
        `docs/${index}.md`,
        `${requirements(
          repeat(10, (number) => question(index * 10 + number, { answered: true, sections: 2 })),
          2,
          1,
        )}\n## Notes\n\nSee Q-000.\n`,
      ]),
    ),
    'Questions/Awaiting/Q1_queue.md': conversation(2),
  }));
  const workspace = once(() => createWorkspace(files()));
  const store = once(() => storeOf(count));
  const ids = Array.from({ length: asked }, (_, index) => idOf(index + 1));
  return {
    count,
    ids,
    words: once(() => prose(seededRandom(1), count * 10)),
    document,
    untidy,
    resolved: once(() => document().replaceAll('** Open', '** Resolved')),
    stale: once(() =>
      done(integrateAnswers(document(), ids, SIGNATURE)).text.replace(/\n\n(?=\*Source)/g, ' Or not.\n\n'),
    ),
    items: once(() => requirements(repeat(count, (number) => `- Is case ${number} kept?\n`))),
    markers: once(
      () => `# Spec\n\n${repeat(count, (number) => `- FR-${number} [NEEDS CLARIFICATION: case ${number}?]\n`)}`,
    ),
    oneRange: once(() => ranged(count, (number, last) => `1-${last} (case ${number})`)),
    manyRanges: once(() => ranged(count, (number, last) => `${number}-${Math.min(last, number + 1)}`)),
    questions: once(() => parseDocument(document()).questions.map((each) => ({ ...each, path: 'plan.md' }))),
    report: once(() => ({
      path: 'plan.md',
      source: untidy(),
      diagnostics: validateDocument(untidy(), { maxFindings: Infinity }),
    })),
    thread,
    queue: once(() =>
      Array.from({ length: count }, (_, index) => ({
        path: `Questions/Awaiting/Q${index + 1}_a.md`,
        source: conversation(2),
      })),
    ),
    files,
    workspace,
    changedWorkspace: once(() =>
      createWorkspace(
        Object.fromEntries(
          Object.entries(files()).map(([path, text]) => [path, text.replaceAll('** Open', '** Resolved')]),
        ),
      ),
    ),
    ref: once(() => findQuestions(workspace(), { path: 'docs/0.md' })[0].ref),
    store: () => store().store,
    records: store,
    saved: once(() => model.serializeStore(store().store)),
    details: once(() => model.traceEntity(store().store, 'task')),
  };
}

export type Inputs = ReturnType<typeof inputsFor>;
