import { type Answer, isLive, type Question } from '../records.js';
import { allQuestions, answersOf, mend, put, questionOf, type State } from '../store.js';
import { lookUp, rowOf, rowsIn } from '../table.js';
import { compareTimes } from '../time.js';
import { withFields } from './json.js';
import type { Loading } from './loading.js';

/** Mends a record against its log. It is saved as it was until an operation on its question logs the change. */
function overrule(state: State, row: Question | Answer, values: Record<string, unknown>): State {
  return { ...mend(state, withFields(row, values)), overruled: state.overruled.set(row.id, row) };
}

/** One branch may have answered a question or deleted its answers, and the other have written its newest line. */
function withFittingStatus(state: State, question: Question, answers: readonly Answer[], loading: Loading): State {
  const { id, status, answered_at } = question;
  const [first] = answers;
  if (first) {
    if (status !== 'open' && answered_at !== undefined) return state;
    const fitting = { status: status === 'open' ? 'answered' : status, answered_at: answered_at ?? first.created_at };
    return mend(state, withFields(question, fitting));
  }
  const needsAnswer = status === 'answered' || status === 'stale';
  if (!needsAnswer && !answered_at) return state;
  if (rowsIn(state.tables.answers, state.indexes.answersByQuestion, id).length > 0) {
    const fitting = { status: needsAnswer ? 'open' : status, answered_at: undefined, stale_cause: undefined };
    return status === 'stale' ? overrule(state, question, fitting) : mend(state, withFields(question, fitting));
  }
  if (needsAnswer && loading.hasAllAnswers) {
    const message = `${id} is ${status}, but answers.jsonl has no answer to it. Restore the answer, or answer it again.`;
    loading.findings.add('missing-answer', message, loading.placeOf('questions', id), { questionId: id });
  }
  return state;
}

/** An edit of an accepted answer is not a newer acceptance. */
function acceptedAt({ heads, tables }: State, { id, updated_at }: Answer): string {
  const head = lookUp(heads, id)?.findLast(({ field }) => field === 'accepted');
  return (head && rowOf(tables.log, head.entryId)?.at) ?? updated_at;
}

function withOneAccepted(state: State, questionId: string, answers: readonly Answer[], loading: Loading): State {
  const others = answers
    .filter(({ accepted }) => accepted)
    .map((answer) => ({ answer, at: acceptedAt(state, answer) }))
    .sort((a, b) => compareTimes(a.at, b.at) || (a.answer.id < b.answer.id ? -1 : 1));
  const newest = others.pop()?.answer;
  if (!newest || others.length === 0) return state;
  // Put again, so that it is the one in the tally.
  const start = put(state, 'answers', newest);
  return others.reduce((mending, { answer }) => {
    const message = `${answer.id} and ${newest.id} are both accepted answers to ${questionId}. The newer, ${newest.id}, counts. Accept one of them to settle it.`;
    const related = { message: 'The answer that counts as accepted.', place: loading.placeOf('answers', newest.id) };
    loading.findings.add('multiple-accepted', message, loading.placeOf('answers', answer.id), { questionId, related });
    return overrule(mending, answer, { accepted: false });
  }, start);
}

/** Restores the rules that span several records, which each branch of a merge kept only for itself. */
export function reconcile(loaded: State, loading: Loading): State {
  let state = loaded;
  for (const question of allQuestions(loaded)) {
    const answers = answersOf(loaded, question.id);
    state = withFittingStatus(state, question, answers, loading);
    if (answers.length > 1) state = withOneAccepted(state, question.id, answers, loading);
  }
  const reserved = new Set(state.reserved);
  for (const row of [...state.tables.answers.rows.toArray(), ...state.tables.links.rows.toArray()]) {
    if (!isLive(row) || questionOf(state, row.question_id)) continue;
    reserved.add(row.question_id);
    if (row.type !== 'answer') continue;
    const message = `${row.id} answers ${row.question_id}, which is deleted or missing. The answer is kept: delete it, or bring the question back in questions.jsonl.`;
    loading.findings.add('orphan-answer', message, loading.placeOf('answers', row.id), { questionId: row.question_id });
  }
  return { ...state, reserved };
}
