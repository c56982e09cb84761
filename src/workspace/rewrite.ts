import {
  anchorKey,
  anchorsOf,
  fixDocument,
  gist,
  type IndexedDocument,
  isHeadingEntry,
  type Mention,
  migrateDocument,
} from '../document/index.js';
import { fixQFile } from '../qfile/fix/fix.js';
import { requireString } from '../text/arguments.js';
import { addTo } from '../text/collections.js';
import type { TextEdit } from '../text/edits.js';
import { quote } from '../text/printable.js';
import { ok, refuse } from '../text/result.js';
import { documentAt } from './add.js';
import { completeChange, writesTo } from './complete-change.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { Fragment } from './links.js';
import type { WorkspaceResult } from './locate.js';
import { inFile } from './locate.js';
import { documentOptions, type WorkspaceOptions } from './options.js';
import { type Changed, contentsOf, type Workspace } from './workspace.js';

/** A workspace in which one document was migrated. */
export interface MigratedWorkspace extends Changed {
  /** As `migrateDocument` gives them, for the document that was migrated. */
  readonly leftAlone: Mention[];
}

function existingFile(contents: Contents, path: string): WorkspaceResult<WorkspaceFile> {
  requireString(path, 'path');
  const file = contents.file(path);
  return file ? ok(file) : refuse('unknown-file', `The workspace has no file ${quote(path)}. Check the path.`);
}

/** `fixDocument` or `fixQFile` for one file, with its own options. Links in other files follow its headings. */
export function fixAcrossFiles(
  workspace: Workspace,
  path: string,
  options: WorkspaceOptions = {},
): WorkspaceResult<Changed> {
  const contents = contentsOf(workspace, options);
  const found = existingFile(contents, path);
  if (!found.ok) return found;
  const { source, qfile } = found.value;
  const own = contents.optionsOf(found.value);
  const { maxLength, maxMemory, folders } = own;
  const fixed = qfile
    ? fixQFile(source, { path: found.value.path, maxLength, maxMemory, folders })
    : fixDocument(source, documentOptions(own, found.value.path));
  return completeChange(workspace, contents, writesTo(found.value, ok(fixed)));
}

/** The anchor of each question's heading, by what it asks. */
function anchorsByQuestion(doc: IndexedDocument): Map<string, (string | undefined)[]> {
  const anchors = anchorsOf(doc.page, doc.context.maxInlineLength);
  const byQuestion = new Map<string, (string | undefined)[]>();
  for (const entry of doc.entries.filter(isHeadingEntry))
    addTo(byQuestion, gist(entry.question), anchors.get(entry.syntax.heading.text.start)?.[0]);
  return byQuestion;
}

/** A migration replaces whole questions, so its edits do not say which heading became which. */
function followQuestions(contents: Contents, file: WorkspaceFile, source: string): (fragment: Fragment) => TextEdit[] {
  const after = anchorsByQuestion(contents.read({ path: file.path, source }));
  const moved = new Map(
    [...anchorsByQuestion(contents.read(file))].flatMap(([question, anchors]) =>
      anchors.map((anchor, index) => [anchor, after.get(question)?.[index]] as const),
    ),
  );
  return ({ start, end, linked, anchor }) => {
    const text = linked === file ? moved.get(anchorKey(anchor)) : undefined;
    return text === undefined || text === anchorKey(anchor) ? [] : [{ start, end, text }];
  };
}

/** `migrateDocument` for one document, with its own options. Links in other files follow its headings. */
export function migrateAcrossFiles(
  workspace: Workspace,
  path: string,
  options: WorkspaceOptions = {},
): WorkspaceResult<MigratedWorkspace> {
  const contents = contentsOf(workspace, options);
  const known = existingFile(contents, path);
  const found = known.ok ? documentAt(contents, path) : known;
  if (!found.ok) return found;
  const file = found.value;
  const migrated = migrateDocument(file.source, documentOptions(contents.optionsOf(file), file.path));
  if (!migrated.ok) return inFile(file, migrated);
  const { text, edits, leftAlone = [] } = migrated.value;
  const otherLinks = followQuestions(contents, file, text);
  const done = completeChange(
    workspace,
    contents,
    ok({ home: file, files: new Map([[file, { text, edits }]]), otherLinks }),
  );
  return done.ok ? ok({ ...done.value, leftAlone }) : done;
}
