import { foldLookAlikes } from '../../../markdown/page.js';
import { hasWords, keyOf } from '../../../text/wording.js';
import { LABELS } from '../../format/question.js';
import type { Lexicon } from '../../language/lexicon.js';
import { isLeaning } from '../../language/placeholders.js';
import type { Draft } from '../interpret/entry.js';
import { type Label, matchLabel } from '../lines/labels.js';
import { findMark } from '../lines/marks.js';
import { matchAt } from '../lines/opening-id.js';
import { withoutCloser } from './value-spans.js';

const STRUCK = /^(\*\*)?~~(?!~)/;
/** Where a label may start inside a line: at bold, or after the end of a sentence or a dash. */
const LABEL_PLACE = /[ \n](?=\*\*)|(?:[?.—–→]|\*\*|~~| ->?) (?=[\p{Lu}_])|\n/gu;
const DANGLING = /(?: ?[—–→]| ->?)$/;
const LEADING_DASH = /^(?:[—–→:]|->?(?= )) ?/;
const SECOND_OPTION = /\bB\W{0,2}:/;
/** What stands between a question mark and a reply. */
const REPLY = /(\*\*)?(?: (→|->|=>)| [—–-])? (?=[^\s(])/y;
const MAX_TRIES = 20;

function findAnswerLabel(text: string, lexicon: Lexicon): Label | undefined {
  const folded = foldLookAlikes(text);
  if (!folded.includes(':') && !folded.includes('**')) return undefined;
  let tries = 0;
  for (const { index, 0: found } of folded.matchAll(LABEL_PLACE)) {
    if (++tries > MAX_TRIES) break;
    const label = matchLabel(folded, index + found.length, lexicon, 'inline');
    if (
      label?.meaning?.name === 'answer' &&
      (label.text !== 'A' || !SECOND_OPTION.test(folded)) &&
      hasWords(folded.slice(label.end))
    ) {
      return label;
    }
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

/** Parts `Which one? → A`. Without the arrow, what follows a question is its answer only if the question is settled. */
function splitReply(text: string, isSettled: boolean): { question: string; answer: string } | undefined {
  const end = text.lastIndexOf('?') + 1;
  const [found, bold = '', arrow] = matchAt(REPLY, foldLookAlikes(text), end) ?? [];
  if (end === 0 || found === undefined || (arrow === undefined && !isSettled)) return undefined;
  return { question: text.slice(0, end) + bold, answer: text.slice(end + found.length) };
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
    const answers = !draft.written.answer && hasWords(after) && !isLeaning(after, lexicon);
    if (answers) draft.written.answer = after.replace(LEADING_DASH, '');
    text = answers ? struck : `${struck} ${after}`.trim();
  }
  const reply = draft.written.answer
    ? undefined
    : splitReply(text, draft.checked === true || draft.group === 'Resolved');
  if (reply !== undefined && !isLeaning(reply.answer, lexicon)) Object.assign(draft.written, reply);
  else draft.written.question = text;
}
