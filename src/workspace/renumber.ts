import { idKey } from '../document/format/ids.js';
import { isSameValue } from '../document/format/question.js';
import { anchorKey, anchorsOf, ownAnchors } from '../document/links/anchors.js';
import { takesIn } from '../document/links/references.js';
import { ownFragments } from '../document/links/relink.js';
import type { Survey } from '../document/links/survey.js';
import { renumberOne } from '../document/operations/renumber.js';
import { commit } from '../document/write/commit.js';
import type { EditRefusal, EditResult } from '../document/write/errors.js';
import { sliceOf } from '../markdown/page.js';
import { parseQFile } from '../qfile/read/parse.js';
import { composeEdits, type Edited, edited, type TextEdit } from '../text/edits.js';
import { spanAt } from '../text/position.js';
import { printable, quote } from '../text/printable.js';
import { ok, refuse } from '../text/result.js';
import { type Citation, type Citing, citationsOf, definersOf, homeOfBare, idsIn, proseOf } from './citations.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { type Held, lastingId } from './held.js';
import { refuseThread } from './integrate.js';
import { type Fragment, fragmentsIn, mayLinkToAnchor, opensWithId } from './links.js';
import { inFile, locateQuestion, placeOfEntry, type QuestionAddress, type WorkspaceResult } from './locate.js';
import type { WorkspaceOptions } from './options.js';
import { citationsOfQuestion } from './references.js';
import { type Changed, contentsOf, toChanged, type Workspace } from './workspace.js';

/** Edits a file that only cites the question, and reads it back: its own questions keep their IDs and statuses. */
function editCiting(contents: Contents, file: WorkspaceFile, before: Edited, edits: TextEdit[]): EditResult<Edited> {
  if (file.qfile) {
    const after = edited(before.text, edits);
    const { maxLength, maxMemory } = contents.options;
    const shape = (text: string): unknown => {
      const { threads, diagnostics } = parseQFile(text, { maxLength, maxMemory });
      return [threads.map(({ number, turns }) => [number, turns.length]), diagnostics.map(({ code }) => code)];
    };
    if (file.qfile.diagnostics.some(({ code }) => code === 'merge-marker')) {
      return inFile(
        file,
        refuse('merge-conflict', 'The file has to change, but has a merge conflict. Resolve that first.'),
      );
    }
    if (isSameValue(shape(before.text), shape(after.text))) return ok(composeEdits(before, after));
    return inFile(file, refuse('unsafe-edit', 'Nothing was changed, because its threads would not read back.'));
  }
  const reading = contents.read({ path: file.path, source: before.text });
  const result = commit(reading, { edits, headings: 0 }, (found) =>
    reading.entries.map((entry, index) => ({ ...(found[index] ?? entry), id: entry.id, status: entry.status })),
  );
  return result.ok ? ok(composeEdits(before, result.value.edited)) : inFile(file, result);
}

/** For each anchor of a document that a change has replaced, the new one. The headings are the same in both. */
function movedAnchors(before: Survey, after: Survey): Map<string, string> {
  const [old = [], current = []] = [before, after].map(({ page, context }) =>
    Array.from(anchorsOf(page, context.maxInlineLength).values(), ([slug = '']) => slug),
  );
  return new Map(old.map((slug, index) => [slug, current[index] ?? slug]));
}

/** Makes the links in every file follow the headings that have changed, and `#q-004` follow the ID. */
function followAnchors(
  contents: Contents,
  changes: Map<WorkspaceFile, Edited>,
  held: Held,
  newId: string,
): EditRefusal | undefined {
  const textOf = (file: WorkspaceFile): Edited => changes.get(file) ?? edited(file.source, []);
  const now = (file: WorkspaceFile): WorkspaceFile => ({
    path: file.path,
    source: textOf(file).text,
    qfile: file.qfile,
  });
  const documents = [...changes.keys()].filter(({ qfile }) => qfile === undefined);
  const moved = new Map(documents.map((file) => [file, movedAnchors(contents.read(file), contents.read(now(file)))]));
  const own = held.file.survey as Survey;
  const oldId = own.byId().get(held.id ?? '')?.length === 1 ? lastingId(held) : null;
  const fixed = new Set(ownAnchors(own.page.text));
  const follow = ({ start, end, linked, anchor }: Fragment): TextEdit[] => {
    const key = anchorKey(anchor);
    const text = moved.get(linked)?.get(key);
    if (text !== undefined) return text === key ? [] : [{ start, end, text }];
    if (linked !== held.file || oldId === null || fixed.has(key) || !opensWithId(anchor, oldId)) return [];
    return [{ start, end: start + oldId.length, text: anchor.startsWith(oldId) ? newId : newId.toLowerCase() }];
  };
  for (const file of contents.files()) {
    const isCiting = file !== held.file && moved.has(file);
    if (!isCiting && !mayLinkToAnchor(file)) continue;
    const reading = proseOf(contents, now(file));
    // The question's own file has had its links to itself mended already.
    const inner = isCiting ? ownFragments(reading) : [];
    const fragments = [
      ...fragmentsIn(contents, file, reading.page).filter(({ linked }) => linked !== file),
      ...inner.map((span) => ({ ...span, linked: file, anchor: sliceOf(reading.page, span) })),
    ];
    const edits = fragments.flatMap(follow);
    if (edits.length === 0) continue;
    const result = editCiting(contents, file, textOf(file), edits);
    if (!result.ok) return result;
    changes.set(file, result.value);
  }
  return undefined;
}

/** A bare citation must mean the same question afterwards, whether it is of this question or of another with the new ID. */
function refuseCapture(contents: Contents, held: Held, citing: readonly Citing[], id: string): EditRefusal | undefined {
  const others = (definersOf(contents).get(idKey(id)) ?? []).filter((file) => file !== held.file);
  if (others.length === 0) return undefined;
  const isBare = ({ file }: Citation): boolean => file === undefined;
  const captured =
    citing.find(({ citations }) => citations.some(isBare)) ??
    [...citationsOf(contents, [id])].find(
      ({ file, citations }) =>
        !others.includes(file) &&
        citations.some((each) => isBare(each) && takesIn(each, id) && homeOfBare(contents, file, id) !== undefined),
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
 * question follow, and so do links to its heading. It changes all of the files or none, and reads each back.
 */
export function renumberAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  newId?: string,
  options: WorkspaceOptions = {},
): WorkspaceResult<Changed & { readonly id: string }> {
  const contents = contentsOf(workspace, options);
  const found = locateQuestion(contents, question);
  if (!found.ok) return found;
  const held = found.value;
  const { file: home, entry } = held;
  if (entry === undefined) return refuseThread(home, 'Its number is part of the name of its file, and stays.');
  const own = home.survey as Survey;
  const taken = newId === undefined ? contents.asking().flatMap((file) => (file === home ? [] : idsIn(file))) : [];
  const result = renumberOne(own, placeOfEntry(own, entry), newId, [...taken, ...(contents.options.reservedIds ?? [])]);
  if (!result.ok) return inFile(home, result);
  const { id } = result.value;
  const citing = citationsOfQuestion(contents, held).filter(({ file }) => file !== home);
  const capture = refuseCapture(contents, held, citing, id);
  if (capture !== undefined) return capture;

  const changes = new Map([[home, result.value.edited]]);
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
  const refusal = followAnchors(contents, changes, held, id);
  if (refusal !== undefined) return refusal;
  return ok({
    ...toChanged(
      workspace,
      Array.from(changes, ([{ path }, change]) => [path, change] as const),
    ),
    id,
  });
}
