import { LineKind } from '../../markdown/block.js';
import { itemStart } from '../../markdown/items.js';
import { indentAt, nextFilledLine } from '../../markdown/page.js';
import { readInput, requireValue } from '../../text/arguments.js';
import { anObject, either, objectOf, optional } from '../../text/checks.js';
import type { Edited, TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import { refuse, refuseWith } from '../../text/result.js';
import { line } from '../../text/text-checks.js';
import { hasWords } from '../../text/wording.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import type { OpenQuestionPatch } from '../format/question.js';
import { nameOf } from '../format/question.js';
import { whyUnclear } from '../language/unclear-answers.js';
import { CLARIFICATIONS } from '../language/written-words.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { withoutSourceLines } from '../links/source-lines.js';
import type { Entry } from '../read/interpret/entry.js';
import { childrenOf, type Node } from '../read/outline/node.js';
import { asText } from '../write/as-text.js';
import { type Change, type Committed, commit, type Expected, refuseUnclosed, toEdited } from '../write/commit.js';
import { cutOut } from '../write/cut-out.js';
import type { EditResult } from '../write/errors.js';
import { escapeBlock } from '../write/escape-block.js';
import { escapeForCell, toCell } from '../write/escape-cell.js';
import { escapeLead } from '../write/escape-lead.js';
import { escapeTarget } from '../write/escape-line.js';
import { literalAnswer } from '../write/escape-values.js';
import { nextBullet } from '../write/forms/item.js';
import { isOwnValue } from '../write/habits.js';
import { date } from '../write/input.js';
import { unlessLocked } from '../write/locks.js';
import { refuseOversize } from '../write/oversize.js';
import { endOfProse, insertAt, insertBlock, lastLine } from '../write/placement.js';
import { isNewestFirst, stampOf } from '../write/versions.js';
import { locate, type QuestionRef } from './locate.js';

/** The answer to a `[NEEDS CLARIFICATION: …]` marker. */
export interface Clarification {
  /** What is logged. One line. */
  readonly answer: string;
  /** `YYYY-MM-DD`, which names the session. */
  readonly date: string;
  /** What takes the marker's place, if the answer does not fit the sentence. `''` leaves nothing. */
  readonly text?: string | undefined;
}

const CLARIFICATION = objectOf({
  answer: line,
  date,
  text: optional(
    either(
      (value) => value === '',
      () => '',
      line,
    ),
  ),
});
const NOTHING_BEFORE = /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?$/;
const BULLET = /^[\s>]*\d{1,9}[.)]/;
const PUNCTUATION = /^[.,;:)]/;
const MAX_HEADING_DEPTH = 6;
const FULL_STOP = /(?<!\.)\.$/;

function textBefore({ page: { text, lines } }: IndexedDocument, { start }: Entry): string {
  return text.slice(lines.start(lines.lineAt(start)), start);
}

/** The lines of a marker that is a whole item or paragraph, with nothing nested below it. */
function ownLines(doc: IndexedDocument, marker: Entry): Span | undefined {
  const { page } = doc;
  const [first, last] = [page.lines.lineAt(marker.start), page.lines.lineAt(marker.end)];
  const next = nextFilledLine(page, last);
  const goesOn = next === last + 1 && page.kinds[next] === LineKind.text && itemStart(page, next) === undefined;
  const opens = itemStart(page, first) !== undefined || page.kinds[first - 1] !== LineKind.text;
  const hasOthers = hasWords(
    textBefore(doc, marker).replace(BULLET, '') + page.text.slice(marker.end, page.lines.end(last)),
  );
  return opens && !hasOthers && !goesOn && indentAt(page, next) <= indentAt(page, first)
    ? { start: first, end: last + 1 }
    : undefined;
}

/** `A loan lasts [NEEDS CLARIFICATION: …].` ends with one full stop, whether or not the answer has one. */
function replaceMarker(doc: IndexedDocument, marker: Entry, given: string): TextEdit {
  const {
    page: { text },
    context,
  } = doc;
  const before = textBefore(doc, marker);
  const start = marker.start - Number(before.endsWith('\\'));
  if (given === '')
    return {
      start: start - Number(text[start - 1] === ' ' && !NOTHING_BEFORE.test(before)),
      end: marker.end,
      text: '',
    };
  const words = PUNCTUATION.test(text.slice(marker.end, marker.end + 1)) ? given.replace(FULL_STOP, '') : given;
  const escaped = withoutSourceLines(escapeForCell(context, words));
  const placed = NOTHING_BEFORE.test(before)
    ? escapeBlock(context, escapeTarget(escaped), { belowLabel: false, keepsDefinitions: false })
    : escaped;
  return { start, end: marker.end, text: before.includes('|') ? toCell(context, placed) : placed };
}

