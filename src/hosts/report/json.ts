import { type FileReport, requireReports } from './file-report.js';
import { formatAsJson } from './inert.js';

/** For programs: a JSON array of `{ path, diagnostics }`, one for each file. */
export function formatJson(reports: readonly FileReport[]): string {
  requireReports(reports);
  return formatAsJson(reports.map(({ path, diagnostics }) => ({ path, diagnostics })));
}
