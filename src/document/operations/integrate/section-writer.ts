import { type Block, LineKind } from '../../../markdown/block.js';
import { escapeHtml } from '../../../markdown/html.js';
import { itemStart } from '../../../markdown/items.js';
import { extentOf } from '../../../markdown/outline.js';
import { blocksIn, type Page, sliceOf } from '../../../markdown/page.js';
import { addTo, groupBy } from '../../../text/collections.js';
import type { TextEdit } from '../../../text/edits.js';
import { type Span, spansWithin } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { ok, refuse, refuseWith } from '../../../text/result.js';
import { isBarePlaceholder } from '../../language/placeholders.js';
import { isSourceLine } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { type Digests, writeDigests } from '../../passages/comment.js';
import { isRecordedAnswer, passagesAt, passagesOf } from '../../passages/passages.js';
import { digestAbove, unitsOfText } from '../../passages/record.js';
import { digestOfAnswer } from '../../passages/tokens.js';
import { type PassageUnit, unitsIn } from '../../passages/units.js';
import { childrenOf, type Node } from '../../read/outline/node.js';
import { entryAt } from '../../read/reading.js';
import type { EditRefusal, EditResult } from '../../write/errors.js';
import { endOfProse, insertAt, insertBlock, isCrowded, replaceWith } from '../../write/placement.js';
import { findWords } from './find-words.js';
import { findJoin, type Join } from './join.js';
import { cutsOf, isUntouched, recordOf, refuseTouched } from './old-passages.js';
import { readMarkdown, refuseMarkdown } from './own-markdown.js';
import { passageBefore, toPassage } from './passage.js';
import type { IntegrationMarkdown } from './request.js';
import { partsOf, partsOfReplacement } from './written-parts.js';

/** What one question gives one section. */
export interface Contribution {
  /** Text that is escaped already, or a host's Markdown. */
  readonly wordings: readonly (string | IntegrationMarkdown)[];
  readonly sourceLine: string;
  /** The offsets of the source lines that the section has from the question. */
  readonly earlier: readonly number[];
  readonly supersede: string | undefined;
  /** How a message names the question. */
  readonly name: string;
  readonly answer: string;
  /** Whether the caller gave words in place of the answer. */
  readonly isWorded: boolean;
  /** The series of IDs that its digests leave out. */
  readonly series: string;
}

type PassageDigests = Pick<Digests, 'passage' | 'after' | 'shared'>;

/** A block of text, or a source line with its digests. */
type Addition = string | (PassageDigests & { readonly contribution: Contribution });

const AROUND_PLACEHOLDER = /^[-*+] +|^<!-- ?| ?-->$/g;
const LEADING_LINE_ENDS = /^\n+/;
const OPENS_ITEM = /^(?:[-*+]|\d{1,9}[.)]) /;

/** Gathers what the answers of one integration do to a section. */
export class SectionWriter {
  /** By how many the section's headings grow. */
  headings = 0;
  /** The digest comments that it has written. */
  readonly comments: string[] = [];
  /** The units of earlier answers that go. */
  private readonly gone = new Set<PassageUnit>();
  private readonly replacements: TextEdit[] = [];
  private readonly joined = new Map<Block, { count: number; text: string; last: string }>();
  /** Blocks to put below a line. Subsections come last, as nothing of the section's own can follow them. */
  private readonly below = new Map<number, Addition[]>();
  private readonly subsections = new Map<number, Addition[]>();
  private readonly page: Page;
  private readonly blocks: readonly Block[];
  private readonly end: number;
  private readonly placeholder: Block | undefined;

  constructor(
    private readonly home: IndexedDocument,
    private readonly node: Node,
  ) {
    const { page, context } = home;
    const { heading } = node;
    const all = blocksIn(page, heading.last + 1, heading.bodyEnd);
    const holdsPlace = (block: Block): boolean =>
      isBarePlaceholder(sliceOf(page, this.spanOf(block)).replace(AROUND_PLACEHOLDER, ''), node.title, context.lexicon);
    const [only, other] = all.filter(
      (block) => block.kind !== 'rule' && (page.kinds[block.first] !== LineKind.comment || holdsPlace(block)),
    );
    const isBare = only !== undefined && other === undefined && holdsPlace(only);
    this.page = page;
    this.end = this.closeOf(endOfProse(page, heading));
    this.placeholder = isBare ? only : undefined;
    this.blocks = isBare ? [] : all.filter(({ last }) => entryAt(home, page.lines.start(last)) === undefined);
  }

