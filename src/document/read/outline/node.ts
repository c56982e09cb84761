import { LineKind } from '../../../markdown/block.js';
import type { Heading } from '../../../markdown/outline.js';
import { keyOf } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import type { Context } from '../lines/context.js';
import { isCertain, type Opening } from '../lines/opening-id.js';
import { asks, opensQuestion } from '../lines/question-openers.js';
import { isQuestionAnywhere } from './evidence.js';
import { namesSection, titleOf } from './section-titles.js';

/**
 * What a heading is for. A `topic` groups questions inside a `section`, where an `aside` holds none.
 * A `part` stands inside a question, and `content` is the rest of the document.
 */
export type Role = 'section' | 'topic' | 'aside' | 'question' | 'part' | 'content';

/** A heading with its place in the scheme. */
export interface Node {
  readonly heading: Heading;
  readonly opening: Opening | undefined;
  readonly number: string | null;
  readonly title: string;
  readonly key: string;
  role: Role;
  /** The innermost questions section that it stands in, which for a section is itself. */
  section: Node | undefined;
  /** The status that it, or a heading above it, gives to questions. */
  group: Status | undefined;
  /** For a question or a section, the line at which it ends. */
  end: number;
  /** How much says that it is a question, and the most that says so of any heading under it. */
  evidence: number;
  below: number;
  hasInnerSection: boolean;
}

const ENTRY_START = /^ {0,3}(?:[-*+] |\d{1,9}[.)] |\||#)/;

/** Whether a heading belongs to the document's outline, which leaves out the questions and their parts. */
export function isOutlined({ role }: Node): boolean {
  return role !== 'question' && role !== 'part';
}

/** Whether a heading's own body is a place for questions. */
export function isInSection(node: Node | undefined): boolean {
  return node?.role === 'section' || node?.role === 'topic';
}

/** Whether something under a heading asks: an item, a row, a subheading, or a paragraph that opens like a question. */
function asksBelow(context: Context, nodes: readonly Node[], { heading }: Node): boolean {
  const { lines, kinds } = context.page;
  for (let line = heading.last + 1; line < heading.end; line++) {
    if (kinds[line] !== LineKind.text && kinds[line] !== LineKind.heading) continue;
    const text = lines.text(line);
    if (
      ((ENTRY_START.test(text) || text.startsWith('  ')) && asks(text)) ||
      opensQuestion(context, line) !== undefined
    ) {
      return true;
    }
    if (context.strongAt(line) === 'question') return true;
  }
  const below = nodes.slice(heading.index + 1, heading.endIndex);
  return below.some(({ opening, key }) => isCertain(opening) || context.lexicon.statuses.exact(key) === 'Open');
}

function toNode(context: Context, heading: Heading): Node {
  const opening = context.opening(heading.raw);
  const { number, title } = isCertain(opening) ? { number: null, title: heading.raw } : titleOf(context, heading.raw);
  const key = isCertain(opening) ? '' : keyOf(title);
  const role = 'content';
  return {
    heading,
    opening,
    number,
    title,
    key,
    role,
    section: undefined,
    group: undefined,
    end: heading.end,
    evidence: 0,
    below: 0,
    hasInnerSection: false,
  };
}

/** Makes a node of each heading, and marks those whose titles make them questions sections. */
export function toNodes(context: Context, headings: readonly Heading[]): Node[] {
  const nodes = headings.map((heading) => toNode(context, heading));
  const namings = nodes.map(({ heading, opening, title, key }) => {
    const naming = key === '' ? undefined : namesSection(title, key, context.lexicon);
    return naming !== undefined && opening !== undefined && isQuestionAnywhere(context, heading, opening)
      ? undefined
      : naming;
  });
  // Where a document has a sure section, `Key questions` elsewhere in it is content, unless it comes right after one.
  const hasSure = namings.includes('surely');
  let last: Heading | undefined;
  for (const [index, node] of nodes.entries()) {
    const { heading } = node;
    const follows = last?.endIndex === index && last.depth === heading.depth;
    const isOutside = last === undefined || index >= last.endIndex;
    const isAside = (): boolean => context.lexicon.asides.has(nodes[heading.parent?.index ?? index]?.key ?? '');
    const isLikely =
      namings[index] === 'perhaps' &&
      isOutside &&
      (!hasSure || follows) &&
      !isAside() &&
      asksBelow(context, nodes, node);
    if (namings[index] !== 'surely' && !isLikely) continue;
    node.role = 'section';
    if (isOutside) last = heading;
  }
  return nodes;
}
