import type { Heading } from '../../markdown/outline.js';
import { blocksIn } from '../../markdown/page.js';
import { QUESTION_DEPTH } from '../question.js';
import type { Context } from './context.js';
import { Evidence, evidenceOf, isQuestionAnywhere, opensWithQuestions, strongFields } from './evidence.js';
import { isCertain } from './id.js';
import { type Node, type Role, toNodes } from './nodes.js';
import { groupStatus } from './status.js';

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
    if (node.role !== 'section' && isSure(context, node)) node.evidence = Evidence.id;
    else
      node.evidence = isNamed
        ? Evidence.none
        : Math.max(evidenceOf(context, node.heading, node.opening), node.evidence);
    // `### Options` and `### Decision` speak for the heading above them.
    if (label !== undefined && parent !== section) {
      parent.evidence = Math.max(parent.evidence, label.name === undefined ? Evidence.wording : Evidence.fields);
    }
    parent.below = Math.max(parent.below, node.below, node.evidence);
    parent.hasInnerSection ||= node.hasInnerSection || node.role === 'section';
  }
}

function hasProse(context: Context, { heading }: Node): boolean {
  return blocksIn(context.page, heading.last + 1, heading.bodyEnd).some(({ kind }) => kind === 'paragraph');
}

function isQuestionIn(context: Context, node: Node, section: Node, nodes: readonly Node[]): boolean {
  const { evidence, below, heading, opening } = node;
  if (evidence === Evidence.id) {
    // `Q1: Storage` above `Q1.1` and `Q1.2` is their topic.
    const child = heading.endIndex > heading.index + 1 ? nodes[heading.index + 1]?.opening?.id : undefined;
    return !child?.startsWith(`${opening?.id}.`) || strongFields(context, heading).size > 0;
  }
  if (evidence === Evidence.fields) return below < Evidence.id || strongFields(context, heading).has('question');
  if (evidence === Evidence.wording)
    return below < Evidence.fields && (below < Evidence.wording || heading.raw.endsWith('?'));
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

/** Decides what each heading is for. */
export function assignRoles(context: Context, headings: readonly Heading[]): Node[] {
  const nodes = toNodes(context, headings);
  const sections: Node[] = [];
  let question: { node: Node; depth: number } | undefined;
  for (const node of nodes) {
    const { heading, opening } = node;
    if (question !== undefined && heading.depth > question.depth && !startsAnew(context, node)) {
      Object.assign(node, { role: 'part', section: question.node.section });
      question.node.end = heading.bodyEnd;
      continue;
    }
    let section = sections.at(-1);
    const leaves = section === undefined || heading.depth <= section.heading.depth;
    // A question at too high a level does not end the section.
    const isLoose =
      leaves &&
      node.role !== 'section' &&
      ((section !== undefined && isCertain(opening)) || isQuestionAnywhere(context, heading, opening));
    if (section?.heading.depth === heading.depth && context.lexicon.statuses.exact(node.key) !== undefined)
      node.role = 'section';
    for (; !isLoose && section !== undefined && heading.depth <= section.heading.depth; section = sections.at(-1))
      sections.pop();

    if (node.role === 'section') {
      if (section === undefined || heading.index >= section.heading.endIndex) weigh(context, nodes, node);
      sections.push(node);
      section = node;
    } else if (isLoose) node.role = 'question';
    else if (section !== undefined) {
      if (heading.index >= section.heading.endIndex)
        node.evidence = isSure(context, node) ? Evidence.id : evidenceOf(context, heading, opening);
      node.role = roleIn(context, node, section, nodes);
    }
    node.section = section;
    for (const open of sections) open.end = heading.bodyEnd;
    const inherited = section === undefined ? undefined : nodes[heading.parent?.index ?? -1]?.group;
    const groups = node.role === 'section' || node.role === 'topic';
    node.group =
      (groups ? groupStatus(node.title, context.lexicon) : undefined) ??
      (node.role === 'section' ? undefined : inherited);

    question = undefined;
    if (node.role !== 'question') continue;
    node.end = heading.bodyEnd;
    const depth =
      leaves && section !== undefined && heading.depth < section.heading.depth ? QUESTION_DEPTH : heading.depth;
    if (!strongFields(context, heading).has('targets')) question = { node, depth };
  }
  return nodes;
}
