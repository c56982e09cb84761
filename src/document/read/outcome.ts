import { foldLookAlikes } from '../../markdown/page.js';
import { LABELS } from '../question.js';
import { keyOf } from '../wording.js';
import type { Draft } from './entry.js';
import { type Label, matchLabel } from './label.js';
import type { Lexicon } from './lexicon.js';
import { isLeaning } from './placeholder.js';
import { findMark } from './status.js';
import { withoutCloser } from './value.js';

const STRUCK = /^(\*\*)?~~(?!~)/;
/** Where a label may start inside a line: at bold, or after the end of a sentence or a dash. */
const LABEL_PLACE = /[ \n](?=\*\*)|(?:[?.—–→]|\*\*|~~| ->?) (?=[\p{Lu}_])|\n/gu;
const DANGLING = /(?: ?[—–→]| ->?)$/;
const LEADING_DASH = /^(?:[—–→:]|->?(?= )) ?/;
const LETTER = /[\p{L}\p{N}]/u;
const MAX_TRIES = 20;

function findAnswerLabel(text: string, lexicon: Lexicon): Label | undefined {
  const folded = foldLookAlikes(text);
  let tries = 0;
  for (const { index, 0: found } of folded.matchAll(LABEL_PLACE)) {
    if (++tries > MAX_TRIES) break;
    const label = matchLabel(folded, index + found.length, lexicon, 'inline');
    if (label?.meaning?.name === 'answer' && label.text !== 'A' && LETTER.test(folded.slice(label.end))) return label;
  }
  return undefined;
}

/** Unwraps a text that opens struck through. What follows the struck part comes apart. */
export function unstrike(text: string): { struck: string; after: string } | undefined {
  const [opener, bold = ''] = STRUCK.exec(text) ?? [];
  const close = opener === undefined ? -1 : text.indexOf('~~', opener.length);
  if (opener === undefined || close === -1 || !text.startsWith(bold, close + 2)) return undefined;
  return {
    struck: bold + text.slice(opener.length, close).trim() + bold,
    after: text.slice(close + 2 + bold.length).trim(),
  };
}

/** Takes the text of an item or a cell into a draft. It may hold its own outcome: `~~Which one?~~ **Decided: A**`. */
export function takeQuestionText(draft: Draft, written: string, lexicon: Lexicon): void {
  let text = written;
  const label = draft.written.answer ? undefined : findAnswerLabel(text, lexicon);
  if (label !== undefined) {
    draft.written.answer =
      label.style === 'enclosing' ? withoutCloser(text, label, text.length) : text.slice(label.end).trim();
    draft.decides = label.meaning?.decides === true;
    draft.mark ??= lexicon.statuses.exact(keyOf(label.text).split(' ')[0] as string);
    if (label.qualified) draft.notes.push({ label: `${LABELS.answer} note`, value: label.text });
    text = text.slice(0, label.start).trimEnd().replace(DANGLING, '');
  }
  const mark = draft.written.status ? undefined : findMark(text, lexicon);
  draft.mark = mark?.status ?? draft.mark;
  text = mark?.rest ?? text;
  const parts = unstrike(text);
  if (parts !== undefined) {
    const { struck, after } = parts;
    draft.struck = true;
    const answers = !draft.written.answer && LETTER.test(after) && !isLeaning(after, lexicon);
    if (answers) draft.written.answer = after.replace(LEADING_DASH, '');
    text = answers ? struck : `${struck} ${after}`.trim();
  }
  draft.written.question = text;
}

const MAX_TITLE_LENGTH = 80;
const BOLD_LEAD = /^\*\*([^*\n]{3,80}?)[.:]?\*\*/;
const SENTENCE = /^.*?(?:[?？。]|(?<!\b(?:e\.g|i\.e|vs|etc))\.(?= [\p{Lu}*`(]|$))/u;
const PAIRED = ['`', '**', '~~'];

/** A title for a question that has none: its bold lead, or its first sentence, cut short if it is long. */
export function titleFrom(question: string): string {
  const line = (question.slice(0, MAX_TITLE_LENGTH * 2).split(/\n[ \t]*(?:\n|[-*+>|`] ?|\d+\. )/)[0] as string).replace(
    /\s+/g,
    ' ',
  );
  const sentence = BOLD_LEAD.exec(line)?.[1] ?? SENTENCE.exec(line)?.[0] ?? line;
  const space = sentence.lastIndexOf(' ', MAX_TITLE_LENGTH);
  let title =
    sentence.length <= MAX_TITLE_LENGTH
      ? sentence
      : sentence.slice(0, space > 0 ? space : MAX_TITLE_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
  // A cut must not leave markup open.
  const open = PAIRED.filter((pair) => title.split(pair).length % 2 === 0).map((pair) => title.lastIndexOf(pair));
  for (const [opener, closer] of ['[]', '()']) {
    if (title.lastIndexOf(opener as string) > title.lastIndexOf(closer as string))
      open.push(title.lastIndexOf(opener as string));
  }
  const cut = Math.min(...open);
  if (cut > 0) title = title.slice(0, cut);
  return title.length < sentence.length ? `${title.trimEnd()}…` : title.trim();
}
