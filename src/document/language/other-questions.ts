// The English that shows a text to be a checklist, a script, a FAQ or a report on questions, and no list of open ones.

import { NOT_ALL } from './english-grammar.js';
import { countWords, termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';
import { asks } from './sentences.js';

const MAX_LEAD_LENGTH = 160;
const MAX_PATH_LENGTH = 400;
/** `skills/review/notes.md`, `agents/critic.md`, `SKILL.md`, `prd-template.md`. A folder `.agents` holds their work. */
const INSTRUCTIONS_PATH =
  /(?:^|[\\/])(?:(?:skills|(?:\w{1,20}-)?prompts|(?:command-)?templates|guides|how-?tos?|tutorials|workflows?|runbooks?)[\\/]|(?:agents|commands(?:[\\/][^\\/]*)?|personas|instructions|rules)[\\/][^\\/]*$|(?:skill|agents|claude)\.mdx?$)|[-_.\\/](?:prompt|template|guide|checklist|playbook|tutorial|standard)s?\.mdx?$|\.(?:agent|instructions)\.md$/i;
const REUSABLE_KINDS =
  'common|frequent(?:ly)?|typical|anticipated|example|sample|rhetorical|guiding|motivating|probing|interview|skeptical';
/** These are as often the subject of some questions, unless they stand directly before that word. */
const CHECKS =
  'self (?:assessment|reflection|check|review|test)|reflection|diagnostic|screening|sanity check|comprehension|red team|adversarial|daily|weekly|monthly|review|feedback|reference research|reference|expected|likely|exit|evaluation|benchmark';
const REUSABLE = new RegExp(
  [
    String.raw`\b(?:(?:${REUSABLE_KINDS})(?: \S+){0,3}|${CHECKS}) (?:questions|clarifications)\b`,
    String.raw`\bquestions (?:\S+ ){0,3}(?:for (?:each|every|any)|yourself|objections|likely (?:at|from|to be asked)|ask (?:when|before|at|during))\b`,
    String.raw`\bquestions (?!to )(?:\S+ ){1,3}(?:ask|asks|asked)\b`,
    String.raw`\bquestions (?:guide|api|reference|template|catalog|checklist|examples|framework|bank|table|schema|documentation)\b`,
    String.raw`\b(?:two|three|four|five|six|seven|different) (?:\S+ )?questions\b(?! (?:for|to|about|before|that|we|i)\b)`,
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
  /^(?:open )?questions? (?:resolutions|rulings|dispositions)(?: |$)(?!needed|required|pending|to |and )|^(?:resolutions?|decisions) (?:of|on|to) (?:the )?(?:\S+ ){0,2}questions$|^answers to (?:the )?open questions$/;
const NOT_MADE = new RegExp(String.raw`\b(?:${NOT_ALL})\b`);
const DECISIONS_MADE =
  /^(?:fixed|locked|agreed|confirmed|accepted|approved) (?:\S+ )?decisions$|^(?:\S+ )?decisions (?:made|taken|reached|fixed|locked)$/;
/** `rfcs/0000-template.md`, `TEMPLATE.md`, `spec-template.md`. A design such as `0042-email-template.md` is none. */
const TEMPLATE_PATH =
  /(?:^|[\\/])(?:[0xn_-]{0,8}|(?:spec|plan|tasks|rfc|adr|prd|design|proposal|feature|requirements)[-_])template\.mdx?$|(?:^|[\\/])(?:templates[\\/][^\\/]*[-_.]template|_template[^\\/]*)\.mdx?$/i;
const ARCHIVED_PATH = /(?:^|[\\/])[_.]?archived?[\\/]/i;
/** A title in English that does not say that its questions wait for anyone. */
const NEUTRAL_TITLE =
  /^(?!.*\b(?:for|about|to|on|that|before|new|active|follow|unknowns|clarifications|decisions?)\b)[a-z\d ]*$/;
const ENGLISH_ASKING = /\b(?:is|are|was|do|does|did|can|how|what|which|who|why|when|where)\b/i;
const DELIBERATES = /\b(?:[Ww]e|[Oo]ur|us|I|[Ss]hould|[Ss]hall|vs)\b/;
const CHOICE =
  /\b(?:vs|versus|or|either|deci(?:de|sion)|confirm|choose|choice|pick|clarify|determine|verify|settle|consider|unspecified|undefined|unverified|open|exact|strategy|policy|naming)\b|(?:^|[*:.] ?)(?:which|how|what|where|when|who)\b/i;
const WORK_TITLE = /^(?:open|outstanding|unresolved) items\b|^(?:open|outstanding) issues\b/;
const BESIDE_NOTES = /\b(?:next steps|follow ups|notes|findings|quirks|gaps|blockers|roadmap|pre decisions)\b/;
const TASKS_TITLE = /\bnext (?:steps|actions)\b|\b(?:checklist|todos)$|^(?:history|defaults)\b/;
const ONE_QUESTION = /\bopen question\b/;
const ABOUT_QUESTIONS = /\b(?:questions|oqs)\b/;
const COUNT = /\b\d{1,3} (?:OQs|open questions)\b/;
const QUOTED_QUESTION = /^[\s\d#|.)*_-]{0,12}(?:[^"“*]{1,60}\*\*:? )?["“][^"“”]{1,400}\?[*_]{0,2}["”]/;

/** Whether a file is an agent's skill or prompt, a template or a guide, by its name or its folder. */
export function isInstructionsPath(path: string | undefined): boolean {
  return path !== undefined && INSTRUCTIONS_PATH.test(path.slice(-MAX_PATH_LENGTH));
}

/** Whether a file is the template that a team copies for each new document. */
export function isTemplatePath(path: string | undefined): boolean {
  return path !== undefined && TEMPLATE_PATH.test(path.slice(-MAX_PATH_LENGTH));
}

/** Whether a file stands in a folder such as `archive/`, and so tells of what was. */
export function isArchivedPath(path: string | undefined): boolean {
  return path !== undefined && ARCHIVED_PATH.test(path.slice(-MAX_PATH_LENGTH));
}

/** `Collection questions`, but not `Questions`, `Questions for Legal` or `Follow-up questions`. */
export function isNeutralTitle(term: string): boolean {
  return term.includes(' ') && NEUTRAL_TITLE.test(term) && !STILL_OPEN.test(term);
}

/** Whether a line asks in English, so that `deliberates` can judge it. */
export function asksInEnglish(line: string): boolean {
  return asks(line) && ENGLISH_ASKING.test(line);
}

/** Whether a line asks what its writers should do: `Do we charge?`, `Should loans renew?` */
export function deliberates(line: string): boolean {
  return DELIBERATES.test(line);
}

/** Whether a text has a word with which people name something to decide: `Oak vs. pine`, `Confirm the fee`. */
export function mentionsChoice(text: string): boolean {
  return CHOICE.test(text);
}

/** `Open items`, `Open questions / next steps` */
export function mayListWork(term: string): boolean {
  return WORK_TITLE.test(term) || BESIDE_NOTES.test(term);
}

/** `Settled questions leave this file` */
export function speaksOfQuestions(text: string): boolean {
  return ABOUT_QUESTIONS.test(termOf(text.slice(0, MAX_LEAD_LENGTH)));
}

/** `Suggested next steps`, `Release checklist`, `History` */
export function namesTasks(term: string): boolean {
  return TASKS_TITLE.test(term) && !term.includes('question');
}

/** `Storage (open question)`, `Blocked on an open question` */
export function mentionsOneQuestion(term: string): boolean {
  return ONE_QUESTION.test(term) && countWords(term) > 2;
}

/** Whether the vocabulary option has a title, which no built-in word then overrules. */
export function isTeamSection(term: string, { teamTitles, vocabulary }: Lexicon): boolean {
  return teamTitles.sections.isIn(term) || (vocabulary.exactSections ?? []).some((title) => termOf(title) === term);
}

/** `Common setup questions`, `Questions to ask yourself`, `Step 2: Scope questions` */
export function namesReusableQuestions(term: string): boolean {
  return REUSABLE.test(term) && !STILL_OPEN.test(term);
}

/** The same for the title of a file, where `Questions I would have asked` are the writer's own. */
export function namesReusableFile(term: string): boolean {
  return namesReusableQuestions(term) && !term.includes(' ask');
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

/** `Questions and answers` */
export function mentionsAnswers(term: string): boolean {
  return term.endsWith(' answers');
}

/** `Questions to answer`, which in instructions is what their reader has to find out each time. */
export function isPromptingTitle(term: string): boolean {
  return PROMPTING.test(term);
}

/** `Open-question resolutions`, `Decisions on the open questions`, `Fixed design decisions` */
export function namesResolutions(term: string): boolean {
  return RESOLUTIONS.test(term) || (DECISIONS_MADE.test(term) && !NOT_MADE.test(term));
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
