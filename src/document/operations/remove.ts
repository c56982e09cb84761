import type { Edited } from '../../text/edits.js';
import { refuse } from '../../text/result.js';
import type { DocumentInput } from '../format/document.js';
import type { SharedOptions } from '../format/options.js';
import { nameOf } from '../format/question.js';
import { readDirectives } from '../links/directives.js';
import { isLocal, takesIn } from '../links/references.js';
import { type Survey, surveyOf } from '../links/survey.js';
import type { HeadingEntry } from '../read/interpret/entry.js';
import { commit, toEdited } from '../write/commit.js';
import type { EditRefusal, EditResult } from '../write/errors.js';
import { ownLastLine, withGap } from '../write/placement.js';
import { refuseUnexpected } from './edit.js';
import { locate, type QuestionRef } from './locate.js';

function refuseLoss(survey: Survey, entry: HeadingEntry): EditRefusal | undefined {
  const { id } = entry;
  if (entry.answer !== '') {
    return refuse(
      'answer-lost',
      `${nameOf(entry)} has an answer, which would be lost. Pass force to remove it all the same.`,
    );
  }
  // While another copy has the ID, its citations still lead somewhere.
  if (id === null || survey.byId().get(id)?.length !== 1) return undefined;
  const citation = survey
    .references()
    .find((each) => isLocal(each) && takesIn(each, id) && (each.start < entry.start || each.start >= entry.end));
  if (citation === undefined) return undefined;
  const line = survey.page.lines.lineAt(citation.start) + 1;
  return refuse('question-cited', `${id} is cited on line ${line}. Remove the citation first, or pass force.`);
}

/** A comment that switches rules off for this question goes with it, or it would pass to the next. */
function firstLineOf({ page }: Survey, { start, syntax }: HeadingEntry): number {
  const directive = readDirectives(page).findLast(({ end }) => end <= start);
  const line = directive && page.lines.lineAt(directive.start);
  const isOwn =
    directive?.action === 'disable-next-question' &&
    page.text.slice(page.lines.start(line ?? 0), start).trim() === page.text.slice(directive.start, directive.end);
  return isOwn ? (line as number) : syntax.heading.first;
}

function refuseIndexed({ repeats, page }: Survey, entry: HeadingEntry): EditRefusal | undefined {
  const [repeat] = [...repeats].find(([, original]) => original === entry.syntax) ?? [];
  if (repeat === undefined) return undefined;
  return refuse(
    'question-cited',
    `${nameOf(entry)} is listed on line ${page.lines.lineAt(repeat.start) + 1} too, which would take its place. Remove that first.`,
  );
}

/** Removes a question with its separator. One that is answered or cited is kept, unless `force` is given. */
export function removeQuestion(
  document: DocumentInput,
  id: QuestionRef,
  options: SharedOptions = {},
): EditResult<Edited> {
  const survey = surveyOf(document, options);
  const found = locate(survey, id);
  if (!found.ok) return found;
  const entry = found.value;
  const refusal =
    refuseUnexpected(entry, options.expect) ??
    refuseIndexed(survey, entry) ??
    (options.force ? undefined : refuseLoss(survey, entry));
  const edits = [{ ...withGap(survey.page, firstLineOf(survey, entry), ownLastLine(survey.page, entry)), text: '' }];
  return (
    refusal ??
    toEdited(
      commit(
        survey,
        { edits, headings: 0 },
        survey.entries.filter((other) => other !== entry),
      ),
    )
  );
}
