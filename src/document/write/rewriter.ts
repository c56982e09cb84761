import { LineKind } from '../../markdown/block.js';
import { nextFilledLine, sliceOf, trimSpan } from '../../markdown/page.js';
import { addTo, groupBy } from '../../text/collections.js';
import type { TextEdit } from '../../text/edits.js';
import type { Span } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import type { ExtraField } from '../format/question.js';
import { readDate } from '../language/dates.js';
import { firstOf } from '../language/language.js';
import type { Value } from '../read/fields/value.js';
import type { Syntax } from '../read/forms/syntax.js';
import { type Entry, isCanonical, isExtraField } from '../read/interpret/entry.js';
import { definitionLines, definitionText } from '../read/lines/furniture.js';
import { styleOf } from './canonical-style.js';
import { escapeValues } from './escape-values.js';
import { patchExtras } from './forms/field-lists.js';
import { surroundingsOf } from './forms/fields.js';
import type { Job, NewValue } from './forms/writer.js';
import { writerOf } from './forms/writers.js';
import { isOwnValue, type ValueName } from './habits.js';
import { saysMore } from './lost-words.js';
import { insertAt } from './placement.js';
import { keepingBold, statedExtent, withBlockId } from './stated-extent.js';
import { withOwnDate } from './template/dates.js';

const SEPARATOR_BEFORE = /(?:\s*(?:[—–→:]|-+>?|=>))?\s*$/;

const NUMBER_OR_LINK = /[\d[]/;
const DEFINED_LABEL = /^[^\]]*\]:/;

/** Writes the changes of one question, each where it was read from or where its neighbours have it. */
export class Rewriter {
  readonly edits = new Map<Syntax, TextEdit[]>();
  /** The old text that the caller asked to replace. */
  readonly replaced: Span[] = [];
  /** The definitions of links and footnotes that stood in it, which belong to the document. */
  readonly definitions: string[] = [];
  /** The values that will read as the new text and then some of the old. */
  readonly extended = new Set<string>();
  /** The notes of a placeholder, which go below all else. */
  notes: readonly TextEdit[] = [];
  /** Whether an old reply that stays has become part of the question's words. */
  rewordsIt = false;

  /** `seen` are the values that the caller has quoted, and so replaces whole. */
  constructor(
    readonly job: Job,
    readonly seen: ReadonlySet<string>,
  ) {}

  take(syntax: Syntax, edits: readonly TextEdit[]): void {
    for (const edit of edits) addTo(this.edits, syntax, edit);
  }

  holderOf(value: Value): Syntax {
    const { entry } = this.job;
    return entry.index.find((row) => isOwnValue(row, value)) ?? entry.syntax;
  }

  /** Replaces as much of a value as is certainly the value, and no definition. */
  overwrite(whole: Value, given: string, name: ValueName | undefined): string {
    const { habits, entry } = this.job;
    const { page } = habits.doc;
    const { value, repeated, keepsRest } = this.seen.has(name ?? 'extraFields')
      ? { value: whole, repeated: [], keepsRest: false }
      : statedExtent(habits.doc, entry, whole, name, given);
    this.allow([...value.parts, ...repeated], given);
    const text = this.replace(value, withBlockId(given, sliceOf(page, value)));
    // Below a rule, the rest is no longer part of the answer.
    const isLast = entry.layout !== 'item' && 'fields' in entry.syntax && entry.syntax.fields.at(-1) === whole.field;
    const next = page.kinds[nextFilledLine(page, page.lines.lineAt(value.end))];
    const isParted = keepsRest && name === 'answer' && isLast && next !== LineKind.rule && next !== LineKind.heading;
    const rule = isParted ? [insertAt(page, page.lines.end(page.lines.lineAt(value.end)), '\n\n---')] : [];
    const bold = text === '' || isCanonical(entry) ? [] : keepingBold(page, this.holderOf(value), value);
    this.rewordsIt ||= value.place === 'field' && bold.length > 0;
    this.take(this.holderOf(value), [
      ...bold,
      ...rule,
      ...repeated.map(({ start, end }) => ({ start, end, text: '' })),
    ]);
    if (keepsRest && !isParted) this.extended.add(name ?? 'extraFields');
    return text;
  }

  /** Lets some old text go. Its definitions stay, unless the new text has them. */
  allow(spans: readonly Span[], text: string): void {
    const { page } = this.job.habits.doc;
    const { lines } = page;
    for (const span of spans) {
      this.replaced.push(span);
      for (const each of definitionLines(page, lines.lineAt(span.start), lines.lineAt(span.end) + 1)) {
        const definition = definitionText(page, each);
        if (!text.includes(DEFINED_LABEL.exec(definition)?.[0] as string)) this.definitions.push(definition);
      }
    }
  }

  replace(value: Value, text: string): string {
    if (text === '' && value.place !== 'cell' && value.field === undefined) return this.remove(value);
    const syntax = this.holderOf(value);
    const put = writerOf(syntax).replace({ ...this.job, syntax }, value, text);
    this.take(syntax, put.edits);
    return put.text;
  }

