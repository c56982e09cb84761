export { addAcrossFiles } from './add.js';
export { findAffectedPaths } from './affected.js';
export { checkWorkspaceApproval, type WorkspaceApproval } from './approval.js';
export { applyBaseline, type BaselineResult, createBaseline } from './baseline.js';
export { compareWorkspaces, type WorkspaceChange, type WorkspaceComparison } from './compare.js';
export type { ChangedQuestion } from './complete-change.js';
export { confirmAcrossFiles } from './confirm.js';
export { editAcrossFiles, removeAcrossFiles } from './edit.js';
export { integrateAcrossFiles } from './integrate.js';
export type { FileOffset, QuestionAddress, WorkspaceErrorCode, WorkspaceResult } from './locate.js';
export { type MoveDestination, moveAcrossFiles } from './move.js';
export type { BaselineEntry, FileOptions, WorkspaceOptions } from './options.js';
export { findQuestions, getQuestionAt, type WorkspaceFilter, type WorkspaceQuestion } from './questions.js';
export { findReferences, type QuestionReference } from './references.js';
export { renumberAcrossFiles } from './renumber.js';
export { resolveCitation } from './resolve-citation.js';
export { fixAcrossFiles, type MigratedWorkspace, migrateAcrossFiles } from './rewrite.js';
export { findSimilar, type SimilarQuestion } from './similar.js';
export { findStaleAcrossFiles, type WorkspaceStaleAnswer } from './stale.js';
export { type StatusCounts, summarizeWorkspace, type WorkspaceSummary } from './summary.js';
export { getTargetAt, suggestTargets, type TargetAtOffset } from './targets.js';
export { type Moment, type TracedQuestion, traceQuestions, type WorkspaceRevision } from './trace.js';
export { validateWorkspace, type WorkspaceDiagnostic } from './validate.js';
export {
  type Changed,
  createWorkspace,
  getDocumentOptions,
  getFileText,
  listPaths,
  updateWorkspace,
  type Workspace,
} from './workspace.js';
