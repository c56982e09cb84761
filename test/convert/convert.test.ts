import { describe, expect, test } from 'vitest';
import { exportToDocument, exportToQFile, importDocument, importQFile } from '../../src/convert/index.js';
import { integrateAnswer, migrateDocument } from '../../src/index.js';
import {
  acceptAnswer,
  closeQuestion,
  createAnswer,
  createQuestion,
  emptyStore,
  listAnswers,
  listQuestions,
  parseStore,
  serializeStore,
  updateAnswer,
  updateQuestion,
} from '../../src/model/index.js';
import { addUserResponse, parseQFile, pendingResponses, serializeQFile } from '../../src/qfile/index.js';
import { ask, codesOf, plan, read, SIGNED, TWO, unwrap } from '../document/samples.js';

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

  test('a question is still known once migration has given it an ID', () => {
    const list = plan('- Fees?\n- Fees?\n\n');
    const first = fromDocument(list);
    expect(idsOf(fromDocument(unwrap(migrateDocument(list)).text, first.store))).toEqual(idsOf(first));
  });

  test('what a status says beyond its word is listed', () => {
    expect(fromDocument(plan(ask({ status: 'Deferred until Legal replies' }))).dropped[1].value).toBe(
      'Deferred until Legal replies',
    );
  });

  test('a document that is behind the store undoes nothing there', () => {
    const first = fromDocument(TWO);
    const { id } = first.value[1];
    const updated = unwrap(
      updateAnswer(first.store, { id: listAnswers(first.store, id)[0].id, content: 'Six.' }, context),
    );
    const { events, dropped } = fromDocument(TWO, unwrap(closeQuestion(updated.store, { id }, context)).store);
    expect([events, dropped.slice(2).map(({ value }) => value)]).toEqual([[], ['Five at a time.', 'Open']]);
  });

  test('a store that is behind the document undoes nothing there', () => {
    const first = fromDocument(TWO);
    const integrated = unwrap(integrateAnswer(TWO, 'Q-002', SIGNED)).text;
    expect(unwrap(exportToDocument(first.store, idsOf(first), integrated, { name })).edits).toEqual([]);
  });

  test('an answer that was edited in the document takes over from the accepted one', () => {
    const first = fromDocument(plan(ask()));
    const added = unwrap(createAnswer(first.store, { question_id: first.value[0].id, content: 'Low.' }, context));
    const edited = plan(ask({ answer: 'Middle.' }));
    const { store } = fromDocument(edited, unwrap(acceptAnswer(added.store, { id: added.value.id }, context)).store);
    expect(unwrap(exportToDocument(store, idsOf(first), edited, { name })).edits).toEqual([]);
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
      priority: 0,
      extraFields: [
        { label: 'Imported from', value: id },
        { label: 'Priority', value: 'Critical' },
      ],
    });
    expect(dropped.map(({ field }) => field).sort()).toEqual(['status', 'tags']);
    expect(unwrap(exportToDocument(store, [id], text, { name })).edits).toEqual([]);
    const back = fromDocument(text, store);
    expect([back.value[2].id, listAnswers(back.store, id).length]).toEqual([id, 1]);
  });

  test('a priority goes both ways, and neither side loses a newer one', () => {
    const high = '## Open Questions\n\n| ID | Question | Priority |\n|---|---|---|\n| Q-001 | Fees? | High |\n';
    const imported = fromDocument(high);
    expect([imported.value[0].priority, imported.dropped]).toEqual([1, []]);
    const { store } = unwrap(updateQuestion(imported.store, { id: imported.value[0].id, priority: 3 }, context));
    const run = (source) => unwrap(exportToDocument(store, idsOf(imported), source, { name }));
    expect(run(high).text).toBe(high.replace('High', 'Low'));
    expect(run(high.replace('High', 'Critical'))).toMatchObject({ edits: [], dropped: [{ field: 'priority' }] });
    expect(fromDocument(high, store)).toMatchObject({ value: [{ priority: 3 }], dropped: [{ field: 'priority' }] });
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

  test('text outside the threads is listed, and a broken file is refused', () => {
    expect(fromQFile(`${closed}Also this.\n`).dropped).toEqual([
      { id: 'Q7', field: 'stray-text', value: 'Also this.' },
    ]);
    expect(importQFile(emptyStore(), closed.slice(0, -40), context).error.code).toBe('malformed-file');
  });

  test('another question under a known number is refused', () => {
    const other = closed.replace('Which shelf? Be brief.', 'What colour for the doors?');
    expect(importQFile(fromQFile(closed).store, other, context).error.code).toBe('duplicate-id');
  });

  test('prose about an import is no identity', () => {
    expect(fromQFile(closed.replace('Be brief.', '\n\nImported from: a spreadsheet')).value[0].origin).toBe('qfile:Q7');
  });

  test('a reply that asks is not taken for the answer', () => {
    const { store, value } = fromQFile(qfile(['What are the options?', 'I suggest the top.', 'Yes'], 'RESOLVED'));
    expect(listAnswers(store, value[0].id).find(({ accepted }) => accepted).content).toBe('I suggest the top.');
  });

  test('a reopened file does not close itself again', () => {
    const { store, value } = fromQFile(`${qfile(['resolve'])}<user_response></user_response>`);
    expect(pendingResponses(unwrap(exportToQFile(store, value[0].id)).text)).toEqual([]);
  });

  test.each([
    ['Shall I close this?', 'go ahead', []],
    ['Which room is it in?', 'ok', ['ok']],
  ])('in a reopened file, the reply to %j stays as pending as it was', (said, text, pending) => {
    const source = `${qfile(['Why?', said, text])}<user_response></user_response>`;
    const { store, value } = fromQFile(source);
    const exported = unwrap(exportToQFile(store, value[0].id)).text;
    expect([source, exported].map((file) => pendingResponses(file).map((each) => each.text))).toEqual([
      pending,
      pending,
    ]);
  });

  test("a reply to a document's question finds its way back through an empty store", () => {
    const { store, value } = fromDocument(TWO);
    const replied = fromQFile(
      unwrap(addUserResponse(unwrap(exportToQFile(store, value[0].id, { number: 3 })).text, { text: 'Two at most' }))
        .text,
    );
    expect(unwrap(exportToDocument(replied.store, idsOf(replied), TWO, { name })).text).toBe(
      TWO.replace('Answer:**  \n', '$&Two at most\n'),
    );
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

test('HTML in an answer goes to a document and back as it was typed', () => {
  const asked = unwrap(createQuestion(emptyStore(), { title: 'Is it a List<String>?' }, context));
  const { store } = unwrap(
    createAnswer(asked.store, { question_id: asked.value.id, content: 'A Set<String>.' }, context),
  );
  const { text } = unwrap(exportToDocument(store, [asked.value.id], plan(), { name, targets }));
  expect(text).toContain('A Set\\<String>.');
  const imported = fromDocument(text);
  expect(imported.value.map(({ title }) => title)).toEqual(['Is it a List<String>?']);
  expect(listAnswers(imported.store, imported.value[0].id).map(({ content }) => content)).toEqual(['A Set<String>.']);
  expect(fromDocument(text, store).events).toEqual([]);
});
