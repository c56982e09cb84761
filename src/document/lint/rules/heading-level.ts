import type { Heading } from '../../../markdown/outline.js';
import { contentStart, type Page, sliceOf } from '../../../markdown/page.js';
import { once } from '../../../text/collections.js';
import type { Fix } from '../../../text/diagnostic.js';
import { nameOf, QUESTION_DEPTH } from '../../format/question.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { HeadingEntry } from '../../read/interpret/entry.js';
import { childrenOf, type Node } from '../../read/outline/node.js';
import { headOf } from '../../read/reading.js';
import { eachHeading, type Rule, replacement } from '../rule.js';

/** Whether a question that becomes level 4 stays under its parent. One that stood too high returns to its section. */
function keepsParent({ heading, parent, section }: Node, above: Heading | undefined): boolean {
  const isTooHigh = section !== undefined && heading.depth <= section.heading.depth;
  return above === heading.parent || (isTooHigh && (above === parent?.heading || above === section.heading));
}

/** Whether the headings after a question that becomes level 4 stay under theirs, given which later questions move. */
function keepsFollowers(nodes: readonly Node[], node: Node, moving: ReadonlySet<Node>): boolean {
  const { depth, endIndex } = node.heading;
  const next = nodes[endIndex];
  if (depth > QUESTION_DEPTH) return next === undefined || next.heading.depth <= QUESTION_DEPTH || moving.has(next);
  return childrenOf(nodes, node.heading).every(
    ({ role, heading }) => role === 'question' || heading.depth > QUESTION_DEPTH,
  );
}

/** The questions that can become level 4 together. `### Fines?` after the topic `### Shelves` would fall under it. */
function findMovable({ nodes }: IndexedDocument): Set<Node> {
  const moving = new Set<Node>();
  for (const node of nodes.toReversed()) {
    if (node.role === 'question' && keepsFollowers(nodes, node, moving)) moving.add(node);
  }
  /** The last heading so far that stays above level 4. */
  let above: Heading | undefined;
  for (const node of nodes) {
    if (!keepsParent(node, above) && node.heading.depth !== QUESTION_DEPTH) moving.delete(node);
    if (!moving.has(node) && node.heading.depth < QUESTION_DEPTH) above = node.heading;
  }
  return moving;
}

function toLevel4(page: Page, { start, syntax: { heading } }: HeadingEntry): Fix {
  const [end, text] =
    heading.style === 'hashes'
      ? [heading.text.start, '']
      : [page.lines.end(heading.last), sliceOf(page, heading.text).replaceAll('\n', ' ')];
  return replacement('Make it a level 4 heading', true, { start, end }, `#### ${text}`);
}

export const headingLevel: Rule = {
  about: 'layout',
  severity: 'error',
  fixable: true,
  check(doc, options) {
    const { page } = doc;
    const movable = once(() => findMovable(doc));
    return eachHeading((entry) => {
      const { heading, node } = entry.syntax;
      const unspaced = heading.text.start === contentStart(page, heading.first) + heading.depth;
      if (heading.depth === QUESTION_DEPTH && !heading.nested && !unspaced) return undefined;
      const problem =
        heading.depth !== QUESTION_DEPTH
          ? `has a level ${heading.depth} heading`
          : unspaced
            ? 'has no space after its "####"'
            : 'has an indented heading';
      const fix = movable().has(node) ? toLevel4(page, entry) : undefined;
      const remedy = `Start its line with "#### "${fix ? '' : ', and adjust the headings around it'}.`;
      return { span: headOf(doc, entry), message: `${nameOf(entry)} ${problem}. ${remedy}`, fix };
    })(doc, options);
  },
};
