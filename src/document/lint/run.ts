import type { Diagnostic, Fix, Severity } from '../../text/diagnostic.js';
import { Findings } from '../../text/findings.js';
import { RULE_CODES, type RuleCode } from '../format/codes.js';
import type { ValidateOptions } from '../format/options.js';
import { suppression } from '../links/directives.js';
import type { Survey } from '../links/survey.js';
import { isInConflict } from '../read/conflicts.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical, isSpecKit } from '../read/interpret/entry.js';
import { hasSection } from '../read/reading.js';
import type { RuleFinding } from './rule.js';
import { defaultSeverity, RULES } from './rule-table.js';

export interface Found extends RuleFinding {
  readonly code: RuleCode;
  readonly severity: Severity;
}

function rulesFor(
  survey: Survey,
  { requireSection = true }: ValidateOptions,
  codes: readonly RuleCode[],
): readonly RuleCode[] {
  const { unreadable, entries } = survey;
  if (unreadable !== undefined) return [unreadable.code];
  return requireSection || entries.some((entry) => !isSpecKit(entry)) || hasSection(survey)
    ? codes
    : codes.filter((code) => entries.length > 0 && RULES[code].reader);
}

/** Whether another team's question should take on the canonical form is for a person to say. */
function unsafeUnlessCanonical(fix: Fix, entry: Entry | undefined): Fix {
  return entry === undefined || isCanonical(entry) ? fix : { ...fix, safe: false };
}

/** Runs rules, and gives every finding that is not switched off, in source order. */
export function findAll(survey: Survey, settings: ValidateOptions, codes: readonly RuleCode[] = RULE_CODES): Found[] {
  const isSuppressed = suppression(survey);
  const found: Found[] = [];
  for (const code of rulesFor(survey, settings, codes)) {
    const severity = settings.rules?.[code] ?? defaultSeverity(code, settings.style);
    if (severity === 'off') continue;
    for (const { span, message, entry, related, fix } of RULES[code].check(survey, settings)) {
      if (isSuppressed(code, span.start)) continue;
      // Both sides of a conflict are someone's text, so nothing in one is fixed.
      const allowed = fix !== undefined && isInConflict(survey.conflicts, entry ?? span) ? undefined : fix;
      found.push({
        code,
        severity,
        span,
        message,
        entry,
        related,
        fix: allowed && unsafeUnlessCanonical(allowed, entry),
      });
    }
  }
  return found.sort((a, b) => a.span.start - b.span.start);
}

/** Turns findings into diagnostics, up to a limit for each rule. */
export function listFindings({ page }: Survey, found: readonly Found[], max?: number): Diagnostic<RuleCode>[] {
  const findings = new Findings<RuleCode>(max);
  for (const { code, severity, span, message, entry, related, fix } of found)
    findings.add(page.lines, { code, severity, span, message, related, fix, questionId: entry?.id });
  return findings.list();
}
