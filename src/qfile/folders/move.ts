import { checkOptions, requireString, requireValue } from '../../text/arguments.js';
import { anObject, oneOf } from '../../text/checks.js';
import { applyEdits, type TextEdit } from '../../text/edits.js';
import { fromLf } from '../../text/lines.js';
import { quote } from '../../text/printable.js';
import { ok, type Result, refuse, refuseWith } from '../../text/result.js';
import { CLASSIFY_CHECKS, type Classifier, type ClassifyOptions, classifierFor } from '../classify/classify.js';
import { endsWithBlankBlock, isClosing } from '../pending.js';
import { LIMIT_CHECKS, type ParseQFileOptions, type QFileReading, readFile } from '../read/parse.js';
import { BLANK_TURN, type QFileErrorCode, type ThreadContent } from '../write/content.js';
import { insertReopening, refuseUnfinished } from '../write/insert.js';
import { printHeader } from '../write/print.js';
import { refuseIfMisread } from '../write/read-back.js';
import {
  FOLDER_CHECKS,
  FOLDERS,
  type Folder,
  type FolderOptions,
  folderNames,
  HEADERS,
  locate,
  type QFileAtPath,
} from './paths.js';

/** The folders' names, the longest file to read, and how to tell that a reply closed the file. */
export interface PlanMoveOptions
  extends FolderOptions,
    ClassifyOptions,
    Pick<ParseQFileOptions, 'maxLength' | 'maxMemory'> {}

/** A move for the host to make: write `text` to `to`, then remove `from`. The two paths always differ. */
export interface Move {
  readonly from: string;
  readonly to: string;
  readonly text: string;
}

interface EditedThreads {
  readonly edits: TextEdit[];
  readonly threads: ThreadContent[];
}

/**
 * Says where a file goes and what its text becomes. Resolving or deferring puts the header and a blank line on top.
 * Moving back to `awaiting` strips them and ends the file with a blank user block, after the closing question tag.
 * Refuses a file that is in that folder already, or in none of the three.
 */
export function planMove(file: QFileAtPath, to: Folder, options: PlanMoveOptions = {}): Result<Move, QFileErrorCode> {
  requireValue(file, 'file', anObject);
  const { path, source } = file;
  requireString(path, 'file.path');
  requireString(source, 'file.source');
  requireValue(to, 'to', oneOf(...FOLDERS));
  checkOptions(options, {
    ...FOLDER_CHECKS,
    ...CLASSIFY_CHECKS,
    maxLength: LIMIT_CHECKS.maxLength,
    maxMemory: LIMIT_CHECKS.maxMemory,
  });
  const names = folderNames(options);
  const classify = classifierFor(options);
  const { parent, folder, separator, fileName } = locate(path, names);
  if (folder === null || fileName === '') {
    const known = Object.values(names).join(', ');
    return refuseWith(
      'unknown-folder',
      `${quote(path)} is in none of ${known}.`,
      'name-folders',
      'Name your folders in the folders option.',
    );
  }
  if (folder === to) return refuse('already-there', `${quote(fileName)} is in ${names[to]} already. Leave it there.`);

  const reading = readFile(source, options);
  if (reading.unreadable) return refuse(reading.unreadable.code, reading.unreadable.message);
  const body: Result<EditedThreads, QFileErrorCode> =
    to === 'awaiting'
      ? reopen(reading, classify)
      : ok({ edits: [], threads: reading.located.map(({ thread }) => thread) });
  if (!body.ok) return body;
  const header = HEADERS[to];
  const headerEdit = { ...reading.headerSpan, text: fromLf(printHeader(header), reading.lineEnd) };
  const text = applyEdits(source, [headerEdit, ...body.value.edits]);
  const move = { from: path, to: parent + names[to] + separator + fileName, text };
  return refuseIfMisread(text, { header, threads: body.value.threads }) ?? ok(move);
}

/** An earlier thread gets a blank block too where its reply would otherwise close the file again at once. */
function reopen(reading: QFileReading, classify: Classifier): Result<EditedThreads, QFileErrorCode> {
  const final = reading.located.at(-1);
  if (!final) return refuse('thread-not-found', 'The file has no question to reopen. Check that it is the right file.');
  const body: EditedThreads = { edits: [], threads: [] };
  for (const located of reading.located) {
    const { thread } = located;
    // With a second blank block below it, a "resolve" typed into the first would count as carried out.
    const isReopened = endsWithBlankBlock(thread) && thread.turns.at(-1)?.afterClose;
    if (isReopened || (located !== final && !isClosing(thread, classify))) {
      body.threads.push(thread);
      continue;
    }
    const unfinished = refuseUnfinished(reading, located);
    if (unfinished) return unfinished;
    const end = located === final ? reading.source.trimEnd().length : thread.range.end.offset;
    body.edits.push(insertReopening(reading, located, end));
    body.threads.push({ ...thread, turns: [...thread.turns, { ...BLANK_TURN, afterClose: true }] });
  }
  return ok(body);
}
