import { describe, expect, test } from 'vitest';
import { exportToDocument, exportToQFile, importDocument, importQFile } from '../../src/convert/index.js';
import {
  closeQuestion,
  createAnswer,
  createQuestion,
  emptyStore,
  listAnswers,
  listQuestions,
  parseStore,
  serializeStore,
  updateAnswer,
} from '../../src/model/index.js';
import { parseQFile, serializeQFile } from '../../src/qfile/index.js';
import { ask, codesOf, plan, read, TWO, unwrap } from '../document/samples.js';

const context = { now: '2026-05-01T09:00:00Z' };
const name = 'plan.md';
const targets = ['Section 2'];
const fromDocument = (source, store = emptyStore()) => unwrap(importDocument(store, source, context, { name }));
const fromQFile = (source, store = emptyStore()) => unwrap(importQFile(store, source, context));
const idsOf = ({ value }) => value.map(({ id }) => id);
const qfile = (texts, header = null) =>
  unwrap(
    serializeQFile({
      header,
      threads: [
        {
          agent: 'bot',
          number: 7,
          question: 'Which shelf? Be brief.',
          turns: texts.map((text, index) => ({ role: index % 2 ? 'agent' : 'user', text })),
        },
      ],
    }),
  );

describe('documents', () => {
  const all = plan(
    ask(),
    ask({ id: 'Q-002', answer: 'Yes.' }),
    ask({ id: 'Q-003', status: 'Resolved', answer: 'No.' }),
    ask({ id: 'Q-004', status: 'Deferred' }),
  );

  test('statuses map as documented, and what the model cannot hold is listed', () => {
    const { store, value, dropped } = fromDocument(all);
    expect(value.map(({ status, closed_reason }) => closed_reason ?? status)).toEqual([
      'open',
      'answered',
      'Resolved',
      'Deferred',
    ]);
    expect(value[0]).toMatchObject({
      origin: 'document:plan.md#Q-001',
      author: 'Analyst',
      created_at: '2026-04-07T00:00:00Z',
      description: 'What holds for topic 1?',
    });
    expect(listAnswers(store, value[2].id)).toMatchObject([{ content: 'No.', accepted: true }]);
    expect(dropped[0]).toEqual({ id: 'Q-001', field: 'targets', value: ['Section 2: Features'] });
  });

  test('the lines to append replay to the store', () => {
    const { store, append } = fromDocument(all);
    expect(serializeStore(parseStore(append).store)).toEqual(serializeStore(store));
  });

  test('a second import changes nothing, or updates', () => {
    const first = fromDocument(all);
    expect(fromDocument(all, first.store).events).toEqual([]);
    const { store, value } = fromDocument(all.replace('Yes.', 'Maybe.').replace('** Deferred', '** Open'), first.store);
    expect([
      listQuestions(store).length,
      value[3].status,
      listAnswers(store, value[1].id).map(({ content }) => content),
    ]).toEqual([4, 'open', ['Maybe.']]);
  });

  test('questions without IDs are known by their text', () => {
    const first = fromDocument(plan('- Fees?\n- Fines?\n\n'));
    expect(idsOf(fromDocument(plan('- Fines?\n- Fees?\n\n'), first.store))).toEqual(idsOf(first).reverse());
  });

  test('a duplicated ID is refused', () => {
    expect(importDocument(emptyStore(), plan(ask(), ask()), context, { name }).error.code).toBe('duplicate-id');
  });

  test('exporting what was imported changes nothing', () => {
    const imported = fromDocument(all);
    expect(unwrap(exportToDocument(imported.store, idsOf(imported), all, { name })).edits).toEqual([]);
  });

  test('a record goes into a document once, waits there for integration, and comes home as itself', () => {
    const created = unwrap(createQuestion(emptyStore(), { title: 'Fees', priority: 0, tags: ['money'] }, context));
    const { id } = created.value;
    const answered = unwrap(createAnswer(created.store, { question_id: id, content: '# None' }, context));
    const { store } = unwrap(closeQuestion(answered.store, { id }, context));
    const { text, ids, dropped } = unwrap(exportToDocument(store, [id], TWO, { name, targets }));
    expect([ids, codesOf(text)]).toEqual([['Q-003'], []]);
    expect(read(text)[2]).toMatchObject({
      status: 'Open',
      answer: '\\# None',
      extraFields: [{ label: 'Imported from', value: id }],
    });
    expect(dropped.map(({ field }) => field).sort()).toEqual(['priority', 'status', 'tags']);
    expect(unwrap(exportToDocument(store, [id], text, { name })).edits).toEqual([]);
    const back = fromDocument(text, store);
    expect([back.value[2].id, listAnswers(back.store, id).length]).toEqual([id, 1]);
  });

  test('an export replaces an answer that the store knew, but not one that it never saw', () => {
    const imported = fromDocument(TWO);
    const [answer] = listAnswers(imported.store, imported.value[1].id);
    const { store } = unwrap(updateAnswer(imported.store, { id: answer.id, content: 'Six.' }, context));
    const run = (source) => exportToDocument(store, idsOf(imported), source, { name });
    expect(unwrap(run(TWO)).text).toBe(TWO.replace('Five at a time.', 'Six.'));
    expect(run(TWO.replace('Five at a time.', 'Seven.')).error.code).toBe('changed-meanwhile');
  });
});

describe('Q-files', () => {
  const closed = qfile(['The top one', 'Moved.', 'resolve'], 'RESOLVED');

  test('each turn is an answer, and the last that is more than a closing word is accepted', () => {
    const { store, value } = fromQFile(closed);
    expect(value).toMatchObject([{ title: 'Which shelf?', status: 'closed', origin: 'qfile:Q7', author: 'bot' }]);
    expect(listAnswers(store, value[0].id).map(({ author, accepted }) => `${author} ${accepted}`)).toEqual([
      'user true',
      'bot false',
      'user false',
    ]);
  });

  test('a thread that has grown is updated, and comes back as it was', () => {
    const { store, value } = fromQFile(closed, fromQFile(qfile(['The top one'])).store);
    expect(listQuestions(store)).toHaveLength(1);
    expect(unwrap(exportToQFile(store, value[0].id))).toMatchObject({ fileName: 'Q7_which_shelf.md', text: closed });
  });

  test('text outside the threads is refused rather than left behind', () => {
    expect(importQFile(emptyStore(), `${closed}Also this.\n`, context).error.code).toBe('would-lose-text');
  });

  test('a thread goes into a document once, through any store', () => {
    const convert = (source) => {
      const imported = fromQFile(closed);
      return unwrap(exportToDocument(imported.store, idsOf(imported), source, { name, targets }));
    };
    const { text, dropped } = convert(TWO);
    expect(read(text)[2]).toMatchObject({ question: 'Which shelf? Be brief.', answer: 'The top one' });
    expect(dropped.find(({ field }) => field === 'answers').value.map(({ content }) => content)).toEqual([
      'Moved.',
      'resolve',
    ]);
    expect(convert(text).text).toBe(text);
  });

  test("a document's question becomes a thread that still knows its origin", () => {
    const { store, value } = fromDocument(TWO);
    expect(exportToQFile(store, value[1].id).error.code).toBe('invalid-number');
    const { text } = unwrap(exportToQFile(store, value[1].id, { number: 3 }));
    expect(parseQFile(text).threads[0].turns.map((turn) => turn.text)).toEqual(['Five at a time.', '']);
    expect(fromQFile(text, store).events).toEqual([]);
  });
});
