import { checkOptions, requireString, requireValue } from '../../text/arguments.js';
import { accepting, isRecord } from '../../text/checks.js';
import { addTo } from '../../text/collections.js';
import {
  CLASSIFY_CHECKS,
  type Classification,
  type Classifier,
  type ClassifyOptions,
  classifierFor,
  closes,
} from '../classify/classify.js';
import type { QFileDiagnostic } from '../diagnostics.js';
import { lastAgentText, type PendingResponse, pendingText } from '../pending.js';
import { type QFileReading, readFile } from '../read/parse.js';
import type { ResponseAction } from '../types.js';
import { VALIDATE_CHECKS, type ValidateQFileOptions, validate } from '../validate.js';
import { findBlocker } from './blocker.js';
import { parseQFileName } from './file-name.js';
import { type Folder, folderNames, locate, type QFileAtPath } from './paths.js';

/** The options of `validateQFile` and `classifyResponse`, applied to each file. */
export interface ReviewQueueOptions extends Omit<ValidateQFileOptions, 'path'>, ClassifyOptions {}

/** Where one file stands. */
export interface ReviewItem {
  readonly path: string;
  /** From the file's name, or else from its first question. */
  readonly number: number | null;
  /** `null` outside the three folders. */
  readonly folder: Folder | null;
  /** `agent` where there is an action to take, `nobody` once the file is resolved or deferred. */
  readonly waitingFor: 'agent' | 'user' | 'nobody';
  /** What to do with the file. `null` unless it waits for an agent. */
  readonly action: ResponseAction | null;
  readonly reason: string;
  /** Each thread's pending text with its own verdict. */
  readonly pending: (PendingResponse & Classification)[];
  readonly diagnostics: QFileDiagnostic[];
}

/** The state of a folder of Q-files. */
export interface ReviewQueue {
  /** In the order of their numbers. */
  readonly files: ReviewItem[];
  /** Each number that more than one file uses, in its name or in a question. */
  readonly duplicates: { readonly number: number; readonly paths: string[] }[];
}

type Verdict = Pick<ReviewItem, 'waitingFor' | 'action' | 'reason'>;

/**
 * Says who each file waits for and what to do with it. It suggests RESOLVE or DEFER only where every thread asks
 * for that and the file has no fault that could hide a reply. What `fixQFile` cannot fix waits for the user. Files with neither a
 * Q-file's name nor a question are left out.
 */
export function reviewQueue(files: readonly QFileAtPath[], options: ReviewQueueOptions = {}): ReviewQueue {
  requireValue(
    files,
    'files',
    accepting('an array of { path, source }', (value) => Array.isArray(value) && value.every(isRecord)),
  );
  checkOptions(options, { ...VALIDATE_CHECKS, ...CLASSIFY_CHECKS });
  const names = folderNames(options);
  const classify = classifierFor(options);
  const items: ReviewItem[] = [];
  const pathsByNumber = new Map<number, string[]>();
  for (const [index, { path, source }] of files.entries()) {
    requireString(path, `files[${index}].path`);
    requireString(source, `files[${index}].source`);
    const reading = readFile(source, options);
    const name = parseQFileName(path);
    if (!name && reading.located.length === 0) continue;
    const numbers = [name?.number ?? null, ...reading.located.map(({ thread }) => thread.number)].filter(
      (number) => number !== null,
    );
    for (const number of new Set(numbers)) addTo(pathsByNumber, number, path);
    const { folder } = locate(path, names);
    const pending = classifyPending(reading, classify);
    const state = folder ?? reading.header?.toLowerCase() ?? 'awaiting';
    const verdict: Verdict =
      state === 'awaiting'
        ? judge(reading, pending, classify)
        : { waitingFor: 'nobody', action: null, reason: `The file is ${state}.` };
    const diagnostics = validate(reading, { ...options, path });
    items.push({ path, number: numbers[0] ?? null, folder, ...verdict, pending, diagnostics });
  }
  const duplicates = [...pathsByNumber]
    .filter(([, paths]) => paths.length > 1)
    .map(([number, paths]) => ({ number, paths }));
  return { files: items.sort(byNumber), duplicates: duplicates.sort(byNumber) };
}

function byNumber(a: { number: number | null }, b: { number: number | null }): number {
  return (a.number ?? Number.MAX_VALUE) - (b.number ?? Number.MAX_VALUE);
}

function classifyPending({ located }: QFileReading, classify: Classifier): ReviewItem['pending'] {
  return located.flatMap(({ thread }) => {
    const text = pendingText(thread, classify);
    return text === '' ? [] : [{ number: thread.number, text, ...classify(text, lastAgentText(thread)) }];
  });
}

function judge(reading: QFileReading, pending: ReviewItem['pending'], classify: Classifier): Verdict {
  const blocker = findBlocker(reading, pending, classify);
  const [first] = pending;
  if (blocker?.blocks === 'everything') return forUser(blocker.reason);
  if (!first) return forUser(blocker?.reason ?? 'No reply is pending.');
  if (blocker?.blocks === 'all but a response') return forAgent({ action: 'RESPOND', reason: blocker.reason });
  const work = pending.find(({ action }) => action === 'IMPLEMENT') ?? pending.find(({ action }) => !closes(action));
  if (work) return forAgent(work);
  if (blocker) return forUser(blocker.reason);
  if (pending.length < reading.located.length) return forUser('Another question in the file has no reply yet.');
  if (pending.some(({ action }) => action !== first.action)) {
    return forAgent({ action: 'RESPOND', reason: 'One question is to be resolved and another deferred.' });
  }
  return forAgent(first);
}

function forUser(reason: string): Verdict {
  return { waitingFor: 'user', action: null, reason };
}

function forAgent({ action, reason }: Classification): Verdict {
  return { waitingFor: 'agent', action, reason };
}
