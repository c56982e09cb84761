import { extentOf } from '../../markdown/outline.js';
import { composeEdits, edited } from '../../text/edits.js';
import { decodeLink } from '../../text/paths.js';
import { spansWithin } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import { ok, refuse } from '../../text/result.js';
import { idKey } from '../format/ids.js';
import type { Status } from '../format/question.js';
import { QUESTION_DEPTH } from '../format/question.js';
import { SECTION_TITLES } from '../language/written-words.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { indexDocument } from '../links/indexed-document.js';
import { writeDirective } from '../read/decisions/directives.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical, isSpecKit } from '../read/interpret/entry.js';
import type { Node } from '../read/outline/node.js';
import { refuseUnclosed, refuseUnreadable } from '../write/commit.js';
import type { EditRefusal, EditResult } from '../write/errors.js';
import { areSiblings } from '../write/groups.js';
import { Habits } from '../write/habits.js';
import { placeWithSample } from '../write/new-questions.js';
import { endOfProse, insertAt, insertBlock, lastLine } from '../write/placement.js';
import type { Transplant, WrittenQuestion } from '../write/transplant.js';
import { writeAsItWas, writeLike } from '../write/transplant.js';

// Writes a question that has left its place into a section of a document, such as a log of decisions or an archive.

/** The section that an anchor or a title names. `''` stands for the whole document, which has no heading. */
export function sectionToReceive(doc: IndexedDocument, name: string): EditResult<Node | undefined> {
  if (name === '') return ok(undefined);
  const [node, other] =
    [`#${name}`, decodeLink(name)]
      .map((target) => doc.resolver().resolve(target).nodes)
      .find(({ length }) => length > 0) ?? [];
  if (node !== undefined && other === undefined) return ok(node);
  return node === undefined
    ? refuse('unresolved-target', `No heading has the anchor or title ${quote(name)}. Add it, or name another.`)
    : refuse('ambiguous-target', `Several headings are ${quote(name)}. Name one by its anchor.`);
}

/** The document as it reads if a heading is taken for a questions section, so that the entries of a log can be models. */
function withSection(doc: IndexedDocument, node: Node | undefined): IndexedDocument {
  if (node === undefined || node.section !== undefined) return doc;
  const { vocabulary = {} } = doc.options;
  const exactSections = [...(vocabulary.exactSections ?? []), node.title];
  return indexDocument(doc.source, { ...doc.options, vocabulary: { ...vocabulary, exactSections } });
}

/** The last question of a section, or of the document, by preference one with the same status. */
function modelIn(habits: Habits, node: Node | undefined, status: Status | null | undefined): Entry | undefined {
  const { page, entries } = habits.doc;
  const all = (node ? spansWithin(entries, extentOf(page, node.heading)) : entries).filter(
    (entry) => !isSpecKit(entry),
  );
  const model = all.findLast((entry) => entry.status === status) ?? all.at(-1);
  return model && all.findLast((entry) => areSiblings(entry, model));
}

/** Each way to write the question under a heading, best first. */
function* waysInto(
  doc: IndexedDocument,
  index: number | undefined,
  question: Transplant,
  date: string | undefined,
): Generator<EditResult<WrittenQuestion> | undefined> {
  const habits = new Habits(doc);
  const node = doc.nodes[index ?? -1];
  const after = modelIn(habits, node, question.values.status);
  if (after !== undefined) {
    const point = { after, line: doc.page.lines.lineAt(after.end) };
    const asItWas = (): ReturnType<typeof writeAsItWas> =>
      writeAsItWas(doc, point, question, after.syntax.node?.heading.depth ?? 0);
    if (isCanonical(after) && question.isCanonical) yield asItWas();
    yield writeLike(habits, { model: after, point }, question, date);
    yield asItWas();
  } else if (node !== undefined) {
    const table = doc.tables.find((each) => each.node === node);
    const point = { after: undefined, table, line: endOfProse(doc.page, node.heading) };
    yield writeAsItWas(
      doc,
      point,
      question,
      Math.max(node.heading.depth + 1, question.isCanonical ? QUESTION_DEPTH : 0),
    );
    yield writeLike(
      habits,
      table ? { model: undefined, point } : placeWithSample(doc, point, habits.bullet()),
      question,
      date,
    );
  }
}

/**
 * Writes a question into a section in the style of the entries there or, if it has none, as it was. `refuseLoss` judges
 * each attempt. A document without questions and without a heading for them gets one.
 */
export function receive(
  given: IndexedDocument,
  section: Node | undefined,
  question: Transplant,
  { date, refuseLoss }: { date: string | undefined; refuseLoss: (written: WrittenQuestion) => EditRefusal | undefined },
): EditResult<WrittenQuestion> {
  const refusal = refuseUnreadable(given) ?? refuseUnclosed(given);
  if (refusal !== undefined) return refusal;
  const { id } = question.skeleton;
  if (id !== null && given.entries.some((entry) => idKey(entry.id ?? '') === idKey(id)))
    return refuse('duplicate-id', `${id} is taken there. Give one of the two another ID first.`);
  const hasQuestions = given.entries.some((entry) => !isSpecKit(entry));
  const node = section ?? (hasQuestions ? undefined : given.nodes[0]);
  const doc = withSection(given, node);
  // Under a heading that is not read for questions, the question would no longer be found, unless it joins a log's entries.
  const isLog = doc !== given && doc.entries.length > given.entries.length;
  const isRead = node === undefined ? hasQuestions : node.section !== undefined;
  const { page } = given;
  const title = `${given.nodes.length === 0 ? '#' : '##'} ${SECTION_TITLES[question.values.status ?? 'Open']}`;
  const mark =
    section &&
    insertAt(page, page.lines.start(section.heading.first), `${writeDirective('section', given.context.isMdx)}\n`);
  const opening = edited(given.source, isLog || isRead ? [] : [mark ?? insertBlock(page, lastLine(page), title)]);
  const opened = opening.edits.length === 0 ? doc : indexDocument(opening.text, given.options);
  const index = opened === doc || section ? node?.heading.index : opened.nodes.length - 1;
  let first: EditRefusal | undefined;
  for (const written of waysInto(opened, index, question, date)) {
    const result = written && ((written.ok && refuseLoss(written.value)) || written);
    if (result?.ok) return ok({ ...result.value, edited: composeEdits(opening, result.value.edited) });
    first ??= result;
  }
  return first as EditRefusal;
}