  private spanOf({ first, last }: Block): Span {
    const { lines } = this.home.page;
    return { start: lines.start(first), end: lines.end(last) };
  }

  private closeOf(last: number): number {
    return passagesOf(this.home).closeOf(last);
  }

  /** One source line does for all that a question put above it. */
  private cite(
    blocks: Map<number, Addition[]>,
    line: number,
    contribution: Contribution,
    written: PassageDigests,
  ): void {
    const last = blocks.get(line)?.at(-1);
    if (typeof last !== 'object' || last.contribution !== contribution)
      addTo(blocks, line, { contribution, ...written });
    else Object.assign(last, { passage: [...last.passage, ...written.passage], shared: last.shared || written.shared });
  }

  private addProse(blocks: Map<number, Addition[]>, line: number, text: string, contribution: Contribution): void {
    const { home, page, placeholder } = this;
    const { series } = contribution;
    const offset = placeholder && line === this.end ? this.spanOf(placeholder).start - 1 : page.lines.end(line);
    addTo(blocks, line, text);
    this.cite(blocks, line, contribution, {
      passage: partsOf(home, text, series),
      after: digestAbove(home, offset, series, true),
      shared: false,
    });
  }

  private print(addition: Addition): string {
    if (typeof addition === 'string') return addition;
    const { sourceLine, answer, series } = addition.contribution;
    const digests = { ...addition, answer: digestOfAnswer(answer, series), ids: series };
    const comment = writeDigests(digests, this.home.context.isMdx);
    this.comments.push(comment);
    return `${sourceLine}\n\n${comment}`;
  }

  private changed(problem: string): EditRefusal {
    return refuseWith(
      'changed-meanwhile',
      `${quote(this.node.heading.raw)} ${problem}`,
      'read-again',
      'Read the section again, and redo the integration.',
    );
  }

  private replace(
    given: Page,
    { replaces = '' }: IntegrationMarkdown,
    contribution: Contribution,
  ): EditRefusal | undefined {
    const { page, home, node } = this;
    const within = { start: page.lines.end(node.heading.last), end: extentOf(page, node.heading).end };
    const isContent = (at: number): boolean => (entryAt(home, at)?.layout ?? 'marker') === 'marker';
    const [span, other] = findWords(page.source, within, replaces, isContent);
    if (span === undefined) return this.changed(`does not say ${quote(replaces)}.`);
    if (other !== undefined) return this.changed(`says ${quote(replaces)} more than once, so give more of the words.`);
    const line = page.lines.lineAt(span.end);
    const block = blocksIn(page, node.heading.last, line + 1).at(-1);
    const gone = spansWithin(
      page.headings.map(({ text }) => text),
      span,
    ).length;
    this.headings += given.headings.length - gone;
    this.replacements.push(replaceWith(page, span, given.source.trim()));
    const passages = passagesOf(home);
    const { start } = passages.units[passages.indexAt(span.start)] as PassageUnit;
    this.cite(this.below, this.closeOf(block?.last ?? line), contribution, {
      ...partsOfReplacement(home, span, given.source.trim(), contribution.series),
      after: digestAbove(home, start - 1, contribution.series),
    });
    return undefined;
  }

  /** A subsection goes after the others of its level, and before the questions if the section holds those. */
  private placeFor(depth: number): number {
    const { page, home, node } = this;
    const children = childrenOf(home.nodes, node.heading);
    const next = children.find(({ heading, role }) => heading.depth < depth || role !== 'content');
    const last = next === undefined ? children.at(-1) : children[children.indexOf(next) - 1];
    return last === undefined
      ? this.end
      : this.closeOf(endOfProse(page, (home.nodes[last.heading.endIndex - 1] as Node).heading));
  }

