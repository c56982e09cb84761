import { checkOptions, readInput, requireValue } from '../../text/arguments.js';
import { anObject, aString, objectOf, optional } from '../../text/checks.js';
import type { Edited } from '../../text/edits.js';
import { quote } from '../../text/printable.js';
import { ok, type Result, refuse, refuseWith } from '../../text/result.js';
import { CLASSIFY_CHECKS, type ClassifyOptions, classifierFor } from '../classify/classify.js';
import { joinTexts, pendingText, pendingTurns } from '../pending.js';
import { dedent } from '../read/dedent.js';
import {
  LIMIT_CHECKS,
  type LocatedThread,
  type ParseQFileOptions,
  type QFileReading,
  readFile,
} from '../read/parse.js';
import type { QFile } from '../types.js';
import { addTurns, applyThreadChanges, setReply } from './change.js';
import { BLANK_TURN, type QFileErrorCode, type TurnContent } from './content.js';
import { aNumberOrNull, refuseAgent, refuseBlank } from './inputs.js';
import { refuseUnfinished } from './insert.js';
import { refuseLongTurns } from './length.js';

type RespondOptions = ClassifyOptions & Pick<ParseQFileOptions, 'maxMemory'>;

const OPTIONS = { ...CLASSIFY_CHECKS, maxMemory: LIMIT_CHECKS.maxMemory };
const REPLY = { text: aString, number: optional(aNumberOrNull) };
const RESPONSE = { ...REPLY, agent: aString, expect: optional(aString) };

/** A reply to be written. */
export interface UserResponse {
  readonly text: string;
  /** Which thread, in a file that has several. `null` picks the one without a number. */
  readonly number?: number | null | undefined;
}

/** An agent's response to be written. */
export interface AgentResponse extends UserResponse {
  readonly agent: string;
  /** The pending text that the agent answered. If anything else is pending by now, the response is refused. */
  readonly expect?: string | undefined;
}

/**
 * Adds an agent's response and a blank user block after a thread's last turn. It only inserts, in the file's own
 * indentation and line ends. Everything that the user wrote above it stops being pending, so pass `expect` if the
 * file may have changed since the agent read it.
 */
export function appendAgentResponse(
  file: string | QFile,
  input: AgentResponse,
  options: RespondOptions = {},
): Result<Edited, QFileErrorCode> {
  requireValue(input, 'input', anObject);
  checkOptions(options, OPTIONS);
  const classify = classifierFor(options);
  const reading = readFile(file, options);
  const checked = readInput(objectOf(RESPONSE), input, 'input');
  if (!checked.ok) return checked;
  const found = refuseAgent(input.agent) ?? refuseBlank(input.text, 'response') ?? findThread(reading, input.number);
  if (!found.ok) return found;
  if (input.expect !== undefined) {
    const pending = pendingText(found.value.thread, classify);
    if (pending !== dedent(input.expect)) {
      const now = pending === '' ? 'Nothing is pending now' : `What is pending is now ${quote(pending)}`;
      return refuseWith(
        'changed-meanwhile',
        `${now}, not what was answered.`,
        'read-again',
        'Read the file again, and answer all of it.',
      );
    }
  }
  const turns: TurnContent[] = [{ role: 'agent', agent: input.agent, text: dedent(input.text) }, BLANK_TURN];
  return (
    refuseLongTurns(reading, found.value, turns) ?? applyThreadChanges(reading, [addTurns(reading, found.value, turns)])
  );
}

/**
 * Writes a reply into the user block that ends a thread, below what is there, or else into a new block. The daemon
 * reads only the `<text>` of the last block, so pending words from anywhere else move into that. Otherwise it only
 * inserts, in the file's own indentation and line ends.
 */
export function addUserResponse(
  file: string | QFile,
  input: UserResponse,
  options: RespondOptions = {},
): Result<Edited, QFileErrorCode> {
  requireValue(input, 'input', anObject);
  checkOptions(options, OPTIONS);
  const classify = classifierFor(options);
  const reading = readFile(file, options);
  const checked = readInput(objectOf(REPLY), input, 'input');
  if (!checked.ok) return checked;
  const found = refuseBlank(input.text, 'response') ?? findThread(reading, input.number);
  if (!found.ok) return found;
  const pending = pendingTurns(found.value.thread, classify);
  const parts = [...pending, { text: dedent(input.text) }];
  return (
    refuseLongTurns(reading, found.value, parts) ??
    applyThreadChanges(reading, [setReply(reading, found.value, pending, joinTexts(parts))])
  );
}

function findThread(reading: QFileReading, number: number | null | undefined): Result<LocatedThread, QFileErrorCode> {
  if (reading.unreadable) return refuse(reading.unreadable.code, reading.unreadable.message);
  const conflict = reading.findings.list().find(({ code }) => code === 'merge-marker');
  if (conflict) return refuse('malformed-file', `Line ${conflict.range.start.line}: ${conflict.message}`);
  const matches = reading.located.filter(({ thread }) => number === undefined || thread.number === number);
  const [located] = matches;
  const which = number === undefined ? '' : number === null ? ' without a number' : ` with the number ${number}`;
  if (!located) return refuse('thread-not-found', `The file has no question${which}. Check that it is the right file.`);
  if (matches.length > 1) {
    const remedy = number === undefined ? 'Pass the number of one' : 'Give each a number of its own';
    return refuse('ambiguous-thread', `The file has ${matches.length} questions${which}. ${remedy}.`);
  }
  return refuseUnfinished(reading, located) ?? ok(located);
}
