import type { Lenient } from '../../text/arguments.js';
import type { QFileHeader, Thread, Turn } from '../types.js';

/** A turn to be written. An agent's turn without `agent` is by the agent who asked. */
export type TurnContent = Lenient<Omit<Turn, 'range'>>;

/** A thread to be written. A parsed `Thread` is one. */
export interface ThreadContent extends Omit<Thread, 'range' | 'turns'> {
  readonly turns: readonly TurnContent[];
}

/** What a Q-file says, without its layout. A parsed `QFile` is one. */
export interface QFileContent {
  readonly header?: QFileHeader | null | undefined;
  readonly threads: readonly ThreadContent[];
}

/** Why a Q-file was not written, changed or moved. */
export type QFileErrorCode =
  | 'invalid-input'
  | 'invalid-agent'
  | 'invalid-number'
  | 'empty-text'
  | 'thread-not-found'
  | 'ambiguous-thread'
  | 'malformed-file'
  | 'changed-meanwhile'
  | 'would-lose-text'
  | 'unknown-folder'
  | 'already-there'
  | 'input-too-large'
  | 'invalid-encoding';

export const BLANK_TURN: TurnContent = { role: 'user', text: '' };
