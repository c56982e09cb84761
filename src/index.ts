export { explainDocument } from './document/explain.js';
export type { LossCode, RuleCode } from './document/format/codes.js';
export type { DocumentInput, ParsedDocument } from './document/format/document.js';
export type { Explanation, ValueExplanation } from './document/format/explanation.js';
export type { ReadOptions, SharedOptions, ValidateOptions } from './document/format/options.js';
export type {
  Choice,
  ExtraField,
  OpenQuestion,
  OpenQuestionPatch,
  QuestionDetails,
  QuestionFields,
  Section,
  Status,
} from './document/format/question.js';
export { statusTransitions } from './document/format/transitions.js';
export type { Vocabulary } from './document/format/vocabulary.js';
export { resolveTarget, type TargetResolution } from './document/links/resolve-target.js';
export { type Approval, type ApprovalReason, checkApproval } from './document/lint/approval.js';
export type { RuleInfo } from './document/lint/rule.js';
export { rules } from './document/lint/rule-table.js';
export { validateDocument } from './document/lint/validate.js';
export { type Merged, mergeDocuments } from './document/merge/merge.js';
export type { MergeOptions } from './document/merge/options.js';
export type { MergeConflict } from './document/merge/print.js';
export { addQuestion, addQuestions, type NewOpenQuestion, type ShortQuestion } from './document/operations/add.js';
export type { NewChoice } from './document/operations/choose.js';
export { confirmAnswer } from './document/operations/confirm.js';
export { editQuestion, editQuestions, type QuestionEdit } from './document/operations/edit.js';
export { type Fixed, fixDocument } from './document/operations/fix.js';
export { ignoreQuestion } from './document/operations/ignore.js';
export { integrateAnswer, integrateAnswers } from './document/operations/integrate/integrate.js';
export { type PlannedIntegration, planIntegration } from './document/operations/integrate/plan.js';
export type {
  Integration,
  IntegrationContent,
  IntegrationMarkdown,
  IntegrationRequest,
  IntegrationTerms,
  IntegrationWording,
} from './document/operations/integrate/request.js';
export type { QuestionRef } from './document/operations/locate.js';
export { logRevision, type Revision } from './document/operations/log-revision.js';
export { type Migrated, migrateDocument } from './document/operations/migrate/migrate.js';
export { removeQuestion } from './document/operations/remove.js';
export { type Mention, type Renumbered, renumberQuestion } from './document/operations/renumber.js';
export { type Clarification, resolveMarker } from './document/operations/resolve-marker.js';
export { type SerializableQuestion, serializeQuestions } from './document/operations/serialize.js';
export { parseDocument } from './document/parse.js';
export {
  type Comparison,
  compareRevisions,
  type QuestionChange,
  type RevisionCode,
} from './document/revisions/compare.js';
export { findStaleAnswers, type StaleAnswer } from './document/revisions/stale.js';
export { detectMode, type Summary, summarize } from './document/summary.js';
export type { EditErrorCode, EditResult } from './document/write/errors.js';
export type { Signature } from './document/write/history.js';
export type { Diagnostic, Fix, Severity } from './text/diagnostic.js';
export { applyEdits, type Edited, type TextEdit } from './text/edits.js';
export type { Point, Range } from './text/position.js';
export { describeFailure, type Failure, type RemedyKind, type Result } from './text/result.js';
