import type { EditErrorCode } from '../document/index.js';
import type { ModelErrorCode } from '../model/find.js';
import type { QuestionDetail } from '../model/queries.js';
import { DEFAULT_PRIORITY } from '../model/schemas.js';
import type { QFileErrorCode } from '../qfile/write/content.js';
import type { Result } from '../text/result.js';
import { isClosedByImport } from './status.js';

/** Something that the destination could not hold. It is still where it came from. */
export interface Dropped {
  /** The question's ID in the form that it came from, or its title if it has none. */
  readonly id: string;
  /** Its name in that form: `targets`, `priority`, the label of an extra field. */
  readonly field: string;
  readonly value: unknown;
}

/** Why a conversion was refused: the reason of the form that refused it. */
export type ConvertErrorCode = EditErrorCode | ModelErrorCode | QFileErrorCode;

/** What a conversion gives. */
export type ConvertResult<T> = Result<T, ConvertErrorCode>;

/** Lists the values that are there to be lost. */
export function dropping(id: string, values: Readonly<Record<string, unknown>>): Dropped[] {
  return Object.entries(values)
    .filter(
      ([, value]) =>
        value !== undefined && value !== null && value !== '' && !(Array.isArray(value) && value.length === 0),
    )
    .map(([field, value]) => ({ id, field, value }));
}

const CARRIED_OR_DERIVED = [
  'id',
  'type',
  'title',
  'description',
  'status',
  'author',
  'origin',
  'created_at',
  'updated_at',
  'answered_at',
];

/** What only the model has a place for, the fields of other tools included. */
export function modelOnly({ question, about }: QuestionDetail): Dropped[] {
  const { id, priority, closed_reason } = question;
  return dropping(id, {
    ...Object.fromEntries(Object.entries(question).filter(([field]) => !CARRIED_OR_DERIVED.includes(field))),
    priority: priority === DEFAULT_PRIORITY ? undefined : priority,
    closed_reason: isClosedByImport(question) ? undefined : closed_reason,
    about,
  });
}
