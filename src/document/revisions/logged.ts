import { LineKind } from '../../markdown/block.js';
import { indentAt } from '../../markdown/page.js';
import { addTo } from '../../text/collections.js';
import { toLf } from '../../text/lines.js';
import { FRAME_WORDS, stemsIn } from '../../text/search/similarity.js';
import { idKey } from '../format/ids.js';
import { SETTLING_WORDS } from '../language/english-grammar.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { isFooterLine } from '../read/lines/furniture.js';
import { entryAt } from '../read/reading.js';
import { findHistory } from '../write/history.js';

// A team often settles a question by deleting it and logging the decision, or by leaving a stub that points to the answer.

/** A heading, row, item or run of lines that a revision has added, with the text that belongs to it. */
interface Arrival {
  readonly ids: readonly string[];
  readonly stems: ReadonlySet<string>;
  /** Whether it says that something is settled, or stands in a file or section that does. */
  readonly settles: boolean;
}

const MARKS = /^[ \t>]{0,12}(?:#{1,6} |\||[-*+] |\d{1,9}[.)] )/;
const ID_TOKEN = /[A-Za-z][A-Za-z_-]{0,40}\d{1,15}(?:[-.]\d{1,15}){0,3}[a-z]?/g;
const SETTLING = new RegExp(String.raw`\b(?:${SETTLING_WORDS})`, 'i');
/** A longer text is known by its start. */
const MAX_LENGTH = 20_000;
/** The share of a title's or an answer's words that another text must have to be about the same thing. */
const SHARED_WORDS = 0.6;
/** A title with this many words is known again in any new text, and a shorter one only in a decision. */
const DISTINCT_WORDS = 3;
/** Beyond this many arrivals that share a word with a question, it is looked for by its ID alone. */
const MAX_CANDIDATES = 200;

function subjectOf(text: string): Set<string> {
  return new Set([...stemsIn(text)].filter((stem) => !FRAME_WORDS.has(stem)));
}

function hasMostOf(wanted: ReadonlySet<string>, found: ReadonlySet<string>): boolean {
  return [...wanted].filter((stem) => found.has(stem)).length >= wanted.size * SHARED_WORDS;
}

/** What a document has gained outside its footer and its revision history, where a removal may be noted too. */
function* arrivalsIn(doc: IndexedDocument, oldLines: ReadonlySet<string>): Generator<Arrival> {
  const { page, nodes, options, context } = doc;
  const history = findHistory(doc)?.heading;
  let next = 0;
  for (let line = 0; line < page.lines.count; line++) {
    while ((nodes[next]?.heading.first ?? Infinity) <= line) next++;
    const [kind, text, node] = [page.kinds[line], page.lines.text(line), nodes[next - 1]];
    const isEntry = MARKS.test(text);
    const follows = page.kinds[line - 1] === LineKind.text && !oldLines.has(page.lines.text(line - 1).trim());
    const opens = kind === LineKind.heading || (kind === LineKind.text && (isEntry || !follows));
    if (!opens || oldLines.has(text.trim()) || (history && history.first <= line && line < history.end)) continue;
    const entry = entryAt(doc, page.lines.end(line) - 1);
    if (isFooterLine(context, line)) continue;
    let end = line + 1;
    if (kind === LineKind.heading) end = Math.max(end, node?.heading.end ?? 0);
    else
      while (
        end < page.lines.count &&
        page.kinds[end] === LineKind.text &&
        (indentAt(page, end) > indentAt(page, line) || !MARKS.test(page.lines.text(end)))
      )
        end++;
    const body = page.text.slice(
      page.lines.start(line),
      Math.min(page.lines.start(end), page.lines.start(line) + MAX_LENGTH),
    );
    const around = [options.path, node?.title, node?.parent?.title, body].join('\n');
    yield {
      ids: body.match(ID_TOKEN) ?? [],
      stems: subjectOf(body),
      settles: entry ? entry.status !== 'Open' : SETTLING.test(around),
    };
  }
}

/** Tells whether a question that is gone was settled in what some documents have gained. */
export class Decisions {
  private readonly byId = new Map<string, Arrival[]>();
  private readonly byStem = new Map<string, Arrival[]>();

  /** Each document is given with its earlier text, which is empty if it is new. */
  constructor(revisions: Iterable<readonly [before: string, after: IndexedDocument]>) {
    for (const [before, after] of revisions) {
      for (const arrival of arrivalsIn(
        after,
        new Set(
          toLf(before)
            .split('\n')
            .map((line) => line.trim()),
        ),
      )) {
        const ids = arrival.settles ? arrival.ids : [];
        for (const id of new Set(ids.map(idKey))) addTo(this.byId, id, arrival);
        for (const stem of arrival.stems) addTo(this.byStem, stem, arrival);
      }
    }
  }

  /** A decision has the question's ID or most of its title. If the question had an answer, it has most of that too. */
  settles({ id, title, answer }: Pick<Entry, 'id' | 'title' | 'answer'>): boolean {
    const subject = subjectOf(title);
    const alike = [...subject].flatMap((stem) => this.byStem.get(stem)?.slice(0, MAX_CANDIDATES) ?? []);
    const found = [
      ...(id === null ? [] : (this.byId.get(idKey(id)) ?? [])),
      ...alike.filter(({ stems, settles }) => hasMostOf(subject, stems) && (settles || subject.size >= DISTINCT_WORDS)),
    ];
    return found.some(({ stems }) => hasMostOf(subjectOf(answer), stems));
  }
}
