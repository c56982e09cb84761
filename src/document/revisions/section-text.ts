import { LineKind } from '../../markdown/block.js';
import { extentOf } from '../../markdown/outline.js';
import type { Page } from '../../markdown/page.js';
import { type Span, spansWithin } from '../../text/position.js';
import { unformatted } from '../../text/wording.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { recordedIn } from '../passages/passages.js';
import type { Node } from '../read/outline/node.js';
import { findHistory } from '../write/history.js';

const DELIMITER_ROW = /^[|:\s-]+$/;

/** Gives what the sections of a revision say, for comparison with another. */
class SectionTexts {
  private readonly known = new Map<Node, string>();
  /** The questions and the revision history, which tell of the content and are none of it. */
  private readonly records: readonly Span[];

  constructor(private readonly doc: IndexedDocument) {
    const { page, entries, nodes, tables } = doc;
    const sections = nodes
      .filter(({ role }) => role === 'section')
      .map(({ heading, end }) => ({ start: page.lines.start(heading.first), end: page.lines.start(end) }));
    const history = findHistory(doc);
    const records = [
      ...sections,
      ...entries,
      ...recordedIn(doc).map(({ comment }) => comment),
      ...tables.flatMap(({ frame }) => frame),
      ...(history ? [extentOf(page, history.heading)] : []),
    ];
    this.records = records.sort((a, b) => a.start - b.start);
  }

  /** A section's paragraphs, without its heading, its formatting, its records and the `omitted` spans. */
  of(node: Node, omitted: readonly Span[] = []): string {
    const known = omitted.length === 0 ? this.known.get(node) : undefined;
    if (known !== undefined) return known;
    const { lines, kinds } = this.doc.page;
    const { last, end } = node.heading;
    const skipped = [...spansWithin(this.records, { start: lines.end(last), end: lines.start(end) }), ...omitted].sort(
      (a, b) => a.start - b.start,
    );
    const paragraphs = [''];
    let next = 0;
    for (let line = last + 1; line < end; line++) {
      while ((skipped[next]?.end ?? Infinity) <= lines.start(line)) next++;
      const text = lines.text(line);
      const isGap = kinds[line] === LineKind.blank || kinds[line] === LineKind.rule;
      if (isGap) {
        paragraphs.push('');
      } else if ((skipped[next]?.start ?? Infinity) > lines.start(line) && !DELIMITER_ROW.test(text)) {
        paragraphs[paragraphs.length - 1] += `${text}\n`;
      }
    }
    const text = paragraphs.map(unformatted).filter(Boolean).join('\n');
    if (omitted.length === 0) this.known.set(node, text);
    return text;
  }
}

/** Makes a look-up of the `SectionTexts` of each document, as targets may lie in several. */
export function sectionTexts(): (doc: IndexedDocument) => SectionTexts {
  const known = new Map<Page, SectionTexts>();
  return (doc) => {
    const texts = known.get(doc.page) ?? new SectionTexts(doc);
    known.set(doc.page, texts);
    return texts;
  };
}

/** Whether two texts from `SectionTexts` say the same, however they are divided into paragraphs. */
export function saysTheSame(a: string, b: string): boolean {
  return a === b || (a.length === b.length && a.replaceAll('\n', ' ') === b.replaceAll('\n', ' '));
}

/** Makes a look-up of the section that stands for the same one, among those that a target names in another revision. */
export function counterpartAmong(candidates: readonly Node[]): (node: Node) => Node | undefined {
  if (candidates.length === 1) return () => candidates[0];
  // The surest sign goes first, as the sections of a range may share a title.
  const signsOf = ({ key, number }: Node): string[] => [`${number} ${key}`, ` ${key}`, `${number}`];
  const bySign = new Map(candidates.toReversed().flatMap((node) => signsOf(node).map((sign) => [sign, node])));
  return (node) =>
    signsOf(node)
      .map((sign) => bySign.get(sign))
      .find(Boolean);
}
