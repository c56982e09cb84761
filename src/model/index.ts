export type { SimilarOptions } from '../text/search/similarity.js';
export type { ModelErrorCode } from './find.js';
export {
  type AnswerPatch,
  acceptAnswer,
  createAnswer,
  deleteAnswer,
  type NewAnswer,
  type RecordInput,
  unacceptAnswer,
  updateAnswer,
} from './operations/answers.js';
export type { OperationContext, StalenessOptions, StalenessRule } from './operations/context.js';
export { dismissChange } from './operations/dismiss.js';
export { type LinkInput, linkQuestion, unlinkQuestion } from './operations/links.js';
export { type Observation, type Observed, observeEntity } from './operations/observe.js';
export type { OperationResult, Outcome } from './operations/operate.js';
export {
  closeQuestion,
  createQuestion,
  deleteQuestion,
  markStale,
  type NewQuestion,
  type QuestionPatch,
  reopenQuestion,
  updateQuestion,
} from './operations/questions.js';
export {
  checkReadiness,
  getEntity,
  getQuestion,
  listAnswers,
  listLog,
  listQuestions,
  type Orientation,
  orient,
  type QuestionDetail,
  type QuestionFilter,
  type Readiness,
  showAnswer,
  showQuestion,
  softBlockers,
  traceEntity,
} from './queries.js';
export type { Answer, Entity, Link, LogAction, LogEntry, Question, QuestionStatus, StaleCause } from './records.js';
export { answerSchema, linkSchema, logEntrySchema, questionSchema } from './schemas.js';
export { findSimilarQuestions, type SearchHit, searchQuestions } from './search.js';
export type { StoreDiagnosticCode } from './storage/findings.js';
export { type ParsedStore, type ParseStoreOptions, parseStore, storeFiles } from './storage/parse-store.js';
export { serializeStore } from './storage/serialize-store.js';
export { emptyStore, type Store } from './store.js';
export { type QuestionTransition, questionTransitions } from './transitions.js';
