import { sliceOf } from '../../markdown/page.js';
import { sortEdits, type TextEdit } from '../../text/edits.js';
import { matchAt } from '../../text/patterns.js';
import type { Span } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import type { Status } from '../format/question.js';
import { isSpecificStatus } from '../language/choose-language.js';
import { readStatus } from '../language/statuses.js';
import { NOTE_LABELS } from '../language/written-words.js';
import { boldMarksIn } from '../read/fields/shared-bold.js';
import type { Claim, Value } from '../read/fields/value.js';
import { boxMarkFor, isTeamBox, markStatus } from '../read/forms/checkbox.js';
import { isCanonical } from '../read/interpret/entry.js';
import type { Job } from './forms/writer.js';
import { hasOwnWords } from './lost-words.js';
import { FIRST_BLOCK_END, insertAt, replaceWith } from './placement.js';
import { statusToken, statusWord, tokenLike, wordLike } from './team-words.js';
import { addMark, isAnswersClaim, markOf, standsLikeTemplate } from './template/marks.js';

/** The words after a mark, up to the end of its emphasis or brackets, or of the line that its clause ends. */
const REST_OF_MARK = /[^*()[\]|\n]{0,200}(?=[*)\]])|[,;] [^*~|\r\n]{1,200}$/my;
/** The bracket that ends a tag, and not the text of a link. */
const CLOSES_TAG = /\](?![([])/y;
const REMARK_START = /^[*_~]*/;

/** Edits that make the claims of a question agree with a status, and the claims that it has after them. */
export interface Restated {
  readonly edits: TextEdit[];
  readonly claims: Claim[];
  /** Whether a mark that is part of its words was reworded. */
  readonly rewordsIt: boolean;
}

function deletion({ start, end }: Span): TextEdit {
  return { start, end, text: '' };
}

/**
 * Changes the word of a Status. An old text that says more, such as `Deferred to May`, is struck through before it, and
 * one that was not understood follows it in brackets.
 */
function setStatusText(
  { habits, entry, syntax, template }: Job,
  whole: Value,
  status: Status,
  hasAnswer: boolean,
): TextEdit {
  const { context, page } = habits.doc;
  // Items below a Status may have been read as part of it, and no strike-through reaches over them.
  const block = page.text.slice(whole.start, whole.end).search(FIRST_BLOCK_END);
  // Nor does one reach over the end of the bold that `**Status: deferred to May** as it is dear` opens before its label.
  const bold = boldMarksIn(page.text.slice(whole.start, whole.start + block));
  const closesLabel = bold.length % 2 === 1 && bold[0] !== 0;
  const value = { ...whole, end: whole.start + (closesLabel ? (bold[0] as number) : block) };
  const model = isCanonical(entry) || syntax !== entry.syntax ? undefined : template?.syntax.values.status;
  const word =
    (model && tokenLike(context, model, status)) ??
    statusWord(habits, status, value, isCanonical(entry) && syntax === entry.syntax);
  if (value.start === value.end)
    return insertAt(page, value.field?.label.end ?? value.start, value.field ? ` ${word}` : word);
  const old = sliceOf(page, value);
  const token = statusToken(context, value);
  const isUnderstood = readStatus(value.text, context.lexicon) !== null;
  if (!isUnderstood && !hasOwnWords(context, value)) return replaceWith(page, value, word);
  const isAlone = token !== undefined && !hasOwnWords(context, token);
  const isEnclosed = value.field?.label.style === 'enclosing' || value.parts.length > 1;
  const hasRemark =
    isUnderstood &&
    value.parts.length === 1 &&
    hasOwnWords(context, { start: token?.end ?? value.start, end: value.end });
  if (isEnclosed && isAlone && !hasRemark) return replaceWith(page, token, word);
  const [lead, rest] = [
    { start: value.start, end: token?.start ?? value.start },
    { start: token?.end ?? value.start, end: value.end },
  ];
  const [before, after] = [sliceOf(page, lead), sliceOf(page, rest)];
  const dropsLead = !hasOwnWords(context, lead) && (hasWords(before) || before.includes('~'));
  // The asterisk that ends `*Status: open.*` is not the value's.
  const closer = old.split('*').length % 2 === 0 && after.endsWith('*') ? after : '';
  if (isAlone && !hasWords(after) && !hasOwnWords(context, lead)) return replaceWith(page, value, word + closer);
  const struck = `~~${old.replaceAll('~~', '')}~~`;
  // The rest of an old status, as in `Open - needs a survey`, would read as part of the new one.
  const isRestSafe = !hasOwnWords(context, rest) || !isUnderstood || isCanonical(entry);
  const kept = dropsLead ? word + after.replace(REMARK_START, '') : before + word + after;
  const wordings = [...(isAlone && isRestSafe ? [kept] : []), ...(isUnderstood ? [] : [`${word} (${old})`])];
  const reads = (text: string): boolean => readStatus(text, context.lexicon) === status;
  const isAnswerSafe = status !== 'Resolved' || hasAnswer;
  const text = [...(isAnswerSafe ? wordings : []), `${struck} ${word}`].find(reads);
  return replaceWith(page, value, text ?? `${word} (${NOTE_LABELS.formerStatus} ${struck})`);
}

function restateMark(job: Job, claim: Claim, status: Status, isFirst: boolean): { edits: TextEdit[]; stays: boolean } {
  const { page } = job.habits.doc;
  const old = sliceOf(page, claim);
  const canGo = claim.markup.length > 0;
  const { slot, template, entry } = job;
  const theirs = template && isFirst && job.syntax === entry.syntax ? markOf(template, status) : undefined;
  if (template && theirs && status === 'Resolved' && standsLikeTemplate(page, entry, claim, template)) {
    const word = sliceOf(page, theirs);
    return {
      edits: [replaceWith(page, claim, isSpecificStatus(word) ? wordLike(job.habits, status, word) : word)],
      stays: true,
    };
  }
  // A mark that is struck through with the question no longer counts.
  if (!canGo && slot && slot.edits.at(-1)?.start === slot.at.start) return { edits: [], stays: false };
  if (canGo && (status === 'Open' || !isFirst || slot?.settles))
    return { edits: claim.markup.map(deletion), stays: false };
  const like = canGo && job.syntax === job.entry.syntax && job.strategy.copiesStyle ? addMark(job, status) : undefined;
  if (like !== undefined) return { edits: [...claim.markup.map(deletion), like], stays: true };
  const isLabel = 'fields' in job.syntax && job.syntax.fields.some(({ label }) => label.start === claim.start);
  // `**Deferred:** until June` keeps its words under another label.
  if (isLabel) return { edits: [replaceWith(page, claim, `**${NOTE_LABELS.text}:**`)], stays: false };
  // `**Deferred to spring**` must not become `**Resolved to spring**`.
  const remark = job.strategy.followsTemplate ? (matchAt(REST_OF_MARK, page.text, claim.end)?.[0] ?? '') : '';
  if (hasWords(remark)) {
    const end = claim.end + remark.length;
    const brackets = Number(page.text[claim.start - 1] === '[' && matchAt(CLOSES_TAG, page.text, end) !== null);
    const edits = [insertAt(page, claim.start - brackets, '~~'), insertAt(page, end + brackets, '~~')];
    return { edits, stays: false };
  }
  return { edits: [replaceWith(page, claim, wordLike(job.habits, status, old))], stays: true };
}

/** `(resolved in March)` and `(blocking, async)` are someone's words. They stay, and a Status outranks them. */
function isPartOfText({ habits }: Job, claim: Claim): boolean {
  return claim.source === 'mark' && hasOwnWords(habits.doc.context, claim);
}

/** Makes each place that says a status say this one: a field, a box, a mark or a strike-through. */
export function restate(job: Job, status: Status, hasAnswer: boolean): Restated {
  const { syntax } = job;
  const edits: TextEdit[] = [];
  const claims: Claim[] = [];
  const stated = syntax.values.status;
  let [rewordsIt, isFirstMark] = [false, true];
  if (stated !== undefined) {
    const old = syntax.claims.find(({ source }) => source === 'field');
    if (old?.status !== status && job.slot?.at !== stated) edits.push(setStatusText(job, stated, status, hasAnswer));
    // A table of facts below a heading is part of the question's words.
    rewordsIt = stated.place === 'cell' && syntax.layout === 'heading';
    claims.push({ source: 'field', status, start: stated.start, end: stated.end, markup: [] });
  }
  for (const claim of syntax.claims) {
    const { source } = claim;
    if (source === 'field') continue;
    if (claim.status === status || source === 'group' || isAnswersClaim(syntax, claim) || isPartOfText(job, claim)) {
      claims.push(claim);
    } else if (source === 'checkbox') {
      const { lexicon } = job.habits.doc.context;
      const mark = boxMarkFor(status, lexicon);
      const given = markStatus(mark, lexicon);
      if (given !== claim.status) edits.push({ start: claim.start, end: claim.end, text: mark });
      claims.push(given === claim.status ? claim : { ...claim, status: given, isTeamBox: isTeamBox(mark, lexicon) });
    } else if (source === 'strike-through') {
      edits.push(...claim.markup.map(deletion));
    } else {
      const mark = restateMark(job, claim, status, isFirstMark);
      edits.push(...mark.edits);
      if (mark.stays) claims.push({ ...claim, status });
      [rewordsIt, isFirstMark] = [rewordsIt || claim.markup.length === 0, false];
    }
  }
  return { edits: withoutOverlaps(edits), claims, rewordsIt };
}

/** A symbol's markup may lie in or beside its word's, and a mark inside a value that goes. */
export function withoutOverlaps(edits: readonly TextEdit[]): TextEdit[] {
  let done = 0;
  return sortEdits(edits).flatMap((edit) => {
    const isCovered = edit.start < done && edit.end <= done;
    const start = Math.max(done, edit.start);
    done = Math.max(done, edit.end);
    return isCovered ? [] : [{ start, end: done, text: edit.text }];
  });
}
