import { LineKind } from '../../../markdown/block.js';
import { splitCells } from '../../../markdown/cells.js';
import type { Heading } from '../../../markdown/outline.js';
import { termOf } from '../../language/keys.js';
import {
  asksInEnglish,
  deliberates,
  introducesStandingQuestions,
  isNeutralTitle,
  isPromptingTitle,
  isTeamSection,
  mentionsAnswers,
  namesAnswers,
  namesReusableFile,
  namesReusableQuestions,
  quotesQuestion,
  saysUnsettled,
} from '../../language/other-questions.js';
import { isPlaceholder } from '../../language/placeholders.js';
import { type Certainty, isExactSection, namesSection } from '../../language/section-titles.js';
import { asks, firstClause } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import { LETTERS } from '../../language/written-words.js';
import type { Conditional, ReaderRule, RuleTable } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { LETTER_LABEL, opensQuestion, textOfLines } from '../lines/question-openers.js';
import { bodyBlocks, isQuestionAnywhere } from './evidence.js';
import type { SectionKind, Titled } from './node.js';

// The rules that say whether a title, or the name of a file, makes a questions section.

export type TitleRule = ReaderRule<'section' | 'content'>;

/** A heading, or the whole file, that may be a section. */
interface TitleCandidate {
  readonly context: Context;
  readonly all: readonly Titled[];
  readonly titled: Titled;
  /** How surely its title names one. */
  readonly certainty: Certainty;
  /** Whether another heading surely names the section for the open questions, so that this one is likely something else. */
  readonly hasOpenSection: boolean;
}

