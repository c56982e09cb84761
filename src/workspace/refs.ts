import { type IndexedDocument, isOutlined, keyOf, type Node } from '../document/index.js';
import { folderNames, locate as locateFolder } from '../qfile/folders/paths.js';
import { groupBy, perObject } from '../text/collections.js';
import { digest } from '../text/digest.js';
import { firstIndex } from '../text/position.js';
import { type Contents, pathKey } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { type LocatedQuestion, lastingId, questionsIn } from './located-question.js';
import type { WorkspaceOptions } from './options.js';

const CITED_ID = /\b[A-Za-z]{1,20}[-_]?\d[\w.-]{0,40}|\]\([^()\s]{0,1000}\)/g;
const NOT_IN_REF = /[^\w.-]/g;
const MAX_ID = 24;
const HASH_LENGTH = 10;

function hashOf(...parts: readonly unknown[]): string {
  return digest(JSON.stringify(parts), HASH_LENGTH);
}

/** Beside an ID of its own, the IDs and links in a question are left out, since renumbering another changes them. */
function wordingOf(located: LocatedQuestion): string[] {
  const { entry, thread } = located;
  const texts = entry ? [entry.syntax.title ? entry.title : '', entry.question] : [thread.question];
  return texts.map((text) => keyOf(lastingId(located) === null ? text : text.replace(CITED_ID, '')));
}

/** A Q-file is the same file in each of its three folders. */
function placeOf({ path, qfile }: WorkspaceFile, options: WorkspaceOptions): string {
  if (qfile === undefined) return pathKey(path);
  const { folder, parent, fileName } = locateFolder(path, folderNames(options));
  return pathKey(folder === null ? path : parent + fileName);
}

/** What tells twins apart: the headings above, but for those that give a status, and the words before a marker. */
function surroundingsOf({ file, entry }: LocatedQuestion): string {
  if (entry === undefined) return hashOf(pathKey(file.path));
  const { nodes, page } = file.doc as IndexedDocument;
  const line = page.lines.lineAt(entry.start);
  const titles: string[] = [];
  const above = nodes[firstIndex(nodes.length, (index) => (nodes[index] as Node).heading.first > line) - 1];
  for (let node = above; node !== undefined; node = node.parent) {
    if (isOutlined(node) && node.group === undefined) titles.push(node.key);
  }
  const start = Math.max(page.lines.start(line), entry.start - 200);
  return hashOf(titles, entry.askedBy, entry.date, page.text.slice(start, entry.start));
}

const hashOfSource = perObject((file: WorkspaceFile) => hashOf(file.path, file.source));

/** The ref of each question, and the questions that fit a ref. */
export interface Refs {
  readonly of: ReadonlyMap<LocatedQuestion, string>;
  readonly find: (ref: string) => readonly LocatedQuestion[];
}

const stems = new WeakMap<LocatedQuestion, string>();

function stemOf(located: LocatedQuestion, options: WorkspaceOptions): string {
  const id = lastingId(located);
  const stem =
    stems.get(located) ??
    `${id?.replace(NOT_IN_REF, '').slice(0, MAX_ID) ?? 'q'}@${hashOf(placeOf(located.file, options), id, wordingOf(located))}`;
  stems.set(located, stem);
  return stem;
}

/** Holds only while the file stays as it is. */
function exactPlaceOf({ file, entry, thread }: LocatedQuestion): string {
  return hashOf(hashOfSource(file), entry ? entry.start : thread.range.start.offset);
}

/**
 * A ref is made from a question's file, ID and wording, and never from its position, which the next question would
 * inherit. Twins, which share all three, get a suffix.
 */
export const refsOf = perObject((contents: Contents): Refs => {
  const byStem = groupBy(contents.asking().flatMap(questionsIn), (located) => stemOf(located, contents.options));
  const of = new Map<LocatedQuestion, string>();
  for (const [stem, twins] of byStem) {
    if (twins.length === 1) of.set(twins[0] as LocatedQuestion, stem);
    for (const [suffix, alike] of twins.length === 1 ? [] : groupBy(twins, surroundingsOf)) {
      for (const located of alike) of.set(located, `${stem}+${alike.length === 1 ? suffix : exactPlaceOf(located)}`);
    }
  }
  const find = (ref: string): readonly LocatedQuestion[] => {
    const [stem = '', suffix] = ref.split('+', 2);
    const twins = byStem.get(stem) ?? [];
    return twins.filter(
      (located) => suffix === undefined || [surroundingsOf(located), exactPlaceOf(located)].includes(suffix),
    );
  };
  return { of, find };
});
