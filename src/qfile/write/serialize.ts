import { readInput, requireValue } from '../../text/arguments.js';
import { anObject, aString, listOf, objectOf, oneOf, optional } from '../../text/checks.js';
import { ok, type Refusal, type Result, refuse } from '../../text/result.js';
import type { QFileCode } from '../diagnostics.js';
import { dedent } from '../read/dedent.js';
import type { QFile } from '../types.js';
import { BLANK_TURN, type QFileContent, type QFileErrorCode, type ThreadContent, type TurnContent } from './content.js';
import { aNumberOrNull, refuseAgent, refuseBlank, refuseNumber } from './inputs.js';
import { refuseLongThreads } from './length.js';
import { INDENT, printHeader, printText, printTurn } from './print.js';
import { refuseIfMisread } from './read-back.js';

/** A question to start a Q-file with. */
export interface NewQFile {
  readonly agent: string;
  /** `null` writes the placeholder `##`. */
  readonly number: number | null;
  readonly question: string;
}

const NEW_FILE = { agent: aString, number: aNumberOrNull, question: aString };
const TURN = objectOf({ role: oneOf('user', 'agent'), text: aString, agent: optional(aString) }, 'ignored');
const CONTENT = objectOf(
  {
    header: optional(oneOf('RESOLVED', 'DEFERRED', null)),
    threads: listOf(objectOf({ ...NEW_FILE, turns: listOf(TURN) }, 'ignored')),
  },
  'ignored',
);
const TEXT_IN_NO_THREAD: readonly QFileCode[] = ['stray-text', 'merge-marker', 'input-too-large', 'invalid-encoding'];

/** The text of a new Q-file: one question, and a blank block for the reply. */
export function createQFile(input: NewQFile): Result<string, QFileErrorCode> {
  requireValue(input, 'input', anObject);
  const checked = readInput(objectOf(NEW_FILE), input, 'input');
  if (!checked.ok) return checked;
  return refuseBlank(input.question, 'question') ?? serializeQFile({ threads: [{ ...input, turns: [BLANK_TURN] }] });
}

/**
 * Prints threads in the canonical layout, with LF line ends. Every text reads back equal once it is dedented,
 * trimmed and given LF line ends. A parsed file is refused if it has text that none of its threads holds.
 */
export function serializeQFile(content: QFileContent): Result<string, QFileErrorCode> {
  requireValue(content, 'content', anObject);
  const checked = readInput(CONTENT, content, 'content');
  if (!checked.ok) return checked;
  const header = content.header ?? null;
  const threads = content.threads.map(normalizeThread);
  const refusal = refuseLoss(content) ?? threads.map(refuseThread).find(Boolean) ?? refuseLongThreads(threads);
  if (refusal) return refusal;
  const text = printHeader(header) + threads.map(printThread).join('\n');
  return refuseIfMisread(text, { header, threads }) ?? ok(text);
}

function normalizeThread(thread: ThreadContent): ThreadContent {
  const { agent, number, question } = thread;
  let afterClose = false;
  const turns = thread.turns.map((turn): TurnContent => {
    afterClose ||= turn.afterClose === true;
    const author = turn.role === 'agent' ? (turn.agent ?? agent) : undefined;
    return { role: turn.role, agent: author, text: dedent(turn.text), afterClose };
  });
  return { agent, number, question: dedent(question), turns };
}

function refuseLoss({
  diagnostics,
}: QFileContent & Partial<Pick<QFile, 'diagnostics'>>): Refusal<QFileErrorCode> | undefined {
  const lost = diagnostics?.find(({ code }) => TEXT_IN_NO_THREAD.includes(code));
  return (
    lost &&
    refuse('would-lose-text', `The file has text that no thread holds. Line ${lost.range.start.line}: ${lost.message}`)
  );
}

function refuseThread({ agent, number, turns }: ThreadContent): Refusal<QFileErrorCode> | undefined {
  const agents = new Set([agent, ...turns.map((turn) => turn.agent ?? agent)]);
  return [...agents].map(refuseAgent).find(Boolean) ?? refuseNumber(number);
}

function printThread({ agent, number, question, turns }: ThreadContent): string {
  const inside = turns.filter((turn) => !turn.afterClose).map((turn) => printTurn(turn, INDENT));
  const after = turns.filter((turn) => turn.afterClose).map((turn) => printTurn(turn, ''));
  const opening = `<question_${agent} number=${number ?? '##'}>${printText(question, INDENT)}`;
  return `${opening}${inside.join('')}\n</question_${agent}>${after.join('')}\n`;
}
