import { quote } from '../../../text/printable.js';
import { prefixed, refuse, refuseWith } from '../../../text/result.js';
import { isBareNumber } from '../../format/ids.js';
import { nameOf } from '../../format/question.js';
import { destinationOf } from '../../links/destination.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import { describeUnclear } from '../../lint/rules/unclear-answer.js';
import type { Entry } from '../../read/interpret/entry.js';
import { refuseConflict, refuseUnclosed } from '../../write/commit.js';
import type { EditRefusal } from '../../write/errors.js';
import type { Locks } from '../../write/locks.js';
import { refuseMarker, requireEditable } from '../locate.js';

/** What decides whether an answer can be integrated, beside its question. */
export interface Attempt {
  readonly targets: readonly string[];
  readonly locks: Locks;
  /** Whether the answer is taken as it is, because of `force` or because other words go in its place. */
  readonly acceptsAnyAnswer: boolean;
}

/** A section may not be written to while its document has a conflict or a block that was never closed. */
function refuseDamagedFile(home: IndexedDocument): EditRefusal | undefined {
  const refusal = refuseConflict(home) ?? refuseUnclosed(home);
  return refusal && prefixed(`${home.options.path}: `, refusal);
}

function* obstaclesOfTargets(
  doc: IndexedDocument,
  name: string,
  { targets, locks }: Attempt,
): Generator<EditRefusal | undefined> {
  if (targets.length === 0)
    yield refuseWith(
      'no-targets',
      `${name} has no targets.`,
      'name-targets',
      'List the sections that its answer belongs in, or pass targets.',
    );
  for (const target of targets) {
    const { obstacle, home, nodes } = destinationOf(doc, target);
    if (obstacle !== undefined) yield refuse(obstacle.code, obstacle.message(name));
    if (home.options.path !== doc.options.path) yield refuseDamagedFile(home);
    yield nodes
      .map(({ heading }) => locks.refuseAt(home, heading.text, `The target ${quote(target)} of ${name}`))
      .find(Boolean);
  }
}

/** All that stands in the way of integrating a question's answer. Each is made when it is asked for, as there may be very many. */
export function* obstaclesTo(doc: IndexedDocument, entry: Entry, attempt: Attempt): Generator<EditRefusal, undefined> {
  const { id, answer } = entry;
  const name = nameOf(entry);
  const editable = requireEditable(doc, entry);
  const unclear = attempt.acceptsAnyAnswer ? undefined : describeUnclear(doc.context, entry);
  const isDuplicate = id !== null && !isBareNumber(id) && doc.byId().get(id)?.length !== 1;
  const ofQuestion = [
    refuseMarker(entry),
    editable.ok ? undefined : editable,
    refuseUnclosed(doc),
    attempt.locks.refusal,
    isDuplicate &&
      refuseWith(
        'duplicate-id',
        `${name} is the ID of several questions.`,
        'renumber',
        'Repair it with renumberQuestion.',
      ),
    answer === '' &&
      refuseWith('missing-answer', `${name} has no answer to integrate.`, 'answer', 'Give it one with editQuestion.'),
    unclear !== undefined &&
      refuseWith('unclear-answer', unclear, 'get-answer', 'Get an answer first, or pass content or force.'),
  ];
  const last = [attempt.locks.refuseAt(doc, entry, name)];
  for (const group of [ofQuestion, obstaclesOfTargets(doc, name, attempt), last]) {
    for (const obstacle of group) if (obstacle) yield obstacle;
  }
}
