export { integrateAcrossFiles } from './integrate.js';
export type { QuestionAddress, WorkspaceErrorCode, WorkspaceResult } from './locate.js';
export type { WorkspaceOptions } from './options.js';
export { findQuestions, getQuestionAt, type QuestionFilter, type WorkspaceQuestion } from './questions.js';
export { validateWorkspace, type WorkspaceDiagnostic } from './validate.js';
export { type Changed, createWorkspace, getFileText, updateWorkspace, type Workspace } from './workspace.js';
