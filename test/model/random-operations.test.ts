import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { appendTo, hour, merge, operations, Tracker } from './tracker.js';

const ENTITIES = ['prd-1', 'prd-2'];
const STATUSES = ['open', 'answered', 'stale', 'closed'];
const OPERATIONS = `createQuestion createQuestion createAnswer createAnswer createAnswer updateQuestion closeQuestion
  reopenQuestion markStale deleteQuestion updateAnswer acceptAnswer acceptAnswer unacceptAnswer deleteAnswer
  linkQuestion unlinkQuestion observeEntity observeEntity`.split(/\s+/);

// The clock jumps about, and often stands still.
const step = fc.record({
  operation: fc.constantFrom(...OPERATIONS),
  pick: fc.nat(50),
  choice: fc.nat(11),
  time: fc.nat(6),
});
const steps = fc.array(step, { maxLength: 50, size: 'max' });

function inputFor({ operation, pick, choice }, store) {
  const questions = model.listQuestions(store);
  const answers = questions.flatMap(({ id }) => model.listAnswers(store, id));
  const id = questions[pick % questions.length]?.id ?? 'bnQ-none';
  const answerId = answers[pick % answers.length]?.id ?? 'bna-none';
  const entity_id = ENTITIES[choice % 2];
  const content = `text ${choice % 3}`;
  const inputs = {
    createQuestion: { title: content, about: [entity_id] },
    createAnswer: { question_id: id, content },
    updateQuestion: { id, title: content, status: STATUSES[choice % 5] },
    updateAnswer: { id: answerId, content },
    linkQuestion: { id, entity_id },
    unlinkQuestion: { id, entity_id },
    observeEntity: { id: entity_id, kind: 'prd', content },
  };
  return inputs[operation] ?? { id: operation.endsWith('Answer') ? answerId : id };
}

/** The rules again, on flags rather than a table. `links` maps each entity to its text at the time of the answer. */
class Reference {
  questions = new Map();
  texts = new Map();

  statusOf(question) {
    if (question.closed) return 'closed';
    if (question.answers.size === 0) return 'open';
    return question.stale ? 'stale' : 'answered';
  }

  confirm(question) {
    question.stale = false;
    for (const entity of question.links.keys()) question.links.set(entity, this.texts.get(entity));
  }

  observe({ id, content }) {
    this.texts.set(id, content);
    for (const question of this.questions.values()) {
      if (!question.links.has(id) || question.answers.size === 0) continue;
      if (question.links.get(id) === undefined) question.links.set(id, content);
      if (question.links.get(id) !== content && !question.closed) question.stale = true;
    }
  }

  setStatus(question, status) {
    const from = this.statusOf(question);
    const possible = {
      closed: true,
      open: question.answers.size === 0,
      answered: question.answers.size > 0,
      stale: from === 'answered',
    };
    if (status === undefined || status === from) return true;
    if (!possible[status]) return false;
    if (from === 'stale' && status === 'answered') this.confirm(question);
    Object.assign(question, { closed: status === 'closed', stale: status === 'stale' });
    return true;
  }

  /** Gives false where the operation must be refused. */
  apply(operation, input, newId) {
    if (operation === 'observeEntity') return this.observe(input);
    if (operation === 'createQuestion') {
      return this.questions.set(newId, { title: input.title, answers: new Map(), links: new Map([[input.about[0]]]) });
    }
    const { id, question_id = id, content, entity_id } = input;
    const question =
      this.questions.get(question_id) ?? [...this.questions.values()].find(({ answers }) => answers.has(id));
    if (!question) return false;
    const { answers, links } = question;
    const wasStale = this.statusOf(question) === 'stale';
    const rules = {
      updateQuestion: () => this.setStatus(question, input.status) && Object.assign(question, { title: input.title }),
      closeQuestion: () => this.setStatus(question, 'closed'),
      reopenQuestion: () => !!question.closed && this.setStatus(question, answers.size ? 'answered' : 'open'),
      markStale: () => this.setStatus(question, 'stale'),
      deleteQuestion: () => this.questions.delete(id),
      createAnswer: () => !question.closed && answers.set(newId, content) && this.confirm(question),
      updateAnswer: () => {
        if (wasStale || answers.get(id) !== content) this.confirm(question);
        answers.set(id, content);
      },
      acceptAnswer: () => {
        if (wasStale) this.confirm(question);
        question.accepted = id;
      },
      unacceptAnswer: () => {
        if (question.accepted === id) question.accepted = undefined;
      },
      deleteAnswer: () => answers.delete(id),
      linkQuestion: () => links.has(entity_id) || links.set(entity_id, this.texts.get(entity_id)),
      unlinkQuestion: () => links.delete(entity_id),
    };
    return rules[operation]();
  }

