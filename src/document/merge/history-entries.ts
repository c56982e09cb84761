import { splitCells } from '../../markdown/cells.js';
import { itemLines, itemStart } from '../../markdown/items.js';
import { blocksIn, type Page } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { unformatted } from '../../text/wording.js';
import { termOf } from '../language/keys.js';
import { cellsAt } from '../read/forms/cells.js';
import { findHistory } from '../write/history.js';
import { isNewestFirst, nextVersion, type Stamp, stampOf } from '../write/versions.js';
import type { Side, Three } from './three.js';
import { keyFor, type UnitSpan } from './unit.js';
import { linesAt, type Version } from './version.js';

/** A row, item or subsection of the revision history. */
interface Logged extends Span {
  readonly stamp: Stamp;
  /** Where its version is written, if it has one. */
  readonly versionAt: number;
}

function loggedIn({ source }: Page, span: Span, candidates: readonly Span[]): Logged {
  const text = source.slice(span.start, span.end);
  const stamps = candidates.map(({ start, end }) => stampOf(source.slice(start, end), text));
  const index = Math.max(
    0,
    stamps.findIndex(({ version }) => version !== ''),
  );
  const stamp = stamps[index] ?? stampOf('', text);
  return { ...span, stamp, versionAt: source.indexOf(stamp.version, candidates[index]?.start) };
}

function historyOf({ survey }: Version): Logged[] {
  const heading = findHistory(survey)?.heading;
  if (heading === undefined) return [];
  const { page, nodes, context } = survey;
  const { lines } = page;
  const upTo = (first: number, end: number): Span => ({ start: lines.start(first), end: lines.start(end) });
  const inBody = blocksIn(page, heading.last + 1, heading.bodyEnd).flatMap((block) => {
    if (block.kind === 'list') {
      return itemLines(block).map(({ start, end }) =>
        loggedIn(page, upTo(start, end), [
          { start: itemStart(page, start)?.start ?? lines.start(start), end: lines.end(start) },
        ]),
      );
    }
    if (block.kind !== 'table') return [];
    const isVersion = splitCells(lines.text(block.first)).map(
      (text) => context.lexicon.historyColumns.search(termOf(text))?.value === 'version',
    );
    return Array.from({ length: block.last - block.first - 1 }, (_, index) => block.first + 2 + index).map((line) =>
      loggedIn(
        page,
        upTo(line, line + 1),
        cellsAt(page, line).filter((_, column) => isVersion[column]),
      ),
    );
  });
  const subsections = nodes
    .filter((node) => node.heading.parent === heading)
    .map(({ heading: { first, end, text } }) => loggedIn(page, upTo(first, end), [text]));
  return [...inBody, ...subsections.filter(({ stamp }) => stamp.date !== '' || stamp.version !== '')];
}

function printOfEntry({ survey }: Version, { start, end }: Span): string {
  return unformatted(survey.source.slice(start, end));
}

/** The entries that a side added. One that has a version or a first line of the base is an old one, perhaps edited. */
function addedEntries(versions: Three<Version>, side: Side): Logged[] {
  const signOf = (version: Version, { stamp, start }: Logged): string =>
    stamp.version || unformatted(version.lines[version.lineAt(start)]?.key ?? '');
  const old = new Set(historyOf(versions.base).map((entry) => signOf(versions.base, entry)));
  return historyOf(versions[side]).filter((entry) => !old.has(signOf(versions[side], entry)));
}

function runsBackwards({ ours, theirs }: Three<Version>): boolean {
  return [ours, theirs].some((version) => isNewestFirst(historyOf(version).map(({ stamp }) => stamp)));
}

/** A side's new entries, as units. */
export function historyStretches(versions: Three<Version>, side: Side): UnitSpan[] {
  const newestFirst = runsBackwards(versions);
  return addedEntries(versions, side).map((entry) => ({
    ...linesAt(versions[side], entry),
    key: keyFor('history', printOfEntry(versions[side], entry)),
    kind: 'record',
    newestFirst,
  }));
}

/** Makes the versions of their new entries run on from ours. */
export function versionEdits(versions: Three<Version>): TextEdit[] {
  const ours = addedEntries(versions, 'ours');
  const shared = new Set(ours.map((entry) => printOfEntry(versions.ours, entry)));
  const theirs = addedEntries(versions, 'theirs').filter(
    (entry) => entry.stamp.version !== '' && !shared.has(printOfEntry(versions.theirs, entry)),
  );
  let next = nextVersion(ours.map(({ stamp }) => stamp));
  return (runsBackwards(versions) ? theirs.reverse() : theirs).flatMap(({ stamp, versionAt }) => {
    if (next === undefined) return [];
    const [text, after] = [next, nextVersion([{ date: '', version: next }, stamp])];
    next = after;
    // A version that is past ours already, such as 2.0, stays.
    return after === nextVersion([stamp]) ? [] : [{ start: versionAt, end: versionAt + stamp.version.length, text }];
  });
}
