import * as model from '../../src/model/index.js';

export const operations = { ...model };

export const hour = (count) => new Date(Date.UTC(2026, 4, 1, count)).toISOString().replace('.000', '');

export function appendTo(files, append) {
  const result = { ...files };
  for (const [name, lines] of Object.entries(append)) result[name] = (result[name] ?? '') + lines;
  return result;
}

/** Plays a host: runs operations an hour apart, and appends what they write to its files. */
export class Tracker {
  constructor(files = {}, clock = 0) {
    Object.assign(this, { files, clock, added: {}, events: [] }, model.parseStore(files));
  }

  attempt(operation, input, context = {}) {
    return operations[operation](this.store, input, { now: hour(++this.clock), ...context });
  }

  run(operation, input, context = {}) {
    const result = this.attempt(operation, input, context);
    if (!result.ok) throw new Error(result.error.message);
    return this.take(result.value);
  }

  take({ store, value, events, append }) {
    Object.assign(this, { store, events, files: appendTo(this.files, append), added: appendTo(this.added, append) });
    return value;
  }

  ask(title, fields = {}) {
    return this.run('createQuestion', { title, ...fields }).id;
  }

  answer(question_id, content = 'Yes.') {
    return this.run('createAnswer', { question_id, content }).id;
  }

  question(id) {
    return model.getQuestion(this.store, id);
  }

  branch(clock) {
    return new Tracker(this.files, clock);
  }

  get codes() {
    return this.diagnostics.map(({ code }) => code);
  }
}

/** What git's union merge makes of two branches that only appended. */
export function merge(ours, theirs) {
  return new Tracker(appendTo(ours.files, theirs.added), Math.max(ours.clock, theirs.clock));
}
