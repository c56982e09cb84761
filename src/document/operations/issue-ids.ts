import { groupBy, once } from '../../text/collections.js';
import { quote } from '../../text/printable.js';
import { refuse } from '../../text/result.js';
import { formatId, type IdFormat, idKey, isWellFormed, splitId } from '../format/ids.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { linkOnId } from '../read/forms/syntax.js';
import type { Entry } from '../read/interpret/entry.js';
import type { EditRefusal } from '../write/errors.js';
import { areSiblings } from '../write/groups.js';

const PREFIX_END = /[-_ ]$/;
const LETTER_SUFFIX = /(?<=\d)[a-z]$/;
const PADDED = /(?<!\d)0\d+[a-z]?$/;
const NUMBER = /\d+/g;
const TIDY_PREFIX = /^[A-Z][A-Za-z-]*$/;

/** The same for `Q-001`, `q1` and `Q_01`. */
function stemOf(prefix: string): string {
  return prefix.toUpperCase().replace(PREFIX_END, '');
}

/** The same for the IDs of one series: `Q-020-01` and `Q-010-12`, or `OQ-DSL-9` and `OQ-DSL-10b`. */
function shapeOf(id: string): string {
  return id.replace(LETTER_SUFFIX, '').replace(NUMBER, '0');
}

/** Hands out IDs that the document has never used. */
export class IdIssuer {
  /** How many questions have each number of the format's series. */
  private readonly copies = new Map<number | undefined, number>();
  private readonly taken = new Set<string>();
  private readonly series = once(() =>
    groupBy(
      this.doc.entries.flatMap(({ id }) => id ?? []),
      shapeOf,
    ),
  );
  private highest = 0;

  /** `reserved` are IDs that are in use elsewhere, such as on another branch. */
  constructor(
    private readonly doc: IndexedDocument,
    private readonly format: IdFormat,
    reserved: readonly string[] = [],
  ) {
    for (const id of [...doc.entries.flatMap(({ id }) => id ?? []), ...reserved]) this.take(id);
    for (const { id, last, file, mayBeQuarter } of doc.references()) {
      if (file !== undefined || mayBeQuarter) continue;
      this.highest = Math.max(this.highest, this.numberOf(id) ?? 0, this.numberOf(last?.id ?? '') ?? 0);
    }
  }

  next(): string {
    return this.take(formatId(this.format, this.highest + 1));
  }

  /** The ID to put in place of a faulty one. If only its spelling is wrong, it keeps its number. */
  repair(id: string | null): string {
    const number = this.numberOf(id ?? '');
    return number !== undefined && this.copies.get(number) === 1 ? formatId(this.format, number) : this.next();
  }

  /** Takes an ID that the caller chose, unless it is in use, or is malformed and of no series that the document has. */
  claim(id: string): EditRefusal | undefined {
    if (!isWellFormed(id, this.format) && !isWellFormed(id, this.doc.context.idFormat) && !this.isOfKnownSeries(id)) {
      return refuse(
        'invalid-input',
        `The ID ${quote(id)} is not like ${formatId(this.format, 1)}. Leave it out to get the next one.`,
      );
    }
    if (this.taken.has(idKey(id))) {
      return refuse('duplicate-id', `${id} is taken. Leave the ID out to get the next one.`);
    }
    this.take(id);
    return undefined;
  }

  /** `Q-7` is no ID of the series of `Q-001`, which is padded. */
  private isOfKnownSeries(id: string): boolean {
    const siblings = this.series().get(shapeOf(id)) ?? [];
    const [own, other] = [id, siblings[0] ?? ''].map((each) => splitId(each.replace(LETTER_SUFFIX, '')));
    const isPadded = siblings.some((each) => PADDED.test(each));
    return siblings.length > 0 && (isPadded ? (own?.width ?? 0) >= (other?.width ?? 0) : !PADDED.test(id));
  }

  private numberOf(id: string): number | undefined {
    const parts = splitId(id);
    return parts !== undefined && stemOf(parts.prefix) === stemOf(this.format.prefix) ? parts.number : undefined;
  }

  private take(id: string): string {
    const number = this.numberOf(id);
    this.taken.add(idKey(id));
    this.copies.set(number, (this.copies.get(number) ?? 0) + 1);
    this.highest = Math.max(this.highest, number ?? 0);
    return id;
  }
}

/** The prefix and padding that the options give or, failing that, that most of the document's IDs have. */
export function usualFormat({ entries, options, context }: IndexedDocument): IdFormat {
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

/** The prefix and padding of the IDs around a question, if most of its neighbours have one. An ID that is a link is issued elsewhere. */
export function neighbourFormat(
  { entries, options, context, page }: IndexedDocument,
  model: Entry | undefined,
): IdFormat | undefined {
  if (model?.layout !== 'row' && linkOnId(page, model?.syntax.id).length > 0) return undefined;
  const siblings = entries.filter((other) => model !== undefined && areSiblings(other, model));
  const ids = siblings.flatMap(({ id }) => splitId(id?.replace(LETTER_SUFFIX, '') ?? '') ?? []);
  const last = splitId(model?.id ?? '') ?? ids.at(-1);
  if (last === undefined || (ids.length * 2 < siblings.length && (model?.id === null || ids.length === 1)))
    return undefined;
  if (options.idPrefix !== undefined && last.prefix !== '') return context.idFormat;
  const width = ids.reduce((least, id) => (id.prefix === last.prefix ? Math.min(least, id.width) : least), last.width);
  return { prefix: last.prefix, width };
}
