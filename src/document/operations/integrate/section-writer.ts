import { type Block, LineKind } from '../../../markdown/block.js';
import { escapeHtml } from '../../../markdown/html.js';
import { itemStart } from '../../../markdown/items.js';
import { extentOf } from '../../../markdown/outline.js';
import { blocksIn, type Page, sliceOf } from '../../../markdown/page.js';
import { addTo } from '../../../text/collections.js';
import type { TextEdit } from '../../../text/edits.js';
import { type Span, spansWithin } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { refuse, refuseWith } from '../../../text/result.js';
import { isBarePlaceholder } from '../../language/placeholders.js';
import { isSourceLine } from '../../language/written-words.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { childrenOf, type Node } from '../../read/outline/node.js';
import { entryAt } from '../../read/reading.js';
import type { EditRefusal } from '../../write/errors.js';
import { endOfProse, insertAt, insertBlock, isCrowded, replaceWith } from '../../write/placement.js';
import { findWords } from './find-words.js';
import { findJoin } from './join.js';
import { readMarkdown, refuseMarkdown } from './own-markdown.js';
import { passageBefore, toPassage } from './passage.js';
import type { IntegrationMarkdown } from './request.js';

/** What one question gives one section. */
export interface Contribution {
  /** Text that is escaped already, or a host's Markdown. */
  readonly wordings: readonly (string | IntegrationMarkdown)[];
  readonly sourceLine: string;
  /** The offsets of the source lines that the section has from the question. */
  readonly earlier: readonly number[];
  readonly supersede: string | undefined;
}

const AROUND_PLACEHOLDER = /^[-*+] +|^<!-- ?| ?-->$/g;
const OPENS_ITEM = /^(?:[-*+]|\d{1,9}[.)]) /;

/** Gathers what the answers of one integration do to a section. */
export class SectionWriter {
  /** By how many the section's headings grow. */
  headings = 0;
  private readonly replacements: TextEdit[] = [];
  private readonly joined = new Map<Block, { count: number; text: string }>();
  /** Blocks to put below a line. Subsections come last, as nothing of the section's own can follow them. */
  private readonly below = new Map<number, string[]>();
  private readonly subsections = new Map<number, string[]>();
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
    this.end = endOfProse(page, heading);
    this.placeholder = isBare ? only : undefined;
    this.blocks = isBare ? [] : all.filter(({ last }) => entryAt(home, page.lines.start(last)) === undefined);
  }

  private spanOf({ first, last }: Block): Span {
    const { lines } = this.home.page;
    return { start: lines.start(first), end: lines.end(last) };
  }

  /** The last line of a block, or of the source lines that follow it. */
  private closeOf(last: number): number {
    const { page, node } = this;
    let line = last;
    for (const block of blocksIn(page, last + 1, node.heading.end)) {
      if (!isSourceLine(sliceOf(page, this.spanOf(block)))) break;
      line = block.last;
    }
    return line;
  }

  private changed(problem: string): EditRefusal {
    return refuseWith(
      'changed-meanwhile',
      `${quote(this.node.heading.raw)} ${problem}`,
      'read-again',
      'Read the section again, and redo the integration.',
    );
  }

  private replace(given: Page, { replaces = '' }: IntegrationMarkdown, sourceLine: string): EditRefusal | undefined {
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
    addOnce(this.below, this.closeOf(block?.last ?? line), sourceLine);
    return undefined;
  }

  /** A subsection goes after the others of its level, and before the questions if the section holds those. */
  private placeFor(depth: number): number {
    const { page, home, node } = this;
    const children = childrenOf(home.nodes, node.heading);
    const next = children.find(({ heading, role }) => heading.depth < depth || role !== 'content');
    const last = next === undefined ? children.at(-1) : children[children.indexOf(next) - 1];
    return last === undefined ? this.end : endOfProse(page, (home.nodes[last.heading.endIndex - 1] as Node).heading);
  }

  private addMarkdown(given: Page, sourceLine: string): EditRefusal | undefined {
    const join = findJoin(this.page, this.blocks, given);
    if (typeof join === 'string') return refuseMarkdown(this.node, join);
    const [heading] = given.headings;
    const cut = heading === undefined ? given.source.length : given.lines.start(heading.first);
    const prose = given.source.slice(given.lines.start(join?.used ?? 0), cut).trim();
    const line = join === undefined ? this.end : this.closeOf(join.block.last);
    const place = heading && this.placeFor(heading.depth);
    if (join !== undefined) {
      const { count, text } = this.joined.get(join.block) ?? { count: 0, text: '' };
      this.joined.set(join.block, { count: count + join.count, text: text + join.render(count) });
    }
    if (prose !== '') addTo(this.below, line, prose);
    if (join !== undefined || prose !== '') addOnce(this.below, line, sourceLine);
    if (place !== undefined) addTo(this.subsections, place, `${given.source.slice(cut).trim()}\n\n${sourceLine}`);
    this.headings += given.headings.length;
    return undefined;
  }

  /** Never guesses where an earlier passage starts: it is the very words that were given, or nothing is changed. */
  private supersede({ earlier, supersede = '', sourceLine }: Contribution, passage: string): EditRefusal | undefined {
    const { page, home } = this;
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
    this.replacements.push(replaceWith(page, span, `${gap}${passage}\n\n${sourceLine}`));
    return undefined;
  }

  add(contribution: Contribution): EditRefusal | undefined {
    const { home, node } = this;
    const { sourceLine, earlier } = contribution;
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
    const latest = earlier.at(-1);
    if (latest !== undefined && !isReplacing && passageBefore(home, latest, passage) !== undefined) return undefined;
    if (texts.length > 0) addTo(this.below, this.end, texts.join('\n\n'));
    if (texts.length > 0) addOnce(this.below, this.end, sourceLine);
    for (const [given, wording] of written) {
      const refusal =
        wording.replaces === undefined ? this.addMarkdown(given, sourceLine) : this.replace(given, wording, sourceLine);
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }

  /** The text that is to be replaced, which may lie in a subsection. A placeholder is, if it is bare. */
  get cuts(): readonly Span[] {
    return this.placeholder === undefined ? this.replacements : [...this.replacements, this.spanOf(this.placeholder)];
  }

  edits(): TextEdit[] {
    const { page, placeholder } = this;
    const lines = [...new Set([...this.below.keys(), ...this.subsections.keys()])];
    const inserts = lines.map((line) => {
      const text = [...(this.below.get(line) ?? []), ...(this.subsections.get(line) ?? [])].join('\n\n');
      if (placeholder === undefined || line !== this.end || this.replacements.length > 0)
        return insertBlock(page, line, text);
      const [above, below] = [
        page.kinds[placeholder.first - 1] === LineKind.blank ? '' : '\n',
        isCrowded(page, placeholder.last) ? '\n' : '',
      ];
      return replaceWith(page, this.spanOf(placeholder), above + text + below);
    });
    const joins = Array.from(this.joined, ([{ last }, { text }]) => insertAt(page, page.lines.end(last), text));
    return [...this.replacements, ...joins, ...inserts];
  }
}

/** One source line does for all that a question put above it. */
function addOnce(blocks: Map<number, string[]>, line: number, sourceLine: string): void {
  if (blocks.get(line)?.at(-1) !== sourceLine) addTo(blocks, line, sourceLine);
}
