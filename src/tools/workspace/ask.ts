import * as z from 'zod';
import { PRIORITIES } from '../../document/format/question.js';
import { titleFrom } from '../../document/language/made-titles.js';
import { gist } from '../../document/language/sentences.js';
import { destinationOf } from '../../document/links/destination.js';
import type { Survey } from '../../document/links/survey.js';
import { addQuestion } from '../../document/operations/add.js';
import { isCanonical } from '../../document/read/interpret/entry.js';
import { refuseUnreadable } from '../../document/write/commit.js';
import { Habits, type ValueName } from '../../document/write/habits.js';
import { findHome } from '../../document/write/new-questions.js';
import { flag, mustBe, onlyFields, words } from '../../model/fields.js';
import type { Edited } from '../../text/edits.js';
import { clip, printable, quote } from '../../text/printable.js';
import { ok, type Refusal, type Result, refuse } from '../../text/result.js';
import { listSome } from '../../text/wording.js';
import type { Contents } from '../../workspace/contents.js';
import type { WorkspaceFile } from '../../workspace/file.js';
import { heldIn, lastingId } from '../../workspace/held.js';
import { findQuestions } from '../../workspace/questions.js';
import { inputFields, refuseUnknownPath, TARGET_FORMS } from './inputs.js';
import { keeps } from './keeps.js';
import { writesTo, written } from './outcome.js';
import { askInQueue, queueAt } from './threads.js';
import { defineTool, type ToolCall } from './tool.js';

const QUOTED_ANSWER_LENGTH = 1000;

const ASK = onlyFields({
  path: words.describe(
    'The Markdown file to ask in, from the root of the repository. For a new Q-file, the folder of the open ones, such as Questions/Awaiting.',
  ),
  question: words.describe(
    'One question that can be answered without your context, with the options if you know them.',
  ),
  title: words.describe('A few words. Leave it out unless the other questions of the file have titles.').optional(),
  targets: inputFields.targets
    .describe(
      `The sections that the answer will belong in. Needed if the file has no questions yet, or theirs have targets. ${TARGET_FORMS}`,
    )
    .optional(),
  owner: words.describe('Who is to answer it.').optional(),
  due: inputFields.day.describe('By when, as YYYY-MM-DD.').optional(),
  priority: z
    .literal(PRIORITIES, mustBe('a whole number from 0 to 4'))
    .describe('0 is critical, 1 high, 2 medium, 3 low and 4 the least.')
    .optional(),
  blocking: flag.describe('Whether work waits for the answer.').optional(),
  separate: flag
    .describe('Ask although another file has the same words, because here they mean something else.')
    .optional(),
});

type Asked = Omit<z.output<typeof ASK>, 'path' | 'separate'>;

function refuseDuplicate(
  { workspace, contents }: ToolCall,
  { path, question, separate }: z.output<typeof ASK>,
): Refusal | undefined {
  const wanted = gist(question);
  const same = findQuestions(workspace).filter((each) =>
    [each.question, each.title].some((text) => gist(text) === wanted),
  );
  const own = same.find((each) => contents.file(each.path) === contents.file(path));
  const found = own ?? (separate ? undefined : (same.find(({ answer }) => answer !== '') ?? same[0]));
  if (found === undefined) return undefined;
  const { ref, id, status, answer, range } = found;
  const place = `${printable(found.path)}:${range.start.line}${id === null ? '' : ` as ${printable(id)}`}`;
  const state =
    answer === ''
      ? 'It has no answer yet. If you know it, use oq_answer.'
      : `Its answer is ${JSON.stringify(clip(answer, QUOTED_ANSWER_LENGTH))}. Go by that, or read more with oq_show.`;
  const otherwise = own ? '' : ' If yours is another matter, pass separate: true.';
  return refuse(
    'duplicate-question',
    `That is already asked in ${place}, with the ref ${ref}, and is ${status ?? 'Open'}. ${state}${otherwise}`,
  );
}

/** The IDs of the documents that have none in common with this one, and so may number with it, as an archive does. */
function idsElsewhere(contents: Contents, file: WorkspaceFile): string[] {
  const idsOf = (each: WorkspaceFile): string[] =>
    (each.survey ? heldIn(each) : []).flatMap((held) => lastingId(held) ?? []);
  const own = new Set(idsOf(file));
  if (own.size === 0) return [];
  return contents
    .asking()
    .map(idsOf)
    .filter((ids) => !ids.some((id) => own.has(id)))
    .flat();
}

function refuseWithoutTargets({ nodes }: Survey): Refusal {
  const headings = nodes.filter(({ role }) => role === 'content').map(({ heading }) => quote(heading.raw));
  const choice = headings.length === 0 ? TARGET_FORMS : `Its headings are ${listSome(headings)}.`;
  return refuse(
    'invalid-input',
    `A question in this file needs targets: the sections that its answer will belong in. ${choice}`,
  );
}

function askInDocument({ contents, today, actor }: ToolCall, file: WorkspaceFile, asked: Asked): Result<Edited> {
  const linked = contents.survey(file);
  const unreadable = refuseUnreadable(linked);
  if (unreadable !== undefined) return unreadable;
  const home = findHome(new Habits(linked));
  const isFull = home === undefined || (home.model !== undefined && isCanonical(home.model));
  if (isFull && asked.targets === undefined) return refuseWithoutTargets(linked);
  const obstacle = asked.targets?.map((target) => destinationOf(linked, target).obstacle).find(Boolean);
  if (obstacle !== undefined) return refuse(obstacle.code, obstacle.message('The question'));
  const isKept = (name: ValueName): boolean => isFull || keeps(linked, home?.model, name, home?.landing.table);
  const question = {
    ...(isFull && { title: titleFrom(asked.question) }),
    ...(isKept('askedBy') && { askedBy: actor }),
    ...(isKept('date') && { date: today }),
    ...asked,
  };
  const reservedIds = [...(contents.options.reservedIds ?? []), ...idsElsewhere(contents, file)];
  const added = addQuestion(file.source, question, { ...linked.options, reservedIds });
  return added.ok ? ok({ text: added.value.text, edits: added.value.edits }) : added;
}

export const askTool = defineTool({
  name: 'oq_ask',
  description:
    "Record a question instead of guessing. Search with oq_list first: it may be answered already in other words. It is written among the file's open questions in their style, with the next ID, your name and the date where they have those. The file must exist.",
  effect: 'adds',
  input: ASK,
  run(call, input) {
    const { path, separate: _, ...asked } = input;
    const { question, title = titleFrom(question), ...details } = asked;
    const file = call.contents.file(path);
    if (file !== undefined && file.qfile === undefined)
      return (
        refuseDuplicate(call, input) ?? written(call, writesTo(file, askInDocument(call, file, asked)), { question })
      );
    const queue = queueAt(call.contents, path);
    if (queue === undefined) return refuseUnknownPath(call.contents, path);
    const dropped = Object.keys(details).join(', ');
    const note = dropped && `A Q-file has no place for ${dropped}.`;
    return (
      refuseDuplicate(call, input) ?? written(call, askInQueue(call, queue, question, title), { question }, { note })
    );
  },
});
