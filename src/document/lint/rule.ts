import type { Fix, Severity } from '../../text/diagnostic.js';
import type { Span } from '../../text/position.js';
import type { Survey } from '../links/survey.js';
import { type Entry, type HeadingEntry, isHeadingEntry, isSpecKit } from '../read/interpret/entry.js';

export interface RuleFinding {
  readonly span: Span;
  /** A function where the message is costly, since only the findings that are listed need one. */
  readonly message: string | (() => string);
  readonly entry?: Entry | undefined;
  readonly related?: readonly { readonly message: string; readonly span: Span }[];
  readonly fix?: Fix | undefined;
}

/** What a host can show about a rule. */
export interface RuleInfo {
  readonly severity: Severity;
  /** One sentence that says what the rule finds. */
  readonly summary: string;
  /** Whether its findings can come with a fix. */
  readonly fixable: boolean;
}

export interface Rule extends RuleInfo {
  /** Whether it tells of something that could not be read, so that `parseDocument` reports it too. */
  readonly reader?: true;
  readonly check: (survey: Survey) => RuleFinding[];
}

/** Makes a check of the questions in section form. Rows and items get one finding for their table or list instead. */
export function eachHeading(
  check: (entry: HeadingEntry, survey: Survey) => RuleFinding | RuleFinding[] | undefined,
): Rule['check'] {
  return (survey) => {
    const findings: RuleFinding[] = [];
    for (const entry of survey.entries) {
      const found = isHeadingEntry(entry) && !isSpecKit(entry) ? check(entry, survey) : undefined;
      if (found === undefined) continue;
      for (const { span, message, related, fix } of Array.isArray(found) ? found : [found]) {
        findings.push({ span, message, entry, related, fix });
      }
    }
    return findings;
  };
}

export function replacement(description: string, safe: boolean, { start, end }: Span, text: string): Fix {
  return { description, safe, edits: [{ start, end, text }] };
}
