import type * as z from 'zod';
import { isRecord } from '../../text/checks.js';
import { mergeMarkerOf } from '../../text/merge-marker.js';
import { quote } from '../../text/printable.js';
import { ok, type Result, refuse } from '../../text/result.js';
import { describeProblems } from '../fields.js';
import type { Rows, TableName } from '../records.js';
import { rowSchemas } from '../schemas.js';
import type { StoreDiagnosticCode } from './findings.js';
import { findHazard, freezeRow, keepExactNumbers, MAX_DEPTH } from './json.js';

const FORMAT_VERSION = 1;
const DEFAULTED = ['description', 'priority', 'tags', 'accepted'];

// No record is this short. Saying so at once keeps a file of many tiny lines from costing an exception for each.
const MIN_LENGTH = 40;

function parseObject(line: string): Record<string, unknown> | undefined {
  if (line.length < MIN_LENGTH || !line.startsWith('{') || !line.endsWith('}')) return undefined;
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function prepareQuestion(value: Record<string, unknown>): void {
  // Some languages write a text or list that was not given as null.
  if (value.description === null) value.description = '';
  if (value.tags === null) value.tags = [];
  // One wrong tag is enough to refuse the line, and zod would describe every one.
  const wrongTag = Array.isArray(value.tags) ? value.tags.findIndex((tag) => typeof tag !== 'string') : -1;
  if (wrongTag !== -1) value.tags = (value.tags as unknown[]).slice(0, wrongTag + 1);
}

/** Reads one trimmed line. The row is the parsed object itself, so it has every field, in the order written. */
export function readLine<Name extends TableName>(name: Name, line: string): Result<Rows[Name], StoreDiagnosticCode> {
  const value = parseObject(line);
  if (!value) {
    return mergeMarkerOf(line)
      ? refuse('merge-conflict', 'This is a merge conflict marker. Both sides were read, so delete just this line.')
      : refuse(
          'invalid-json',
          'The line is not one whole JSON record: a write was cut short, or a record spans lines. Mend or delete it.',
        );
  }
  if (value.format_version !== undefined && value.format_version !== FORMAT_VERSION) {
    const version = typeof value.format_version === 'object' ? 'another' : quote(String(value.format_version));
    return refuse(
      'unsupported-version',
      `The line has format version ${version}, not ${FORMAT_VERSION}. Upgrade to read it.`,
    );
  }
  const hazard = findHazard(value);
  if (hazard === 'too-deep') {
    return refuse('invalid-record', `The line nests more than ${MAX_DEPTH} levels deep. Flatten or delete it.`);
  }
  if (value.type === 'question') prepareQuestion(value);
  const { record, deleted = record } = rowSchemas[name];
  const schema = value.type === 'deleted' ? deleted : record;
  const parsed = schema.safeParse(value);
  if (!parsed.success) return refuse('invalid-record', `${describeProblems(parsed.error)} Mend or delete the line.`);
  for (const field of DEFAULTED) {
    if (value[field] === undefined && field in parsed.data) value[field] = Reflect.get(parsed.data, field);
  }
  const row = value as unknown as Rows[Name];
  if (hazard) keepExactNumbers(row, line, (field) => Object.hasOwn((schema as unknown as z.ZodObject).shape, field));
  freezeRow(row);
  return ok(row);
}
