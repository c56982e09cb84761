import { aString, checkOptions } from '../../text/arguments.js';
import { type Edited, edited, type TextEdit } from '../../text/edits.js';
import { ok, type Result, refuse } from '../../text/result.js';
import { CLASSIFY_CHECKS, type ClassifyOptions, classifierFor } from '../classify/classify.js';
import { endsWithBlankBlock, pendingText } from '../pending.js';
import { dedent } from '../read/dedent.js';
import { type Placed, type Reading, readFile } from '../read/parse.js';
import type { QFile, Turn } from '../types.js';
import { BLANK_TURN, type QFileErrorCode, type TurnContent } from './content.js';
import { aNumberOrNull, checkInput, refuseAgent, refuseBlank } from './inputs.js';
import { indentAt, insertBelow, insertTurns, refuseUnfinished, stepOf } from './insert.js';
import { printLines, printText } from './print.js';
import { refuseMisread } from './read-back.js';

/** A reply to be written. */
export interface UserResponse {
  readonly text: string;
  /** Which thread, in a file that has several. `null` picks the one without a number. */
  readonly number?: number | null;
}

/** An agent's response to be written. */
export interface AgentResponse extends UserResponse {
  readonly agent: string;
}

/** An edit, and the turns that the thread must have after it. */
interface Change {
  readonly edit: TextEdit;
  readonly turns: TurnContent[];
}

/**
 * Adds an agent's response and a blank user block after a thread's last turn. It only inserts, in the file's own
 * indentation and line ends. Everything that the user wrote above it stops being pending.
 */
export function appendAgentResponse(file: string | QFile, input: AgentResponse): Result<Edited, QFileErrorCode> {
  checkInput(input, { agent: aString, text: aString, number: aNumberOrNull }, ['number']);
  const reading = readFile(file);
  const turns: TurnContent[] = [{ role: 'agent', agent: input.agent, text: dedent(input.text) }, BLANK_TURN];
  return refuseAgent(input.agent) ?? respond(reading, input, (placed) => addTurns(reading, placed, turns));
}

/**
 * Writes a reply into the blank block that ends a thread, or into a new block. It only inserts, in the file's own
 * indentation and line ends. What was pending stays pending: where a new block would look like a reopening, the
 * reply joins the last block instead.
 */
export function addUserResponse(
  file: string | QFile,
  input: UserResponse,
  options: ClassifyOptions = {},
): Result<Edited, QFileErrorCode> {
  checkInput(input, { text: aString, number: aNumberOrNull }, ['number']);
  checkOptions(options, CLASSIFY_CHECKS);
  const classify = classifierFor(options);
  const reading = readFile(file);
  const text = dedent(input.text);
  return respond(reading, input, (placed) => {
    const { thread, last } = placed;
    const isSelfClosing = last.closer?.end === last.opener.end;
    if (endsWithBlankBlock(thread) && !isSelfClosing) return addToLastTurn(reading, placed, text);
    const final = thread.turns.at(-1);
    const withNewBlock = final ? { ...thread, turns: [...thread.turns, { ...final, text: '' }] } : thread;
    if (pendingText(withNewBlock, classify) !== pendingText(thread, classify)) {
      return addToLastTurn(reading, placed, text);
    }
    return addTurns(reading, placed, [{ role: 'user', text }]);
  });
}

function respond(
  reading: Reading,
  input: UserResponse,
  change: (placed: Placed) => Change,
): Result<Edited, QFileErrorCode> {
  const found = refuseBlank(input.text, 'response') ?? findThread(reading, input.number);
  if (!found.ok) return found;
  const { edit, turns } = change(found.value);
  const result = edited(reading.source, [edit]);
  const threads = reading.placed.map((each) => (each === found.value ? { ...each.thread, turns } : each.thread));
  return refuseMisread(result.text, { header: reading.header, threads }) ?? ok(result);
}

function findThread(reading: Reading, number: number | null | undefined): Result<Placed, QFileErrorCode> {
  if (reading.unreadable) return refuse(reading.unreadable.code, reading.unreadable.message);
  const conflict = reading.findings.list().find(({ code }) => code === 'merge-marker');
  if (conflict) return refuse('malformed-file', `Line ${conflict.range.start.line}: ${conflict.message}`);
  const matches = reading.placed.filter(({ thread }) => number === undefined || thread.number === number);
  const [placed] = matches;
  const which = number === undefined ? '' : number === null ? ' without a number' : ` with the number ${number}`;
  if (!placed) return refuse('thread-not-found', `The file has no question${which}. Check that it is the right file.`);
  if (matches.length > 1) {
    const remedy = number === undefined ? 'Pass the number of one' : 'Give each a number of its own';
    return refuse('ambiguous-thread', `The file has ${matches.length} questions${which}. ${remedy}.`);
  }
  return refuseUnfinished(reading, placed) ?? ok(placed);
}

function addTurns(reading: Reading, placed: Placed, added: TurnContent[]): Change {
  const { turns } = placed.thread;
  const afterClose = turns.at(-1)?.afterClose;
  return {
    edit: insertTurns(reading, placed, added),
    turns: [...turns, ...added.map((turn) => ({ ...turn, afterClose }))],
  };
}

function addToLastTurn(reading: Reading, placed: Placed, text: string): Change {
  const { last, thread } = placed;
  const turn = thread.turns.at(-1) as Turn;
  const turns = [...thread.turns.slice(0, -1), { ...turn, text: turn.text === '' ? text : `${turn.text}\n\n${text}` }];
  const outer = indentAt(reading, last.opener);
  const inner = outer + stepOf(reading, placed);
  if (turn.text === '' && last.textOpener) {
    const indent = indentAt(reading, last.textOpener);
    return { turns, edit: insertBelow(reading, last.textOpener.end, printLines(text, indent || inner), indent) };
  }
  const contentEnd = reading.source.slice(0, last.closer?.start).trimEnd().length;
  return { turns, edit: insertBelow(reading, contentEnd, printText(text, inner), outer) };
}
