import { buildOutline } from '../../../markdown/outline.js';
import { mapped } from '../../../text/collections.js';
import { QUESTION_DEPTH } from '../../format/question.js';
import { leavesGroup } from '../../language/statuses.js';
import { CLARIFICATIONS } from '../../language/written-words.js';
import type { ReaderRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { strongFields } from './evidence.js';
import { findSections } from './find-sections.js';
import { meantHeadings } from './meant-headings.js';
import { type Group, type HeadingRole, isInSection, type Node, type Titled, toTitled } from './node.js';
import { ruleOfHeading } from './roles.js';
import { type Weight, weigher } from './weights.js';

const LEADING_SYMBOL = /^\p{So}/u;

/** The headings of a document with their roles. */
export interface Outline {
  readonly nodes: readonly Node[];
  /** The section that the whole file is, if its name says so. */
  readonly file: Node | undefined;
  /** What was decided about the whole file, if its name says anything. */
  readonly fileRule: ReaderRule | undefined;
}

type NodeDraft = { -readonly [Key in keyof Node]: Node[Key] };

/** The status of a heading's own title or else of the one above it. `Still open` under `Resolved` inherits none. */
function groupOf({ lexicon, groupStatus }: Context, node: Node, isNamedSection: boolean): Group | undefined {
  // The title of `✅ Storage` has lost its symbol.
  const status = isInSection(node)
    ? groupStatus((LEADING_SYMBOL.exec(node.heading.raw)?.[0] ?? '') + node.title)
    : undefined;
  // `未決` names a section, which holds questions of any status.
  if (status !== undefined && !(isNamedSection && status === 'Open')) return { ...node.heading.text, status };
  if (node.role === 'section') return undefined;
  return node.role === 'topic' && leavesGroup(node.term, lexicon) ? undefined : node.parent?.group;
}

/** The level below which headings are parts of a question. After its list of targets, no heading is. */
function partsBelowOf(context: Context, { heading, section }: Node): number {
  if (strongFields(context, heading).has('targets')) return Infinity;
  return heading.depth < (section?.heading.depth ?? 0) ? QUESTION_DEPTH : heading.depth;
}

function endsLog({ kind }: Node, { title }: Titled): boolean {
  return kind === 'log' && title === CLARIFICATIONS.next;
}

function roleOf({ role }: ReaderRule, section: Node | undefined): HeadingRole {
  if (role !== 'ignored' && role !== 'index') return role;
  return section === undefined ? 'content' : 'aside';
}

/** Decides what each heading is for, from the first to the last. */
export function readOutline(context: Context, path: string | undefined): Outline {
  const all = mapped(buildOutline(context.page, meantHeadings(context)), (heading) => toTitled(context, heading));
  const sections = findSections(context, all, path);
  const weighTitled = weigher(context, all, sections);
  const weigh = ({ heading }: Titled): Weight => weighTitled(all[heading.index] ?? (sections.file as Titled));
  const { fileRule } = sections;
  const doubtfulFileRule = fileRule?.isDoubtful && fileRule;
  const toNode = (titled: Titled, rule: ReaderRule, parent: Node | undefined, outer: Node | undefined): NodeDraft => {
    const { heading, opening, number, title, key, term } = titled;
    const role = roleOf(rule, outer);
    const isSection = role === 'section';
    const node: NodeDraft = {
      heading,
      opening,
      number,
      title,
      key,
      term,
      role,
      rule,
      ignoredBy: sections.ignored.get(titled),
      passedOverBy:
        role !== 'content' ? undefined : rule.isDoubtful ? rule : (parent?.passedOverBy ?? doubtfulFileRule),
      parent,
      section: outer,
      group: undefined,
      kind: (isSection ? sections.kinds.get(titled) : outer?.kind) ?? 'plain',
      end: heading.bodyEnd,
      hasInnerSection: isSection && heading.endIndex > heading.index + 1 && weigh(titled).hasInnerSection,
    };
    if (isSection) node.section = node;
    node.group = groupOf(context, node, sections.kinds.has(titled));
    // `Still open` and `Resolved` set the questions of a mixed section apart from its risks.
    if (node.kind === 'mixed' && !isSection && (node.group?.status ?? 'Deferred') !== 'Deferred') node.kind = 'plain';
    return node;
  };

  const file = sections.file && fileRule && toNode(sections.file, fileRule, undefined, undefined);
  const nodes: NodeDraft[] = [];
  let open: NodeDraft[] = file ? [file] : [];
  let question: NodeDraft | undefined;
  let partsBelow = Infinity;
  for (const titled of all) {
    const { heading } = titled;
    const outer = open.filter((section) => section.heading.depth < heading.depth && !endsLog(section, titled));
    const parent = heading.parent === undefined ? file : nodes[heading.parent.index];
    const lastSection = open.at(-1);
    const section = outer.at(-1);
    const rule = ruleOfHeading({ context, titled, all, weigh, sections, parent, lastSection, section, partsBelow });
    const { role } = rule;
    // A question at too high a level does not end its section, and an ignored heading is as if it were not there.
    if (role !== 'question' && role !== 'part' && role !== 'ignored') open = outer;
    const around = role === 'ignored' ? outer : open;
    const node = toNode(titled, rule, parent, around.at(-1));
    nodes.push(node);
    if (role === 'section') open.push(node);
    if (role !== 'part') {
      question = role === 'question' ? node : undefined;
      partsBelow = question === undefined ? Infinity : partsBelowOf(context, question);
    }
    for (const each of around) each.end = heading.bodyEnd;
    if (question !== undefined) question.end = heading.bodyEnd;
  }
  return { nodes, file, fileRule };
}
