import type { Heading } from '../../../markdown/outline.js';
import { blocksIn } from '../../../markdown/page.js';
import { QUESTION_DEPTH, type Status } from '../../format/question.js';
import { saysNone } from '../../language/placeholders.js';
import { groupStatus } from '../../language/statuses.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { Evidence, evidenceOf, isQuestionAnywhere, opensWithQuestions, strongFields } from './evidence.js';
import { isInSection, type Node, type Role, toNodes } from './node.js';

function isSure(context: Context, { heading, opening }: Node): boolean {
  return (
    isCertain(opening) ||
    (strongFields(context, heading).has('targets') && isQuestionAnywhere(context, heading, opening))
  );
}

/** A title such as `Resolved` or `Questions`, which can only stand above questions. */
function isGroupTitle({ lexicon }: Context, { key }: Node): boolean {
  return lexicon.statuses.exact(key) !== undefined || lexicon.sectionHints.has(key);
}

/** Weighs every heading under a section, from the last up, so that each knows what stands below it. */
function weigh(context: Context, nodes: readonly Node[], section: Node): void {
  const { labels, asides } = context.lexicon;
  for (let index = section.heading.endIndex - 1; index > section.heading.index; index--) {
    const node = nodes[index] as Node;
    const parent = nodes[node.heading.parent?.index ?? index] as Node;
    const isGroup = isGroupTitle(context, node);
    const label = isGroup ? undefined : labels.exact(node.key);
    const isNamed =
      isGroup || label !== undefined || node.role === 'section' || (asides.has(node.key) && !node.title.endsWith('?'));
    if (node.role !== 'section' && isSure(context, node)) {
      node.evidence = Evidence.id;
    } else {
      node.evidence = isNamed
        ? Evidence.none
        : Math.max(evidenceOf(context, node.heading, node.opening), node.evidence);
    }
    // `### Options` and `### Decision` speak for the heading above them.
    if (label !== undefined && parent !== section) {
      parent.evidence = Math.max(parent.evidence, label.name === undefined ? Evidence.wording : Evidence.fields);
    }
    parent.below = Math.max(parent.below, node.below, node.evidence);
    parent.hasInnerSection ||= node.hasInnerSection || node.role === 'section';
  }
}

function hasProse(context: Context, { heading }: Node): boolean {
  const { page, lexicon } = context;
  return blocksIn(page, heading.last + 1, heading.bodyEnd).some(
    ({ kind, first }) => kind === 'paragraph' && !saysNone(page.lines.text(first), lexicon),
  );
}

function isQuestionIn(context: Context, node: Node, section: Node, nodes: readonly Node[]): boolean {
  const { evidence, below, heading, opening } = node;
  if (evidence === Evidence.id) {
    // `Q1: Storage` above `Q1.1` and `Q1.2` is their topic.
    const child = heading.endIndex > heading.index + 1 ? nodes[heading.index + 1]?.opening?.id : undefined;
    return !child?.startsWith(`${opening?.id}.`) || strongFields(context, heading).size > 0;
  }
  if (evidence === Evidence.fields) return below < Evidence.id || strongFields(context, heading).has('question');
  if (evidence === Evidence.wording) {
    return below < Evidence.fields && (below < Evidence.wording || heading.raw.endsWith('?'));
  }
  if (below > Evidence.none || section.hasInnerSection) return false;
  if (evidence === Evidence.number) return section.below < Evidence.id;
  // A bare title is a question only where the others are bare too, or at least have no IDs.
  const siblings = nodes[heading.parent?.index ?? -1]?.below ?? Evidence.none;
  const peer = nodes[heading.parent?.index === undefined ? -1 : heading.parent.index + 1];
  const bare =
    siblings === Evidence.none
      ? section.below === Evidence.none
      : siblings < Evidence.id && peer?.opening === undefined;
  return (
    bare &&
    hasProse(context, node) &&
    !opensWithQuestions(context, heading, evidence) &&
    !opensWithQuestions(context, section.heading, Evidence.none)
  );
}

