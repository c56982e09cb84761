import { checkOptions } from '../../text/arguments.js';
import { aString } from '../../text/checks.js';
import { type Edited, edited, type TextEdit } from '../../text/edits.js';
import { CLASSIFY_CHECKS, type ClassifyOptions, classifierFor } from '../classify/classify.js';
import type { QFileCode, QFileDiagnostic } from '../diagnostics.js';
import { folderNames, HEADERS, locate } from '../folders/paths.js';
import { readFile } from '../read/parse.js';
import type { QFile } from '../types.js';
import { VALIDATE_CHECKS, type ValidateQFileOptions, validate } from '../validate.js';
import { repair } from './repair.js';

/** The options of `validateQFile`, and how to tell that a reply closed the file. */
export interface FixQFileOptions extends ValidateQFileOptions, ClassifyOptions {}

/** What `fixQFile` did and what is left. */
export interface FixedQFile extends Edited {
  /** The findings that were fixed, all of them. Their ranges are in the old text. */
  readonly fixed: QFileDiagnostic[];
  /** The findings in the new text. */
  readonly remaining: QFileDiagnostic[];
}

const WHOLE_FILE_CODES: readonly QFileCode[] = ['invalid-file-name', 'header-mismatch', 'undecoded-character'];

/**
 * Fixes mistakes made in editing by hand: a deleted or misspelt closing tag, a reply typed outside its block, a missing
 * blank block and, given `path`, a header that does not fit the folder. It loses no word, and changes nothing in a
 * file without findings.
 */
export function fixQFile(file: string | QFile, options: FixQFileOptions = {}): FixedQFile {
  checkOptions(options, { path: aString, ...VALIDATE_CHECKS, ...CLASSIFY_CHECKS });
  const classify = classifierFor(options);
  const { folder } = locate(options.path ?? '', folderNames(options));
  const reading = readFile(file, { ...options, maxFindings: Infinity });
  const { source, unreadable } = reading;
  if (unreadable) return { ...edited(source, []), fixed: [], remaining: reading.findings.list() };
  const change = repair(source, classify, folder ? HEADERS[folder] : undefined);
  const findAfter = (maxFindings: number | undefined): QFileDiagnostic[] =>
    validate(readFile(change.text, { maxLength: Infinity, maxFindings }), options);
  const fixed = change.edits.length > 0 ? findFixed(validate(reading, options), findAfter(Infinity), change.edits) : [];
  return { ...change, fixed, remaining: findAfter(options.maxFindings) };
}

/** The findings of `before` that `after` lacks, once their offsets are adjusted for the edits. */
function findFixed(before: QFileDiagnostic[], after: QFileDiagnostic[], edits: TextEdit[]): QFileDiagnostic[] {
  const keyOf = ({ code, range }: QFileDiagnostic, shift = 0): string =>
    WHOLE_FILE_CODES.includes(code) ? code : `${code} ${range.start.offset + shift}`;
  const remaining = new Set(after.map((finding) => keyOf(finding)));
  let [next, shift] = [0, 0];
  return before.filter((finding) => {
    for (let edit = edits[next]; edit && edit.end <= finding.range.start.offset; edit = edits[++next]) {
      shift += edit.text.length - (edit.end - edit.start);
    }
    return !remaining.has(keyOf(finding, shift));
  });
}
