import { idKey } from '../document/format/index.js';
import { foreignIdLabel, type IdMention, type IndexedDocument, isSourceLine, ownFragments } from '../document/index.js';
import { findLinks } from '../markdown/links.js';
import { requireValue } from '../text/arguments.js';
import { perObject } from '../text/collections.js';
import { type Span, spanAt, spansWithin } from '../text/position.js';
import { printable, quote } from '../text/printable.js';
import { ok, refuse } from '../text/result.js';
import { listSome } from '../text/wording.js';
import { mentionsIn } from './citation-index.js';
import { definersOf, homeOf, toCitation } from './citations.js';
import { MAY_HAVE_SOURCE_LINE, viewOf } from './cited.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { fragmentsOf } from './links.js';
import { aPlace, type FileOffset, type WorkspaceResult } from './locate.js';
import { type LocatedQuestion, questionsIn } from './located-question.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from './questions.js';
import { isAnchorOf } from './references.js';
import { contentsOf, type Workspace } from './workspace.js';

const linksIn = perObject(({ source }: WorkspaceFile) => findLinks(source));

/** The question whose heading a link leads to. */
function linkedFrom(contents: Contents, file: WorkspaceFile, place: Span): LocatedQuestion | undefined {
  const own = file.doc ? ownFragments(file.doc) : [];
  const fragment = [
    ...fragmentsOf(contents, file),
    ...own.map((span) => ({ ...span, linked: file, anchor: file.source.slice(span.start, span.end) })),
  ].find(({ start, end }) => start <= place.end && place.start <= end);
  return fragment && questionsIn(fragment.linked).find((located) => isAnchorOf(located, fragment.anchor));
}

/** The question of the source line at an offset. One that cites several is left to its IDs. */
function sourceOf(contents: Contents, file: WorkspaceFile, offset: number): LocatedQuestion | undefined {
  if (file.qfile || !MAY_HAVE_SOURCE_LINE.test(file.source)) return undefined;
  const doc = contents.read(file);
  const { lines } = doc.page;
  const onLine = spansWithin(doc.sourceLines().all, lines.span(lines.lineAt(offset)));
  const isOwnLine = isSourceLine(lines.text(lines.lineAt(offset)));
  const [found, other] = onLine.filter(({ start, end }) => isOwnLine || (start <= offset && offset <= end));
  return found && other === undefined ? viewOf(contents).locate(file, found) : undefined;
}

function citedBy(
  contents: Contents,
  file: WorkspaceFile,
  mention: IdMention,
  id: string,
): WorkspaceResult<LocatedQuestion> {
  const citation = toCitation(contents, file, mention);
  const home = homeOf(contents, file, citation, id);
  const homes = home ? [home] : citation.file === undefined ? definersOf(contents, id) : [];
  // A foreign ID, as under a `Requirement` header, needs a link.
  const isCited = ({ id: own, entry, file: { doc } }: LocatedQuestion): boolean =>
    idKey(own ?? '') === idKey(id) &&
    (citation.linked !== undefined || !entry || foreignIdLabel((doc as IndexedDocument).context, entry) === undefined);
  const found = homes.flatMap(questionsIn).filter(isCited);
  if (found.length === 1) return ok(found[0] as LocatedQuestion);
  if (found.length === 0) {
    const where = citation.file === undefined ? '' : ` in ${quote(citation.file)}`;
    return refuse('unknown-id', `No question${where} has the ID ${quote(id)}. Correct the ID, or add the question.`);
  }
  const paths = listSome(homes.map(({ path }) => printable(path)));
  return refuse(
    'duplicate-id',
    `${found.length} questions have the ID ${quote(id)}, in ${paths}. Link to the one that you mean.`,
  );
}

function questionCitedAt(contents: Contents, file: WorkspaceFile, offset: number): WorkspaceResult<LocatedQuestion> {
  const mentions = mentionsIn(contents, file);
  // A cursor may stand just after the last character.
  const at = spanAt(mentions, offset) ?? spanAt(mentions, offset - 1);
  const cited = at && citedBy(contents, file, at, at.last && offset >= at.last.start ? at.last.id : at.id);
  if (cited?.ok) return cited;
  const link = spanAt(linksIn(file), offset);
  const located = linkedFrom(contents, file, link ?? { start: offset, end: offset });
  if (located !== undefined) return ok(located);
  const inLink = link && mentions.find(({ start }) => link.start <= start && start < link.end);
  if (cited === undefined && inLink !== undefined) return citedBy(contents, file, inLink, inLink.id);
  const source = cited ? undefined : sourceOf(contents, file, offset);
  if (source !== undefined) return ok(source);
  return cited ?? refuse('unknown-id', `${printable(file.path)} cites no question at offset ${offset}.`);
}

/**
 * The question that the text at an offset cites, by its ID, by a link to its heading or as a source line. It refuses with
 * `unknown-id` if there is no such text or question, and with `duplicate-id` if several could be meant.
 */
export function resolveCitation(workspace: Workspace, place: FileOffset): WorkspaceResult<WorkspaceQuestion> {
  const contents = contentsOf(workspace);
  requireValue(place, 'place', aPlace);
  const file = contents.file(place.path);
  if (file === undefined)
    return refuse('unknown-file', `The workspace has no file ${quote(place.path)}. Check the path.`);
  const found = questionCitedAt(contents, file, place.offset);
  return found.ok ? ok(toWorkspaceQuestion(contents, found.value)) : found;
}
