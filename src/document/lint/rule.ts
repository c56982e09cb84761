import type { Fix, Severity } from '../../text/diagnostic.js';
import type { Span } from '../../text/position.js';
import { printable, quote } from '../../text/printable.js';
import type { Survey } from '../links/survey.js';
import { type Entry, isSectionEntry, type SectionEntry } from '../read/interpret/entry.js';
import { isBareNumber } from '../read/lines/opening-id.js';

export interface Finding {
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
  readonly check: (survey: Survey) => Finding[];
}

/** Makes a check of the questions in section form. Rows and items get one finding for their table or list instead. */
export function eachSection(
  check: (entry: SectionEntry, survey: Survey) => Finding | Finding[] | undefined,
): Rule['check'] {
  return (survey) => {
    const findings: Finding[] = [];
    for (const entry of survey.entries) {
      const found = isSectionEntry(entry) ? check(entry, survey) : undefined;
      if (found === undefined) continue;
      for (const { span, message, related, fix } of Array.isArray(found) ? found : [found]) {
        findings.push({ span, message, entry, related, fix });
      }
    }
    return findings;
  };
}

/** How a message opens when it speaks of a question. */
export function nameOf({ id, title }: Pick<Entry, 'id' | 'title'>): string {
  if (id === null) return `Question ${quote(title)}`;
  return isBareNumber(id) ? `Question ${id}` : printable(id);
}

/** The first line of a question: its heading, or the start of its row or item. */
export function headOf({ page }: Survey, entry: Entry): Span {
  return page.lines.span(page.lines.lineAt(entry.start));
}

export function replacement(description: string, safe: boolean, { start, end }: Span, text: string): Fix {
  return { description, safe, edits: [{ start, end, text }] };
}