  /** Rows and items take the place of those of an earlier answer in their block, or else go at its end. */
  private addJoin(
    { block, count, render }: Join,
    { series }: Contribution,
    old: readonly PassageUnit[],
  ): PassageDigests {
    const { home, page } = this;
    const first = old.find((unit) => unit.block === block);
    const joined = this.joined.get(block) ?? {
      count: 0,
      text: '',
      last: digestAbove(home, page.lines.end(block.last), series),
    };
    const following = first && block.items?.filter((line) => page.lines.start(line) >= first.start).length;
    const text = render(first ? -(following ?? 0) : joined.count);
    const passage = partsOf(home, text, series, block.kind === 'table');
    if (first === undefined) {
      this.joined.set(block, {
        count: joined.count + count,
        text: joined.text + text,
        last: passage.at(-1) ?? joined.last,
      });
      return { passage, after: joined.last, shared: false };
    }
    this.gone.delete(first);
    this.replacements.push(replaceWith(page, first, text.replace(LEADING_LINE_ENDS, '')));
    return { passage, after: digestAbove(home, first.start - 1, series), shared: false };
  }

  private addMarkdown(given: Page, contribution: Contribution, old: readonly PassageUnit[]): EditRefusal | undefined {
    const { page, home } = this;
    const counts = groupBy(old, ({ block }) => block);
    const stays = (block: Block): boolean =>
      !counts.has(block) || counts.get(block)?.length !== unitsIn(page, [block]).length;
    const join = findJoin(page, old.length === 0 ? this.blocks : this.blocks.filter(stays), given);
    if (typeof join === 'string') return refuseMarkdown(this.node, join);
    const [heading] = given.headings;
    const cut = heading === undefined ? given.source.length : given.lines.start(heading.first);
    const prose = given.source.slice(given.lines.start(join?.used ?? 0), cut).trim();
    if (join !== undefined) {
      const line = this.closeOf(join.block.last);
      const written = this.addJoin(
        join,
        contribution,
        old.filter((unit) => this.gone.has(unit)),
      );
      if (prose !== '') addTo(this.below, line, prose);
      const passage = [...written.passage, ...partsOf(home, prose, contribution.series)];
      this.cite(this.below, line, contribution, { ...written, passage });
    } else if (prose !== '') {
      this.addProse(this.below, this.lineFor(contribution), prose, contribution);
    }
    if (heading !== undefined)
      this.addProse(this.subsections, this.placeFor(heading.depth), given.source.slice(cut).trim(), contribution);
    this.headings += given.headings.length;
    return undefined;
  }

  /** Prose goes where the question's earlier passage was, or else at the end of the section's own. */
  private lineFor({ earlier }: Contribution): number {
    const line = passagesAt(this.home, earlier)[0]?.comment.block.last ?? Infinity;
    return line < this.node.heading.bodyEnd ? line : this.end;
  }

  /** Removes the passages of an earlier answer, and gives their units. One with words that were replaced loses only its source line. */
  private removeEarlier({ earlier, name }: Contribution, replaced: readonly Span[]): EditResult<PassageUnit[]> {
    const { home } = this;
    const removed: PassageUnit[] = [];
    for (const passage of passagesAt(home, earlier)) {
      const isEdited = passage.units.some(({ start, end }) =>
        replaced.some((span) => span.start < end && span.end > start),
      );
      const stays = isEdited || passage.units.length === 0;
      if (!stays && !isUntouched(home, passage)) return refuseTouched(home, passage, name);
      for (const unit of stays ? [] : passage.units) removed.push(unit);
      for (const unit of recordOf(home, passage)) this.gone.add(unit);
    }
    for (const unit of removed) this.gone.add(unit);
    this.headings -= removed.filter(({ block }) => block.kind === 'heading').length;
    return ok(removed);
  }

  /** Whether the section has this very answer already, in these words if the caller gave any. */
  private hasAlready({ earlier, answer, isWorded }: Contribution, text: string): boolean {
    const { home } = this;
    const passages = passagesAt(home, earlier);
    const latest = earlier.at(-1);
    if (passages.length === 0) return latest !== undefined && passageBefore(home, latest, text) !== undefined;
    const words = (units: readonly PassageUnit[]): string => units.flatMap(({ tokens }) => tokens('')).join(' ');
    return (
      passages.every((passage) => passage.state === 'kept' && isRecordedAnswer(passage, answer)) &&
      (!isWorded || words(passages.flatMap(({ units }) => units)) === words(unitsOfText(home, text)))
    );
  }

