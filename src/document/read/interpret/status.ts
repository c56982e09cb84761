import type { ValueRule } from '../decisions/rule.js';
import type { Claim } from '../fields/value.js';

/** Where a claim stands: in the question itself, or in its row of an index. */
type ClaimOrigin = 'own' | 'index';

type Claims = Readonly<Record<ClaimOrigin, readonly Claim[]>>;

interface StatusRule extends ValueRule {
  readonly origin: ClaimOrigin;
  readonly applies: (claim: Claim) => boolean;
}

function from(source: Claim['source']): StatusRule['applies'] {
  return (claim) => claim.source === source;
}

const NAME_THE_BOX =
  'If the box means something else to you, list it, as "[-]", under that status in vocabulary.statuses.';

/** The first of these that applies to a claim of a question gives its status. */
export const STATUS_RULES: readonly StatusRule[] = [
  {
    name: 'status-field',
    basis: 'stated',
    why: 'The status comes from the Status field or column, by its first word and any reservation after it.',
    origin: 'own',
    applies: from('field'),
  },
  {
    name: 'status-in-index',
    basis: 'stated',
    why: "The status comes from the Status column of the question's row in an index.",
    origin: 'index',
    applies: from('field'),
  },
  {
    name: 'status-mark',
    basis: 'stated',
    why: "The status comes from a word or symbol that is set off from the question's text.",
    origin: 'own',
    applies: from('mark'),
  },
  {
    name: 'mark-in-index',
    basis: 'stated',
    why: "The status comes from a word or symbol in the question's row of an index.",
    origin: 'index',
    applies: from('mark'),
  },
  {
    name: 'vocabulary-box',
    basis: 'stated',
    why: 'The status comes from a checkbox that the vocabulary names.',
    remedy: 'Change vocabulary.statuses to give the box another meaning.',
    origin: 'own',
    applies: ({ isTeamBox }) => isTeamBox === true,
  },
  {
    name: 'deferring-decision',
    basis: 'stated',
    why: 'The Decision says that the question is deferred.',
    origin: 'own',
    applies: ({ source, status }) => source === 'decision' && status === 'Deferred',
  },
  {
    name: 'status-of-group',
    basis: 'inferred',
    why: 'The status comes from a heading or caption above the question, which names a status or a log of answers.',
    origin: 'own',
    applies: from('group'),
  },
  {
    name: 'ticked-box',
    basis: 'stated',
    why: 'The checkbox is ticked, so the question is Resolved.',
    remedy: NAME_THE_BOX,
    origin: 'own',
    applies: ({ source, status }) => source === 'checkbox' && status === 'Resolved',
  },
  // Whoever strikes a question through may not bother to tick its box.
  {
    name: 'strike-through',
    basis: 'inferred',
    why: 'The question is struck through, so it is taken for Resolved.',
    origin: 'own',
    applies: from('strike-through'),
  },
  {
    name: 'unticked-box',
    basis: 'stated',
    why: 'The checkbox is not ticked, so the question is Open.',
    remedy: NAME_THE_BOX,
    origin: 'own',
    applies: from('checkbox'),
  },
  {
    name: 'decision',
    basis: 'inferred',
    why: 'The status comes from a Decision or Resolution that is filled in, with no reservation.',
    remedy:
      'A Status field or column outranks this. If the label settles nothing, list it in vocabulary.labels.answer.',
    origin: 'own',
    applies: from('decision'),
  },
  {
    name: 'decision-in-index',
    basis: 'inferred',
    why: "The status comes from a Decision or Resolution in the question's row of an index.",
    origin: 'index',
    applies: from('decision'),
  },
];

export const NO_STATUS: ValueRule = {
  name: 'no-status',
  basis: 'inferred',
  why: 'Nothing gives a status, so the question is Open.',
  remedy: 'Give it a Status, or add the word or label that settles it to vocabulary.statuses or vocabulary.decisions.',
};

/** The claim that decides a question's status, and the rule that chose it. With none, it is Open. */
export function decideStatus(claims: Claims): { claim: Claim | undefined; rule: ValueRule } {
  for (const rule of STATUS_RULES) {
    const claim = claims[rule.origin].find(rule.applies);
    if (claim !== undefined) return { claim, rule };
  }
  return { claim: undefined, rule: NO_STATUS };
}

export function decidingClaim(claims: Claims): Claim | undefined {
  return decideStatus(claims).claim;
}
