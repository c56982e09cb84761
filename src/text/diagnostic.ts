import type { TextEdit } from './edits.js';
import type { Range } from './position.js';

/** How much a finding matters. */
export type Severity = 'error' | 'warning' | 'info';

/** Edits that mend a finding. Apply all of them or none. */
export interface Fix {
  readonly description: string;
  /** A safe fix keeps the meaning. An unsafe one is a guess, for a person to confirm. */
  readonly safe: boolean;
  readonly edits: TextEdit[];
}

/** One finding in a document, a Q-file or a stored file. */
export interface Diagnostic<Code extends string = string> {
  readonly code: Code;
  readonly severity: Severity;
  /** What was found, then what to do. */
  readonly message: string;
  readonly range: Range;
  readonly questionId?: string;
  /** Which input the range is in, where there are several: `answers.jsonl`, `before`. */
  readonly file?: string;
  readonly related?: { readonly message: string; readonly range: Range }[];
  readonly fix?: Fix;
}

export function inSourceOrder<T extends Diagnostic>(diagnostics: readonly T[]): T[] {
  return diagnostics.toSorted((a, b) => a.range.start.offset - b.range.start.offset);
}

/** Keeps the first `max` findings of each code, and in place of the next, one that says how many more there are. */
export function capFindings<Code extends string>(
  diagnostics: readonly Diagnostic<Code>[],
  max: number,
): Diagnostic<Code>[] {
  const totals = new Map<Code, number>();
  for (const { code } of diagnostics) totals.set(code, (totals.get(code) ?? 0) + 1);
  const seen = new Map<Code, number>();
  const kept: Diagnostic<Code>[] = [];
  for (const diagnostic of diagnostics) {
    const { code, severity, range, file } = diagnostic;
    const before = seen.get(code) ?? 0;
    seen.set(code, before + 1);
    if (before < max) {
      kept.push(diagnostic);
    } else if (before === max) {
      const message = moreFindings(code, (totals.get(code) ?? 0) - max);
      kept.push({ code, severity, message, range, ...(file !== undefined && { file }) });
    }
  }
  return kept;
}

export function moreFindings(code: string, count: number): string {
  const findings = count === 1 ? 'finding is' : 'findings are';
  return `${count} more ${code} ${findings} not listed. Mend those above, or raise the maxFindings option.`;
}
