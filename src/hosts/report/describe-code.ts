import type { LossCode } from '../../document/format/codes.js';
import { rules } from '../../document/lint/rule-table.js';
import type { StoreDiagnosticCode } from '../../model/storage/findings.js';
import { DIAGNOSTICS } from '../../qfile/diagnostics.js';

type Summaries<Code extends string> = Readonly<Record<Code, { readonly summary: string }>>;

const LOSSES: Summaries<LossCode> = {
  'question-removed': { summary: 'A question is gone.' },
  'id-changed': { summary: 'The same question has a new ID.' },
  'id-reused': { summary: 'Another question has an old ID.' },
  'answer-lost': { summary: 'An answer was emptied or cut short.' },
  'resolved-without-integration': { summary: 'A question became Resolved, but a target did not get its answer.' },
  'answer-changed-after-integration': { summary: 'A Resolved answer changed, and none of its targets did.' },
};

const STORE: Summaries<Exclude<StoreDiagnosticCode, keyof typeof rules>> = {
  'invalid-json': { summary: 'A stored line is torn, or is not a JSON object.' },
  'invalid-record': { summary: 'A stored record has a missing or wrong field.' },
  'unsupported-version': { summary: 'A stored line is in a later format.' },
  'multiple-accepted': { summary: 'A question has two accepted answers.' },
  'orphan-answer': { summary: "An answer's question is deleted or missing." },
  'missing-answer': { summary: 'An answered or stale question has no stored answer.' },
  'overridden-change': { summary: 'A logged change lost to another value, or to a deletion.' },
  'overridden-deletion': { summary: "Another branch's later change brought a deleted record back." },
  'incomplete-operation': { summary: 'A change was logged, but its line was never written.' },
  'unknown-file': { summary: "A file is none of the store's, and is neither read nor saved." },
};

/** By the page of the manual that explains them. A code that several formats share is described by the first. */
const PAGES: Readonly<Record<string, Summaries<string>>> = {
  'rules.md': rules,
  'q-files.md': DIAGNOSTICS,
  'comparing.md': LOSSES,
  'storage.md': STORE,
};

/** What a code means, and where to read more. A host's own code gets words that fit any. */
export function describeCode(code: string): { summary: string; help: string } {
  const [page, summaries] = Object.entries(PAGES).find(([, each]) => Object.hasOwn(each, code)) ?? [];
  const summary = summaries?.[code]?.summary ?? `A finding with the code ${code}.`;
  const advice = page === undefined ? '' : ` See ${code} in docs/${page} of the open-questions package.`;
  return { summary, help: `${summary} Each message says what to do.${advice}` };
}
