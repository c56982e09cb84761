import { sliceOf } from '../../../markdown/page.js';
import { matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';
import { hasWords } from '../../../text/wording.js';
import { isSpecificStatus } from '../../language/choose-language.js';
import { opensInLowerCase } from '../../language/sentences.js';
import { leadingStatus, statedWord } from '../../language/statuses.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Job } from '../forms/writer.js';
import { wordLike } from '../team-words.js';
import { dateLike } from './dates.js';

// A stamp is the status word that leads into an answer, with all that sets it off: `✅ **Locked 2026-03-01: gas.**`

const SYMBOL = String.raw`\p{So}\uFE0F?`;
const OPENING = new RegExp(`(?:${SYMBOL} ?)?([*_[(]{0,4})(?:${SYMBOL} ?)?$`, 'u');
/** What the template says of itself after the word: `by Ann`, `(see the minutes)`, `in v1.2`. */
const NOTE = String.raw`(?:\[[^[\]]{1,80}\]\([^()\s]{1,300}\)|\([^()]{0,100}\)|\.(?=[\p{L}\p{N}])|[^.:：—–→*_()[\]|\p{So}]){0,100}?`;
const PUNCTUATION = String.raw`[*_)\]]{0,4}(?: ${SYMBOL})?(?: \([^()]{0,60}\))?(?:(?: ?[:：]|\.(?![\p{L}\p{N}]))[*_)\]]{0,4})?(?: (?:[—–→]|--?>?)(?=\s))?`;
const ENDING = new RegExp(
  String.raw`${NOTE}(?=[*_)\]—–→|]| ?[:：]|\.(?![\p{L}\p{N}])| [—–→\p{So}]| --?>? |$)(${PUNCTUATION})`,
  'uy',
);
const OUTER_NOTE = / \([^()]*\)/;
const OUTER_CLOSERS = /^[*_]*/;
const CLOSERS = /[*_)\]]/g;
const BRACKET_OPENS = /^[*_]{0,2} ?\($/;
const CLOSER_OF: Readonly<Record<string, string>> = { '[': ']', '(': ')', '（': '）', '【': '】' };
const REACH = 12;

/** A template's stamp, with what another question gets before and after its answer. */
export interface AnswerStamp extends Span {
  readonly word: string;
  readonly lead: string;
  readonly closer: string;
}

/** `)**` for `**(`. */
export function closersOf(openers: string): string {
  return [...openers]
    .reverse()
    .map((opener) => CLOSER_OF[opener] ?? opener)
    .join('');
}

function stampAround({ habits, date }: Job, template: Entry, span: Span, answer: Span): AnswerStamp | undefined {
  const { page } = habits.doc;
  const before = page.text.slice(Math.max(template.start, span.start - REACH), span.start);
  const [opening, openers = ''] = OPENING.exec(before) as RegExpExecArray;
  const written = sliceOf(page, span);
  const word = isSpecificStatus(written) ? wordLike(habits, 'Resolved', written) : written;
  const start = span.start - opening.length;
  const between = page.text.slice(span.end, answer.start);
  // `Resolved (the long one)`
  if (BRACKET_OPENS.test(between)) {
    const closer = `)${closersOf(openers).slice(between.match(CLOSERS)?.length ?? 0)}`;
    return { start, end: answer.start, word, lead: opening + word + between, closer };
  }
  const [found, punctuation = ''] = matchAt(ENDING, page.text.slice(0, template.end), span.end) ?? [];
  const end = span.end + (found?.length ?? 0);
  // `resolved by the section above.` is a sentence.
  const isSetOff = opening !== '' || (punctuation !== '' && !(opensInLowerCase(written) && punctuation === '.'));
  if (!isSetOff || start > answer.end || hasWords(page.text.slice(end, answer.start))) return undefined;
  const ending = page.source.slice(end - punctuation.length, end).replace(OUTER_NOTE, '');
  const closed = ending.match(CLOSERS)?.length ?? 0;
  // The emphasis that `**Fuel — RESOLVED.**` closes is the title's.
  if (closed > openers.length) return undefined;
  const dated = date === undefined ? undefined : dateLike(page, span.end, date);
  const stopped = ending.length === closed && !ending.includes(')') ? `:${ending}` : ending;
  const rest = dated?.isOutside
    ? (ending.length === closed ? `${ending}:` : ending).replace(OUTER_CLOSERS, (closers) => closers + dated.text)
    : (dated?.text ?? '') + stopped;
  return {
    start,
    end,
    word,
    lead: opening + word + rest + (rest.endsWith('：') ? '' : ' '),
    closer: closersOf(openers).slice(closed),
  };
}

/** The stamp of a template's answer, if it has one. The reader may have taken it for a mark, a label or part of the answer. */
export function stampLike(job: Job, template: Entry): AnswerStamp | undefined {
  const { page, context } = job.habits.doc;
  const { answer, question } = template.places;
  if (answer === undefined || answer.field !== undefined) return undefined;
  const { status } = template.syntax.values;
  const stated = status && statedWord(page.text.slice(status.start, status.end), context.lexicon);
  const starts = [
    answer.start,
    answer.whole.start,
    ...(status && stated ? [status.start + stated.start] : []),
    ...template.syntax.claims.flatMap(({ source, start, end }) =>
      source === 'mark' ? [start] : source === 'strike-through' ? [end] : [],
    ),
    ...(question ? [question.end] : []),
  ];
  const stamps = starts
    .flatMap((start) => leadingStatus(page.text, context.lexicon, start) ?? [])
    .filter(
      (word) =>
        word.status === 'Resolved' && word.end <= template.end && !hasWords(page.text.slice(answer.start, word.start)),
    )
    .sort((a, b) => b.start - a.start)
    .flatMap((word) => stampAround(job, template, word, answer) ?? []);
  // In `**Resolved.** Shipped in May.` the second word is the answer's.
  return stamps.find(({ lead }) => lead.includes('*')) ?? stamps[0];
}
