import { LineKind } from '../../../markdown/block.js';
import type { Page } from '../../../markdown/page.js';
import { groupBy } from '../../../text/collections.js';
import type { Span } from '../../../text/position.js';
import type { Choice } from '../../format/question.js';
import { CHOSEN, OPTION_WORDS, PICKS, RECOMMENDED, RECOMMENDS } from '../../language/english-grammar.js';
import { endsAsking } from '../../language/sentences.js';
import { ANSWER_RULES } from '../fields/answer-rules.js';
import type { Entry } from './entry.js';
import { isImplied } from './implied-answer.js';

// The options that a question offers. They stay part of its text, and are neither questions nor answers.

/** An option, with the place of its checkbox if it has one. */
export interface WrittenChoice extends Choice {
  readonly box: Span | undefined;
}

/** One line of a question that could be an option. */
interface ChoiceLine {
  readonly label: string | undefined;
  readonly text: string;
  /** What stands before the text. Lines that open alike belong to one set of options. */
  readonly shape: string;
  readonly box: (Span & { readonly isTicked: boolean }) | undefined;
  /** Whether a line such as `Options:` introduces its list. */
  readonly isIntroduced: boolean;
}

const LINE = /(?:^|\r\n?|\n|<br ?\/?>)((?:(?!<br)[^\r\n])*)/g;
const OPENER = /^([ \t>]*)(#{1,6} +|[-*+] +|\d{1,2}[.)] +|\| *)?(\[[ xX]\] +)?/;
const SYMBOLS = String.raw`(?:\p{So}\uFE0F? ?)?`;
/** `**Option A:**`, `Option 2 (Recommended) —`, `(a)`, `**B.**`, or `A` alone in a cell. */
const LABEL = new RegExp(
  String.raw`^${SYMBOLS}[*_]{0,2}(?:(${OPTION_WORDS}) ([a-z]|\d{1,2})\b|\(([a-z])\)|([a-z])(?=[).:] |[).:]?[*_]{2}| *\|| [—–-] | \())`,
  'iu',
);
const AFTER_LABEL = /^[\s*_:.)|—–-]+/;
const INTRODUCES = new RegExp(
  String.raw`\b(?:${OPTION_WORDS}|choice)s\b[^.?\n]{0,40}(?::[*_]*|[*_]{2})\s*$|^#+ (?:\w+ )?(?:${OPTION_WORDS})s\b`,
  'i',
);
const note = (words: string): RegExp =>
  new RegExp(
    String.raw` ?[*_]{0,2}(?:[(\[][^()\[\]]{0,20}?\b(?<!not )(?:${words})\b[^()\[\]]{0,20}[)\]]|(?:[—–←✅⭐] ?|- )[*_]{0,2}(?:${words})[*_]{0,2}\.?$)`,
    'iu',
  );
const [RECOMMENDED_NOTE, CHOSEN_NOTE] = [note(RECOMMENDED), note(CHOSEN)];
const NAMED = String.raw`(?:${OPTION_WORDS}) \(?(\w{1,2})\b`;
const RECOMMENDATION = new RegExp(
  String.raw`\b(?<!not )(?:${RECOMMENDS})[\s*_:—–-]+(?:${NAMED}|\(?([A-Z])[).*,:])`,
  'i',
);
const OPENS_WITH_CHOICE = new RegExp(
  String.raw`^[\s*_✅]*(?:(?:${CHOSEN}|${PICKS})[\s*_:]+)?(?:${NAMED}|\(?(\w)(?:[).:*]| [—–-]|$))`,
  'iu',
);
const MAX_LINE = 2000;

function cleaned(text: string): string {
  const bare = text
    .replace(RECOMMENDED_NOTE, '')
    .replace(CHOSEN_NOTE, '')
    .replace(AFTER_LABEL, '')
    .split(/(?<!\\)\|/, 1)[0] as string;
  // The bold that opened before the label has no partner any more.
  return (bare.split('**').length % 2 === 0 ? bare.replace('**', '') : bare).trim();
}

