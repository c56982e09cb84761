import { trimSpan } from '../../markdown/page.js';
import { addTo, groupBy } from '../../text/collections.js';
import type { TextEdit } from '../../text/edits.js';
import type { ExtraField, Status } from '../format/question.js';
import { bareValue, type Value } from '../read/fields/value.js';
import type { RowSyntax, Syntax } from '../read/forms/syntax.js';
import { type Entry, isExtraField } from '../read/interpret/entry.js';
import { isQuotedValue } from './forms/fields.js';
import { inlineFrame } from './forms/item.js';
import { ATTEMPTS, type Job } from './forms/writer.js';
import { writerOf } from './forms/writers.js';
import { isOwnValue, type ValueName } from './habits.js';
import type { StatusPlan } from './new-status.js';
import { keepNotes, notesIn } from './placeholder-notes.js';

const SEPARATOR_BEFORE = /(?:\s*(?:[—–→:]|-+>?|=>))?\s*$/;

/** Writes the changes of one question that is not canonical, each where it was read from or where its neighbours have it. */
export class Rewriter {
  readonly edits = new Map<Syntax, TextEdit[]>();

  constructor(private readonly job: Job) {}

  private get isLastAttempt(): boolean {
    return this.job.attempt === ATTEMPTS - 1;
  }

  take(syntax: Syntax, edits: readonly TextEdit[]): void {
    for (const edit of edits) addTo(this.edits, syntax, edit);
  }

  private holderOf(value: Value): Syntax {
    const { entry } = this.job;
    return entry.index.find((row) => isOwnValue(row, value)) ?? entry.syntax;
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
    const { page } = this.job.habits.survey;
    const { whole, place, field } = value;
    if (place === 'cell') return this.replace(value, '');
    const before = page.text.slice(Math.max(0, whole.start - 12), whole.start);
    const lead = place === 'bare' ? (SEPARATOR_BEFORE.exec(before)?.[0].length ?? 0) : 0;
    const start =
      field && field.label.place !== 'inline'
        ? trimSpan(page, this.job.entry.start, whole.start).end
        : whole.start - lead;
    this.take(this.holderOf(value), [{ start, end: whole.end, text: '' }]);
    return '';
  }

  add(name: ValueName | undefined, text: string, fits: (value: Value) => boolean, label?: string, key = ''): string {
    const { habits, entry, syntax, attempt } = this.job;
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
    const neighbour =
      attempt === 0
        ? habits.nearest(entry, `${name} ${label} ${key}`, (other) => valueFor(other) !== undefined)
        : undefined;
    const example = neighbour && { entry: neighbour, value: valueFor(neighbour) as Value };
    const put = writerOf(syntax).add(this.job, {
      name,
      text,
      label: label ?? habits.labelOf(name as ValueName),
      example,
    });
    this.take(syntax, put.edits);
    return put.text;
  }

  /** A date that a session's heading lends is not the question's to change. */
  set(name: ValueName, text: string): string {
    const { entry } = this.job;
    const value = entry.places[name];
    const isWritable = value !== undefined && [entry, ...entry.index].some((holder) => isOwnValue(holder, value));
    return isWritable ? this.replace(value, text) : this.add(name, text, () => true);
  }

  setTitle(title: string): string | undefined {
    const { syntax } = this.job;
    return syntax.title && this.replace(syntax.title, title);
  }

  /** Each extra field is matched by its label, in order. */
  setExtras(wanted: readonly ExtraField[]): ExtraField[] {
    const old = groupBy(this.job.syntax.extras.filter(isExtraField), ({ label }) => label);
    const written = wanted.map(({ label, value }) => {
      const held = old.get(label)?.shift();
      return {
        label,
        value:
          held === undefined
            ? this.add(undefined, value, () => true, label)
            : held.text === value
              ? value
              : this.replace(held, value),
      };
    });
    for (const value of [...old.values()].flat()) this.remove(value);
    return written;
  }

  /** An answer only stands under a label such as Decision if the question is settled, or something else says that it is not. */
  setAnswer(
    given: string | undefined,
    status: Status | null,
    plan: Pick<StatusPlan, 'decides' | 'isStated'>,
  ): string | undefined {
    const { habits, entry, attempt } = this.job;
    const { page } = habits.survey;
    const value = entry.places.answer;
    const text = given ?? entry.answer;
    const isSettled = status === 'Resolved';
    const decides = value?.meaning?.decides === true;
    const isBare = value?.place === 'bare' && !isQuotedValue(page, value);
    const hasArrow =
      isBare &&
      inlineFrame(page, { value, entry }) !== undefined &&
      !entry.syntax.claims.some(({ source }) => source === 'strike-through');
    const isWrongPlace = plan.decides
      ? !decides
      : decides
        ? !isSettled && (value.place === 'inline' || !plan.isStated)
        : isBare && !hasArrow && !isSettled;
    const givesWay = attempt > 0 && (isBare || (given !== undefined && value?.place !== 'cell' && this.isLastAttempt));
    const stays = value !== undefined && !isWrongPlace && !givesWay;
    if (stays && given === undefined) return undefined;
    const notes =
      value !== undefined && entry.answer === '' && text !== '' && (stays || value.place !== 'cell') ? value.text : '';
    const withNotes =
      entry.layout === 'row'
        ? [text, ...notesIn(notes).map((note) => `(${note.slice(4, -3).trim()})`)].join(' ')
        : text;
    const written = stays
      ? this.replace(value, withNotes)
      : this.moveAnswer(value, withNotes, isSettled, plan.decides === true);
    if (entry.layout !== 'row') this.take(entry.syntax, keepNotes(page, entry, notes));
    return written;
  }

  private moveAnswer(value: Value | undefined, text: string, isSettled: boolean, mustDecide: boolean): string {
    const { habits, entry, syntax } = this.job;
    const { page } = habits.survey;
    if (text === '') return '';
    if (value?.field !== undefined && !mustDecide && value.field.label.style !== 'enclosing' && !this.isLastAttempt) {
      const { label } = value.field;
      const words = page.text.indexOf(label.text, label.start);
      this.take(syntax, [{ start: words, end: words + label.text.length, text: habits.labelOf('answer') }]);
      return text === entry.answer ? text : this.replace(value, text);
    }
    if (value !== undefined && (entry.answer !== '' || value.place !== 'cell')) this.remove(value);
    const cell = isSettled && syntax.layout === 'row' ? decisionCell(syntax) : undefined;
    if (cell !== undefined) return this.replace(cell, text);
    // A reply with no arrow and no label is only one while its question is settled.
    const fits = (other: Value): boolean => (other.meaning?.decides === true ? isSettled : !mustDecide);
    return this.add('answer', text, fits, undefined, `${isSettled} ${mustDecide}`);
  }
}

/** The cell of a row's Decision column, as a place to write in. */
function decisionCell({ columns: { index, meanings }, cells }: RowSyntax): Value | undefined {
  const cell = meanings[index.answer ?? -1]?.meaning?.decides ? cells[index.answer ?? -1] : undefined;
  return cell && { ...bareValue('answer', '', cell), place: 'cell' };
}
