import type { Page } from '../../../markdown/page.js';
import { sliceOf } from '../../../markdown/page.js';
import type { TextEdit } from '../../../text/edits.js';
import { sortEdits } from '../../../text/edits.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import type { Status } from '../../format/question.js';
import { endsSentence, firstSentence } from '../../language/sentences.js';
import { symbolIn } from '../../language/statuses.js';
import type { Claim } from '../../read/fields/value.js';
import type { Entry } from '../../read/interpret/entry.js';
import { isCanonical } from '../../read/interpret/entry.js';
import type { Committed } from '../commit.js';
import { chain, commit } from '../commit.js';
import { BOLD_WORDS } from '../forms/writer.js';
import { writerOf } from '../forms/writers.js';
import { areSiblings, groupOfEntry } from '../groups.js';
import { Habits } from '../habits.js';
import { withLinks } from '../keep-links.js';
import { insertAt } from '../placement.js';
import { STRATEGIES } from '../strategies.js';
import { type Feature, type Imitation, pairsOf } from './feature.js';
import { findTemplate } from './find-template.js';
import {
  introducesAnswer,
  isAnswersClaim,
  isTitleMark,
  markLike,
  markOf,
  opensQuestion,
  opensRemark,
} from './marks.js';
import { dateAfterStatus, dateField, statusLine } from './status-features.js';
import { strikeLike } from './strike.js';
import { unchangedBut } from './unchanged.js';

// Gives a question that has a new status the rest of its template's shape. Each feature is read off the template's syntax,
// so one list serves every layout. It runs after the values are written, and a failure leaves them as they are.

