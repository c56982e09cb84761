import type { Diagnostic } from '../../text/diagnostic.js';
import type { Finding } from '../../text/findings.js';
import { Findings } from '../../text/findings.js';
import type { Unreadable } from '../../text/limits.js';
import { Lines } from '../../text/lines.js';
import type { LossCode } from '../format/codes.js';
import type { CompareOptions } from '../format/options.js';

/** Lost work, ready to be listed: where it is, and the names by which `accept` may know its question. */
export interface PlacedLoss extends Pick<Finding<LossCode>, 'code' | 'message' | 'span' | 'file'> {
  readonly lines: Lines;
  readonly id: string | null;
  readonly names: readonly (string | null | undefined)[];
}

/** Lists the losses that are neither accepted nor switched off, each with its severity, up to the limit for each code. */
export function reportLosses(
  losses: readonly PlacedLoss[],
  { accept = {}, rules, maxFindings }: CompareOptions,
): Diagnostic<LossCode>[] {
  const findings = new Findings<LossCode>(maxFindings);
  for (const { lines, id, names, ...loss } of losses) {
    const severity = rules?.[loss.code] ?? 'error';
    const isAccepted = names.some((name) => name && Object.hasOwn(accept, name) && accept[name]?.includes(loss.code));
    if (severity !== 'off' && !isAccepted) findings.add(lines, { ...loss, severity, questionId: id });
  }
  return findings.list();
}

/** The finding for a revision that could not be read, and so may hide a loss. */
export function reportUnreadable(file: string, why: Unreadable): Diagnostic<Unreadable['code']> & { file: string } {
  return { ...why, severity: 'error', file, range: new Lines('').range({ start: 0, end: 0 }) };
}
