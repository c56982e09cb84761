import type { Block } from '../../markdown/block.js';
import type { Heading } from '../../markdown/outline.js';
import { type Page, sliceOf } from '../../markdown/page.js';
import { addTo, groupBy, once, perKey } from '../../text/collections.js';
import { firstIndex, type Span, spansWithin } from '../../text/position.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { SourceLine } from '../links/source-lines.js';
import { DIGEST_NAME, hasDirectivePrefix } from '../read/decisions/directives.js';
import { entryAt } from '../read/reading.js';
import { type Digests, isDigestComment, readDigests } from './comment.js';
import { digestOfAnswer } from './tokens.js';
import { hasTokens, type PassageUnit, phrasesIn, unitsIn } from './units.js';

/** The text that a source line with a digest stands for. */
export interface Passage {
  readonly source: SourceLine;
  /** The paragraph that holds the source line. */
  readonly paragraph: PassageUnit;
  readonly comment: PassageUnit;
  readonly digests: Digests;
  readonly state: 'kept' | 'changed' | 'gone';
  /** Where it stands. For one that has changed, that is a guess. */
  readonly units: readonly PassageUnit[];
}

const ONLY_SOURCE = /^[\s*_(]*(?:Source\b|Answers?\s+to\s+(?:\S+(?:,|\sand)\s){0,20}\S+$)/;
/** How many units a passage that has changed is taken to have gained at most. */
const MAX_GAINED = 8;

/** Makes a search for the nearest position at or before one that passes a test, or -1. It tests each position once. */
function searchUpward(test: (index: number) => boolean): (index: number) => number {
  const nearest = new Map<number, number>();
  return (index) => {
    let at = index;
    while (at >= 0 && !nearest.has(at) && !test(at)) at--;
    const found = nearest.get(at) ?? at;
    for (let passed = at + 1; passed <= index; passed++) nearest.set(passed, found);
    return found;
  };
}

/** Finds the passages of a document. It takes the digests of those sections alone that have one. */
export class Passages {
  readonly units: readonly PassageUnit[];
  readonly all: readonly Passage[];
  readonly byParts = once(() => groupBy(this.all, ({ digests }) => String(digests.passage)));
  private readonly byComment = new Map<PassageUnit, Passage>();
  /** A unit is the passage of one source line at most, so that two answers of `Yes.` do not stand in for each other. */
  private readonly taken = new Set<PassageUnit>();

  constructor(private readonly doc: IndexedDocument) {
    this.units = unitsIn(doc.page);
    const recorded = this.units.flatMap((comment, index) => {
      const paragraph = this.units[index - 1];
      const digests = this.isComment(comment) ? readDigests(sliceOf(doc.page, comment)) : undefined;
      const source = digests && paragraph?.block.kind === 'paragraph' ? this.sourcesIn(paragraph).at(-1) : undefined;
      if (!digests || !paragraph || !source) return [];
      return [{ source, paragraph, comment, digests, units: this.find(digests, index) }];
    });
    this.all = recorded.map((each): Passage => {
      if (each.units.length === each.digests.passage.length) return { ...each, state: 'kept' };
      const units = this.guess(each.digests, each.units, this.indexAt(each.comment.start));
      return { ...each, units, state: units.length === 0 ? 'gone' : 'changed' };
    });
    for (const passage of this.all) this.byComment.set(passage.comment, passage);
  }

  /** The position of the last unit that starts at or before an offset. */
  indexAt(offset: number): number {
    return firstIndex(this.units.length, (index) => (this.units[index] as PassageUnit).start > offset) - 1;
  }

  /** The passage of the source line at an offset, if that has a digest. */
  at(offset: number): Passage | undefined {
    const passage = this.byComment.get(this.units[this.indexAt(offset) + 1] as PassageUnit);
    return passage?.source.start === offset ? passage : undefined;
  }

  sourcesIn(span: Span): readonly SourceLine[] {
    return spansWithin(this.doc.sourceLines().all, span);
  }

  hasComment(unit: PassageUnit): boolean {
    return spansWithin(this.doc.page.comments, unit).length > 0;
  }

  isComment(unit: PassageUnit | undefined): boolean {
    return unit !== undefined && isDigestComment(sliceOf(this.doc.page, unit));
  }

  /** Whether a unit is a source line and nothing else, or the comment below one. */
  isRecord(unit: PassageUnit): boolean {
    const isSource = unit.block.kind === 'paragraph' && this.sourcesIn(unit).length > 0;
    return isSource ? ONLY_SOURCE.test(sliceOf(this.doc.page, unit)) : this.isComment(unit);
  }

  /** The last line of a block, or of the source lines and digests that follow it. */
  closeOf(last: number): number {
    const { units, doc } = this;
    let [line, index] = [last, this.indexAt(doc.page.lines.end(last)) + 1];
    for (let unit = units[index]; unit && this.isRecord(unit); unit = units[++index]) line = unit.block.last;
    return line;
  }

  /** The position of the nearest unit at or above one that is the document's own text, or -1. */
  readonly contentFrom = searchUpward((index) => this.isContent(this.units[index] as PassageUnit));

  /** The same for one that is no passage either, so that it does not depend on the order of integrations. */
  readonly freeFrom = searchUpward((index) => this.isFree(this.units[index] as PassageUnit));

  private isFree(unit: PassageUnit): boolean {
    return this.isContent(unit) && !this.taken.has(unit);
  }

  private readonly isContent = perKey(
    (unit: PassageUnit) =>
      !this.isRecord(unit) && hasTokens(unit) && (entryAt(this.doc, unit.start)?.layout ?? 'marker') === 'marker',
  );

  /** By their digests, the positions of the units from one heading to the next. The key names the heading and the kind of digest. */
  private readonly lookUp = perKey((key: string): Map<string, number[]> => {
    const [section, length, series] = JSON.parse(key) as [number, number, string];
    const { headings, lines } = this.doc.page;
    const [first, next] = [headings[section], headings[section + 1]];
    const end = next ? this.indexAt(lines.start(next.first) - 1) + 1 : this.units.length;
    const found = new Map<string, number[]>();
    for (let index = first ? this.indexAt(lines.start(first.first)) : 0; index < end; index++) {
      const unit = this.units[index] as PassageUnit;
      if (!this.isContent(unit)) continue;
      for (const each of length > 0 ? phrasesIn(unit, length, series) : [unit.digest(series)])
        addTo(found, each, index);
    }
    return found;
  });

  /** The positions of the units that have a digest, in the section of the unit at `index`. */
  positionsOf(part: string, series: string, index: number): number[] {
    const { headings, lines } = this.doc.page;
    const line = lines.lineAt(this.units[index]?.start ?? 0);
    const section = firstIndex(headings.length, (at) => (headings[at] as Heading).first > line) - 1;
    return this.lookUp(JSON.stringify([section, Number(part.split('/')[1] ?? 0), series])).get(part) ?? [];
  }

  /** The nearest unit above a position that has a digest and is not among some others. */
  private above(part: string, series: string, end: number, others?: ReadonlySet<PassageUnit>): number | undefined {
    const positions = this.positionsOf(part, series, end - 1);
    let at = firstIndex(positions.length, (each) => (positions[each] as number) >= end) - 1;
    while (others?.has(this.units[positions[at] as number] as PassageUnit)) at--;
    return positions[at];
  }

  /** Looks upward, and past a heading only if that is part of the passage. */
  private find({ passage, ids, shared }: Digests, comment: number): PassageUnit[] {
    const others = shared ? new Set<PassageUnit>() : this.taken;
    const found: PassageUnit[] = [];
    let end = comment;
    for (const part of passage.toReversed()) {
      const index = this.above(part, ids, end, part.includes('/') ? undefined : others);
      const unit = this.units[index ?? -1];
      if (index === undefined || unit === undefined) continue;
      if (unit.block.kind === 'heading') end = index;
      if (!part.includes('/')) others.add(unit);
      found.push(unit);
    }
    return found.sort((a, b) => a.start - b.start);
  }

  /** The text directly above a source line, up to the position `floor` or to another passage. */
  private runAbove(comment: number, floor: number, own: ReadonlySet<PassageUnit>): PassageUnit[] {
    const above = this.units.slice(floor + 1, comment);
    const run = above.slice(0, above.findLastIndex((unit) => this.isComment(unit) || !this.isRecord(unit)) + 1);
    const isOthers = (unit: PassageUnit): boolean => !own.has(unit) && (this.isRecord(unit) || this.taken.has(unit));
    return run.slice(run.findLastIndex(isOthers) + 1);
  }

  /** What now stands below the unit that was above a passage, or else above its source line. */
  private guess({ passage, after, ids }: Digests, found: readonly PassageUnit[], comment: number): PassageUnit[] {
    const { units } = this;
    const { length } = passage;
    const anchor = this.above(after, ids, found[0] ? this.indexAt(found[0].start) : comment);
    let guessed: PassageUnit[];
    if (anchor === undefined) {
      const end = this.contentFrom(comment) + 1;
      guessed = units[end - 1]?.block.kind === 'heading' ? [] : units.slice(Math.max(0, end - length), end);
    } else {
      const { block } = units[anchor] as PassageUnit;
      const below = units
        .slice(anchor + 1, Math.min(comment, anchor + 1 + length + MAX_GAINED))
        .filter((unit) => this.isFree(unit));
      // Later rows and items of a block that it joined are other people's.
      const joined = below.filter((unit) => unit.block === block).slice(0, length - found.length);
      const prose = this.runAbove(comment, Math.max(anchor, comment - 2 - length - MAX_GAINED), new Set(found));
      guessed = passage[0]?.includes('/')
        ? below.slice(0, 1)
        : [...joined, ...prose.filter((unit) => unit.block !== block)];
    }
    return [...new Set([...guessed.filter((unit) => this.isFree(unit)), ...found])].sort((a, b) => a.start - b.start);
  }
}

const known = new WeakMap<Page, Passages>();

export function passagesOf(doc: IndexedDocument): Passages {
  const passages = known.get(doc.page) ?? new Passages(doc);
  known.set(doc.page, passages);
  return passages;
}

/** The passages of a document that have a digest. One without any costs a single search. */
export function recordedIn(doc: IndexedDocument): readonly Passage[] {
  return hasDirectivePrefix(doc.source) && doc.source.includes(DIGEST_NAME) ? passagesOf(doc).all : [];
}

export function passagesAt(doc: IndexedDocument, offsets: readonly number[]): Passage[] {
  return offsets.flatMap((offset) => passagesOf(doc).at(offset) ?? []);
}

/** The passages that were recorded with the same text, in source order. */
export function passagesWith(doc: IndexedDocument, { passage }: Digests): readonly Passage[] {
  return passagesOf(doc).byParts().get(String(passage)) ?? [];
}

/** Whether an answer is the one that a passage was recorded with. */
export function isRecordedAnswer({ digests }: Passage, answer: string): boolean {
  return digests.answer === digestOfAnswer(answer, digests.ids);
}

/** A passage as it is written now. */
export function textOfPassage({ page }: IndexedDocument, units: readonly PassageUnit[]): string {
  const gapAbove = (block: Block, index: number): string =>
    index === 0 ? '' : units[index - 1]?.block === block ? '\n' : '\n\n';
  return units.map((unit, index) => gapAbove(unit.block, index) + sliceOf(page, unit)).join('');
}

/** From the first unit of a passage to its last, or its source line if it is gone. */
export function spanOfPassage({ units, paragraph }: Passage): Span {
  return { start: (units[0] ?? paragraph).start, end: (units.at(-1) ?? paragraph).end };
}
