import { LineKind } from '../../markdown/block.js';
import { extentOf } from '../../markdown/outline.js';
import { type ChangeScore, judgeChange, scoreChange } from '../../staleness/change.js';
import { groupBy } from '../../text/collections.js';
import type { Span } from '../../text/position.js';
import { unformatted } from '../../text/wording.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import type { OpenQuestion, Section } from '../format/question.js';
import { ANSWER_TO } from '../language/written-words.js';
import { destinationOf } from '../links/destination.js';
import { type Survey, surveyOf } from '../links/survey.js';
import { passageBefore, toPassage } from '../operations/integrate/passage.js';
import type { Entry } from '../read/interpret/entry.js';
import { isOutlined, type Node } from '../read/outline/node.js';
import { toQuestion, toSection } from '../read/public-views.js';
import { counterpart, SectionTexts } from './section-text.js';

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

/**
 * Finds the Resolved questions whose target sections changed significantly between two revisions. Formatting, the
 * questions themselves, the revision history and an answer's own integration are no change.
 */
export function findStaleAnswers(
  before: DocumentInput,
  after: DocumentInput,
  options: SharedOptions = {},
): StaleAnswer[] {
  const [old, current] = [surveyOf(before, options), surveyOf(after, options)];
  const [oldTexts, currentTexts] = [new SectionTexts(old), new SectionTexts(current)];
  const { threshold, maxWork } = options;
  const resolved = current.entries.filter(({ status }) => status === 'Resolved');
  const byTitle = groupBy(current.nodes.filter(isOutlined), ({ key }) => key);
  const renumbered = ({ key }: Node): Node | undefined =>
    byTitle.get(key)?.length === 1 ? byTitle.get(key)?.[0] : undefined;
  const pairsOf = (entry: Entry): { target: string; was: Node; is: Node | undefined }[] =>
    entry.targets.flatMap((target) =>
      destinationOf(old, target).nodes.map((was) => ({
        target,
        was,
        is: counterpart(was, destinationOf(current, target).nodes) ?? renumbered(was),
      })),
    );

  // For each section, the passages that came with a new source line, and whose they are.
  const integrations = new Map<Node, { owners: Set<Entry>; spans: Span[]; oldParagraphs: Set<string> }>();
  for (const entry of resolved) {
    for (const { was, is } of pairsOf(entry)) {
      const known = old.sourceLines().of(entry.id, extentOf(old.page, was.heading)).length;
      const fresh =
        is === undefined ? [] : current.sourceLines().of(entry.id, extentOf(current.page, is.heading)).slice(known);
      if (is === undefined || fresh.length === 0) continue;
      const found = integrations.get(is) ?? {
        owners: new Set(),
        spans: [],
        oldParagraphs: new Set(oldTexts.of(was).split('\n')),
      };
      integrations.set(is, found);
      found.owners.add(entry);
      for (const offset of fresh) found.spans.push(integrationAt(current, offset, entry.answer, found.oldParagraphs));
    }
  }

  const scores = new Map<string, ChangeScore | undefined>();
  const scoreOf = (entry: Entry, was: Node, is: Node | undefined): ChangeScore | undefined => {
    if (is === undefined) return { score: 1, min: 1, max: 1 };
    const own = integrations.get(is)?.owners.has(entry) === true;
    const key = `${was.heading.index} ${is.heading.index} ${own}`;
    if (scores.has(key)) return scores.get(key);
    const [a, b] = [oldTexts.of(was), currentTexts.of(is, own ? integrations.get(is)?.spans : [])];
    scores.set(key, judgeChange(a, b, { threshold, maxWork }) === 'minor' ? undefined : scoreChange(a, b, { maxWork }));
    return scores.get(key);
  };

  return resolved.flatMap((entry) => {
    const changes = pairsOf(entry).flatMap(({ target, was, is }) => {
      const score = scoreOf(entry, was, is);
      return score === undefined
        ? []
        : [{ target, section: is === undefined ? null : toSection(current, is), ...score }];
    });
    return changes.length === 0 ? [] : [{ question: toQuestion(current, entry), changes }];
  });
}
