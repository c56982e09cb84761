import {
  anchorKey,
  anchorsOf,
  type EditRefusal,
  type IndexedDocument,
  includesId,
  leftAloneIn,
  type Mention,
  mentionsOf,
  ownAnchors,
  renumberOne,
  seriesOf,
} from '../document/index.js';
import { foldLookAlikes } from '../markdown/page.js';
import { type Edited, edited, type TextEdit } from '../text/edits.js';
import { Lines } from '../text/lines.js';
import { spanAt, spanOf } from '../text/position.js';
import { printable, quote } from '../text/printable.js';
import { ok, refuse } from '../text/result.js';
import { idsIn, proseOf } from './citation-index.js';
import { type Citation, type Citing, citationsOf, definersOf, homeOfBare } from './citations.js';
import { completeChange } from './complete-change.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { unreadableOf } from './file.js';
import { editCiting } from './follow-links.js';
import { type Fragment, fragmentsIn, opensWithId } from './links.js';
import { inFile, locateQuestion, placeOfEntry, type QuestionAddress, type WorkspaceResult } from './locate.js';
import { type LocatedQuestion, lastingId } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { citationsOfQuestion } from './references.js';
import { type Changed, contentsOf, type Workspace } from './workspace.js';

/** Makes a link such as `#q-004`, which is no anchor, follow the ID. */
function followId(located: LocatedQuestion, newId: string): (fragment: Fragment) => TextEdit[] {
  const own = located.file.doc as IndexedDocument;
  const oldId = own.byId().get(located.id ?? '')?.length === 1 ? lastingId(located) : null;
  const live = new Set([
    ...[...anchorsOf(own.page, own.context.maxInlineLength).values()].flat(),
    ...ownAnchors(own.page.text),
  ]);
  return ({ start, linked, anchor }) => {
    if (linked !== located.file || oldId === null || live.has(anchorKey(anchor)) || !opensWithId(anchor, oldId))
      return [];
    return [{ start, end: start + oldId.length, text: anchor.startsWith(oldId) ? newId : newId.toLowerCase() }];
  };
}

/** The mentions of an old ID that any file still has, unless they mean a question of another file. */
function mentionsLeft(contents: Contents, home: string, id: string): (Mention & { path: string })[] {
  return contents.files().flatMap((file) => {
    const isElsewhere = file.path !== home && homeOfBare(contents, file, id) === file;
    if (isElsewhere || unreadableOf(file) !== undefined || !foldLookAlikes(file.source).includes(seriesOf(id)))
      return [];
    const reading = proseOf(contents, file);
    const isHome = (link: string): boolean => contents.follow(file, link)?.path === home;
    const { leftAlone = [] } = leftAloneIn(reading, mentionsOf(reading, new Set([id]), isHome));
    const lines = new Lines(file.source);
    return leftAlone.map(({ text, range }) => ({ path: file.path, text, range: lines.range(spanOf(range)) }));
  });
}

/** A bare citation must mean the same question afterwards, whether it is of this question or of another with the new ID. */
function refuseCapture(
  contents: Contents,
  located: LocatedQuestion,
  citing: readonly Citing[],
  id: string,
): EditRefusal | undefined {
  const others = definersOf(contents, id).filter((file) => file !== located.file);
  if (others.length === 0) return undefined;
  const isBare = ({ file }: Citation): boolean => file === undefined;
  const captured =
    citing.find(({ citations }) => citations.some(isBare)) ??
    [...citationsOf(contents, [id])].find(
      ({ file, citations }) =>
        !others.includes(file) &&
        citations.some((each) => isBare(each) && includesId(each, id) && homeOfBare(contents, file, id) !== undefined),
    );
  return (
    captured &&
    refuse(
      'duplicate-id',
      `${quote(others[0]?.path ?? '')} has ${printable(id)} too, so a citation in ${quote(captured.file.path)} would lose its meaning. Choose another ID.`,
    )
  );
}

/**
 * Gives a question a new ID: `newId`, or else the next that is free in every file. Citations that can mean no other
 * question follow, and so do links to its heading. `leftAlone` lists the other mentions, if there are any. It changes all of the files or none, and reads each back.
 */
export function renumberAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  newId?: string,
  options: WorkspaceOptions = {},
): WorkspaceResult<Changed & { readonly id: string; readonly leftAlone?: (Mention & { readonly path: string })[] }> {
  const contents = contentsOf(workspace, options);
  const found = locateQuestion(contents, question);
  if (!found.ok) return found;
  const located = found.value;
  const { file: home, entry } = located;
  if (entry === undefined)
    return inFile(home, refuse('invalid-input', 'The number of a thread is part of the name of its file, and stays.'));
  const own = home.doc as IndexedDocument;
  const taken = newId === undefined ? contents.asking().flatMap((file) => (file === home ? [] : idsIn(file))) : [];
  const { expect, reservedIds = [] } = contents.optionsOf(home);
  const result = renumberOne(own, placeOfEntry(own, entry), newId, { expect, reservedIds: [...taken, ...reservedIds] });
  if (!result.ok) return inFile(home, result);
  const { id } = result.value;
  const citing = citationsOfQuestion(contents, located).filter(({ file }) => file !== home);
  const capture = refuseCapture(contents, located, citing, id);
  if (capture !== undefined) return capture;

  const changes = new Map<WorkspaceFile, Edited>();
  for (const { file, reading, citations } of citing) {
    const fragments = fragmentsIn(contents, file, reading.page);
    // A run such as `Q-001 through Q-007` stays, as it does in the question's own file.
    const edits = citations
      .filter(({ start, last }) => last === undefined && spanAt(fragments, start) === undefined)
      .map(({ start, end }) => ({ start, end, text: id }));
    const change = editCiting(contents, file, edited(file.source, []), edits);
    if (!change.ok) return change;
    changes.set(file, change.value);
  }
  changes.set(home, { text: result.value.text, edits: result.value.edits });
  const done = completeChange(workspace, contents, ok({ home, files: changes, otherLinks: followId(located, id) }));
  if (!done.ok) return done;
  const changed = done.value;
  const old = lastingId(located);
  const leftAlone = old === null || old === id ? [] : mentionsLeft(contentsOf(changed.workspace), home.path, old);
  return ok({ ...changed, id, ...(leftAlone.length > 0 && { leftAlone }) });
}
