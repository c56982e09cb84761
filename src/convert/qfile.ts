import { titleFrom } from '../document/read/made-title.js';
import type { OperationContext } from '../model/operations/context.js';
import { showQuestion } from '../model/queries.js';
import type { Answer } from '../model/records.js';
import type { Store } from '../model/store.js';
import { formatQFileName } from '../qfile/folders/file-name.js';
import { parseQFile, requireFile } from '../qfile/read/parse.js';
import type { QFile, Thread } from '../qfile/types.js';
import { BLANK_TURN, type TurnContent } from '../qfile/write/content.js';
import { aQuestionNumber, refuseAgent } from '../qfile/write/inputs.js';
import { refuseLoss, serializeQFile } from '../qfile/write/serialize.js';
import { aString, checkOptions } from '../text/arguments.js';
import { ok, refuse } from '../text/result.js';
import { type ConvertResult, type Dropped, dropping, modelOnly } from './dropped.js';
import {
  identityOf,
  roleOf,
  splitOriginLine,
  threadNumberOf,
  threadOrigin,
  turnOrigin,
  withOriginLine,
} from './origin.js';
import { statusOf } from './status.js';
import { type Imported, type Incoming, upsert } from './upsert.js';

/** What a Q-file needs and the model may not have. */
export interface ExportQFileOptions {
  /** Needed unless the question came from a Q-file. `nextQuestionNumber` gives a free one. */
  readonly number?: number;
  /** Who asks. By default the question's author if that can name an agent, else `agent`. */
  readonly agent?: string;
}

/** A question of a store as a Q-file. */
export interface ExportedQFile {
  readonly fileName: string;
  readonly text: string;
  readonly dropped: Dropped[];
}

const USER = 'user';
const STATUS_BY_HEADER = { RESOLVED: 'Resolved', DEFERRED: 'Deferred' } as const;
const HEADER_BY_STATUS = { Open: null, Resolved: 'RESOLVED', Deferred: 'DEFERRED' } as const;

function toIncoming({ agent, number, question, turns }: Thread, header: QFile['header']): Incoming {
  const { text, identity = threadOrigin(number as number) } = splitOriginLine(question);
  const said = turns.filter((turn) => turn.text !== '');
  return {
    identity,
    title: titleFrom(text) || `Q${number}`,
    untitled: true,
    description: text,
    author: agent || undefined,
    created_at: undefined,
    status: header === null ? 'Open' : STATUS_BY_HEADER[header],
    answers: said.map((turn, index) => ({
      content: turn.text,
      author: turn.agent ?? USER,
      origin: turnOrigin(identity, turn.role, index),
    })),
  };
}

/**
 * Brings a Q-file's threads into a store: each as a question, and each turn that has text as an answer to it.
 * Importing again updates them. A file with text outside its threads is refused, so that none is left behind.
 */
export function importQFile(store: Store, file: string | QFile, context: OperationContext): ConvertResult<Imported> {
  requireFile(file);
  const parsed = typeof file === 'string' ? parseQFile(file) : file;
  const unnumbered = parsed.threads.find(({ number }) => number === null);
  if (unnumbered !== undefined) {
    return refuse(
      'invalid-number',
      `The thread on line ${unnumbered.range.start.line} has no number to know it by. Give it one.`,
    );
  }
  return (
    refuseLoss(parsed) ??
    upsert(
      store,
      parsed.threads.map((thread) => toIncoming(thread, parsed.header)),
      context,
      [],
    )
  );
}

function toTurn({ content, author, origin }: Answer): TurnContent {
  return roleOf(origin) === 'agent'
    ? { role: 'agent', agent: author ?? undefined, text: content }
    : { role: 'user', text: content };
}

/** Writes a question of a store as a Q-file of one thread, with each of its answers as a turn. */
export function exportToQFile(
  store: Store,
  id: string,
  options: ExportQFileOptions = {},
): ConvertResult<ExportedQFile> {
  checkOptions(options, { number: aQuestionNumber, agent: aString });
  const detail = showQuestion(store, id);
  if (!detail.ok) return detail;
  const { question, answers } = detail.value;
  const { title, description, author, created_at } = question;
  const number = options.number ?? threadNumberOf(question);
  if (number === undefined) {
    return refuse(
      'invalid-number',
      `${id} did not come from a Q-file. Pass a number for it, such as nextQuestionNumber gives.`,
    );
  }
  const agent = options.agent ?? (author && refuseAgent(author) === undefined ? author : 'agent');
  const header = HEADER_BY_STATUS[statusOf(question, answers)];
  const body = description.trim() || title;
  const text = threadNumberOf(question) === number ? body : withOriginLine(body, identityOf(question));
  const turns = [...answers.map(toTurn), ...(header === null ? [BLANK_TURN] : [])];
  const written = serializeQFile({ header, threads: [{ agent, number, question: text, turns }] });
  if (!written.ok) return written;
  const dropped = dropping(id, {
    title: titleFrom(body) === title || body === title ? undefined : title,
    author: author === agent ? undefined : author,
    created_at,
    status: question.status === 'stale' ? question.status : undefined,
    accepted: answers.find(({ accepted }) => accepted)?.id,
    'answer authors': answers.flatMap((answer) => (roleOf(answer.origin) === undefined ? (answer.author ?? []) : [])),
  });
  return ok({
    fileName: formatQFileName(number, title),
    text: written.value,
    dropped: [...modelOnly(store, question), ...dropped],
  });
}
