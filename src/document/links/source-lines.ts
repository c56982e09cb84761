import { codeSpanTest } from '../../markdown/code-spans.js';
import { plainText } from '../../markdown/inline.js';
import { isHidden } from '../../markdown/page.js';
import { groupBy } from '../../text/collections.js';
import { isOwnPath } from '../../text/paths.js';
import { matchAt } from '../../text/patterns.js';
import { type Span, spansWithin } from '../../text/position.js';
import { idKey, isBareNumber } from '../format/ids.js';
import { MAX_INLINE_LENGTH } from '../format/options.js';
import type { Values } from '../format/question.js';
import { AND } from '../language/english-grammar.js';
import { keyOf } from '../language/keys.js';
import { ANSWER_TO } from '../language/written-words.js';
import { entryAt, type Reading } from '../read/reading.js';

const ID = String.raw`[*_[]{0,2}[A-Za-z0-9](?:[A-Za-z0-9]|\\?_|[-.](?=[A-Za-z0-9])){0,100}`;
const TITLE = String.raw`\[?["“]([^]{1,400}?)["”](?=[)\]])`;
const SOURCE_LINE = new RegExp(`${ANSWER_TO.pattern}(?:(${ID}(?:(?:,? ${AND} |, )${ID}){0,20})|${TITLE})`, 'g');
const LINKED_FILE = /\]\(<?([^\s()#<>]{1,1000})/y;
const BETWEEN_IDS = new RegExp(`,? ${AND} |, `);
const AROUND_ID = /^[*_[]+|\\|_{1,2}$/g;
const FORGED = new RegExp(String.raw`(${ANSWER_TO.pattern})(?:([*_[]{0,2}[A-Za-z][\w\\]{0,100})-|(?=\[?["“]))`, 'g');

/** What a source line names a question by. */
export type Cited = Pick<Values, 'id' | 'title'>;

/** Says whether a source line is about a question, by the file that it links to, if any. */
type FileTest = (file: string | undefined) => boolean;

/** A question's ID or, as a plain number only counts the items of a list, its title in quotes. */
export function citationOf({ id, title }: Cited): string {
  return id !== null && !isBareNumber(id) ? id : `"${plainText(title, MAX_INLINE_LENGTH)}"`;
}

function titleKeyOf(title: string): string {
  return `"${keyOf(plainText(title, MAX_INLINE_LENGTH))}`;
}

/** The keys under which source lines cite a question. */
export function keysOf({ id, title }: Cited): string[] {
  return [...(id === null ? [] : [idKey(id)]), ...(id === null || isBareNumber(id) ? [titleKeyOf(title)] : [])];
}

/** The words of a source line that cite one question, and the file that they link to. */
export interface SourceLine extends Span {
  readonly key: string;
  readonly file: string | undefined;
}

/** Where the document says `Answer to <ID>` or `Answer to "<title>"`, outside the questions, code and comments. */
export class SourceLines {
  readonly all: SourceLine[] = [];
  private readonly byKey: ReadonlyMap<string, SourceLine[]>;
  private readonly isOwn: FileTest;

  constructor(reading: Reading) {
    const { page, options } = reading;
    const inCodeSpan = codeSpanTest(page.lines);
    for (const { index, 0: found, 1: ids, 2: title = '' } of page.text.matchAll(SOURCE_LINE)) {
      if (entryAt(reading, index) !== undefined || isHidden(page, index) || inCodeSpan(index)) continue;
      const end = index + found.length;
      const file = matchAt(LINKED_FILE, page.text, end)?.[1];
      const keys = ids?.split(BETWEEN_IDS).map((id) => idKey(id.replace(AROUND_ID, ''))) ?? [titleKeyOf(title)];
      for (const key of keys) this.all.push({ start: index, end, file, key });
    }
    this.byKey = groupBy(this.all, ({ key }) => key);
    this.isOwn = (file) => file === undefined || options.path === undefined || isOwnPath(options.path, file);
  }

  /** The offsets of a question's source lines in a span, or in the whole document. By default it is the document's own. */
  of(question: Cited, span: Span = { start: 0, end: Infinity }, isMeant = this.isOwn): number[] {
    if (this.byKey.size === 0) return [];
    return keysOf(question)
      .flatMap((key) => spansWithin(this.byKey.get(key) ?? [], span))
      .flatMap(({ start, file }) => (isMeant(file) ? [start] : []))
      .sort((a, b) => a - b);
  }

  has(question: Cited): boolean {
    return this.of(question).length > 0;
  }
}

/** Keeps users' text that has `Answer to Q-002` in it from being read as that question's source line. */
export function withoutSourceLines(text: string, isCode: (offset: number) => boolean = () => false): string {
  return text.replace(FORGED, (found, lead: string, start: string | undefined, offset: number) => {
    if (start?.endsWith('\\') || isCode(offset)) return found;
    return start === undefined ? `${lead.slice(0, -1)}&#32;` : `${lead}${start}\\-`;
  });
}
