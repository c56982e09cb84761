import { requireValue } from '../../text/arguments.js';
import { accepting, isRecord, isString } from '../../text/checks.js';
import { groupBy } from '../../text/collections.js';
import type { Diagnostic } from '../../text/diagnostic.js';
import { counted } from '../../text/wording.js';

/** The findings in one file of any of the formats, with the text that their ranges refer to. */
export interface FileReport {
  readonly path: string;
  readonly source: string;
  readonly diagnostics: readonly Diagnostic[];
}

export function requireReport(report: FileReport, name: string): void {
  const test = (value: unknown): boolean =>
    isRecord(value) && isString(value.path) && isString(value.source) && Array.isArray(value.diagnostics);
  requireValue(report, name, accepting('{ path, source, diagnostics }', test));
}

export function requireReports(reports: readonly FileReport[]): void {
  requireValue(reports, 'reports', accepting('an array of { path, source, diagnostics }', Array.isArray));
  for (const [index, report] of reports.entries()) requireReport(report, `reports[${index}]`);
}

/**
 * Sorts findings that span several inputs, as those of `compareRevisions` and `parseStore` do, into one report for
 * each. `sources` is keyed by the findings' `file`, which is also the path unless `paths` gives another.
 */
export function splitByFile(
  diagnostics: readonly Diagnostic[],
  sources: Readonly<Record<string, string>>,
  paths: Readonly<Record<string, string>> = {},
): FileReport[] {
  const stray = diagnostics.find(({ file }) => file === undefined || !Object.hasOwn(sources, file));
  if (stray !== undefined) {
    throw new TypeError(`sources has no text for the file of a ${stray.code} finding, which is ${stray.file}.`);
  }
  const byFile = groupBy(diagnostics, ({ file }) => file);
  return Object.entries(sources).map(([name, source]) => ({
    path: Object.hasOwn(paths, name) ? (paths[name] as string) : name,
    source,
    diagnostics: byFile.get(name) ?? [],
  }));
}

/** `2 errors, 1 warning`, or `No findings`. */
export function tally(reports: readonly FileReport[]): string {
  const all = reports.flatMap(({ diagnostics }) => diagnostics);
  const parts = Object.entries({ error: 'error', warning: 'warning', info: 'note' }).flatMap(([level, noun]) => {
    const count = all.filter(({ severity }) => severity === level).length;
    return count === 0 ? [] : [counted(count, noun)];
  });
  return parts.join(', ') || 'No findings';
}
