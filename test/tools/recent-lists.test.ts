import { expect, test } from 'vitest';
import { recentLists } from '../../src/tools/recent-lists.js';

test('a list is made once for each owner and request, and the one that was longest unused gives way', () => {
  const recent = recentLists<number>();
  const [store, other] = [{}, {}];
  let made = 0;
  const ask = (owner: object, tag: number) => recent(owner, { tag }, () => ++made);
  expect([ask(store, 1), ask(store, 1), ask(other, 1), ask(store, 2), ask(store, 1)]).toEqual([1, 1, 2, 3, 1]);
  for (let tag = 3; tag <= 9; tag++) ask(store, tag);
  expect([ask(store, 1), ask(store, 2)]).toEqual([1, 11]);
});
