import { groupBy } from '../../text/collections.js';
import { quote } from '../../text/printable.js';
import { unformatted } from '../../text/wording.js';
import type { Entry } from '../read/interpret/entry.js';
import { wordsOf } from './added-twice.js';
import { fieldValuesOf } from './field-values.js';
import type { Identity, MatchedVersions } from './match-questions.js';
import { asksSomethingElse } from './rewordings.js';
import { mapThree, otherSide, SIDES, type Side } from './three.js';
import { keyFor } from './unit.js';
import { type ForcedConflicts, linesAt } from './version.js';

const OUTDATED_STATUS = 'has a new status on one side, and a new answer on the other';
const OUTDATED_INTEGRATION = 'was integrated on one side, and has a new answer on the other';
const OUTDATED_PROPOSAL = 'was resolved without an answer on one side, and says something else on the other';
const OUTDATED_QUESTION = 'was answered or resolved on one side, and reworded on the other';
const MAY_BE_REPEATED = 'was added on one side, and may be a question that the other side has already';

function answerOf(entry: Entry | undefined): string {
  return unformatted(entry?.answer ?? '');
}

/** The status as the question states it. A tick beside a decision is a new status, though it was resolved before. */
function statusOf(entry: Entry | undefined): string {
  if (entry === undefined || entry.status === 'Open') return 'Open';
  const marks = entry.syntax.claims.filter(({ source }) => source !== 'group' && source !== 'decision');
  const written = unformatted(entry.places.status?.text ?? '').toLowerCase();
  return keyFor(entry.status ?? '', written, ...new Set(marks.map(({ source }) => source)));
}

/** Without an answer, what gets resolved is what stands in the other fields, such as a recommendation. */
function isProposalChanged(base: Entry, own: Entry, other: Entry): boolean {
  if (own.status !== 'Resolved' || [base, own, other].some(({ answer }) => answer !== '')) return false;
  const values = mapThree({ base, ours: own, theirs: other }, fieldValuesOf);
  return base.syntax.extras.some(({ label, text, meaning }) => {
    const texts = mapThree(values, (each) => each.get(quote(label)));
    return text !== '' && !meaning?.detail && texts.ours === texts.base && texts.theirs !== texts.base;
  });
}

/** The reason for a conflict, if a side answered, resolved or integrated a question whose text the other side changed. */
function whyOutdated({ versions }: MatchedVersions, identity: Identity, side: Side): string | undefined {
  const [base, own, other] = [identity.base, identity[side], identity[otherSide(side)]];
  if (own === undefined || other === undefined) return undefined;
  // If both set the status and only one gave an answer, there is no other answer that it could be meant for.
  const isDecided = statusOf(own) !== statusOf(base) && !(own.status === other.status && own.answer === '');
  if (isDecided && base !== undefined && isProposalChanged(base, own, other)) return OUTDATED_PROPOSAL;
  const isAnswered = answerOf(own) !== answerOf(base) && answerOf(own) !== answerOf(other);
  const isResolved = own.status === 'Resolved' && base?.status !== 'Resolved' && other.status !== 'Resolved';
  if ((isAnswered || isResolved) && base && asksSomethingElse(base, own, other)) return OUTDATED_QUESTION;
  if (answerOf(own) !== answerOf(base) || answerOf(other) === answerOf(base)) return undefined;
  const sourcesBefore = base === undefined ? 0 : versions.base.doc.sourceLines().of(base).length;
  if (versions[side].doc.sourceLines().of(own).length > sourcesBefore) return OUTDATED_INTEGRATION;
  return isDecided ? OUTDATED_STATUS : undefined;
}

/** Among duplicate questions, a new status on one side may be meant for the one whose answer the other side changed. */
function outdatedDuplicates({ identities, comparedOf }: MatchedVersions): Identity[] {
  const alike = groupBy(identities, ({ base, hasDuplicate }) =>
    base && hasDuplicate ? wordsOf(comparedOf(base)) : null,
  );
  return [...alike.values()].flatMap((duplicates) => {
    const changedOn = (side: Side, read: (entry: Entry) => unknown): Identity[] =>
      duplicates.filter(({ base, [side]: entry }) => base && entry && read(entry) !== read(base));
    return SIDES.flatMap((side) => {
      const decided = changedOn(side, statusOf).filter((each) => answerOf(each[side]) === answerOf(each.base));
      const answered = changedOn(otherSide(side), answerOf);
      return decided.length > 0 && answered.length > 0 ? [...decided, ...answered] : [];
    });
  });
}

/**
 * A side's new questions whose words the other side has too, though not as a new question in the same list. It may have
 * cherry-picked the question and then moved it to `Resolved`, or reworded an old question to say the same.
 */
function mayBeRepeated({ versions, identityOf, comparedOf, listKeyOf }: MatchedVersions, side: Side): Entry[] {
  const other = otherSide(side);
  const words = (entry: Entry): string => wordsOf(comparedOf(entry));
  const inList = (entry: Entry): string => keyFor(listKeyOf(entry), words(entry));
  const [reworded, grouped] = [new Set<string>(), new Map<string, Entry>()];
  for (const entry of versions[other].questions) {
    const { base, [side]: same } = identityOf(entry);
    if (base !== undefined && words(base) !== words(entry)) reworded.add(inList(entry));
    if (base === undefined && same === undefined && entry.statusSource === 'group') grouped.set(words(entry), entry);
  }
  return versions[side].questions.flatMap((entry) => {
    const { base, [other]: same } = identityOf(entry);
    if (base !== undefined || same !== undefined) return [];
    if (reworded.has(inList(entry))) return [entry];
    const moved = grouped.get(words(entry));
    return moved !== undefined && moved.status !== entry.status ? [entry, moved] : [];
  });
}

/** The lines of each side that must become conflicts, since merging them would say what neither side meant. */
export function findForcedConflicts(matched: MatchedVersions): Record<Side, ForcedConflicts> {
  const forced = { ours: new Map<number, string>(), theirs: new Map<number, string>() };
  const force = (identity: Identity, reason: string): void => {
    for (const side of SIDES) {
      const entry = identity[side];
      if (entry === undefined) continue;
      const { line, last } = linesAt(matched.versions[side], entry);
      for (let index = line; index <= (identity.hasDuplicate ? last : line); index++) forced[side].set(index, reason);
    }
  };
  for (const identity of matched.identities) {
    const reason = whyOutdated(matched, identity, 'ours') ?? whyOutdated(matched, identity, 'theirs');
    if (reason !== undefined) force(identity, reason);
  }
  for (const identity of outdatedDuplicates(matched)) force(identity, OUTDATED_STATUS);
  for (const entry of SIDES.flatMap((side) => mayBeRepeated(matched, side)))
    force(matched.identityOf(entry), MAY_BE_REPEATED);
  return forced;
}
