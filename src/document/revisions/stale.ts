import { LineKind } from '../../markdown/block.js';
import { type ChangeScore, judgeChange, scoreChange } from '../../staleness/change.js';
import { addTo, perKey } from '../../text/collections.js';
import type { Span } from '../../text/position.js';
import { unformatted } from '../../text/wording.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import type { OpenQuestion, Section } from '../format/question.js';
import { ANSWER_TO } from '../language/written-words.js';
import { sourceLinesIn } from '../links/destination.js';
import { type IndexedDocument, readDocument } from '../links/indexed-document.js';
import { targetsAt } from '../links/source-targets.js';
import { passageBefore, toPassage } from '../operations/integrate/passage.js';
import { targetsOf as integrationTargetsOf } from '../operations/integrate/targets.js';
import { isDigestComment } from '../passages/comment.js';
import { passagesAt, passagesWith, textOfPassage } from '../passages/passages.js';
import { tokensOf } from '../passages/tokens.js';
import type { Entry } from '../read/interpret/entry.js';
import type { Node } from '../read/outline/node.js';
import { toQuestion, toSection } from '../read/public-views.js';
import { sectionTexts } from './section-text.js';
import { type Pair, pairsIn, type TargetPairs } from './target-pairs.js';

/** A Resolved question whose answer may no longer hold. */
export interface StaleAnswer {
  readonly question: OpenQuestion;
  /** Each target section that changed significantly, or so much that the work budget ran out, or in the answer's passage. */
  readonly changes: (ChangeScore & {
    readonly target: string;
    /** In the later revision. `null` if it is gone, which scores 1. */
    readonly section: Section | null;
    /** Set if the passage that the answer was integrated as has changed. `after` is empty if it is gone. */
    readonly passage?: { readonly before: string; readonly after: string };
  })[];
}

/** The lines that an integration added: a source line with the answer or, if it was reworded, the new paragraphs above it. */
function integrationAt(doc: IndexedDocument, offset: number, answer: string, oldParagraphs: ReadonlySet<string>): Span {
  const exact = passageBefore(doc, offset, toPassage(doc, answer));
  if (exact !== undefined) return exact;
  const { lines, kinds, source } = doc.page;
  const isText = (line: number): boolean =>
    line >= 0 && kinds[line] !== LineKind.blank && kinds[line] !== LineKind.heading;
  const last = lines.lineAt(offset);
  let first = last;
  for (let end = first - 1; ; end = first - 1) {
    while (kinds[end] === LineKind.blank) end--;
    let start = end + 1;
    while (isText(start - 1)) start--;
    const paragraph = source.slice(lines.start(start), lines.end(end));
    if (
      start > end ||
      oldParagraphs.has(unformatted(paragraph)) ||
      paragraph.includes(ANSWER_TO.text) ||
      isDigestComment(paragraph)
    )
      break;
    first = start;
  }
  return { start: lines.start(first), end: lines.end(last) };
}

type PassageChange = NonNullable<StaleAnswer['changes'][number]['passage']>;

/** How a question's passage in a section has changed, unless that was confirmed or had happened in the earlier revision. */
function changedPassage(
  current: IndexedDocument,
  entry: Entry,
  { from, was, to, is }: Pair,
): PassageChange | undefined {
  for (const passage of is ? passagesAt(to, sourceLinesIn(current, entry, to, is)) : []) {
    if (passage.state === 'kept') continue;
    const earlier = passagesWith(from, passage.digests).find(
      ({ source }) => source.start > from.page.lines.start(was.heading.first),
    );
    const [before, after] = [textOfPassage(from, earlier?.units ?? []), textOfPassage(to, passage.units)];
    if (earlier?.state !== passage.state || String(tokensOf(before)) !== String(tokensOf(after)))
      return { before, after };
  }
  return undefined;
}

/** A section that changed, whichever target names it. */
type ChangedSection = readonly [Pair, Omit<StaleAnswer['changes'][number], 'target'>];

