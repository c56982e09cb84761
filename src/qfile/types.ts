import type { Range } from '../text/position.js';
import type { QFileDiagnostic } from './diagnostics.js';

/** The bold word that heads a file once it has been filed. */
export type QFileHeader = 'RESOLVED' | 'DEFERRED';

/** One `<user_response>` or `<response_AGENT>` block. */
export interface Turn {
  readonly role: 'user' | 'agent';
  /** Who wrote it, on an agent's turn. */
  readonly agent?: string;
  /** Dedented, trimmed, with LF line ends. Empty in a blank block. */
  readonly text: string;
  /** Set where the block stands after the closing question tag, as in a reopened file. */
  readonly afterClose?: boolean;
  /** From its opening tag through its closing tag. */
  readonly range: Range;
}

/** A question and the turns that follow it. */
export interface Thread {
  /** Who asked. Empty where turns have no question tag above them. */
  readonly agent: string;
  /** `null` where it is missing or a placeholder. */
  readonly number: number | null;
  /** Dedented, trimmed, with LF line ends. */
  readonly question: string;
  readonly turns: Turn[];
  /** From its opening tag through its closing tag, or through the last turn after that. */
  readonly range: Range;
}

/** A Q-file as `parseQFile` reads it. */
export interface QFile {
  readonly source: string;
  readonly header: QFileHeader | null;
  readonly threads: Thread[];
  /** What the parser found. `validateQFile` adds the remaining checks. */
  readonly diagnostics: QFileDiagnostic[];
}

/** The status, in a document's words, that each header gives the threads of its file. */
export const STATUS_BY_HEADER = { RESOLVED: 'Resolved', DEFERRED: 'Deferred' } as const;

/** What a reply asks of the agent. */
export type ResponseAction = 'RESOLVE' | 'IMPLEMENT' | 'DEFER' | 'RESPOND';
