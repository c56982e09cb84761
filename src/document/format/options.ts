import type { JudgeOptions } from '../../staleness/change.js';
import type { Severity } from '../../text/diagnostic.js';
import type { LossCode, RuleCode } from './codes.js';
import type { OpenQuestionPatch, Status } from './question.js';
import type { Vocabulary } from './vocabulary.js';

/** How a document is read. A parsed document remembers the ones that it was parsed with. */
export interface ReadOptions {
  /** More labels, status words, section titles and placeholders, for a team's habits or another language. */
  readonly vocabulary?: Vocabulary | undefined;
  /** Where the document is. A file named like `open-questions.md` is a questions section as a whole. */
  readonly path?: string | undefined;
  /** What stands before the number in a well-formed ID: letters, then perhaps `-` or `_`. Default `Q-`. */
  readonly idPrefix?: string | undefined;
  /** How many digits a well-formed ID is padded to. Default 3. */
  readonly idWidth?: number | undefined;
  /** The longest source that is read, in UTF-16 units. Default 32,000,000. */
  readonly maxLength?: number | undefined;
  /** The most headings, rules, list items and table rows in a source that is read. Default 500,000. */
  readonly maxBlocks?: number | undefined;
  /** The megabytes of heap that a call may need, by the size of its input. Default 1,024, and more in step with the two above. */
  readonly maxMemory?: number | undefined;
  /** How deep lists and quotes may nest. Default 100. */
  readonly maxDepth?: number | undefined;
  /** The longest heading or target whose markup is read. A twentieth of it may be delimiters. Default 2,000. */
  readonly maxInlineLength?: number | undefined;
}

export const MAX_DEPTH = 100;
export const MAX_INLINE_LENGTH = 2000;

/** What the functions that give findings have in common. */
export interface FindingOptions extends ReadOptions {
  /**
   * With `any`, questions may be written in any way that is read, and only their meaning is judged. `auto` is `canonical`
   * for a document in which more than half of the questions are written that way, and otherwise `any`. Default `canonical`.
   */
  readonly style?: 'canonical' | 'any' | 'auto' | undefined;
  /** A severity for each code, or `off`. */
  readonly rules?: { readonly [Code in RuleCode | LossCode]?: Severity | 'off' | undefined } | undefined;
  /** How many findings of each code are listed before one that counts the rest. Default 100. */
  readonly maxFindings?: number | undefined;
}

/** Which rules run, and how much they say. */
export interface ValidateOptions extends FindingOptions {
  /** With `false`, a document that has neither a questions section nor a question has no findings but `unused-comment`. Default `true`. */
  readonly requireSection?: boolean | undefined;
  /** What every question must have: `id`, a property such as `owner` or `due`, or any label or column header. */
  readonly requiredFields?: readonly string[] | undefined;
  /** `YYYY-MM-DD`. An open question that was due before this day is `overdue`. */
  readonly today?: string | undefined;
}

/** What counts against approval, beside the lint errors that the other options decide. */
export interface ApprovalOptions extends ValidateOptions {
  /** Whether a Deferred question holds approval. Default `false`. */
  readonly deferredBlocks?: boolean | undefined;
  /** Whether an open question that says it is not blocking lets approval pass. Default `false`. */
  readonly allowNonBlocking?: boolean | undefined;
}

/** Which findings between two revisions are reported. */
export interface CompareOptions extends FindingOptions {
  /** Errors that are meant, by the question's ID in either revision: `{ 'Q-004': ['question-removed'] }`. */
  readonly accept?: Readonly<Record<string, readonly LossCode[]>> | undefined;
  /** The statuses in which a question may be removed, as `['Resolved']` for a team that deletes what is settled. */
  readonly allowRemoving?: readonly Status[] | undefined;
}

/** Every function of documents accepts all of these and uses those that concern it, so a host can share one object. */
export interface SharedOptions extends ApprovalOptions, CompareOptions, JudgeOptions {
  /** IDs in use elsewhere, such as on another branch or in an earlier revision. New IDs come after them too. */
  readonly reservedIds?: readonly string[] | undefined;
  /** Allows emptying an answer, resolving without source lines, and removing an answered or cited question. */
  readonly force?: boolean | undefined;
  /** Values of the question that the caller last saw. A change to it is refused if any of them has changed since. */
  readonly expect?: Omit<OpenQuestionPatch, 'choice'> | undefined;
  /** Sections that no change may touch, named like targets. Their subsections are locked too. */
  readonly locked?: readonly string[] | undefined;
  /** In a migration, for the questions that name nobody. */
  readonly askedBy?: string | undefined;
  /** `YYYY-MM-DD`: the day of a change, for the revision history and for a team that dates what it settles. A migration gives it to the questions that have no date. */
  readonly date?: string | undefined;
  /** If given, a fix or a migration is logged in the revision history under this name. It needs `date`. */
  readonly author?: string | undefined;
  /** Whether a migration gives malformed and duplicated IDs new ones. Default `false`. */
  readonly renumber?: boolean | undefined;
}
