import { groupBy } from '../../text/collections.js';
import { growthOf, type TextEdit } from '../../text/edits.js';
import { refuseTooLong } from '../../text/limits.js';
import { spansWithin } from '../../text/position.js';
import { ok, refuseWith } from '../../text/result.js';
import { nameOf } from '../format/question.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { type Change, type Committed, type Expected, tryCommit } from './commit.js';
import { cutOut, linesOf } from './cut-out.js';
import type { EditRefusal, EditResult } from './errors.js';
import type { Changes } from './expectation.js';
import type { InsertionPoint } from './groups.js';
import { Habits } from './habits.js';
import { insertQuestions, toQuestionBlock } from './insert-questions.js';
import { successorsIn, withLinks } from './keep-links.js';
import { type Rewritten, rewriteValues } from './new-values.js';
import { insertBlock, lastLine } from './placement.js';
import type { Strategy } from './strategies.js';
import { nextStrategy, STRATEGIES } from './strategies.js';
import { neighbourFor } from './template/find-template.js';
import { followTemplates } from './template/follow-template.js';

/** The edits of some questions together, and every question as it should read afterwards, in its new order. */
function assemble(
  doc: IndexedDocument,
  rewritten: ReadonlyMap<Entry, Rewritten>,
): { edits: TextEdit[]; order: Entry[] } {
  const { page, entries } = doc;
  const all = [...rewritten];
  const moved = all.filter(([, { point }]) => point !== undefined);
  const places = new Map<Entry, number>();
  const arrivals = Array.from(groupBy(moved, ([, { point }]) => point?.line).values(), (group) => {
    const edit = insertQuestions(
      doc,
      group[0]?.[1].point as InsertionPoint,
      group.map(([entry, { edits }]) => toQuestionBlock(page, entry, edits)),
    );
    for (const [entry] of group) places.set(entry, edit.start - 0.5);
    return edit;
  });
  const cuts = cutOut(
    page,
    moved.map(([entry]) => linesOf(doc, entry)),
  );
  const edits = [
    ...all.flatMap(([, { edits, indexEdits, point }]) => (point ? indexEdits : [...edits, ...indexEdits])),
    ...arrivals,
    ...cuts,
  ];
  // A question that lies inside another goes where that goes.
  let outer: Entry | undefined;
  for (const entry of moved.length === 0 ? [] : entries) {
    if (outer === undefined || entry.start >= outer.end) outer = entry;
    else if (places.has(outer)) places.set(entry, places.get(outer) as number);
  }
  return { edits, order: entries.toSorted((a, b) => (places.get(a) ?? a.start) - (places.get(b) ?? b.start)) };
}

/** A question's words hold those of the markers in it, so they change with them. */
function aroundMarkers(doc: IndexedDocument, entry: Entry, changes: ReadonlyMap<Entry, Changes>): Expected {
  const hasChanged = spansWithin(doc.entries, entry).some((inner) => inner.layout === 'marker' && changes.has(inner));
  return hasChanged ? { ...entry, accepts: ({ id, status }) => id === entry.id && status === entry.status } : entry;
}

/** The values of each question that the caller has quoted. */
type Seen = ReadonlyMap<Entry, ReadonlySet<string>>;

const NONE: ReadonlySet<string> = new Set();

/**
 * Writes checked changes into questions of any form, with `more` edits elsewhere in the document, all or none. A question
 * that fails a check is written again with the next strategy.
 */
export function applyChanges(
  doc: IndexedDocument,
  changes: ReadonlyMap<Entry, Changes>,
  more: Change = { edits: [], headings: 0 },
  { seen = new Map(), date }: { readonly seen?: Seen; readonly date?: string | undefined } = {},
): EditResult<Committed & { readonly successor: (entry: Entry) => Entry | undefined }> {
  const { page } = doc;
  const habits = new Habits(doc);
  const moving = new Set([...changes].flatMap(([entry, { status }]) => (status === undefined ? [] : [entry])));
  const hasMarkers = [...changes.keys()].some(({ layout }) => layout === 'marker');
  const strategies = new Map<Entry, Strategy>(Array.from(changes.keys(), (entry) => [entry, STRATEGIES[0]]));
  for (let round = 1; ; round++) {
    const rewritten = new Map<Entry, Rewritten>();
    let growth = 0;
    for (const [entry, strategy] of strategies) {
      const { status } = changes.get(entry) as Changes;
      const like = strategy.followsTemplate && status ? neighbourFor(habits, entry, status, moving) : {};
      const job = { habits, entry, syntax: entry.syntax, strategy, date, ...like };
      const result = rewriteValues(job, changes.get(entry) as Changes, moving, seen.get(entry) ?? NONE);
      if (result === undefined) {
        return refuseWith(
          'needs-migration',
          `${nameOf(entry)} has no title apart from its words.`,
          'migrate',
          'Change its question, or run migrateDocument first.',
        );
      }
      growth += growthOf(result.edits);
      const tooLong = refuseTooLong(growth, doc.options.maxLength);
      if (tooLong !== undefined) return tooLong;
      rewritten.set(entry, result);
    }
    const { edits, order } = assemble(doc, rewritten);
    const expected = order.map(
      (entry) => rewritten.get(entry)?.expected ?? (hasMarkers ? aroundMarkers(doc, entry, changes) : entry),
    );
    const all = [...rewritten.values()];
    const definitions = all.flatMap((each) => each.definitions).join('\n\n');
    const change = {
      ...more,
      edits: [...edits, ...more.edits, ...(definitions === '' ? [] : [insertBlock(page, lastLine(page), definitions)])],
      replaced: [...all.flatMap(({ replaced }) => replaced), ...(more.replaced ?? [])],
    };
    const { result, misread } = tryCommit(doc, change, expected);
    if (result.ok) {
      const linked = withLinks(doc, result, { successor: successorsIn(result.value.doc, order) });
      if (!linked.ok) return linked;
      const successor = successorsIn(linked.value.doc, order);
      const done = followTemplates(
        linked.value,
        [...moving].flatMap((entry) => successor(entry) ?? []),
        date,
      );
      return ok({ ...done, successor: successorsIn(done.doc, order) });
    }
    const blamed = misread.map((index) => order[index] as Entry).filter((entry) => changes.has(entry));
    const retries = (blamed.length === misread.length ? blamed : [...changes.keys()]).flatMap((entry) => {
      const next = nextStrategy(strategies.get(entry) as Strategy, entry);
      return next === undefined ? [] : [[entry, next] as const];
    });
    if (retries.length === 0 || round === STRATEGIES.length) return result as EditRefusal;
    for (const [entry, next] of retries) strategies.set(entry, next);
  }
}
