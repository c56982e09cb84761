import type { Heading } from '../../../markdown/outline.js';
import { foldLookAlikes } from '../../../markdown/page.js';
import type { Span } from '../../../text/position.js';
import { keyOf } from '../../../text/wording.js';
import { type ExtraField, type FieldName, LABELS, type OpenQuestion, type Status } from '../../format/question.js';
import { readDate } from '../../language/dates.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isPlaceholder, isUndecided } from '../../language/placeholders.js';
import { readStatus } from '../../language/statuses.js';
import type { Field } from '../fields/body.js';
import type { Opening } from '../lines/opening-id.js';

/** What a reader gathers about a question, in any form, before it is interpreted. */
export interface Draft extends Span {
  readonly form: OpenQuestion['form'];
  id: string | null;
  title: string;
  /** Each field's text as written. */
  readonly written: Partial<Record<Exclude<FieldName, 'targets'>, string>>;
  targets: string[];
  readonly extraFields: ExtraField[];
  /** Text that no value holds, which a rewrite has to keep. */
  readonly notes: ExtraField[];
  /** Whether the answer came under a label such as Decision. */
  decides: boolean;
  mark: Status | undefined;
  group: Status | undefined;
  checked: boolean | undefined;
  struck: boolean;
  idSpan: Span | undefined;
  /** Where the parts of a question in section form stand. */
  layout: Layout | undefined;
}

export interface Layout {
  readonly heading: Heading;
  /** Offsets are into the heading's text. */
  readonly opening: Opening | undefined;
  readonly fields: readonly Field[];
  /** The field that gave each value, where a label is repeated. */
  readonly named: Partial<Record<FieldName, Field>>;
  /** Text among the fields that no value holds. */
  readonly unread: readonly Span[];
  /** The line of the rule that closes the question. */
  readonly rule: number | undefined;
}

/** A question with all that rules and edits need to know about it. */
export interface Entry extends Omit<OpenQuestion, 'range'>, Span {
  readonly draft: Draft;
  readonly layout: Layout | undefined;
}

export type SectionEntry = Entry & { readonly layout: Layout };

export function isSectionEntry(entry: Entry): entry is SectionEntry {
  return entry.layout !== undefined;
}

export function newDraft(form: Draft['form'], { start, end }: Span, group: Status | undefined): Draft {
  return {
    form,
    start,
    end,
    id: null,
    title: '',
    written: {},
    targets: [],
    extraFields: [],
    notes: [],
    decides: false,
    mark: undefined,
    group,
    checked: undefined,
    struck: false,
    idSpan: undefined,
    layout: undefined,
  };
}

/** Takes fields into a draft. Of a repeated label, the first with a value counts and the others become extra fields. */
export function takeFields(draft: Draft, fields: readonly Field[], lexicon: Lexicon): Layout['named'] {
  const named: Layout['named'] = {};
  const isEmpty = ({ name, text }: Field): boolean =>
    text === '' || (name === 'answer' && isPlaceholder(text, lexicon));
  for (const field of fields) {
    const held = field.name && named[field.name];
    if (field.name !== undefined && (held === undefined || (isEmpty(held) && !isEmpty(field)))) {
      named[field.name] = field;
    }
  }
  for (const field of fields) {
    const { name, label, text } = field;
    if (name === undefined || named[name] !== field) {
      if (name === undefined || text !== '') draft.extraFields.push({ label: label.text, value: text });
      if (keyOf(label.text) === 'deferred') draft.mark ??= 'Deferred';
      continue;
    }
    if (label.qualified) draft.notes.push({ label: `${LABELS[name]} note`, value: label.text });
    if (name === 'answer') draft.decides = label.meaning?.decides === true;
    if (name === 'targets') draft.targets = field.targets.map((target) => target.text);
    else draft.written[name] = text;
  }
  return named;
}

const LOOKED_AT = 40;
const SAYS_SOMETHING = /[\p{L}\p{N}\p{So}]/u;

function statusOf(draft: Draft, answer: string, lexicon: Lexicon): [Status | null, OpenQuestion['statusSource']] {
  const written = draft.written.status ?? '';
  const stated = written === '' ? null : readStatus(written, lexicon);
  if (stated !== null || SAYS_SOMETHING.test(written)) return [stated, 'field'];
  if (draft.mark !== undefined) return [draft.mark, 'mark'];
  if (draft.group !== undefined) return [draft.group, 'group'];
  if (draft.checked === true || (draft.checked === false && !draft.struck)) {
    return [draft.checked ? 'Resolved' : 'Open', 'checkbox'];
  }
  if (draft.struck) return ['Resolved', 'strike-through'];
  if (!draft.decides || answer === '' || isUndecided(answer, lexicon)) return ['Open', 'default'];
  // `Deferred to the next phase` puts the question off, where `Defer the export` is what was decided.
  const key = keyOf(answer.slice(0, LOOKED_AT));
  const isPutOff = key.startsWith('deferred ') || lexicon.statuses.exact(key) === 'Deferred';
  return [isPutOff ? 'Deferred' : 'Resolved', 'decision'];
}

const LINE_BREAK = /\n[ \t]*/g;

/** Gives the words of a draft their meaning. */
export function interpret(draft: Draft, lexicon: Lexicon): Entry {
  const { form, start, end, id, title, written, targets, extraFields, layout } = draft;
  const answer = written.answer === undefined || isPlaceholder(written.answer, lexicon) ? '' : written.answer;
  const [status, statusSource] = statusOf(draft, answer, lexicon);
  const reading = written.date ? readDate(foldLookAlikes(written.date)) : undefined;
  const date = reading?.kind === 'date' ? reading.date : null;
  const askedBy = written.askedBy?.replace(LINE_BREAK, ' ') || null;
  const question = written.question ?? '';
  return {
    id,
    title,
    status,
    statusSource,
    askedBy,
    date,
    question,
    answer,
    targets,
    extraFields,
    form,
    start,
    end,
    draft,
    layout,
  };
}
