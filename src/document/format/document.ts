import type { Diagnostic } from '../../text/diagnostic.js';
import type { RuleCode } from './codes.js';
import type { ReadOptions } from './options.js';
import type { OpenQuestion, Section } from './question.js';

/** A document as it was read. Pass it in place of its source so that it is not read again. */
export interface ParsedDocument {
  readonly source: string;
  /**
   * The read options that it was parsed with, as plain data, so that a copy or a worker reads it alike. `parseDocument`
   * always gives them. A document that was put together without them is read with the defaults.
   */
  readonly options?: ReadOptions | undefined;
  /** Every question, in source order, duplicates and damaged ones included. */
  readonly questions: OpenQuestion[];
  /** Every heading that is not a question's or inside one, in source order. */
  readonly outline: Section[];
  /** Where something could not be read. `validateDocument` gives these and the rest. */
  readonly diagnostics: Diagnostic<RuleCode>[];
}

/** A Markdown source, or what `parseDocument` made of one. */
export type DocumentInput = string | ParsedDocument;
