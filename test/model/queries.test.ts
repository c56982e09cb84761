import { describe, expect, test } from 'vitest';
import * as model from '../../src/model/index.js';
import { Tracker } from './tracker.js';

const titles = (found) => found.map((item) => (item.question ?? item).title);

describe('listing', () => {
  const tracker = new Tracker();
  tracker.ask('later', { created_at: '2026-01-01T09:00:00Z', tags: ['ux'], about: ['t-2'] });
  tracker.ask('earlier', { created_at: '2026-01-01T10:00:00+02:00', author: 'Tester' });
  tracker.ask('urgent', { priority: 0, about: ['t-1'] });
  tracker.answer(tracker.ask('answered', { priority: 1, about: ['t-1'], tags: ['ux'] }));
  const stale = tracker.ask('stale', { priority: 3 });
  tracker.answer(stale);
  tracker.run('markStale', { id: stale });
  tracker.run('closeQuestion', { id: tracker.ask('closed', { priority: 4 }) });
  const { store } = tracker;

  test.each([
    [{}, 'urgent answered earlier later stale closed'],
    [{ status: 'closed' }, 'closed'],
    [{ tag: 'ux' }, 'answered later'],
    [{ priority: 0 }, 'urgent'],
    [{ author: 'Tester' }, 'earlier'],
    [{ open: true }, 'urgent earlier later'],
    [{ unanswered: true, stale: false }, 'urgent earlier later'],
    [{ stale: true }, 'stale'],
    [{ entity: 't-1' }, 'urgent answered'],
    [{ about: 't-1', tag: 'ux' }, 'answered'],
  ])('%j gives %s', (filter, expected) => {
    expect(titles(model.listQuestions(store, filter)).join(' ')).toBe(expected);
  });

  test('readiness is for the tasks given, or else every known entity', () => {
    const brief = (ids) => model.checkReadiness(store, ids).map(({ id, blockers }) => `${id}:${titles(blockers)}`);
    expect(brief(['t-1', 't-9'])).toEqual(['t-1:urgent', 't-9:']);
    expect(brief()).toEqual(['t-2:', 't-1:urgent']);
  });

  test('the orientation has counts and what needs attention', () => {
    const summary = model.orient(store);
    expect(summary.counts).toEqual({ open: 3, answered: 1, stale: 1, closed: 1 });
    expect([titles(summary.unanswered), titles(summary.stale)]).toEqual([['urgent', 'earlier', 'later'], ['stale']]);
  });

  test('the trace goes from an entity to its questions and their answers', () => {
    expect(model.traceEntity(store, 't-1')).toMatchObject([
      { question: { title: 'urgent' }, answers: [], about: ['t-1'] },
      { question: { title: 'answered' }, answers: [{ content: 'Yes.' }] },
    ]);
  });

  test("the log gives one question's history", () => {
    const actions = model.listLog(store, stale).map(({ action }) => action);
    expect(actions).toEqual(['question-created', 'answer-created', 'question-answered', 'question-stale']);
  });

  test('questions of the same instant stay in the order of creation, across a save', () => {
    const same = new Tracker();
    for (const title of 'qwertyuiop') same.ask(title, { created_at: '2026-01-01T00:00:00Z' });
    const saved = new Tracker(model.serializeStore(same.store));
    expect(titles(model.listQuestions(saved.store)).join('')).toBe('qwertyuiop');
  });
});

describe('searching', () => {
  const tracker = new Tracker();
  const all = {
    answer: 'Who hosts it?',
    description: 'Which region?',
    tag: 'How long do sessions last?',
    title: 'Should we use a cache for avatars?',
    french: 'Où est la Straße du café?',
    japanese: '認証方式はどれを使いますか',
    thai: 'ควรใช้ฐานข้อมูลอะไร',
    russian: 'Какой сервер выбрать?',
    code: 'Is C++ allowed with OAuth?',
  };
  const fields = { description: { description: 'Near the cache.' }, tag: { tags: ['cache'] } };
  const ids = Object.entries(all).map(([name, title]) => tracker.ask(title, fields[name]));
  tracker.answer(ids[0], 'The cache vendor.');
  const names = (found) =>
    titles(found)
      .map((title) => Object.keys(all).find((name) => all[name] === title))
      .join(' ');

  test.each([
    ['CACHE', 'title tag description answer'],
    ['cahce', 'title tag description answer'],
    ['cache vendor', 'answer'],
    ['what is the avatar cache', 'title'],
    ['sesions', 'tag'],
    ['regionn', 'description'],
    ['cafe strasse', 'french'],
    ['re\u0301gion', 'description'],
    ['方式', 'japanese'],
    ['使', 'japanese'],
    ['ข้อมูล', 'thai'],
    ['СЕРВЕР', 'russian'],
    ['c++', 'code'],
    ['auth', 'code'],
    ['who', 'answer'],
    ['cache zebra', ''],
    ['式方', ''],
    [' .* ', ''],
  ])('%j finds %j', (query, expected) => {
    expect(names(model.searchQuestions(tracker.store, query))).toBe(expected);
  });

  test.each([
    ['Do avatars need a cache?', 'title'],
    ['how long does a session last', 'tag'],
    ['認証方式はどれですか', 'japanese'],
    ['Should we use a queue for mail?', ''],
    ['', ''],
  ])('%j is like %j', (title, expected) => {
    expect(names(model.findSimilarQuestions(tracker.store, title))).toBe(expected);
  });

  test('a run of millions of characters does not overflow the stack', () => {
    for (const character of ['語', 'я', '\u0301']) {
      expect(model.searchQuestions(tracker.store, `zebra ${character.repeat(5_000_000)}`)).toEqual([]);
    }
  });

  test('the same title scores 1', () => {
    expect(model.findSimilarQuestions(tracker.store, all.title, { minScore: 0, limit: 1 })).toMatchObject([
      { score: 1 },
    ]);
  });
});
