import { idKey } from '../document/format/index.js';
import {
  anchorKey,
  anchorsOf,
  foreignIdLabel,
  type IndexedDocument,
  includesId,
  isHeadingEntry,
  ownFragments,
} from '../document/index.js';
import { findLinks } from '../markdown/links.js';
import { sliceOf } from '../markdown/page.js';
import { groupBy } from '../text/collections.js';
import { Lines } from '../text/lines.js';
import { type Range, type Span, spanAt, spanOf } from '../text/position.js';
import { type Citing, citationsOf, homeOf, idsIn, proseOf } from './citations.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { fragmentsIn, mayLinkToAnchor, opensWithId } from './links.js';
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
  return Array.from(citationsOf(contents, [id]), ({ file, reading, citations }) => ({
    file,
    reading,
    citations: citations.filter(
      (each) =>
        includesId(each, id) &&
        homeOf(contents, file, each, id) === located.file &&
        (!isForeignId || each.linked !== undefined),
    ),
  })).filter(({ citations }) => citations.length > 0);
}

/** The links to a question's heading, or to its ID as an anchor. */
function linksTo(contents: Contents, located: LocatedQuestion): (readonly [WorkspaceFile, Span])[] {
  const { file: home, entry } = located;
  if (entry === undefined) return [];
  const own = home.doc as IndexedDocument;
  const heading = isHeadingEntry(entry) ? entry.syntax.heading.text.start : -1;
  const byHeading = anchorsOf(own.page, own.context.maxInlineLength);
  const [anchors, live] = [byHeading.get(heading) ?? [], new Set([...byHeading.values()].flat())];
  const id = own.byId().get(entry.id ?? '')?.length === 1 ? lastingId(located) : null;
  const isMeant = (anchor: string): boolean =>
    anchors.includes(anchorKey(anchor)) || (id !== null && !live.has(anchorKey(anchor)) && opensWithId(anchor, id));
  const inOthers = contents
    .files()
    .filter((file) => file !== home && mayLinkToAnchor(file))
    .flatMap((file) =>
      fragmentsIn(contents, file, proseOf(contents, file).page)
        .filter(({ linked, anchor }) => linked === home && isMeant(anchor))
        .map((span) => [file, span] as const),
    );
  const inOwn = ownFragments(own).filter((span) => isMeant(sliceOf(own.page, span)));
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
