import { MAX_REPLY_LENGTH, sentencesOf, splitClauses } from './clauses.js';
import type { ReplyLexicon } from './lexicon.js';
import { findOffer, type Offer } from './offer.js';
import { findRequest, type InformationRequest } from './request.js';

/** What a reply has to answer in the agent's last turn. */
export interface AgentTurn {
  readonly offer: Offer | undefined;
  readonly request: InformationRequest | undefined;
}

/** Reads agents' turns. It remembers the last one, so a long turn that many replies follow is read once. */
export function agentTurnReader(lexicon: ReplyLexicon): (text: string) => AgentTurn {
  let last: { text: string; turn: AgentTurn } | undefined;
  return (text) => {
    if (last?.text !== text) {
      const sentences = sentencesOf(splitClauses(text.slice(-MAX_REPLY_LENGTH)));
      last = { text, turn: { offer: findOffer(sentences, lexicon), request: findRequest(sentences, lexicon) } };
    }
    return last.turn;
  };
}
