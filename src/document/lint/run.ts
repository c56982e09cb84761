import type { Diagnostic, Fix, Severity } from '../../text/diagnostic.js';
import { Findings } from '../../text/findings.js';
import { RULE_CODES, type RuleCode } from '../format/codes.js';
import type { ValidateOptions } from '../format/options.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { isInConflict } from '../read/conflicts.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical } from '../read/interpret/entry.js';
import { hasSection } from '../read/reading.js';
import type { LintRun, RuleFinding, WorkspaceView } from './rule.js';
import { defaultSeverity, RULES } from './rule-table.js';
import { resolveStyle } from './style.js';
import { Suppression } from './suppression.js';

export interface LintOptions extends ValidateOptions {
  /** Given by a workspace, which checks the citations of all files at once: where those stand that a comment silenced. */
  readonly silencedCitations?: readonly number[];
  readonly workspace?: WorkspaceView;
}

export interface Found extends RuleFinding {
  readonly code: RuleCode;
  readonly severity: Severity;
}

/** Whether a document is one of questions, or has to be. */
function isForQuestions(doc: IndexedDocument, { requireSection = true }: ValidateOptions): boolean {
  return requireSection || doc.ownEntries().length > 0 || hasSection(doc);
}

function rulesFor(doc: IndexedDocument, options: LintOptions, codes: readonly RuleCode[]): readonly RuleCode[] {
  const { unreadable, entries } = doc;
  if (unreadable !== undefined) return [unreadable.code];
  // A misplaced section comment is what leaves a document without questions.
  const wanted = isForQuestions(doc, options)
    ? codes
    : codes.filter(
        (code) => code === 'unused-comment' || RULES[code].inAnyFile || (entries.length > 0 && RULES[code].reader),
      );
  return options.silencedCitations ? wanted.filter((code) => code !== 'unknown-reference') : wanted;
}

/** A comment may be needed by another call, if this one has switched its rule off or lacks the option that it needs. */
function judgedRules(doc: IndexedDocument, options: LintOptions): Set<RuleCode> {
  const isJudged = (code: RuleCode): boolean => {
    const { needs } = RULES[code];
    return (
      code !== 'unused-comment' &&
      options.rules?.[code] !== 'off' &&
      (needs === undefined || options[needs] !== undefined)
    );
  };
  return new Set(isForQuestions(doc, options) ? RULE_CODES.filter(isJudged) : []);
}

/** Prepares the comments of a document, and counts what they silence outside its own findings. */
function startRun(doc: IndexedDocument, options: LintOptions): LintRun {
  const suppression = new Suppression(doc);
  if (suppression.directives.length === 0) return { suppression, judged: new Set() };
  for (const offset of options.silencedCitations ?? []) suppression.silences('unknown-reference', offset);
  for (const { start, holdsApproval } of doc.unread()) if (holdsApproval) suppression.silences('stray-content', start);
  return { suppression, judged: judgedRules(doc, options) };
}

/** Whether another team's question should take on the canonical form is for a person to say. */
function unsafeUnlessCanonical(fix: Fix, entry: Entry | undefined): Fix {
  return entry === undefined || isCanonical(entry) ? fix : { ...fix, safe: false };
}

/** Runs rules, and gives every finding that is not switched off, in source order. */
export function findAll(doc: IndexedDocument, options: LintOptions, codes: readonly RuleCode[] = RULE_CODES): Found[] {
  const settings = { ...options, style: resolveStyle(doc, options.style) };
  const run = startRun(doc, options);
  const found: Found[] = [];
  for (const code of rulesFor(doc, settings, codes)) {
    const severity = settings.rules?.[code] ?? defaultSeverity(code, settings.style);
    const { check, needs } = RULES[code];
    if (severity === 'off' || (needs !== undefined && options[needs] === undefined)) continue;
    for (const { span, message, entry, questionId, related, fix, suggest } of check(doc, settings, run)) {
      if (run.suppression.silences(code, span.start)) continue;
      // Both sides of a conflict are someone's text, so nothing in one is fixed.
      const isFixed = (fix ?? suggest) !== undefined && !isInConflict(doc.conflicts, entry ?? span);
      found.push({
        code,
        severity,
        span,
        message,
        entry,
        questionId,
        related,
        fix: isFixed && fix ? unsafeUnlessCanonical(fix, entry) : undefined,
        suggest: isFixed ? suggest : undefined,
      });
    }
  }
  return found.sort((a, b) => a.span.start - b.span.start);
}

/** Turns findings into diagnostics, up to a limit for each rule. */
export function listFindings({ page }: IndexedDocument, found: readonly Found[], max?: number): Diagnostic<RuleCode>[] {
  const findings = new Findings<RuleCode>(max);
  for (const { code, severity, span, message, entry, questionId = entry?.id, related, fix, suggest } of found)
    findings.add(page.lines, { code, severity, span, message, related, fix, suggest, questionId });
  return findings.list();
}
