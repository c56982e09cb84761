import { hasStableKey, type MergePiece, type Unit } from './unit.js';

const NUMBERED = /^([ >]{0,12})(\d{1,9})(?=[.)] )/;

/**
 * Where both sides added item 3 to a numbered list, the second becomes item 4. `isNew` tells the items that a side added.
 * A list whose items all have number 1 stays so.
 */
export function continueNumbering(pieces: readonly MergePiece[], isNew: (unit: Unit) => boolean): MergePiece[] {
  let last: { margin: string; number: number; isNew: boolean } | undefined;
  return pieces.map((piece) => {
    if (piece.kind === 'separator') return piece;
    const [found, margin = '', digits] = (piece.kind !== 'conflict' && NUMBERED.exec(piece.lines[0] ?? '')) || [];
    const previous = last;
    last = undefined;
    if (piece.kind === 'conflict' || found === undefined || !hasStableKey(piece)) return piece;
    last = { margin, number: Number(digits), isNew: isNew(piece) };
    const isRepeat = previous?.isNew && previous.margin === margin && last.number > 1 && last.number <= previous.number;
    if (!isRepeat || !last.isNew || piece.entry?.id != null) return piece;
    last.number = previous.number + 1;
    const opening = `${margin}${last.number}`;
    const wider = ' '.repeat(Math.max(0, opening.length - found.length));
    const lines = piece.lines.map((line, index) => {
      if (index === 0) return opening + line.slice(found.length);
      return line.trim() === '' || !line.startsWith(margin) ? line : margin + wider + line.slice(margin.length);
    });
    return { ...piece, lines };
  });
}
