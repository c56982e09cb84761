import { collect, once } from '../../../text/collections.js';
import type { Fix } from '../../../text/diagnostic.js';
import { formatId, idKey, isBareNumber, splitId } from '../../format/ids.js';
import { nameOf } from '../../format/question.js';
import { foreignIdLabel, mayBeForeignId } from '../../links/foreign-ids.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { Value } from '../../read/fields/value.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Node } from '../../read/outline/node.js';
import { headOf } from '../../read/reading.js';
import { hasQuestionMark, hasStatedStatus, isSample } from '../evidence.js';
import { type Rule, type RuleFinding, type RuleOptions, replacement } from '../rule.js';

const FIRST_OF_A_COUNT = /^\p{L}{0,2}1$/u;
const COUNTED = /^\p{L}{0,2}\d{1,2}$/u;
const DATED = /\d{4}-\d\d-\d\d/;

interface Keyed {
  readonly entry: Entry;
  readonly key: string;
}

function parentOf({ layout, syntax }: Entry): Node | undefined {
  return layout === 'heading' ? syntax.node?.parent : syntax.node;
}

/** The questions whose IDs must differ, each with a key. In any style, each heading may count anew from `1` or `Q1`. */
function keyed(doc: IndexedDocument, isAny: boolean): Keyed[] {
  let count = 0;
  let above: Node | undefined;
  return collect(doc.ownEntries(), (entry): Keyed | undefined => {
    const { id, layout } = entry;
    // Each table or list may count its rows from 1.
    if (id === null || (layout !== 'heading' && isBareNumber(id))) return undefined;
    if (!isAny) return { entry, key: idKey(id) };
    const parent = parentOf(entry);
    // The list of another plan may have kept only some of its questions.
    const isOwnList =
      layout === 'item' && parent?.role === 'topic' && parent.group === undefined && DATED.test(parent.title);
    if (parent !== above && (isOwnList || FIRST_OF_A_COUNT.test(id))) count++;
    above = parent;
    // Several rows or items may be about one work package.
    const isListed = layout === 'item' || layout === 'paragraph';
    if (foreignIdLabel(doc.context, entry) !== undefined || (isListed && mayBeForeignId(doc.context, id)))
      return undefined;
    // `P1` may be a priority, and `M6.E1` a milestone.
    if (!id.includes('-') && mayBeForeignId(doc.context, id)) return undefined;
    return { entry, key: COUNTED.test(id) ? `${count} ${idKey(id)}` : idKey(id) };
  });
}

/** Two in one list or under one heading are both meant as questions. Further apart, one may be a recap of the other. */
function bothDefine(first: Entry, second: Entry): boolean {
  if (first.layout !== second.layout) return hasQuestionMark(first) && hasQuestionMark(second);
  const areSiblings = first.layout !== 'item' && first.layout !== 'paragraph' && parentOf(first) === parentOf(second);
  return areSiblings || [first, second].every((entry) => hasQuestionMark(entry) || hasStatedStatus(entry));
}

/** Makes a function that hands out the next number in the series of an ID. One that is only cited is taken too. */
function idIssuer(
  doc: IndexedDocument,
  { reservedIds = [], workspace }: RuleOptions,
): (id: string) => string | undefined {
  const cited = doc.references().flatMap(({ id, last, mayBeQuarter }) => (mayBeQuarter ? [] : [id, last?.id ?? id]));
  const highest = new Map<string, number>();
  const take = (prefix: string, number: number): number => {
    highest.set(prefix.toUpperCase(), Math.max(number, highest.get(prefix.toUpperCase()) ?? 0));
    return number;
  };
  for (const id of [...doc.byId().keys(), ...cited, ...reservedIds, ...(workspace?.ids() ?? [])]) {
    const parts = splitId(id);
    if (parts !== undefined) take(parts.prefix, parts.number);
  }
  return (id) => {
    const parts = splitId(id);
    return parts && formatId(parts, take(parts.prefix, (highest.get(parts.prefix.toUpperCase()) ?? 0) + 1));
  };
}

function giveId({ page }: IndexedDocument, { text, start, end }: Value, id: string | undefined): Fix | undefined {
  const at = page.text.slice(start, end).indexOf(text);
  if (id === undefined || at === -1) return undefined;
  return replacement(`Change it to ${id}`, false, { start: start + at, end: start + at + text.length }, id);
}

export const duplicateId: Rule = {
  about: 'meaning',
  severity: 'error',
  fixable: true,
  check(doc, options) {
    const { style } = options;
    const nextId = once(() => idIssuer(doc, options));
    const firsts = new Map<string, Entry>();
    const findings: RuleFinding[] = [];
    for (const { entry, key } of keyed(doc, style === 'any')) {
      const first = firsts.get(key);
      if (first === undefined) {
        firsts.set(key, entry);
        continue;
      }
      if (style === 'any' && (isSample(entry) || !bothDefine(first, entry))) continue;
      const { id } = entry.syntax;
      const line = doc.page.lines.lineAt(first.start) + 1;
      findings.push({
        entry,
        span: id ?? headOf(doc, entry),
        message: `${nameOf(entry)} is also the ID of the question on line ${line}. Remove one copy, or give it a new ID.`,
        related: [{ message: 'The other question with this ID.', span: first.syntax.id ?? headOf(doc, first) }],
        suggest: id && (() => giveId(doc, id, nextId()(id.text))),
      });
    }
    return findings;
  },
};
