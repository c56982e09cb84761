import * as z from 'zod';
import { anObject, requireValue } from '../../../text/arguments.js';
import type { Edited, TextEdit } from '../../../text/edits.js';
import { quote } from '../../../text/printable.js';
import { ok, refuse } from '../../../text/result.js';
import { listSome } from '../../../text/wording.js';
import type { DocumentInput } from '../../format/document.js';
import type { SharedOptions } from '../../format/options.js';
import { nameOf } from '../../format/question.js';
import { HISTORY_ENTRIES, sectionName, sourceLine } from '../../language/written-words.js';
import { destinationOf } from '../../links/destination.js';
import { withoutSourceLines } from '../../links/source-lines.js';
import { type Survey, surveyOf } from '../../links/survey.js';
import type { Entry, HeadingEntry } from '../../read/interpret/entry.js';
import type { Node } from '../../read/outline/node.js';
import { patchEdits } from '../../write/canonical-patch.js';
import { combine, commit, toEdited } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { escapeText } from '../../write/escape-line.js';
import { escapeMarkers } from '../../write/escape-markers.js';
import { logRevision, type Signature } from '../../write/history.js';
import { parseInput, SIGNATURE, someProse } from '../../write/input.js';
import { endOfProse, insertBlock } from '../../write/placement.js';
import { locate, type QuestionRef } from '../locate.js';
import { holdsPassage, toPassage } from './passage.js';
import { obstaclesTo } from './plan.js';

/** Wording to use in place of the answer: one text for every target, or texts by target as it is written. */
export type IntegrationContent = string | Readonly<Record<string, string>>;

/** Who integrates an answer and when, and perhaps in which words. */
export interface Integration extends Signature {
  readonly content?: IntegrationContent;
}

/** One question's part of `integrateAnswers`. */
export type IntegrationRequest = QuestionRef | { readonly id: QuestionRef; readonly content?: IntegrationContent };

const CONTENT = z
  .union(
    [someProse, z.record(z.string(), someProse)],
    'must be text, or an object of texts by target, and none may be empty',
  )
  .optional();
const INTEGRATION = z.strictObject({ ...SIGNATURE, content: CONTENT });

/** The texts that each section is to get for a question. Two targets that name one section give it a text once. */
function passagesOf(
  survey: Survey,
  entry: HeadingEntry,
  content: IntegrationContent | undefined,
): EditResult<Map<Node, Set<string>>> {
  const [obstacle] = obstaclesTo(survey, entry);
  if (obstacle !== undefined) return obstacle;
  const wording = new Map(typeof content === 'object' ? Object.entries(content) : []);
  const unknown = [...wording.keys()].find((target) => !entry.targets.includes(target));
  if (unknown !== undefined) {
    return refuse(
      'invalid-input',
      `content has ${quote(unknown)}, which is no target of ${nameOf(entry)}. Use: ${listSome(entry.targets.map(quote))}.`,
    );
  }
  const passages = new Map<Node, Set<string>>();
  for (const target of entry.targets) {
    const passage = toPassage(survey, wording.get(target) ?? (typeof content === 'string' ? content : entry.answer));
    for (const node of destinationOf(survey, target).nodes) {
      passages.set(node, (passages.get(node) ?? new Set<string>()).add(passage));
    }
  }
  return ok(passages);
}

function integrate(
  survey: Survey,
  requests: readonly { id: QuestionRef; content?: IntegrationContent }[],
  signature: Signature,
): EditResult<Edited> {
  const { page } = survey;
  const author = escapeMarkers(survey.context, withoutSourceLines(escapeText(signature.author)));
  const resolved = new Set<Entry>();
  const blocks = new Map<Node, string[]>();
  const statusEdits: TextEdit[] = [];
  const changes: [string, string][] = [];
  for (const request of requests) {
    const found = locate(survey, request.id);
    if (!found.ok) return found;
    const entry = found.value as HeadingEntry;
    if (entry.status === 'Resolved' || resolved.has(entry)) continue;
    const passages = passagesOf(survey, entry, request.content);
    if (!passages.ok) return passages;
    const id = entry.id as string;
    for (const [node, texts] of passages.value) {
      const passage = [...texts].join('\n\n');
      if (holdsPassage(survey, node, id, passage)) continue;
      if (!blocks.has(node)) blocks.set(node, []);
      blocks.get(node)?.push(passage, sourceLine(author, id));
    }
    resolved.add(entry);
    statusEdits.push(...patchEdits(survey, entry, { status: 'Resolved' }));
    changes.push([
      id,
      listSome(
        Array.from(passages.value.keys(), ({ number, title }) =>
          sectionName(number, number === null ? title : undefined),
        ),
      ),
    ]);
  }
  if (resolved.size === 0) return ok({ text: survey.source, edits: [] });
  const insertions = Array.from(blocks, ([{ heading }, texts]) =>
    insertBlock(page, endOfProse(page, heading), texts.join('\n\n')),
  );
  const own = { edits: [...insertions, ...statusEdits], headings: 0 };
  const logged = logRevision(survey, HISTORY_ENTRIES.integrated(changes), signature);
  // Where both land at one offset, a row has to stay with its table, and a new history has to come last.
  const isAppended = logged.headings !== 0;
  const change = isAppended ? combine(own, logged) : combine(logged, own);
  return toEdited(
    commit(
      survey,
      change,
      survey.entries.map((entry) => (resolved.has(entry) ? { ...entry, status: 'Resolved' } : entry)),
    ),
  );
}

/**
 * Puts a question's answer at the end of the prose of every target, each with a source line, sets it Resolved and
 * logs that in the revision history. It does all of this or nothing. On a Resolved question it changes nothing.
 */
export function integrateAnswer(
  document: DocumentInput,
  id: QuestionRef,
  integration: Integration,
  options: SharedOptions = {},
): EditResult<Edited> {
  const survey = surveyOf(document, options);
  requireValue(integration, 'integration', anObject);
  const input = parseInput(INTEGRATION, integration, 'integration');
  return input.ok ? integrate(survey, [{ id, content: input.value.content }], input.value) : input;
}

/** Like `integrateAnswer` for many at once, all or none, with one entry in the history and one reading of the document. */
export function integrateAnswers(
  document: DocumentInput,
  requests: readonly IntegrationRequest[],
  signature: Signature,
  options: SharedOptions = {},
): EditResult<Edited> {
  const survey = surveyOf(document, options);
  requireValue(requests, 'requests', { expected: 'an array', test: Array.isArray });
  requireValue(signature, 'signature', anObject);
  const signed = parseInput(z.strictObject(SIGNATURE), signature, 'signature');
  if (!signed.ok) return signed;
  const parsed: { id: QuestionRef; content?: IntegrationContent }[] = [];
  for (const [index, request] of requests.entries()) {
    const { id, content } =
      typeof request === 'object' && request !== null && 'id' in request
        ? request
        : { id: request, content: undefined };
    const checked = parseInput(CONTENT, content, `requests[${index}].content`);
    if (!checked.ok) return checked;
    parsed.push({ id, content: checked.value });
  }
  return integrate(survey, parsed, signed.value);
}
