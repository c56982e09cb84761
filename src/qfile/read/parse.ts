import { checkOptions, type OptionChecks, requireString, requireValue } from '../../text/arguments.js';
import { aCount, accepting, isRecord } from '../../text/checks.js';
import { findUndecoded, findUnreadable, MAX_FINDINGS, type Unreadable } from '../../text/limits.js';
import { bomLength, type LineEnd, Lines, lineEndOf } from '../../text/lines.js';
import { mergeMarkerOf, standsAlone } from '../../text/merge-marker.js';
import { type Span, spanAt } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import { findingsIn, type QFileFindings } from '../diagnostics.js';
import type { QFile, QFileHeader, Thread, Turn } from '../types.js';
import { type QFileBlock, readBlocks } from './blocks.js';
import { separateCode } from './code.js';
import { dropMentions } from './mentions.js';
import { agentOf, endOfWholeTags, findTags, numberOf } from './tags.js';

/** Limits on reading a Q-file. */
export interface ParseQFileOptions {
  /** The longest input that is read, in UTF-16 units. 32 million by default. */
  readonly maxLength?: number | undefined;
  /** The megabytes of heap that a call may need, by the size of its input. 1,024 by default, and more in step with `maxLength`. */
  readonly maxMemory?: number | undefined;
  /** How many findings of one code are listed. 100 by default. */
  readonly maxFindings?: number | undefined;
}

export const LIMIT_CHECKS: OptionChecks<ParseQFileOptions> = {
  maxLength: aCount,
  maxMemory: aCount,
  maxFindings: aCount,
};

/** A thread with the blocks that it was read from. */
export interface LocatedThread {
  readonly thread: Thread;
  /** Its question, or where that is missing its first turn. */
  readonly first: QFileBlock;
  readonly last: QFileBlock;
  /** From `first` to `last`. */
  readonly blocks: QFileBlock[];
}

/** A parsed file with the positions that validation and edits need. */
export interface QFileReading {
  readonly source: string;
  readonly lines: Lines;
  readonly lineEnd: LineEnd;
  readonly findings: QFileFindings;
  readonly unreadable?: Unreadable;
  readonly header: QFileHeader | null;
  /** The header and the blank line below it. Empty, after any byte order mark, where there is none. */
  readonly headerSpan: Span;
  readonly located: LocatedThread[];
  /** The words outside any block. */
  readonly strayText: Span[];
}

const HEADER = /\s*\*\*(RESOLVED|DEFERRED)\*\*(?:[ \t]*(?:\r\n?|\n)){0,2}/iy;
/** In Markdown this could be a nested block quote. In a Q-file it is always a merge marker. */
const LONE_END = '>>>>>>>';
const MARKER_RUN = /^(?:<{7}|>{7})/m;

/**
 * Reads a Q-file. Any string gives a result: what is malformed or half typed is read as far as it goes and
 * reported in `diagnostics`.
 */
export function parseQFile(source: string, options: ParseQFileOptions = {}): QFile {
  requireString(source, 'source');
  checkOptions(options, LIMIT_CHECKS);
  return toQFile(read(source, options));
}

export function toQFile({ source, header, located, findings }: QFileReading): QFile {
  return { source, header, threads: located.map(({ thread }) => thread), diagnostics: findings.list() };
}

export function requireFile(file: string | QFile): void {
  requireValue(
    file,
    'file',
    accepting(
      "a Q-file's text or the result of parseQFile",
      (value) =>
        typeof value === 'string' ||
        (isRecord(value) &&
          typeof value.source === 'string' &&
          [value.threads, value.diagnostics].every(Array.isArray)),
    ),
  );
}

/** Reads a `file` argument. One that was parsed under a raised limit stays readable. */
export function readFile(file: string | QFile, options: ParseQFileOptions = {}): QFileReading {
  requireFile(file);
  if (typeof file === 'string') return read(file, options);
  const wasRead = file.diagnostics.every(({ code }) => code !== 'input-too-large');
  return read(file.source, wasRead ? { ...options, maxLength: options.maxLength ?? Infinity } : options);
}

