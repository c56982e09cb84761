import type { RuleParams } from 'markdownlint';
import { RULE_CODES, type RuleCode, type ValidateOptions } from '../document/format/index.js';
import { rules, validateDocument } from '../document/index.js';
import { groupBy } from '../text/collections.js';
import type { Diagnostic, Fix } from '../text/diagnostic.js';
import { applyEdits, sortEdits } from '../text/edits.js';
import { Lines, toLf } from '../text/lines.js';

const NAME = 'open-questions';
/** markdownlint's own fixes delete blank lines and unused link definitions. */
const MAY_BE_DELETED = /^\s*(?:\[|$)/;
const FURTHER_LINE = 'The fix for this replaces several lines, and this is one of them.';

/** A custom rule, as markdownlint's `customRules` takes it. */
interface MarkdownlintRule {
  readonly names: string[];
  readonly description: string;
  readonly tags: string[];
  readonly parser: 'micromark';
  readonly function: (params: object, onError: (error: LineError) => void) => void;
}

/** Its lines count from 1, after the front matter. */
interface LineError {
  readonly lineNumber: number;
  readonly detail: string;
  readonly range?: number[];
  readonly fixInfo?: LineFix;
}

interface LineFix {
  readonly lineNumber: number;
  readonly editColumn?: number;
  /** -1 deletes the line. */
  readonly deleteCount?: number;
  readonly insertText?: string;
}

/** `params.lines` has dots in place of the text of comments, so the source comes from the tokens. */
function sourceOf({ frontMatterLines, parsers }: RuleParams): string {
  const tokens = parsers.micromark.tokens.filter(({ type }) => !type.startsWith('undefinedReference'));
  return toLf([...frontMatterLines, tokens.map(({ text }) => text).join('')].join('\n'));
}

/**
 * A fix of markdownlint's covers one line, and is dropped if another touches it. So several lines are deleted whole,
 * which always applies, and their new text goes at the end of the line of text above, which no other rule deletes.
 */
function toLineFixes(lines: Lines, { edits }: Fix, skipped: number): LineFix[] {
  const [start, end] = [sortEdits(edits)[0]?.start ?? 0, sortEdits(edits).at(-1)?.end ?? 0];
  const textOf = (from: number, to: number): string =>
    applyEdits(
      lines.source.slice(from, to),
      edits.map((edit) => ({ ...edit, start: edit.start - from, end: edit.end - from })),
    );
  const replace = (line: number, from: number, to: number, insertText: string): LineFix => ({
    lineNumber: line + 1 - skipped,
    editColumn: from - lines.start(line) + 1,
    deleteCount: to - from,
    insertText,
  });
  const [first, last] = [lines.lineAt(start), lines.lineAt(end)];
  if (first === last) return [replace(first, start, end, textOf(start, end))];
  let above = start === lines.end(first) ? first + 1 : first;
  do above--;
  while (above >= skipped && MAY_BE_DELETED.test(lines.text(above)));
  if (above < skipped) return [];
  const at = lines.end(above);
  const deletions = Array.from({ length: last - above }, (_, index) => ({
    lineNumber: above + index + 2 - skipped,
    deleteCount: -1,
  }));
  return [replace(above, at, at, textOf(at, lines.end(last))), ...deletions];
}

/** The safe fix of each finding that has one. A fix of several lines needs them to itself, so others there wait for the next run. */
function fixesOf(lines: Lines, findings: readonly Diagnostic[], skipped: number): Map<Diagnostic, LineFix[]> {
  const taken = new Set<number>();
  const chosen = new Map<Diagnostic, LineFix[]>();
  const all = findings.map((finding) => ({
    finding,
    parts: finding.fix?.safe ? toLineFixes(lines, finding.fix, skipped) : [],
  }));
  for (const { finding, parts } of all.sort((a, b) => b.parts.length - a.parts.length)) {
    if (parts.some(({ lineNumber }) => lineNumber < 1 || taken.has(lineNumber))) continue;
    chosen.set(finding, parts);
    if (parts.length > 1) for (const { lineNumber } of parts) taken.add(lineNumber);
  }
  return chosen;
}

function errorsOf(params: RuleParams): Map<RuleCode, (LineError & { code: RuleCode })[]> {
  const [lines, skipped] = [new Lines(sourceOf(params)), params.frontMatterLines.length];
  // These two are markdownlint's own.
  const { severity: _, enabled: __, ...options }: ValidateOptions & Record<string, unknown> = { ...params.config };
  const defaults = { path: params.name, style: 'auto', requireSection: false, maxFindings: Infinity } as const;
  const findings = validateDocument(lines.source, { ...defaults, ...options });
  const fixes = fixesOf(lines, findings, skipped);
  const errors = findings.flatMap((finding) => {
    const {
      code,
      message,
      range: { start, end },
    } = finding;
    const lineNumber = Math.max(1, start.line - skipped);
    const length = start.line > skipped ? Math.min(end.offset, lines.end(start.line - 1)) - start.offset : 0;
    const [fixInfo, ...further] = fixes.get(finding) ?? [];
    // The parts of a fix are reported on one line, so that a comment switches off all of them or none.
    return [
      {
        code,
        lineNumber,
        detail: message,
        ...(length > 0 && { range: [start.column, length] }),
        ...(fixInfo && { fixInfo }),
      },
      ...further.map((part) => ({ code, lineNumber, detail: FURTHER_LINE, fixInfo: part })),
    ];
  });
  return groupBy(errors, ({ code }) => code);
}

/** All rules share one `lines` array for a file. Those with the same options share its errors. */
const errorsByLines = new WeakMap<object, Map<string, ReturnType<typeof errorsOf>>>();

function toRule(code: RuleCode): MarkdownlintRule {
  return {
    names: [`${NAME}/${code}`],
    description: rules[code].summary,
    tags: [NAME],
    parser: 'micromark',
    function(given, onError) {
      const params = given as RuleParams;
      const key = JSON.stringify(params.config);
      const byOptions = errorsByLines.get(params.lines) ?? new Map<string, ReturnType<typeof errorsOf>>();
      const errors = byOptions.get(key) ?? errorsOf(params);
      errorsByLines.set(params.lines, byOptions.set(key, errors));
      for (const error of errors.get(code) ?? []) onError(error);
    },
  };
}

/**
 * Custom rules for markdownlint, one for each code, named like `open-questions/duplicate-id`. The options of
 * `validateDocument` go under their tag, `open-questions`. `style` is `auto` unless it is set, and a file that has no
 * questions is passed over unless `requireSection` is `true`.
 */
export const markdownlintRules: MarkdownlintRule[] = RULE_CODES.map(toRule);

export default markdownlintRules;
