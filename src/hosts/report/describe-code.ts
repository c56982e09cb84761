import { LOSS_SUMMARIES, RULE_SUMMARIES, type RuleCode } from '../../document/format/index.js';
import type { StoreDiagnosticCode } from '../../model/storage/findings.js';
import { DIAGNOSTICS } from '../../qfile/diagnostics.js';

type Summaries<Code extends string> = Readonly<Record<Code, string>>;

const STORE: Summaries<Exclude<StoreDiagnosticCode, RuleCode>> = {
  'invalid-json': 'A stored line is torn, or is not a JSON object.',
  'invalid-record': 'A stored record has a missing or wrong field.',
  'unsupported-version': 'A stored line is in a later format.',
  'multiple-accepted': 'A question has two accepted answers.',
  'orphan-answer': "An answer's question is deleted or missing.",
  'missing-answer': 'An answered or stale question has no stored answer.',
  'overridden-change': 'A logged change lost to another value, or to a deletion.',
  'overridden-deletion': "Another branch's later change brought a deleted record back.",
  'incomplete-operation': 'A change was logged, but its line was never written.',
  'unknown-file': "A file is none of the store's, and is neither read nor saved.",
};

/** By the page of the manual that explains them. A code that several formats share is described by the first. */
const PAGES: Readonly<Record<string, Summaries<string>>> = {
  'rules.md': RULE_SUMMARIES,
  'q-files.md': Object.fromEntries(Object.entries(DIAGNOSTICS).map(([code, { summary }]) => [code, summary])),
  'comparing.md': LOSS_SUMMARIES,
  'storage.md': STORE,
};

/** What a code means, and where to read more. A host's own code gets words that fit any. */
export function describeCode(code: string): { summary: string; help: string } {
  const [page, summaries] = Object.entries(PAGES).find(([, each]) => Object.hasOwn(each, code)) ?? [];
  const summary = summaries?.[code] ?? `A finding with the code ${code}.`;
  const advice = page === undefined ? '' : ` See ${code} in docs/${page} of the open-questions package.`;
  return { summary, help: `${summary} Each message says what to do.${advice}` };
}
