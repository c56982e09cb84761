import { isSameValue } from '../../document/format/index.js';
import { clip } from '../../text/printable.js';
import type { Contents } from '../../workspace/contents.js';
import { pendingIn } from '../../workspace/edit-thread.js';
import type { LocatedQuestion } from '../../workspace/located-question.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from '../../workspace/questions.js';
import { refsOf } from '../../workspace/refs.js';

const BRIEF_LENGTH = 200;

/** Leaves out the fields that say nothing, since a model pays for each. */
export function compact(fields: object): object {
  const saysNothing = (value: unknown): boolean => (value ?? '') === '' || isSameValue(value, []);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !saysNothing(value)));
}

/** A question as lists and changes give it, with its texts cut to a length. */
export function briefOf(contents: Contents, located: LocatedQuestion, length = BRIEF_LENGTH): object {
  const found = toWorkspaceQuestion(contents, located);
  const { ref, path, range, id, status, title, question, answer, owner, due, priority, blocking } = found;
  const pending = pendingIn(contents, located);
  return compact({
    ref,
    path,
    line: range.start.line,
    id,
    status: status ?? 'Open',
    title: located.entry?.syntax.title === undefined || title === question ? null : clip(title, length),
    question: clip(question, length),
    answer: clip(answer, length),
    choices: found.choices.map(({ label, text, recommended, chosen }) =>
      compact({ label, text: clip(text, length), recommended: recommended || null, chosen: chosen || null }),
    ),
    pending: clip(pending, length),
    owner,
    due,
    priority,
    blocking,
  });
}

/** The question of a list from `findQuestions`, where it stands. */
export function locatedAt(contents: Contents, { ref }: WorkspaceQuestion): LocatedQuestion {
  return refsOf(contents).find(ref)[0] as LocatedQuestion;
}
