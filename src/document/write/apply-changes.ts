import { sliceOf } from '../../markdown/page.js';
import { groupBy } from '../../text/collections.js';
import { growthOf, type TextEdit } from '../../text/edits.js';
import { refuseTooLong } from '../../text/limits.js';
import { spansWithin } from '../../text/position.js';
import { ok, refuse } from '../../text/result.js';
import { DETAIL_NAMES, type ExtraField, isSameValue, nameOf } from '../format/question.js';
import type { Survey } from '../links/survey.js';
import { type Entry, type HeadingEntry, isCanonical, isHeadingEntry } from '../read/interpret/entry.js';
import { strongName } from '../read/lines/labels.js';
import { patchEdits } from './canonical-patch.js';
import { type Change, type Committed, type Expected, tryCommit } from './commit.js';
import { cutOut, linesOf } from './cut-out.js';
import type { EditResult } from './errors.js';
import { escapeValues } from './escape-values.js';
import { ATTEMPTS, type Job } from './forms/writer.js';
import type { Landing } from './groups.js';
import { Habits } from './habits.js';
import { withLinks } from './keep-links.js';
import { land, toParcel } from './land.js';
import { type Changes, type Rewritten, restateIndex, rewriteValues, textOfDetail } from './new-values.js';
import { refuseOversize } from './oversize.js';
import { keepNotes } from './placeholder-notes.js';
import { setStatusText } from './restate.js';

/** The details of a canonical question are among its extra fields. */
function withDetails(habits: Habits, entry: Entry, changes: Changes): ExtraField[] | undefined {
  const names = DETAIL_NAMES.filter((name) => changes[name] !== undefined);
  if (names.length === 0) return changes.extraFields;
  return names.reduce((extras, name) => {
    const old = entry.places[name];
    const value = textOfDetail(habits, name, changes, old?.label ? old : undefined);
    const index = extras.findIndex(({ label }) => habits.survey.context.meaningOf(label).meaning?.detail === name);
    const field = { label: extras[index]?.label ?? habits.labelOf(name), value };
    return extras.toSpliced(
      index === -1 ? extras.length : index,
      index === -1 ? 0 : 1,
      ...(value === '' ? [] : [field]),
    );
  }, changes.extraFields ?? entry.extraFields);
}

function rewriteCanonical(job: Job, entry: HeadingEntry, changes: Changes): Rewritten {
  const { habits } = job;
  const { survey } = habits;
  const { named, fields } = entry.syntax;
  const isAllStrong = fields.every(({ name, label }) => name === undefined || strongName(label) !== undefined);
  const { status, ...patch } = escapeValues(
    survey.context,
    { ...changes, extraFields: withDetails(habits, entry, changes) },
    {
      isField: ({ meaning }) => !isAllStrong || (meaning?.name !== undefined && named[meaning.name] === undefined),
      marked: sliceOf(survey.page, entry),
      old: new Set(`${entry.question}\n${entry.answer}`.split('\n')),
    },
  );
  const values = Object.fromEntries(
    Object.entries(patch).filter(
      ([name, value]) => value !== undefined && !isSameValue(entry[name as keyof Changes], value),
    ),
  );
  const stated = entry.syntax.values.status;
  const hasWords = stated !== undefined && stated.text !== '' && named.status?.label.style !== 'enclosing';
  const statusEdits = status && hasWords ? [setStatusText(habits, stated, status, true, { isCanonical: true })] : [];
  const edits = patchEdits(survey, entry, status && !hasWords ? { ...values, status } : values);
  const notes = changes.answer && entry.answer === '' ? keepNotes(survey.page, entry, named.answer?.text ?? '') : [];
  return {
    edits: [...statusEdits, ...edits, ...notes],
    indexEdits: status ? restateIndex(job, status) : [],
    landing: undefined,
    expected: { ...entry, ...values, ...(status && { status }) },
  };
}

