import type { Diagnostic } from '../../text/diagnostic.js';
import { digest } from '../../text/digest.js';
import { fingerprintOf } from '../../text/fingerprint.js';
import { Lines } from '../../text/lines.js';
import type { Range } from '../../text/position.js';
import { describeCode } from './describe-code.js';
import { type FileReport, requireReports } from './file-report.js';
import { formatAsJson } from './inert.js';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };
const SEPARATOR = /[\\/]/;
const DRIVE = /^[A-Za-z]:$/;
const LONE_SURROGATE = /\p{Surrogate}/gu;
/** Braces are placeholders in a message, and square brackets are links. */
const BRACE = /[{}]/g;
const LINK_MARK = /[\\[\]]/g;
/** GitHub refuses a run that has more. */
const MAX_RESULTS = 25_000;

function uriOf(path: string): string {
  const [first = '', ...rest] = path.replace(LONE_SURROGATE, '\uFFFD').split(SEPARATOR);
  const tail = rest.map((step) => `/${encodeURIComponent(step)}`).join('');
  if (DRIVE.test(first)) return `file:///${first}${tail}`;
  return first === '' && tail !== '' ? `file://${tail}` : encodeURIComponent(first) + tail;
}

function messageOf(text: string): object {
  return { text: text.replace(BRACE, '$&$&').replace(LINK_MARK, '\\$&') };
}

function regionOf({ start, end }: Range): object {
  return { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column };
}

function ruleOf(id: string): object {
  const { summary, help } = describeCode(id);
  return { id, shortDescription: messageOf(summary), fullDescription: messageOf(summary), help: messageOf(help) };
}

function resultOf(uri: string, lines: Lines, { code, severity, message, range, related, fix }: Diagnostic): object {
  const artifactLocation = { uri };
  const at = (place: Range): object => ({ physicalLocation: { artifactLocation, region: regionOf(place) } });
  const replacements = fix?.edits.map((edit) => ({
    deletedRegion: regionOf(lines.range(edit)),
    insertedContent: { text: edit.text },
  }));
  return {
    ruleId: code,
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [at(range)],
    relatedLocations: related?.map((other, id) => ({ id, ...at(other.range), message: messageOf(other.message) })),
    fixes: fix && [
      {
        description: messageOf(fix.description),
        artifactChanges: [{ artifactLocation, replacements }],
        properties: { safe: fix.safe },
      },
    ],
  };
}

/**
 * For code scanning: a SARIF 2.1.0 log of one run, with the fixes, and fingerprints that outlast a shift of lines. Of more
 * than 25,000 findings it keeps the most severe, and says how many it left out.
 */
export function formatSarif(reports: readonly FileReport[]): string {
  requireReports(reports);
  const counts = new Map<string, number>();
  const all = reports.flatMap(({ path, source, diagnostics }) => {
    const [uri, lines] = [uriOf(path), new Lines(source)];
    return diagnostics.map((diagnostic) => ({ uri, lines, diagnostic }));
  });
  const rank = ({ diagnostic }: (typeof all)[number]): number => Object.keys(LEVELS).indexOf(diagnostic.severity);
  const kept = all.length > MAX_RESULTS ? all.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_RESULTS) : all;
  const results = kept.map(({ uri, lines, diagnostic }) => {
    const subject = digest(uri + fingerprintOf(lines, diagnostic));
    const count = (counts.get(subject) ?? 0) + 1;
    counts.set(subject, count);
    // GitHub's upload computes `primaryLocationLineHash` itself, and warns of any other value under that key.
    return { ...resultOf(uri, lines, diagnostic), partialFingerprints: { 'openQuestions/v1': `${subject}:${count}` } };
  });
  const message = messageOf(`${all.length - kept.length} more findings are not listed.`);
  const invocations =
    kept === all ? undefined : [{ executionSuccessful: true, toolExecutionNotifications: [{ message }] }];
  const codes = new Set(kept.map(({ diagnostic }) => diagnostic.code));
  const driver = { name: 'open-questions', rules: Array.from(codes, ruleOf) };
  return formatAsJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      { tool: { driver }, invocations, columnKind: 'utf16CodeUnits', newlineSequences: ['\r\n', '\n', '\r'], results },
    ],
  });
}
