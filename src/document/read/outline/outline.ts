import { buildOutline } from '../../../markdown/outline.js';
import { QUESTION_DEPTH } from '../../format/question.js';
import { groupStatus, saysOpen } from '../../language/statuses.js';
import { CLARIFICATIONS } from '../../language/written-words.js';
import type { Context } from '../lines/context.js';
import { strongFields } from './evidence.js';
import { findSections } from './find-sections.js';
import { meantHeadings } from './meant-headings.js';
import { type Group, isInSection, type Node, type Role, type Titled, toTitled } from './node.js';
import { roleOf } from './roles.js';
import { type Weight, weigher } from './weights.js';

const LEADING_SYMBOL = /^\p{So}/u;

/** The headings of a document with their roles. */
export interface Outline {
  readonly nodes: readonly Node[];
  /** The section that the whole file is, if its name says so. */
  readonly file: Node | undefined;
}

type Growing = { -readonly [Key in keyof Node]: Node[Key] };

/** The status of a heading's own title or else of the one above it. `Still open` under `Resolved` inherits none. */
function groupOf({ lexicon }: Context, node: Node, isNamedSection: boolean): Group | undefined {
  // The title of `✅ Storage` has lost its symbol.
  const symbol = LEADING_SYMBOL.exec(node.heading.raw)?.[0] ?? '';
  const status = isInSection(node) ? groupStatus(symbol + node.title, lexicon) : undefined;
  // `未決` names a section, which holds questions of any status.
  if (status !== undefined && !(isNamedSection && status === 'Open')) return { ...node.heading.text, status };
  if (node.role === 'section') return undefined;
  return node.role === 'topic' && saysOpen(node.term, lexicon) ? undefined : node.parent?.group;
}

/** The level below which headings are parts of a question. Once it has had its targets, none is. */
function partsBelowOf(context: Context, { heading, section }: Node): number {
  if (strongFields(context, heading).has('targets')) return Infinity;
  return heading.depth < (section?.heading.depth ?? 0) ? QUESTION_DEPTH : heading.depth;
}

function endsLog({ kind }: Node, { title }: Titled): boolean {
  return kind === 'log' && title === CLARIFICATIONS.next;
}

/** Decides what each heading is for, from the first to the last. */
export function readOutline(context: Context, path: string | undefined): Outline {
  const all = buildOutline(context.page, meantHeadings(context)).map((heading) => toTitled(context, heading));
  const sections = findSections(context, all, path);
  const weighTitled = weigher(context, all, sections);
  const weigh = ({ heading }: Titled): Weight => weighTitled(all[heading.index] ?? (sections.file as Titled));
  const toNode = (titled: Titled, role: Role, parent: Node | undefined, outer: Node | undefined): Growing => {
    const { heading, opening, number, title, key, term } = titled;
    const isSection = role === 'section';
    const node: Growing = {
      heading,
      opening,
      number,
      title,
      key,
      term,
      role,
      parent,
      section: outer,
      group: undefined,
      kind: (isSection ? sections.kinds.get(titled) : outer?.kind) ?? 'plain',
      end: heading.bodyEnd,
      hasInnerSection: isSection && weigh(titled).hasInnerSection,
    };
    if (isSection) node.section = node;
    node.group = groupOf(context, node, sections.kinds.has(titled));
    return node;
  };

  const file = sections.file && toNode(sections.file, 'section', undefined, undefined);
  const nodes: Growing[] = [];
  let open: Growing[] = file ? [file] : [];
  let question: Growing | undefined;
  let partsBelow = Infinity;
  for (const titled of all) {
    const { heading } = titled;
    const outer = open.filter((section) => section.heading.depth < heading.depth && !endsLog(section, titled));
    const [parent, lastSection, section] = [nodes[heading.parent?.index ?? -1] ?? file, open.at(-1), outer.at(-1)];
    const isNamedSection = sections.kinds.has(titled);
    const role = roleOf({ context, titled, all, weigh, isNamedSection, parent, lastSection, section, partsBelow });
    // A question at too high a level does not end its section.
    if (role !== 'question' && role !== 'part') open = outer;
    const node = toNode(titled, role, parent, open.at(-1));
    nodes.push(node);
    if (role === 'section') open.push(node);
    if (role !== 'part') {
      question = role === 'question' ? node : undefined;
      partsBelow = question === undefined ? Infinity : partsBelowOf(context, question);
    }
    for (const each of question ? [...open, question] : open) each.end = heading.bodyEnd;
  }
  return { nodes, file };
}
