import { readInput, requireValue } from '../../text/arguments.js';
import { anObject, objectOf } from '../../text/checks.js';
import type { Edited, TextEdit } from '../../text/edits.js';
import { refuseWith } from '../../text/result.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { nameOf } from '../format/question.js';
import { HISTORY_ENTRIES, sourceLine } from '../language/written-words.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { citationOf } from '../links/source-lines.js';
import { writeDigests } from '../passages/comment.js';
import { passagesOf } from '../passages/passages.js';
import { digestsAsTheyStand, recordAgain, unitsOfText } from '../passages/record.js';
import type { CitedQuestion } from '../passages/stale-passages.js';
import { digestsOf, hasTokens, type PassageUnit } from '../passages/units.js';
import { asPlainText } from '../write/as-text.js';
import { type Committed, combine, commit, refuseUnclosed, toEdited } from '../write/commit.js';
import type { EditRefusal, EditResult } from '../write/errors.js';
import { findHistory, historyEntry, type Signature } from '../write/history.js';
import { SIGNATURE } from '../write/input.js';
import { unlessLocked } from '../write/locks.js';
import { refuseOversize } from '../write/oversize.js';
import { insertBlock, replaceWith } from '../write/placement.js';
import { locate, type QuestionRef } from './locate.js';

/** What a source line without a digest stands for: the answer's words if those are above it, or else the block there. */
function unitsAbove(home: IndexedDocument, index: number, answer: string): PassageUnit[] {
  const passages = passagesOf(home);
  const end = passages.contentFrom(index) + 1;
  const last = passages.units[end - 1];
  if (last === undefined || last.block.kind === 'heading') return [];
  const words = unitsOfText(home, answer);
  const exact = passages.units.slice(Math.max(0, end - words.length), end).filter(hasTokens);
  if (exact.length > 0 && String(digestsOf(exact, '')) === String(digestsOf(words, ''))) return exact;
  return passages.units.slice(passages.indexAt(home.page.lines.start(last.block.first)), end);
}

function confirmAt(home: IndexedDocument, offset: number, question: CitedQuestion, signature: Signature): TextEdit {
  const { page, context } = home;
  const passages = passagesOf(home);
  const passage = passages.at(offset);
  if (passage !== undefined) return recordAgain(home, passage, question.answer, signature);
  const index = passages.indexAt(offset);
  const [unit, next] = [passages.units[index] as PassageUnit, passages.units[index + 1]];
  const units = passages.isRecord(unit) ? unitsAbove(home, index, question.answer) : [unit];
  const comment = writeDigests(digestsAsTheyStand(home, units, question), context.isMdx, signature);
  if (unit.block.kind === 'paragraph' && passages.sourcesIn(unit).length === 1)
    return next && passages.isComment(next)
      ? replaceWith(page, next, comment)
      : insertBlock(page, unit.block.last, comment);
  // A comment is that of one question, so a citation in a row, in an item or beside another gets a source line of its own.
  const file = passages.sourcesIn({ start: offset, end: offset + 1 })[0]?.file;
  const cited = asPlainText(context, citationOf(question));
  const line = sourceLine(asPlainText(context, signature.author), file === undefined ? cited : `[${cited}](${file})`);
  return insertBlock(page, passages.closeOf(unit.block.last), `${line}\n\n${comment}`);
}

/** Records the passages of some source lines as they stand, and logs that if the document has a history. */
export function confirmIn(
  home: IndexedDocument,
  offsets: readonly number[],
  question: CitedQuestion,
  signature: Signature,
): EditResult<Committed> {
  const refusal = refuseUnclosed(home) ?? refuseOversize(home, [signature]);
  if (refusal !== undefined) return refusal;
  const passages = passagesOf(home);
  const unitAt = (offset: number): PassageUnit => passages.units[passages.indexAt(offset)] as PassageUnit;
  const closeOf = (offset: number): number => passages.closeOf(unitAt(offset).block.last);
  const closed = new Set(offsets.filter((offset) => passages.at(offset)).map(closeOf));
  const wanted = offsets.filter((offset) => passages.at(offset) ?? !closed.has(closeOf(offset)));
  const edits = wanted.map((offset) => confirmAt(home, offset, question, signature));
  const logged = findHistory(home)
    ? [historyEntry(home, HISTORY_ENTRIES.confirmed(citationOf(question)), signature)]
    : [];
  return commit(home, combine({ edits, replaced: edits }, ...logged), home.entries);
}

export function readSignature(signature: Signature): EditResult<Signature> {
  requireValue(signature, 'signature', anObject);
  return readInput(objectOf(SIGNATURE), signature, 'signature');
}

/** Refuses a question that has nothing to confirm. */
export function refuseUnconfirmable(question: CitedQuestion, hasSourceLine: boolean): EditRefusal | undefined {
  const name = nameOf(question);
  if (question.answer === '')
    return refuseWith(
      'missing-answer',
      `${name} has no answer to confirm.`,
      'answer',
      'Give it one with editQuestion.',
    );
  if (hasSourceLine) return undefined;
  const problem = `${name} has no source line, so there is no passage to confirm.`;
  return refuseWith('not-integrated', problem, 'integrate', 'Use integrateAnswer.');
}

/**
 * Records that a person has compared a question's answer with each of its passages, and that they agree. A source line
 * without a digest gets one. The status stays as it is.
 */
export function confirmAnswer(
  document: DocumentInput,
  id: QuestionRef,
  signature: Signature,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options);
  const input = readSignature(signature);
  if (!input.ok) return input;
  const found = locate(doc, id, options.expect);
  if (!found.ok) return found;
  const offsets = doc.sourceLines().of(found.value);
  return (
    refuseUnconfirmable(found.value, offsets.length > 0) ??
    toEdited(unlessLocked(doc, options, confirmIn(doc, offsets, found.value, input.value)))
  );
}
