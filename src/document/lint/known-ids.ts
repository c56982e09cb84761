import { type Page, sliceOf } from '../../markdown/page.js';
import { groupBy } from '../../text/collections.js';
import type { Fix } from '../../text/diagnostic.js';
import { firstIndex } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import { listSome } from '../../text/wording.js';
import { formatId, idKey, splitId } from '../format/ids.js';
import type { IdMention } from '../links/mentions.js';
import { numbersOf, type Reference } from '../links/references.js';
import { type RuleFinding, replacement } from './rule.js';

const MAX_NAMED = 5;
const NUMBER = /\d+[a-z]?/g;
/** A longer run, such as `Q-001 through Q-999`, labels only its first ID. */
const MAX_LABELLED = 20;
const DIGITS = [...'0123456789'];
/** A series may lack this many cited IDs, or this share of its size, and still be taken for complete. */
const FEW_MISSING = { count: 3, share: 0.1 };
const MAX_MISTAKEN_CITATIONS = 2;
const MAX_LABELS_PER_QUESTION = 4;

/** The same for IDs that differ only in their numbers. */
export function shapeOf(id: string): string {
  return id.replace(NUMBER, '0').toUpperCase();
}

/** The distinct numbers of some IDs in ascending order, by their prefix in upper case. */
function numbersByPrefix(ids: readonly string[]): Map<string, number[]> {
  const series = groupBy(
    ids.flatMap((id) => splitId(id) ?? []),
    ({ prefix }) => prefix.toUpperCase(),
  );
  return new Map(
    Array.from(series, ([prefix, all]) => [
      prefix,
      [...new Set(all.map(({ number }) => number))].sort((a, b) => a - b),
    ]),
  );
}

function placeOf(numbers: readonly number[], number: number): number {
  return firstIndex(numbers.length, (index) => (numbers[index] as number) >= number);
}

/** The first few numbers of a run that no question has. It never counts through the whole run. */
function firstGaps(from: number, to: number, numbers: readonly number[]): number[] {
  const gaps: number[] = [];
  for (let [number, index] = [from, placeOf(numbers, from)]; number <= to && gaps.length < MAX_NAMED; number++) {
    if (numbers[index] === number) index++;
    else gaps.push(number);
  }
  return gaps;
}

/** What a number may be a typo of, the likelier kinds first: two digits swapped, one too many, one wrong. */
function slipsOf(digits: string): string[][] {
  const each = (change: (before: string, after: string) => string | string[]): string[] =>
    [...digits].flatMap((_, at) => change(digits.slice(0, at), digits.slice(at)));
  return [
    each((before, after) => before + after.charAt(1) + after.charAt(0) + after.slice(2)),
    each((before, after) => before + after.slice(1)),
    each((before, after) => DIGITS.map((digit) => before + digit + after.slice(1))),
  ];
}

function idsLabelled(label: Reference): string[] {
  const run = numbersOf(label);
  if (run === undefined || run.to - run.from >= MAX_LABELLED) return [label.id];
  return Array.from({ length: run.to - run.from + 1 }, (_, step) => formatId(run, run.from + step));
}

/** The IDs that a citation may name: those of questions, and those that label some other text. */
export class KnownIds {
  private readonly questions: ReadonlyMap<string, string>;
  private readonly shapes: ReadonlySet<string>;
  private readonly numbers: ReadonlyMap<string, readonly number[]>;
  private readonly citations: ReadonlyMap<string, readonly IdMention[]>;
  private readonly complete = new Set<string>();

  constructor(ids: readonly string[], mentions: readonly IdMention[]) {
    this.questions = new Map(ids.map((id) => [idKey(id), id]));
    this.shapes = new Set(ids.map(shapeOf));
    this.numbers = numbersByPrefix([...ids, ...mentions.filter(({ use }) => use === 'label').flatMap(idsLabelled)]);
    const citations = mentions.filter(({ use }) => use === 'citation');
    this.citations = groupBy(citations, ({ id }) => idKey(id));
    const cited = numbersByPrefix(citations.map(({ id }) => id));
    for (const [prefix, own] of numbersByPrefix(ids)) {
      const numbers = this.numbers.get(prefix) ?? [];
      // Error codes such as `Q-2-14` label much text that is no question.
      if (numbers.length > own.length * MAX_LABELS_PER_QUESTION + FEW_MISSING.count) continue;
      const missing = cited.get(prefix)?.filter((number) => numbers[placeOf(numbers, number)] !== number) ?? [];
      if (missing.length <= Math.max(FEW_MISSING.count, numbers.length * FEW_MISSING.share)) this.complete.add(prefix);
    }
  }

  /** Where the questions are `Q-012-01` and so on, `Q-012` is their feature, and `Q-001-003` among `Q-001` is no ID. */
  hasShapeOf(id: string): boolean {
    return this.shapes.has(shapeOf(id));
  }

  /**
   * Whether a missing ID is likely a mistake. If many of its series are missing, the team deletes them or keeps them
   * elsewhere. One that is cited again and again, or said to be settled, was a question that the team has retired.
   */
  isLikelyMistake(id: string): boolean {
    const citations = this.citations.get(idKey(id)) ?? [];
    const isRetired = citations.length > MAX_MISTAKEN_CITATIONS || citations.some((each) => each.isRetired);
    return !isRetired && this.complete.has(splitId(id)?.prefix.toUpperCase() ?? '');
  }

  /** How many of the IDs that a citation includes are not known. */
  countMissing(reference: Reference): number {
    const run = numbersOf(reference);
    if (run === undefined) return 0;
    const numbers = this.numbers.get(run.prefix.toUpperCase()) ?? [];
    return run.to - run.from + 1 - (placeOf(numbers, run.to + 1) - placeOf(numbers, run.from));
  }

  /** The finding for a citation that includes an unknown ID. `where` names the file that lacks it. */
  findingFor(page: Page, reference: Reference, where = ''): RuleFinding {
    const message = (): string => {
      const opening = `The text cites ${quote(sliceOf(page, reference))}`;
      const run = numbersOf(reference);
      if (run === undefined || run.from === run.to)
        return `${opening}, but no question${where} has that ID. Correct the ID, or add the question.`;
      const gaps = firstGaps(run.from, run.to, this.numbers.get(run.prefix.toUpperCase()) ?? []);
      const names = listSome(
        gaps.map((number) => formatId(run, number)),
        this.countMissing(reference),
      );
      return `${opening}, but there is no ${names}${where}. Correct the range, or add the questions.`;
    };
    return { span: reference, message, suggest: () => this.nearCitation(reference) };
  }

  /** Changes a citation to the one question whose ID is a slip of the finger away. */
  private nearCitation({ id, last, end }: Reference): Fix | undefined {
    const parts = last === undefined ? splitId(id) : undefined;
    if (parts === undefined) return undefined;
    const { prefix, width } = parts;
    const [meant, other] =
      slipsOf(id.slice(-width))
        .map((slips) => new Set(slips.flatMap((digits) => this.questions.get(idKey(prefix + digits)) ?? [])))
        .find(({ size }) => size > 0) ?? [];
    if (meant === undefined || other !== undefined) return undefined;
    return replacement(`Change it to ${meant}`, false, { start: end - width, end }, meant.slice(prefix.length));
  }
}
