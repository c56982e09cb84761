import { isSameValue } from '../document/format/index.js';
import { anchorKey, commitCitations, type EditResult, movedAnchors, withLinks } from '../document/index.js';
import { parseQFile } from '../qfile/read/parse.js';
import { perKey } from '../text/collections.js';
import type { Edited, TextEdit } from '../text/edits.js';
import { composeEdits, edited } from '../text/edits.js';
import { ok, refuse } from '../text/result.js';
import { proseOf } from './citation-index.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { unreadableOf } from './file.js';
import { type Fragment, fragmentsIn, mayLinkToAnchor } from './links.js';
import { inFile } from './locate.js';

/** The new texts of some files of a workspace. */
export type FileEdits = Map<WorkspaceFile, Edited>;

/** Respells citations or links in a file that has had the edits `before`, and reads it back. */
export function editCiting(
  contents: Contents,
  file: WorkspaceFile,
  before: Edited,
  edits: TextEdit[],
): EditResult<Edited> {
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
  const result = withLinks(reading, commitCitations(reading, edits));
  return result.ok ? ok(composeEdits(before, result.value.edited)) : inFile(file, result);
}

/**
 * Adds the edits that make links between files follow the headings that have changed. `otherwise` may edit a link whose
 * anchor is none of those.
 */
export function followLinks(
  contents: Contents,
  changes: FileEdits,
  otherwise?: (fragment: Fragment) => TextEdit[],
): EditResult<FileEdits> {
  const editOf = (file: WorkspaceFile): Edited => changes.get(file) ?? edited(file.source, []);
  const changed = (file: WorkspaceFile): WorkspaceFile =>
    changes.has(file) ? { path: file.path, source: editOf(file).text, qfile: file.qfile } : file;
  const movedIn = perKey((file: WorkspaceFile) => {
    if (!changes.has(file) || file.qfile !== undefined) return undefined;
    return movedAnchors({
      before: contents.read(file),
      after: contents.read(changed(file)),
      edits: editOf(file).edits,
    });
  });
  if (otherwise === undefined && ![...changes.keys()].some((file) => movedIn(file)?.size)) return ok(changes);
  const follow = (fragment: Fragment): TextEdit[] => {
    const { start, end, linked, anchor } = fragment;
    const text = movedIn(linked)?.get(anchorKey(anchor));
    return text === undefined ? (otherwise?.(fragment) ?? []) : [{ start, end, text }];
  };
  const all: FileEdits = new Map();
  for (const file of contents.files()) {
    if (unreadableOf(file) !== undefined || !mayLinkToAnchor(changed(file))) continue;
    const fragments = fragmentsIn(contents, file, proseOf(contents, changed(file)).page);
    // A file's links to itself were mended with its own change.
    const edits = fragments.filter(({ linked }) => linked !== file).flatMap(follow);
    if (edits.length === 0) continue;
    const result = editCiting(contents, file, editOf(file), edits);
    if (!result.ok) return result;
    all.set(file, result.value);
  }
  const unlinked = [...all].filter(([file]) => !changes.has(file));
  return ok(new Map([...unlinked, ...Array.from(changes, ([file, edit]) => [file, all.get(file) ?? edit] as const)]));
}
