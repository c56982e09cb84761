import { idKey } from '../document/format/index.js';
import {
  anchorKey,
  anchorsOf,
  foreignIdLabel,
  type IndexedDocument,
  includesId,
  isHeadingEntry,
  ownFragments,
  seriesOf,
} from '../document/index.js';
import { findLinks } from '../markdown/links.js';
import { sliceOf } from '../markdown/page.js';
import { groupBy, perObject } from '../text/collections.js';
import { Lines } from '../text/lines.js';
import { type Range, type Span, spanAt, spanOf } from '../text/position.js';
import { idsIn, mentionsIn } from './citation-index.js';
import { type Citing, citingOf, homeOf, toCitation } from './citations.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { fragmentsOf, opensWithId } from './links.js';
import { locateQuestion, type QuestionAddress } from './locate.js';
import { type LocatedQuestion, lastingId } from './located-question.js';
import { contentsOf, type Workspace } from './workspace.js';

/** A place that cites a question. */
export interface QuestionReference {
  readonly path: string;
  readonly range: Range;
}

/** The citations that can mean no other question. A foreign ID, as under a `Requirement` header, needs a link. */
export function citationsOfQuestion(contents: Contents, located: LocatedQuestion): Citing[] {
  const id = lastingId(located);
  const namesakes = idsIn(located.file).filter((other) => idKey(other) === idKey(id ?? ''));
  if (id === null || namesakes.length > 1) return [];
  const isForeignId =
    located.entry && foreignIdLabel((located.file.doc as IndexedDocument).context, located.entry) !== undefined;
  return contents.files().flatMap((file) => {
    const citations = mentionsIn(contents, file)
      .filter((each) => seriesOf(each.id) === seriesOf(id) && includesId(each, id))
      .map((each) => toCitation(contents, file, each))
      .filter(
        (each) => homeOf(contents, file, each, id) === located.file && (!isForeignId || each.linked !== undefined),
      );
    return citations.length === 0 ? [] : citingOf(contents, file, citations);
  });
}

const anchorsIn = perObject(({ page, context }: IndexedDocument) => {
  const byHeading = anchorsOf(page, context.maxInlineLength);
  return { byHeading, live: new Set([...byHeading.values()].flat()) };
});

/** Whether an anchor in a question's file is that of its heading or, if no heading has it, opens with its ID. */
export function isAnchorOf(located: LocatedQuestion, anchor: string): boolean {
  const { file, entry } = located;
  if (entry === undefined) return false;
  const own = file.doc as IndexedDocument;
  const { byHeading, live } = anchorsIn(own);
  const key = anchorKey(anchor);
  if (live.has(key))
    return isHeadingEntry(entry) && byHeading.get(entry.syntax.heading.text.start)?.includes(key) === true;
  const id = own.byId().get(entry.id ?? '')?.length === 1 ? lastingId(located) : null;
  return id !== null && opensWithId(anchor, id);
}

/** The links to a question's heading, or to its ID as an anchor. */
function linksTo(contents: Contents, located: LocatedQuestion): (readonly [WorkspaceFile, Span])[] {
  const { file: home, entry } = located;
  if (entry === undefined) return [];
  const own = home.doc as IndexedDocument;
  const inOthers = contents
    .files()
    .flatMap((file) =>
      (file === home ? [] : fragmentsOf(contents, file))
        .filter(({ linked, anchor }) => linked === home && isAnchorOf(located, anchor))
        .map((span) => [file, span] as const),
    );
  const inOwn = ownFragments(own).filter((span) => isAnchorOf(located, sliceOf(own.page, span)));
  return [...inOthers, ...inOwn.map((span) => [home, span] as const)];
}

/**
 * Lists the places that cite a question by its ID or link to its heading, by path and then by place. The question
 * itself and its rows in an index are none, and a link counts once. A question that is not found has none.
 */
export function findReferences(workspace: Workspace, question: QuestionAddress): QuestionReference[] {
  const contents = contentsOf(workspace);
  const found = locateQuestion(contents, question);
  return found.ok ? placesCiting(contents, found.value) : [];
}

export function placesCiting(contents: Contents, located: LocatedQuestion): QuestionReference[] {
  const { file: home, entry, thread } = located;
  const itself: readonly Span[] = entry
    ? [entry, ...entry.index.flatMap(({ id }) => id ?? [])]
    : [spanOf(thread.range)];
  const cited = citationsOfQuestion(contents, located).flatMap(({ file, citations }) =>
    citations.map((span) => [file, span] as const),
  );
  const byFile = groupBy([...cited, ...linksTo(contents, located)], ([file]) => file);
  return contents.files().flatMap((file) => {
    const spans = byFile.get(file)?.map(([, span]): Span => span);
    if (spans === undefined) return [];
    const [lines, links] = [new Lines(file.source), findLinks(file.source)];
    const outside = spans
      .filter(({ start }) => file !== home || !itself.some((span) => span.start <= start && start < span.end))
      .sort((a, b) => a.start - b.start);
    const places = groupBy(outside, ({ start }) => spanAt(links, start)?.start ?? start);
    return Array.from(places.values(), ([span]) => ({ path: file.path, range: lines.range(span as Span) }));
  });
}