  /** Never guesses where an earlier passage starts: it is the very words that were given, or nothing is changed. */
  private supersede(contribution: Contribution, passage: string): EditRefusal | undefined {
    const { page, home } = this;
    const { earlier, supersede = '', series } = contribution;
    const span = earlier
      .toReversed()
      .filter((offset) => isSourceLine(page.lines.text(page.lines.lineAt(offset))))
      .map(
        (offset) =>
          passageBefore(home, offset, supersede) ??
          passageBefore(home, offset, toPassage(home, escapeHtml(supersede, home.context.isMdx))),
      )
      .find(Boolean);
    if (span === undefined)
      return this.changed(`does not have ${quote(supersede)} directly above a source line of the question.`);
    const first = page.lines.lineAt(span.start);
    const isAlike =
      itemStart(page, first) === undefined
        ? passage[0] === '|' && page.text[span.start] === '|'
        : OPENS_ITEM.test(passage);
    const gap = page.kinds[first - 1] === LineKind.text && !isAlike ? '\n' : '';
    this.headings -= spansWithin(
      page.headings.map(({ text }) => text),
      span,
    ).length;
    const passages = passagesOf(home);
    const next = passages.units[passages.indexAt(span.end) + 1];
    const source = this.print({
      contribution,
      passage: partsOf(home, passage, series, isAlike && passage[0] === '|'),
      after: digestAbove(home, span.start - 1, series),
      shared: false,
    });
    const end = next && passages.isComment(next) ? next.end : span.end;
    this.replacements.push(replaceWith(page, { ...span, end }, `${gap}${passage}\n\n${source}`));
    return undefined;
  }

  add(contribution: Contribution): EditRefusal | undefined {
    const { home, node } = this;
    const { earlier } = contribution;
    const texts = contribution.wordings.filter((each) => typeof each === 'string');
    const written: [Page, IntegrationMarkdown][] = [];
    for (const wording of contribution.wordings.filter((each) => typeof each !== 'string')) {
      const given = readMarkdown(home, node, wording.markdown);
      if (!given.ok) return given;
      written.push([given.value, wording]);
    }
    const passage = [...texts, ...written.map(([{ source }]) => source.trim())].join('\n\n');
    const isReplacing = written.some(([, { replaces }]) => replaces !== undefined);
    if (contribution.supersede !== undefined && earlier.length > 0) {
      if (isReplacing)
        return refuse(
          'invalid-input',
          `${quote(node.heading.raw)} is given both supersede and replaces. Leave one out.`,
        );
      this.headings += written.reduce((sum, [{ headings }]) => sum + headings.length, 0);
      return this.supersede(contribution, passage);
    }
    if (!isReplacing && this.hasAlready(contribution, passage)) return undefined;
    const count = this.replacements.length;
    for (const [given, wording] of written) {
      const refusal = wording.replaces === undefined ? undefined : this.replace(given, wording, contribution);
      if (refusal !== undefined) return refusal;
    }
    const old = this.removeEarlier(contribution, this.replacements.slice(count));
    if (!old.ok) return old;
    if (texts.length > 0) this.addProse(this.below, this.lineFor(contribution), texts.join('\n\n'), contribution);
    for (const [given, { replaces }] of written) {
      const refusal = replaces === undefined ? this.addMarkdown(given, contribution, old.value) : undefined;
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }

  /** The text that is to be replaced, which may lie in a subsection. A placeholder is, if it is bare. */
  get cuts(): readonly Span[] {
    return [...this.replacements, ...this.gone, ...(this.placeholder ? [this.spanOf(this.placeholder)] : [])];
  }

  edits(): TextEdit[] {
    const { page, placeholder } = this;
    const lines = [...new Set([...this.below.keys(), ...this.subsections.keys()])];
    const inserts = lines.map((line) => {
      const text = [...(this.below.get(line) ?? []), ...(this.subsections.get(line) ?? [])]
        .map((each) => this.print(each))
        .join('\n\n');
      if (placeholder === undefined || line !== this.end || this.replacements.length > 0)
        return insertBlock(page, line, text);
      const [above, below] = [
        page.kinds[placeholder.first - 1] === LineKind.blank ? '' : '\n',
        isCrowded(page, placeholder.last) ? '\n' : '',
      ];
      return replaceWith(page, this.spanOf(placeholder), above + text + below);
    });
    const joins = Array.from(this.joined, ([{ last }, { text }]) => insertAt(page, page.lines.end(last), text));
    const removals = cutsOf(this.home, this.gone).map((span) => ({ ...span, text: '' }));
    return [...this.replacements, ...removals, ...joins, ...inserts];
  }
}
