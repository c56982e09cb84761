import { LineKind } from '../../markdown/block.js';
import { once } from '../../text/collections.js';
import { firstIndex, type Span } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import type { DetailName, FieldName } from '../format/question.js';
import { chooseLanguage } from '../language/choose-language.js';
import { firstOf, type Language } from '../language/language.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { type Entry, isSpecKit } from '../read/interpret/entry.js';

export type ValueName = FieldName | DetailName;

const BULLET = /^[ \t]{0,12}([-*+]) /gm;
const SAMPLED = 30;

/** Whether a value stands in the question itself, and not in its row of an index. */
export function isOwnValue({ start, end }: Span, value: Span): boolean {
  return start <= value.start && value.end <= end;
}

/** Items and paragraphs are written alike. */
function familyOf({ layout }: Entry): string {
  return layout === 'paragraph' ? 'item' : layout;
}

/** How a document's team writes its questions. Each look-up is made once, however many questions are edited. */
export class Habits {
  readonly language: () => Language;
  private readonly examples = new Map<string, Entry[]>();
  private readonly known = new Map<string, unknown>();

  constructor(readonly doc: IndexedDocument) {
    this.language = once(() => {
      const sample = doc.entries.slice(0, SAMPLED);
      const labels = sample.flatMap(({ syntax }) =>
        [...Object.values(syntax.values), ...syntax.extras].map(({ label }) => label),
      );
      const statuses = sample.map(({ places }) => places.status?.text ?? '');
      const titles = doc.nodes.filter(({ role }) => role === 'section').map(({ title }) => title);
      const headers = doc.tables[0]?.columns.headers ?? [];
      return chooseLanguage(
        [...titles, ...headers, ...labels, ...statuses].map((words) => words.slice(0, SAMPLED)).filter(hasWords),
      );
    });
  }

  /** What `make` gives for a key, made only the first time. */
  remember<T>(key: string, make: () => T): T {
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key) as T;
  }

  /** The nearest question of the same form that passes a test, by preference one above. `key` names the test. */
  nearest(entry: Entry, key: string, test: (other: Entry) => boolean): Entry | undefined {
    const name = `${familyOf(entry)} ${key}`;
    const all =
      this.examples.get(name) ??
      this.doc.entries.filter((other) => familyOf(other) === familyOf(entry) && !isSpecKit(other) && test(other));
    this.examples.set(name, all);
    const index = firstIndex(all.length, (at) => (all[at] as Entry).start >= entry.start);
    return all[index - 1] ?? all.slice(index, index + 2).find((other) => other !== entry);
  }

  /** The bullet of the document's first bulleted list, which markdownlint wants all others to have. */
  bullet(): string {
    const { page } = this.doc;
    return this.remember('bullet', () => {
      const first = Array.from(page.text.matchAll(BULLET)).find(
        ({ index }) => page.kinds[page.lines.lineAt(index)] === LineKind.text,
      );
      return first?.[1] ?? '-';
    });
  }

  /** The label for a value that no question has yet. */
  labelOf(name: ValueName): string {
    return this.doc.context.lexicon.vocabulary.labels?.[name]?.[0] ?? firstOf(this.language().labels[name]);
  }
}
