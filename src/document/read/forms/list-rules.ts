import { oneLine } from '../../../text/wording.js';
import { OPTION_WORDS } from '../../language/english-grammar.js';
import { countWords, termOf } from '../../language/keys.js';
import {
  isTeamSection,
  mayListWork,
  mentionsChoice,
  mentionsOneQuestion,
  speaksOfQuestions,
} from '../../language/other-questions.js';
import { saysNone } from '../../language/placeholders.js';
import { namesSection } from '../../language/section-titles.js';
import { asks, endsAsking, firstClause, firstSentence } from '../../language/sentences.js';
import { REWORD, type ReaderRule, type RuleTable } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { findMarks } from '../lines/marks.js';
import { isCertain } from '../lines/opening-id.js';
import { isAskingList, textOfLines } from '../lines/question-openers.js';
import type { Group, SectionKind } from '../outline/node.js';
import { boxStatus } from './checkbox.js';
import { areDetailsOf, elaborates } from './elaborations.js';
import type { PendingQuestion } from './extent.js';
import type { Piece } from './pieces.js';
import { asksOrDoubts, isAboutSection } from './prose.js';

/** Where some lists and paragraphs stand, and what else their section holds. */
export interface ListSetting {
  /** What they stand directly under. Under a `question`, they come after its last field. */
  readonly under: 'section' | 'topic' | 'question' | 'caption';
  readonly group: Group | undefined;
  readonly kind: SectionKind;
  /** Whether a paragraph needs an emphasised ID to open a question, as it does beside headed or tabled ones. */
  readonly needsId: boolean;
  /** Whether the section has its questions elsewhere: under headings, in tables or in a subsection. */
  readonly hasOtherForms: boolean;
  /** Whether the section is a whole file, in which some list asks. */
  readonly isAskingFile: boolean;
  /** The term of the section's title, if the list stands directly under it. Otherwise `''`. */
  readonly title: string;
}

/** A list, and all that is known when its role is decided. */
export interface ListCandidate {
  readonly context: Context;
  readonly setting: ListSetting;
  readonly list: readonly Piece[];
  readonly above: Piece | undefined;
  readonly pending: PendingQuestion | undefined;
  /** That of the caption above it, or else of its heading. */
  readonly group: Group | undefined;
  /** Whether a horizontal rule has closed some questions above it. */
  readonly isPastRule: boolean;
  /** Whether the last list of questions under the same heading asks. */
  readonly followsAskingList: boolean;
}

