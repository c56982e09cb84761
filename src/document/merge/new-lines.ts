import { once } from '../../text/collections.js';
import { countsOf, hunksBetween } from './diff.js';
import type { MatchedVersions } from './match-questions.js';
import type { Side } from './three.js';
import { keysOf } from './unit.js';
import { linesAt } from './version.js';

/**
 * Makes a test of whether a side wrote the line at an offset. If it added a copy of an old line, all the copies count,
 * since a diff cannot tell which is the new one.
 */
export function newLineTest({ versions, identityOf }: MatchedVersions, side: Side): (offset: number) => boolean {
  const version = versions[side];
  const marks = once(() => {
    const [before, after] = [keysOf(versions.base.lines), keysOf(version.lines)];
    const [had, has] = [countsOf(before), countsOf(after)];
    const isNew = after.map((key) => (has.get(key) ?? 0) > (had.get(key) ?? 0));
    for (const { to } of hunksBetween(before, after)) isNew.fill(true, to.start, to.end);
    for (const entry of version.questions) {
      const { line, last } = linesAt(version, entry);
      if (identityOf(entry).base === undefined) isNew.fill(true, line, last + 1);
    }
    return isNew;
  });
  return (offset) => marks()[version.lineAt(offset)] === true;
}
