import type { Diagnostic } from '../../text/diagnostic.js';
import { digest } from '../../text/digest.js';
import { Lines } from '../../text/lines.js';
import type { Range } from '../../text/position.js';
import { describeCode } from './describe-code.js';
import { type FileReport, requireReports } from './file-report.js';
import { inertJson } from './inert.js';

const LEVELS = { error: 'error', warning: 'warning', info: 'note' };
const SEPARATOR = /[\\/]/;
const DRIVE = /^[A-Za-z]:$/;
const LONE_SURROGATE = /\p{Surrogate}/gu;
/** Braces are placeholders in a message, and square brackets are links. */
const BRACE = /[{}]/g;
const LINK_MARK = /[\\[\]]/g;
/** How much of a line goes into a fingerprint, so that many findings on a long one stay cheap. */
const PRINTED_LENGTH = 200;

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

/** What a finding is about, without its position. Its message is left out too, since that may name a line. */
function subjectOf(uri: string, lines: Lines, { code, questionId, range: { start, end } }: Diagnostic): string {
  const line = lines.span(lines.lineAt(start.offset));
  const texts = [line, { start: start.offset, end: Math.min(end.offset, line.end) }].map((span) =>
    lines.source.slice(span.start, Math.min(span.end, span.start + PRINTED_LENGTH)).trim(),
  );
  return digest(JSON.stringify([uri, code, questionId, ...texts]));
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

/** For code scanning: a SARIF 2.1.0 log of one run, with the fixes, and fingerprints that outlast a shift of lines. */
export function formatSarif(reports: readonly FileReport[]): string {
  requireReports(reports);
  const counts = new Map<string, number>();
  const results = reports.flatMap(({ path, source, diagnostics }) => {
    const [uri, lines] = [uriOf(path), new Lines(source)];
    return diagnostics.map((diagnostic) => {
      const subject = subjectOf(uri, lines, diagnostic);
      const count = (counts.get(subject) ?? 0) + 1;
      counts.set(subject, count);
      // GitHub reads no other key.
      const partialFingerprints = { primaryLocationLineHash: `${subject}:${count}` };
      return { ...resultOf(uri, lines, diagnostic), partialFingerprints };
    });
  });
  const codes = new Set(reports.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)));
  const driver = { name: 'open-questions', rules: Array.from(codes, ruleOf) };
  return inertJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', newlineSequences: ['\r\n', '\n', '\r'], results }],
  });
}
