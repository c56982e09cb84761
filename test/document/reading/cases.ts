import { expect, test } from 'vitest';
import { read } from '../../../src/document/read/reading.js';
import { findUnread } from '../../../src/document/read/unread.js';
import { misplaced } from './misplaced.js';

/** Some lines as the body of a questions section. */
export const open = (body: string) => `# Lending\n\n## Open Questions\n\n${body}\n`;

/** A table from its header and rows, each written without the outer pipes. */
export const table = (header: string, ...rows: string[]) =>
  [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `| ${row} |`).join('\n');

/** The questions of a document, all of whose values must stand where they say. */
export function entriesOf(source: string, options = {}) {
  const reading = read(source, options);
  expect(misplaced(reading)).toEqual([]);
  return reading.entries;
}

/** Each question as `ID Status: question => answer`, then each line that was not read as `unread: line`. */
export function briefly(source: string, options = {}) {
  const reading = read(source, options);
  expect(misplaced(reading)).toEqual([]);
  return [
    ...reading.entries.map(
      ({ id, status, question, answer }) => `${id ? `${id} ` : ''}${status}: ${question}${answer && ` => ${answer}`}`,
    ),
    ...findUnread(reading).map(({ start, end }) => `unread: ${source.slice(start, end)}`),
  ];
}

/** A test for each name, with a source and all that is read in it. `wrap` makes the source a document. */
export function reads(wrap: (source: string) => string, cases: Record<string, string[]>, options = {}) {
  for (const [name, [source, ...expected]] of Object.entries(cases)) {
    test(name, () => expect(briefly(wrap(source), options)).toEqual(expected));
  }
}

export const asIs = (source: string) => `${source}\n`;
export const asItem = (text: string) => open(`- ${text}`);

/** A test for each input under each outcome, such as `{ Open: ['Pending', 'TBD'] }`. */
export function sorts(outcomeOf: (input: string) => unknown, inputs: Record<string, string[]>) {
  for (const [outcome, each] of Object.entries(inputs)) {
    for (const input of each) {
      test(`${JSON.stringify(input)} gives ${outcome}`, () => expect(String(outcomeOf(input))).toBe(outcome));
    }
  }
}

/** The status of each question of a document. */
export const statusesOf = (source: string, options = {}) =>
  entriesOf(source, options)
    .map(({ status }) => String(status))
    .join() || 'nothing';
