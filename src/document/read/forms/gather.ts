import type { Span } from '../../../text/position.js';
import { OPTION_WORDS } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import { pointsElsewhere, saysNone } from '../../language/placeholders.js';
import { type Naming, namesOtherMatter, namesSection } from '../../language/section-titles.js';
import { asks } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import { LETTERS } from '../../language/written-words.js';
import type { Context } from '../lines/context.js';
import { isFooterLine } from '../lines/furniture.js';
import { matchLabel } from '../lines/labels.js';
import { isCertain } from '../lines/opening-id.js';
import { isAskingList, LETTER_LABEL, opensQuestion, textOfLines } from '../lines/question-openers.js';
import type { Group, SectionKind } from '../outline/node.js';
import { captionOf, listAt, type Piece } from './pieces.js';
import { goesOn, isRemark, raisesMatter, statesMatter } from './prose.js';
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

const BOLD_TITLE = /^\*\*[^*]{3,100}\*\*/;
const OPTION = new RegExp(
  String.raw`^\W{0,3}(?:(?:${OPTION_WORDS}) [A-Z\d]\b|${LETTERS.anyAnswer}\d{0,3}\W{0,2}[:.] )`,
  'i',
);

/** Whether a piece opens with a label such as `Answer:` or `Option B`, and so belongs to the question above it. */
export function elaborates(context: Context, piece: Piece): boolean {
  const text = textOfLines(context, { start: piece.start, end: piece.start + 1 });
  const meaning = matchLabel(text, 0, context.meaningOf, 'line')?.meaning;
  if (meaning === undefined) return OPTION.test(text);
  // `- **Priority:** which job runs first?` is a question about priority.
  return (
    meaning.name !== 'question' &&
    (piece.kind !== 'item' || (meaning.name === 'answer' && !meaning.decides) || !asks(text))
  );
}

/** Gathers the pieces under one heading into questions, each with what elaborates it. */
class Gatherer {
  readonly extents: Extent[] = [];
  private isOpen = false;
  private group: Group | undefined;
  private kind: SectionKind | 'aside';
  private readonly hasTitles: boolean;

  constructor(
    private readonly context: Context,
    private readonly pieces: readonly Piece[],
    private readonly allowance: Allowance,
  ) {
    [this.group, this.kind] = [allowance.group, allowance.kind];
    // Paragraphs such as `**Memory limit.** Is it enough?` are questions if there are several and one asks.
    const titled = pieces.filter((piece) => this.isTitled(piece));
    const mayBe =
      titled.length > 1 &&
      pieces.every((piece) => piece.kind !== 'item' && !context.opening(textOfLines(context, piece)));
    this.hasTitles = mayBe && pieces.some((piece) => asks(textOfLines(context, piece)));
    for (let index = 0; index < pieces.length; ) index += this.take(pieces[index] as Piece, index);
  }

  private get current(): Extent | undefined {
    return this.isOpen ? this.extents.at(-1) : undefined;
  }

  private isTitled(piece: Piece): boolean {
    const { context } = this;
    return (
      piece.kind === 'paragraph' &&
      BOLD_TITLE.test(textOfLines(context, piece)) &&
      context.labelAt(piece.start) === undefined
    );
  }

  private start(head: Piece, isProse = false): void {
    const { context, kind } = this;
    const text = textOfLines(context, head);
    const isNamed =
      isCertain(context.opening(text)) ||
      LETTER_LABEL.test(text) ||
      context.labelAt(head.start)?.meaning?.name === 'question';
    // Beside risks, and in a log, only what asks or calls itself a question is one.
    const isOther =
      kind !== 'plain' &&
      (namesOtherMatter(text, context.lexicon) || !(isNamed || raisesMatter(text, context.lexicon)));
    const hasBox = head.item?.box !== undefined && !saysNone(text, context.lexicon);
    this.isOpen =
      kind !== 'aside' && !isOther && (isCertain(context.opening(text)) || hasBox || !isRemark(context, head));
    if (this.isOpen) this.extents.push({ start: head.start, end: head.end, head, group: this.group, isProse });
  }

  private extend({ end }: Span, isProse = this.current?.isProse === true): void {
    const { current } = this;
    if (current !== undefined) this.extents[this.extents.length - 1] = { ...current, end, isProse };
  }

  /** Takes a piece, or the whole list that it opens, and says how many it took. */
  private take(piece: Piece, index: number): number {
    if (piece.kind === 'item') return this.takeList(listAt(this.pieces, index), this.pieces[index - 1]);
    if (piece.kind === 'paragraph') this.takeParagraph(piece, index);
    else if (
      piece.kind === 'block' &&
      (this.current?.head.kind === 'paragraph' || isQuoted(this.context.page, piece.start))
    )
      this.extend(piece);
    else this.takeBorder(piece);
    return 1;
  }

  private takeBorder({ start }: Piece): void {
    this.isOpen = false;
    if (this.context.page.lines.text(start).includes('</details>'))
      [this.group, this.kind] = [this.allowance.group, this.allowance.kind];
  }

  private takeParagraph(piece: Piece, index: number): void {
    const { context, allowance, current } = this;
    const text = textOfLines(context, piece);
    const opens = opensQuestion(context, piece.start);
    const caption = captionOf(context, piece.start);
    const isNamed =
      caption !== undefined && text.startsWith('<') && (asks(caption) || isCertain(context.opening(caption)));
    const next = this.pieces[index + 1];
    const hasFields = next !== undefined && elaborates(context, next);
    if (opens === 'surely' || (allowance.openers === 'perhaps' && (opens !== undefined || isNamed))) {
      // `**1. Redis**` under `**Q1.** Which store?` is one of its options.
      if (opens === 'perhaps' && current && opensQuestion(context, current.start) === 'surely' && !asks(text))
        this.extend(piece);
      else this.start(piece);
    } else if (caption !== undefined && this.takeCaption(piece, caption)) {
      this.isOpen = false;
    } else if (current !== undefined && elaborates(context, piece)) {
      this.extend(piece);
    } else if (allowance.openers === 'perhaps' && this.isTitled(piece) && (this.hasTitles || hasFields)) {
      this.start(piece);
    } else {
      this.takeProse(piece, text, index);
    }
  }

