import { quote } from '../../text/printable.js';
import { refuse } from '../../text/result.js';
import { formatId, type IdFormat, idKey, isWellFormed, splitId } from '../read/id.js';
import { groupBy, type Survey } from '../survey.js';
import type { EditRefusal } from '../write/errors.js';

/** Hands out IDs that the document has never used. */
export class IdIssuer {
  readonly format: IdFormat;
  private readonly taken: Set<string>;
  private highest = 0;

  /** `reserved` are IDs that are in use elsewhere, such as on another branch. */
  constructor(
    private readonly survey: Survey,
    format: IdFormat,
    reserved: readonly string[] = [],
  ) {
    this.format = format;
    const ids = [...survey.entries.flatMap(({ id }) => id ?? []), ...reserved];
    this.taken = new Set(ids.map(idKey));
    for (const id of ids) this.note(id);
    for (const { prefix, to } of survey.citations()) this.note(prefix + to);
  }

  next(): string {
    const id = formatId(this.format, this.highest + 1);
    this.note(id);
    this.taken.add(idKey(id));
    return id;
  }

  /** Takes an ID that the caller chose, unless it is malformed or in use. */
  claim(id: string): EditRefusal | undefined {
    if (!isWellFormed(id, this.format) && !isWellFormed(id, this.survey.context.idFormat)) {
      return refuse(
        'invalid-input',
        `The ID ${quote(id)} is not like ${formatId(this.format, 1)}. Leave it out to get the next one.`,
      );
    }
    if (this.taken.has(idKey(id)))
      return refuse('duplicate-id', `${id} is taken. Leave the ID out to get the next one.`);
    this.taken.add(idKey(id));
    this.note(id);
    return undefined;
  }

  private note(id: string): void {
    const parts = splitId(id);
    const same = (prefix: string): string => prefix.toUpperCase().replace(/[-_ ]$/, '');
    if (parts !== undefined && same(parts.prefix) === same(this.format.prefix))
      this.highest = Math.max(this.highest, parts.number);
  }
}

/** The prefix and padding that the options give or, failing that, that most of the document's IDs have. */
export function usualFormat({ entries, options, context }: Survey): IdFormat {
  const parts = entries
    .flatMap(({ id }) => splitId(id ?? '') ?? [])
    .filter(({ prefix }) => /^[A-Z][A-Za-z-]*$/.test(prefix));
  const [commonest] = [...groupBy(parts, ({ prefix }) => prefix).values()].sort((a, b) => b.length - a.length);
  if (commonest?.[0] === undefined || options.idPrefix !== undefined) return context.idFormat;
  const { prefix } = commonest[0];
  const hasWellFormed = commonest.some((id) => isWellFormed(formatId(id, id.number), context.idFormat));
  const width = hasWellFormed
    ? context.idFormat.width
    : commonest.reduce((least, id) => Math.min(least, id.width), Infinity);
  return { prefix, width: options.idWidth ?? width };
}
