import { LineKind } from '../../../markdown/block.js';
import { itemStart } from '../../../markdown/items.js';
import { contentStart, type Page, sliceOf } from '../../../markdown/page.js';
import { titleFrom } from '../../language/made-titles.js';
import { QUESTION_MARKS } from '../../language/sentences.js';
import { LETTERS } from '../../language/written-words.js';
import type { Value } from '../../read/fields/value.js';
import type { ItemSyntax } from '../../read/forms/syntax.js';
import { LETTER_LABEL } from '../../read/lines/question-openers.js';
import { escapeLead } from '../escape-lead.js';
import type { ValueName } from '../habits.js';
import { indented, insertAt, marginTo, replaceWith } from '../placement.js';
import {
  escapeField,
  isQuotedValue,
  labelLike,
  renderFieldLike,
  renderQuote,
  replaceField,
  valueNameOf,
} from './fields.js';
import {
  aroundId,
  BOLD_WORDS,
  type Created,
  type FormWriter,
  type Job,
  type NewValue,
  overParts,
  type Skeleton,
  type WrittenValue,
  withBoldLead,
} from './writer.js';

const MARGIN = /\n[ \t>]*/g;
const BULLET = /^[-*+] /;
const NUMBER = /\d+/;
const ARROW = /^[*_]{0,2}( ?(?:→|->|=>) ?)$/;
const BEFORE_REPLY = /(?:\s*[—–→]|\s+-|:)?\s*$/;
const NESTED_ITEM = /\n[ \t]*(?:[-*+]|\d{1,9}[.)]) /;
const BLANK_LINE = /\n[ \t\r]*\n/;
const SEVERAL_BLOCKS = /\n[ \t]*(?:\n|[-*+>|#]|\d+[.)] |```|~~~)/;
/** A title in bold, as in `**Fees:** are there any?` */
const BOLD_LEAD = new RegExp(String.raw`^\*\*[^*${QUESTION_MARKS}\n]{3,80}\*\*`);
const OPEN_BOLD_LETTER = /^\*\*\p{L}[:.] /u;
const LABEL_START = /^[^\p{L}]*\p{L}/u;

/** What stands before the later lines of an item or a paragraph. */
function marginOf(page: Page, { item, start }: ItemSyntax): string {
  return marginTo(page, item?.content ?? contentStart(page, page.lines.lineAt(start)));
}

function escapeInline(job: Job<ItemSyntax>, name: ValueName | undefined, text: string): string {
  return escapeLead(job.habits.doc.context, escapeField(job, name, text), 'item', name === 'question');
}

function replace(job: Job<ItemSyntax>, value: Value, given: string): WrittenValue {
  const { page } = job.habits.doc;
  const margin = marginOf(page, job.syntax);
  const name = valueNameOf(value);
  if (value.field !== undefined) return replaceField(job, value.field, name, given);
  if (isQuotedValue(page, value)) {
    const text = escapeField(job, name, given);
    return { text, edits: [replaceWith(page, value.whole, renderQuote(text, margin))] };
  }
  const text = escapeInline(job, name, given);
  // `**Decided: this**` loses its closing asterisks with its words, unless they come after them all.
  const closer = value.place === 'inline' && value.parts.length > 1 ? '**' : '';
  const edits = closer
    ? [replaceWith(page, value, indented(text, margin) + closer)]
    : overParts(page, value, indented(text, margin));
  return { text, edits };
}

/** What a neighbour has between its question and a value on the same line, and after that value. */
export function inlineFrame(
  page: Page,
  { value, entry, label }: NonNullable<NewValue['example']>,
): [string, string] | undefined {
  if (value.place === 'bare') {
    const arrow = ARROW.exec(page.source.slice(entry.places.question?.end, value.start).replace('~~', ''))?.[1];
    if (arrow !== undefined || label === undefined || isQuotedValue(page, value))
      return arrow === undefined ? undefined : [arrow, ''];
    // A template's answer may follow its mark or its words with no more than a dash or a space.
    return [BEFORE_REPLY.exec(page.source.slice(Math.max(entry.start, value.start - 40), value.start))?.[0] || ' ', ''];
  }
  if (value.place === 'tag')
    return [
      ` ${sliceOf(page, { start: value.whole.start, end: value.start }).trimStart()}`,
      sliceOf(page, { start: value.end, end: value.whole.end }).trimEnd(),
    ];
  const lead = value.place === 'inline' ? sliceOf(page, { start: value.whole.start, end: value.start }) : '';
  if (lead === '' || (value.qualified && label === undefined)) return undefined;
  const isOdd = lead.split('**').length % 2 === 0;
  // In `**Fuel — Decided:** gas` the bold opens before the label.
  const closesTitle = isOdd && lead.indexOf('**') > lead.indexOf(value.label);
  return [
    lead.replace(value.label, () => (closesTitle ? '**' : '') + (label ?? value.label)),
    isOdd && !closesTitle ? '**' : '',
  ];
}

/** Where the first bullet inside an item stands, which a new one lines up with. */
function innerBullet(page: Page, { item, start, end }: ItemSyntax): number | undefined {
  if (item === undefined) return undefined;
  for (let line = page.lines.lineAt(start) + 1; line <= page.lines.lineAt(end); line++) {
    const inner = page.kinds[line] === LineKind.text ? itemStart(page, line) : undefined;
    if (inner !== undefined) return inner.number === undefined ? inner.bullet.start : undefined;
  }
  return undefined;
}

/** What opens one more block at the end of an item: a bullet if it ends in a list, or else a paragraph. */
export function belowItem({ habits, syntax }: Job<ItemSyntax>): string {
  const { page } = habits.doc;
  const inner = innerBullet(page, syntax);
  const last = sliceOf(page, syntax).split(BLANK_LINE).at(-1) as string;
  if (inner !== undefined && NESTED_ITEM.test(`\n${last}`)) return `\n${marginTo(page, inner)}${page.source[inner]} `;
  const margin = marginOf(page, syntax);
  return `\n${margin.trimEnd()}\n${margin}`;
}

function add(job: Job<ItemSyntax>, given: NewValue): WrittenValue {
  const { page } = job.habits.doc;
  const { syntax, strategy } = job;
  const { example, name } = given;
  const margin = marginOf(page, syntax);
  const frame = example && !given.text.includes('\n') && inlineFrame(page, example);
  // Below a nested list, a value that continues the text would become part of its last item.
  const endsInList = NESTED_ITEM.test(sliceOf(page, syntax.lead));
  if (frame && !endsInList && (example.value.place !== 'tag' || !frame.join('').includes(','))) {
    const text = escapeInline(job, name, given.text);
    const lead = frame[0].includes('\n') ? indented(frame[0].replace(MARGIN, '\n'), margin) : frame[0];
    const at =
      example.value.place === 'tag'
        ? Math.min(syntax.lead.end, page.lines.end(page.lines.lineAt(syntax.start)))
        : syntax.lead.end;
    return { text, edits: [insertAt(page, at, lead + text + frame[1])] };
  }
  const text = escapeField(job, name, given.text);
  if (example && isQuotedValue(page, example.value))
    return { text, edits: [insertAt(page, syntax.lead.end, renderQuote(text, margin))] };

  const model = strategy.copiesStyle
    ? (example?.value.field ?? syntax.fields.findLast(({ label }) => label.place !== 'inline'))
    : undefined;
  const inner = strategy.copiesStyle ? innerBullet(page, syntax) : undefined;
  const own = page.source[inner ?? syntax.item?.bullet.start ?? -1] ?? '';
  // Only an indent keeps the later paragraphs of a value with a question that is a paragraph.
  const needsBullet = syntax.item === undefined && SEVERAL_BLOCKS.test(text);
  const isBulleted = needsBullet || (syntax.item !== undefined) !== strategy.reshapesFields;
  const bullet = isBulleted ? `${'-*+'.includes(own) && own ? own : job.habits.bullet()} ` : '';
  const like = needsBullet && model?.label.place !== 'bullet' ? undefined : model;
  const indent = inner !== undefined && (like?.label.place ?? 'bullet') === 'bullet' ? marginTo(page, inner) : margin;
  const block = renderFieldLike(page, { ...given, text }, like, indent, bullet);
  const above = page.kinds[page.lines.lineAt(model?.start ?? 0) - 1];
  const followsCode = page.kinds[page.lines.lineAt(syntax.end)] === LineKind.literal;
  const isLoose =
    model === undefined
      ? syntax.item === undefined || (!isBulleted && SEVERAL_BLOCKS.test(sliceOf(page, syntax)))
      : above === LineKind.blank && LABEL_START.test(block);
  return {
    text,
    edits: [
      insertAt(
        page,
        syntax.end,
        indented(isLoose || followsCode || (endsInList && !BULLET.test(block)) ? '\n\n' : '\n', margin) +
          indent +
          block,
      ),
    ],
  };
}

/** What opens an item that follows this one: its indent, and its bullet or the next number. */
export function nextBullet(page: Page, { item, start }: ItemSyntax, step: number): string {
  if (item === undefined) return page.source.slice(start, contentStart(page, page.lines.lineAt(start)));
  const bullet = page.source.slice(item.bullet.start, item.bullet.end);
  const next = item.number === undefined ? bullet : bullet.replace(NUMBER, String(item.number + step));
  return page.source.slice(start, item.bullet.start) + next + page.source.slice(item.bullet.end, item.content);
}

/** The lines after the bullet, which whoever places them puts in front. */
function create(job: Job<ItemSyntax>, skeleton: Skeleton): Created {
  const { habits, entry, syntax, strategy } = job;
  const { page, context } = habits.doc;
  const { start } = syntax.lead;
  const modelText = page.text.slice(start, syntax.lead.end);
  const opening = syntax.id && context.opening(modelText);
  const [before, after] = opening
    ? aroundId(context, entry, start, opening)
    : syntax.item
      ? ['', ': ']
      : ['**', ':** '];
  const closer = opening?.emphasis.replaceAll('~', '') ?? '';
  const label = context.labelAt(page.lines.lineAt(start));
  const letter =
    label?.meaning?.name === 'question'
      ? `${labelLike(page, { ...label, place: 'line' })} `
      : LETTER_LABEL.exec(modelText)?.[0];
  const named =
    skeleton.id === null
      ? (letter ?? (!strategy.copiesStyle ? `${LETTERS.question}: ` : ''))
      : `${before}${skeleton.id}${after.trimEnd()}${closer} `;
  const opener =
    (syntax.item?.box ? '[ ] ' : '') + (named.split('**').length % 2 === 0 ? `${named.trimEnd()}** ` : named);

  const { title } = skeleton;
  if (title === undefined || title === titleFrom(skeleton.question)) {
    const question = escapeInline(job, 'question', skeleton.question);
    if (strategy.followsTemplate && BOLD_WORDS.test(entry.question) && withBoldLead(question) !== question) {
      // The bold that opens the model's words may start before its ID or its `Q:`.
      const bold = withBoldLead(question).slice(2);
      const box = syntax.item?.box ? '[ ] ' : '';
      const shared =
        skeleton.id === null ? OPEN_BOLD_LETTER.exec(modelText)?.[0] : closer === '**' && before + skeleton.id + after;
      const head = shared ? box + shared : `${opener}**`;
      return { block: head + bold, title: undefined, question: `**${bold}` };
    }
    return { block: opener + question, title: undefined, question };
  }
  // Only beside a Question label are the opening words a title and nothing more.
  const heading = escapeInline(job, 'question', title);
  const question = escapeField(job, 'question', skeleton.question);
  const value = { name: 'question' as const, label: habits.labelOf('question'), text: question };
  const field = renderFieldLike(page, value, undefined, '', syntax.item ? '- ' : '');
  const isBold = titleFrom(heading) !== heading || (strategy.copiesStyle && BOLD_LEAD.test(entry.question));
  return { block: `${opener}${isBold ? `**${heading}**` : heading}\n${field}`, title: heading, question };
}

export const itemWriter: FormWriter<ItemSyntax> = { replace, add, create, finish: (_, edits) => edits };
