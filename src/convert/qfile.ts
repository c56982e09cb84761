import { titleFrom } from '../document/index.js';
import type { OperationContext } from '../model/operations/context.js';
import { showQuestion } from '../model/queries.js';
import type { Answer } from '../model/records.js';
import type { Store } from '../model/store.js';
import { classifyResponse, closes } from '../qfile/classify/classify.js';
import { formatQFileName } from '../qfile/folders/file-name.js';
import { lastAgentText } from '../qfile/pending.js';
import { readFile, requireFile, toQFile } from '../qfile/read/parse.js';
import { type QFile, STATUS_BY_HEADER, type Thread } from '../qfile/types.js';
import { BLANK_TURN, type TurnContent } from '../qfile/write/content.js';
import { aQuestionNumber, refuseAgent } from '../qfile/write/inputs.js';
import { serializeQFile } from '../qfile/write/serialize.js';
import { checkOptions } from '../text/arguments.js';
import { aString } from '../text/checks.js';
import { ok, refuse } from '../text/result.js';
import { type ConvertResult, type Dropped, dropping, modelOnly } from './dropped.js';
import { historyOf } from './history.js';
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
  readonly number?: number | undefined;
  /** Who asks. By default the question's author if that can name an agent, else `agent`. */
  readonly agent?: string | undefined;
}

/** A question of a store as a Q-file. */
export interface ExportedQFile {
  readonly fileName: string;
  readonly text: string;
  readonly dropped: Dropped[];
}

const SPACES = /\s+/g;
const USER = 'user';
const HEADER_BY_STATUS = { Open: null, Resolved: 'RESOLVED', Deferred: 'DEFERRED' } as const;

function toIncoming({ agent, number, question, turns }: Thread, header: QFile['header']): Incoming {
  const { text, identity } = splitOriginLine(question);
  // A question that came from elsewhere has its title as its first paragraph.
  const titleEnd = identity === undefined ? -1 : text.indexOf('\n\n');
  const origin = identity ?? threadOrigin(number as number);
  const said = turns.filter((turn) => turn.text !== '');
  return {
    id: `Q${number}`,
    identities: [origin],
    title: titleEnd === -1 ? undefined : text.slice(0, titleEnd),
    description: text.slice(titleEnd + 1).trimStart(),
    author: agent || undefined,
    status: header === null ? 'Open' : STATUS_BY_HEADER[header],
    reopened: header === null && turns.some(({ afterClose }) => afterClose),
    answers: said.map((turn, index) => ({
      content: turn.text,
      author: turn.agent ?? USER,
      origin: turnOrigin(origin, turn.role, index),
    })),
  };
}

/**
 * Brings a Q-file's threads into a store: each as a question, and each turn that has text as an answer to it.
 * Importing again updates them.
 */
export function importQFile(store: Store, file: string | QFile, context: OperationContext): ConvertResult<Imported> {
  requireFile(file);
  const { source, header, threads, diagnostics } = typeof file === 'string' ? toQFile(readFile(file)) : file;
  const unnumbered = threads.find(({ number }) => number === null);
  if (unnumbered !== undefined) {
    return refuse(
      'invalid-number',
      `The thread on line ${unnumbered.range.start.line} has no number to know it by. Give it one.`,
    );
  }
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error !== undefined) return refuse('malformed-file', `Line ${error.range.start.line}: ${error.message}`);
  const dropped = diagnostics
    .filter(({ code }) => code === 'stray-text')
    .map(({ range: { start, end } }) => ({
      id: `Q${threads[0]?.number}`,
      field: 'stray-text',
      value: source.slice(start.offset, end.offset),
    }));
  return upsert(
    store,
    threads.map((thread) => toIncoming(thread, header)),
    context,
    dropped,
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
  const isOwn = threadNumberOf(question) === number;
  const text = isOwn
    ? body
    : withOriginLine(body === title ? body : `${title.replace(SPACES, ' ')}\n\n${body}`, identityOf(question));
  // A blank block after the closing tag says that the reply above it has been carried out.
  const last = answers.at(-1);
  const said = answers.map(toTurn);
  const afterClose =
    last !== undefined &&
    roleOf(last.origin) === 'user' &&
    historyOf(store).wasReopened(id) &&
    closes(classifyResponse(last.content, { question: lastAgentText({ question: text, turns: said }) }).action);
  const turns = [...said, ...(header === null ? [{ ...BLANK_TURN, afterClose }] : [])];
  const written = serializeQFile({ header, threads: [{ agent, number, question: text, turns }] });
  if (!written.ok) return written;
  const dropped = dropping(id, {
    title: isOwn && titleFrom(body) !== title ? title : undefined,
    author: author === agent ? undefined : author,
    created_at,
    status: question.status === 'stale' ? question.status : undefined,
    accepted: answers.find(({ accepted }) => accepted)?.id,
    'answer authors': answers.flatMap((answer) => (roleOf(answer.origin) === undefined ? (answer.author ?? []) : [])),
  });
  return ok({
    fileName: formatQFileName(number, title),
    text: written.value,
    dropped: [...modelOnly(detail.value), ...dropped],
  });
}
