import { LineKind } from '../../markdown/block.js';
import type { Page } from '../../markdown/page.js';
import { type ChangeScore, judgeChange, scoreChange } from '../../staleness/change.js';
import { groupBy } from '../../text/collections.js';
import type { Span } from '../../text/position.js';
import { unformatted } from '../../text/wording.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions, StaleOptions } from '../format/options.js';
import type { OpenQuestion, Section } from '../format/question.js';
import { ANSWER_TO } from '../language/written-words.js';
import { destinationOf, sourceLinesIn } from '../links/destination.js';
import { type Survey, surveyOf } from '../links/survey.js';
import { passageBefore, toPassage } from '../operations/integrate/passage.js';
import type { Entry } from '../read/interpret/entry.js';
import { isOutlined, type Node } from '../read/outline/node.js';
import { toQuestion, toSection } from '../read/public-views.js';
import { counterpart, sectionTexts } from './section-text.js';

/** A Resolved question whose answer may no longer hold. */
export interface StaleAnswer {
  readonly question: OpenQuestion;
  /** Each target section that changed significantly, or so much that the work budget ran out. */
  readonly changes: (ChangeScore & {
    readonly target: string;
    /** In the later revision. `null` if it is gone, which scores 1. */
    readonly section: Section | null;
  })[];
}

/** The lines that an integration added: a source line with the answer or, if it was reworded, the new paragraphs above it. */
function integrationAt(survey: Survey, offset: number, answer: string, oldParagraphs: ReadonlySet<string>): Span {
  const exact = passageBefore(survey, offset, toPassage(survey, answer));
  if (exact !== undefined) return exact;
  const { lines, kinds, source } = survey.page;
  const isText = (line: number): boolean =>
    line >= 0 && kinds[line] !== LineKind.blank && kinds[line] !== LineKind.heading;
  const last = lines.lineAt(offset);
  let first = last;
  for (let end = first - 1; ; end = first - 1) {
    while (kinds[end] === LineKind.blank) end--;
    let start = end + 1;
    while (isText(start - 1)) start--;
    const paragraph = source.slice(lines.start(start), lines.end(end));
    if (start > end || oldParagraphs.has(unformatted(paragraph)) || paragraph.includes(ANSWER_TO.text)) break;
    first = start;
  }
  return { start: lines.start(first), end: lines.end(last) };
}

/** A target section in both revisions, each with the document that it is in. */
interface Pair {
  readonly target: string;
  readonly from: Survey;
  readonly was: Node;
  readonly to: Survey;
  readonly is: Node | undefined;
}

/** A section that was renumbered is known by its title. */
function pairsIn(old: Survey, current: Survey): (entry: Entry) => Pair[] {
  const titles = new Map<Page, ReadonlyMap<string, Node[]>>();
  const renumbered = ({ page, nodes }: Survey, { key }: Node): Node | undefined => {
    const byTitle = titles.get(page) ?? groupBy(nodes.filter(isOutlined), (node) => node.key);
    titles.set(page, byTitle);
    return byTitle.get(key)?.length === 1 ? byTitle.get(key)?.[0] : undefined;
  };
  return ({ targets }) =>
    targets.flatMap((target) => {
      const [before, after] = [destinationOf(old, target), destinationOf(current, target)];
      const isGone = before.home !== old && after.home === current;
      return before.nodes.map((was) => ({
        target,
        from: before.home,
        was,
        to: after.home,
        is: isGone ? undefined : (counterpart(was, after.nodes) ?? renumbered(after.home, was)),
      }));
    });
}

/** The stale answers of a document. Within a workspace, their targets may lie in others. */
export function staleAnswersOf(old: Survey, current: Survey, { threshold, maxWork }: StaleOptions): StaleAnswer[] {
  const textsOf = sectionTexts();
  const resolved = current.entries.filter(({ status }) => status === 'Resolved');
  const pairsOf = pairsIn(old, current);

  // For each section, the passages that came with a new source line, and whose they are.
  const integrations = new Map<Node, { owners: Set<Entry>; spans: Span[]; oldParagraphs: Set<string> }>();
  for (const entry of resolved) {
    for (const { from, was, to, is } of pairsOf(entry)) {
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
  const scoreOf = (entry: Entry, { from, was, to, is }: Pair): ChangeScore | undefined => {
    if (is === undefined) return { score: 1, min: 1, max: 1 };
    const own = integrations.get(is)?.owners.has(entry) === true;
    const key = `${was.heading.index} ${is.heading.index} ${own} ${to.options.path}`;
    if (scores.has(key)) return scores.get(key);
    const [a, b] = [textsOf(from).of(was), textsOf(to).of(is, own ? integrations.get(is)?.spans : [])];
    scores.set(key, judgeChange(a, b, { threshold, maxWork }) === 'minor' ? undefined : scoreChange(a, b, { maxWork }));
    return scores.get(key);
  };

  return resolved.flatMap((entry) => {
    const changes = pairsOf(entry).flatMap((pair) => {
      const { target, to, is } = pair;
      const score = scoreOf(entry, pair);
      return score === undefined ? [] : [{ target, section: is === undefined ? null : toSection(to, is), ...score }];
    });
    return changes.length === 0 ? [] : [{ question: toQuestion(current, entry), changes }];
  });
}

/**
 * Finds the Resolved questions whose target sections changed significantly between two revisions. Formatting, the
 * questions themselves, the revision history and an answer's own integration are no change.
 */
export function findStaleAnswers(
  before: DocumentInput,
  after: DocumentInput,
  options: SharedOptions = {},
): StaleAnswer[] {
  return staleAnswersOf(surveyOf(before, options), surveyOf(after, options), options);
}
