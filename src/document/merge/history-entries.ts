import { splitCells } from '../../markdown/cells.js';
import { itemLines, itemStart } from '../../markdown/items.js';
import { blocksIn, type Page } from '../../markdown/page.js';
import { once } from '../../text/collections.js';
import type { TextEdit } from '../../text/edits.js';
import { type Span, spansWithin } from '../../text/position.js';
import { unformatted } from '../../text/wording.js';
import { idKey } from '../format/ids.js';
import { QUESTION_WORD } from '../language/english-grammar.js';
import { termOf } from '../language/keys.js';
import { isLocal, type Reference } from '../links/references.js';
import { citationOf } from '../links/source-lines.js';
import { cellsAt } from '../read/forms/cells.js';
import { findHistory } from '../write/history.js';
import { followVersion } from '../write/stated-version.js';
import { highestVersion, isNewestFirst, nextVersion, type Stamp, stampOf } from '../write/versions.js';
import { areEqual } from './diff.js';
import { mapThree, SIDES, type Side, type Three } from './three.js';
import { keyFor, type UnitSpan } from './unit.js';
import { linesAt, type Version } from './version.js';

const QUOTED = /"[^"\n]{1,400}"/g;
const NAMES_QUESTIONS = new RegExp(String.raw`\b(?:${QUESTION_WORD})s?\b`, 'i');

/** A row, item or subsection of the revision history. */
interface HistoryEntry extends Span {
  readonly stamp: Stamp;
  /** Where its version is written, if it has one. */
  readonly versionAt: number;
  /** Its text without formatting, and the same without its version. */
  readonly text: string;
  readonly words: string;
}

function entryIn({ source }: Page, span: Span, candidates: readonly Span[]): HistoryEntry {
  const text = source.slice(span.start, span.end);
  const stamps = candidates.map(({ start, end }) => stampOf(source.slice(start, end), text));
  const index = Math.max(
    0,
    stamps.findIndex(({ version }) => version !== ''),
  );
  const stamp = stamps[index] ?? stampOf('', text);
  const versionAt = source.indexOf(stamp.version, candidates[index]?.start ?? span.start);
  const words = source.slice(span.start, versionAt) + source.slice(versionAt + stamp.version.length, span.end);
  return { ...span, stamp, versionAt, text: unformatted(text), words: unformatted(words) };
}

function historyOf({ doc }: Version): HistoryEntry[] {
  const heading = findHistory(doc)?.heading;
  if (heading === undefined) return [];
  const { page, nodes, context } = doc;
  const { lines } = page;
  const upTo = (first: number, end: number): Span => ({ start: lines.start(first), end: lines.start(end) });
  const inBody = blocksIn(page, heading.last + 1, heading.bodyEnd).flatMap((block) => {
    if (block.kind === 'list') {
      return itemLines(block).map(({ start, end }) =>
        entryIn(page, upTo(start, end), [
          { start: itemStart(page, start)?.start ?? lines.start(start), end: lines.end(start) },
        ]),
      );
    }
    if (block.kind !== 'table') return [];
    const isVersion = splitCells(lines.text(block.first)).map(
      (text) => context.lexicon.historyColumns.search(termOf(text))?.value === 'version',
    );
    return Array.from({ length: block.last - block.first - 1 }, (_, index) => block.first + 2 + index).map((line) =>
      entryIn(
        page,
        upTo(line, line + 1),
        cellsAt(page, line).filter((_, column) => isVersion[column]),
      ),
    );
  });
  const subsections = nodes
    .filter((node) => node.heading.parent === heading)
    .map(({ heading: { first, end, text } }) => entryIn(page, upTo(first, end), [text]));
  return [...inBody, ...subsections.filter(({ stamp }) => stamp.date !== '' || stamp.version !== '')];
}

/**
 * Makes a test of whether an entry names a question by its ID or its quoted title. A release note may have the word
 * "question" or a quarter such as `Q2` too, so those count only on a side that changed a question.
 */
function aboutQuestionsTest(versions: Three<Version>, side: Side): (entry: HistoryEntry) => boolean {
  const { doc } = versions[side];
  const questions = [...versions.base.doc.entries, ...doc.entries];
  const ids = new Set(questions.flatMap(({ id }) => (id === null ? [] : idKey(id))));
  const titles = once(() => new Set(questions.map((question) => unformatted(citationOf(question)))));
  const textsIn = ({ doc: { entries, source } }: Version): string[] =>
    entries.map(({ start, end, status }) => `${status} ${source.slice(start, end)}`);
  const hasChanges = once(() => !areEqual(textsIn(versions.base), textsIn(versions[side])));
  const namesQuestion = (reference: Reference): boolean =>
    isLocal(reference) || (ids.has(idKey(reference.id)) && (!reference.mayBeQuarter || hasChanges()));
  return (entry) =>
    questions.length > 0 &&
    ((NAMES_QUESTIONS.test(entry.text) && hasChanges()) ||
      (entry.text.match(QUOTED) ?? []).some((title) => titles().has(title)) ||
      spansWithin(doc.references(), entry).some(namesQuestion));
}

