import {
  anchorsOf,
  definitionLines,
  definitionText,
  type EditRefusal,
  type EditResult,
  type Entry,
  type IndexedDocument,
  isHeadingEntry,
  receive,
  refuseLossInMove,
  refuseUnexpected,
  removeEntry,
  requireEditable,
  sectionToReceive,
  type Transplant,
  textAround,
  toEdited,
  toTransplant,
  type WrittenQuestion,
} from '../document/index.js';
import { escapeHtml } from '../markdown/html.js';
import { findLinks } from '../markdown/links.js';
import { fileNameOf } from '../qfile/folders/paths.js';
import { readInput, requireValue } from '../text/arguments.js';
import { anObject, objectOf } from '../text/checks.js';
import { withoutUndefined } from '../text/collections.js';
import type { Edited } from '../text/edits.js';
import { composeEdits, edited } from '../text/edits.js';
import { fromLf, lineEndOf } from '../text/lines.js';
import { decodeLink } from '../text/paths.js';
import { quote } from '../text/printable.js';
import { ok, refuse } from '../text/result.js';
import { line } from '../text/text-checks.js';
import { documentAt } from './add.js';
import { proseOf } from './citation-index.js';
import type { Writes } from './complete-change.js';
import { completeChange, writesTo } from './complete-change.js';
import type { Contents } from './contents.js';
import { editThread } from './edit-thread.js';
import type { WorkspaceFile } from './file.js';
import { unreadableOf } from './file.js';
import type { FileEdits } from './follow-links.js';
import { editCiting } from './follow-links.js';
import type { QuestionAddress, WorkspaceResult } from './locate.js';
import { inFile, locateQuestion } from './locate.js';
import type { LocatedQuestion } from './located-question.js';
import { lastingId } from './located-question.js';
import type { WorkspaceOptions } from './options.js';
import { toWorkspaceQuestion } from './questions.js';
import type { MovedQuestion } from './relink.js';
import { editsForMoved, targetFrom, withLinksFrom } from './relink.js';
import type { Changed, Workspace } from './workspace.js';
import { contentsOf } from './workspace.js';

/** Where a question goes. */
export interface MoveDestination {
  /** A file, a section of one as `log.md#2026`, or a section of the question's own as `#resolved`. A file may be new. */
  readonly to: string;
}

/** A question on its way: all that is to be written, and what becomes of the file that it leaves. */
interface Departure {
  readonly question: Transplant;
  readonly writes: Writes;
  readonly oldAnchors: readonly string[];
  readonly refuseLoss: (written: WrittenQuestion) => EditRefusal | undefined;
}

const FOOTNOTE_LABEL = /^\[\^[^\]]+\]/;

function anchorsOfEntry({ page, context }: IndexedDocument, entry: Entry): string[] {
  return isHeadingEntry(entry)
    ? (anchorsOf(page, context.maxInlineLength).get(entry.syntax.heading.text.start) ?? [])
    : [];
}

function leaveDocument(contents: Contents, file: WorkspaceFile, entry: Entry, to: string): WorkspaceResult<Departure> {
  const doc = file.doc as IndexedDocument;
  const removed = refuseUnexpected(entry, contents.options.expect) ?? requireEditable(doc, entry);
  const cut = removed.ok ? removeEntry(doc, entry) : removed;
  const writes = writesTo(file, toEdited(cut));
  if (!writes.ok || !cut.ok) return writes as WorkspaceResult<never>;
  const given = toTransplant(doc, entry, (text) => withLinksFrom(doc, to, text));
  const targets = given.values.targets?.map((target) => targetFrom(contents, file, to, target));
  const relinked = [
    ...findLinks(doc.page.text).map(({ start, end }) => ({ start: doc.page.text.indexOf(']', start), end })),
    ...entry.syntax.targets,
  ];
  return ok({
    question: { ...given, values: withoutUndefined({ ...given.values, targets }) },
    writes: writes.value,
    oldAnchors: anchorsOfEntry(doc, entry),
    refuseLoss: (written) => refuseLossInMove(doc, cut.value.edited.edits, textAround(written), relinked),
  });
}

/** Only a thread's question and answer go to a document. Its file keeps the whole talk, among the resolved ones. */
function leaveThread(contents: Contents, located: LocatedQuestion): WorkspaceResult<Departure> {
  const { id, question, answer, status } = toWorkspaceQuestion(contents, located);
  const writes = editThread(contents, located, { status: status === 'Open' ? 'Resolved' : status });
  if (!writes.ok) return writes;
  const [words, reply] = [escapeHtml(question, false), escapeHtml(answer, false)];
  const values = withoutUndefined({
    status: status === 'Open' ? ('Resolved' as const) : status,
    answer: reply || undefined,
  });
  const moved = { skeleton: { id, title: undefined, question: words }, values, isCanonical: false, block: undefined };
  return ok({ question: moved, writes: writes.value, oldAnchors: [], refuseLoss: () => undefined });
}

