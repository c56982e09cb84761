// The English that shows a text to be a checklist, a script, a FAQ or a report on questions, and no list of open ones.

import { termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';

const MAX_LEAD_LENGTH = 160;
const MAX_PATH_LENGTH = 400;
/** `skills/review/notes.md`, `agents/critic.md`, `SKILL.md`, `prd-template.md`. A folder `.agents` holds their work. */
const INSTRUCTIONS_PATH =
  /(?:^|[\\/])(?:(?:skills|(?:\w{1,20}-)?prompts|templates|guides|how-?tos?|tutorials)[\\/]|(?:agents|commands(?:[\\/][^\\/]*)?|personas|instructions|rules)[\\/][^\\/]*$|(?:skill|agents|claude)\.mdx?$)|[-_.\\/](?:prompt|template|guide|checklist|playbook|tutorial)s?\.mdx?$|\.(?:agent|instructions)\.md$/i;
const REUSABLE_KINDS = 'common|frequent(?:ly)?|typical|anticipated|example|sample|rhetorical|guiding|probing|interview';
/** These are as often the subject of some questions, unless they stand directly before that word. */
const CHECKS =
  'self (?:assessment|reflection|check|review|test)|reflection|diagnostic|screening|sanity check|comprehension|red team|adversarial|daily|weekly|monthly';
const REUSABLE = new RegExp(
  [
    String.raw`\b(?:(?:${REUSABLE_KINDS})(?: \S+){0,3}|${CHECKS}) (?:questions|clarifications)\b`,
    String.raw`\bquestions (?:\S+ ){0,3}(?:for (?:each|every|any)|yourself|objections|ask (?:when|before|at|during))\b`,
    String.raw`\bquestions (?!to )(?:\S+ ){1,3}(?:ask|asks|asked)\b`,
    String.raw`\bquestions (?:guide|api|reference|template|catalog|checklist|examples|framework|bank)\b`,
    String.raw`^(?:step \d+\w? |(?:re )?ask )`,
  ].join('|'),
);
const STANDING_LEAD = new RegExp(
  [
    String.raw`^(?:every|each) (?:\S+ ){1,3}(?:should|must) (?:ask|answer)\b`,
    String.raw`^(?:the|this|an?) (?:\S+ )?(?:product|system|service|tool|dashboard|report|page) (?:should|must) (?:\S+ )?answer\b`,
  ].join('|'),
);
const ANSWERS = /^(?:\S+ ){0,2}(?:answers?|responses?|replies) to (?:\S+ ){0,4}questions\b/;
const STILL_OPEN = /\b(?:open|unresolved|unanswered|outstanding|remaining|pending|blocking)\b/;
const UNSETTLED =
  /^(?:open(?! ended)|unresolved|unanswered|outstanding|remaining) |\bquestions (?:\S+ ){0,3}(?:settle|decide)$/;
const PROMPTING = /^(?:clarifying questions|questions (?:to answer|to resolve|for discussion))\b/;
const RESOLUTIONS =
  /^(?:open )?questions? resolutions(?: |$)(?!needed|required|pending|to |and )|^(?:resolutions?|decisions) (?:of|on|to) (?:the )?(?:\S+ ){0,2}questions$/;
const COUNT = /\b\d{1,3} (?:OQs|open questions)\b/;
const QUOTED_QUESTION = /^[\s\d#|.)*_-]{0,12}(?:[^"“*]{1,60}\*\*:? )?["“][^"“”]{1,400}\?[*_]{0,2}["”]/;

/** Whether a file is an agent's skill or prompt, a template or a guide, by its name or its folder. */
export function isInstructionsPath(path: string | undefined): boolean {
  return path !== undefined && INSTRUCTIONS_PATH.test(path.slice(-MAX_PATH_LENGTH));
}

/** Whether the vocabulary option has a title, which no built-in word then overrules. */
export function isTeamSection(term: string, { teamTitles, vocabulary }: Lexicon): boolean {
  return teamTitles.sections.isIn(term) || (vocabulary.exactSections ?? []).some((title) => termOf(title) === term);
}

/** `Common setup questions`, `Questions to ask yourself`, `Step 2: Scope questions` */
export function namesReusableQuestions(term: string): boolean {
  return REUSABLE.test(term) && !STILL_OPEN.test(term);
}

/** `Every review should ask:`, `The dashboard must answer:` */
export function introducesStandingQuestions(line: string): boolean {
  return STANDING_LEAD.test(termOf(line.slice(0, MAX_LEAD_LENGTH)));
}

/** `Open unknowns`, `The questions to settle` */
export function saysUnsettled(term: string): boolean {
  return UNSETTLED.test(term);
}

/** `Answers to your questions` */
export function namesAnswers(term: string): boolean {
  return ANSWERS.test(term);
}

/** `Questions to answer`, which in instructions is what their reader has to find out each time. */
export function isPromptingTitle(term: string): boolean {
  return PROMPTING.test(term);
}

/** `Open-question resolutions`, `Decisions on the open questions` */
export function namesResolutions(term: string): boolean {
  return RESOLUTIONS.test(term);
}

/** `Open question: the loan period` */
export function namesOneQuestion(term: string): boolean {
  return term.startsWith('open question ');
}

/** Whether a text says how many questions something has: `RFC-7 (5 OQs)`. */
export function countsQuestions(text: string): boolean {
  return COUNT.test(text.slice(0, MAX_LEAD_LENGTH));
}

/** Whether a line opens with a question in quotation marks, perhaps after a label, as the lines of a script do. */
export function quotesQuestion(line: string): boolean {
  return QUOTED_QUESTION.test(line);
}
