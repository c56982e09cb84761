import { hasSection, type IndexedDocument, indexDocument, QuickTest, readOptionsIn } from '../document/index.js';
import { parseQFileName } from '../qfile/folders/file-name.js';
import { folderNames, locate as locateFolder } from '../qfile/folders/paths.js';
import { parseQFile } from '../qfile/read/parse.js';
import type { QFile } from '../qfile/types.js';
import type { Unreadable } from '../text/limits.js';
import { memoryLimit } from '../text/limits.js';
import type { WorkspaceOptions } from './options.js';

/** A text under the path that the host gave it. One without questions keeps nothing else. */
export interface WorkspaceFile {
  readonly path: string;
  readonly source: string;
  /** Set for a document that has questions or may have, a comment for this library, or a reason why it was not read. */
  readonly doc?: IndexedDocument;
  readonly qfile?: QFile;
  /** An estimate of the memory that those keep. */
  readonly bytes?: number;
}

const OPENS_WITH_THREAD = /^\s*(?:\*\*(?:RESOLVED|DEFERRED)\*\*\s*)?<question_/;

/** The share of `maxMemory` that the files of a workspace may keep. The rest is for the work on them. */
const KEPT_SHARE = 0.75;
/** The bytes that a reading keeps for each line, and for each heading, question, value or turn. */
const KEPT = { line: 120, part: 750 };

function keptByDocument({ source, page, nodes, entries }: IndexedDocument): number {
  const values = entries.reduce(
    (sum, { syntax, targets }) => sum + Object.keys(syntax.values).length + syntax.extras.length + targets.length,
    0,
  );
  return source.length * 2 + page.lines.count * KEPT.line + (nodes.length + entries.length + values) * KEPT.part;
}

function keptByQFile({ source, threads }: QFile): number {
  return source.length * 3 + threads.reduce((sum, { turns }) => sum + 1 + turns.length, 0) * KEPT.part;
}

/** Whether a document has anything to list, to report or to hold approval for. */
function isWorthKeeping(found: IndexedDocument): boolean {
  if (found.entries.length > 0 || hasSection(found) || found.unreadable) return true;
  return found.context.directives.length > 0 || found.unread().some(({ holdsApproval }) => holdsApproval);
}

/**
 * Makes the function that reads a file, as a Q-file if it opens with a thread or is named like one and has one. A file
 * that does not fit beside the bytes that the others keep is unreadable.
 */
export function fileReader(
  options: WorkspaceOptions,
): (path: string, source: string, bytesKept: number) => WorkspaceFile {
  const { maxLength, maxMemory } = options;
  const [readOptions, folders] = [readOptionsIn(options), folderNames(options)];
  const quickTest = new QuickTest(readOptions);
  const readAlone = (path: string, source: string): WorkspaceFile => {
    const isThread = OPENS_WITH_THREAD.test(source);
    const qfile = isThread || parseQFileName(path) !== null ? parseQFile(source, { maxLength, maxMemory }) : undefined;
    const asQFile = qfile && { path, source, qfile, bytes: keptByQFile(qfile) };
    if (asQFile !== undefined && (isThread || asQFile.qfile.threads.length > 0)) return asQFile;
    const found = quickTest.mayHoldQuestions(path, source)
      ? indexDocument(source, { ...readOptions, path })
      : undefined;
    if (found && isWorthKeeping(found)) return { path, source, doc: found, bytes: keptByDocument(found) };
    // `Awaiting/Q7_queue.md` has lost its thread, but `Q3-report.md` elsewhere never had one.
    return asQFile !== undefined && locateFolder(path, folders).folder !== null ? asQFile : { path, source };
  };
  return (path, source, bytesKept) => {
    const file = readAlone(path, source);
    if (unreadableOf(file) !== undefined) return { ...file, bytes: 0 };
    if (bytesKept + (file.bytes ?? 0) <= memoryLimit(options) * KEPT_SHARE) return file;
    const message =
      'The file was not read, since the other files of the workspace fill its memory. Leave some out, or raise the maxMemory option.';
    return { path, source, doc: indexDocument(source, { ...readOptions, path }, { code: 'input-too-large', message }) };
  };
}

/** Why a file was not read at all, if it was not. */
export function unreadableOf({ doc: found, qfile }: WorkspaceFile): Unreadable | undefined {
  const first = qfile?.diagnostics[0];
  if (first?.code !== 'input-too-large' && first?.code !== 'invalid-encoding') return found?.unreadable;
  return { code: first.code, message: first.message };
}
