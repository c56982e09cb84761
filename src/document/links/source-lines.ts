import { codeSpanTest } from '../../markdown/code-spans.js';
import { isHidden } from '../../markdown/page.js';
import { firstIndex, type Span } from '../../text/position.js';
import { idKey } from '../format/ids.js';
import { AND } from '../language/english-grammar.js';
import { ANSWER_TO } from '../language/written-words.js';
import { entryAt, type Reading } from '../read/reading.js';

const ID = String.raw`[*_[]{0,2}[A-Za-z0-9](?:[A-Za-z0-9]|\\?_|[-.](?=[A-Za-z0-9])){0,100}`;
const SOURCE_LINE = new RegExp(`${ANSWER_TO.pattern}(${ID}(?:(?:,? ${AND} |, )${ID}){0,20})`, 'g');
const BETWEEN_IDS = new RegExp(`,? ${AND} |, `);
const AROUND_ID = /^[*_[]+|\\|_{1,2}$/g;
const FORGED = new RegExp(String.raw`(${ANSWER_TO.pattern})([*_[]{0,2}[A-Za-z][\w\\]{0,100})-`, 'g');

/** Where the document says `Answer to <ID>`, outside the questions, code and comments. */
export class SourceLines {
  private readonly byId = new Map<string, number[]>();

  constructor(reading: Reading) {
    const { page } = reading;
    const inCodeSpan = codeSpanTest(page.lines);
    for (const { index, 1: ids = '' } of page.text.matchAll(SOURCE_LINE)) {
      if (entryAt(reading, index) !== undefined || isHidden(page, index) || inCodeSpan(index)) continue;
      for (const id of ids.split(BETWEEN_IDS)) {
        const key = idKey(id.replace(AROUND_ID, ''));
        const offsets = this.byId.get(key) ?? [];
        this.byId.set(key, offsets);
        offsets.push(index);
      }
    }
  }

  /** The offsets of a question's source lines in a span, or in the whole document. */
  of(id: string | null, { start, end }: Span = { start: 0, end: Infinity }): number[] {
    const offsets = (id === null ? undefined : this.byId.get(idKey(id))) ?? [];
    const from = (offset: number): number =>
      firstIndex(offsets.length, (index) => (offsets[index] as number) >= offset);
    return offsets.slice(from(start), from(end));
  }

  has(id: string | null, span?: Span): boolean {
    return this.of(id, span).length > 0;
  }
}

/** Keeps users' text that speaks of an `Answer to Q-002` from passing for that question's source line. */
export function withoutSourceLines(text: string, isCode: (offset: number) => boolean = () => false): string {
  return text.replace(FORGED, (found, lead: string, start: string, offset: number) =>
    start.endsWith('\\') || isCode(offset) ? found : `${lead}${start}\\-`,
  );
}
