import type { Block } from '../../../markdown/block.js';
import { itemLines } from '../../../markdown/items.js';
import { blocksIn } from '../../../markdown/page.js';
import { saysNone } from '../../language/placeholders.js';
import { namesOtherMatter } from '../../language/section-titles.js';
import { asks, endsAsking } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { textOfLines } from '../lines/question-openers.js';
import { Evidence, hasCaptionedQuestions, isQuestionAnywhere, strongFields } from './evidence.js';
import { asksBelow } from './find-sections.js';
import type { Node, Role, Titled } from './node.js';
import { isAsideHeading, isGroupTitle, labelOfTitle, type Weight } from './weights.js';

/** A heading, and all that is known when its role is decided. */
export interface Place {
  readonly context: Context;
  readonly titled: Titled;
  readonly all: readonly Titled[];
  readonly weigh: (titled: Titled) => Weight;
  readonly isNamedSection: boolean;
  readonly parent: Node | undefined;
  /** The section that the heading above stands in, which this one may end. */
  readonly lastSection: Node | undefined;
  /** The innermost section that this one is deep enough to stand in. */
  readonly section: Node | undefined;
  /** The level below which headings belong to the question above. `Infinity` if there is none. */
  readonly partsBelow: number;
}

type InSection = Place & { readonly section: Node };

/** Below a question, only a question's ID, or a Status and a Question of its own, starts another. */
function isPart({ context, titled: { heading, opening }, partsBelow }: Place): boolean {
  if (heading.depth <= partsBelow || isCertain(opening)) return false;
  const fields = strongFields(context, heading);
  return !(fields.has('status') && fields.has('question'));
}

/** `## Resolved` straight after `## Open Questions` goes on with it. `## Done` and `## TODO` do if something asks there. */
function continuesSection({ context, titled, all, lastSection }: Place): boolean {
  if (lastSection?.heading.depth !== titled.heading.depth || lastSection.kind === 'log') return false;
  const word = context.lexicon.statuses.exact(titled.term);
  if (word === undefined) return false;
  const isDoubtful = word.status === 'Open' ? isAsideHeading(context, titled) : word.kind === 'loose';
  return !isDoubtful || asksBelow(context, all, titled);
}

/** `## Q-002` below `### Open Questions` is a question with the wrong level, and so is a canonical one anywhere. */
function isMisplacedQuestion({ context, titled: { heading, opening }, lastSection, section }: Place): boolean {
  if (lastSection !== undefined && section === lastSection) return false;
  return (lastSection !== undefined && isCertain(opening)) || isQuestionAnywhere(context, heading, opening);
}

/** `RISK-1: Vendor lock-in` in `Risks and Open Questions`. */
function isOtherMatter({ context, titled, section }: InSection): boolean {
  return section.kind === 'mixed' && namesOtherMatter(titled.heading.raw, context.lexicon);
}

function isWeak({ weigh, titled }: Place, than: number = Evidence.fields): boolean {
  return weigh(titled).evidence < than;
}

/** Whether at least half of the items under a heading ask. */
function hasAskingItems({ context, titled: { heading } }: Place): boolean {
  const items = blocksIn(context.page, heading.last + 1, heading.bodyEnd).flatMap(itemLines);
  return items.length > 0 && items.filter((item) => asks(textOfLines(context, item))).length * 2 >= items.length;
}

/** `Workflow` above a list that asks is its topic, unless the section's questions have headings. */
function isTopicLikeAside(place: InSection): boolean {
  const { context, titled, section, weigh } = place;
  const { doubtfulAsides, otherMatters } = context.lexicon;
  const isDoubtful = doubtfulAsides.has(titled.term) || (section.kind === 'plain' && otherMatters.has(titled.term));
  return isDoubtful && weigh(section).below < Evidence.fields && hasAskingItems(place);
}

