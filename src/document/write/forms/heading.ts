import { LineKind } from '../../../markdown/block.js';
import { lastContentLine, type Page, sliceOf } from '../../../markdown/page.js';
import { FIELD_NAMES, type FieldName, isHeadField, isProseField } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import { titleFrom } from '../../language/made-titles.js';
import { asks } from '../../language/sentences.js';
import type { Field } from '../../read/fields/body.js';
import { isDetail } from '../../read/fields/choose-labels.js';
import type { Value } from '../../read/fields/value.js';
import type { HeadingSyntax } from '../../read/forms/syntax.js';
import { isCanonical } from '../../read/interpret/entry.js';
import { escapeForCell, toCell } from '../escape-cell.js';
import { escapeLead } from '../escape-lead.js';
import { escapeTitle } from '../escape-line.js';
import { escapeMarkers } from '../escape-markers.js';
import { insertField } from '../insert-field.js';
import { notesIn } from '../placeholder-notes.js';
import { insertAt, insertBlock, isCrowded, replaceWith } from '../placement.js';
import { statusWord } from '../team-words.js';
import { answerInBody } from '../template/body-order.js';
import { escapeField, isQuotedValue, renderFieldLike, renderQuote, replaceField, valueNameOf } from './fields.js';
import {
  aroundId,
  type Created,
  type FormWriter,
  type Job,
  type NewValue,
  overParts,
  type Skeleton,
  type WrittenValue,
} from './writer.js';

/** `🟡 ` or `🟨 — `, with which a team opens the titles of open questions. */
const OPENING_SYMBOL = /^\p{So}\uFE0F? (?:[—–-] )?/u;
const HARD_BREAK = /(?: {2}|\\)$/;

function replace(job: Job<HeadingSyntax>, value: Value, given: string): WrittenValue {
  const { page, context } = job.habits.doc;
  const { syntax } = job;
  if (value.field !== undefined) return replaceField(job, value.field, valueNameOf(value), given);
  if (value === syntax.title || value.place === 'tag') {
    const title = escapeTitle(escapeMarkers(context, given, sliceOf(page, syntax)));
    const isOnlyTitle = value.place === 'tag' || (syntax.isCanonical && syntax.named.status !== undefined);
    const text = isOnlyTitle ? title : escapeLead(context, title, 'heading', true);
    if (syntax.isCanonical && value.text === '' && syntax.id !== undefined)
      return { text, edits: [replaceWith(page, syntax.heading.text, `${syntax.id.text}: ${text}`)] };
    const gap = value.start === value.end && page.text[value.start - 1] !== ' ' ? ' ' : '';
    return { text, edits: overParts(page, value, gap + text) };
  }
  if (value.place === 'cell') {
    const text = escapeForCell(context, given);
    return { text, edits: [replaceWith(page, value, toCell(context, text))] };
  }
  const text = escapeField(job, valueNameOf(value), given);
  return { text, edits: overParts(page, value, isQuotedValue(page, value) ? renderQuote(text, '').trimStart() : text) };
}

/** Whether two fields stand on lines next to each other, as those of a list or of a question's head do. */
function isTight(page: Page, fields: readonly Field[], field: Field): boolean {
  const next = fields[fields.indexOf(field) + 1];
  return next !== undefined && page.lines.lineAt(next.start) === page.lines.lineAt(field.end) + 1;
}

/** An answer goes after a field that its neighbour's follows, but never above the question. */
function belowQuestion(fields: readonly Field[], mirrored: Field | undefined): Field | undefined {
  const isAbove =
    mirrored === undefined || fields.some(({ name, start }) => name === 'question' && start > mirrored.start);
  return isAbove ? fields.findLast(({ name }) => name !== 'status' || mirrored === undefined) : mirrored;
}

