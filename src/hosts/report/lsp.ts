import { Lines } from '../../text/lines.js';
import { type Span, spanOf } from '../../text/position.js';
import { type FileReport, requireReport } from './file-report.js';

/** A range of the Language Server Protocol: lines and UTF-16 characters, both from 0. */
export interface LspRange {
  readonly start: { readonly line: number; readonly character: number };
  readonly end: { readonly line: number; readonly character: number };
}

/** A diagnostic of the Language Server Protocol. */
export interface LspDiagnostic {
  readonly range: LspRange;
  readonly severity: 1 | 2 | 3;
  readonly code: string;
  readonly source: 'open-questions';
  readonly message: string;
  readonly relatedInformation?: {
    readonly location: { readonly uri: string; readonly range: LspRange };
    readonly message: string;
  }[];
  /** The fix, which a client sends back with its request for code actions. A safe one is preferred. */
  readonly data?: {
    readonly title: string;
    readonly isPreferred: boolean;
    readonly edits: { readonly range: LspRange; readonly newText: string }[];
  };
}

const SEVERITIES = { error: 1, warning: 2, info: 3 } as const;

/** For a language server. The report's `path` is the document's URI, and its `source` the text that the client sent. */
export function toLspDiagnostics(report: FileReport): LspDiagnostic[] {
  requireReport(report, 'report');
  const lines = new Lines(report.source);
  const position = (offset: number): LspRange['start'] => {
    const line = lines.lineAt(offset);
    // If the client sent a byte order mark, it counts that as a character.
    return { line, character: offset - (line === 0 ? 0 : lines.start(line)) };
  };
  const rangeOf = ({ start, end }: Span): LspRange => ({ start: position(start), end: position(end) });
  return report.diagnostics.map(({ code, severity, message, range, related, fix }) => ({
    range: rangeOf(spanOf(range)),
    severity: SEVERITIES[severity],
    code,
    source: 'open-questions',
    message,
    ...(related && {
      relatedInformation: related.map((other) => ({
        location: { uri: report.path, range: rangeOf(spanOf(other.range)) },
        message: other.message,
      })),
    }),
    ...(fix && {
      data: {
        title: fix.description,
        isPreferred: fix.safe,
        edits: fix.edits.map((edit) => ({ range: rangeOf(edit), newText: edit.text })),
      },
    }),
  }));
}