  summary() {
    return [...this.questions]
      .map(([id, question]) => {
        const answers = [...question.answers].map(([answer, content]) => [
          answer,
          content,
          answer === question.accepted,
        ]);
        return [id, question.title, this.statusOf(question), answers.sort(), [...question.links.keys()].sort()];
      })
      .sort();
  }
}

const details = (store) => model.listQuestions(store).map(({ id }) => model.showQuestion(store, id).value);

function summary(store) {
  return details(store)
    .map(({ question: { id, title, status }, answers, about }) => [
      id,
      title,
      status,
      answers.map((answer) => [answer.id, answer.content, answer.accepted]).sort(),
      about.sort(),
    ])
    .sort();
}

function play(tracker, script, actor) {
  for (const next of script) {
    const result = tracker.attempt(next.operation, inputFor(next, tracker.store), { now: hour(next.time), actor });
    if (result.ok) tracker.take(result.value);
  }
  return tracker;
}

test('random operations follow the rules, leave their input alone, and replay from the appended lines', () => {
  const property = fc.property(steps, (script) => {
    const tracker = new Tracker();
    const reference = new Reference();
    const issued = [];
    for (const next of script) {
      const { store } = tracker;
      const before = model.serializeStore(store);
      const input = inputFor(next, store);
      const context = { now: hour(next.time) };
      const result = tracker.attempt(next.operation, input, context);
      expect(model.serializeStore(store)).toEqual(before);
      const value = result.ok ? tracker.take(result.value) : undefined;
      expect(result.ok).toBe(reference.apply(next.operation, input, value?.id) !== false);
      expect(summary(tracker.store)).toEqual(reference.summary());
      if (!result.ok) continue;
      if (next.operation.startsWith('create')) issued.push(value.id);
      if (JSON.stringify(details(store)) !== JSON.stringify(details(tracker.store))) {
        expect(tracker.events).not.toEqual([]);
      }
      const resumed = operations[next.operation](model.parseStore(before).store, input, context).value;
      expect([resumed.value, resumed.events]).toEqual([value, tracker.events]);
    }
    expect(new Set(issued).size).toBe(issued.length);
    for (const { question, answers } of details(tracker.store)) {
      expect('answered_at' in question).toBe(answers.length > 0);
    }
    const replayed = tracker.branch();
    expect(replayed.diagnostics).toEqual([]);
    expect(model.serializeStore(replayed.store)).toEqual(model.serializeStore(tracker.store));
  });
  fc.assert(property, { seed: 11, numRuns: 120 });
});

test('a merge of random branches keeps the invariants and every text, and goes on soundly', () => {
  const property = fc.property(steps, steps, steps, steps, (first, left, right, last) => {
    const base = play(new Tracker(), first, 'base');
    const sides = [play(base.branch(0), left, 'ours'), play(base.branch(0), right, 'theirs')];
    const merged = merge(...sides);
    expect(merged.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    for (const { question, answers } of details(merged.store)) {
      expect(answers.filter(({ accepted }) => accepted).length).toBeLessThan(2);
      if (question.status !== 'closed') expect(question.status === 'open').toBe(answers.length === 0);
    }
    for (const { question, answers } of sides.flatMap(({ store }) => details(store))) {
      for (const { id, title, content } of [question, ...answers]) {
        const now = [model.getQuestion(merged.store, id), model.showAnswer(merged.store, id).value];
        expect(JSON.stringify([now, model.listLog(merged.store, id)])).toContain(title ?? content);
      }
    }
    play(merged, last, 'merger');
    expect(details(merged.branch().store)).toEqual(details(merged.store));
  });
  fc.assert(property, { seed: 12, numRuns: 120 });
});

test('an operation that is cut off between files is whole, absent or reported', () => {
  const contents = (store) => [summary(store), ENTITIES.map((id) => model.getEntity(store, id))];
  const property = fc.property(steps, (script) => {
    const tracker = new Tracker();
    for (const next of script) {
      const result = tracker.attempt(next.operation, inputFor(next, tracker.store), { now: hour(next.time) });
      if (!result.ok) continue;
      let { files } = tracker;
      for (const [name, lines] of Object.entries(result.value.append).slice(0, -1)) {
        files = appendTo(files, { [name]: lines });
        const { store, codes } = new Tracker(files);
        if (codes.includes('incomplete-operation')) continue;
        expect([contents(tracker.store), contents(result.value.store)]).toContainEqual(contents(store));
      }
      tracker.take(result.value);
    }
  });
  fc.assert(property, { seed: 13, numRuns: 60 });
});
