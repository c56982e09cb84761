import type { Status } from '../../format/question.js';
import type { Claim } from '../fields/value.js';

/** Who makes a claim: the question itself, or its row in an index. */
type Claimant = 'own' | 'index';

/** The first of these that a question has gives its status. */
const PRECEDENCE: readonly (readonly [Claimant, Claim['source'], Status?])[] = [
  ['own', 'field'],
  ['index', 'field'],
  ['own', 'mark'],
  ['index', 'mark'],
  ['own', 'group'],
  ['own', 'checkbox', 'Resolved'],
  // Whoever strikes a question through may not bother to tick its box.
  ['own', 'strike-through'],
  ['own', 'checkbox'],
  ['own', 'decision'],
  ['index', 'decision'],
];

/** The claim that decides a question's status. With none, it is Open. */
export function decidingClaim(claims: Readonly<Record<Claimant, readonly Claim[]>>): Claim | undefined {
  for (const [claimant, source, status] of PRECEDENCE) {
    const claim = claims[claimant].find((each) => each.source === source && (status ?? each.status) === each.status);
    if (claim !== undefined) return claim;
  }
  return undefined;
}
