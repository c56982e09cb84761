import { collect, mapped } from '../../../text/collections.js';
import type { Span } from '../../../text/position.js';
import { oneLine } from '../../../text/wording.js';
import {
  DETAIL_NAMES,
  type DetailName,
  FIELD_NAMES,
  type FieldName,
  type OpenQuestion,
} from '../../format/question.js';
import { findDate, readDate } from '../../language/dates.js';
import { readBlocking, readName, readPriority } from '../../language/details.js';
import { titleFrom } from '../../language/made-titles.js';
import { endsAsking } from '../../language/sentences.js';
import type { ValueRule } from '../decisions/rule.js';
import { ANSWER_RULES } from '../fields/answer-rules.js';
import { isEmpty } from '../fields/sort-values.js';
import type { Claim, Value } from '../fields/value.js';
import type { HeadingSyntax, Syntax } from '../forms/syntax.js';
import type { Context } from '../lines/context.js';
import { impliedAnswer } from './implied-answer.js';
import { decideStatus } from './status.js';
import { answerInStatus } from './status-answer.js';

/** A question with its meaning, and all that rules and edits need to know about how it is written. */
export interface Entry extends Omit<OpenQuestion, 'range' | 'choices'>, Span {
  readonly syntax: Syntax;
  /** Where each value was read, in the question itself or in its row of an index. */
  readonly places: Readonly<Partial<Record<FieldName | DetailName, Value>>>;
  /** What gave it its status. */
  readonly claim: Claim | undefined;
  readonly statusRule: ValueRule;
  /** `undefined` if it has no answer. */
  readonly answerRule: ValueRule | undefined;
  /** The rows and items that repeat it. */
  readonly index: readonly Syntax[];
}

export type HeadingEntry = Entry & { readonly syntax: HeadingSyntax };

export function isHeadingEntry(entry: Entry): entry is HeadingEntry {
  return entry.layout === 'heading';
}

export function isCanonical(entry: Entry): entry is HeadingEntry {
  return isHeadingEntry(entry) && entry.syntax.isCanonical;
}

/** Whether a question is spec-kit's, whose markers and clarifications stay as they are in any style. */
export function isSpecKit({ layout, syntax }: Entry): boolean {
  return layout === 'marker' || syntax.node?.kind === 'log';
}

/** What the rest of the document adds to a question. */
export interface Surrounding {
  readonly index: readonly Syntax[];
  /** Those of its index rows that supply any missing field. The others supply only the status, the answer and details. */
  readonly fullRows: readonly Syntax[];
  readonly ownSection: string[];
}

type Places = Partial<Record<FieldName | DetailName, Value>>;

function addDetails(places: Places, { extras }: Syntax): void {
  for (const value of extras) {
    const name = DETAIL_NAMES.find((each) => each === value.meaning?.detail);
    if (name !== undefined && (places[name] === undefined || (places[name].text === '' && value.text !== '')))
      places[name] = value;
  }
}

/** Adds what the rows and items that repeat a question supply. */
function addFromIndex(places: Places, { index, fullRows }: Surrounding): void {
  const listed = index.find(({ values }) => values.answer?.inferredBy === ANSWER_RULES.list)?.values.answer;
  if (listed !== undefined) places.answer ??= listed;
  for (const row of index.filter(({ layout }) => layout === 'row')) {
    for (const name of fullRows.includes(row) ? FIELD_NAMES : (['status', 'answer'] as const)) {
      const isOwn = places[name] !== undefined && (places[name].place !== 'cell' || places[name].text !== '');
      if (!isOwn && row.values[name]?.text) places[name] = row.values[name];
    }
    addDetails(places, row);
  }
}

/** The Status or Decision of an index row counts if it was taken, and its marks count if it is a full row. */
function claimsOfRow({ claims, values }: Syntax, places: Entry['places'], isFull: boolean): Claim[] {
  return claims.filter(({ source }) => {
    if (source === 'field') return places.status === values.status;
    return source === 'decision' ? places.answer === values.answer : isFull;
  });
}

