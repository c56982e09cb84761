import { groupBy, perKey } from '../../text/collections.js';
import { unformatted } from '../../text/wording.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Node } from '../read/outline/node.js';
import { keyFor, keysOf } from './unit.js';
import { linesAt, type Version } from './version.js';

/** Questions that stand together: one list, one table, or the question headings under one heading. */
export interface QuestionList {
  /** A number that identifies the headings above it. */
  readonly headings: number;
  /** A number that identifies those headings, the last line of text above it and its table header. It need not be unique. */
  readonly location: number;
  /** The lines of text above it, and the heading before its section. They tell two new lists in one location apart. */
  readonly introduction: readonly string[];
  readonly questions: Entry[];
}

/** Gives equal texts equal numbers. The three versions share one, so that their locations can be compared. */
export type Interner = (text: string) => number;

export function interner(): Interner {
  let count = 0;
  return perKey(() => ++count);
}

/** A new kind of bullet starts a new list. */
function styleOf({ doc }: Version, { layout, syntax }: Entry): string {
  const bullet = 'item' in syntax ? syntax.item?.bullet : undefined;
  return bullet === undefined ? layout : doc.page.text.slice(bullet.end - 1, bullet.end);
}

function headingBefore({ doc, lines, lineAt }: Version, section: Node | undefined): string[] {
  const heading = section && doc.nodes[section.heading.index - 1]?.heading;
  return heading === undefined ? [] : [lines[lineAt(heading.text.start)]?.key ?? ''];
}

/** The list that each question of a version is in. */
export function listsOf(version: Version, intern: Interner): Map<Entry, QuestionList> {
  const pathTo: (node: Node | undefined) => number = perKey((node) =>
    node === undefined ? 0 : intern(keyFor(pathTo(node.parent), node.key || node.heading.raw)),
  );
  const lists = new Map<Entry, QuestionList>();
  let last: { list: QuestionList; parent: Node | undefined; style: string; caption: number } | undefined;
  let next = 0;
  for (const entry of version.questions) {
    const { line, last: end } = linesAt(version, entry);
    const { syntax, layout } = entry;
    const parent = layout === 'heading' ? syntax.node?.parent : syntax.node;
    const top = Math.max(next, syntax.node === undefined ? 0 : version.lineAt(syntax.node.heading.text.end) + 1);
    // A row that is no question, such as one of an index, does not end its table.
    const above = version.lines
      .slice(top, line)
      .filter(
        ({ kind, key }) => kind === 'header' || (kind !== 'separator' && !(layout === 'row' && key.startsWith('|'))),
      );
    const style = styleOf(version, entry);
    const previous = last?.parent === parent ? last : undefined;
    if (previous === undefined || previous.style !== style || above.length > 0) {
      const text = keysOf(above.filter(({ kind }) => kind !== 'header'));
      const caption = text.length === 0 ? (previous?.caption ?? 0) : intern(unformatted(text.at(-1) as string));
      const header = syntax.layout === 'row' ? intern(unformatted(syntax.columns.headers.join('|'))) : 0;
      const headings = pathTo(parent);
      const introduction = [...(previous === undefined ? headingBefore(version, parent?.section) : []), ...text];
      const location = intern(keyFor(headings, caption, header));
      last = { list: { headings, location, introduction, questions: [] }, parent, style, caption };
    }
    const { list } = last as NonNullable<typeof last>;
    list.questions.push(entry);
    lists.set(entry, list);
    next = Math.max(next, end + 1);
  }
  return lists;
}

/**
 * Gives each list of a side a key, so that the same list has the same key on both sides. A list that the base has is
 * keyed by its index there, even if its heading or caption changed. A new list is keyed by its location and introduction.
 */
export function listKeys(
  base: ReadonlyMap<Entry, QuestionList>,
  side: ReadonlyMap<Entry, QuestionList>,
  inBase: { readonly questionOf: (entry: Entry) => Entry | undefined; readonly hasLine: (line: string) => boolean },
  intern: Interner,
): Map<QuestionList, string> {
  const lists = [...new Set(side.values())];
  const locations = new Set(lists.map(({ location }) => location));
  const free = new Map([...new Set(base.values())].map((list, index) => [list, index]));
  const keys = new Map<QuestionList, string>();
  const take = (list: QuestionList, old: QuestionList | undefined): void => {
    if (old === undefined || keys.has(list)) return;
    keys.set(list, keyFor('old', free.get(old) as number));
    free.delete(old);
  };
  const origins = ({ questions }: QuestionList): QuestionList[] =>
    questions.flatMap((entry) => base.get(inBase.questionOf(entry) as Entry) ?? []).filter((old) => free.has(old));
  for (const list of lists)
    take(
      list,
      origins(list).find(({ location }) => location === list.location),
    );
  for (const list of lists)
    take(
      list,
      origins(list).find(({ location }) => !locations.has(location)),
    );

  const emptied = groupBy([...free.keys()].reverse(), ({ location }) => location);
  const counts = new Map<number, number>();
  for (const list of lists) {
    if (!keys.has(list)) take(list, emptied.get(list.location)?.pop());
    if (keys.has(list)) continue;
    const newText = list.introduction.filter((line) => !inBase.hasLine(line)).join('\n');
    const key = intern(keyFor(list.location, unformatted(newText)));
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    keys.set(list, keyFor('new', key, count));
  }
  return keys;
}
