import { type Diagnostic, inSourceOrder, type Severity } from '../../text/diagnostic.js';
import { Findings } from '../../text/findings.js';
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
  'overridden-deletion': 'warning',
  'incomplete-operation': 'warning',
  'unknown-file': 'warning',
} satisfies Record<string, Severity>;

/** What `parseStore` can report. */
export type StoreDiagnosticCode = keyof typeof SEVERITIES;

/** A line of a stored file, from 0. */
export interface StoredLine {
  readonly file: string;
  readonly lines: Lines;
  readonly line: number;
}

interface Details {
  readonly questionId?: string;
  readonly related?: { readonly message: string; readonly place: StoredLine };
  readonly change?: Diagnostic['change'];
}

/** The findings of a store, each about a whole line. */
export interface StoreFindings {
  add(code: StoreDiagnosticCode, message: string, place: StoredLine, details?: Details): void;
  list(): Diagnostic<StoreDiagnosticCode>[];
}

export function storeFindings(max: number): StoreFindings {
  const findings = new Findings<StoreDiagnosticCode>(max);
  return {
    add(code, message, { file, lines, line }, { questionId, related, change } = {}) {
      findings.add(lines, {
        code,
        severity: SEVERITIES[code],
        span: lines.span(line),
        message,
        file,
        questionId,
        change,
        related: related && [{ message: related.message, span: lines.span(related.place.line) }],
      });
    },
    list: () => inSourceOrder(findings.list()),
  };
}
