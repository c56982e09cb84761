import {
  acceptAnswer,
  closeQuestion,
  createAnswer,
  createQuestion,
  emptyStore,
  observeEntity,
  serializeStore,
} from 'open-questions/model';

/** What a real host would know of its own tasks and documents. */
export const entities = [
  { id: 'prd-billing', kind: 'prd', title: 'Billing PRD' },
  { id: 'task-export', kind: 'task', title: 'Export invoices' },
];

/** The files of a small store with a question in each status. Its times are fixed, so every tab makes the same. */
export function sampleFiles() {
  let store = emptyStore();
  let minute = 0;
  function run(operation, input, actor = 'Planner') {
    const { value: outcome } = operation(store, input, { now: new Date(Date.UTC(2025, 0, 6, 9, minute++)), actor });
    store = outcome.store;
    return outcome.value;
  }
  const ask = (title, fields) => run(createQuestion, { title, ...fields }).id;
  const answer = (question_id, content, actor = 'Product Owner') =>
    run(createAnswer, { question_id, content }, actor).id;

  run(observeEntity, { id: 'prd-billing', kind: 'prd', content: 'Invoices are monthly.' });
  ask('Who may export invoices?', { priority: 0, about: ['task-export', 'prd-billing'] });
  const description = 'Spreadsheets in some locales expect a semicolon.';
  const delimiter = ask('Which delimiter should exports use?', { priority: 1, description, about: ['task-export'] });
  run(acceptAnswer, { id: answer(delimiter, 'A comma, as in RFC 4180.') });
  answer(delimiter, 'Follow the locale.', 'Reviewer');
  answer(ask('When are invoices sent?', { about: ['prd-billing'] }), 'On the first of the month.');
  run(observeEntity, { id: 'prd-billing', kind: 'prd', content: 'Invoices are weekly.' });
  run(closeQuestion, { id: ask('Do we need fax?', { priority: 4, about: ['prd-billing'] }), reason: 'Out of scope.' });
  return serializeStore(store);
}
