import type { Diagnostic, Fix } from '../../text/diagnostic.js';
import { composeEdits, type Edited, edited, sortEdits, type TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { listSome } from '../../text/wording.js';
import type { RuleCode } from '../format/codes.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { hasSameValues } from '../format/question.js';
import { HISTORY_ENTRIES } from '../language/written-words.js';
import { type IndexedDocument, indexDocument, readDocument } from '../links/indexed-document.js';
import { type Found, findAll, listFindings } from '../lint/run.js';
import { NO_EXPECT, signatureIn } from '../read/check-options.js';
import type { Entry } from '../read/interpret/entry.js';
import { commit } from '../write/commit.js';
import { historyEntry } from '../write/history.js';
import { Locks, unlessLocked } from '../write/locks.js';
import { findLoss } from '../write/lost-words.js';

/** What `fixDocument` did and what is left. */
export interface Fixed extends Edited {
  /** The findings that were mended, all of them. Their ranges are in the old text. */
  readonly fixed: Diagnostic<RuleCode>[];
  /** The findings in the new text. */
  readonly remaining: Diagnostic<RuleCode>[];
}

/** Fixes that overlap take turns, and a question has only a few kinds. */
const MAX_PASSES = 10;

/** The fixes whose job it is to spell a word another way. */
const RESPELLING: readonly RuleCode[] = ['label-spelling', 'invalid-date'];

function keepsWords({ context }: IndexedDocument, code: RuleCode, { edits }: Fix): boolean {
  return findLoss(context, edits, RESPELLING.includes(code) ? edits : []) === undefined;
}

/** The edits of as many safe fixes as do not touch each other. */
function takeEdits(findings: readonly Found[]): TextEdit[] {
  const fixes = findings
    .map(({ fix }) => sortEdits(fix?.edits ?? []))
    .sort((a, b) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0));
  let done = -1;
  return fixes.flatMap((edits) => {
    if ((edits[0]?.start ?? 0) <= done) return [];
    done = edits.at(-1)?.end ?? done;
    return edits;
  });
}

/** Whether a question has come to stand under another, as when the one above it was left alone and kept its level. */
function fellUnder({ syntax: was }: Entry, { syntax: is }: Entry): boolean {
  return is.node?.parent?.role === 'question' && is.node.parent.heading.index !== was.node?.parent?.heading.index;
}

/** The positions of the questions that read differently. If they no longer pair up, the first that is out of step. */
function changedQuestions(before: IndexedDocument, after: IndexedDocument): number[] {
  const changed = before.entries.flatMap((entry, index) => {
    const other = after.entries[index];
    return other !== undefined && hasSameValues(entry, other) && !fellUnder(entry, other) ? [] : [index];
  });
  if (before.entries.length === after.entries.length) return changed;
  const first = changed[0] ?? before.entries.length - 1;
  return [first, first - 1];
}

/** Applies safe fixes until none is left. A question whose values a fix would change is left as it is. */
function applyFixes(
  first: IndexedDocument,
  options: SharedOptions,
): { last: IndexedDocument; change: Edited; mended: Found[]; remaining: Found[] } {
  let change = edited(first.source, []);
  const spared = new Set<number>();
  let last = first;
  let remaining = findAll(first, options);
  let mended: Found[] = [];
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const positions = new Map(last.entries.map((entry, index) => [entry, index]));
    const locks = new Locks(last, options.locked);
    const isLocked = (span: Span): boolean => (locks.refusal ?? locks.refuseAt(last, span, '')) !== undefined;
    const isWanted = ({ code, fix, entry, span }: Found): boolean =>
      fix?.safe === true &&
      ![entry ?? span, ...fix.edits].some(isLocked) &&
      !spared.has(positions.get(entry as Entry) ?? -1) &&
      keepsWords(last, code, fix);
    const wanted = remaining.filter(isWanted);
    if (wanted.length === 0) break;
    const step = edited(last.source, takeEdits(wanted));
    const next = indexDocument(step.text, last.options);
    const changed = changedQuestions(last, next);
    for (const index of changed) spared.add(index);
    if (changed.length > 0) continue;
    if (last === first) mended = wanted;
    change = composeEdits(change, step);
    last = next;
    remaining = findAll(last, options);
  }
  return { last, change, mended: withoutUnmended(first, mended, last, remaining), remaining };
}

/** Leaves out the findings whose fix had to wait for another and was then withheld. */
function withoutUnmended(
  first: IndexedDocument,
  mended: readonly Found[],
  last: IndexedDocument,
  remaining: readonly Found[],
): Found[] {
  const keys = (doc: IndexedDocument, findings: readonly Found[]): string[] => {
    const positions = new Map(doc.entries.map((entry, index) => [entry, index]));
    return findings.map(({ code, entry, fix }) => `${code} ${entry && positions.get(entry)} ${fix?.description}`);
  };
  const left = new Set(keys(last, remaining));
  const wanted = keys(first, mended);
  return mended.filter((_, index) => !left.has(wanted[index] as string));
}

/**
 * Applies every safe fix to the questions that are meant to be canonical, outside the sections that are `locked`. It never
 * changes an ID, invents a value or drops text: each question reads the same afterwards. A second run changes nothing.
 */
export function fixDocument(document: DocumentInput, options: SharedOptions = {}): Fixed {
  const first = readDocument(document, options, NO_EXPECT);
  const signature = signatureIn(options);
  let { last, change, mended, remaining } = applyFixes(first, options);
  if (signature !== undefined && mended.length > 0) {
    const ids = new Set(mended.flatMap(({ entry }) => entry?.id ?? []));
    const codes = new Set(mended.map(({ code }) => code));
    const entry = HISTORY_ENTRIES.corrected(listSome([...ids]), [...codes].join(', '));
    const logged = unlessLocked(last, options, commit(last, historyEntry(last, entry, signature), last.entries));
    if (logged.ok) [last, change] = [logged.value.doc, composeEdits(change, logged.value.edited)];
    remaining = findAll(last, options);
  }
  return {
    ...change,
    fixed: listFindings(first, mended, Infinity),
    remaining: listFindings(last, remaining, options.maxFindings),
  };
}
