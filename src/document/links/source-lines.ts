import { codeSpanTest } from '../../markdown/code-spans.js';
import { isHidden } from '../../markdown/page.js';
import { firstIndex, type Span, spanAt } from '../../text/position.js';
import { idKey } from '../read/lines/opening-id.js';
import type { Reading } from '../read/reading.js';

const ID = String.raw`[*_[]{0,2}[A-Za-z0-9](?:[A-Za-z0-9]|\\?_|[-.](?=[A-Za-z0-9])){0,100}`;
const SOURCE_LINE = new RegExp(String.raw`Answers?\s{1,3}to\s{1,3}(${ID}(?:(?:,? and |, )${ID}){0,20})`, 'g');
const BETWEEN_IDS = /,? and |, /;
const AROUND_ID = /^[*_[]+|\\|_{1,2}$/g;
const ANSWER_TO = /(Answers?\s{1,3}to\s{1,3})([*_[]{0,2}[A-Za-z][\w\\]{0,100})-/g;

/** Where the document says `Answer to <ID>`, outside the questions, code and comments. */
export class SourceLines {
  private readonly byId = new Map<string, number[]>();

  constructor({ page, entries }: Reading) {
    const inCodeSpan = codeSpanTest(page.lines);
    for (const { index, 1: ids = '' } of page.text.matchAll(SOURCE_LINE)) {
      if (spanAt(entries, index) !== undefined || isHidden(page, index) || inCodeSpan(index)) continue;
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

export function sourceLine(author: string, id: string): string {
  return `*Source: ${author} (Answer to ${id})*`;
}

/** Keeps users' text that speaks of an `Answer to Q-002` from passing for that question's source line. */
export function withoutSourceLines(text: string, isCode: (offset: number) => boolean = () => false): string {
  return text.replace(ANSWER_TO, (found, lead: string, start: string, offset: number) =>
    start.endsWith('\\') || isCode(offset) ? found : `${lead}${start}\\-`,
  );
}