const SYMBOL = /(\p{Emoji_Presentation}|\p{So}\uFE0F) ?/gu;
const BEFORE_WORD = /(?:(\p{So}\uFE0F?) ?)?[*_]{0,2}$/u;
const EMPHASIS_OR_BREAK = /[*~\n]/;
const GOES_ON = / [\p{Ll}(/]/uy;
const SYMBOL_REACH = 30;

const strikeThrough: Feature = (imitation) =>
  imitation.status === 'Open'
    ? []
    : pairsOf(imitation).flatMap(([model, own]) => strikeLike(imitation.job.habits.doc.page, model, own));

const mark: Feature = ({ job, template, status }) => {
  const { syntax, entry } = job;
  const { page } = job.habits.doc;
  const model = markOf(template, status);
  if (model === undefined || markOf(entry, status) !== undefined) return [];
  // `Not decided by the board` is part of what the template says.
  if (status === 'Open' && syntax.layout !== 'heading' && matchAt(GOES_ON, page.text, model.end)) return [];
  // A label such as `**Resolved:**` stands for a word that the template has before its answer.
  const followsWords = model.start >= (template.places.question?.end ?? 0) && !isTitleMark(page, template, model);
  const leadsToAnswer = followsWords || introducesAnswer(page, template, status);
  const hasLabel = syntax.layout !== 'heading' && syntax.claims.some((claim) => isAnswersClaim(syntax, claim));
  const edit = (leadsToAnswer || opensRemark(page, model)) && hasLabel ? undefined : markLike(job, template, status);
  return edit === undefined ? [] : [edit];
};

/** The `✅` of `✅ **Fuel** — Resolved: gas`, which is a second mark. */
const leadingSymbol: Feature = ({ job, template, status }) => {
  const { page } = job.habits.doc;
  const symbolOf = ({ syntax }: Entry): Claim | undefined =>
    syntax.claims.find((each) => each.source === 'mark' && each.status === status && !hasWords(sliceOf(page, each)));
  const [symbol, word] = [symbolOf(template), markOf(template, status)];
  const isApart =
    symbol && word && opensQuestion(page, template, symbol.start) && !opensQuestion(page, template, word.start);
  return isApart && symbolOf(job.entry) === undefined ? [markLike(job, template, status, symbol) ?? []].flat() : [];
};

/** `[x]`, for an item that has no box where its template has one. */
const tickedBox: Feature = ({ job: { habits, syntax }, template, status }) => {
  const box = template.syntax.claims.find((claim) => claim.source === 'checkbox' && claim.status === status);
  const item = 'item' in syntax ? syntax.item : undefined;
  if (status === 'Open' || box === undefined || item === undefined || item.box !== undefined) return [];
  return [insertAt(habits.doc.page, item.content, `[${sliceOf(habits.doc.page, box)}] `)];
};

/** Whether a question stands with its template in a group that gives both their status. */
function sharesGroup({ job: { entry }, template, status }: Imitation): boolean {
  return status !== 'Open' && groupOfEntry(entry)?.status === status && areSiblings(entry, template);
}

/** An item that joins a group whose items have no box loses its own. */
const droppedBox: Feature = (imitation) => {
  const [own, theirs] = [imitation.job.syntax, imitation.template.syntax];
  if (own.layout !== 'item' || theirs.layout !== 'item' || !own.item?.box || theirs.item?.box) return [];
  return sharesGroup(imitation) ? [{ start: own.item.content, end: own.lead.start, text: '' }] : [];
};

/** A question of one sentence that joins a group of bold titles becomes bold. */
const boldTitle: Feature = (imitation) => {
  const { job, template } = imitation;
  const { page } = job.habits.doc;
  const words = job.entry.places.question;
  const text = words ? sliceOf(page, words) : '';
  const isPlainSentence = !EMPHASIS_OR_BREAK.test(text) && firstSentence(text) === text && endsSentence(text);
  const isWanted = job.entry.layout === 'item' && BOLD_WORDS.test(template.question) && sharesGroup(imitation);
  return words && isPlainSentence && isWanted
    ? [insertAt(page, words.start, '**'), insertAt(page, words.end, '**')]
    : [];
};

/** The `✅` of `✅ **Resolved.**`, for a question whose own mark was reworded. */
const symbolBeforeMark: Feature = ({ job: { habits, entry }, template, status }) => {
  const { page } = habits.doc;
  const [theirs, own] = [template, entry].map(({ syntax, start }) => {
    const word = syntax.claims.find((claim) => claim.status === status && hasWords(sliceOf(page, claim)));
    const [before = '', symbol] = BEFORE_WORD.exec(page.text.slice(start, word?.start ?? start).slice(-8)) ?? [];
    return word?.source === 'mark' ? { at: word.start - before.length, symbol } : undefined;
  });
  return theirs?.symbol && own && !own.symbol && markOf(entry, status)
    ? [insertAt(page, own.at, `${theirs.symbol} `)]
    : [];
};

/** The symbols near the start of a question's first line. */
function symbolsOf({ text, lines }: Page, { start }: Span): RegExpExecArray[] {
  return Array.from(text.slice(start, Math.min(start + SYMBOL_REACH, lines.end(lines.lineAt(start)))).matchAll(SYMBOL));
}

/** A symbol such as `🟡` goes if the template has none but that of its status. */
const oldSymbol: Feature = ({ job: { habits, entry }, template, status }) => {
  const { page, context } = habits.doc;
  const statusOf = ({ 1: symbol = '' }: RegExpExecArray): Status | undefined =>
    symbolIn(symbol, context.lexicon)?.status;
  if (status === 'Open' || entry.layout === 'row' || String(symbolsOf(page, template).map(statusOf)) !== status)
    return [];
  const own = symbolsOf(page, entry);
  return own
    .filter((each) => statusOf(each) !== status || (own.length > 1 && each[1] !== symbolsOf(page, template)[0]?.[1]))
    .map(({ index, 0: found }) => ({ start: entry.start + index, end: entry.start + index + found.length, text: '' }));
};

const FEATURES: readonly Feature[] = [
  strikeThrough,
  tickedBox,
  droppedBox,
  boldTitle,
  leadingSymbol,
  oldSymbol,
  symbolBeforeMark,
  dateAfterStatus,
  mark,
  statusLine,
  dateField,
];

/** If all of them together do not read back, they are tried without one of the two that change most. */
const FEATURE_SETS = [undefined, strikeThrough, mark].map((left) => FEATURES.filter((feature) => feature !== left));

function editsOf(imitation: Imitation, features: readonly Feature[]): TextEdit[] {
  const { job } = imitation;
  const edits = features.flatMap((feature) => feature(imitation));
  // A mark before the words stands outside their strike-through too.
  const [first, last] = [mark(imitation)[0], edits[0]];
  const ordered =
    first && last && first.start <= last.start
      ? edits.toSorted((a, b) => Number(a.text === '~~') - Number(b.text === '~~'))
      : edits;
  return [job.syntax, ...job.entry.index].flatMap((syntax) => {
    const end = job.habits.doc.page.lines.end(job.habits.doc.page.lines.lineAt(syntax.end));
    const own = ordered.filter(({ start }) => syntax.start <= start && start <= end);
    return own.length === 0 ? [] : writerOf(syntax).finish({ ...job, syntax }, sortEdits(own));
  });
}

/** Makes some questions of a changed document look like their neighbours of the same status, as far as that reads back. */
export function followTemplates(change: Committed, questions: readonly Entry[], date: string | undefined): Committed {
  const { doc } = change;
  const [habits, changing] = [new Habits(doc), new Set(questions)];
  const imitations = questions.flatMap((entry): Imitation[] => {
    const { status, syntax } = entry;
    const template = status === null || isCanonical(entry) ? undefined : findTemplate(habits, entry, status, changing);
    return template && status
      ? [{ job: { habits, entry, syntax, strategy: STRATEGIES[0], date }, template, status }]
      : [];
  });
  for (const features of FEATURE_SETS) {
    const editsOfEach = new Map(imitations.map((each) => [each.job.entry, editsOf(each, features)]));
    const edits = [...editsOfEach.values()].flat();
    if (edits.length === 0) continue;
    const expected = doc.entries.map((entry) =>
      changing.has(entry) ? unchangedBut(doc.context.lexicon, entry, editsOfEach.get(entry) ?? []) : entry,
    );
    const result = chain(change, withLinks(doc, commit(doc, { edits, headings: 0 }, expected)));
    if (result.ok) return result.value;
  }
  return change;
}