/** `How to use this file`, `Options`, and what stands under them without asking. */
function isAside(place: Place): boolean {
  const { context, titled, parent } = place;
  if (parent?.role === 'aside' && isWeak(place, Evidence.wording)) return true;
  return isWeak(place) && (isAsideHeading(context, titled) || labelOfTitle(context, titled) !== undefined);
}

/** `Q1: Storage` above `Q1.1` and `Q1.2` is their topic, unless it has fields of its own. */
function hasOwnId({ context, titled: { heading, opening }, all }: Place): boolean {
  const child = heading.endIndex > heading.index + 1 ? all[heading.index + 1]?.opening?.id : undefined;
  return !child?.startsWith(`${opening?.id}.`) || strongFields(context, heading).size > 0;
}

/** A bare title such as `Storage` above some prose is a question where the others are bare too, or have no IDs. */
function isBareQuestion({ context, titled, all, weigh, parent, section }: InSection): boolean {
  const { heading } = titled;
  const { page, lexicon } = context;
  const peers = weigh(parent ?? section).below;
  const first = all[(parent ?? section).heading.index + 1];
  const fits =
    peers === Evidence.none
      ? weigh(section).below === Evidence.none
      : peers < Evidence.id && !first?.opening && !weigh(parent ?? section).hasOnlyTopics;
  const isProse = ({ kind, first: line }: Block): boolean =>
    kind === 'paragraph' && !saysNone(page.lines.text(line), lexicon);
  return (
    fits &&
    blocksIn(page, heading.last + 1, heading.bodyEnd).some(isProse) &&
    !weigh(titled).opensWithQuestions &&
    !hasCaptionedQuestions(context, heading) &&
    !weigh(section).opensWithQuestions
  );
}

/** A heading is a question unless those under it are more surely so, which makes it their topic. */
function isQuestion(place: InSection): boolean {
  const { context, titled, section, weigh } = place;
  const { heading } = titled;
  const { evidence, below } = weigh(titled);
  if (evidence === Evidence.id) return hasOwnId(place);
  // Beside risks a question has to ask, and in a log a heading is a session.
  if (section.kind !== 'plain' && !asks(heading.raw) && !strongFields(context, heading).has('question')) return false;
  if (evidence === Evidence.fields) return below < Evidence.id || strongFields(context, heading).has('question');
  if (evidence === Evidence.wording) return below < (endsAsking(heading.raw) ? Evidence.fields : Evidence.wording);
  if (below > Evidence.none || (section.hasInnerSection && place.parent === section)) return false;
  // A file's first heading is its title.
  if (section.heading.depth === 0 && heading.index === 0 && heading.depth === 1) return false;
  return evidence === Evidence.number ? weigh(section).below < Evidence.id : isBareQuestion(place);
}

/** `Background` beside `### Open Questions`, both under `## Risks and Open Questions`. Above questions, it is a topic. */
function isBesideInnerSection(place: InSection): boolean {
  const { context, titled, section, weigh } = place;
  if (!section.hasInnerSection || groupStatus(titled.title, context.lexicon) !== undefined) return false;
  return !hasAskingItems(place) && (section.kind !== 'plain' || weigh(titled).below < Evidence.wording);
}

function inSection(test: (place: InSection) => boolean): (place: Place) => boolean {
  return (place) => test(place as InSection);
}

/** The first row that applies gives a heading its role. One to which none applies is a topic. */
const ROLES: readonly (readonly [Role, (place: Place) => boolean])[] = [
  ['part', isPart],
  ['section', ({ isNamedSection }) => isNamedSection],
  ['section', continuesSection],
  ['question', isMisplacedQuestion],
  ['content', ({ section }) => section === undefined],
  ['aside', inSection(isOtherMatter)],
  ['topic', ({ context, titled }) => isGroupTitle(context, titled)],
  ['topic', inSection(isTopicLikeAside)],
  ['aside', isAside],
  ['question', inSection(isQuestion)],
  ['aside', inSection(isBesideInnerSection)],
];

export function roleOf(place: Place): Role {
  return ROLES.find(([, applies]) => applies(place))?.[0] ?? 'topic';
}
