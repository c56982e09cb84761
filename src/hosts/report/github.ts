import type { Diagnostic } from '../../text/diagnostic.js';
import { type FileReport, requireReports, tally } from './file-report.js';
import { inert } from './inert.js';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' };
const LINE_BREAK = /\r\n?|\n/;

function data(text: string): string {
  return text.replaceAll('%', '%25').split(LINE_BREAK).map(inert).join('%0A');
}

function property(text: string): string {
  return data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
}

function annotate(path: string, { code, severity, message, range: { start, end } }: Diagnostic): string {
  // The runner drops the columns of a range that spans lines.
  const columns = start.line === end.line ? `,col=${start.column},endColumn=${end.column}` : '';
  const place = `file=${property(path)},line=${start.line},endLine=${end.line}${columns}`;
  return `::${COMMANDS[severity]} ${place},title=${property(code)}::${data(message)}\n`;
}

/** For GitHub Actions: a command that annotates each finding, then a count, since only ten of each level show. */
export function formatGithub(reports: readonly FileReport[]): string {
  requireReports(reports);
  const annotations = reports.flatMap(({ path, diagnostics }) =>
    diagnostics.map((diagnostic) => annotate(path, diagnostic)),
  );
  return `${annotations.join('')}${tally(reports)}.\n`;
}
