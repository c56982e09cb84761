import { type Survey, survey } from '../document/links/survey.js';
import { readOptionsIn } from '../document/read/check-options.js';
import { JOBS, memoryKeptBy } from '../document/read/memory.js';
import { hasSection } from '../document/read/reading.js';
import { parseQFileName } from '../qfile/folders/file-name.js';
import { folderNames, locate as locateFolder } from '../qfile/folders/paths.js';
import { memoryForQFile, READINGS } from '../qfile/read/memory.js';
import { readFile, toQFile } from '../qfile/read/parse.js';
import type { QFile } from '../qfile/types.js';
import type { Unreadable } from '../text/limits.js';
import { Glance } from './glance.js';
import type { WorkspaceOptions } from './options.js';

/** A text under the path that the host gave it. One without questions keeps nothing else. */
export interface WorkspaceFile {
  readonly path: string;
  readonly source: string;
  /** Set for a document that has questions, a section for them, or a reason why it was not read. */
  readonly survey?: Survey;
  readonly qfile?: QFile;
  /** An estimate of the memory that those keep. */
  readonly bytes?: number;
}

const OPENS_WITH_THREAD = /^\s*(?:\*\*(?:RESOLVED|DEFERRED)\*\*\s*)?<question_/;

/**
 * Makes the function that reads a file, as a Q-file if it opens with a thread or is named like one and has one. It is
 * read only if it could be edited beside the bytes that the other files hold.
 */
export function fileReader(options: WorkspaceOptions): (path: string, source: string, held: number) => WorkspaceFile {
  const { maxLength, maxMemory } = options;
  const [readOptions, folders] = [readOptionsIn(options), folderNames(options)];
  const glance = new Glance(readOptions);
  return (path, source, held) => {
    const isThread = OPENS_WITH_THREAD.test(source);
    const reading =
      isThread || parseQFileName(path) !== null
        ? readFile(source, { maxLength, maxMemory }, READINGS.keepAndWrite, held)
        : undefined;
    const asQFile = reading && { qfile: toQFile(reading), bytes: reading.unreadable ? 0 : memoryForQFile(source) };
    if (asQFile !== undefined && (isThread || asQFile.qfile.threads.length > 0)) return { path, source, ...asQFile };
    const found = glance.mayHoldQuestions(path, source)
      ? survey(source, { ...readOptions, path }, { ...JOBS.editTwice, held })
      : undefined;
    if (found && (found.entries.length > 0 || hasSection(found) || found.unreadable))
      return { path, source, survey: found, bytes: memoryKeptBy(found) };
    // `Awaiting/Q7_queue.md` has lost its thread, but `Q3-report.md` elsewhere never had one.
    return asQFile !== undefined && locateFolder(path, folders).folder !== null
      ? { path, source, ...asQFile }
      : { path, source };
  };
}

/** Why a file was not read at all, if it was not. */
export function unreadableOf({ survey: found, qfile }: WorkspaceFile): Unreadable | undefined {
  const first = qfile?.diagnostics[0];
  if (first?.code !== 'input-too-large' && first?.code !== 'invalid-encoding') return found?.unreadable;
  return { code: first.code, message: first.message };
}
