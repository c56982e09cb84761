import { mapped } from '../../../text/collections.js';
import { termOf } from '../../language/keys.js';
import type { Meaning } from '../../language/lexicon.js';
import { namesTasks } from '../../language/other-questions.js';
import { isAsideTitle } from '../../language/section-titles.js';
import { asks, endsAsking } from '../../language/sentences.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { Evidence, evidenceOf, isQuestionAnywhere, opensWithQuestions, strongFields } from './evidence.js';
import type { Sections } from './find-sections.js';
import { childrenOf, type Titled } from './node.js';

/** The evidence that a heading is a question, and the evidence in its subheadings. */
export interface Weight {
  readonly evidence: number;
  /** The most evidence of any heading under it. */
  readonly below: number;
  /** Whether its own subheadings are mostly topics: none has evidence of a question, or more stand above questions than have any. */
  readonly hasMostlyTopics: boolean;
  /** Whether a section for open questions stands under it. */
  readonly hasInnerSection: boolean;
  /** Whether it is no question by any evidence, and its own body opens with some. */
  readonly opensWithQuestions: boolean;
  /** Whether one of its own subheadings is such a heading. */
  readonly hasTopicWithQuestions: boolean;
}

const LAST_NOTE = / \([^()]{1,60}\)$/;

/** A title such as `Resolved`, `Resolved (for reference)` or `Questions`, which can only stand above questions. */
export function isGroupTitle({ lexicon }: Context, { term, title, opening }: Titled): boolean {
  const word =
    title.endsWith(')') && opening === undefined
      ? lexicon.statuses.exact(termOf(title.replace(LAST_NOTE, '')))
      : undefined;
  if (word !== undefined && word.kind !== 'loose' && !asks(title)) return true;
  return lexicon.statuses.exact(term) !== undefined || lexicon.sectionHints.has(term);
}

/** A title such as `Options` or `Decision`, which labels a part of a question. */
export function labelOfTitle(context: Context, titled: Titled): Meaning | undefined {
  return isGroupTitle(context, titled) ? undefined : context.lexicon.labels.exact(titled.term);
}

export function isAsideHeading({ lexicon }: Context, { term, title }: Titled): boolean {
  return (isAsideTitle(term, lexicon) || namesTasks(term)) && !endsAsking(title);
}

/** Makes a function that collects the evidence for a heading and its subheadings, once for each. */
export function weigher(context: Context, all: readonly Titled[], sections: Sections): (titled: Titled) => Weight {
  const known = new Map<Titled, Weight>();

  const ownEvidence = (titled: Titled, children: readonly Titled[]): number => {
    const { heading, opening } = titled;
    if (sections.kinds.has(titled) || sections.ignored.has(titled) || titled === sections.file) return Evidence.none;
    if (isCertain(opening)) return Evidence.id;
    if (strongFields(context, heading).has('targets') && isQuestionAnywhere(context, heading, opening))
      return Evidence.id;
    if (isGroupTitle(context, titled) || labelOfTitle(context, titled) || isAsideHeading(context, titled))
      return Evidence.none;
    // Subheadings such as `### Options` and `### Decision` are evidence of a question.
    const labels = children.flatMap((child) => labelOfTitle(context, child) ?? []);
    if (labels.some(({ name }) => name !== undefined)) return Evidence.fields;
    return Math.max(evidenceOf(context, titled), labels.length > 0 ? Evidence.wording : Evidence.none);
  };

  const holdsOpenQuestions = (titled: Titled): boolean =>
    (sections.kinds.get(titled) ?? 'log') !== 'log' &&
    !sections.marked.has(titled) &&
    context.groupStatus(titled.title) === undefined;

  const weigh = (titled: Titled): Weight => {
    const found = known.get(titled);
    if (found !== undefined) return found;
    const children = childrenOf(all, titled.heading);
    const own = ownEvidence(titled, children);
    const withEvidence = children.filter((child) => weigh(child).evidence !== Evidence.none);
    const topics = children.filter(
      (child) => weigh(child).evidence === Evidence.none && weigh(child).below !== Evidence.none,
    );
    const weight = {
      evidence: own,
      below: mapped(children, weigh).reduce((most, { evidence, below }) => Math.max(most, evidence, below), 0),
      hasMostlyTopics: withEvidence.length === 0 || topics.length > withEvidence.length,
      hasInnerSection: children.some((child) => holdsOpenQuestions(child) || weigh(child).hasInnerSection),
      hasTopicWithQuestions: children.some(
        (child) => weigh(child).opensWithQuestions && !isAsideHeading(context, child),
      ),
      opensWithQuestions: own === Evidence.none && opensWithQuestions(context, titled.heading, false),
    };
    known.set(titled, weight);
    return weight;
  };
  return weigh;
}
