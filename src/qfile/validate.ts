import { checkOptions, type OptionChecks } from '../text/arguments.js';
import { aCount, aString } from '../text/checks.js';
import { spanOf } from '../text/position.js';
import { quote } from '../text/printable.js';
import type { QFileDiagnostic } from './diagnostics.js';
import { isSeenByDaemon, parseQFileName } from './folders/file-name.js';
import { FOLDER_CHECKS, type FolderOptions, folderNames, HEADERS, locate } from './folders/paths.js';
import { replyOutsideText } from './read/blocks.js';
import { LIMIT_CHECKS, type LocatedThread, type ParseQFileOptions, type QFileReading, readFile } from './read/parse.js';
import type { QFile } from './types.js';

/** What `validateQFile` checks against. */
export interface ValidateQFileOptions extends ParseQFileOptions, FolderOptions {
  /** Where the file is. With it, the name and folder are checked against the number and header. */
  readonly path?: string | undefined;
  /** The most lines that an agent's response may have. 20 by default. */
  readonly maxResponseLines?: number | undefined;
}

export const VALIDATE_CHECKS: OptionChecks<Omit<ValidateQFileOptions, 'path'>> = {
  ...LIMIT_CHECKS,
  ...FOLDER_CHECKS,
  maxResponseLines: aCount,
};

const MAX_RESPONSE_LINES = 20;

/** Every finding in a Q-file, the reader's included, in source order. */
export function validateQFile(file: string | QFile, options: ValidateQFileOptions = {}): QFileDiagnostic[] {
  checkOptions(options, { path: aString, ...VALIDATE_CHECKS });
  return validate(readFile(file, options), options);
}

export function validate(reading: QFileReading, options: ValidateQFileOptions): QFileDiagnostic[] {
  const { findings, located, lines } = reading;
  const names = folderNames(options);
  if (reading.unreadable) return findings.list();
  if (located.length === 0) {
    findings.add(
      'missing-question',
      lines.span(0),
      () => 'The file has no question. Add a <question_AGENT number=N> block.',
    );
  }
  const numbers = new Set<number>();
  for (const each of located) {
    if (each.first.opener.kind === 'question') checkQuestion(reading, each, numbers);
    checkTurns(reading, each, options.maxResponseLines ?? MAX_RESPONSE_LINES);
  }
  if (options.path !== undefined) {
    const { fileName, folder } = locate(options.path, names);
    checkName(reading, fileName, numbers);
    if (folder) checkHeader(reading, HEADERS[folder], names[folder]);
  }
  return findings.list();
}

function checkQuestion({ findings }: QFileReading, { thread, first }: LocatedThread, numbers: Set<number>): void {
  const { number, question } = thread;
  if (number === null) {
    findings.add('missing-number', first.opener, () => 'The question has no number. Give it one, as in number=42.');
  } else if (numbers.has(number)) {
    findings.add('duplicate-number', first.opener, () => `An earlier question is also Q${number}. Renumber this one.`);
  } else {
    numbers.add(number);
  }
  if (question === '') {
    findings.add(
      'empty-question',
      first.opener,
      () => 'The question has no text. Write it between <text> and </text>.',
    );
  }
}

function checkTurns(
  { findings, header, source }: QFileReading,
  { thread, last }: LocatedThread,
  maxLines: number,
): void {
  for (const { role, text, range } of thread.turns) {
    const count = role === 'agent' ? countLines(text) : 0;
    if (count <= maxLines) continue;
    const message = (): string => `The response has ${count} lines, over the limit of ${maxLines}. Shorten it.`;
    findings.add('long-response', spanOf(range), message);
  }
  if (header === null && last.opener.kind !== 'user') {
    const message = (): string => 'The user has nowhere to reply. Add a blank <user_response> block to end the thread.';
    findings.add('missing-reply-block', last.opener, message);
  }
  const outsideText = header === null ? replyOutsideText(last) : undefined;
  if (outsideText) {
    const message = (): string =>
      `${quote(source.slice(outsideText.start, outsideText.end))} is outside <text>, so the daemon will not read it. Move it inside.`;
    findings.add('stray-text', outsideText, message);
  }
}

function countLines(text: string): number {
  let count = text === '' ? 0 : 1;
  for (let offset = text.indexOf('\n'); offset !== -1; offset = text.indexOf('\n', offset + 1)) count++;
  return count;
}

function checkName({ findings, lines, located }: QFileReading, fileName: string, numbers: Set<number>): void {
  const named = parseQFileName(fileName);
  const numbered = located.find(({ thread }) => thread.number !== null);
  if (!isSeenByDaemon(fileName)) {
    findings.add(
      'invalid-file-name',
      lines.span(0),
      () => `The file is named ${quote(fileName)}, which the daemon passes over. Use Q<number>_<slug>.md.`,
    );
  }
  if (named && numbered && !numbers.has(named.number)) {
    const message = (): string =>
      `The question is Q${numbered.thread.number}, but the file's name says Q${named.number}. Change one of them.`;
    findings.add('number-mismatch', numbered.first.opener, message);
  }
}

function checkHeader({ findings, lines, header }: QFileReading, expected: QFile['header'], folderName: string): void {
  if (header === expected) return;
  findings.add('header-mismatch', lines.span(0), () => {
    const found = header ? `is headed **${header}**` : 'has no header';
    const remedy = expected ? `Head it **${expected}**` : 'Remove the header';
    return `The file is in ${quote(folderName)} but ${found}. ${remedy}, or move the file.`;
  });
}