/** Puts an item into the session of a day, which is created if need be, as is the log. */
function logItem({ page, nodes, lists }: IndexedDocument, item: string, day: string): Change {
  const log = nodes.find(({ role, kind }) => role === 'section' && kind === 'log');
  const session = (depth: number): string => `${'#'.repeat(depth)} ${CLARIFICATIONS.session(day)}\n\n- ${item}`;
  if (log === undefined) {
    const next = nodes.find(({ heading }) => heading.depth === 2)?.heading.first;
    const block = `## ${CLARIFICATIONS.title}\n\n${session(3)}`;
    const edit =
      next === undefined
        ? insertBlock(page, lastLine(page), block)
        : insertAt(
            page,
            page.lines.start(next),
            `${next > 0 && page.kinds[next - 1] !== LineKind.blank ? '\n' : ''}${block}\n\n`,
          );
    return { edits: [edit], headings: 2 };
  }
  const sessions = childrenOf(nodes, log.heading);
  const stamps = sessions.map(({ heading }) => stampOf('', heading.raw));
  const today = sessions[stamps.findLastIndex((stamp) => stamp.date === day)];
  if (today === undefined) {
    const last = isNewestFirst(stamps) ? log : (nodes[log.heading.endIndex - 1] as Node);
    const depth = sessions[0]?.heading.depth ?? Math.min(log.heading.depth + 1, MAX_HEADING_DEPTH);
    return { edits: [insertBlock(page, endOfProse(page, last.heading), session(depth))], headings: 1 };
  }
  const above = lists.findLast(({ node }) => node === today)?.items.at(-1);
  const edit =
    above?.item === undefined
      ? insertBlock(page, endOfProse(page, today.heading), `- ${item}`)
      : insertAt(page, page.lines.end(page.lines.lineAt(above.end)), `\n${nextBullet(page, above, 1)}${item}`);
  return { edits: [edit], headings: 0 };
}

/** Checks a clarification and makes it. */
export function clarify(
  doc: IndexedDocument,
  marker: QuestionRef,
  clarification: Clarification,
  expect?: OpenQuestionPatch,
): EditResult<Committed> {
  requireValue(clarification, 'clarification', anObject);
  const found = locate(doc, marker, expect);
  if (!found.ok) return found;
  const entry = found.value;
  if (entry.layout !== 'marker')
    return refuseWith('invalid-input', `${nameOf(entry)} is no marker.`, 'answer', 'Answer it with editQuestion.');
  const input = refuseUnclosed(doc) ?? readInput(CLARIFICATION, clarification, 'clarification');
  if (!input.ok) return input;
  const { context, entries } = doc;
  const literal = refuseOversize(doc, [input.value]) ?? literalAnswer(context, input.value.answer);
  if (!literal.ok) return literal;
  if (whyUnclear(literal.value, context.lexicon) !== undefined)
    return refuse('unclear-answer', `${quote(literal.value)} is no answer yet. Leave the marker until there is one.`);
  const question = escapeLead(context, escapeForCell(context, entry.question), 'item', true);
  const { answer: typed, text } = asText(context, {
    answer: literal.value,
    text: input.value.text ?? input.value.answer,
  });
  const answer = escapeLead(context, escapeForCell(context, typed), 'item', false);
  const logged = logItem(doc, CLARIFICATIONS.item(question, answer), input.value.date);
  // The marker may stand in another question, whose words then change with it.
  const others = entries.map(
    (other): Expected =>
      isOwnValue(other, entry)
        ? { ...other, accepts: ({ id, status }) => id === other.id && status === other.status }
        : other,
  );
  const settled: Expected = { ...entry, layout: 'item', accepts: ({ status }) => status === 'Resolved' };
  const added: Expected = { ...settled, accepts: (each) => each.answer === answer && each.status === 'Resolved' };
  const position = entries.filter(({ start }) => start < (logged.edits[0] as TextEdit).start).length;
  const write = (edits: readonly TextEdit[], expected = others): EditResult<Committed> =>
    commit(
      doc,
      { ...logged, edits: [...edits, ...logged.edits], replaced: [entry], markers: -1 },
      expected.toSpliced(position, 0, added),
    );

  const lines = ownLines(doc, entry);
  if (lines !== undefined && text === '') return write(cutOut(doc.page, [lines]));
  const inPlace = write([replaceMarker(doc, entry, text)]);
  if (inPlace.ok) return inPlace;
  // Among questions, the answer would read as a new one. The log has it, so a line with nothing else can go.
  const opener = NOTHING_BEFORE.test(textBefore(doc, entry)) ? `${question} ` : '';
  const reply = CLARIFICATIONS.settled(escapeLead(context, escapeForCell(context, text || typed), 'item', false));
  const instead =
    lines !== undefined && input.value.text === undefined
      ? write(cutOut(doc.page, [lines]))
      : write(
          [{ start: entry.start, end: entry.end, text: opener + reply }],
          others.with(entries.indexOf(entry), settled),
        );
  return instead.ok ? instead : inPlace;
}

/**
 * Answers a spec-kit marker: puts the answer in its place, and logs `- Q: … → A: …` under Clarifications, in the
 * session of the date. It does both or neither.
 */
export function resolveMarker(
  document: DocumentInput,
  marker: QuestionRef,
  clarification: Clarification,
  options: SharedOptions = {},
): EditResult<Edited> {
  const doc = readDocument(document, options);
  return toEdited(unlessLocked(doc, options, clarify(doc, marker, clarification, options.expect)));
}
