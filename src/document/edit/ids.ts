import { quote } from '../../text/printable.js';
import { refuse } from '../../text/result.js';
import { formatId, type IdFormat, idKey, isWellFormed, splitId } from '../read/id.js';
import { groupBy, type Survey } from '../survey.js';
import type { EditRefusal } from '../write/errors.js';

const PREFIX_END = /[-_ ]$/;
const TIDY_PREFIX = /^[A-Z][A-Za-z-]*$/;

/** Hands out IDs that the document has never used. */
export class IdIssuer {
  /** How many questions have each ID, by its key. */
  private readonly copies = new Map<string, number>();
  private highest = 0;

  /** `reserved` are IDs that are in use elsewhere, such as on another branch. */
  constructor(
    private readonly survey: Survey,
    private readonly format: IdFormat,
    reserved: readonly string[] = [],
  ) {
    const ids = [...survey.entries.flatMap(({ id }) => id ?? []), ...reserved];
    for (const id of ids) this.take(id);
    for (const { prefix, to } of survey.citations()) this.note(prefix + to);
  }

  next(): string {
    const id = formatId(this.format, this.highest + 1);
    this.take(id);
    return id;
  }

  /** The ID to put in place of a faulty one. If only its padding or letter case is wrong, it keeps its number. */
  repair(id: string | null): string {
    const padded = formatId(this.format, splitId(id ?? '')?.number ?? 0);
    return id !== null && idKey(id) === idKey(padded) && this.copies.get(idKey(id)) === 1 ? padded : this.next();
  }

  /** Takes an ID that the caller chose, unless it is malformed or in use. */
  claim(id: string): EditRefusal | undefined {
    if (!isWellFormed(id, this.format) && !isWellFormed(id, this.survey.context.idFormat)) {
      return refuse(
        'invalid-input',
        `The ID ${quote(id)} is not like ${formatId(this.format, 1)}. Leave it out to get the next one.`,
      );
    }
    if (this.copies.has(idKey(id))) {
      return refuse('duplicate-id', `${id} is taken. Leave the ID out to get the next one.`);
    }
    this.take(id);
    return undefined;
  }

  private take(id: string): void {
    this.copies.set(idKey(id), (this.copies.get(idKey(id)) ?? 0) + 1);
    this.note(id);
  }

  private note(id: string): void {
    const parts = splitId(id);
    const same = (prefix: string): string => prefix.toUpperCase().replace(PREFIX_END, '');
    if (parts !== undefined && same(parts.prefix) === same(this.format.prefix)) {
      this.highest = Math.max(this.highest, parts.number);
    }
  }
}

/** The prefix and padding that the options give or, failing that, that most of the document's IDs have. */
export function usualFormat({ entries, options, context }: Survey): IdFormat {
  const parts = entries.flatMap(({ id }) => splitId(id ?? '') ?? []).filter(({ prefix }) => TIDY_PREFIX.test(prefix));
  const [commonest] = [...groupBy(parts, ({ prefix }) => prefix).values()].sort((a, b) => b.length - a.length);
  if (commonest?.[0] === undefined || options.idPrefix !== undefined) return context.idFormat;
  const { prefix } = commonest[0];
  const hasWellFormed = commonest.some((id) => isWellFormed(formatId(id, id.number), context.idFormat));
  const width = hasWellFormed
    ? context.idFormat.width
    : commonest.reduce((least, id) => Math.min(least, id.width), Infinity);
  return { prefix, width: options.idWidth ?? width };
}
