import type { Block } from '../../../markdown/block.js';
import { itemLines } from '../../../markdown/items.js';
import { namesTasks } from '../../language/other-questions.js';
import { saysNone } from '../../language/placeholders.js';
import { namesRiskOrAssumption } from '../../language/section-titles.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import { OVERRIDE_RULES } from '../decisions/overrides.js';
import { type Conditional, decide, findRule, type ReaderRule, type RuleTable } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { LETTER_LABEL, textOfLines } from '../lines/question-openers.js';
import {
  bodyBlocks,
  Evidence,
  hasCaptionedQuestions,
  hasEntriesWithIds,
  isQuestionAnywhere,
  strongFields,
} from './evidence.js';
import type { Sections } from './find-sections.js';
import type { Node, Titled } from './node.js';
import { asksBelow } from './section-rules.js';
import { isAsideHeading, isGroupTitle, labelOfTitle, type Weight } from './weights.js';

/** A heading, and all that is known when its role is decided. */
export interface HeadingCandidate {
  readonly context: Context;
  readonly titled: Titled;
  readonly all: readonly Titled[];
  readonly weigh: (titled: Titled) => Weight;
  readonly sections: Sections;
  readonly parent: Node | undefined;
  /** The section that the heading above stands in, which this one may end. */
  readonly lastSection: Node | undefined;
  /** The innermost section that this one is deep enough to stand in. */
  readonly section: Node | undefined;
  /** The level below which headings belong to the question above. `Infinity` if there is none. */
  readonly partsBelow: number;
}

type InSection = HeadingCandidate & { readonly section: Node };

/** Below a question, only a question's ID, or a Status and a Question of its own, starts another. */
function isPart({ context, titled: { heading, opening }, partsBelow }: HeadingCandidate): boolean {
  if (heading.depth <= partsBelow || isCertain(opening)) return false;
  const fields = strongFields(context, heading);
  return !(fields.has('status') && fields.has('question'));
}

/** `## Resolved` straight after `## Open Questions` continues it. `## Done` and `## TODO` do if something asks there. */
function continuesSection({ context, titled, all, lastSection }: HeadingCandidate): boolean {
  if (lastSection?.heading.depth !== titled.heading.depth || lastSection.kind === 'log') return false;
  const word = context.lexicon.statuses.exact(titled.term);
  if (word === undefined) return false;
  const isDoubtful = word.status === 'Open' ? isAsideHeading(context, titled) : word.kind === 'loose';
  return !isDoubtful || asksBelow(context, all, titled);
}

/** `## Q-002` below `### Open Questions` is a question with the wrong level, and so is a canonical one anywhere. */
function isMisplacedQuestion({
  context,
  titled: { heading, opening },
  lastSection,
  section,
}: HeadingCandidate): boolean {
  if (lastSection !== undefined && section === lastSection) return false;
  return (lastSection !== undefined && isCertain(opening)) || isQuestionAnywhere(context, heading, opening);
}

/** `RISK-1: Vendor lock-in` in `Risks and Open Questions`. */
function isRiskOrAssumption({ context, titled, section }: InSection): boolean {
  return section.kind === 'mixed' && namesRiskOrAssumption(titled.heading.raw, context.lexicon);
}

function isWeak({ weigh, titled }: HeadingCandidate, than: number = Evidence.fields): boolean {
  return weigh(titled).evidence < than;
}

/** Whether at least half of the items under a heading ask. */
function hasAskingItems({ context, titled: { heading } }: HeadingCandidate): boolean {
  const items = bodyBlocks(context, heading).flatMap(itemLines);
  return items.length > 0 && items.filter((item) => asks(textOfLines(context, item))).length * 2 >= items.length;
}

/** `Workflow` above a list that asks is its topic, unless the section's questions have headings. */
function isTopicLikeAside(candidate: InSection): boolean {
  const { context, titled, section, weigh } = candidate;
  const { asides, doubtfulAsides, otherMatters } = context.lexicon;
  const isDoubtful =
    doubtfulAsides.has(titled.term) ||
    (namesTasks(titled.term) && !asides.has(titled.term)) ||
    (section.kind === 'plain' && otherMatters.has(titled.term));
  if (!isDoubtful) return false;
  return (
    (weigh(section).below < Evidence.fields && hasAskingItems(candidate)) ||
    (weigh(section).below < Evidence.id && hasEntriesWithIds(context, titled.heading))
  );
}

