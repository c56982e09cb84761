import type { Severity } from '../../text/diagnostic.js';
import { RULE_CODES, RULE_SUMMARIES, type RuleCode } from '../format/codes.js';
import type { Rule, RuleInfo } from './rule.js';
import { ambiguousTarget } from './rules/ambiguous-target.js';
import { duplicateField } from './rules/duplicate-field.js';
import { duplicateId } from './rules/duplicate-id.js';
import { duplicateQuestion } from './rules/duplicate-question.js';
import { emptyField } from './rules/empty-field.js';
import { extraCell } from './rules/extra-cell.js';
import { fieldOrder } from './rules/field-order.js';
import { headingLevel } from './rules/heading-level.js';
import { idFormat } from './rules/id-format.js';
import { inputTooLarge } from './rules/input-too-large.js';
import { invalidDate } from './rules/invalid-date.js';
import { invalidEncoding } from './rules/invalid-encoding.js';
import { invalidStatus } from './rules/invalid-status.js';
import { labelSpelling } from './rules/label-spelling.js';
import { mergeConflict } from './rules/merge-conflict.js';
import { missingField } from './rules/missing-field.js';
import { missingSection } from './rules/missing-section.js';
import { missingTitle } from './rules/missing-title.js';
import { overdue } from './rules/overdue.js';
import { questionList } from './rules/question-list.js';
import { questionTable } from './rules/question-table.js';
import { requiredField } from './rules/required-field.js';
import { resolvedNotIntegrated } from './rules/resolved-not-integrated.js';
import { resolvedWithoutAnswer } from './rules/resolved-without-answer.js';
import { staleAnswer } from './rules/stale-answer.js';
import { statusMismatch } from './rules/status-mismatch.js';
import { strayContent } from './rules/stray-content.js';
import { targetsNotList } from './rules/targets-not-list.js';
import { unclearAnswer } from './rules/unclear-answer.js';
import { unclosedBlock } from './rules/unclosed-block.js';
import { undecodedCharacter } from './rules/undecoded-character.js';
import { unknownReference } from './rules/unknown-reference.js';
import { unknownRule } from './rules/unknown-rule.js';
import { unresolvedTarget } from './rules/unresolved-target.js';
import { unusedComment } from './rules/unused-comment.js';
import { waitingOnResolved } from './rules/waiting-on-resolved.js';
import type { LintStyle } from './style.js';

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
  'undecoded-character': undecodedCharacter,
  'label-spelling': labelSpelling,
  'duplicate-question': duplicateQuestion,
  'stray-content': strayContent,
  'unknown-reference': unknownReference,
  'unresolved-target': unresolvedTarget,
  'ambiguous-target': ambiguousTarget,
  'resolved-not-integrated': resolvedNotIntegrated,
  'unknown-rule': unknownRule,
  'status-mismatch': statusMismatch,
  'extra-cell': extraCell,
  'required-field': requiredField,
  overdue,
  'unclear-answer': unclearAnswer,
  'stale-answer': staleAnswer,
  'waiting-on-resolved': waitingOnResolved,
  'unused-comment': unusedComment,
};

export const READER_RULES = RULE_CODES.filter((code) => RULES[code].reader);

/** The severity of a rule in a style, unless the `rules` option gives it another. */
export function defaultSeverity(code: RuleCode, style: LintStyle): Severity | 'off' {
  const { about, severity, severityInAny = severity } = RULES[code];
  if (style !== 'any') return severity;
  return about === 'layout' ? 'off' : severityInAny;
}

/** Every rule by its code, with its default severity, for hosts that list or configure them. */
export const rules = Object.freeze(
  Object.fromEntries(
    RULE_CODES.map((code) => {
      const { about, severity, fixable } = RULES[code];
      return [code, Object.freeze({ about, severity, summary: RULE_SUMMARIES[code], fixable })];
    }),
  ),
) as Readonly<Record<RuleCode, RuleInfo>>;
