import type { Diagnostic, Fix, Severity } from './diagnostic.js';
import { MAX_FINDINGS } from './limits.js';
import type { Lines } from './lines.js';
import type { Span } from './position.js';

/** A diagnostic before it is listed: its places are offsets, and a costly message is still a function. */
export interface Finding<Code extends string = string> {
  readonly code: Code;
  readonly severity: Severity;
  readonly span: Span;
  readonly message: string | (() => string);
  readonly questionId?: string | null | undefined;
  readonly file?: string | undefined;
  readonly related?: readonly { readonly message: string; readonly span: Span }[] | undefined;
  readonly fix?: Fix | undefined;
  /** Makes a costly fix, for a finding that is listed and has no other. */
  readonly suggest?: (() => Fix | undefined) | undefined;
  readonly change?: Diagnostic['change'];
}

function toDiagnostic<Code extends string>(lines: Lines, finding: Finding<Code>): Diagnostic<Code> {
  const { code, severity, span, message, questionId, file, related, fix = finding.suggest?.(), change } = finding;
  return {
    code,
    severity,
    message: typeof message === 'string' ? message : message(),
    range: lines.range(span),
    ...(typeof questionId === 'string' && { questionId }),
    ...(file !== undefined && { file }),
    ...(related && { related: related.map((other) => ({ message: other.message, range: lines.range(other.span) })) }),
    ...(fix && { fix }),
    ...(change && { change }),
  };
}

/** The message that stands for the findings past the limit. */
export function describeRest(code: string, count: number): string {
  const findings = count === 1 ? 'finding is' : 'findings are';
  return `${count} more ${code} ${findings} not listed. Mend those above, or raise the maxFindings option.`;
}

/**
 * Collects the findings of a document, a Q-file or a store. Past the limit for a code it only counts them, so an
 * input full of faults is as cheap as a clean one.
 */
export class Findings<Code extends string> {
  private readonly counts = new Map<Code, number>();
  private readonly kept: { lines: Lines; finding: Finding<Code> }[] = [];

  constructor(private readonly max: number = MAX_FINDINGS) {}

  /** `lines` are those of the input that the finding's spans are in. */
  add(lines: Lines, finding: Finding<Code>): void {
    const { code, severity, span, file } = finding;
    const before = this.counts.get(code) ?? 0;
    this.counts.set(code, before + 1);
    if (before < this.max) {
      // A message may depend on a reader's state, which moves on.
      const { message } = finding;
      this.kept.push({ lines, finding: typeof message === 'string' ? finding : { ...finding, message: message() } });
    } else if (before === this.max) {
      this.kept.push({
        lines,
        finding: {
          code,
          severity,
          span,
          file,
          message: () => describeRest(code, (this.counts.get(code) as number) - this.max),
        },
      });
    }
  }

  /** How many were added, listed or not. */
  total(): number {
    return [...this.counts.values()].reduce((sum, count) => sum + count, 0);
  }

  /** In the order added. In place of the first of a code that is over the limit, one says how many more there are. */
  list(): Diagnostic<Code>[] {
    return this.kept.map(({ lines, finding }) => toDiagnostic(lines, finding));
  }
}