/** The field that a new one goes after: the one that comes before it in the neighbour, or else the last of its kind. */
function fieldBefore({ syntax: { fields } }: Job<HeadingSyntax>, { name, example }: NewValue): Field | undefined {
  const theirs = example?.entry.syntax.layout === 'heading' ? example.entry.syntax.fields : [];
  const above = theirs
    .slice(0, Math.max(0, theirs.indexOf(example?.value.field as Field)))
    .map(({ label }) => termOf(label.text));
  const candidates = fields.filter(({ label }) => label.style !== 'heading');
  const mirrored = above
    .reverse()
    .flatMap((term) => candidates.find(({ label }) => termOf(label.text) === term) ?? [])[0];
  if (name === 'answer' || name === 'targets')
    return candidates.at(-1)?.label.place === 'bullet' ? belowQuestion(candidates, mirrored) : undefined;
  const isShort = ({ name, label }: Field): boolean => isHeadField(name) || isDetail(label);
  return mirrored && !isProseField(mirrored.name) ? mirrored : example ? undefined : candidates.findLast(isShort);
}

function add(job: Job<HeadingSyntax>, given: NewValue): WrittenValue {
  const { page } = job.habits.doc;
  const { lines } = page;
  const { syntax, strategy } = job;
  const text = escapeField(job, given.name, given.text);
  const { example, name } = given;
  const field = FIELD_NAMES.find((each) => each === name);
  if (isCanonical(job.entry) && field !== undefined)
    return {
      text,
      edits: [insertField(job.habits.doc, job.entry, field, field === 'targets' ? text.split('\n') : text)],
    };
  const lastLine = lines.lineAt(syntax.end);
  if (example && isQuotedValue(page, example.value))
    return { text, edits: [insertBlock(page, lastLine, renderQuote(text, '').trimStart())] };
  if (name === 'question' && example === undefined && strategy.copiesStyle)
    return { text, edits: [insertBlock(page, syntax.heading.last, text)] };

  // A label below the last subheading could make that a question of its own.
  const { heading } = syntax;
  const hasParts = (job.habits.doc.nodes[heading.index + 1]?.heading.last ?? Infinity) <= lastLine;
  if (name === 'answer' && hasParts && !strategy.copiesStyle && !strategy.reshapesFields)
    return { text, edits: [insertBlock(page, lastLine, `${'#'.repeat(heading.depth + 1)} ${given.label}\n\n${text}`)] };

  const above = strategy.copiesStyle ? fieldBefore(job, given) : undefined;
  const sibling = [above, ...syntax.fields].find(
    (field) => field !== undefined && field.label.style !== 'heading' && field.label.place !== 'inline',
  );
  const model = strategy.copiesStyle ? (example?.value.field ?? sibling) : undefined;
  const block = renderFieldLike(page, { ...given, text }, model, '', strategy.reshapesFields ? '- ' : '');
  if (above === undefined && name === 'answer' && example?.value.field && example.entry === job.template) {
    const { at, before, after, edits } = answerInBody(job, example.entry, example.value.field.start, true);
    return { text, edits: [insertAt(page, at, before + block + after), ...edits] };
  }
  if (above === undefined) {
    const isLast = name === 'answer' || name === 'targets' || model?.label.style === 'heading';
    const [first] = syntax.fields;
    const joinsFirst =
      !isLast &&
      first !== undefined &&
      lastContentLine(page, syntax.heading.last, lines.lineAt(first.start)) === syntax.heading.last &&
      (first.label.place === 'bullet'
        ? block.startsWith(page.text[first.start] as string)
        : isTight(page, syntax.fields, first));
    if (!joinsFirst) return { text, edits: [insertBlock(page, isLast ? lastLine : syntax.heading.last, block)] };
    const ending = HARD_BREAK.exec(lines.text(lines.lineAt(first.start)))?.[0] ?? '';
    return { text, edits: [insertAt(page, lines.start(lines.lineAt(first.start)), `${block}${ending}\n`)] };
  }
  const line = lines.lineAt(above.end);
  const previous = syntax.fields[syntax.fields.indexOf(above) - 1];
  const joins =
    above.label.place === 'bullet' ||
    isTight(page, syntax.fields, above) ||
    (previous !== undefined && isTight(page, syntax.fields, previous));
  if (!joins) return { text, edits: [insertBlock(page, line, block)] };
  const [own, usual] = [line, lines.lineAt((previous ?? above).end)].map(
    (each) => HARD_BREAK.exec(lines.text(each))?.[0] ?? '',
  );
  return {
    text,
    edits: [
      insertAt(
        page,
        lines.end(line),
        own
          ? `\n${block}${own === '  ' || isCrowded(page, line) ? own : ''}`
          : `${above.label.place === 'bullet' ? '' : usual}\n${block}`,
      ),
    ],
  };
}

