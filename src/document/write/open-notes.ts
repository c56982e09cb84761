import { LineKind } from '../../markdown/block.js';
import { codeSpanTest } from '../../markdown/code-spans.js';
import { itemStart } from '../../markdown/items.js';
import type { Page } from '../../markdown/page.js';
import { nextFilledLine, sliceOf, trimSpan } from '../../markdown/page.js';
import type { TextEdit } from '../../text/edits.js';
import { matchAt } from '../../text/patterns.js';
import type { Span } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import { termOf } from '../language/keys.js';
import type { Lexicon } from '../language/lexicon.js';
import { opensInLowerCase } from '../language/sentences.js';
import { WAITS } from '../language/written-words.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { isCanonical, isSpecKit } from '../read/interpret/entry.js';
import type { Committed } from './commit.js';
import { commit } from './commit.js';
import { Habits, isOwnValue } from './habits.js';
import { withLinks } from './keep-links.js';
import { withoutOverlaps } from './restate.js';
import { findTemplate } from './template/find-template.js';
import { opensQuestion, standsLikeTemplate } from './template/marks.js';
import { closersOf } from './template/stamp.js';

// Before a question is resolved, the notes go that only say that it is open: `— OPEN`, `**Still open.**`, `(pending)`.

/** What may stand before a note: a separator, a symbol, and emphasis or brackets. */
const OPENING = /(^|\n| [—–·-] | )((?:\p{So}\uFE0F? ?)?)([*_`[(]{0,4})(?:\p{So}\uFE0F? ?)?(?=\p{L})/gu;
/** A note without emphasis or brackets runs to the end of its line, its sentence or its title. */
const UNENCLOSED = /[\p{L} ,-]{1,60}?(?=[.:]?(?:\*\*|[ \t]*(?:[\r\n|]|$))|\. )/uy;
const AFTER_CLAUSE = /(?:[.?!][*_)]{0,2}|[^\s:]\*\*)$/;
const GOES_ON = /^(?:,? ?\p{Ll}|[([])/u;
const CLAUSE_END = /[,;:] | [—–-] | (?=\()|[.:]?$/;
const AROUND_REMARK = /^[,;:—– (-]+|[.: ]{0,3}$/g;
const LAST_BRACKET = /\)$/;
const OPENS_WAITING = new RegExp(`^(?:${WAITS})(?: |$)`);
const MAX_NOTE = 100;

/** Whether some words are one status for Open, and nothing else: `Still open`, but not `Needs sign-off`. */
function onlyWaits(text: string, { statuses }: Lexicon): boolean {
  return statuses.exact(termOf(text))?.status === 'Open';
}

/** A phrase that opens with a word for Open. Its span has its symbol and its emphasis or brackets. */
interface Note extends Span {
  readonly separator: string;
  readonly openers: string;
  readonly words: Span;
  readonly isPlainWord: boolean;
}

function* notesIn({ page, context }: IndexedDocument, entry: Entry): Generator<Note> {
  const { text } = page;
  for (const match of text.slice(entry.start, entry.end).matchAll(OPENING)) {
    const [found, separator = '', , openers = ''] = match;
    const start = entry.start + match.index + found.length;
    const word = context.lexicon.statuses.at(text, start);
    if (word?.value.status !== 'Open') continue;
    const closers = closersOf(openers);
    const rest = text.slice(start, Math.min(entry.end, start + MAX_NOTE));
    const length = openers === '' ? (matchAt(UNENCLOSED, rest, 0)?.[0].length ?? -1) : rest.indexOf(closers);
    if (length === -1) continue;
    yield {
      start: start - found.length + separator.length,
      end: start + length + closers.length,
      separator,
      openers,
      words: { start, end: start + length },
      isPlainWord: word.value.kind !== 'loose',
    };
  }
}

/** Whether a note stands apart from the text. In `See ADR-7 (pending)` and `Are (open) ones billed?` it is part of it. */
function standsApart({ text, lines, kinds }: Page, entry: Entry, note: Note): boolean {
  const line = lines.lineAt(note.start);
  const isInHead = line === lines.lineAt(entry.start);
  const isSetOff = note.separator.length > 1 || note.start < note.words.start;
  // `**Fuel** — *Open:* gas or wood?` is a note, where a line `**Open:** the price` names a part.
  if (isInHead && note.separator.length > 1 && note.openers !== '' && text[note.words.end - 1] === ':')
    return note.isPlainWord;
  if (GOES_ON.test(text.slice(note.end, note.end + 3)) || text.slice(note.words.end - 1, note.end + 1).includes(':'))
    return false;
  if (isInHead && (entry.layout === 'heading' || note.separator.length > 1)) return isSetOff;
  if (!isSetOff && opensInLowerCase(text.charAt(note.start))) return false;
  const before = text.slice(Math.max(lines.start(line), note.start - MAX_NOTE), note.start).trimEnd();
  return before === '' ? kinds[line - 1] === LineKind.blank : AFTER_CLAUSE.test(before);
}

/** Whether a note that the reader took for no mark is about its question, and not about an option, a field or another cell. */
function isAboutQuestion({ page }: IndexedDocument, entry: Entry, note: Note): boolean {
  const { syntax } = entry;
  const line = page.lines.lineAt(note.start);
  const isInBody = line > page.lines.lineAt(entry.start);
  const words = syntax.layout === 'row' ? syntax.cells[syntax.columns.index.question ?? -1] : entry;
  if (!note.isPlainWord && !OPENS_WAITING.test(termOf(sliceOf(page, note.words)))) return false;
  if (isInBody && (page.kinds[line] !== LineKind.text || itemStart(page, line) !== undefined)) return false;
  return (
    words !== undefined &&
    isOwnValue(words, note) &&
    !opensQuestion(page, entry, note.start) &&
    standsApart(page, entry, note)
  );
}

/** Whether a note is the caption of a list, as `Decision needed` is above what has to be decided. */
function isCaption({ page }: IndexedDocument, entry: Entry, note: Note): boolean {
  const line = page.lines.lineAt(note.start);
  const { start, end } = trimSpan(page, page.lines.start(line), page.lines.end(line));
  const next = nextFilledLine(page, line);
  const isAlone = start === note.start && end === note.end && !sliceOf(page, note).includes('.');
  return isAlone && page.lines.start(next) < entry.end && itemStart(page, next) !== undefined;
}

/** Takes a note out with its separator or its line. A remark that it has stays in brackets. */
function withoutNote({ page }: IndexedDocument, entry: Entry, note: Note, remark: string): TextEdit {
  const { text, lines } = page;
  const stop = Number(
    text[note.end] === '.' && AFTER_CLAUSE.test(text.slice(note.start - 4, note.start).trimEnd() || '.'),
  );
  const end = note.end + stop;
  const from = note.start - (note.separator === '\n' ? 0 : note.separator.length);
  const isLast = !hasWords(text.slice(end, lines.end(lines.lineAt(end))));
  if (remark !== '' && !isLast) return { start: note.start, end, text: `(${remark})` };
  if (remark !== '') return { start: from, end, text: `${from < note.start ? ' ' : ''}(${remark})` };
  if (isLast && from === note.start) return { start: trimSpan(page, entry.start, from).end, end, text: '' };
  return text[end] === ' ' && !isLast ? { start: note.start, end: end + 1, text: '' } : { start: from, end, text: '' };
}

/** An edit, and the words in it that only say that a question waits. No others may go. */
interface Clearing {
  readonly edit: TextEdit;
  readonly waiting: Span;
}

function clearingsOf(habits: Habits, entry: Entry, changing: ReadonlySet<Entry>): Clearing[] {
  const { doc } = habits;
  const { page, context } = doc;
  const template = findTemplate(habits, entry, 'Resolved', changing);
  const values = [...Object.values(entry.syntax.values), ...entry.syntax.extras].filter(
    ({ name }) => name !== 'question',
  );
  const isInCode = codeSpanTest(page.lines);
  return [...notesIn(doc, entry)].flatMap((note): Clearing[] => {
    if (values.some((value) => value.start < note.end && note.start < value.end && value.place !== 'field')) return [];
    if (isCaption(doc, entry, note)) return [];
    const claim = entry.syntax.claims.find((each) => each.source === 'mark' && isOwnValue(note.words, each));
    if (claim === undefined && (isInCode(note.start) || !isAboutQuestion(doc, entry, note))) return [];
    const words = sliceOf(page, note.words);
    const length = onlyWaits(words, context.lexicon) ? words.length : words.search(CLAUSE_END);
    const remark = words.slice(length).replace(AROUND_REMARK, '');
    const isMark = claim !== undefined && remark === '' && !hasWords(page.text.slice(claim.end, note.words.end));
    // The edit rewords a mark that stands where the template has its own.
    if (isMark && (template === undefined || standsLikeTemplate(page, entry, claim, template))) return [];
    // What follows the word in `**OPEN — Kiln.**` is the title.
    const isTitle = remark !== '' && (note.openers === '' || opensQuestion(page, entry, note.start));
    if (isTitle || !onlyWaits(words.slice(0, length), context.lexicon)) return [];
    const edit = withoutNote(doc, entry, note, remark.includes('(') ? remark : remark.replace(LAST_BRACKET, ''));
    return [{ edit, waiting: { start: note.words.start, end: note.words.start + length } }];
  });
}

/** Takes the notes out of some questions that are about to be resolved, unless that would change how any question reads. */
export function withoutOpenNotes(doc: IndexedDocument, questions: readonly Entry[]): Committed | undefined {
  const [habits, changing] = [new Habits(doc), new Set(questions)];
  const clearings = questions.flatMap((entry) =>
    isCanonical(entry) || isSpecKit(entry) || entry.status !== 'Open' ? [] : clearingsOf(habits, entry, changing),
  );
  if (clearings.length === 0) return undefined;
  const expected = doc.entries.map((entry) => {
    const accepts = ({ id, status, answer, layout }: Entry): boolean =>
      id === entry.id && status === 'Open' && answer === entry.answer && layout === entry.layout;
    return changing.has(entry) && entry.status === 'Open' ? { ...entry, accepts } : entry;
  });
  const edits = withoutOverlaps(clearings.map(({ edit }) => edit));
  const replaced = clearings.map(({ waiting }) => waiting);
  const result = withLinks(doc, commit(doc, { edits, replaced, headings: 0 }, expected));
  return result.ok && result.value.doc.entries.length === doc.entries.length ? result.value : undefined;
}
