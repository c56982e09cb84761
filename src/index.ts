export { addQuestion, addQuestions, type IdOptions, type NewOpenQuestion } from './document/edit/add.js';
export {
  type EditOptions,
  editQuestion,
  editQuestions,
  type OpenQuestionPatch,
  type QuestionEdit,
} from './document/edit/edit.js';
export type { QuestionRef } from './document/edit/locate.js';
export { removeQuestion } from './document/edit/remove.js';
export { renumberQuestion } from './document/edit/renumber.js';
export { statusTransitions } from './document/edit/transitions.js';
export { type Fixed, type FixOptions, fixDocument } from './document/fix.js';
export type { Signature } from './document/integrate/history.js';
export {
  type Integration,
  type IntegrationContent,
  type IntegrationRequest,
  integrateAnswer,
  integrateAnswers,
} from './document/integrate/integrate.js';
export { type PlannedIntegration, planIntegration } from './document/integrate/plan.js';
export { type MigrateOptions, migrateDocument } from './document/migrate/migrate.js';
export type { ReadOptions } from './document/options.js';
export { type DocumentInput, type ParsedDocument, parseDocument } from './document/parse.js';
export type { ExtraField, OpenQuestion, Section, Status } from './document/question.js';
export {
  type CompareOptions,
  type Comparison,
  compareRevisions,
  type QuestionChange,
  type RevisionCode,
} from './document/revisions/compare.js';
export type { LossCode } from './document/revisions/losses.js';
export { findStaleAnswers, type StaleAnswer, type StaleOptions } from './document/revisions/stale.js';
export type { RuleCode } from './document/rules/codes.js';
export type { RuleInfo } from './document/rules/rule.js';
export { rules } from './document/rules/table.js';
export {
  type Approval,
  type ApprovalOptions,
  type ApprovalReason,
  checkApproval,
  detectMode,
  type Summary,
  summarize,
} from './document/summary.js';
export { resolveTarget, type TargetResolution } from './document/targets/resolve-target.js';
export { type ValidateOptions, validateDocument } from './document/validate.js';
export type { Vocabulary } from './document/vocabulary.js';
export type { EditErrorCode, EditResult } from './document/write/errors.js';
export type { QuestionFields } from './document/write/input.js';
export { type SerializableQuestion, serializeQuestions } from './document/write/serialize.js';
export type { Diagnostic, Fix, Severity } from './text/diagnostic.js';
export { applyEdits, type Edited, type TextEdit } from './text/edits.js';
export type { Point, Range } from './text/position.js';
export type { Result } from './text/result.js';
