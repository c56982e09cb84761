import type { TextEdit } from './edits.js';
import type { Range } from './position.js';

/** How much a finding matters. */
export type Severity = 'error' | 'warning' | 'info';

/** Edits that mend a finding. Apply all of them or none. */
export interface Fix {
  readonly description: string;
  /** A safe fix keeps the meaning. An unsafe one is a guess, for a person to confirm. */
  readonly safe: boolean;
  readonly edits: TextEdit[];
}

/** One finding in a document, a Q-file or a stored file. */
export interface Diagnostic<Code extends string = string> {
  readonly code: Code;
  readonly severity: Severity;
  /** What was found, then what to do. */
  readonly message: string;
  readonly range: Range;
  readonly questionId?: string;
  /** Which input the range is in, where there are several: `answers.jsonl`, `before`. */
  readonly file?: string;
  readonly related?: { readonly message: string; readonly range: Range }[];
  readonly fix?: Fix;
  /** In a store: the logged change that did not take effect. */
  readonly change?: {
    /** The ID of its log entry, for `dismissChange`. */
    readonly entryId: string;
    /** The answer, or else the question, or else the entity that it is about. */
    readonly recordId: string;
    /** For `overridden-change`: the field, the value that lost and the one that counts. Null stands for none. */
    readonly field?: string;
    readonly overridden?: unknown;
    readonly kept?: unknown;
  };
}

/** By file, and then by place. */
export function inSourceOrder<T extends Diagnostic>(diagnostics: readonly T[]): T[] {
  const byFile = (a = '', b = ''): number => Number(a > b) - Number(a < b);
  return diagnostics.toSorted((a, b) => byFile(a.file, b.file) || a.range.start.offset - b.range.start.offset);
}
