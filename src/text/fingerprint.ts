import type { Diagnostic } from './diagnostic.js';
import { digest } from './digest.js';
import type { Lines } from './lines.js';

/** How much of a line goes into a fingerprint, so that many findings on a long one stay cheap. */
const PRINTED_LENGTH = 1000;
const FINGERPRINT_LENGTH = 12;
const WHITE_SPACE = /\s+/g;
const QUOTED = /"[^"]*"/;

/** The parts of a finding that its fingerprint is made from. */
export interface Fingerprinted extends Pick<Diagnostic, 'code' | 'message' | 'range'> {
  readonly questionId?: string | undefined;
}

/**
 * What a finding is about, without its file, its position and the spaces that a formatter changes. A message may name
 * a line, so only the first thing that it quotes counts, such as which field is missing. Baselines hold these.
 */
export function fingerprintOf(
  lines: Lines,
  { code, questionId, message, range: { start, end } }: Fingerprinted,
): string {
  const line = lines.span(lines.lineAt(start.offset));
  const texts = [line, { start: start.offset, end: Math.min(end.offset, line.end) }].map((span) =>
    lines.source.slice(span.start, Math.min(span.end, span.start + PRINTED_LENGTH)).replace(WHITE_SPACE, ''),
  );
  return digest(JSON.stringify([code, questionId, QUOTED.exec(message)?.[0], ...texts]), FINGERPRINT_LENGTH);
}
