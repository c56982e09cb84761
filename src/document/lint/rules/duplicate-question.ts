import { groupBy } from '../../../text/collections.js';
import { isBareNumber } from '../../format/ids.js';
import { nameOf } from '../../format/question.js';
import { gist } from '../../language/sentences.js';
import type { Entry } from '../../read/interpret/entry.js';
import { headOf } from '../../read/reading.js';
import { hasQuestionMark } from '../evidence.js';
import type { Rule, RuleFinding } from '../rule.js';

const SAMPLED_LETTERS = 32;

/** A hash of a text's last letters. Texts with the same gist have the same one, and it costs far less. */
function fingerprint(text: string): number {
  let hash = 0;
  for (let at = text.length - 1, letters = 0; at >= 0 && letters < SAMPLED_LETTERS; at--) {
    const code = text.charCodeAt(at) | 32;
    if (code < 97 || (code > 122 && code < 0x3040) || code > 0xff00) continue;
    hash = (hash * 31 + code) | 0;
    letters++;
  }
  return hash;
}

/**
 * In a team's own style the same words may be asked about several things. What tells them apart is the heading above a
 * question without an ID, or the other cells of a row.
 */
function gistInContext(entry: Entry): string {
  const { id, layout, syntax, question, extraFields } = entry;
  const words = hasQuestionMark(entry) ? gist(question) : '';
  const above = layout === 'heading' ? syntax.node?.parent : syntax.node;
  const cells = layout === 'row' ? extraFields.map(({ value }) => value) : [];
  return words && JSON.stringify([words, id === null || isBareNumber(id) ? above?.heading.index : -1, cells]);
}

export const duplicateQuestion: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  check(doc, { style }) {
    const findings: RuleFinding[] = [];
    for (const alike of groupBy(doc.ownEntries(), ({ question }) => fingerprint(question)).values()) {
      // Copies under one ID are the business of duplicate-id.
      if (alike.length === 1 || alike.every(({ id }) => id !== null && id === alike[0]?.id)) continue;
      for (const same of groupBy(
        alike,
        (entry) => (style === 'any' ? gistInContext(entry) : gist(entry.question)) || null,
      ).values()) {
        const first = same[0] as Entry;
        for (const entry of same) {
          if (entry === first || (first.id !== null && first.id === entry.id)) continue;
          const line = doc.page.lines.lineAt(first.start) + 1;
          findings.push({
            entry,
            span: headOf(doc, entry),
            message: () =>
              `${nameOf(entry)} asks the same as ${first.id ?? 'the question'} on line ${line}. Keep one of them.`,
            related: [{ message: 'It is first asked here.', span: headOf(doc, first) }],
          });
        }
      }
    }
    return findings;
  },
};
