import { quote } from '../../text/printable.js';
import { refuse } from '../../text/result.js';
import type { OpenQuestionPatch, Values } from '../format/question.js';
import { isSameValue, nameOf, PLACE_NAMES } from '../format/question.js';
import type { EditRefusal } from '../write/errors.js';

const ESCAPE = /\\+(?=[!-/:-@[-`{-~])/g;

/** The values of a patch that differ from the question's. */
export function differences<T extends object>(entry: Values, patch: T, isSame = isSameValue): Partial<T> {
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined &&
    !PLACE_NAMES.some((each) => each === name) &&
    !(Object.hasOwn(entry, name) && isSame(entry[name as keyof Values], value));
  return Object.fromEntries(Object.entries(patch).filter(differs)) as Partial<T>;
}

/** The backslashes that a formatter adds are no change. */
function isSameUnescaped(a: unknown, b: unknown): boolean {
  const [x, y] = [a, b].map((value) =>
    JSON.stringify(value, (_, part) => (typeof part === 'string' ? part.replace(ESCAPE, '') : part)),
  );
  return x === y;
}

/** Refuses a question that no longer has the values that the caller last saw. */
export function refuseUnexpected(entry: Values, expect: OpenQuestionPatch = {}): EditRefusal | undefined {
  const [name] = Object.keys(differences(entry, expect, isSameUnescaped)) as (keyof Values)[];
  if (name === undefined) return undefined;
  const now = typeof entry[name] === 'string' ? entry[name] : JSON.stringify(entry[name]);
  return refuse(
    'changed-meanwhile',
    `The ${name} of ${nameOf(entry)} is now ${quote(now)}, not what was expected. Read it again, and redo the edit.`,
  );
}
