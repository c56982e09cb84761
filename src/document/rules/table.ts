import { ambiguousTarget } from './ambiguous-target.js';
import { RULE_CODES, type RuleCode } from './codes.js';
import { duplicateField } from './duplicate-field.js';
import { duplicateId } from './duplicate-id.js';
import { duplicateQuestion } from './duplicate-question.js';
import { emptyField } from './empty-field.js';
import { fieldOrder } from './field-order.js';
import { headingLevel } from './heading-level.js';
import { idFormat } from './id-format.js';
import { inputTooLarge } from './input-too-large.js';
import { invalidDate } from './invalid-date.js';
import { invalidEncoding } from './invalid-encoding.js';
import { invalidStatus } from './invalid-status.js';
import { labelSpelling } from './label-spelling.js';
import { mergeConflict } from './merge-conflict.js';
import { missingField } from './missing-field.js';
import { missingSection } from './missing-section.js';
import { missingTitle } from './missing-title.js';
import { questionList } from './question-list.js';
import { questionTable } from './question-table.js';
import { resolvedNotIntegrated } from './resolved-not-integrated.js';
import { resolvedWithoutAnswer } from './resolved-without-answer.js';
import type { Rule, RuleInfo } from './rule.js';
import { strayContent } from './stray-content.js';
import { targetsNotList } from './targets-not-list.js';
import { unclosedBlock } from './unclosed-block.js';
import { unknownReference } from './unknown-reference.js';
import { unknownRule } from './unknown-rule.js';
import { unresolvedTarget } from './unresolved-target.js';

export const RULES: Readonly<Record<RuleCode, Rule>> = {
  'missing-section': missingSection,
  'heading-level': headingLevel,
  'id-format': idFormat,
  'missing-title': missingTitle,
  'duplicate-id': duplicateId,
  'missing-field': missingField,
  'duplicate-field': duplicateField,
  'empty-field': emptyField,
  'field-order': fieldOrder,
  'invalid-status': invalidStatus,
  'invalid-date': invalidDate,
  'targets-not-list': targetsNotList,
  'resolved-without-answer': resolvedWithoutAnswer,
  'question-table': questionTable,
  'question-list': questionList,
  'unclosed-block': unclosedBlock,
  'merge-conflict': mergeConflict,
  'input-too-large': inputTooLarge,
  'invalid-encoding': invalidEncoding,
  'label-spelling': labelSpelling,
  'duplicate-question': duplicateQuestion,
  'stray-content': strayContent,
  'unknown-reference': unknownReference,
  'unresolved-target': unresolvedTarget,
  'ambiguous-target': ambiguousTarget,
  'resolved-not-integrated': resolvedNotIntegrated,
  'unknown-rule': unknownRule,
};

export const READER_RULES = RULE_CODES.filter((code) => RULES[code].reader);

/** Every rule by its code, with its default severity, for hosts that list or configure them. */
export const rules = Object.freeze(
  Object.fromEntries(
    RULE_CODES.map((code) => {
      const { severity, summary, fixable } = RULES[code];
      return [code, Object.freeze({ severity, summary, fixable })];
    }),
  ),
) as Readonly<Record<RuleCode, RuleInfo>>;