/** The edits of some questions together, and every question as it should read afterwards, in its new order. */
function assemble(survey: Survey, rewritten: ReadonlyMap<Entry, Rewritten>): { edits: TextEdit[]; order: Entry[] } {
  const { page, entries } = survey;
  const all = [...rewritten];
  const moved = all.filter(([, { landing }]) => landing !== undefined);
  const places = new Map<Entry, number>();
  const arrivals = Array.from(groupBy(moved, ([, { landing }]) => landing?.line).values(), (group) => {
    const edit = land(
      survey,
      group[0]?.[1].landing as Landing,
      group.map(([entry, { edits }]) => toParcel(page, entry, edits)),
    );
    for (const [entry] of group) places.set(entry, edit.start - 0.5);
    return edit;
  });
  const cuts = cutOut(
    page,
    moved.map(([entry]) => linesOf(survey, entry)),
  );
  const edits = [
    ...all.flatMap(([, { edits, indexEdits, landing }]) => (landing ? indexEdits : [...edits, ...indexEdits])),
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
function aroundMarkers(survey: Survey, entry: Entry, changes: ReadonlyMap<Entry, Changes>): Expected {
  const hasChanged = spansWithin(survey.entries, entry).some(
    (inner) => inner.layout === 'marker' && changes.has(inner),
  );
  return hasChanged ? { ...entry, accepts: ({ id, status }) => id === entry.id && status === entry.status } : entry;
}

/** A heading that gains a mark or another title has another anchor. */
function followEdited(
  survey: Survey,
  change: Committed,
  order: readonly Entry[],
  changes: ReadonlyMap<Entry, Changes>,
): EditResult<Committed> {
  const current = change.survey.entries.filter(isHeadingEntry);
  const places = new Map<number, number>();
  for (const [index, entry] of order.filter(isHeadingEntry).entries()) {
    const [was, is] = [entry.syntax.heading, (current[index] as HeadingEntry).syntax.heading];
    if (changes.has(entry) && was.raw !== is.raw) places.set(was.text.start, is.text.start);
  }
  return places.size === 0 ? ok(change) : withLinks(survey, change, (offset) => places.get(offset));
}

function writeChanges(survey: Survey, changes: ReadonlyMap<Entry, Changes>, more: Change): EditResult<Committed> {
  const habits = new Habits(survey);
  const moving = new Set([...changes].flatMap(([entry, { status }]) => (status === undefined ? [] : [entry])));
  const hasMarkers = [...changes.keys()].some(({ layout }) => layout === 'marker');
  const attempts = new Map<Entry, number>();
  for (let round = 0; ; round++) {
    const rewritten = new Map<Entry, Rewritten>();
    let growth = 0;
    for (const [entry, each] of changes) {
      const job = { habits, entry, syntax: entry.syntax, attempt: attempts.get(entry) ?? 0 };
      const result = isCanonical(entry) ? rewriteCanonical(job, entry, each) : rewriteValues(job, each, moving);
      if (result === undefined) {
        return refuse(
          'needs-migration',
          `${nameOf(entry)} has no title apart from its words. Change its question, or run migrateDocument first.`,
        );
      }
      growth += growthOf(result.edits);
      const tooLong = refuseTooLong(growth, survey.options.maxLength);
      if (tooLong !== undefined) return tooLong;
      rewritten.set(entry, result);
    }
    const { edits, order } = assemble(survey, rewritten);
    const expected = order.map(
      (entry) => rewritten.get(entry)?.expected ?? (hasMarkers ? aroundMarkers(survey, entry, changes) : entry),
    );
    const { result, misread } = tryCommit(survey, { ...more, edits: [...edits, ...more.edits] }, expected);
    const blamed = misread.map((index) => order[index] as Entry).filter((entry) => changes.has(entry));
    const retried = (blamed.length === misread.length ? blamed : [...changes.keys()]).filter(
      (entry) => !isCanonical(entry),
    );
    if (result.ok) return followEdited(survey, result.value, order, changes);
    if (retried.length === 0 || result.error.code === 'input-too-large' || round === ATTEMPTS - 1) return result;
    for (const entry of retried) attempts.set(entry, (attempts.get(entry) ?? 0) + 1);
  }
}

/**
 * Writes checked changes into questions of any form, with `more` edits elsewhere in the document, all or none. A question
 * that would not read back in its team's style is written again with plainer means.
 */
export function applyChanges(
  survey: Survey,
  changes: ReadonlyMap<Entry, Changes>,
  more: Change = { edits: [], headings: 0 },
): EditResult<Committed> {
  return refuseOversize(survey, [...changes.values()]) ?? writeChanges(survey, changes, more);
}
