// The types, codes and names of the format, for the other layers. A report can import these without loading the reader.

export { LOSS_CODES, LOSS_SUMMARIES, type LossCode, RULE_CODES, RULE_SUMMARIES, type RuleCode } from './codes.js';
export type { DocumentInput } from './document.js';
export { idKey, isBareNumber, splitId } from './ids.js';
export type { ApprovalOptions, CompareOptions, ReadOptions, SharedOptions, ValidateOptions } from './options.js';
export {
  awaitsIntegration,
  countByStatus,
  isSameValue,
  nameOf,
  type OpenQuestion,
  type OpenQuestionPatch,
  PRIORITIES,
  type Priority,
  type Section,
  STATUSES,
  type Status,
  VALUE_NAMES,
} from './question.js';
export { LABEL_NAMES, VOCABULARY_LISTS } from './vocabulary.js';
