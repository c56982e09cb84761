import type { Answer, Orientation, Question, QuestionDetail, QuestionStatus, Readiness } from '../../model/index.js';
import { leadingAnswer } from '../../model/queries.js';
import { requireString, requireValue } from '../../text/arguments.js';
import { accepting, isRecord } from '../../text/checks.js';
import { excerpt, indented, oneLine } from './plain.js';

/** A task's readiness, with what the host knows of the task. */
export interface ReadyTask extends Readiness {
  readonly title?: string | undefined;
  readonly status?: string | undefined;
}

const ICONS: Record<QuestionStatus, string> = { open: '⚪', answered: '✅', stale: '⚠️', closed: '⚫' };
const ANSWER_EXCERPT = 100;
const MAX_ORIENTED = 10;

function requireList(items: unknown, name: string, field: string, source: string): void {
  const test = (value: unknown): boolean =>
    Array.isArray(value) && value.every((item) => isRecord(item) && field in item);
  requireValue(items, name, accepting(`an array such as ${source} gives`, test));
}

function requireRecord(item: unknown, name: string, field: string, source: string): void {
  requireValue(
    item,
    name,
    accepting(source, (value) => isRecord(value) && field in value),
  );
}

/** Lines, without those that do not apply. */
function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Blocks with a blank line between them, without those that do not apply. */
function blocks(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function headline({ id, status, title }: Question): string {
  return `${ICONS[status]} ${id} [${status}] ${oneLine(title)}`;
}

function dayOf(time: string): string {
  return time.slice(0, 10);
}

function answerBlock({ id, accepted, author, created_at, content }: Answer, indent: string): string {
  const head = `${accepted ? `✓ ${id} [accepted]` : `• ${id}`}${author ? ` by ${oneLine(author)}` : ''} (${created_at})`;
  const body = indented(`${content.trim()}"`, `${indent}   `).trimStart();
  return `${indent}${head}\n${indent}  "${body}`;
}

/** A count, then one line for each question. Like every text here, it has no final line end and is safe for a terminal. */
export function formatQuestionList(questions: readonly Question[]): string {
  requireList(questions, 'questions', 'title', 'listQuestions');
  if (questions.length === 0) return 'No questions.';
  const rows = questions.map(({ id, status, priority, title, tags }) => {
    const tagList = tags.length > 0 ? ` [${oneLine(tags.join(', '))}]` : '';
    return `${ICONS[status]} ${id} [${status}] P${priority} ${oneLine(title)}${tagList}`;
  });
  return blocks(`${questions.length} question(s):`, rows.join('\n'));
}

/** A question in full, with its answers. */
export function formatQuestion(detail: QuestionDetail): string {
  requireRecord(detail, 'detail', 'question', "the value of showQuestion's result");
  const { question, answers, about } = detail;
  const { id, status, title, priority, tags, author, created_at, description, closed_reason, stale_cause } = question;
  return blocks(
    lines(
      `Question ${id} [${status}]`,
      `  Title: ${oneLine(title)}`,
      `  Priority: ${priority}`,
      tags.length > 0 && `  Tags: ${oneLine(tags.join(', '))}`,
      author ? `  Asked by: ${oneLine(author)} (${created_at})` : `  Asked: ${created_at}`,
      about.length > 0 && `  Linked to: ${oneLine(about.join(', '))}`,
      closed_reason && `  Closed: ${oneLine(closed_reason)}`,
      stale_cause && `  Stale: ${oneLine(stale_cause.reason)}`,
    ),
    description.trim() !== '' && `  Description:\n${indented(description, '    ')}`,
    answers.length > 0 && `  Answers:\n${answers.map((answer) => answerBlock(answer, '    ')).join('\n')}`,
  );
}

/** Answers in full. */
export function formatAnswers(answers: readonly Answer[]): string {
  requireList(answers, 'answers', 'content', 'listAnswers');
  return answers.map((answer) => answerBlock(answer, '')).join('\n') || 'No answers.';
}

/** The questions about an entity, one a line. */
export function formatTrace(entityId: string, details: readonly QuestionDetail[]): string {
  requireString(entityId, 'entityId');
  requireList(details, 'details', 'question', 'traceEntity');
  if (details.length === 0) return `No questions about ${oneLine(entityId)}.`;
  return `Questions about ${oneLine(entityId)}:\n${details.map(({ question }) => `  ${headline(question)}`).join('\n')}`;
}

/** Search hits, each with the start of its accepted or newest answer, and its entities. */
export function formatSearch(query: string, hits: readonly QuestionDetail[]): string {
  requireString(query, 'query');
  requireList(hits, 'hits', 'question', 'searchQuestions');
  if (hits.length === 0) return `No questions match "${oneLine(query)}".`;
  const found = hits.map(({ question, answers, about }) => {
    const answer = leadingAnswer(answers);
    return lines(
      headline(question),
      answer && `   → ${answer.id}: "${excerpt(answer.content, ANSWER_EXCERPT)}"`,
      about.length > 0 && `   Linked to: ${oneLine(about.join(', '))}`,
    );
  });
  return blocks(`Questions matching "${oneLine(query)}":`, found.join('\n\n'));
}

/** Tasks, those with soft blockers first and with a warning. */
export function formatReady(tasks: readonly ReadyTask[]): string {
  requireList(tasks, 'tasks', 'blockers', 'checkReadiness');
  if (tasks.length === 0) return 'No ready tasks.';
  const name = ({ id, status, title }: ReadyTask): string =>
    oneLine([id, status && `[${status}]`, title].filter(Boolean).join(' '));
  const warned = tasks
    .filter(({ blockers }) => blockers.length > 0)
    .map((task) => `⚠️ ${name(task)}\n   Has ${task.blockers.length} unanswered P0/P1 question(s)`);
  const clear = tasks.filter(({ blockers }) => blockers.length === 0).map((task) => `✓ ${name(task)}`);
  return blocks(
    warned.length > 0 ? 'Ready tasks (with warnings):' : 'Ready tasks:',
    warned.join('\n'),
    clear.join('\n'),
  );
}

function attentionBlock(questions: readonly Question[], kind: string, need: string): string | false {
  const { length } = questions;
  const heading = `⚠️ ${length} ${kind} ${length === 1 ? 'question needs' : 'questions need'} ${need}:`;
  const rows = questions
    .slice(0, MAX_ORIENTED)
    .map(({ id, priority, title }) => `  ${id} [P${priority}] ${oneLine(title)}`);
  return length > 0 && lines(heading, ...rows, length > MAX_ORIENTED && `  and ${length - MAX_ORIENTED} more`);
}

/** The counts by status, and the ten most urgent of the unanswered and of the stale questions. */
export function formatOrientation(orientation: Orientation): string {
  requireRecord(orientation, 'orientation', 'counts', 'the result of orient');
  const { counts, unanswered, stale } = orientation;
  return blocks(
    `Questions: ${counts.open} open, ${counts.answered} answered, ${counts.stale} stale, ${counts.closed} closed`,
    attentionBlock(unanswered, 'unanswered', 'attention'),
    attentionBlock(stale, 'stale', 'review'),
  );
}

/** Stale questions, each with the date of its answer and what happened since. */
export function formatStale(details: readonly QuestionDetail[]): string {
  requireList(details, 'details', 'question', 'showQuestion, for each question,');
  if (details.length === 0) return 'No stale questions.';
  const entries = details.map(({ question, answers }) => {
    const { stale_cause: cause, updated_at } = question;
    const answer = leadingAnswer(answers);
    const event = `${cause?.entity_id ? `${oneLine(cause.entity_id)} updated` : 'marked stale'} ${dayOf(cause?.at ?? updated_at)}`;
    return lines(
      headline(question),
      `   ${answer ? `Answer from ${dayOf(answer.created_at)}` : 'No answer'}, ${event}`,
      cause && `   Reason: ${oneLine(cause.reason)}`,
      '   Consider re-reviewing the answer',
    );
  });
  return blocks(`${details.length} stale question(s):`, entries.join('\n\n'));
}
