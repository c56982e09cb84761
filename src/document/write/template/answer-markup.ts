import { firstSentence } from '../../language/sentences.js';
import type { Entry } from '../../read/interpret/entry.js';
import { isCanonical } from '../../read/interpret/entry.js';
import type { Job } from '../forms/writer.js';
import { stampLike } from './stamp.js';

/** `**No.** It costs too much.`, but not the label in `**Cost:** too high`. */
const BOLD_VERDICT = /^\*\*[^*]{1,200}(?<!:)\*\*(?!:)/;
const BULLET = /^[-*+] /;
const HAS_MARKUP = /[*_\\<[]|^[^\p{L}\p{N}]/u;
const MAX_VERDICT = 80;

/** The markup that opens a question's answer: `**` around its first words, or the bullet of a list. */
export function markupOf(text: string, { places: { answer }, answer: words, layout }: Entry): string {
  const isFreeText = layout === 'heading' && answer?.field === undefined;
  if (answer === undefined || isFreeText || answer.parts.length > 1) return '';
  if (answer.field !== undefined && BULLET.test(words)) return words.slice(0, 2);
  return BOLD_VERDICT.test(words) && text.startsWith('**', answer.start) ? '**' : '';
}

/** An answer of one line with the markup that opens its template's, unless it has markup of its own. */
export function withMarkupLike(job: Job, answer: string): string {
  const { habits, entry, template, strategy } = job;
  if (template === undefined || !strategy.copiesStamp || isCanonical(entry) || HAS_MARKUP.test(answer)) return answer;
  const markup = markupOf(habits.doc.page.text, template);
  if (markup !== '**') return markup + answer;
  const verdict = firstSentence(answer);
  const stamp = stampLike(job, template);
  const isStamp = stamp !== undefined && (stamp.closer !== '' || stamp.end > (template.places.answer?.start ?? 0));
  const canClose = verdict === answer || answer[verdict.length] === ' ';
  return isStamp || !canClose || verdict.length > MAX_VERDICT
    ? answer
    : `**${verdict}**${answer.slice(verdict.length)}`;
}
