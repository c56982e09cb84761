import { idKey, isBareNumber } from '../../format/ids.js';
import { nameOf } from '../../format/question.js';
import { foreignIdLabel } from '../../links/foreign-ids.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { type Entry, isSpecKit } from '../../read/interpret/entry.js';
import type { Node } from '../../read/outline/node.js';
import { headOf } from '../../read/reading.js';
import type { Rule, RuleFinding } from '../rule.js';

const FIRST_OF_A_COUNT = /^\p{L}?1$/u;
const COUNTED = /^\p{L}?\d{1,2}$/u;

/** The questions whose IDs must differ, each with a key. In any style, each heading may count anew from `1` or `Q1`. */
function keyed(doc: IndexedDocument, isAny: boolean): [Entry, string][] {
  let count = 0;
  let above: Node | undefined;
  return doc.entries.flatMap((entry): [Entry, string][] => {
    const { id, layout, syntax } = entry;
    // Each table or list may count its rows from 1.
    if (id === null || isSpecKit(entry) || (layout !== 'heading' && isBareNumber(id))) return [];
    if (!isAny) return [[entry, idKey(id)]];
    const parent = layout === 'heading' ? syntax.node?.parent : syntax.node;
    if (parent !== above && FIRST_OF_A_COUNT.test(id)) count++;
    above = parent;
    // Several rows may be about one work package.
    if (foreignIdLabel(doc.context, entry) !== undefined) return [];
    return [[entry, COUNTED.test(id) ? `${count} ${idKey(id)}` : idKey(id)]];
  });
}

export const duplicateId: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: false,
  check(doc, { style }) {
    const firsts = new Map<string, Entry>();
    const findings: RuleFinding[] = [];
    for (const [entry, key] of keyed(doc, style === 'any')) {
      const first = firsts.get(key);
      if (first === undefined) {
        firsts.set(key, entry);
        continue;
      }
      const line = doc.page.lines.lineAt(first.start) + 1;
      findings.push({
        entry,
        span: entry.syntax.id ?? headOf(doc, entry),
        message: `${nameOf(entry)} is also the ID of the question on line ${line}. Remove one copy, or give it a new ID.`,
        related: [{ message: 'The other question with this ID.', span: first.syntax.id ?? headOf(doc, first) }],
      });
    }
    return findings;
  },
};
