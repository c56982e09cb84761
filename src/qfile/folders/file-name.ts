import { requireString, requireValue } from '../../text/arguments.js';
import { strings } from '../../text/checks.js';
import { aQuestionNumber } from '../write/inputs.js';
import { fileNameOf } from './paths.js';

/** The parts of `Q<number>_<slug>.md`. */
export interface QFileName {
  readonly number: number;
  readonly slug: string;
}

const FILE_NAME = /^Q(\d{1,15})(?:[_ -](.*))?\.md$/is;
const DAEMON_FILE_NAME = /^Q\d{1,15}_.*\.md$/s;
const APOSTROPHE = /['’]/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
/** At four bytes a character, the name stays under the 255 bytes that file systems allow. */
const MAX_SLUG = 50;

/** Reads the name at the end of a path, or gives `null` if it is no Q-file's. `Q7.md` and `q7-queue.md` count too. */
export function parseQFileName(path: string): QFileName | null {
  requireString(path, 'path');
  const match = FILE_NAME.exec(fileNameOf(path));
  return match && { number: Number(match[1]), slug: match[2] ?? '' };
}

/** The daemon is stricter than `parseQFileName`, and ignores any other spelling. */
export function isSeenByDaemon(fileName: string): boolean {
  return DAEMON_FILE_NAME.test(fileName);
}

/**
 * Makes `Q<number>_<slug>.md`. The slug is the title's words in lower case, joined by `_` and cut to 50 characters.
 * It never holds a path separator or a dot, and is `question` where the title has no words.
 */
export function formatQFileName(number: number, title: string): string {
  requireValue(number, 'number', aQuestionNumber);
  requireString(title, 'title');
  const words = title.normalize('NFKC').toLowerCase().replace(APOSTROPHE, '').match(WORD) ?? ['question'];
  const slug = [...words.join('_').slice(0, MAX_SLUG * 2)].slice(0, MAX_SLUG).join('');
  return `Q${number}_${slug.endsWith('_') ? slug.slice(0, -1) : slug}.md`;
}

/** One more than the highest number among the paths, or 1. Pass the files of all three folders. */
export function nextQuestionNumber(paths: readonly string[]): number {
  requireValue(paths, 'paths', strings);
  return paths.reduce((highest, path) => Math.max(highest, parseQFileName(path)?.number ?? 0), 0) + 1;
}
