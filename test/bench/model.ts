import * as model from 'open-questions/model';
import { report, retained, timeEach } from './measure.js';
import { prose, seededRandom } from './words.js';

const SIZES = [10_000, 100_000];
const ROUNDS = 3;

/** The saved files of a store in which every question is linked, and every other one answered. */
function build(size: number): Record<string, string> {
  const random = seededRandom(size);
  let store = model.emptyStore();
  let clock = Date.UTC(2026, 0, 1);
  function apply<Input, T>(
    operation: (...call: [model.Store, Input, model.OperationContext]) => model.OperationResult<T>,
    input: Input,
  ): T {
    clock += 1000;
    const result = operation(store, input, { now: new Date(clock), actor: 'Planner' });
    if (!result.ok) throw new Error(result.error.message);
    store = result.value.store;
    return result.value.value;
  }
  for (let index = 0; index < size; index++) {
    const task = `task-${Math.floor(index / 5)}`;
    if (index % 5 === 0) apply(model.observeEntity, { id: task, kind: 'task', content: prose(random, 30) });
    const fields = {
      title: prose(random, 8),
      description: prose(random, 20),
      priority: index % 5,
      tags: [prose(random, 1)],
    };
    const { id } = apply(model.createQuestion, { ...fields, about: [task] });
    if (index % 2 === 0) apply(model.createAnswer, { question_id: id, content: prose(random, 15) });
  }
  return model.serializeStore(store);
}

function bareParse(files: Record<string, string>): unknown[] {
  return Object.values(files).map((text) => text.split('\n').map((line) => line && JSON.parse(line)));
}

/** Each kind of operation, on ever different questions of one store. */
function operations(store: model.Store): Record<string, () => unknown> {
  const ids = model.listQuestions(store).map(({ id }) => id);
  const context = { now: '2027-01-01T00:00:00Z' };
  let turn = 0;
  const next = () => (turn++ * 7919) % ids.length;
  return {
    createQuestion: () => model.createQuestion(store, { title: `Why ${next()}?`, about: ['task-1'] }, context),
    createAnswer: () => model.createAnswer(store, { question_id: ids[next()], content: 'Yes.' }, context),
    deleteQuestion: () => model.deleteQuestion(store, { id: ids[next()] }, context),
    observeEntity: () =>
      model.observeEntity(store, { id: `task-${Math.floor(next() / 5)}`, kind: 'task', content: 'New.' }, context),
  };
}

/** Gives one question many answers, accepts each in turn, loads the store and deletes them one by one. */
function manyAnswers(count: number): void {
  let store = model.emptyStore();
  function take<T>(result: model.OperationResult<T>): T {
    if (!result.ok) throw new Error(result.error.message);
    store = result.value.store;
    return result.value.value;
  }
  const context = { now: '2026-01-01T00:00:00Z' };
  const question_id = take(model.createQuestion(store, { title: 'Why?' }, context)).id;
  const answers = Array.from({ length: count }, () =>
    take(model.createAnswer(store, { question_id, content: 'Yes.' }, context)),
  );
  for (const { id } of answers) take(model.acceptAnswer(store, { id }, context));
  ({ store } = model.parseStore(model.serializeStore(store)));
  for (const { id } of answers) take(model.deleteAnswer(store, { id }, context));
}

export async function run(): Promise<void> {
  const [few, many] = timeEach([() => manyAnswers(1000), () => manyAnswers(10_000)], ROUNDS);
  report('from 1,000 to 10,000 answers to one question', many / few, { atMost: 13 }, `${many.toFixed(0)} ms`);
  const stores = SIZES.map((size) => {
    const files = build(size);
    const [bare, load] = timeEach([() => bareParse(files), () => model.parseStore(files)], ROUNDS);
    report(
      `loading ${size} questions, against JSON.parse`,
      load / bare,
      { atMost: 6 },
      `${load.toFixed(0)} ms against ${bare.toFixed(0)} ms`,
    );
    // Something of the last load may stay alive until the next, so the store that is weighed follows one that is kept.
    const { store } = model.parseStore(files);
    return { bytes: retained(() => model.parseStore(files)) / size, jobs: operations(store) };
  });
  const [small, large] = stores;
  report(
    'memory for each question, from the smaller store to the larger',
    large.bytes / small.bytes,
    { atMost: 1.3 },
    `${large.bytes.toFixed(0)} bytes`,
  );
  for (const name of Object.keys(small.jobs)) {
    const [before, after] = timeEach([small.jobs[name], large.jobs[name]], ROUNDS);
    report(
      `${name}, from the smaller store to the larger`,
      after / before,
      { atMost: 3 },
      `${(after * 1000).toFixed(0)} µs`,
    );
  }
}
