import { groupBy } from '../../text/collections.js';
import { survey } from '../links/survey.js';
import type { Entry } from '../read/interpret/entry.js';
import { fieldValuesOf } from './field-values.js';
import { claimOfId } from './taken-ids.js';
import type { Three } from './three.js';
import type { FieldValues, MergePiece } from './unit.js';
import type { Version } from './version.js';

/**
 * The keys of the merged questions that do not read as their sides meant: one that landed under `Resolved`, a row in a
 * table that has other columns now, or one whose ID another has too. Of each conflict, our side is read.
 */
export function findMisread(pieces: readonly MergePiece[], versions: Three<Version>): Set<string> {
  if (pieces.every((piece) => piece.kind === 'clash' || !piece.expected)) return new Set();
  const texts = pieces.map((piece) => (piece.kind === 'clash' ? piece.ours : piece.lines));
  const parts = texts.map((lines) => (lines.length === 0 ? '' : `${lines.join('\n')}\n`));
  const merged = survey(parts.join(''), versions.ours.survey.options);
  const entries = merged.entries.filter(({ layout }) => layout !== 'marker');
  const atLine = groupBy(entries, ({ start }) => merged.source.lastIndexOf('\n', start) + 1);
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
  let offset = 0;
  for (const [index, piece] of pieces.entries()) {
    if (piece.kind !== 'clash' && piece.expected && !isAsMeant(atLine.get(offset)?.[0], piece.expected))
      misread.add(piece.key);
    offset += parts[index]?.length ?? 0;
  }
  return misread;
}