const DOCUMENT_LINK = /^[*_]{0,2}\[[^\]]{1,200}\]\([^():]{1,300}\.mdx?(?:#[^()]{0,200})?\)[*_]{0,2}(?:$|:| [—–-] )/;
const MAX_TOPIC_WORDS = 5;
const MAX_TOPIC_LENGTH = 100;
const LAST_COLON = /:[*_]{0,2}$/;
/** `Here are a few options:` */
const INTRODUCES_OPTIONS = new RegExp(String.raw`\b(?:${OPTION_WORDS})e?s\b[^.?]{0,60}:$`, 'i');
const UNFINISHED = /\p{Ll}/u;
const OPENS_SENTENCE = /^[^\p{Ll}`]/u;
const INDIRECT_QUESTION = /^(?:how|what|which|when|where|who|why|if)\b/;
const ANNOUNCES_QUESTIONS = /\b(?:question|open|deci[ds]|settle|resolv|clarif|confirm|still|also|other|more|further)/i;
const VERDICT = /^\p{L}{1,20}: (?:\S+ ){4}/u;
const FIELD_NAME = /^\*\*([^*:]{1,30})\*\*(?!:)/;
const ONLY_CODE = /^`[^`?]{1,100}`[.,;]?$/;
const OPENS_BRACKET = /^\\?\[[^\]]*$/;
const CLOSES_BRACKET = /^[^[]*\]$/;

/** Whether a list belongs to the question above it, although it is not indented. */
function continuesQuestion({ context, list, above, pending }: ListCandidate): boolean {
  if (pending === undefined) return false;
  const { head } = pending.extent;
  const isIntroduced = above?.kind === 'paragraph' && above !== head && elaborates(context, above);
  const isNextInCount = list[0]?.item?.number === (head.item?.number ?? Number.NaN) + 1;
  if (head.kind === 'item') return (isIntroduced && !isNextInCount) || areDetailsOf(context, head, list);
  if (!pending.isPlain || context.labelAt((list[0] as Piece).start)?.meaning?.name === 'answer') return true;
  // `A way to migrate could` continues in a list of steps.
  const goesOn = above === head && !pending.asks && UNFINISHED.test(textOfLines(context, head).slice(-1));
  if (goesOn && !list.some((item) => asksOrDoubts(textOfLines(context, item), context.lexicon))) return true;
  const introduction = above?.kind === 'paragraph' ? textOfLines(context, above) : '';
  if (INTRODUCES_OPTIONS.test(introduction) && !isAskingList(context, list)) return true;
  const followsColon = above === head && textOfLines(context, head).endsWith(':');
  return pending.asks && (isIntroduced || followsColon || !isAskingList(context, list));
}

/** `- **Date** it was raised`, `- **Question**`, `- **Status**` */
function isLegend({ context, list }: ListCandidate): boolean {
  const texts = list.map((piece) => textOfLines(context, piece));
  const names = texts.map((text) => context.meaningOf(FIELD_NAME.exec(text)?.[1] ?? '').meaning?.name);
  return names.includes('question') && names.includes('status') && !texts.some(asks);
}

/** `[List what is open, such as:` above `- edge cases]` */
function isBracketedHint({ context, list, above }: ListCandidate): boolean {
  const [opener, closer] = [above, list.at(-1)].map((piece) => (piece ? textOfLines(context, piece).trim() : ''));
  return OPENS_BRACKET.test(opener as string) && CLOSES_BRACKET.test(closer as string);
}

/** `Rules:` above `- A question that is settled leaves this file` */
function isGuide({ context, list, above }: ListCandidate): boolean {
  if (above?.kind !== 'paragraph' || !textOfLines(context, above).endsWith(':')) return false;
  const texts = list.map((piece) => textOfLines(context, piece));
  const aboutFile = texts.filter((text) => isAboutSection(text, context.lexicon));
  return aboutFile.length * 2 >= texts.length && !texts.some(asks) && !isAskingList(context, list);
}

/** `- [ ] Settled questions have left the register`, in a checklist or an agent's prompt. */
function isProcedure({ context, list }: ListCandidate): boolean {
  if (!context.isInstructions) return false;
  const texts = list.map((piece) => textOfLines(context, piece));
  return texts.some(speaksOfQuestions) && !texts.some((text) => asks(text) || isCertain(context.opening(text)));
}

/** `I can also help you to:` above a list, below the rule that closes some questions. */
function isAfterword({ context, setting, list, above, group, isPastRule }: ListCandidate): boolean {
  if (!isPastRule || group !== setting.group || above?.kind !== 'paragraph') return false;
  const introduction = textOfLines(context, above);
  const raises = (piece: Piece): boolean => asksOrDoubts(textOfLines(context, piece), context.lexicon);
  return (
    LAST_COLON.test(introduction.slice(-3)) &&
    !raises(above) &&
    !namesSection(introduction, context.lexicon) &&
    !list.some(raises) &&
    !isAskingList(context, list)
  );
}

/** `The pilot stops if:` above `- fewer than ten members join;`, below a list that asks. */
function endsOtherSentence({ context, setting, list, above, group, followsAskingList }: ListCandidate): boolean {
  if (!followsAskingList || group !== setting.group || above?.kind !== 'paragraph') return false;
  const { lexicon } = context;
  const introduction = textOfLines(context, above);
  const isClause = (piece: Piece): boolean => {
    const text = textOfLines(context, piece);
    return !OPENS_SENTENCE.test(text) && !INDIRECT_QUESTION.test(text) && !raisesDoubt(context, piece);
  };
  return (
    introduction.endsWith(':') &&
    !asksOrDoubts(introduction, lexicon) &&
    !ANNOUNCES_QUESTIONS.test(introduction) &&
    list.every(isClause)
  );
}

/** `Required fields:` above a list of names in code. */
function isListOfNames({ context, list, above }: ListCandidate): boolean {
  const introduction = above?.kind === 'paragraph' ? textOfLines(context, above) : '';
  return (
    LAST_COLON.test(introduction.slice(-3)) &&
    list.every((piece) => piece.item?.box === undefined && ONLY_CODE.test(textOfLines(context, piece))) &&
    !asksOrDoubts(introduction, context.lexicon) &&
    !ANNOUNCES_QUESTIONS.test(introduction)
  );
}

function raisesDoubt(context: Context, piece: Piece): boolean {
  return (
    boxStatus(piece.item, context.lexicon) === 'Open' || asksOrDoubts(textOfLines(context, piece), context.lexicon)
  );
}

/** `- [hives.md](hives.md) — Hive layout` */
function isLinkEntry(context: Context, piece: Piece): boolean {
  const text = textOfLines(context, piece);
  return DOCUMENT_LINK.test(text) && context.opening(text) === undefined && !raisesDoubt(context, piece);
}

/** `None at present. Two choices are fixed:` above a list. `None blocking the pilot.` leaves room for others. */
function isAfterNone({ context, list, above, group }: ListCandidate): boolean {
  if (above?.kind !== 'paragraph' || group !== undefined) return false;
  const { lexicon } = context;
  const text = textOfLines(context, above);
  const term = termOf(firstClause(text));
  if (!saysNone(text, lexicon) || !lexicon.empties.has(term) || lexicon.blockingTags.isIn(termOf(text))) return false;
  return !list.some(
    (piece) => raisesDoubt(context, piece) || findMarks(textOfLines(context, piece), lexicon).length > 0,
  );
}

/** A list in the prose under `Resolved: the scanner drops the last digit`. */
function isEvidence({ context, setting, list, above, group }: ListCandidate): boolean {
  if (!setting.hasOtherForms || group?.status !== 'Resolved' || above?.kind !== 'paragraph') return false;
  const isVerdict = VERDICT.test(context.page.text.slice(group.start, group.end));
  return isVerdict && !isAskingList(context, list) && !list.some((piece) => raisesDoubt(context, piece));
}

/** `- The scanner arrives in May` under `Open items`, where each item is a sentence without a box, an ID, a mark or a word for a choice. */
function isListOfWork({ context, setting, list, group }: ListCandidate): boolean {
  const isEntry = (piece: Piece): boolean => {
    const text = textOfLines(context, piece);
    const isMarked = isAskingList(context, [piece]) || findMarks(text, context.lexicon).length > 0;
    const start = text.slice(0, MAX_TOPIC_LENGTH);
    const isTopic = !text.endsWith('.') && countWords(termOf(start)) <= MAX_TOPIC_WORDS;
    return isMarked || isTopic || mentionsChoice(start) || raisesDoubt(context, piece);
  };
  return (
    group === undefined &&
    mayListWork(setting.title) &&
    !isTeamSection(setting.title, context.lexicon) &&
    !list.some(isEntry)
  );
}

/** `1. **Fees.** Do we charge? Most libraries do.` */
function areTitledQuestions({ context, list }: ListCandidate): boolean {
  const isTitled = (piece: Piece): boolean =>
    piece.item?.number !== undefined && textOfLines(context, piece).startsWith('**');
  return list.length > 2 && list.every(isTitled) && isAskingList(context, list);
}

function opensByAsking(context: Context, item: Piece): boolean {
  return endsAsking(firstSentence(oneLine(textOfLines(context, item))));
}

/** What a list is. With the role `question`, each of its items may be one. */
export const LIST_RULES: RuleTable<ListCandidate, ReaderRule<'question' | 'part' | 'aside'>> = [
  {
    name: 'list-continues-question',
    role: 'part',
    why: 'The list gives the details, options or answer of the question above it.',
    applies: continuesQuestion,
  },
  {
    name: 'legend-list',
    role: 'aside',
    why: 'The list says which fields a question has.',
    remedy: REWORD,
    applies: isLegend,
  },
  {
    name: 'bracketed-hint',
    role: 'aside',
    why: "The list stands inside the brackets of a template's hint.",
    applies: isBracketedHint,
  },
  {
    name: 'guide-list',
    role: 'aside',
    why: 'The list says how the questions are kept, and asks nothing.',
    applies: isGuide,
  },
  {
    name: 'list-in-instructions',
    role: 'aside',
    why: "The file is an agent's skill or prompt, a checklist or a guide, and the list speaks of questions but asks none.",
    remedy: REWORD,
    applies: isProcedure,
  },
  {
    name: 'afterword-list',
    role: 'aside',
    why: 'The list has its own introduction below the line that closes the questions, and raises no doubt.',
    applies: isAfterword,
  },
  {
    name: 'list-ends-sentence',
    role: 'aside',
    why: 'The list follows the questions, ends a sentence about something else, and raises no doubt.',
    remedy: REWORD,
    applies: endsOtherSentence,
  },
  {
    name: 'list-of-names',
    role: 'aside',
    why: 'Each item is only a name in code, and the line that introduces them raises no doubt.',
    remedy: REWORD,
    applies: isListOfNames,
  },
  {
    name: 'list-of-links',
    role: 'aside',
    why: 'Each item opens with a link to another document, and none raises a doubt.',
    remedy: REWORD,
    applies: ({ context, list, group }) => group === undefined && list.every((piece) => isLinkEntry(context, piece)),
  },
  {
    name: 'list-after-none',
    role: 'aside',
    why: 'The paragraph above says that there are no questions, and no item raises a doubt.',
    remedy: REWORD,
    applies: isAfterNone,
  },
  {
    name: 'statements-under-caption',
    role: 'aside',
    why: 'Outside a section at least half of the items under a caption have to ask, and fewer do.',
    applies: ({ context, setting, list }) => setting.under === 'caption' && !isAskingList(context, list),
  },
  {
    name: 'list-after-fields',
    role: 'aside',
    why: 'The list comes after the last field of a question that has a heading.',
    applies: ({ setting }) => setting.under === 'question',
  },
  {
    name: 'evidence-under-verdict',
    role: 'aside',
    why: 'The heading states one result, among questions with headings, and the list below its prose asks nothing.',
    remedy: REWORD,
    applies: isEvidence,
  },
  {
    name: 'item-under-status',
    role: 'question',
    why: 'The item stands under a heading or caption that names a status.',
    applies: ({ setting, group }) => group !== undefined && (setting.under === 'topic' || group !== setting.group),
  },
  {
    name: 'numbered-items-ask',
    role: 'question',
    why: 'The section has questions in another form too, but every item of this numbered list ends by asking.',
    applies: ({ context, setting, list }) =>
      setting.under === 'section' &&
      setting.hasOtherForms &&
      list.every((piece) => piece.item?.number !== undefined && endsAsking(textOfLines(context, piece))),
  },
  {
    name: 'titled-items-ask',
    role: 'question',
    why: 'The section has questions in another form too, but this numbered list has bold titles, and half of its items ask.',
    applies: (candidate) =>
      candidate.setting.under === 'section' && candidate.setting.hasOtherForms && areTitledQuestions(candidate),
  },
  {
    name: 'items-ask-under-topic',
    role: 'question',
    why: 'The item stands under a topic of a questions section, in a list that asks.',
    applies: ({ context, setting, list }) =>
      setting.under === 'topic' && (isAskingList(context, list) || list.some((item) => opensByAsking(context, item))),
  },
  {
    name: 'list-beside-questions',
    role: 'aside',
    why: 'The section keeps its questions under headings, in a table or in a subsection, so this list is taken for notes.',
    applies: ({ setting }) => setting.hasOtherForms,
  },
  {
    name: 'list-of-work',
    role: 'aside',
    why: 'The title is for tasks or notes as much as for questions, and the items are sentences that neither ask nor name a choice.',
    applies: isListOfWork,
  },
  {
    name: 'details-of-one-question',
    role: 'aside',
    why: 'The title is about a single question, and fewer than half of these items ask.',
    applies: ({ context, setting, list }) =>
      mentionsOneQuestion(setting.title) && list.length > 2 && !isAskingList(context, list),
  },
  {
    name: 'statements-in-file',
    role: 'aside',
    why: 'The list follows prose and raises no doubt, in a file of questions whose other lists ask.',
    applies: ({ context, setting, list, above }) =>
      setting.under === 'topic' &&
      setting.isAskingFile &&
      above !== undefined &&
      !list.some((piece) => raisesDoubt(context, piece)),
  },
  {
    name: 'item-in-section',
    role: 'question',
    why: 'The item stands in a list of a questions section.',
  },
];