/** The fields that a new question copies from its model: the Status, the Question, and an Answer that is still empty. */
function copiedFields(job: Job<HeadingSyntax>, question: string): { field: Field; text: string }[] {
  const { habits, entry, syntax } = job;
  const { page, context } = habits.doc;
  return syntax.fields.flatMap((field) => {
    const value = field.name && syntax.values[field.name];
    if (value?.field !== field || field.label.place === 'inline') return [];
    const isBare = entry.answer === '' && notesIn(field.text, context.lexicon).length === 0;
    const texts: Partial<Record<FieldName, string | undefined>> = {
      status: statusWord(habits, 'Open', value),
      question,
      answer: isBare ? field.text : undefined,
    };
    const text = field.name && texts[field.name];
    const example = { value, entry };
    return text === undefined
      ? []
      : [{ field, text: renderFieldLike(page, { name: field.name, label: '', text, example }, field, '') }];
  });
}

function create(job: Job<HeadingSyntax>, skeleton: Skeleton): Created {
  const { habits, entry, syntax, strategy } = job;
  const { page, context } = habits.doc;
  const { heading, opening, named, values } = syntax;
  const wanted =
    skeleton.title ??
    (skeleton.question.includes('\n') || !asks(entry.title) ? titleFrom(skeleton.question) : skeleton.question);
  const symbol =
    strategy.followsTemplate && entry.status === 'Open' && skeleton.title === undefined
      ? OPENING_SYMBOL.exec(entry.title)?.[0]
      : '';
  const title = (symbol ?? '') + escapeLead(context, escapeTitle(escapeMarkers(context, wanted)), 'heading', true);
  const isHeadingAlone =
    wanted === skeleton.question &&
    (named.question === undefined || (strategy.followsTemplate && skeleton.title === undefined)) &&
    strategy.copiesStyle;
  const question = isHeadingAlone ? title : escapeField(job, 'question', skeleton.question);

  const [before, after] = opening ? aroundId(context, entry, heading.text.start, opening) : ['', ': '];
  const closer = skeleton.id === null ? '' : (opening?.emphasis.replaceAll('~', '') ?? '');
  const head = `${'#'.repeat(heading.depth)} ${skeleton.id === null ? '' : before + skeleton.id + after}${title}${closer}`;
  const fields = copiedFields(job, question).filter(({ field }) => !isHeadingAlone || field.name !== 'question');
  const blocks = fields
    .map(({ field, text }, index) => {
      const next = fields[index + 1]?.field;
      const ending = HARD_BREAK.exec(page.lines.text(page.lines.lineAt(field.end)))?.[0] ?? '';
      const above = next && syntax.fields[syntax.fields.indexOf(next) - 1];
      return (
        text +
        (next === undefined
          ? ''
          : above && isTight(page, syntax.fields, above) && isTight(page, syntax.fields, field)
            ? `${ending}\n`
            : '\n\n')
      );
    })
    .join('');
  const hasQuestion = isHeadingAlone || fields.some(({ field }) => field.name === 'question');
  const words = hasQuestion
    ? ''
    : strategy.copiesStyle
      ? question
      : renderFieldLike(page, { name: 'question', label: habits.labelOf('question'), text: question }, undefined, '');
  const isWordsFirst =
    (values.question?.start ?? Infinity) < (fields[0]?.field.start ?? 0) ||
    fields.some(({ field }) => field.name === 'answer');
  const body = (isWordsFirst ? [words, blocks] : [blocks, words]).filter(Boolean).join('\n\n');
  const gap = page.kinds[heading.last + 1] === LineKind.text ? '\n' : '\n\n';
  return { block: body === '' ? head : head + gap + body, title, question };
}

export const headingWriter: FormWriter<HeadingSyntax> = { replace, add, create, finish: (_, edits) => edits };