/** `Deferred to implementation` above `- **Q: Which format?**` */
function isStatusAboveQuestion({ context, titled: { heading, title, term, opening } }: HeadingCandidate): boolean {
  if (opening !== undefined || !context.lexicon.statuses.opens(term)) return false;
  const [block] = bodyBlocks(context, heading);
  if (block?.kind !== 'list') return false;
  const text = textOfLines(context, { start: block.first, end: block.first + 1 });
  return LETTER_LABEL.test(text) && !title.includes(':') && groupStatus(title, context.lexicon) !== undefined;
}

/** `How to use this file` or `Options`, unless it has an ID or the fields of a question. */
function hasAsideTitle(candidate: HeadingCandidate): boolean {
  const { context, titled } = candidate;
  return isWeak(candidate) && (isAsideHeading(context, titled) || labelOfTitle(context, titled) !== undefined);
}

/** `Q1: Storage` above `Q1.1` and `Q1.2` is their topic, unless it has fields of its own. */
function hasOwnId({ context, titled: { heading, opening }, all }: HeadingCandidate): boolean {
  const child = heading.endIndex > heading.index + 1 ? all[heading.index + 1]?.opening?.id : undefined;
  return !child?.startsWith(`${opening?.id}.`) || strongFields(context, heading).size > 0;
}

/** A bare title such as `Storage` above some prose is a question where the others are bare too, or have no IDs. */
function isBareQuestion({ context, titled, all, weigh, parent, section, lastSection }: InSection): boolean {
  // After a subsection that is named for questions, a bare title starts something else.
  if (lastSection !== section && lastSection?.group?.status !== 'Resolved') return false;
  const { heading } = titled;
  const { page, lexicon } = context;
  const peers = weigh(parent ?? section).below;
  const first = all[(parent ?? section).heading.index + 1];
  // A bare title under `Resolved` is a question even if one under `Open` has a Decision.
  const most =
    parent !== undefined && parent !== section && isGroupTitle(context, parent) ? Evidence.fields : Evidence.none;
  const fits =
    peers === Evidence.none
      ? weigh(section).below <= most
      : peers < Evidence.id && !first?.opening && !weigh(parent ?? section).hasMostlyTopics;
  const isProse = ({ kind, first: line }: Block): boolean =>
    kind === 'paragraph' && !saysNone(page.lines.text(line), lexicon);
  const blocks = bodyBlocks(context, heading);
  const isLikeTopics =
    weigh(parent ?? section).hasTopicWithQuestions &&
    peers === Evidence.none &&
    (blocks.some(({ kind }) => kind === 'list') || heading.endIndex > heading.index + 1);
  return (
    fits &&
    !isLikeTopics &&
    blocks.some(isProse) &&
    !weigh(titled).opensWithQuestions &&
    !hasCaptionedQuestions(context, heading) &&
    !weigh(section).opensWithQuestions
  );
}

/** Whether a heading has exactly this evidence. Beside risks it has to ask as well, and in a log a heading is a session. */
function hasEvidence({ context, titled, section, weigh }: InSection, evidence: number): boolean {
  const { heading } = titled;
  if (weigh(titled).evidence !== evidence) return false;
  return section.kind === 'plain' || asks(heading.raw) || strongFields(context, heading).has('question');
}

/** Whether a heading with little evidence may be a question: nothing under it is one, and it is not the file's title. */
function isLeaf({ titled, section, parent, weigh }: InSection): boolean {
  const isFileTitle = section.heading.depth === 0 && titled.heading.index === 0 && titled.heading.depth === 1;
  return weigh(titled).below === Evidence.none && !(section.hasInnerSection && parent === section) && !isFileTitle;
}

/** `Background` beside `### Open Questions`, both under `## Risks and Open Questions`. Above questions, it is a topic. */
function isBesideInnerSection(candidate: InSection): boolean {
  const { context, titled, section, weigh } = candidate;
  if (!section.hasInnerSection || groupStatus(titled.title, context.lexicon) !== undefined) return false;
  return !hasAskingItems(candidate) && (section.kind !== 'plain' || weigh(titled).below < Evidence.wording);
}

/** What a heading is that its title does not make a section, wherever it stands. */
export const PLACE_RULES: readonly Conditional<HeadingCandidate, ReaderRule>[] = [
  {
    name: 'status-after-section',
    role: 'section',
    why: 'The title is a status, and directly follows a questions section at its level.',
    applies: continuesSection,
  },
  {
    name: 'question-outside-section',
    role: 'question',
    why: "The heading is outside the questions section, but has a question's ID directly after it, or canonical fields.",
    applies: isMisplacedQuestion,
  },
];

