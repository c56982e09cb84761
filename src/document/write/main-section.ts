import type { TextEdit } from '../../text/edits.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { type HeadingEntry, isHeadingEntry } from '../read/interpret/entry.js';
import { ownerOf } from '../read/interpret/own-section.js';
import type { Node } from '../read/outline/node.js';
import type { Reading } from '../read/reading.js';
import { type Rendered, SECTION_HEADING } from './canonical.js';
import { type Committed, commit } from './commit.js';
import type { EditResult } from './errors.js';
import { closingLine, endOfProse, insertBlock, lastLine } from './placement.js';

/**
 * The questions section that takes new questions, by preference one that has some with headings.
 * There is none if each belongs to a section of the content.
 */
export function mainSection({ nodes, file }: Reading, which: 'first' | 'last'): Node | undefined {
  const sections = [...(file ? [file] : []), ...nodes].filter(
    ({ role, group, kind }) => role === 'section' && group === undefined && kind !== 'log',
  );
  const headed = new Set(nodes.flatMap(({ role, section }) => (role === 'question' ? [section] : [])));
  const filled = sections.filter((section) => headed.has(section));
  if (filled.length > 0) return filled.at(which === 'first' ? 0 : -1);
  const owners = sections.map((section) => ownerOf(section));
  const shared = new Set(owners).size > 1 ? sections.filter((_, index) => owners[index] === undefined) : sections;
  return shared.find(({ hasInnerSection }) => !hasInnerSection) ?? shared[0];
}

/** Puts questions after the last one with a heading in the main questions section, or in a new section at the end of the document. */
export function appendQuestions(
  doc: IndexedDocument,
  questions: readonly Rendered[],
  home: Node | undefined,
  heading = SECTION_HEADING,
  after?: HeadingEntry,
  more: readonly TextEdit[] = [],
): EditResult<Committed> {
  const { page, entries } = doc;
  if (questions.length === 0) return commit(doc, { edits: [] }, entries);
  const last = after ?? entries.filter(isHeadingEntry).findLast(({ syntax }) => syntax.node.section === home);
  const isNew = home === undefined && after === undefined;
  const line = isNew
    ? lastLine(page)
    : last === undefined
      ? Math.max(0, endOfProse(page, (home as Node).heading))
      : closingLine(page, last);
  const blocks = [...(isNew ? [heading] : []), ...questions.map(({ block }) => block)];
  const edit = insertBlock(page, line, blocks.join('\n\n'));
  const above = entries.filter(({ start }) => start < edit.start);
  const expected = [...above, ...questions.map(({ values }) => values), ...entries.slice(above.length)];
  return commit(doc, { edits: [edit, ...more], headings: Number(isNew), markers: Infinity }, expected);
}
