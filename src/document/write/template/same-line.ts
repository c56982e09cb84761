import type { Page } from '../../../markdown/page.js';
import { sliceOf } from '../../../markdown/page.js';
import { matchAt } from '../../../text/patterns.js';
import { hasWords } from '../../../text/wording.js';
import { isSpecificStatus } from '../../language/choose-language.js';
import { firstOf } from '../../language/language.js';
import { endsAsking } from '../../language/sentences.js';
import type { ValueRule } from '../../read/decisions/rule.js';
import { ANSWER_RULES } from '../../read/fields/answer-rules.js';
import type { Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import { isQuotedValue } from '../forms/fields.js';
import { inlineFrame } from '../forms/item.js';
import type { Job, SameLine } from '../forms/writer.js';
import { isOwnValue } from '../habits.js';
import { saysMore } from '../lost-words.js';
import { FIRST_BLOCK_END } from '../placement.js';
import { wordLike } from '../team-words.js';
import { dateLike, withOwnDate } from './dates.js';
import { introducesAnswer, markOf } from './marks.js';
import { strikeLike } from './strike.js';

// Many teams answer on the question's own line: `~~Which fuel?~~ — **Resolved.** Gas.`

/** What stands between a question and its mark or answer. */
const SEPARATOR = /[*_~]*\s*(?:([—–→·]|--?>?)(?=\s)\s*)?(\p{So}\uFE0F? ?)?([*_]{0,2})/uy;
/** What follows a mark's word, after any note: its punctuation, and whether that is inside its emphasis. */
const AFTER_WORD = /[^.:*_—–\n]{0,40}?(?:([.:])(?=[*_]|\s)|[*_]{1,2}([.:])?|( [—–]))/y;
const LINE_BREAK = /\s*\n\s*/g;
const NOT_ON_LINE: readonly (ValueRule | undefined)[] = [ANSWER_RULES.extra, ANSWER_RULES.status, ANSWER_RULES.list];

/** The end of the first paragraph of a question's words, or of their cell. */
function endOfWords({ text }: Page, syntax: Syntax): number | undefined {
  const words = syntax.values.question;
  if (words === undefined || words.field !== undefined) return undefined;
  if (syntax.layout === 'row') return syntax.cells.find((cell) => cell && isOwnValue(cell, words))?.end;
  if (!('lead' in syntax)) return undefined;
  const length = text.slice(words.start, syntax.lead.end).search(FIRST_BLOCK_END);
  return words.start + length === syntax.lead.end ? syntax.lead.end : undefined;
}

/** The separator and the status word that a template has between its question and its answer, for another question. */
function frameOf({ habits, date }: Job, template: Entry): { separator: string; word: string; marked: string } {
  const { page, context } = habits.doc;
  const { claims } = template.syntax;
  const words = template.places.question;
  const from =
    claims.find(({ source }) => source === 'strike-through')?.end ??
    words?.parts.findLast((part) => hasWords(sliceOf(page, part)))?.end ??
    0;
  const [found, dash, symbol = '', emphasis = ''] = matchAt(SEPARATOR, page.text, from) as RegExpExecArray;
  const separator = dash === undefined ? ' ' : ` ${dash} `;
  const start = from + found.length;
  const match = context.lexicon.statuses.at(page.text, start);
  const isInTitle = page.text.slice(template.start, start - emphasis.length).split('**').length % 2 === 0;
  if (match?.value.status !== 'Resolved' || isInTitle || start >= template.end)
    return { separator, word: '', marked: symbol };
  const written = page.text.slice(start, match.end);
  const word = isSpecificStatus(written) ? wordLike(habits, 'Resolved', written) : written;
  const dated = date === undefined ? undefined : dateLike(page, match.end, date);
  const [, inside, outside, after] = matchAt(AFTER_WORD, page.text, match.end) ?? [];
  const stop = inside ?? (outside === undefined && after === undefined ? ':' : '');
  const rest = dated?.isOutside
    ? `${emphasis}${dated.text}:`
    : `${dated?.text ?? ''}${stop}${emphasis}${outside ?? after ?? ''}`;
  return { separator, word, marked: `${symbol}${emphasis}${word}${rest} ` };
}

/** How a question is answered on its own line, if its template is. One with a Status field or further blocks is not. */
export function sameLineLike(job: Job): SameLine | undefined {
  const { habits, syntax, template, date } = job;
  const { page } = habits.doc;
  const [at, answer] = [endOfWords(page, syntax), template?.places.answer];
  if (at === undefined || template === undefined || syntax.values.status?.field !== undefined) return undefined;
  const isOnLine =
    answer === undefined
      ? markOf(template, 'Resolved') !== undefined && template.syntax.values.status === undefined
      : answer.field === undefined &&
        answer.place !== 'cell' &&
        !isQuotedValue(page, answer) &&
        !NOT_ON_LINE.includes(answer.inferredBy) &&
        isOwnValue(template, answer);
  if (!isOnLine || (syntax.layout === 'row' && syntax.columns.index.answer !== undefined)) return undefined;
  const strikes = strikeLike(page, template.syntax, syntax, 'whole');
  const isStruck = strikes.at(-1)?.start === at;
  if (answer?.place === 'inline' || answer?.place === 'tag') {
    const label = withOwnDate(answer.label, date);
    const [lead = '', closer = ''] = saysMore(withOwnDate(label, undefined), habits.doc.context)
      ? [` **${firstOf(habits.language().decisions)}:** `]
      : (inlineFrame(page, { value: answer, entry: template, label }) ?? []);
    return {
      strikes,
      at,
      lead: lead.replace(LINE_BREAK, ' '),
      closer,
      settles: isStruck || answer.meaning?.decides === true,
    };
  }
  const { separator, word, marked } = frameOf(job, template);
  const mark = introducesAnswer(page, template, 'Resolved') ? markOf(template, 'Resolved') : undefined;
  // After anything but the question mark or a strike-through, only a label shows where the answer starts.
  if (isStruck || (endsAsking(page.text.slice(syntax.start, at)) && (mark === undefined || word !== '')))
    return { strikes, at, lead: separator + marked, closer: '', settles: isStruck || marked !== '' };
  const said = mark ? sliceOf(page, mark) : word;
  const settling = [said, said && wordLike(habits, 'Resolved', said)].find(
    (each) => habits.doc.context.meaningOf(each).meaning?.decides,
  );
  const label =
    settling === undefined ? habits.labelOf('answer') : settling.charAt(0).toUpperCase() + settling.slice(1);
  return {
    strikes,
    at,
    lead: `${separator === ' → ' ? separator : ' '}**${label}:** `,
    closer: '',
    settles: settling !== undefined,
  };
}
