import type { Span } from '../../../text/position.js';

/**
 * What the reader takes a heading or a block for. A `topic` groups questions inside a `section`, where an `aside` holds
 * none. A `part` belongs to a question, an `index` repeats one, and `content` is the rest of the document. What is
 * `ignored` was taken out by the team.
 */
export type Role = 'section' | 'topic' | 'aside' | 'question' | 'part' | 'index' | 'content' | 'ignored';

/** A named reason for one decision of the reader. Each has an example in `fixtures/reading/`. */
export interface ReaderRule<Given extends Role = Role> {
  readonly name: string;
  readonly role: Given;
  /** A sentence about the heading or block that the rule applied to. */
  readonly why: string;
  /** How to overrule it, where the usual advice for its role does not fit. `{section}` and `{ignore}` stand for the comments. */
  readonly remedy?: string;
  /** Whether what it applied to may hold questions although it is outside every section, so that asking holds approval. */
  readonly isDoubtful?: true;
}

/** The advice for text that is passed over for its wording, which no comment changes. */
export const REWORD = 'If it is a question, write it as a list item that asks it.';

/** A row of a rule table. */
export type Conditional<Candidate, Rule> = Rule & { readonly applies: (candidate: Candidate) => boolean };

/** Rules in the order in which they are tried. The last has no condition. */
export type RuleTable<Candidate, Rule = ReaderRule> = readonly [...Conditional<Candidate, Rule>[], Rule];

/** The first rule that applies to a candidate, if any does. */
export function findRule<Candidate, Rule>(
  rules: readonly Conditional<Candidate, Rule>[],
  candidate: Candidate,
): Rule | undefined {
  for (const rule of rules) if (rule.applies(candidate)) return rule;
  return undefined;
}

/** The first rule of a table that applies to a candidate. */
export function decide<Candidate, Rule>(table: RuleTable<Candidate, Rule>, candidate: Candidate): Rule {
  let index = 0;
  while (index < table.length - 1 && !(table[index] as Conditional<Candidate, Rule>).applies(candidate)) index++;
  return table[index] as Rule;
}

/** What the reader decided about some lines. Headings and questions carry their own rules. Its span is in lines. */
export interface Decision extends Span {
  readonly rule: ReaderRule;
}

/** Notes a decision about some lines. */
export type Recorder = (rule: ReaderRule, lines: Span) => void;

export function recordIn(decisions: Decision[]): Recorder {
  return (rule, { start, end }) => decisions.push({ rule, start, end });
}

/** A named reason for the status or the answer of a question. */
export interface ValueRule {
  readonly name: string;
  /** A value under its own label, a checkbox and a status word in a status's place are `stated`. */
  readonly basis: 'stated' | 'inferred';
  readonly why: string;
  /** How to overrule it, where the usual advice does not fit. */
  readonly remedy?: string;
}
