import { checkOptions } from '../../text/arguments.js';
import { aBoolean } from '../../text/checks.js';
import type { Diagnostic } from '../../text/diagnostic.js';
import { Lines } from '../../text/lines.js';
import type { Range } from '../../text/position.js';
import { type FileReport, requireReports, tally } from './file-report.js';
import { frameOf } from './frame.js';
import { inert, inertStart } from './inert.js';

/** How `formatText` writes. */
export interface TextOptions {
  /** Whether to use a terminal's colours. Default `false`. */
  readonly color?: boolean | undefined;
}

const COLORS = { error: 31, warning: 33, info: 36, dim: 2 };

type Paint = (color: keyof typeof COLORS, text: string) => string;

function describe(
  path: string,
  lines: Lines,
  { code, severity, message, range, related = [], fix }: Diagnostic,
  paint: Paint,
): string {
  const place = ({ start }: Range): string => inertStart(`${path}:${start.line}:${start.column}`);
  const { text, carets } = frameOf(lines, range);
  const number = String(range.start.line);
  const notes = [
    ...related.map((other) => `${place(other.range)} ${inert(other.message)}`),
    ...(fix === undefined ? [] : [`${fix.safe ? 'Fix' : 'Suggestion'}: ${inert(fix.description)}`]),
  ];
  return [
    `${place(range)} ${paint(severity, severity)} ${inert(message)} ${paint('dim', `(${inert(code)})`)}`,
    `  ${paint('dim', `${number} |`)} ${text}`,
    `  ${paint('dim', `${' '.repeat(number.length)} |`)} ${paint(severity, carets)}`,
    ...notes.map((note) => `  ${note}`),
  ].join('\n');
}

/** For a terminal: each finding with its place and its source line, then a count. */
export function formatText(reports: readonly FileReport[], options: TextOptions = {}): string {
  requireReports(reports);
  checkOptions(options, { color: aBoolean });
  const paint: Paint = (color, text) => (options.color ? `\u001b[${COLORS[color]}m${text}\u001b[0m` : text);
  const findings = reports.flatMap(({ path, source, diagnostics }) => {
    const lines = new Lines(diagnostics.length === 0 ? '' : source);
    return diagnostics.map((diagnostic) => describe(path, lines, diagnostic, paint));
  });
  return `${[...findings, `${tally(reports)}.`].join('\n\n')}\n`;
}