/** The stale answers of a document. Within a workspace, their targets may lie in others. */
export function staleAnswersOf(
  old: IndexedDocument,
  current: IndexedDocument,
  { threshold, maxWork }: SharedOptions,
): StaleAnswer[] {
  const textsOf = sectionTexts();
  const resolved = current.entries.filter(({ status }) => status === 'Resolved');
  const pairsOf = pairsIn(old, current);
  const targetsOf = perKey((entry: Entry) => {
    const known = integrationTargetsOf(current, entry);
    return known.length > 0 ? known : targetsAt(old, old.sourceLines().of(entry));
  });

  // For each section, the passages that came with a new source line, and whose they are.
  const integrations = new Map<Node, { owners: Set<Entry>; spans: Span[]; oldParagraphs: Set<string> }>();
  for (const entry of resolved) {
    for (const { from, was, to, is } of targetsOf(entry).flatMap((target) => pairsOf(target).citing(entry))) {
      const fresh =
        is === undefined
          ? []
          : sourceLinesIn(current, entry, to, is).slice(sourceLinesIn(old, entry, from, was).length);
      if (is === undefined || fresh.length === 0) continue;
      const found = integrations.get(is) ?? {
        owners: new Set(),
        spans: [],
        oldParagraphs: new Set(textsOf(from).of(was).split('\n')),
      };
      integrations.set(is, found);
      found.owners.add(entry);
      for (const offset of fresh) found.spans.push(integrationAt(to, offset, entry.answer, found.oldParagraphs));
    }
  }

  const scores = new Map<string, ChangeScore | undefined>();
  const scoreOf = ({ from, was, to, is }: Pair, own: boolean): ChangeScore | undefined => {
    if (is === undefined) return { score: 1, min: 1, max: 1 };
    const key = `${was.heading.index} ${is.heading.index} ${own} ${to.options.path}`;
    if (scores.has(key)) return scores.get(key);
    const [a, b] = [textsOf(from).of(was), textsOf(to).of(is, own ? integrations.get(is)?.spans : [])];
    scores.set(key, judgeChange(a, b, { threshold, maxWork }) === 'minor' ? undefined : scoreChange(a, b, { maxWork }));
    return scores.get(key);
  };

  const changedAmong = (pairs: readonly Pair[], own: boolean): ChangedSection[] =>
    pairs.flatMap((pair) => {
      const score = scoreOf(pair, own);
      return score === undefined ? [] : [[pair, { section: pair.is ? toSection(pair.to, pair.is) : null, ...score }]];
    });
  const changedForOthers = perKey(({ all }: TargetPairs) => changedAmong(all, false));
  const ownPairs = (entry: Entry, target: string): Pair[] =>
    pairsOf(target)
      .citing(entry)
      .filter(({ is }) => is && integrations.get(is)?.owners.has(entry));
  const exactChangeOf = perKey(({ from, was, to, is }: Pair) => ({
    section: is ? toSection(to, is) : null,
    ...scoreChange(textsOf(from).of(was), is ? textsOf(to).of(is) : '', { maxWork }),
  }));
  const passagesOf = perKey((entry: Entry) => {
    const changed = new Map<string, [Pair, PassageChange][]>();
    for (const target of targetsOf(entry)) {
      for (const pair of pairsOf(target).citing(entry)) {
        const change = changedPassage(current, entry, pair);
        if (change !== undefined) addTo(changed, target, [pair, change]);
      }
    }
    return changed;
  });
  const changesOf = (entry: Entry): StaleAnswer['changes'] =>
    targetsOf(entry).flatMap((target) => {
      const [pairs, own] = [pairsOf(target), new Set(ownPairs(entry, target))];
      const others = own.size === pairs.all.length ? [] : changedForOthers(pairs).filter(([pair]) => !own.has(pair));
      const changes = new Map([...others, ...changedAmong([...own], true)]);
      for (const [pair, passage] of passagesOf(entry).get(target) ?? [])
        changes.set(pair, { ...(changes.get(pair) ?? exactChangeOf(pair)), passage });
      return [...changes]
        .sort(([a], [b]) => a.was.heading.index - b.was.heading.index)
        .map(([, change]) => ({ target, ...change }));
    });

  // Questions with the same targets and no integration of their own share one list, which may be very long.
  const shared = new Map<string, StaleAnswer['changes']>();
  return resolved.flatMap((entry) => {
    const isOwn = passagesOf(entry).size > 0 || targetsOf(entry).some((target) => ownPairs(entry, target).length > 0);
    const key = isOwn ? '' : JSON.stringify(targetsOf(entry));
    const changes = shared.get(key) ?? changesOf(entry);
    if (key !== '') shared.set(key, changes);
    return changes.length === 0 ? [] : [{ question: toQuestion(current, entry), changes }];
  });
}

/**
 * Finds the Resolved questions whose target sections changed significantly between two revisions, or whose passage
 * changed at all. Formatting, the questions themselves, the revision history and an answer's own integration are no change.
 */
export function findStaleAnswers(
  before: DocumentInput,
  after: DocumentInput,
  options: SharedOptions = {},
): StaleAnswer[] {
  return staleAnswersOf(readDocument(before, options), readDocument(after, options), options);
}