  /** Takes a value out with its label and what parts it from the text before. */
  remove(value: Value): string {
    const { page } = this.job.habits.doc;
    const { whole, place, field } = value;
    if (place === 'cell') return this.replace(value, '');
    // In `Resolved (2026-03-02): JSON`, the date stays.
    const isAfterNote = place === 'bare' && hasWords(page.text.slice(whole.start, value.start));
    const from = isAfterNote ? value.start : whole.start;
    const before = page.text.slice(Math.max(0, from - 12), from);
    const lead = place === 'bare' ? (SEPARATOR_BEFORE.exec(before)?.[0].length ?? 0) : 0;
    const start =
      field && field.label.place !== 'inline' ? trimSpan(page, this.job.entry.start, whole.start).end : from - lead;
    this.take(this.holderOf(value), [{ start, end: whole.end, text: '' }]);
    return '';
  }

  add(name: ValueName | undefined, text: string, fits: (value: Value) => boolean, label?: string, key = ''): string {
    const { habits, entry, syntax, strategy } = this.job;
    if (text === '') return '';
    const valueFor = (other: Entry): Value | undefined => {
      const value =
        name === undefined ? other.syntax.extras.find((extra) => extra.label === label) : other.places[name];
      return value &&
        isOwnValue(other, value) &&
        !value.qualified &&
        value.place !== 'cell' &&
        (value.label !== '' || name === 'answer') &&
        fits(value)
        ? value
        : undefined;
    };
    const neighbour = strategy.copiesStyle
      ? habits.nearest(entry, `${name} ${label} ${key}`, (other) => valueFor(other) !== undefined)
      : undefined;
    const example =
      (name === 'answer' ? this.answerOfTemplate(fits) : undefined) ??
      (neighbour && { entry: neighbour, value: valueFor(neighbour) as Value });
    const put = writerOf(syntax).add(this.job, {
      name,
      text,
      label: label ?? habits.labelOf(name as ValueName),
      example,
    });
    this.take(syntax, put.edits);
    return put.text;
  }

  /** Where the template has its answer, with the label that this question gets for it. */
  private answerOfTemplate(fits: (value: Value) => boolean): NewValue['example'] {
    const { habits, template, date } = this.job;
    const answer = template?.answer ? template.places.answer : undefined;
    // An answer that was read from an extra field has that field's label.
    const value = template?.syntax.extras.find(({ start, field }) => field && start === answer?.start) ?? answer;
    if (!template || !value || !isOwnValue(template, value) || value.place === 'cell' || !fits(value)) return undefined;
    // `Decision for the first release` and `Resolved by D7` are about the template alone.
    const undated = withOwnDate(value.label, undefined);
    const isOwn = (value.qualified && saysMore(undated, habits.doc.context)) || NUMBER_OR_LINK.test(undated);
    const plain = value.meaning?.decides ? firstOf(habits.language().decisions) : habits.labelOf('answer');
    return { entry: template, value, label: isOwn ? plain : withOwnDate(value.label, date) };
  }

  /** Where a value is, if it can be changed there. The date in a session's heading cannot. A canonical question has its own. */
  placeOf(name: ValueName): Value | undefined {
    const { entry } = this.job;
    const value = entry.places[name];
    const holders = isCanonical(entry) ? [entry] : [entry, ...entry.index];
    return value !== undefined && holders.some((holder) => isOwnValue(holder, value)) ? value : undefined;
  }

  set(name: ValueName, text: string): string {
    const value = this.placeOf(name);
    if (value === undefined) return this.add(name, text, () => true);
    // `2026-03-02 (workshop)` keeps what it says after its date.
    const date = name === 'date' ? readDate(value.text) : undefined;
    if (date?.kind !== 'date' || !date.remark.startsWith(' ')) return this.overwrite(value, text, name);
    const span = { start: value.start, end: value.end - date.remark.length };
    this.replaced.push(span);
    this.take(this.holderOf(value), [{ ...span, text }]);
    return text;
  }

  setTitle(title: string): string | undefined {
    const { syntax } = this.job;
    return syntax.title && this.overwrite(syntax.title, title, undefined);
  }

  /** Each extra field is matched by its label. In the canonical format they also take the order that is given. */
  setExtras(wanted: readonly ExtraField[]): ExtraField[] {
    const { habits, entry, syntax } = this.job;
    const { doc } = habits;
    const extras = syntax.extras.filter(isExtraField);
    const letGo = (value: Value): void =>
      this.allow([statedExtent(doc, entry, value, undefined, '').value.whole], JSON.stringify(wanted));
    if (isCanonical(entry)) {
      const { extraFields } = escapeValues(
        doc.context,
        { extraFields: [...wanted] },
        surroundingsOf(this.job, undefined),
      );
      for (const value of extras) letGo(value);
      this.take(syntax, patchExtras(doc.page, entry, extraFields, styleOf(doc, entry)));
      return extraFields;
    }
    const old = groupBy(extras, ({ label }) => label);
    const written = wanted.map(({ label, value }) => {
      const present = old.get(label)?.shift();
      if (present === undefined) return { label, value: this.add(undefined, value, () => true, label) };
      return { label, value: present.text === value ? value : this.overwrite(present, value, undefined) };
    });
    for (const value of [...old.values()].flat()) {
      letGo(value);
      this.remove(statedExtent(doc, entry, value, undefined, '').value);
    }
    return written;
  }
}
