import { type Lenient, readInput, requireValue } from '../../text/arguments.js';
import { anArray, listOf, objectOf, orElse } from '../../text/checks.js';
import { quote } from '../../text/printable.js';
import { ok, refuse } from '../../text/result.js';
import { line } from '../../text/text-checks.js';
import { idKey } from '../format/ids.js';
import type { SharedOptions } from '../format/options.js';
import type { OpenQuestion, Values } from '../format/question.js';
import { readDocument } from '../links/indexed-document.js';
import { NO_EXPECT } from '../read/check-options.js';
import { asText } from '../write/as-text.js';
import { renderQuestion, SECTION_HEADING } from '../write/canonical.js';
import { CANONICAL } from '../write/canonical-style.js';
import { commit } from '../write/commit.js';
import type { EditResult } from '../write/errors.js';
import { escapeValues, literalAnswer } from '../write/escape-values.js';
import { FIELDS } from '../write/input.js';
import { refuseOversize } from '../write/oversize.js';

/**
 * A question to write out. One that `parseDocument` gave will do, unless a value is `null`.
 * The status is Open and the answer empty if they are left out.
 */
export interface SerializableQuestion
  extends Pick<OpenQuestion, 'id' | 'title' | 'askedBy' | 'date' | 'question'>,
    Lenient<Partial<Pick<OpenQuestion, 'status' | 'answer'>>> {
  readonly targets: readonly string[];
  readonly extraFields?: readonly OpenQuestion['extraFields'][number][] | undefined;
}

const QUESTIONS = listOf(
  objectOf(
    {
      ...FIELDS,
      id: line,
      status: orElse(FIELDS.status, 'Open'),
      answer: orElse(FIELDS.answer, ''),
      extraFields: orElse(FIELDS.extraFields, []),
    },
    'ignored',
  ),
);

/** Writes a canonical section, its heading included. It reads back equal, apart from backslashes that keep text text. */
export function serializeQuestions(
  questions: readonly SerializableQuestion[],
  options: SharedOptions = {},
): EditResult<string> {
  requireValue(questions, 'questions', anArray);
  const empty = readDocument('', options, NO_EXPECT);
  const input = readInput(QUESTIONS, questions, 'questions');
  if (!input.ok) return input;
  const oversize = refuseOversize(empty, input.value);
  if (oversize !== undefined) return oversize;
  const ids = new Set<string>();
  const expected: Values[] = [];
  const blocks = [SECTION_HEADING];
  for (const question of input.value) {
    const { id } = question;
    if (empty.context.opening(`${id}: Title`)?.id !== id) {
      return refuse('invalid-input', `${quote(id)} would not be read as an ID. Use one like Q-001.`);
    }
    if (ids.has(idKey(id))) return refuse('duplicate-id', `Two questions have the ID ${id}. Give each its own.`);
    ids.add(idKey(id));
    const answer = literalAnswer(empty.context, question.answer);
    if (!answer.ok) return answer;
    const escaped = escapeValues(empty.context, asText(empty.context, { ...question, answer: answer.value }));
    expected.push(escaped);
    blocks.push(renderQuestion(escaped, CANONICAL));
  }
  const written = commit(
    empty,
    { edits: [{ start: 0, end: 0, text: `${blocks.join('\n\n')}\n` }], headings: 1 },
    expected,
  );
  return written.ok ? ok(written.value.edited.text) : written;
}
