import type { Row } from '../records.js';

export const MAX_DEPTH = 64;

/** On a row: the source of each field with a number that JavaScript would round. Copies of the row carry it along. */
const VERBATIM = Symbol('verbatim');

type WithVerbatim = Row & { [VERBATIM]?: ReadonlyMap<string, string> };

// Some tools end a line at the first three. The last, unescaped, is left to mean that decoding damaged the file.
const NEEDS_ESCAPE = /[\u0085\u2028\u2029\uFFFD]/g;

/** What stands in the way of writing a parsed value again as it was: its depth, or a number that may be rounded. */
export function findHazard(value: unknown, depth = 0): 'too-deep' | 'rounded' | undefined {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? undefined : 'rounded';
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > MAX_DEPTH) return 'too-deep';
  let found: 'rounded' | undefined;
  for (const inner of Object.values(value)) {
    const hazard = typeof inner === 'string' ? undefined : findHazard(inner, depth + 1);
    if (hazard === 'too-deep') return hazard;
    found ??= hazard;
  }
  return found;
}

/** Freezes a row throughout, since queries hand out the store's own objects. */
export function freezeRow(row: object): void {
  for (const inner of Object.values(row)) if (typeof inner === 'object' && inner !== null) freezeRow(inner);
  Object.freeze(row);
}

/** The source of each field's value, in a line that is known to be a JSON object. */
function* fieldSources(line: string): Generator<[name: string, source: string]> {
  let depth = 0;
  let start = line.indexOf('{') + 1;
  let colon = 0;
  for (let at = start; at < line.length; at++) {
    const character = line[at];
    if (character === '"') {
      for (at++; line[at] !== '"'; at++) if (line[at] === '\\') at++;
    } else if (depth === 0 && character === ':') {
      colon = at;
    } else if (depth === 0 && (character === ',' || character === '}')) {
      yield [JSON.parse(line.slice(start, colon)), line.slice(colon + 1, at).trim()];
      start = at + 1;
    } else if (character === '{' || character === '[') {
      depth++;
    } else if (character === '}' || character === ']') {
      depth--;
    }
  }
}

/** Remembers how another tool's fields were written, where parsing has changed a number such as a 64-bit ID. */
export function keepExactNumbers(row: Row, line: string, isOwnField: (name: string) => boolean): void {
  const fields = row as unknown as Record<string, unknown>;
  const names = new Set(Object.keys(fields).filter((name) => !isOwnField(name) && findHazard(fields[name])));
  if (names.size === 0) return;
  const sources = new Map(fieldSources(line));
  for (const [name, source] of sources) {
    if (!names.has(name) || source === JSON.stringify(fields[name])) sources.delete(name);
  }
  if (sources.size > 0) (row as WithVerbatim)[VERBATIM] = sources;
}

function copy<T extends Row>(row: T, values: object, sources: ReadonlyMap<string, string> | undefined): T {
  const changed: WithVerbatim = { ...row, ...values };
  const verbatim = new Map(changed[VERBATIM]);
  for (const [name, value] of Object.entries(values)) {
    const source = sources?.get(name);
    if (source === undefined) verbatim.delete(name);
    else verbatim.set(name, source);
    if (value === undefined) Reflect.deleteProperty(changed, name);
  }
  if (verbatim.size > 0 || changed[VERBATIM]) changed[VERBATIM] = verbatim;
  freezeRow(changed);
  return changed as T;
}

/** A frozen copy of a row with other values. Undefined removes a field. */
export function withFields<T extends Row>(row: T, values: Readonly<Record<string, unknown>>): T {
  return copy(row, values, undefined);
}

/** A frozen copy of a row with some fields as another row has them, to the digit. */
export function withFieldsOf<T extends Row>(row: T, other: T, names: readonly string[]): T {
  const values = Object.fromEntries(names.map((name) => [name, Reflect.get(other, name)]));
  return copy(row, values, (other as WithVerbatim)[VERBATIM]);
}

function stringify(row: WithVerbatim): string {
  const sources = row[VERBATIM];
  if (!sources) return JSON.stringify(row);
  const fields = Object.entries(row).map(
    ([name, value]) => `${JSON.stringify(name)}:${sources.get(name) ?? JSON.stringify(value)}`,
  );
  return `{${fields.join(',')}}`;
}

/** A row as one line, without its line end. */
export function formatRow(row: Row): string {
  return stringify(row).replace(
    NEEDS_ESCAPE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
