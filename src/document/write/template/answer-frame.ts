import { sliceOf } from '../../../markdown/page.js';
import { firstOf } from '../../language/language.js';
import { leadingStatus } from '../../language/statuses.js';
import type { Entry } from '../../read/interpret/entry.js';
import { inlineFrame } from '../forms/item.js';
import type { Job } from '../forms/writer.js';
import { saysMore } from '../lost-words.js';
import { wordLike } from '../team-words.js';
import { withOwnDate } from './dates.js';
import { hasWordInTitle, markOf } from './marks.js';
import { stampLike } from './stamp.js';

// What a template has around its answer, wherever that stands: a stamp, a label, or only a dash.

/** The dash and the symbol that end a text. */
const SEPARATOR = /(?:\s([—–→·]|--?>?|=>))?\s*(\p{So}\uFE0F? ?)?[*_]{0,2}$/u;
const LINE_BREAK = /\s*\n\s*/g;
const BEFORE_LABEL = /^\s*(?:(?:[—–→·]|--?>?) )?/;
/** An answer with any of these cannot stand inside emphasis or brackets. */
const NOT_ENCLOSABLE = /[*_()[\]\\]|\. |^.{120}/;
const BOLD_LABEL = /\*\*([\p{L} ]{2,30}?)(?: \([^()]{1,60}\))?(?::\*\*|\*\*:)/gu;
const FIRST_SYMBOL = /^\p{So}\uFE0F? /u;
const MAX_SEARCHED = 2000;
const REACH = 12;

export interface AnswerFrame {
  readonly kind: 'stamp' | 'label' | 'bare';
  /** Where it starts in the template. */
  readonly start: number;
  /** What parts it from words on the same line: ` — `, or a space. */
  readonly separator: string;
  readonly lead: string;
  readonly closer: string;
  /** Whether it says that the question is resolved. */
  readonly settles: boolean;
}

function before({ habits }: Job, template: Entry, offset: number): { separator: string; symbol: string } {
  const text = habits.doc.page.text.slice(Math.max(template.start, offset - REACH), offset);
  const [, dash, symbol = ''] = SEPARATOR.exec(text) as RegExpExecArray;
  return { separator: dash === undefined ? ' ' : ` ${dash} `, symbol };
}

/** `— **Locked 2026-03-01: gas.**` A long answer follows the emphasis that a short one stands in. */
function stamped(job: Job, template: Entry, text: string): AnswerFrame | undefined {
  const stamp = stampLike(job, template);
  if (stamp === undefined) return undefined;
  const { start, lead, closer } = stamp;
  const frame = { kind: 'stamp', start, separator: before(job, template, start).separator, settles: true } as const;
  return closer === '' || closer.includes(')') || !NOT_ENCLOSABLE.test(text)
    ? { ...frame, lead, closer }
    : { ...frame, lead: `${lead.trimEnd()}${closer} `, closer: '' };
}

/** `— *Decision:* gas`. A label such as `Decision for the pilot` is about the template alone. */
function labelled({ habits, date }: Job, template: Entry): AnswerFrame | undefined {
  const { page, context } = habits.doc;
  const { answer: value } = template.places;
  if (value?.place !== 'inline' && value?.place !== 'tag') return undefined;
  const label = withOwnDate(value.label, date);
  const [opening = '', closer = ''] = saysMore(withOwnDate(label, undefined), context)
    ? [` **${firstOf(habits.language().decisions)}:** `]
    : (inlineFrame(page, { value, entry: template, label }) ?? []);
  const written = opening.replace(LINE_BREAK, ' ');
  const [separator] = BEFORE_LABEL.exec(written) as RegExpExecArray;
  const settles = value.meaning?.decides === true;
  return { kind: 'label', start: value.whole.start, separator, lead: written.slice(separator.length), closer, settles };
}

/** `→ gas`, or `🔬 gas`. */
function bare(job: Job, template: Entry): AnswerFrame {
  const start = template.places.answer?.start ?? template.start;
  const { separator, symbol } = before(job, template, start);
  return { kind: 'bare', start, separator, lead: symbol, closer: '', settles: symbol !== '' };
}

/** What the template has around its answer, for an answer with this text. */
export function frameLike(job: Job, template: Entry, text: string): AnswerFrame {
  return stamped(job, template, text) ?? labelled(job, template) ?? bare(job, template);
}

/** The words that the team has for a label, best first. A status word that the title or a Status will have is not said again. */
function wordsForLabel(job: Job, neighbour: Entry): string[] {
  const { habits, entry, syntax } = job;
  const { page, context } = habits.doc;
  const hasLabel = ({ places: { answer } }: Entry): boolean => answer?.meaning?.decides === true && !answer.qualified;
  const text = page.text.slice(neighbour.start, Math.min(neighbour.end, neighbour.start + MAX_SEARCHED));
  const labels = [
    ...Array.from(text.matchAll(BOLD_LABEL), ([, label]) => label as string),
    habits.nearest(entry, 'settling label', hasLabel)?.places.answer?.label ?? '',
  ].filter((label) => !context.meaningOf(label).qualified);
  const isSaidElsewhere = hasWordInTitle(page, neighbour) || neighbour.syntax.values.status !== undefined;
  if (job.template && isSaidElsewhere) return [...labels, firstOf(habits.language().decisions)];
  const statuses = neighbour.syntax.claims
    .flatMap(({ start }) => leadingStatus(page.text, context.lexicon, start) ?? [])
    .flatMap((word) => (word.status === 'Resolved' ? sliceOf(page, word) : []));
  const said = [stampLike(job, neighbour)?.word ?? [], statuses].flat();
  const isSaid = syntax.claims.some(({ source }) => source === 'checkbox' || source === 'field');
  const getsSymbol = job.template !== undefined && said.length === 0 && markOf(neighbour, 'Resolved') !== undefined;
  const needsNone = (isSaid && said.length === 0) || getsSymbol;
  return [...said, ...labels, needsNone ? '' : wordLike(habits, 'Resolved', said[0] ?? '')];
}

/** A bold label in the team's words, for an answer that would not be read in its neighbour's frame. */
export function plainFrame(job: Job, neighbour: Entry): AnswerFrame {
  const { habits, date } = job;
  const own = labelled(job, neighbour);
  if (own !== undefined && (own.settles || job.template !== undefined)) return own;
  const word = wordsForLabel(job, neighbour).find((each) => habits.doc.context.meaningOf(each).meaning?.decides);
  const label = word === undefined ? habits.labelOf('answer') : word.charAt(0).toUpperCase() + word.slice(1);
  const { kind, start, separator, lead } = frameLike(job, neighbour, '');
  const leadsIn = job.template !== undefined && !hasWordInTitle(habits.doc.page, neighbour);
  const day = leadsIn && word !== undefined && date !== undefined && lead.includes(date) ? ` (${date})` : '';
  const symbol = (leadsIn && kind === 'stamp' && FIRST_SYMBOL.exec(lead)?.[0]) || '';
  const isParted = leadsIn && (kind !== 'bare' || separator === ' → ');
  return {
    kind: 'label',
    start,
    separator: isParted ? separator : ' ',
    lead: `${symbol}**${label}${day}:** `,
    closer: '',
    settles: word !== undefined,
  };
}
