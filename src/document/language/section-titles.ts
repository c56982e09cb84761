import {
  ABOUT_NOUNS,
  AND,
  CITING_SECTION,
  DENYING_SECTION,
  INSTRUCTION_VERBS,
  PLACE_WORDS,
  TASK_VERBS,
} from './english-grammar.js';
import { countWords, isUnspaced, termOf } from './keys.js';
import type { Lexicon } from './lexicon.js';
import { splitNumber } from './section-numbers.js';
import { endsAsking } from './sentences.js';

const MAX_TITLE_LENGTH = 200;
const PART_SEPARATOR = new RegExp(`[—–:(/,|&+（、，・]| - | ${AND} `);
const NAMES_PLACE = new RegExp(`^(?:${PLACE_WORDS}) `);
const CITES = new RegExp(`(?:^| )(?:${CITING_SECTION})(?: the)?$`);
const DENIES = new RegExp(`(?:^| )(?:${DENYING_SECTION})$`);
const TASK = new RegExp(String.raw`^(?:\w{1,8}\d |\w{1,8} \d{1,4} )?(?:${TASK_VERBS}) (?!on |to )`);
const FILE_NAME = /[\w-]{1,80}\.mdx?\b/;
const FILE_NAMES = new RegExp(FILE_NAME, 'g');
const BRACKETED = /\([^()]*\)/g;
const INSTRUCTION = new RegExp(String.raw`^(?:\w{1,8} \d{1,4} )?(?:${INSTRUCTION_VERBS}) (?!questions?\b|and )`);
const ABOUT_QUESTIONS = new RegExp(
  String.raw`\bquestions? (?:(?:${ABOUT_NOUNS})\b|(?:\S+ ){0,2}for (?:each|every) )`,
  'i',
);
const FILE_ENDING = /\.[a-z]{2,8}$/i;
const FOLDERS = /^.*[\\/]/s;
const WORD_BREAK = /[-_.]|(?<=[a-z])(?=[A-Z])/g;
const LEADING_LABEL = /^[^\p{L}]{0,12}(\p{L}[\p{L} ]{1,30}?)[-_ #]{0,2}\d{0,4}[*_\]]{0,2} ?[:.—–\]]/u;
/** How many words may stand before a section's phrase, and between two of its words. */
const MAX_BEFORE = 3;
const MAX_BETWEEN = 2;

export type Certainty = 'surely' | 'perhaps' | undefined;

/** Whether a title is that of something else than questions, such as `References` or `Risks`. */
export function isAsideTitle(term: string, { asides, doubtfulAsides, otherMatters, histories }: Lexicon): boolean {
  return asides.has(term) || doubtfulAsides.has(term) || otherMatters.has(term) || histories.has(term);
}

/** Whether the team's `asides` have a title. An entry with a `*` does not match a title that asks. */
export function isTeamAside(title: string, term: string, { teamTitles: { asides } }: Lexicon): boolean {
  return asides.exact(term) === true || (asides.has(term) && !endsAsking(title));
}

/** The index after a phrase's last word, if its other words follow the first closely. */
function endOfPhrase(words: readonly string[], start: number, phrase: readonly string[]): number | undefined {
  let at = start;
  for (const word of phrase.slice(1)) {
    const next = words.indexOf(word, at + 1);
    if (next === -1 || countWords(words.slice(at + 1, next).join(' ')) > MAX_BETWEEN) return undefined;
    at = next;
  }
  return at + 1;
}

/** `Open questions for Legal` names a section. `Unanswered Questions as Soft Blockers` only mentions questions. */
function certaintyOfPart(term: string, lexicon: Lexicon): Certainty {
  const words = term.split(' ');
  for (const [start, word] of words.entries()) {
    for (const phrase of lexicon.sectionPhrases.get(word) ?? []) {
      const end = endOfPhrase(words, start, phrase);
      if (end === undefined) continue;
      const [before, after] = [words.slice(0, start).join(' '), words.slice(end).join(' ')];
      const isWhole = countWords(after) <= 1 || lexicon.qualifiers.from(after) !== undefined;
      if (CITES.test(before) || lexicon.aboutWords.opens(before) || lexicon.aboutWords.opens(after)) return undefined;
      return isWhole && countWords(before) <= MAX_BEFORE && !DENIES.test(before) ? 'surely' : 'perhaps';
    }
  }
  const hint = lexicon.sectionHints.search(term);
  if (hint === undefined || CITES.test(term.slice(0, hint.start).trim()) || lexicon.aboutWords.opens(term))
    return undefined;
  return hint.end === term.length || countWords(term.slice(0, hint.start).trim()) <= 1 ? 'perhaps' : undefined;
}

function certaintiesOf(title: string, lexicon: Lexicon): Certainty[] {
  return [title, ...title.split(PART_SEPARATOR)].map((part) => certaintyOfPart(termOf(part), lexicon));
}

/** `Triage open questions`, `Open Question Governance`, `Hosting (settles an open question)`, `README.md and OPEN_QUESTIONS.md` */
function mayOnlyMention(title: string, term: string, lexicon: Lexicon): boolean {
  const rest = title
    .replace(BRACKETED, (note) => (isShortNote(termOf(note), lexicon) ? note : ''))
    .replace(FILE_NAMES, (name) => (name === title ? name : ''));
  if (INSTRUCTION.test(term) || ABOUT_QUESTIONS.test(rest)) return true;
  return rest !== title && !certaintiesOf(rest, lexicon).includes('surely');
}

/** `(open questions)` and `(the main open question)` say what stands below. */
function isShortNote(term: string, { sections, qualifiers }: Lexicon): boolean {
  const phrase = sections.search(term);
  return phrase !== undefined && countWords(term.slice(0, phrase.start).trim()) < MAX_BEFORE && !qualifiers.opens(term);
}

/** Whether a title names a questions section: `surely` like `Open Design Questions`, or `perhaps` like `Questions for Legal`. */
export function namesSection(title: string, lexicon: Lexicon, term: string = termOf(title)): Certainty {
  const { teamTitles } = lexicon;
  if (teamTitles.histories.has(term) || isTeamAside(title, term, lexicon)) return undefined;
  if (isExactSection(term, lexicon)) return 'surely';
  // `Open issues from the review` names one, where `Open issues in the tracker` is about a place.
  const exact = lexicon.exactSections.from(term);
  const rest = exact === undefined ? '' : term.slice(exact.end + 1);
  if (lexicon.qualifiers.opens(rest) && !NAMES_PLACE.test(rest) && !endsAsking(title))
    return ABOUT_QUESTIONS.test(title) && !teamTitles.sections.isIn(term) ? 'perhaps' : 'surely';
  if (title.length > MAX_TITLE_LENGTH || !lexicon.sectionWord.test(term) || endsAsking(title)) return undefined;
  if (lexicon.asides.has(term) && !teamTitles.sections.isIn(term)) return undefined;
  if (
    TASK.test(term) ||
    (FILE_NAME.test(title) && title.includes(' ') && !lexicon.sectionWord.test(termOf(title.replace(FILE_NAME, ''))))
  )
    return undefined;
  const certainties = certaintiesOf(title, lexicon);
  if (!certainties.includes('surely')) return certainties.find(Boolean);
  return mayOnlyMention(title, term, lexicon) && !teamTitles.sections.isIn(term) ? 'perhaps' : 'surely';
}

/** Whether a title says nothing but that questions follow. */
export function isExactSection(term: string, { sections, exactSections }: Lexicon): boolean {
  return sections.exact(term) === true || exactSections.has(term);
}

/** Whether a section shares its title with something else, as `Risks and Open Questions` does. */
export function isMixedTitle(title: string, { otherMatters }: Lexicon): boolean {
  const term = termOf(title);
  const found = otherMatters.search(term);
  // `Open questions about risk` is not.
  return found !== undefined && (found.start === 0 || PART_SEPARATOR.test(title) || isUnspaced(title));
}

/** Whether a text opens by calling itself something else than a question: `RISK-1:`, `**Assumption:**`. */
export function namesRiskOrAssumption(text: string, { otherMatters }: Lexicon): boolean {
  return otherMatters.has(termOf(LEADING_LABEL.exec(text)?.[1] ?? ''));
}

/** Whether a file is named for its questions, as `docs/OPEN_QUESTIONS.md` is. A bare `questions.md` perhaps is. */
export function namesFile(path: string, lexicon: Lexicon): Certainty {
  const name = path.replace(FOLDERS, '').replace(FILE_ENDING, '').replace(WORD_BREAK, ' ');
  const { title } = splitNumber(name);
  if (namesSection(title, lexicon) === 'surely') return 'surely';
  const term = termOf(title);
  return lexicon.sectionHints.has(term) && !isTeamAside(title, term, lexicon) ? 'perhaps' : undefined;
}
