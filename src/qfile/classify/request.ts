import { type Clause, isQuestion } from './clauses.js';
import { commandOf, meaningOf } from './closing.js';
import { plainCommandOf } from './final-command.js';
import type { ReplyLexicon } from './lexicon.js';
import { consentOf, offerIn } from './offer.js';
import { findPhrase, indexTable, leadingPhrases, matchAt, wordSet } from './phrases.js';
import { ACKNOWLEDGEMENTS, APPROVAL_WORDS, NEED_SIGNALS, REQUEST_SIGNALS } from './signals.js';

/** Something that the agent asked the user to tell it. */
export interface InformationRequest {
  readonly clause: Clause;
  /** As in "Please paste the log", "Which port?", "Is it replicated?", "Is 30 s enough?". */
  readonly kind: 'task' | 'open' | 'yesOrNo' | 'approval';
}

const OPENERS = /* @__PURE__ */ indexTable(REQUEST_SIGNALS);
const NEEDS = /* @__PURE__ */ indexTable({ need: NEED_SIGNALS });
const ACKNOWLEDGING = /* @__PURE__ */ indexTable({ acknowledgement: ACKNOWLEDGEMENTS });
const APPROVALS = wordSet(APPROVAL_WORDS);

/** What an agent's turn asks to be told. An offer is no such request, and nor is "Does that help?". */
export function findRequest(sentences: readonly Clause[][], lexicon: ReplyLexicon): InformationRequest | undefined {
  const requests = sentences.flatMap((sentence, index) => {
    const kind = offerIn(sentence, lexicon)?.isAsked ? undefined : kindOf(sentence, index === sentences.length - 1);
    return kind ? { clause: sentence[0] as Clause, kind } : [];
  });
  const last = requests.at(-1);
  // One yes does not answer two questions.
  return last && requests.length > 1 && last.kind !== 'task' ? { ...last, kind: 'open' } : last;
}

function kindOf(sentence: readonly Clause[], isLast: boolean): InformationRequest['kind'] | undefined {
  const roles = sentence.map(({ words }) => matchAt([OPENERS], words, 0)?.role);
  if (roles.includes('task') || sentence.some(({ words }) => findPhrase([NEEDS], words))) return 'task';
  if (!isQuestion(sentence)) return isLast && roles[0] === 'open' && sentence.length === 1 ? 'open' : undefined;
  const words = sentence.flatMap((clause) => clause.words);
  if (roles.includes('open') || words.includes('or')) return 'open';
  if (roles.includes('checkIn')) return undefined;
  if (words.some((word) => APPROVALS.has(word))) return 'approval';
  return roles.includes('yesOrNo') ? 'yesOrNo' : 'open';
}

/** Whether a reply that agrees or approves leaves a request unanswered. A command to close or defer never does. */
export function leavesUnanswered(
  clauses: readonly Clause[],
  { kind }: InformationRequest,
  lexicon: ReplyLexicon,
): boolean {
  // After "Please run it and paste the output", "done" is a report.
  const isCommand = (clause: Clause): boolean =>
    commandOf(clause, lexicon) === 'DEFER' ||
    (kind === 'task' ? plainCommandOf : commandOf)(clause, lexicon) !== undefined;
  if (clauses.some(isCommand)) return false;
  if (kind === 'task' || kind === 'open') return true;
  if (kind === 'approval' && consentOf(clauses, lexicon)) return false;
  return clauses.every(({ words }) => {
    const at = leadingPhrases([ACKNOWLEDGING], words).at(-1)?.end ?? 0;
    return at === words.length || meaningOf(words.slice(at), lexicon) === 'courtesy';
  });
}
