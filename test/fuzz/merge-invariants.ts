// What must hold for a merge of any three texts. The fuzzer and the property tests share these.
import assert from 'node:assert/strict';
import { mergeDocuments } from '../../src/index.js';

/** Numbers are left out, since a merge may count IDs, items and versions on. So is emphasis, which is no change. */
const wordsOf = (text: string) =>
  text
    .replace(/<br>/g, ' ')
    .replace(/[*_]/g, '')
    .match(/\p{L}+/gu) ?? [];

/** Takes one side of each conflict. */
export function takeSide({ text, conflicts }, side: 'ours' | 'theirs'): string {
  return conflicts.reduceRight((rest, { range }) => {
    const parts = rest.slice(range.start.offset, range.end.offset).split(/^(?:<{7} ours|={7}|>{7} theirs)(?:\r?\n|$)/m);
    const after = rest.slice(range.end.offset).replace(/^\r?\n/, '');
    return rest.slice(0, range.start.offset) + parts[side === 'ours' ? 1 : 2] + after;
  }, text);
}

export function checkMerge(base: string, ours: string, theirs: string) {
  assert.equal(mergeDocuments(base, base, theirs).text, theirs, 'an idle side changed theirs');
  assert.equal(mergeDocuments(base, ours, base).text, ours, 'an idle side changed ours');
  const merged = mergeDocuments(base, ours, theirs);
  const [old, left] = [base, merged.text].map((text) => new Set(wordsOf(text)));
  const lost = wordsOf(`${ours} ${theirs}`).filter((word) => !old.has(word) && !left.has(word));
  assert.deepEqual(lost, [], 'a merge lost a word that a side added');
  for (const { range } of merged.conflicts) {
    const marked = merged.text.slice(range.start.offset, range.end.offset);
    assert.match(marked, /^<{7} ours[\r\n].*={7}[\r\n].*>{7} theirs$/s, 'a conflict is not where its range says');
  }
  return merged;
}