function roleIn(context: Context, node: Node, section: Node, nodes: readonly Node[]): Role {
  const { labels, asides } = context.lexicon;
  const parent = nodes[node.heading.parent?.index ?? -1];
  if (node.evidence < Evidence.fields) {
    if (isGroupTitle(context, node)) return 'topic';
    const isAside = (asides.has(node.key) && !node.title.endsWith('?')) || labels.exact(node.key) !== undefined;
    if (isAside || (parent?.role === 'aside' && node.evidence < Evidence.wording)) return 'aside';
  }
  if (isQuestionIn(context, node, section, nodes)) return 'question';
  return section.hasInnerSection && groupStatus(node.title, context.lexicon) === undefined ? 'aside' : 'topic';
}

/** Whether a heading below a question's own is a question too, and not part of that one. */
function startsAnew(context: Context, node: Node): boolean {
  const fields = strongFields(context, node.heading);
  return isCertain(node.opening) || (fields.has('status') && fields.has('question'));
}

/** Whether a heading is a question although it stands outside any section, or at too high a level for its own. */
function isLooseQuestion(context: Context, { heading, opening, role }: Node, section: Node | undefined): boolean {
  if (role === 'section' || (section !== undefined && heading.depth > section.heading.depth)) return false;
  return (section !== undefined && isCertain(opening)) || isQuestionAnywhere(context, heading, opening);
}

/** Gives a heading its role and its section. `sections` are those that are open, the innermost last. */
function place(context: Context, nodes: readonly Node[], node: Node, sections: Node[]): void {
  const { heading } = node;
  const isLoose = isLooseQuestion(context, node, sections.at(-1));
  // `Resolved` straight after a questions section goes on with it.
  if (sections.at(-1)?.heading.depth === heading.depth && context.lexicon.statuses.exact(node.key) !== undefined) {
    node.role = 'section';
  }
  while (!isLoose && heading.depth <= (sections.at(-1)?.heading.depth ?? 0)) sections.pop();
  const section = sections.at(-1);
  // A question at too high a level does not end its section, which so runs on past what was weighed with it.
  const isWeighed = section !== undefined && heading.index < section.heading.endIndex;
  if (node.role === 'section') {
    if (!isWeighed) weigh(context, nodes, node);
    sections.push(node);
  } else if (isLoose) {
    node.role = 'question';
  } else if (section !== undefined) {
    if (!isWeighed) node.evidence = isSure(context, node) ? Evidence.id : evidenceOf(context, heading, node.opening);
    node.role = roleIn(context, node, section, nodes);
  }
  node.section = sections.at(-1);
}

function groupOf(context: Context, node: Node, parent: Node | undefined): Status | undefined {
  const own = isInSection(node) ? groupStatus(node.title, context.lexicon) : undefined;
  return own ?? (node.role === 'section' || node.section === undefined ? undefined : parent?.group);
}

/** The level below which headings are parts of a question. Once it has had its targets, none is. */
function partsBelow(context: Context, { heading, section }: Node): number {
  if (strongFields(context, heading).has('targets')) return Infinity;
  return heading.depth < (section?.heading.depth ?? 0) ? QUESTION_DEPTH : heading.depth;
}

/** Decides what each heading is for. */
export function assignRoles(context: Context, headings: readonly Heading[]): Node[] {
  const nodes = toNodes(context, headings);
  const sections: Node[] = [];
  let question: { node: Node; depth: number } | undefined;
  for (const node of nodes) {
    const { heading } = node;
    if (question !== undefined && heading.depth > question.depth && !startsAnew(context, node)) {
      node.role = 'part';
      node.section = question.node.section;
    } else {
      place(context, nodes, node, sections);
      node.group = groupOf(context, node, nodes[heading.parent?.index ?? -1]);
      question = node.role === 'question' ? { node, depth: partsBelow(context, node) } : undefined;
    }
    if (question !== undefined) question.node.end = heading.bodyEnd;
    for (const section of sections) section.end = heading.bodyEnd;
  }
  return nodes;
}
