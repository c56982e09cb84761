import { LineKind } from '../../../markdown/block.js';
import type { Span } from '../../../text/position.js';
import { pointsElsewhere } from '../../language/placeholders.js';
import { type Naming, namesSection } from '../../language/section-titles.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { captionOf } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { isFooterLine } from '../lines/furniture.js';
import { isAskingList, opensQuestion, surelyOpensQuestion, textOfLines } from '../lines/question-openers.js';
import type { Group, SectionKind } from '../outline/node.js';
import { readCaption, type Scope } from './captions.js';
import { areDetailsOf, elaborates, followsOn } from './elaborations.js';
import {
  areTitledQuestions,
  isBracketedHint,
  isGuide,
  isLegend,
  isTitled,
  mayBeQuestion,
  summaryAsks,
} from './heads.js';
import { listAt, type Piece } from './pieces.js';
import { isRemark, raisesMatter, raisesNewMatter } from './prose.js';
import { isQuoted } from './quoted-reply.js';

/** The lines of one question that is written as an item or a paragraph. */
export interface Extent extends Span {
  readonly head: Piece;
  readonly group: Group | undefined;
  /** Whether it is a plain paragraph, which only counts in a section that has no other form. */
  readonly isProse: boolean;
}

/** What the section lets be a question. */
export interface Allowance {
  readonly group: Group | undefined;
  readonly kind: SectionKind;
  /** How surely a paragraph has to open like a question. */
  readonly openers: Naming;
  readonly holdsQuestions: (list: readonly Piece[], group: Group | undefined) => boolean;
}

/** A question that later pieces may still belong to. What its head says is worked out once. */
interface Current {
  readonly extent: { -readonly [Key in keyof Extent]: Extent[Key] };
  /** Whether it began as a plain paragraph, even if a list of its own has made it more. */
  readonly isPlain: boolean;
  readonly asks: boolean;
  /** Whether it opens with a label, as each does in a list of `Decision: …` items. */
  readonly isLabelled: boolean;
}

const LAST_COLON = /:[*_]{0,2}$/;
const UNFINISHED = /\p{Ll}/u;
const MAX_BETWEEN_ITEMS = 12;

/** Gathers the pieces under one heading into questions, each with what elaborates it. */
class Gatherer {
  readonly extents: Extent[] = [];
  private current: Current | undefined;
  private scope: Scope;
  private isPastRule = false;
  private readonly hasTitles: boolean;

  constructor(
    private readonly context: Context,
    private readonly pieces: readonly Piece[],
    private readonly allowance: Allowance,
  ) {
    this.scope = allowance;
    this.hasTitles = areTitledQuestions(context, pieces);
  }

  /** Takes the piece at an index, or the whole list that it opens, and says how many it took. */
  take(index: number): number {
    const piece = this.pieces[index] as Piece;
    if (piece.kind === 'item') {
      const list = listAt(this.pieces, index);
      this.takeList(list, this.pieces[index - 1]);
      return list.length;
    }
    if (piece.kind === 'paragraph') this.takeParagraph(piece, index);
    else this.takeOther(piece);
    return 1;
  }

  private get isAfterParagraph(): boolean {
    return this.current?.extent.head.kind === 'paragraph';
  }

  private start(head: Piece, isProse = false): void {
    const { context, scope } = this;
    this.close();
    if (!mayBeQuestion(context, head, scope.kind)) return;
    const extent = { start: head.start, end: head.end, head, group: scope.group, isProse };
    this.extents.push(extent);
    this.current = {
      extent,
      isPlain: isProse,
      asks: asks(textOfLines(context, head)),
      isLabelled: elaborates(context, head),
    };
  }

  private extend({ end }: Span): void {
    if (this.current !== undefined) this.current.extent.end = end;
  }

  private close(): void {
    this.current = undefined;
  }

  /** Code and tables go on with a paragraph, and a quote with any question. All else ends it. */
  private takeOther(piece: Piece): void {
    const { page } = this.context;
    if (piece.kind === 'block' && (this.isAfterParagraph || isQuoted(page, piece.start))) {
      this.extend(piece);
    } else {
      this.close();
      this.isPastRule ||= this.extents.length > 0 && page.kinds[piece.start] === LineKind.rule;
      if (page.lines.text(piece.start).includes('</details>')) this.scope = this.allowance;
    }
  }

  private takeParagraph(piece: Piece, index: number): void {
    const { context, current } = this;
    const isLenient = this.allowance.openers === 'perhaps';
    const opens = opensQuestion(context, piece.start);
    const next = this.pieces[index + 1];
    if (opens === 'surely' || (isLenient && (opens !== undefined || summaryAsks(context, piece)))) {
      if (opens === 'perhaps' && this.isOption(piece)) this.extend(piece);
      else this.start(piece);
    } else if (this.takeCaption(piece)) {
      this.close();
    } else if (current !== undefined && elaborates(context, piece)) {
      this.extend(piece);
    } else if (isLenient && isTitled(context, piece) && (this.hasTitles || (next && elaborates(context, next)))) {
      this.start(piece);
    } else {
      this.takeProse(piece, index);
    }
  }

