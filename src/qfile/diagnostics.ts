import { type Diagnostic, inSourceOrder, type Severity } from '../text/diagnostic.js';
import { Findings } from '../text/findings.js';
import type { Lines } from '../text/lines.js';
import type { Span } from '../text/position.js';

export const DIAGNOSTICS = {
  'input-too-large': { severity: 'error', summary: 'The input is over `maxLength` or `maxMemory`, and was not read.' },
  'invalid-encoding': { severity: 'error', summary: 'The input is UTF-16 or binary data and was not read.' },
  'undecoded-character': { severity: 'warning', summary: 'The text has U+FFFD, so it was probably not UTF-8.' },
  'unclosed-tag': { severity: 'error', summary: 'A tag is never closed, or the file ends inside one.' },
  'mismatched-tag': { severity: 'error', summary: 'A closing tag does not match the tag that is open.' },
  'merge-marker': { severity: 'error', summary: 'A merge conflict was left in the file.' },
  'missing-question': { severity: 'error', summary: 'The file has no question, or a turn comes before the first.' },
  'stray-text': {
    severity: 'warning',
    summary: 'Text stands outside any block, or the last reply outside its `<text>`.',
  },
  'unescaped-tag': { severity: 'warning', summary: 'A tag on a line of its own was read as text.' },
  'missing-number': { severity: 'warning', summary: 'A question has no number, or a placeholder.' },
  'duplicate-number': { severity: 'warning', summary: 'Two questions in the file have the same number.' },
  'empty-question': { severity: 'error', summary: 'A question has no text.' },
  'missing-reply-block': { severity: 'warning', summary: 'A thread waits for the user but has no blank block.' },
  'long-response': { severity: 'warning', summary: "An agent's response has more lines than `maxResponseLines`." },
  'invalid-file-name': { severity: 'warning', summary: 'The file is not named `Q<number>_<slug>.md`.' },
  'number-mismatch': { severity: 'error', summary: "No question has the number in the file's name." },
  'header-mismatch': { severity: 'warning', summary: "The header disagrees with the file's folder." },
} as const satisfies Record<string, { severity: Severity; summary: string }>;

/** The code of a finding in a Q-file. */
export type QFileCode = keyof typeof DIAGNOSTICS;

/** A finding in a Q-file. */
export type QFileDiagnostic = Diagnostic<QFileCode>;

/** The findings of one Q-file. */
export interface QFileFindings {
  add(code: QFileCode, span: Span, message: () => string): void;
  /** How many were added, listed or not. */
  total(): number;
  list(): QFileDiagnostic[];
}

export function findingsIn(lines: Lines, max: number): QFileFindings {
  const findings = new Findings<QFileCode>(max);
  return {
    add: (code, span, message) => findings.add(lines, { code, severity: DIAGNOSTICS[code].severity, span, message }),
    total: () => findings.total(),
    list: () => inSourceOrder(findings.list()),
  };
}
