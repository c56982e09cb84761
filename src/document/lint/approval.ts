import type { Diagnostic } from '../../text/diagnostic.js';
import { Findings } from '../../text/findings.js';
import type { Range } from '../../text/position.js';
import type { DocumentInput } from '../format/document.js';
import type { ApprovalOptions, SharedOptions } from '../format/options.js';
import { awaitsIntegration, nameOf } from '../format/question.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { needsIntegration } from './needs-integration.js';
import { describeUnread } from './rules/stray-content.js';
import { findAll, type LintOptions, listFindings } from './run.js';
import { type LintStyle, resolveStyle } from './style.js';
import { Suppression } from './suppression.js';

/** One thing that stands in the way of approval. */
export interface ApprovalReason {
  /** `unread-question` is something that asks in a questions section, or under a title that hints at one, but was not read as a question. */
  readonly code: 'open-question' | 'unintegrated-answer' | 'deferred-question' | 'unread-question' | 'lint-error';
  readonly message: string;
  readonly range: Range;
  readonly questionId?: string;
}

/** A document is ready when there is no reason against it. */
export interface Approval {
  readonly ready: boolean;
  readonly reasons: ApprovalReason[];
}

function reasonAgainst(
  entry: Entry,
  style: LintStyle,
  options: ApprovalOptions,
): Pick<ApprovalReason, 'code' | 'message'> | undefined {
  const name = nameOf(entry);
  if (awaitsIntegration(entry) && needsIntegration(entry, style)) {
    return { code: 'unintegrated-answer', message: `${name} has an answer that is not integrated. Integrate it.` };
  }
  if (entry.status === 'Resolved' || (options.allowNonBlocking && entry.blocking === false)) return undefined;
  if (entry.status === 'Deferred') {
    return options.deferredBlocks
      ? { code: 'deferred-question', message: `${name} is deferred. Answer it.` }
      : undefined;
  }
  const remedy = entry.answer === '' ? 'Answer or defer it.' : 'If its answer settles it, mark it Resolved.';
  return { code: 'open-question', message: `${name} is still open. ${remedy}` };
}

/** Only a comment or the vocabulary lets these pass. Switching the rule off, to have less noise, does not. */
function unreadQuestions(doc: IndexedDocument, { maxFindings }: ApprovalOptions): Diagnostic<'unread-question'>[] {
  const suppression = new Suppression(doc);
  const findings = new Findings<'unread-question'>(maxFindings);
  for (const span of doc.unread()) {
    if (!span.holdsApproval || suppression.silences('stray-content', span.start)) continue;
    findings.add(doc.page.lines, {
      code: 'unread-question',
      severity: 'error',
      span,
      message: () => describeUnread(doc, span),
    });
  }
  return findings.list();
}

export function approvalOf(doc: IndexedDocument, options: ApprovalOptions & LintOptions): Approval {
  const style = resolveStyle(doc, options.style);
  const reasons: ApprovalReason[] = [];
  for (const entry of doc.entries) {
    const reason = reasonAgainst(entry, style, options);
    if (reason !== undefined) {
      reasons.push({
        ...reason,
        range: doc.page.lines.range(entry),
        ...(entry.id !== null && { questionId: entry.id }),
      });
    }
  }
  for (const { code, message, range } of unreadQuestions(doc, options)) reasons.push({ code, message, range });
  const errors = findAll(doc, options).filter(({ severity }) => severity === 'error');
  for (const { message, range, questionId } of listFindings(doc, errors, options.maxFindings)) {
    reasons.push({ code: 'lint-error', message, range, ...(questionId !== undefined && { questionId }) });
  }
  return { ready: reasons.length === 0, reasons: reasons.sort((a, b) => a.range.start.offset - b.range.start.offset) };
}

/**
 * Gives a reason for each open question, each answer that is not integrated, each question that was not read and each
 * lint error, in source order.
 */
export function checkApproval(document: DocumentInput, options: SharedOptions = {}): Approval {
  return approvalOf(readDocument(document, options), options);
}
