import { expect, test } from 'vitest';
import { exportToDocument, importQFile } from '../../src/convert/index.js';
import { parseDocument } from '../../src/index.js';
import { emptyStore } from '../../src/model/index.js';
import { answer, ask, reply, unwrap } from '../qfile/samples.js';

/** The answer that a document gets from a thread in which the user and the agent take turns. */
function answerOf(texts: string[], header: string): string {
  const source = header + ask(texts.map((text, index) => (index % 2 ? answer(text) : reply(text))).join(''));
  const { store, value } = unwrap(importQFile(emptyStore(), source, { now: '2026-05-01T09:00:00Z' }));
  const { text } = unwrap(exportToDocument(store, [value[0].id], '## Style\n', { name: 'a.md', targets: ['Style'] }));
  return parseDocument(text).questions[0].answer;
}

test.each([
  [['Which is usual?', 'Tabs.', 'sounds good, close'], 'Tabs.'],
  [['Which is usual?', 'Tabs.', 'Thanks!'], 'Tabs.'],
  [['Which is usual?', 'Tabs.', 'Thanks for the explanation'], 'Tabs.'],
  [['Which is usual?', 'Tabs.', 'go ahead', 'Done.', 'resolve'], 'Tabs.'],
  [['Which is usual?', 'Tabs.', 'ok', 'Sure.', 'And in YAML?', 'Spaces.', 'ok'], 'Spaces.'],
  [['Which is usual?', 'Tabs.', 'We went with spaces, close'], 'We went with spaces, close'],
  [['Which is usual?', 'Tabs.', 'We indent by spaces. Close.'], 'We indent by spaces. Close.'],
  [['Spaces', 'Changed.', 'I tested it on the old laptop. Close it.'], 'Spaces'],
  [['Spaces', 'Changed.', 'thank you'], 'Spaces'],
  [['Spaces', 'Changed.', 'Why so many files?', 'All had tabs.', 'ok, close'], 'Spaces'],
  [['Spaces', 'Make needs tabs, so I suggest those.', 'fine'], 'Make needs tabs, so I suggest those.'],
  [['Spaces. Is that a lot of work?'], 'Spaces. Is that a lot of work?'],
  [['Yes, thanks. Close it.'], 'Yes, thanks. Close it.'],
  [['Already fixed on main, resolve'], 'Already fixed on main, resolve'],
  [['Which is usual?', 'Tabs.'], ''],
  [['Which is usual?', 'Tabs.', 'not now'], ''],
  [['Explain the difference'], ''],
  [['Why do you ask? I have no view.'], ''],
  [["Good question. What's usual"], ''],
  [['sounds good, close'], ''],
  [['thanks'], ''],
  [['ok'], ''],
  [['Why?', 'It depends. Which editor do you use?', 'got it'], ''],
  [['Spaces', 'How many?', 'ok'], 'Spaces'],
  [['The style guide is broken anyway. Move to deferred.'], ''],
])('the answer of %j is %j', (texts, expected) => {
  expect([answerOf(texts, ''), answerOf(texts, '**RESOLVED**\n\n')]).toEqual([expected, expected]);
});
