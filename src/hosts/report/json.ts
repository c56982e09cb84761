import { type FileReport, requireReports } from './file-report.js';
import { inertJson } from './inert.js';

/** For programs: a JSON array of `{ path, diagnostics }`, one for each file. */
export function formatJson(reports: readonly FileReport[]): string {
  requireReports(reports);
  return inertJson(reports.map(({ path, diagnostics }) => ({ path, diagnostics })));
}
