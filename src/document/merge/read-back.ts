import { groupBy } from '../../text/collections.js';
import type { Entry } from '../read/interpret/entry.js';
import { fieldValuesOf } from './field-values.js';
import { claimOfId } from './taken-ids.js';
import type { Three } from './three.js';
import type { FieldValues, MergePiece } from './unit.js';
import { readVersion, type Version } from './version.js';

/**
 * The keys of the merged questions that do not read as their sides meant: one that landed under `Resolved`, a row in a
 * table that has other columns now, or one whose ID another has too. Of each conflict, our side is read.
 */
export function findMisread(pieces: readonly MergePiece[], versions: Three<Version>): Set<string> {
  const texts = pieces.map((piece) => (piece.kind === 'clash' ? piece.ours : piece.lines));
  const merged = readVersion(
    texts.flatMap((lines) => lines.map((line) => `${line}\n`)).join(''),
    versions.ours.survey.options,
  );
  const entries = merged.survey.entries.filter(({ layout }) => layout !== 'marker');
  const atLine = groupBy(entries, ({ start }) => merged.lineAt(start));
  const [now, ...before] = [entries, versions.ours.survey.entries, versions.theirs.survey.entries].map((each) =>
    groupBy(each, claimOfId),
  );
  const isAsMeant = (entry: Entry | undefined, expected: FieldValues): boolean => {
    if (entry === undefined) return false;
    const [values, id] = [fieldValuesOf(entry), claimOfId(entry) ?? ''];
    const copies = now?.get(id)?.length ?? 0;
    if (copies > 1 && before.every((each) => (each.get(id)?.length ?? 0) < 2)) return false;
    return [...expected].every(([name, text]) => (values.get(name) ?? '') === text);
  };
  const misread = new Set<string>();
  let line = 0;
  for (const [index, piece] of pieces.entries()) {
    if (piece.kind !== 'clash' && piece.expected && !isAsMeant(atLine.get(line)?.[0], piece.expected))
      misread.add(piece.key);
    line += texts[index]?.length ?? 0;
  }
  return misread;
}