  /** `**1. Redis**` under `**Q1.** Which store?` is one of its options. */
  private isOption(piece: Piece): boolean {
    const { context, current } = this;
    return (
      current !== undefined && surelyOpensQuestion(context, current.extent.start) && !asks(textOfLines(context, piece))
    );
  }

  /** Lets a caption set the scope of what follows. Says whether the piece is that and nothing else. */
  private takeCaption(piece: Piece): boolean {
    const caption = readCaption(this.context, piece, this.allowance);
    if (caption === undefined || (caption.isLabel && this.current !== undefined)) return false;
    // Inside a question that is a paragraph, any other caption is a part of its text.
    if (this.isAfterParagraph && !caption.endsQuestion) return false;
    this.scope = caption.scope;
    return caption.endsQuestion || caption.namesQuestions;
  }

  private takeProse(piece: Piece, index: number): void {
    const { context, current } = this;
    const { lexicon } = context;
    const text = textOfLines(context, piece);
    const endsProse = current?.extent.isProse && isRemark(context, piece) && !pointsElsewhere(text, lexicon);
    if (endsProse || isFooterLine(context, piece.start)) {
      this.close();
    } else if (current?.extent.head.kind === 'item') {
      if (this.isBetweenItems(piece, index, current.extent.head)) this.extend(piece);
      else this.endList(piece);
    } else if (current?.isPlain !== false && raisesNewMatter(text, current === undefined, lexicon)) {
      this.start(piece, true);
    } else {
      this.extend(piece);
    }
  }

  /** The status of a caption ends with its list, at the first paragraph that is no caption itself. */
  private endList(piece: Piece): void {
    const { context } = this;
    this.close();
    if (captionOf(context, piece.start) !== undefined) return;
    this.scope = { kind: this.scope.kind, group: this.allowance.group };
    if (endsAsking(textOfLines(context, piece))) this.start(piece, true);
  }

  /** What stands between the items of one numbered list belongs to the item above, unless it brings in the next. */
  private isBetweenItems(piece: Piece, index: number, { item }: Piece): boolean {
    const { context } = this;
    const next = this.pieces
      .slice(index, index + MAX_BETWEEN_ITEMS)
      .find(({ kind }) => kind === 'item' || kind === 'border');
    const isIntroduction = captionOf(context, piece.start) !== undefined || textOfLines(context, piece).endsWith(':');
    return item?.number !== undefined && next?.item?.number === item.number + 1 && !isIntroduction;
  }

  /** Whether a list spells out the question above it, although it is not indented. */
  private spellsOut(list: readonly Piece[], above: Piece | undefined, current: Current): boolean {
    const { context } = this;
    const { head } = current.extent;
    const isIntroduced = above?.kind === 'paragraph' && above !== head && elaborates(context, above);
    if (head.kind === 'item') return isIntroduced || areDetailsOf(context, head, list);
    if (!current.isPlain || context.labelAt((list[0] as Piece).start)?.meaning?.name === 'answer') return true;
    // `A way to migrate could` goes on in a list of steps.
    const goesOn = above === head && !current.asks && UNFINISHED.test(textOfLines(context, head).slice(-1));
    if (goesOn && !list.some((item) => raisesMatter(textOfLines(context, item), context.lexicon))) return true;
    const followsColon = above === head && textOfLines(context, head).endsWith(':');
    return current.asks && (isIntroduced || followsColon || !isAskingList(context, list));
  }

  /** Below the rule that closes some questions, `I can also help you to:` brings in a list of other things. */
  private isAfterword(list: readonly Piece[], above: Piece | undefined): boolean {
    const { context } = this;
    const isIntroduced = above?.kind === 'paragraph' && LAST_COLON.test(textOfLines(context, above).slice(-3));
    if (!this.isPastRule || !isIntroduced || this.scope.group !== this.allowance.group) return false;
    const raises = (piece: Piece): boolean => raisesMatter(textOfLines(context, piece), context.lexicon);
    return (
      !raises(above) &&
      !namesSection(textOfLines(context, above), context.lexicon) &&
      !list.some(raises) &&
      !isAskingList(context, list)
    );
  }

  private takeList(list: readonly Piece[], above: Piece | undefined): void {
    const { context, current, allowance } = this;
    if (current !== undefined && this.spellsOut(list, above, current)) {
      this.extend(list.at(-1) as Piece);
      // With a list of its own, a plain paragraph counts beside other lists too.
      if (allowance.openers === 'perhaps') current.extent.isProse = false;
      return;
    }
    this.close();
    const isAbout = isLegend(context, list) || isBracketedHint(context, above, list) || isGuide(context, above, list);
    if (isAbout || this.isAfterword(list, above) || !allowance.holdsQuestions(list, this.scope.group)) return;
    for (const item of list) {
      if (this.current?.isLabelled === false && followsOn(context, item)) this.extend(item);
      else this.start(item);
    }
  }
}

export function gatherExtents(context: Context, pieces: readonly Piece[], allowance: Allowance): Extent[] {
  const gatherer = new Gatherer(context, pieces, allowance);
  for (let index = 0; index < pieces.length; ) index += gatherer.take(index);
  return gatherer.extents;
}
