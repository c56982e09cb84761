import { LineKind } from '../../../markdown/block.js';
import type { Span } from '../../../text/position.js';
import { asks } from '../../language/sentences.js';
import { decide, findRule, type ReaderRule, type Recorder } from '../decisions/rule.js';
import { captionOf } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { isAskingList, opensQuestion, surelyOpensQuestion, textOfLines } from '../lines/question-openers.js';
import { type Caption, groupOfIntroduction, readCaption, type Scope } from './captions.js';
import { continuesItem, elaborates, leadsToAnswer } from './elaborations.js';
import type { ItemExtent, PendingQuestion } from './extent.js';
import { HEAD_RULES } from './heads.js';
import { LIST_RULES, type ListSetting } from './list-rules.js';
import { areTitledQuestions, OPENER_RULES, PARAGRAPH_RULES } from './paragraph-rules.js';
import { listAt, type Piece } from './pieces.js';
import { isQuoted } from './quoted-reply.js';

export const LABELLED_ITEM: ReaderRule = {
  name: 'labelled-item',
  role: 'part',
  why: 'The item opens with a label such as Answer, so it belongs to the item above.',
};

/** Gathers the pieces under one heading into questions. The rule tables decide, and this keeps the state between them. */
class Gatherer {
  readonly extents: ItemExtent[] = [];
  private pending: PendingQuestion | undefined;
  private scope: Scope;
  private isPastRule = false;
  private lastList: readonly Piece[] | undefined;
  private readonly hasTitles: boolean;

  constructor(
    private readonly context: Context,
    private readonly pieces: readonly Piece[],
    private readonly setting: ListSetting,
    private readonly record: Recorder,
  ) {
    this.scope = setting;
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
    else this.takeOther(piece, index);
    return 1;
  }

  private get isAfterParagraph(): boolean {
    return this.pending?.extent.head.kind === 'paragraph';
  }

  private start(rule: ReaderRule, head: Piece, isProse = false): void {
    const { context } = this;
    const text = textOfLines(context, head);
    // What a caption such as `References:` introduces ends at the next paragraph with an ID.
    if (this.scope.kind === 'aside' && surelyOpensQuestion(context, head.start)) this.scope = this.setting;
    const { scope } = this;
    const against = findRule(HEAD_RULES, { context, head, text, kind: scope.kind });
    if (against !== undefined) {
      this.passOver(against, head);
      return;
    }
    const extent = {
      start: head.start,
      end: head.end,
      head,
      rule,
      group: scope.group,
      caption: scope.caption,
      isProse,
    };
    this.extents.push(extent);
    this.pending = { extent, isPlain: isProse, asks: asks(text), isLabelled: elaborates(context, head) };
  }

  private extend(rule: ReaderRule, lines: Span): void {
    this.record(rule, lines);
    if (this.pending !== undefined) this.pending.extent.end = lines.end;
  }

  private passOver(rule: ReaderRule, lines: Span): void {
    this.record(rule, lines);
    this.pending = undefined;
  }

  /** Code and tables continue a question that is a paragraph, and a quote continues any question. Anything else ends it. */
  private takeOther(piece: Piece, index: number): void {
    const { page } = this.context;
    if (
      piece.kind === 'block' &&
      (this.isAfterParagraph || isQuoted(page, piece.start) || leadsToAnswer(this.context, this.pieces, index))
    ) {
      if (this.pending !== undefined) this.pending.extent.end = piece.end;
    } else {
      this.pending = undefined;
      this.isPastRule ||= this.extents.length > 0 && page.kinds[piece.start] === LineKind.rule;
      if (page.lines.text(piece.start).includes('</details>')) this.scope = this.setting;
    }
  }

  /** Inside a question, a label such as `**Context:**` is no caption. Inside a paragraph's, few other lines are. */
  private captionAt(piece: Piece): Caption | undefined {
    const caption = readCaption(this.context, piece, this.setting);
    if (caption === undefined || (caption.isLabel && this.pending !== undefined)) return undefined;
    return this.isAfterParagraph && !caption.endsQuestion ? undefined : caption;
  }

  private takeParagraph(piece: Piece, index: number): void {
    const { context, pieces, pending, hasTitles, setting } = this;
    const [opens, caption] = [opensQuestion(context, piece.start), this.captionAt(piece)];
    const candidate = { context, pieces, index, piece, pending, needsId: setting.needsId, hasTitles, opens, caption };
    const opener = findRule(OPENER_RULES, candidate);
    const rule = opener ?? decide(PARAGRAPH_RULES, candidate);
    if (opener === undefined && caption !== undefined && !rule.isNoCaption) this.scope = caption.scope;
    if (rule.endsGroup && captionOf(context, piece.start) === undefined) {
      this.scope = { kind: this.scope.kind, group: setting.group };
    }
    if (rule.role === 'question') this.start(rule, piece, rule.isProse);
    else if (rule.role === 'part') this.extend(rule, piece);
    else this.passOver(rule, piece);
  }

  private takeList(list: readonly Piece[], above: Piece | undefined): void {
    const { context, setting, pending, isPastRule } = this;
    const group = this.scope.group ?? groupOfIntroduction(context, above, list);
    if (group !== this.scope.group) this.scope = { ...this.scope, group };
    const followsAskingList = this.lastList !== undefined && isAskingList(context, this.lastList);
    const rule = decide(LIST_RULES, { context, setting, list, above, pending, group, isPastRule, followsAskingList });
    const lines = { start: (list[0] as Piece).start, end: (list.at(-1) as Piece).end };
    if (rule.role === 'aside') {
      this.passOver(rule, lines);
    } else if (rule.role === 'part') {
      this.extend(rule, lines);
      // With a list of its own, a plain paragraph counts beside other lists too.
      if (pending !== undefined && !setting.needsId) pending.extent.isProse = false;
    } else {
      this.pending = undefined;
      this.lastList = list;
      for (const item of list) this.takeItem(rule, item);
    }
  }

  private takeItem(rule: ReaderRule, item: Piece): void {
    if (this.pending?.isLabelled === false && continuesItem(this.context, item)) this.extend(LABELLED_ITEM, item);
    else this.start(rule, item);
  }
}

/** The questions among some pieces. What is decided about the other pieces is recorded. */
export function gatherExtents(
  context: Context,
  pieces: readonly Piece[],
  setting: ListSetting,
  record: Recorder,
): ItemExtent[] {
  const gatherer = new Gatherer(context, pieces, setting, record);
  for (let index = 0; index < pieces.length; ) index += gatherer.take(index);
  return gatherer.extents;
}