/** The entries that only one side has, oldest first. */
interface NewEntries extends Record<Side, HistoryEntry[]> {
  /** With those that both sides added alike, in the order of the document. */
  readonly added: Three<HistoryEntry[]>;
  readonly newestFirst: boolean;
  /** The version after the last that both sides have. */
  readonly next: string | undefined;
}

/** The new history entries, or `undefined` if they merge as plain text because some are not about questions. */
function newEntries(versions: Three<Version>): NewEntries | undefined {
  const all = mapThree(versions, historyOf);
  // An entry that has a version or a first line of the base is an old one, perhaps edited.
  const keyOf = (version: Version, { stamp, start }: HistoryEntry): string =>
    stamp.version || unformatted(version.lines[version.lineAt(start)]?.key ?? '');
  const old = new Set(all.base.map((entry) => keyOf(versions.base, entry)));
  const added = mapThree(all, (entries, name) => entries.filter((entry) => !old.has(keyOf(versions[name], entry))));
  const texts = mapThree(added, (entries) => new Set(entries.map(({ text }) => text)));
  const isShared = ({ text }: HistoryEntry): boolean => texts.ours.has(text) && texts.theirs.has(text);
  const newestFirst = [all.ours, all.theirs].some((entries) => isNewestFirst(entries.map(({ stamp }) => stamp)));
  const { ours, theirs } = mapThree(added, (entries) =>
    (newestFirst ? entries.toReversed() : entries).filter((entry) => !isShared(entry)),
  );
  if (!SIDES.every((side) => added[side].every(aboutQuestionsTest(versions, side)))) return undefined;
  // One entry under two versions was cherry-picked, and is not to be logged twice.
  const ourWords = new Set(ours.map(({ words }) => words));
  if (theirs.some(({ words }) => ourWords.has(words))) return undefined;
  return {
    ours,
    theirs,
    added,
    newestFirst,
    next: nextVersion([...all.base, ...added.ours.filter(isShared)].map(({ stamp }) => stamp)),
  };
}

function versionAfter(version: string): string {
  return nextVersion([{ date: '', version }]) ?? '';
}

/** Whether the entries have the versions that come one after another from `first`. */
function areConsecutiveFrom(first: string, entries: readonly HistoryEntry[]): boolean {
  return entries.every(
    ({ stamp }, index) =>
      stamp.version === (index === 0 ? first : versionAfter(entries[index - 1]?.stamp.version ?? '')),
  );
}

/**
 * Where both sides took the next version for entries about questions, these edits renumber theirs to come after ours.
 * They also update a version that the top of the document states, as adding an entry does.
 */
export function versionEdits(versions: Three<Version>): Record<Side, TextEdit[]> {
  const { ours = [], theirs = [], next } = newEntries(versions) ?? {};
  const first = next ?? ours[0]?.stamp.version ?? '';
  const [ourLast, theirLast] = [ours.at(-1)?.stamp.version, theirs.at(-1)?.stamp.version];
  if (!ourLast || !theirLast || !areConsecutiveFrom(first, ours) || !areConsecutiveFrom(first, theirs))
    return { ours: [], theirs: [] };
  let last = ourLast;
  const edits = theirs.map(({ stamp, versionAt }) => {
    last = versionAfter(last);
    return { start: versionAt, end: versionAt + stamp.version.length, text: last };
  });
  const stated = ({ doc }: Version, from: string): TextEdit[] =>
    followVersion(doc.context, from, last, findHistory(doc)?.heading.first ?? 0);
  return { ours: stated(versions.ours, ourLast), theirs: [...stated(versions.theirs, theirLast), ...edits] };
}

/** The new entries as units, if both sides' can be kept: they are about questions, and their versions come after ours. */
export function historySpans(versions: Three<Version>): Three<UnitSpan[]> {
  const {
    ours = [],
    theirs = [],
    added = { base: [], ours, theirs },
    newestFirst = false,
  } = newEntries(versions) ?? {};
  const [ourLast, theirFirst] = [ours.at(-1)?.stamp, theirs[0]?.stamp];
  const areInOrder =
    !ourLast?.version ||
    !theirFirst?.version ||
    (ourLast.version !== theirFirst.version && highestVersion([ourLast, theirFirst]) === theirFirst.version);
  return mapThree(added, (entries, name) =>
    (areInOrder ? entries : []).map((entry) => ({
      ...linesAt(versions[name], entry),
      key: keyFor('history', entry.text),
      kind: 'record',
      newestFirst,
    })),
  );
}
