import { capFindings, type Diagnostic, type Severity } from '../../text/diagnostic.js';
import { MAX_FINDINGS } from '../../text/limits.js';
import { isInConflict } from '../read/conflicts.js';
import type { Survey } from '../survey.js';
import { RULE_CODES, type RuleCode } from './codes.js';
import { suppression } from './directives.js';
import type { Finding } from './rule.js';
import { RULES } from './table.js';

export interface Found extends Finding {
  readonly code: RuleCode;
  readonly severity: Severity;
}

interface Settings {
  readonly rules?: { readonly [Code in RuleCode]?: Severity | 'off' };
  readonly requireSection?: boolean;
}

function rulesFor(
  survey: Survey,
  { requireSection = true }: Settings,
  codes: readonly RuleCode[],
): readonly RuleCode[] {
  const { unreadable, entries, nodes } = survey;
  if (unreadable !== undefined) return [unreadable.code];
  return requireSection || entries.length > 0 || nodes.some(({ role }) => role === 'section') ? codes : [];
}

/** Runs rules, and gives every finding that is not switched off, in source order. */
export function findAll(survey: Survey, settings: Settings, codes: readonly RuleCode[] = RULE_CODES): Found[] {
  const isSuppressed = suppression(survey);
  const found: Found[] = [];
  for (const code of rulesFor(survey, settings, codes)) {
    const severity = settings.rules?.[code] ?? RULES[code].severity;
    if (severity === 'off') continue;
    for (const { span, message, entry, related, fix } of RULES[code].check(survey)) {
      if (isSuppressed(code, span.start)) continue;
      // Both sides of a conflict are someone's text, so nothing in one is fixed.
      const allowed = fix !== undefined && isInConflict(survey.conflicts, entry ?? span) ? undefined : fix;
      found.push({ code, severity, span, message, entry, related, fix: allowed });
    }
  }
  return found.sort((a, b) => a.span.start - b.span.start);
}

/** Turns findings into diagnostics, up to a limit for each rule. */
export function listFindings(
  { page: { lines } }: Survey,
  found: readonly Found[],
  max = MAX_FINDINGS,
): Diagnostic<RuleCode>[] {
  const counts = new Map<RuleCode, number>();
  const nowhere = lines.range({ start: 0, end: 0 });
  const diagnostics = found.map(({ code, severity, span, message, entry, related, fix }): Diagnostic<RuleCode> => {
    const before = counts.get(code) ?? 0;
    counts.set(code, before + 1);
    if (before >= max) return { code, severity, message: '', range: before === max ? lines.range(span) : nowhere };
    return {
      code,
      severity,
      message: typeof message === 'string' ? message : message(),
      range: lines.range(span),
      ...(typeof entry?.id === 'string' && { questionId: entry.id }),
      ...(related && { related: related.map((other) => ({ message: other.message, range: lines.range(other.span) })) }),
      ...(fix && { fix }),
    };
  });
  return capFindings(diagnostics, max);
}
