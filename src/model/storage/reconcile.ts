import { List } from 'immutable';
import { withoutUndefined } from '../operations/draft.js';
import { type Answer, isLive, type Question } from '../records.js';
import { allQuestions, answersOf, put, questionOf, type State } from '../store.js';
import { rowsIn } from '../table.js';
import { compareTimes } from '../time.js';
import type { Place, StoreFindings } from './findings.js';
import { freezeRow } from './json.js';

export interface Loading {
  readonly findings: StoreFindings;
  readonly placeOf: (name: 'questions' | 'answers' | 'log', key: string) => Place;
  /** Whether answers.jsonl was given, and every line of it read. */
  readonly hasAllAnswers: boolean;
}

function mend(state: State, questionId: string, row: Question | Answer): State {
  freezeRow(row);
  const mended = state.mended.update(questionId, (ids = List()) => ids.push(row.id));
  return { ...put(state, row.type === 'question' ? 'questions' : 'answers', row), mended };
}

/** One branch may have answered a question or deleted its answers, and the other have written its newest line. */
function withFittingStatus(state: State, question: Question, answers: readonly Answer[], loading: Loading): State {
  const { id, status } = question;
  const [first] = answers;
  if (first && status === 'open') {
    return mend(state, id, { ...question, status: 'answered', answered_at: first.created_at });
  }
  if (first || status === 'open' || status === 'closed') return state;
  if (rowsIn(state.tables.answers, state.indexes.answersByQuestion, id).length > 0) {
    return mend(
      state,
      id,
      withoutUndefined({ ...question, status: 'open', answered_at: undefined, stale_cause: undefined }),
    );
  }
  if (loading.hasAllAnswers) {
    const message = `${id} is ${status}, but answers.jsonl has no answer to it. Restore the answer, or answer it again.`;
    loading.findings.add('missing-answer', message, loading.placeOf('questions', id), { questionId: id });
  }
  return state;
}

function withOneAccepted(state: State, questionId: string, answers: readonly Answer[], loading: Loading): State {
  const others = answers.filter(({ accepted }) => accepted).sort((a, b) => compareTimes(a.updated_at, b.updated_at));
  const newest = others.pop();
  if (!newest) return state;
  // Put again, so that it is the one in the tally.
  const start = put(state, 'answers', newest);
  return others.reduce((mending, answer) => {
    const message = `${answer.id} and ${newest.id} are both accepted answers to ${questionId}. The newer, ${newest.id}, counts. Accept one of them to settle it.`;
    const related = { message: 'The answer that counts as accepted.', place: loading.placeOf('answers', newest.id) };
    loading.findings.add('multiple-accepted', message, loading.placeOf('answers', answer.id), { questionId, related });
    return mend(mending, questionId, { ...answer, accepted: false });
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