function linesIn({ text, kinds, lines }: Page, { start, end }: Span): ChoiceLine[] {
  let isIntroduced = false;
  return Array.from(text.slice(start, end).matchAll(LINE)).flatMap(
    ({ index, 0: found, 1: whole = '' }, number): ChoiceLine[] => {
      const offset = start + index + found.length - whole.length;
      const line = whole.slice(0, MAX_LINE);
      if (line.trim() === '' || kinds[lines.lineAt(offset)] === LineKind.literal) return [];
      const [opener, indent = '', bullet = '', box] = OPENER.exec(line) as RegExpExecArray;
      const rest = line.slice(opener.length);
      const [written = '', word, named, bracketed, letter] = LABEL.exec(rest) ?? [];
      const wasIntroduced = isIntroduced;
      const introduces = written === '' && INTRODUCES.test(line);
      if (introduces || (bullet === '' && indent === '') || (bullet.startsWith('#') && !isIntroduced))
        isIntroduced = introduces;
      if (number === 0 || introduces || (bullet === '' && written === '')) return [];
      const tick = offset + indent.length + bullet.length + 1;
      return [
        {
          label: (named ?? bracketed ?? letter)?.toUpperCase(),
          text: rest.slice(written.length),
          shape: `${indent.length} ${bullet.replace(/\d+/, '1').trim()} ${word !== undefined} ${written !== ''}`,
          box: box === undefined ? undefined : { start: tick, end: tick + 1, isTicked: box[1] !== ' ' },
          isIntroduced: wasIntroduced && bullet[0] !== '|',
        },
      ];
    },
  );
}

/** Whether some lines that open alike are options: they count from A or 1 under a label, or something introduces them. */
function areOptions(set: readonly ChoiceLine[], { layout }: Entry): boolean {
  const [first, second] = set;
  if (first === undefined || second === undefined) return false;
  if (first.label !== undefined) return ['AB', '12'].includes(first.label + second.label);
  return (
    !set.some(({ text }) => endsAsking(text)) &&
    (first.isIntroduced ||
      (layout === 'heading' && set.every(({ box }) => box) && set.filter(({ box }) => box?.isTicked).length <= 1))
  );
}

/** The options of a question, from its list, subheadings, table or boxes. One that has no label gets its number. */
export function readChoices(page: Page, entry: Entry): WrittenChoice[] {
  const source = page.text.slice(entry.start, entry.end);
  if (!source.includes('\n') && !source.includes('<br')) return [];
  // The options may be part of an answer that is only implied.
  const answer = entry.answer === '' || isImplied(entry.places.answer) ? undefined : entry.places.answer;
  const before =
    answer && answer.start > entry.start && answer.end <= entry.end ? [{ start: entry.start, end: answer.start }] : [];
  // An answer may list the options again, or steps of its own.
  const lines = [...before, ...(before.length === 0 ? [entry] : [{ start: answer?.end ?? 0, end: entry.end }])].flatMap(
    (span) => linesIn(page, span),
  );
  const sets = [
    ...groupBy(lines, ({ shape, isIntroduced, label }) => `${shape} ${label === undefined && isIntroduced}`).values(),
  ];
  const set =
    sets.find((each) => each[0]?.label !== undefined && areOptions(each, entry)) ??
    sets.find((each) => areOptions(each, entry)) ??
    [];
  const pick = (pattern: RegExp, text: string): string | undefined =>
    pattern.exec(text)?.slice(1).find(Boolean)?.toUpperCase();
  const recommended = set.length === 0 ? undefined : pick(RECOMMENDATION, source);
  const picked =
    set.length === 0 || entry.answerRule === ANSWER_RULES.body
      ? undefined
      : pick(OPENS_WITH_CHOICE, entry.answer.slice(0, MAX_LINE));
  const labelled = groupBy(
    set.map((line, index) => ({ ...line, label: line.label ?? String(index + 1) })),
    ({ label }) => label,
  );
  return Array.from(labelled, ([label, [line]]) => {
    const { text, box } = line as ChoiceLine;
    const isChosen = picked === undefined ? box?.isTicked === true || CHOSEN_NOTE.test(text) : picked === label;
    return {
      label,
      text: cleaned(text),
      recommended: label === recommended || RECOMMENDED_NOTE.test(text) || text.includes('⭐'),
      chosen: isChosen,
      box,
    };
  });
}