export const CONTENT_RULE: ReaderRule = {
  name: 'other-heading',
  role: 'content',
  why: 'The title does not name questions, so only markers, tables with IDs and captioned lists are read under it.',
};

export const PART_RULE: Conditional<HeadingCandidate, ReaderRule> = {
  name: 'heading-in-question',
  role: 'part',
  why: "The heading is deeper than the question above it, and has no question's ID.",
  applies: isPart,
};

/** What a heading inside a section is. It is a question unless those under it are more surely so. */
export const HEADING_RULES: RuleTable<InSection> = [
  {
    name: 'risk-heading',
    role: 'aside',
    why: 'The heading calls itself a risk, an assumption or the like, in a section that holds those too.',
    applies: isRiskOrAssumption,
  },
  {
    name: 'group-heading',
    role: 'topic',
    why: 'The title is a status or a word such as Questions, which stands above questions.',
    applies: ({ context, titled }) => isGroupTitle(context, titled),
  },
  {
    name: 'status-title-above-question',
    role: 'topic',
    why: 'The title names a status, and its list opens with "Q:".',
    applies: isStatusAboveQuestion,
  },
  {
    name: 'guide-title-above-questions',
    role: 'topic',
    why: 'The title could be that of a guide, but at least half of the items under it ask, or its entries have IDs.',
    applies: isTopicLikeAside,
  },
  {
    name: 'heading-under-aside',
    role: 'aside',
    why: 'The heading stands under one that holds no questions, and does not ask.',
    applies: (candidate) => candidate.parent?.role === 'aside' && isWeak(candidate, Evidence.wording),
  },
  {
    name: 'aside-title',
    role: 'aside',
    why: 'The title is that of a guide, a template, a list of references or a field.',
    applies: hasAsideTitle,
  },
  {
    name: 'heading-with-id',
    role: 'question',
    why: "The heading has a question's ID, or the fields of the canonical format.",
    applies: (candidate) => candidate.weigh(candidate.titled).evidence === Evidence.id && hasOwnId(candidate),
  },
  {
    name: 'heading-with-fields',
    role: 'question',
    why: 'The heading has an ID of some kind, or fields such as a Status or an Answer.',
    applies: (candidate) => {
      const { context, titled, weigh } = candidate;
      if (!hasEvidence(candidate, Evidence.fields)) return false;
      return weigh(titled).below < Evidence.id || strongFields(context, titled.heading).has('question');
    },
  },
  {
    name: 'heading-asks',
    role: 'question',
    why: 'The heading asks, has a status mark, or has a label such as Context or Options under it.',
    applies: (candidate) => {
      const { titled, weigh } = candidate;
      const limit = endsAsking(titled.heading.raw) ? Evidence.fields : Evidence.wording;
      return hasEvidence(candidate, Evidence.wording) && weigh(titled).below < limit;
    },
  },
  {
    name: 'numbered-heading',
    role: 'question',
    why: 'The heading is numbered, in a section whose questions have no IDs.',
    applies: (candidate) =>
      hasEvidence(candidate, Evidence.number) &&
      isLeaf(candidate) &&
      candidate.weigh(candidate.section).below < Evidence.id,
  },
  {
    name: 'title-above-prose',
    role: 'question',
    why: 'The heading has prose under it, in a section whose other questions have no IDs either.',
    applies: (candidate) => hasEvidence(candidate, Evidence.none) && isLeaf(candidate) && isBareQuestion(candidate),
  },
  {
    name: 'heading-beside-inner-section',
    role: 'aside',
    why: 'The heading stands beside a subsection that is named for the open questions, and has few of its own.',
    applies: isBesideInnerSection,
  },
  {
    name: 'topic-heading',
    role: 'topic',
    why: 'The heading is no question itself, so questions are looked for under it.',
    remedy: 'If it is a question, start it with an ID such as Q-001. If it holds none, put {ignore} above it.',
  },
];

/** The rule that gives a heading its role. */
export function ruleOfHeading(candidate: HeadingCandidate): ReaderRule {
  const { titled, sections, section } = candidate;
  const ofTitle = sections.rules.get(titled);
  if (ofTitle === OVERRIDE_RULES.section) return ofTitle;
  // Even if it is ignored, so that the question keeps the fields that follow.
  if (PART_RULE.applies(candidate)) return PART_RULE;
  const rule =
    sections.ignored.get(titled) ?? (ofTitle?.role === 'section' ? ofTitle : findRule(PLACE_RULES, candidate));
  if (rule !== undefined) return rule;
  return section === undefined ? (ofTitle ?? CONTENT_RULE) : decide(HEADING_RULES, candidate as InSection);
}
