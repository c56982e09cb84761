import { type Diagnostic, moreFindings, type Severity } from '../../text/diagnostic.js';
import type { Lines } from '../../text/lines.js';

const SEVERITIES = {
  'invalid-json': 'error',
  'invalid-record': 'error',
  'merge-conflict': 'error',
  'unsupported-version': 'error',
  'invalid-encoding': 'error',
  'input-too-large': 'error',
  'duplicate-id': 'error',
  'multiple-accepted': 'warning',
  'orphan-answer': 'warning',
  'missing-answer': 'warning',
  'overridden-change': 'warning',
  'unknown-file': 'warning',
} satisfies Record<string, Severity>;

/** What `parseStore` can report. */
export type StoreDiagnosticCode = keyof typeof SEVERITIES;

/** A line of a stored file, from 0. */
export interface Place {
  readonly file: string;
  readonly lines: Lines;
  readonly line: number;
}

interface Details {
  readonly questionId?: string;
  readonly related?: { readonly message: string; readonly place: Place };
}

function diagnosticAt(
  code: StoreDiagnosticCode,
  message: string,
  { file, lines, line }: Place,
): Diagnostic<StoreDiagnosticCode> {
  return { code, severity: SEVERITIES[code], message, range: lines.range(lines.span(line)), file };
}

/** Collects findings. Past the limit for a code it only counts them, since a file may have millions of bad lines. */
export class Findings {
  private readonly max: number;
  private readonly listed: Diagnostic<StoreDiagnosticCode>[] = [];
  private readonly counts = new Map<StoreDiagnosticCode, number>();
  private readonly firstUnlisted = new Map<StoreDiagnosticCode, Place>();

  constructor(max: number) {
    this.max = max;
  }

  add(code: StoreDiagnosticCode, message: string, place: Place, { questionId, related }: Details = {}): void {
    const before = this.counts.get(code) ?? 0;
    this.counts.set(code, before + 1);
    if (before === this.max) this.firstUnlisted.set(code, place);
    if (before >= this.max) return;
    this.listed.push({
      ...diagnosticAt(code, message, place),
      ...(questionId && { questionId }),
      ...(related && { related: [{ message: related.message, range: diagnosticAt(code, '', related.place).range }] }),
    });
  }

  /** By file and line, and then a count for each code that had too many. */
  list(): Diagnostic<StoreDiagnosticCode>[] {
    const byFile = (a = '', b = ''): number => Number(a > b) - Number(a < b);
    const rest = Array.from(this.firstUnlisted, ([code, place]) =>
      diagnosticAt(code, moreFindings(code, (this.counts.get(code) as number) - this.max), place),
    );
    return [
      ...this.listed.sort((a, b) => byFile(a.file, b.file) || a.range.start.offset - b.range.start.offset),
      ...rest,
    ];
  }
}