  /** `**Resolved:**` gives a status, and `**Risks**` brings in what is no question. Says whether the line is such a one. */
  private takeCaption({ start, end }: Piece, caption: string): boolean {
    const { allowance, context } = this;
    const { lexicon, page } = context;
    const [term, status] = [termOf(caption), groupStatus(caption, lexicon)];
    const isAside = lexicon.otherMatters.has(term) || lexicon.asides.exact(term) === true;
    // Where the section is for questions alone, what asks under `**Future work**` is one too.
    const asideKind = allowance.kind === 'plain' && lexicon.otherMatters.has(term) ? 'mixed' : 'aside';
    const namesQuestions = namesSection(caption, lexicon, term) !== undefined;
    const isLabel = this.isOpen && lexicon.labels.has(term) && !namesQuestions;
    if (end - start > 1 || (isLabel && status === undefined)) return false;
    const isOwn = status !== undefined || isAside || (namesQuestions && this.current?.head.kind !== 'paragraph');
    if (!isOwn && this.current?.head.kind === 'paragraph') return false;
    this.group = status === undefined ? allowance.group : { ...page.lines.span(start), status };
    this.kind = isAside ? asideKind : namesQuestions && allowance.kind === 'mixed' ? 'plain' : allowance.kind;
    return isOwn;
  }

  private takeProse(piece: Piece, text: string, index: number): void {
    const { context, current } = this;
    const { lexicon } = context;
    if (
      isFooterLine(context, piece.start) ||
      (current?.isProse && isRemark(context, piece) && !pointsElsewhere(text, lexicon))
    ) {
      this.isOpen = false;
    } else if (current?.head.kind === 'item') {
      // What stands between the items of one numbered list belongs to the item above.
      const next = this.pieces
        .slice(index, index + MAX_BETWEEN_ITEMS)
        .find(({ kind }) => kind === 'item' || kind === 'border');
      const isBetween =
        next?.item?.number === (current.head.item?.number ?? Number.NaN) + 1 &&
        captionOf(context, piece.start) === undefined &&
        !text.endsWith(':');
      if (isBetween) this.extend(piece);
      else this.isOpen = false;
    } else if (current !== undefined && !current.isProse && !this.ownsList(current)) {
      this.extend(piece);
    } else if (asks(text) ? !(current && goesOn(text, lexicon)) : statesMatter(text, current === undefined, lexicon)) {
      this.start(piece, true);
    } else {
      this.extend(piece);
    }
  }

  /** Whether a question is a plain paragraph that counts for the list that it has. */
  private ownsList({ head }: Extent): boolean {
    return this.listOwners.has(head);
  }

  private readonly listOwners = new Set<Piece>();

  /** Whether a list spells out the question above it, although it is not indented. */
  private spellsOut(list: readonly Piece[], above: Piece | undefined, current: Extent): boolean {
    const { context } = this;
    const { head } = current;
    const isLabelled =
      head.kind === 'paragraph' && context.labelAt((list[0] as Piece).start)?.meaning?.name === 'answer';
    if (isLabelled) return true;
    const isIntroduced = above?.kind === 'paragraph' && above !== head && elaborates(context, above);
    if (head.kind === 'item')
      return isIntroduced || (head.item?.number !== undefined && list[0]?.item?.number === undefined);
    if (!current.isProse && !this.ownsList(current)) return true;
    const endsWithColon = above !== undefined && textOfLines(context, above).endsWith(':');
    return (
      asks(textOfLines(context, head)) &&
      (isIntroduced || !isAskingList(context, list) || (endsWithColon && above === head))
    );
  }

  private takeList(list: readonly Piece[], above: Piece | undefined): number {
    const { current } = this;
    if (current !== undefined && this.spellsOut(list, above, current)) {
      if (current.isProse) this.listOwners.add(current.head);
      this.extend(list.at(-1) as Piece, this.allowance.openers === 'surely' && current.isProse);
    } else if (this.allowance.holdsQuestions(list, this.group)) {
      this.isOpen = false;
      for (const item of list) {
        if (this.isOpen && item.item?.box === undefined && this.followsOn(item)) this.extend(item);
        else this.start(item);
      }
    } else {
      this.isOpen = false;
    }
    return list.length;
  }

  /** `- Answer: …` goes with the item above. `- Resolved: …` is an item of its own, unless a labelled one came first. */
  private followsOn(item: Piece): boolean {
    const { context } = this;
    if (!elaborates(context, item)) return false;
    const label = context.labelAt(item.start);
    const isMark = context.lexicon.statuses.from(termOf(label?.text ?? '')) !== undefined;
    const { head } = this.current as Extent;
    // In a list of `Decision: …` items, each stands alone.
    return (
      !isMark && !elaborates(context, head) && (item.item?.number === undefined || label?.meaning?.name === 'answer')
    );
  }
}

const MAX_BETWEEN_ITEMS = 12;

export function gatherExtents(context: Context, pieces: readonly Piece[], allowance: Allowance): Extent[] {
  return new Gatherer(context, pieces, allowance).extents;
}
