import type { Section } from '../document/format/index.js';
import {
  destinationOf,
  type IndexedDocument,
  isOutlined,
  matchTarget,
  type Node,
  type Syntax,
  toSection,
} from '../document/index.js';
import { requireValue } from '../text/arguments.js';
import { linkTo } from '../text/paths.js';
import { matchAt } from '../text/patterns.js';
import type { Range, Span } from '../text/position.js';
import type { Contents } from './contents.js';
import { unreadableOf } from './file.js';
import { aPlace, type FileOffset } from './locate.js';
import { contentsOf, type Workspace } from './workspace.js';

/** A target where it is written, and what it names. */
export interface TargetAtOffset {
  /** Empty where a target could stand, but none does yet. */
  readonly range: Range;
  /** The file that its sections are in. */
  readonly path: string;
  /** Those that it names or, if it is ambiguous, could mean. */
  readonly sections: Section[];
}

/** What would be markup in a target, or would end it. */
const NOT_PLAIN = /[|<>[\]*_`\\&{;,]/;
const EMPTY_BULLET = /\s{0,100}[-*+](?=[ \t]{0,100}$)/my;

/** Where the spaces before an offset start. */
function beforeSpaces(source: string, offset: number): number {
  let start = offset;
  while (source[start - 1] === ' ' || source[start - 1] === '\t') start--;
  return start;
}

/** `cursor` takes in the spaces before it. A bullet that has no text yet is no part of the value, but is in its list. */
function isAmongTargets(source: string, { values: { targets: value }, targets }: Syntax, cursor: Span): boolean {
  if (value === undefined || cursor.end < beforeSpaces(source, value.start)) return false;
  const mayGoOn = value.field !== undefined && targets.at(-1)?.bullet !== '';
  return cursor.start <= value.end + ((mayGoOn && matchAt(EMPTY_BULLET, source, value.end)?.[0].length) || 0);
}

/** The targets of a cell share its span, so each is looked for after the one before it. */
function spansOfTargets(source: string, { targets }: Syntax): (Span & { text: string })[] {
  let done = 0;
  return targets.map(({ start, end, text }) => {
    const from = Math.max(start, done);
    const within = source.slice(from, end).indexOf(text);
    done = within === -1 ? done : from + within + text.length;
    return within === -1 ? { start, end, text } : { start: from + within, end: done, text };
  });
}

/** The target at an offset, in a question or its row in an index. A cursor may stand in the spaces after it. */
function writtenAt(contents: Contents, place: FileOffset): [IndexedDocument, Span & { text: string }] | undefined {
  requireValue(place, 'place', aPlace);
  const file = contents.file(place.path);
  if (file?.doc === undefined) return undefined;
  const [{ source }, { offset }] = [file, place];
  const last = beforeSpaces(source, offset);
  const syntax = file.doc.entries
    .flatMap((entry) => [entry.syntax, ...entry.index])
    .find((each) => isAmongTargets(source, each, { start: last, end: offset }));
  if (syntax === undefined) return undefined;
  const target = spansOfTargets(source, syntax).findLast(({ start, end }) => start <= offset && last <= end);
  return [contents.withNeighbours(file), target ?? { start: offset, end: offset, text: '' }];
}

/** The target at an offset, with its sections in whichever file. `undefined` if the offset is not among a question's targets. */
export function getTargetAt(workspace: Workspace, place: FileOffset): TargetAtOffset | undefined {
  const found = writtenAt(contentsOf(workspace), place);
  if (found === undefined) return undefined;
  const [doc, target] = found;
  const { home, nodes } = matchTarget(doc, target.text);
  const sections = nodes.map((node) => toSection(home, node));
  return { range: doc.page.lines.range(target), path: home.options.path as string, sections };
}

/** The most readable target that names a section of `home` and no other. */
function targetFor(doc: IndexedDocument, home: IndexedDocument, node: Node): string | undefined {
  const { number, title, anchor } = toSection(home, node);
  const [from, to] = [doc.options.path as string, home.options.path as string];
  const titles = NOT_PLAIN.test(title) ? [] : [number === null ? title : `Section ${number}: ${title}`];
  return (from === to ? [...titles, `#${anchor}`] : [`${linkTo(from, to)}#${anchor}`]).find((target) => {
    const { nodes } = destinationOf(doc, target);
    return nodes.length === 1 && nodes[0] === node;
  });
}

/**
 * What could be written as the target at an offset: each section of the file that it names so far, or else each section
 * of its own file and then `path#` for each other document. There is none if the offset is not among a question's targets.
 */
export function suggestTargets(workspace: Workspace, place: FileOffset): string[] {
  const contents = contentsOf(workspace);
  const found = writtenAt(contents, place);
  if (found === undefined) return [];
  const [doc, target] = found;
  const { home } = matchTarget(doc, target.text);
  const sections = home.nodes.filter(isOutlined).flatMap((node) => targetFor(doc, home, node) ?? []);
  if (home !== doc) return sections;
  const own = doc.options.path as string;
  const others = contents.files().filter((file) => file.path !== own && !file.qfile && !unreadableOf(file));
  return [...sections, ...others.map(({ path }) => `${linkTo(own, path)}#`)];
}