/** A tag such as `(blocking)` has no label, and an empty cell says nothing. */
export function isExtraField({ label, place, text }: Value): boolean {
  return label !== '' && (place !== 'cell' || text !== '');
}

function ruleOfAnswer(answer: Value, { values }: Syntax): ValueRule {
  return answer.inferredBy ?? (answer === values.answer ? ANSWER_RULES.label : ANSWER_RULES.index);
}

/** The caption that a question stands under, or else the nearest heading above it that is a topic. A file's title is none. */
function topicOf(syntax: Syntax): string | null {
  if ('caption' in syntax && syntax.caption !== undefined) return syntax.caption;
  let { node } = syntax;
  while (node?.role === 'question' || node?.role === 'part') node = node.parent;
  const isTopic = node?.role === 'topic' || node?.role === 'aside';
  return node && isTopic && (node.heading.depth > 1 || node.heading.index > 0) ? node.title : null;
}

/** Works out the status, answer and other values of a question from its syntax. */
export function interpret(context: Context, syntax: Syntax, surrounding: Surrounding): Entry {
  const { lexicon } = context;
  const { layout, start, end } = syntax;
  const { index, fullRows } = surrounding;
  const places: Places = { ...syntax.values };
  addDetails(places, syntax);
  if (index.length > 0) addFromIndex(places, surrounding);
  const ofIndex = collect(index, (row) =>
    row.layout === 'row' ? claimsOfRow(row, places, fullRows.includes(row)) : [],
  );
  const { claim, rule: statusRule } = decideStatus({ own: syntax.claims, index: ofIndex });
  const status = claim === undefined ? 'Open' : claim.status;

  const isInFormat = syntax.layout === 'heading' && syntax.isCanonical;
  const writtenTitle = syntax.title && oneLine(syntax.title.text);
  // Without words of its own, a heading is the question. In the canonical form they are missing, unless it asks.
  const wordsOf = (words: Value | undefined): string =>
    words?.text ?? (isInFormat && !endsAsking(writtenTitle ?? '') ? '' : (writtenTitle ?? ''));
  const whole = wordsOf(places.question);
  if (status === 'Resolved' && !isInFormat && (!places.answer || isEmpty(places.answer, lexicon))) {
    const inStatus = places.status && answerInStatus(context, places.status, `${writtenTitle} ${whole}`);
    // An Answer that is left blank says that there is none.
    const implied = inStatus || places.answer ? undefined : impliedAnswer(context, syntax);
    places.answer = inStatus ?? implied?.answer ?? places.answer;
    if (implied !== undefined && syntax.values.question !== undefined) places.question = implied.question;
  }
  const question = wordsOf(places.question);
  const answer = places.answer === undefined || isEmpty(places.answer, lexicon) ? undefined : places.answer;
  const date = places.date?.text ? readDate(places.date.text) : undefined;
  const targets = (
    syntax.values.targets?.field || syntax.targets.length > 0 ? syntax : fullRows.find((row) => row.targets.length > 0)
  )?.targets;
  const { owner, answeredBy, due, priority, blocking } = places;
  return {
    id: syntax.id?.text ?? null,
    title: writtenTitle ?? titleFrom(whole),
    topic: topicOf(syntax),
    status,
    statusSource: claim?.source ?? 'default',
    askedBy: oneLine(places.askedBy?.text ?? '') || null,
    date: date?.kind === 'date' ? date.date : null,
    question,
    answer: answer?.text ?? '',
    targets: targets?.map(({ text }) => text) ?? surrounding.ownSection,
    extraFields: mapped(syntax.extras.filter(isExtraField), ({ label, text }) => ({ label, value: text })),
    owner: owner ? readName(owner.text, lexicon) : null,
    answeredBy: answeredBy ? readName(answeredBy.text, lexicon) : null,
    due: due ? findDate(due.text) : null,
    priority: priority ? readPriority(priority.text, lexicon) : null,
    blocking: blocking ? readBlocking(blocking.text, lexicon) : null,
    layout,
    start,
    end,
    syntax,
    places,
    claim,
    statusRule,
    answerRule: answer && ruleOfAnswer(answer, syntax),
    index,
  };
}
