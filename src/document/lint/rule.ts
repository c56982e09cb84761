import type { Fix, Severity } from '../../text/diagnostic.js';
import type { Span } from '../../text/position.js';
import type { ValidateOptions } from '../format/options.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { FindCited } from '../passages/stale-passages.js';
import type { Entry, HeadingEntry } from '../read/interpret/entry.js';
import { isSample } from './evidence.js';
import type { LintStyle } from './style.js';
import type { Suppression } from './suppression.js';

/** What a workspace tells the rules of one document about the others. */
export interface WorkspaceView {
  /** The IDs that the questions of all files have. */
  readonly ids: () => Iterable<string>;
  /** The IDs of the Resolved questions of all files. */
  readonly settled: () => { readonly ids: ReadonlySet<string>; readonly series: ReadonlySet<string> };
  readonly citedFrom: (doc: IndexedDocument) => FindCited;
}

/** The options of a call, with the style that this document is held to. */
export interface RuleOptions extends ValidateOptions {
  readonly style?: LintStyle | undefined;
  /** IDs that a fix must not hand out. */
  readonly reservedIds?: readonly string[] | undefined;
  readonly workspace?: WorkspaceView;
}

/** What the rules that ran before have left, for the one that judges the comments. */
export interface LintRun {
  readonly suppression: Suppression;
  /** The rules of which this run knows every finding, so that a comment which silenced none is not needed. */
  readonly judged: ReadonlySet<string>;
}

export interface RuleFinding {
  readonly span: Span;
  /** A function where the message is costly, since only the findings that are listed need one. */
  readonly message: string | (() => string);
  readonly entry?: Entry | undefined;
  /** For a question of another file. */
  readonly questionId?: string | null | undefined;
  readonly related?: readonly { readonly message: string; readonly span: Span }[];
  readonly fix?: Fix | undefined;
  /** Makes a fix for a person to confirm. It is called only for the findings that are listed. */
  readonly suggest?: (() => Fix | undefined) | undefined;
}

/** What a host can show about a rule. */
export interface RuleInfo {
  /** With `style: 'any'`, the rules about layout are off. */
  readonly about: 'layout' | 'meaning';
  /** Its default in the canonical style. */
  readonly severity: Severity;
  /** One sentence that says what the rule finds. */
  readonly summary: string;
  /** Whether its findings can come with a fix. */
  readonly fixable: boolean;
}

export interface Rule extends Omit<RuleInfo, 'summary'> {
  /** Its default in any style, if that differs. There, an error is what a team would itself call broken. */
  readonly severityInAny?: Severity;
  /** Whether it is about something that could not be read, so that `parseDocument` reports it too. */
  readonly reader?: true;
  /** Whether it also applies to a document without questions. */
  readonly inAnyFile?: true;
  /** The option without which it finds nothing. */
  readonly needs?: keyof ValidateOptions;
  readonly check: (doc: IndexedDocument, options: RuleOptions, run?: LintRun) => RuleFinding[];
}

type QuestionCheck<T extends Entry> = (
  entry: T,
  doc: IndexedDocument,
  options: RuleOptions,
) => RuleFinding | RuleFinding[] | undefined;

function checkEach<T extends Entry>(
  entries: readonly T[],
  check: QuestionCheck<T>,
  doc: IndexedDocument,
  options: RuleOptions,
): RuleFinding[] {
  const findings: RuleFinding[] = [];
  for (const entry of entries) {
    const found = check(entry, doc, options);
    if (found === undefined) continue;
    for (const { span, message, related, fix, suggest } of Array.isArray(found) ? found : [found]) {
      findings.push({ span, message, entry, related, fix, suggest });
    }
  }
  return findings;
}

/** Makes a check of the questions of every form, apart from spec-kit's. */
export function eachQuestion(check: QuestionCheck<Entry>): Rule['check'] {
  return (doc, options) => checkEach(doc.ownEntries(), check, doc, options);
}

/** Makes a check of the questions that have a heading. */
export function eachHeading(check: QuestionCheck<HeadingEntry>): Rule['check'] {
  return (doc, options) => checkEach(doc.headingEntries(), check, doc, options);
}

/** Makes a check of the forms that the style allows. In the canonical one, a table or list gets one finding instead. */
export function eachInStyle(check: QuestionCheck<Entry>): Rule['check'] {
  return (doc, options) => {
    const entries =
      options.style === 'any' ? doc.ownEntries().filter((entry) => !isSample(entry)) : doc.headingEntries();
    return checkEach(entries, check, doc, options);
  };
}

/** Makes a rule's check out of one for each style. */
export function byStyle(checks: Readonly<Record<LintStyle, Rule['check']>>): Rule['check'] {
  return (doc, options) => checks[options.style ?? 'canonical'](doc, options);
}

export function replacement(description: string, safe: boolean, { start, end }: Span, text: string): Fix {
  return { description, safe, edits: [{ start, end, text }] };
}
