export {
  type Classification,
  type ClassifyOptions,
  type ClassifyResponseOptions,
  classifyResponse,
} from './classify/classify.js';
export type { Signals } from './classify/lexicon.js';
export type { QFileCode, QFileDiagnostic } from './diagnostics.js';
export { type FixedQFile, type FixQFileOptions, fixQFile } from './fix/fix.js';
export { formatQFileName, nextQuestionNumber, parseQFileName, type QFileName } from './folders/file-name.js';
export { type Move, type PlanMoveOptions, planMove } from './folders/move.js';
export type { Folder, FolderOptions, QFileAtPath } from './folders/paths.js';
export { type ReviewItem, type ReviewQueue, type ReviewQueueOptions, reviewQueue } from './folders/review.js';
export { type PendingResponse, pendingResponses } from './pending.js';
export {
  type CommitSubject,
  type DaemonMessage,
  formatCommitSubject,
  formatDaemonMessage,
  formatPermissionLogLine,
  type PermissionLogEntry,
  parseCommitSubject,
  parseDaemonMessage,
  parsePermissionLogLine,
} from './protocol.js';
export { type ParseQFileOptions, parseQFile } from './read/parse.js';
export type { QFile, QFileHeader, ResponseAction, Thread, Turn } from './types.js';
export { type ValidateQFileOptions, validateQFile } from './validate.js';
export type { QFileContent, QFileErrorCode, ThreadContent, TurnContent } from './write/content.js';
export { type AgentResponse, addUserResponse, appendAgentResponse, type UserResponse } from './write/respond.js';
export { createQFile, type NewQFile, serializeQFile } from './write/serialize.js';