/** Copies the definitions of the footnotes that the question uses, which stay in its old file too. */
function withFootnotes({ page }: IndexedDocument, before: string, written: Edited): EditResult<Edited> {
  const added = written.edits.map(({ text }) => text).join('\n');
  const all = added.includes('[^')
    ? definitionLines(page, 0, page.lines.count).map((lines) => definitionText(page, lines))
    : [];
  const needed = all.filter(
    (text) => added.includes(FOOTNOTE_LABEL.exec(text)?.[0] ?? text) && !written.text.includes(text),
  );
  const taken = needed.map((text) => FOOTNOTE_LABEL.exec(text)?.[0] as string).find((label) => before.includes(label));
  if (taken !== undefined)
    return refuse('unsafe-edit', `The footnote ${quote(taken)} is another one there. Rename one of the two first.`);
  const { length } = written.text;
  const text = fromLf(needed.map((each) => `\n${each}\n`).join(''), lineEndOf(written.text));
  return ok(composeEdits(written, edited(written.text, text === '' ? [] : [{ start: length, end: length, text }])));
}

/** Adds to some edits those that make every file's links follow a question. */
function followMoved(contents: Contents, files: FileEdits, moved: MovedQuestion): WorkspaceResult<FileEdits> {
  const all: FileEdits = new Map();
  const name = fileNameOf(moved.from.path).split('.')[0] as string;
  for (const file of [...contents.files().filter((each) => !files.has(each)), ...files.keys()]) {
    const before = files.get(file) ?? edited(file.source, []);
    const mayLink = files.has(file) || (unreadableOf(file) === undefined && decodeLink(file.source).includes(name));
    const now = { path: file.path, source: before.text, qfile: file.qfile };
    const edits = mayLink ? editsForMoved(contents, file, proseOf(contents, now).page, moved) : [];
    const result = edits.length === 0 ? ok(before) : editCiting(contents, file, before, edits);
    if (!result.ok) return result;
    if (result.value.edits.length > 0) all.set(file, result.value);
  }
  return ok(all);
}

function moveLocated(contents: Contents, located: LocatedQuestion, to: string): WorkspaceResult<Writes> {
  const { file, entry } = located;
  const [path = '', ...anchor] = to.split('#');
  const target = documentAt(contents, path === '' ? file.path : path);
  if (!target.ok) return target;
  const departure = entry ? leaveDocument(contents, file, entry, target.value.path) : leaveThread(contents, located);
  if (!departure.ok) return departure;
  const { question, writes, oldAnchors, refuseLoss } = departure.value;
  const before = writes.files.get(target.value) ?? edited(target.value.source, []);
  const doc = contents.read({ path: target.value.path, source: before.text });
  const section = sectionToReceive(doc, anchor.join('#'));
  const written = section.ok
    ? receive(doc, section.value, question, { date: contents.options.date, refuseLoss })
    : section;
  if (!written.ok) return inFile(target.value, written);
  const noted = file.doc ? withFootnotes(file.doc, before.text, written.value.edited) : ok(written.value.edited);
  if (!noted.ok) return inFile(target.value, noted);
  // The file that it leaves is written last, so a write that is cut off leaves a copy and no gap.
  const files: FileEdits = new Map([[target.value, before], ...writes.files]).set(
    target.value,
    composeEdits(before, noted.value),
  );
  const [newAnchor = ''] = anchorsOfEntry(written.value.doc, written.value.entry);
  const moved = { from: file, to: target.value.path, id: lastingId(located), oldAnchors, anchor: newAnchor };
  const followed = entry ? followMoved(contents, files, moved) : ok(files);
  return followed.ok ? ok({ ...writes, files: followed.value }) : followed;
}

/**
 * Takes a question to a log of decisions, an archive or another section, in the style of the entries there. Its own
 * links and targets still lead where they did, and the links to it follow. No word of it is lost.
 */
export function moveAcrossFiles(
  workspace: Workspace,
  question: QuestionAddress,
  destination: MoveDestination,
  options: WorkspaceOptions = {},
): WorkspaceResult<Changed> {
  const contents = contentsOf(workspace, options);
  requireValue(destination, 'destination', anObject);
  const input = readInput(objectOf({ to: line }), destination, 'destination');
  if (!input.ok) return input;
  const found = locateQuestion(contents, question);
  return found.ok ? completeChange(workspace, contents, moveLocated(contents, found.value, input.value.to)) : found;
}