const ENTRY_START = /^ {0,3}(?:[-*+] |\d{1,9}[.)] |\||#)|^ {2}/;
const HEADING_MARKS = /^#{1,6} +/;
const MANY_HEADINGS = 8;
const MANY_QUESTIONS = 3;
const TRACKED_ID = /^[\s\d#|.*_[\]-]{0,16}O?Q-\w/;

function linesUnder({ page, overrides }: Context, heading: Heading, test: (line: number) => boolean): boolean {
  for (let line = heading.last + 1; line < heading.end; line++) {
    const kind = page.kinds[line];
    if ((kind === LineKind.text || kind === LineKind.heading) && !overrides.ignoresBlockAt(line) && test(line))
      return true;
  }
  return false;
}

/** Whether something under a heading asks: an item, a row, a subheading, or a paragraph that opens like a question. */
export function asksBelow(context: Context, all: readonly Titled[], { heading }: Titled): boolean {
  const isQuestion = (line: number): boolean => {
    const text = context.page.lines.text(line);
    return (
      (ENTRY_START.test(text) &&
        (asks(text) || isCertain(context.opening(textOfLines(context, { start: line, end: line + 1 }))))) ||
      (text.startsWith('|') && isCertain(context.opening(splitCells(text)[0] ?? ''))) ||
      !!opensQuestion(context, line) ||
      context.strongAt(line) === 'question'
    );
  };
  const isOpenGroup = ({ term }: Titled): boolean => context.lexicon.statuses.exact(term)?.status === 'Open';
  return (
    linesUnder(context, heading, isQuestion) ||
    all.slice(heading.index + 1, heading.endIndex).some((each) => isCertain(each.opening) || isOpenGroup(each))
  );
}

/** `Clarifications` above `- Q: … → A: …` is a log, whatever other sections the document has. */
function isLog(context: Context, { heading, term }: Titled): boolean {
  const { lexicon } = context;
  const word = lexicon.clarifications.from(term);
  // `Clarifications Needed` and `Clarifications and Open Questions` are sections like any other.
  if (word === undefined || isExactSection(term, lexicon) || lexicon.sectionHints.isIn(term.slice(word.end + 1)))
    return false;
  return linesUnder(context, heading, (line) => {
    const text = textOfLines(context, { start: line, end: line + 1 });
    return LETTER_LABEL.test(text) || isCertain(context.opening(text));
  });
}

/** In instructions, `Questions to answer` only hints, and so does a longer title above steps that ask nothing. */
function isHintInInstructions(context: Context, all: readonly Titled[], titled: Titled): boolean {
  const { term, title, heading } = titled;
  if (!context.isInstructions || isTeamSection(term, context.lexicon)) return false;
  if (isPromptingTitle(term)) return true;
  const { lexicon } = context;
  const phrase = lexicon.sections.from(term);
  if (isExactSection(termOf(firstClause(title)), lexicon) || (phrase && lexicon.qualifiers.from(term, phrase.end + 1)))
    return false;
  const isStep = (line: number): boolean => ENTRY_START.test(context.page.lines.text(line));
  return linesUnder(context, heading, isStep) && !asksBelow(context, all, titled);
}

/** Whether nothing says that the questions under a title are tracked: the vocabulary, a status, or an ID such as `Q-001`. */
function isUntracked({ context, titled: { heading, term, title } }: TitleCandidate): boolean {
  const { lexicon, page } = context;
  if (isTeamSection(term, lexicon) || groupStatus(title, lexicon) !== undefined) return false;
  if (saysUnsettled(term)) return false;
  const isTracked = (line: number): boolean =>
    context.strongAt(line) === 'status' || TRACKED_ID.test(page.lines.text(line));
  return !linesUnder(context, heading, isTracked);
}

/** Whether every line that asks under a heading does so in quotation marks. */
function isScript({ context, titled: { heading } }: TitleCandidate): boolean {
  const { lines } = context.page;
  const asksItself = (line: number): boolean => asks(lines.text(line)) && !quotesQuestion(lines.text(line));
  return (
    !linesUnder(context, heading, asksItself) &&
    linesUnder(context, heading, (line) => quotesQuestion(lines.text(line)))
  );
}

/** Whether a heading has many subheadings, and something asks under hardly any, as in a manual whose subject is questions. */
function isAboveOtherContent({ context, all, titled: { heading } }: TitleCandidate): boolean {
  const below = all.slice(heading.index + 1, heading.endIndex);
  const isAsking = ({ heading: each }: Titled): boolean =>
    asks(each.raw) ||
    linesUnder(context, { ...each, end: each.bodyEnd }, (line) => asks(context.page.lines.text(line)));
  return below.length >= MANY_HEADINGS && below.filter(isAsking).length * 4 < below.length;
}

/** Whether several lines ask under a heading, and none of them what the writers should do. */
function isQuestionnaire({ context, titled: { heading, term } }: TitleCandidate): boolean {
  const { lines } = context.page;
  let asking = 0;
  const isOwn = (line: number): boolean => {
    asking += Number(asksInEnglish(lines.text(line)));
    return deliberates(lines.text(line)) || context.labelAt(line)?.meaning !== undefined;
  };
  return isNeutralTitle(term) && !linesUnder(context, heading, isOwn) && asking >= MANY_QUESTIONS;
}

/** `Questions` and then `Answers`, each with a subheading for every question. */
function isQuiz({ context, all, titled: { heading } }: TitleCandidate): boolean {
  const next = all[heading.endIndex];
  const hasSubheadings = ({ index, endIndex }: Heading): boolean => endIndex > index + 1;
  if (next === undefined || context.lexicon.labels.exact(next.term)?.name !== 'answer') return false;
  return hasSubheadings(heading) && hasSubheadings(next.heading);
}

/** `Questions and answers`, where each `Q:` has its `A:`. */
function isFaq({ context, titled: { heading, term } }: TitleCandidate): boolean {
  let [asked, answered] = [0, 0];
  const count = (line: number): boolean => {
    const label = context.labelAt(line);
    const words = context.page.lines.text(line).replace(HEADING_MARKS, '');
    asked += Number(LETTER_LABEL.test(words));
    const answer =
      label?.text === LETTERS.answer ? context.page.text.slice(label.end, context.page.lines.end(line)) : '';
    answered += Number(!isPlaceholder(answer.trim(), context.lexicon));
    return false;
  };
  return mentionsAnswers(term) && !linesUnder(context, heading, count) && asked >= MANY_QUESTIONS && answered >= asked;
}

export function certaintyOf(context: Context, all: readonly Titled[], titled: Titled): Certainty {
  const { heading, opening, title, term } = titled;
  const certainty = term === '' ? undefined : namesSection(title, context.lexicon, term);
  // `7: Open questions about fees`, above the fields of a question, is a question itself.
  if (certainty && opening && isQuestionAnywhere(context, heading, opening)) return undefined;
  return certainty === 'surely' && isHintInInstructions(context, all, titled) ? 'perhaps' : certainty;
}

/** Titles that make a section wherever they stand. */
export const TITLE_RULES: readonly Conditional<TitleCandidate, TitleRule & { readonly kind?: SectionKind }>[] = [
  {
    name: 'clarifications-log',
    role: 'section',
    kind: 'log',
    why: 'This is a log of clarifications as spec-kit writes it, so its answered items are settled.',
    applies: ({ context, titled }) => isLog(context, titled),
  },
  {
    name: 'title-names-questions',
    role: 'section',
    why: 'The title names a questions section.',
    applies: ({ certainty }) => certainty === 'surely',
  },
];

/** Titles such as `Questions for Legal`, outside every section. */
export const HINT_RULES: RuleTable<TitleCandidate, TitleRule> = [
  {
    name: 'hint-beside-section',
    role: 'content',
    isDoubtful: true,
    why: 'The title hints at questions, but the document has a section that is named for its open ones.',
    applies: ({ hasOpenSection }) => hasOpenSection,
  },
  {
    name: 'hint-under-aside',
    role: 'content',
    isDoubtful: true,
    why: 'The title hints at questions, but stands under a heading such as FAQ or References.',
    applies: ({ context, all, titled }) =>
      context.lexicon.asides.has(all[titled.heading.parent?.index ?? -1]?.term ?? ''),
  },
  {
    name: 'hint-without-questions',
    role: 'content',
    isDoubtful: true,
    why: 'The title hints at questions, but no item, row or subheading under it asks.',
    applies: ({ context, all, titled }) => !asksBelow(context, all, titled),
  },
  {
    name: 'hint-in-instructions',
    role: 'content',
    isDoubtful: true,
    why: "The title hints at questions, but the file is an agent's skill or prompt, a template or a guide.",
    applies: (candidate) => candidate.context.isInstructions && isUntracked(candidate),
  },
  {
    name: 'hint-at-reusable-questions',
    role: 'content',
    isDoubtful: true,
    why: 'The title is that of a checklist, a step of a procedure, or the questions that readers often have.',
    applies: (candidate) => namesReusableQuestions(candidate.titled.term) && isUntracked(candidate),
  },
  {
    name: 'hint-at-standing-questions',
    role: 'content',
    isDoubtful: true,
    why: 'The title hints at questions, but the text under it says that they are asked each time, or that a product answers them.',
    applies: (candidate) => {
      const { context, titled } = candidate;
      const [lead] = bodyBlocks(context, titled.heading);
      const isStanding = lead?.kind === 'paragraph' && introducesStandingQuestions(context.page.lines.text(lead.first));
      return isStanding && isUntracked(candidate);
    },
  },
  {
    name: 'hint-at-answers',
    role: 'content',
    isDoubtful: true,
    why: 'The title announces the answers to questions that were asked elsewhere.',
    applies: (candidate) => namesAnswers(candidate.titled.term) && isUntracked(candidate),
  },
  {
    name: 'hint-above-quotations',
    role: 'content',
    isDoubtful: true,
    why: 'The title hints at questions, but all of them are in quotation marks, as in a script or a FAQ.',
    applies: (candidate) => isScript(candidate) && isUntracked(candidate),
  },
  {
    name: 'hint-above-other-content',
    role: 'content',
    isDoubtful: true,
    why: 'The title hints at questions, but nothing asks under more than three quarters of its many subheadings.',
    applies: (candidate) => isAboveOtherContent(candidate) && isUntracked(candidate),
  },
  {
    name: 'hint-above-questionnaire',
    role: 'content',
    isDoubtful: true,
    why: 'The title does not say that the questions are open, and none asks what the team should do, as in a checklist.',
    applies: (candidate) => isQuestionnaire(candidate) && isUntracked(candidate),
  },
  {
    name: 'hint-above-faq',
    role: 'content',
    isDoubtful: true,
    why: 'The title announces questions and answers, and each of several has its answer, as in a FAQ.',
    applies: (candidate) => isFaq(candidate) && isUntracked(candidate),
  },
  {
    name: 'hint-above-quiz',
    role: 'content',
    isDoubtful: true,
    why: 'The title hints at questions, but the next heading has their answers, as in a quiz.',
    applies: (candidate) => isQuiz(candidate) && isUntracked(candidate),
  },
  {
    name: 'title-hints-at-questions',
    role: 'section',
    why: 'The title hints at questions, and something under it asks.',
  },
];

/** Files named like `open-questions.md` or `questions.md`. */
export const FILE_RULES: RuleTable<TitleCandidate, TitleRule> = [
  {
    name: 'file-with-own-section',
    role: 'content',
    isDoubtful: true,
    why: 'The file is named for questions, but has a section for the open ones, so the rest is taken for something else.',
    remedy: 'To have another heading read, put {section} above it.',
    applies: ({ hasOpenSection }) => hasOpenSection,
  },
  {
    name: 'file-without-questions',
    role: 'content',
    isDoubtful: true,
    why: "The file's name hints at questions, but no item, row or heading in it asks.",
    remedy: 'To have it read, put {section} above its first heading.',
    applies: ({ context, all, titled, certainty }) => certainty === 'perhaps' && !asksBelow(context, all, titled),
  },
  {
    name: 'file-about-other-questions',
    role: 'content',
    isDoubtful: true,
    why: "The file's name hints at questions, but its title is that of a checklist, a FAQ or a product's own questions.",
    remedy: 'To have it read, put {section} above its first heading.',
    applies: ({ all: [first], certainty }) => certainty === 'perhaps' && namesReusableFile(first?.term ?? ''),
  },
  {
    name: 'file-names-questions',
    role: 'section',
    why: 'The file is named for its questions, so all of it is a section.',
    remedy: 'To take a heading out, put {ignore} above it.',
  },
];