function read(source: string, options: ParseQFileOptions): QFileReading {
  const { maxFindings = MAX_FINDINGS } = options;
  const unreadable = findUnreadable(source, options);
  if (unreadable) {
    const lines = new Lines('');
    const findings = findingsIn(lines, 1);
    const nowhere = { start: 0, end: 0 };
    findings.add(unreadable.code, nowhere, () => unreadable.message);
    return {
      source,
      lines,
      lineEnd: '\n',
      findings,
      unreadable,
      header: null,
      headerSpan: nowhere,
      located: [],
      strayText: [],
    };
  }
  const lines = new Lines(source);
  const findings = findingsIn(lines, maxFindings);
  const { header, headerSpan } = readHeader(source);
  const { tags, fences } = separateCode(lines, findTags(source));
  const body = { start: headerSpan.end, end: endOfWholeTags(source) };
  const { blocks, strayText } = readBlocks(source, dropMentions(source, tags, findings), body, findings);
  if (body.end < source.length) {
    const message = (): string => `The file ends inside the tag ${quote(source.slice(body.end))}. Finish or remove it.`;
    findings.add('unclosed-tag', { start: body.end, end: source.length }, message);
  }
  reportMergeMarkers(lines, fences, findings);
  const undecoded = findUndecoded(source);
  if (undecoded) findings.add('undecoded-character', undecoded.span, () => undecoded.message);
  const located = locateThreads(blocks, lines, findings);
  return { source, lines, lineEnd: lineEndOf(source), findings, header, headerSpan, located, strayText };
}

/** A file that was filed twice has two headers. The top one is the newer. */
function readHeader(source: string): Pick<QFileReading, 'header' | 'headerSpan'> {
  const start = bomLength(source);
  const pattern = new RegExp(HEADER);
  let header: QFileHeader | null = null;
  let end = start;
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    header ??= match[1]?.toUpperCase() as QFileHeader;
    end = pattern.lastIndex;
  }
  return { header, headerSpan: { start, end } };
}

function reportMergeMarkers(lines: Lines, fences: Span[], findings: QFileFindings): void {
  if (!MARKER_RUN.test(lines.source)) return;
  let inConflict = false;
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    const marker = mergeMarkerOf(text);
    if ((marker !== 'start' && marker !== 'end') || spanAt(fences, lines.start(line))) continue;
    if (!inConflict && !standsAlone(marker, text) && text !== LONE_END) continue;
    if (marker === 'start' || !inConflict) {
      const message = (): string =>
        `${quote(text)} marks a merge conflict. Keep the right text and remove the markers.`;
      findings.add('merge-marker', lines.span(line), message);
    }
    inConflict = marker === 'start';
  }
}

function locateThreads(blocks: QFileBlock[], lines: Lines, findings: QFileFindings): LocatedThread[] {
  const located: LocatedThread[] = [];
  for (let index = 0; index < blocks.length; ) {
    const from = index;
    const first = blocks[index] as QFileBlock;
    const question = first.opener.kind === 'question' ? first : undefined;
    if (question) {
      index++;
    } else {
      const message = (): string => 'This turn has no question above it. Add a <question_AGENT number=N> tag.';
      findings.add('missing-question', first.opener, message);
    }
    const turns: Turn[] = [];
    for (let block = blocks[index]; block && block.opener.kind !== 'question'; block = blocks[++index]) {
      turns.push(toTurn(block, question, lines));
    }
    const last = blocks[index - 1] as QFileBlock;
    const thread: Thread = {
      agent: question ? agentOf(question.opener) : '',
      number: question ? numberOf(lines.source, question.opener) : null,
      question: question?.text ?? '',
      turns,
      range: lines.range({ start: first.opener.start, end: Math.max(last.end, question?.closer?.end ?? 0) }),
    };
    located.push({ thread, first, last, blocks: blocks.slice(from, index) });
  }
  return located;
}

function toTurn({ opener, text, end }: QFileBlock, question: QFileBlock | undefined, lines: Lines): Turn {
  const range = lines.range({ start: opener.start, end });
  const turn: Turn =
    opener.kind === 'user' ? { role: 'user', text, range } : { role: 'agent', agent: agentOf(opener), text, range };
  return question?.closer && opener.start >= question.closer.end ? Object.assign(turn, { afterClose: true }) : turn;
}
