import type { Refusal, Result } from '../../text/result.js';

/** Why a change to a document was refused. */
export type EditErrorCode =
  | 'invalid-input'
  | 'unknown-id'
  | 'duplicate-id'
  | 'needs-migration'
  | 'merge-conflict'
  | 'unclosed-block'
  | 'changed-meanwhile'
  | 'invalid-transition'
  | 'missing-answer'
  | 'not-integrated'
  | 'answer-lost'
  | 'question-cited'
  | 'no-targets'
  | 'unresolved-target'
  | 'ambiguous-target'
  | 'target-locked'
  | 'unclear-answer'
  | 'unsafe-edit'
  | 'input-too-large'
  | 'invalid-encoding';

/** What a change to a document gives. */
export type EditResult<T> = Result<T, EditErrorCode>;

export type EditRefusal = Refusal<EditErrorCode>;
