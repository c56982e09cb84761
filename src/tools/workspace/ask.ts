import * as z from 'zod';
import { PRIORITIES } from '../../document/format/index.js';
import {
  destinationOf,
  findPlaceForNew,
  gist,
  Habits,
  type IndexedDocument,
  isCanonical,
} from '../../document/index.js';
import { flag, listOf, mustBe, onlyFields, words } from '../../model/fields.js';
import { clip, printable, quote } from '../../text/printable.js';
import { type Refusal, refuse } from '../../text/result.js';
import { listSome } from '../../text/wording.js';
import { addAcrossFiles, documentAt, queueFor } from '../../workspace/add.js';
import { inFile } from '../../workspace/locate.js';
import { findQuestions } from '../../workspace/questions.js';
import { findSimilar } from '../../workspace/similar.js';
import { inputFields, refuseUnknownPath, TARGET_FORMS } from './inputs.js';
import { written } from './outcome.js';
import { defineTool, type ToolCall } from './tool.js';
import { briefOf, locatedAt } from './views.js';

const QUOTED_ANSWER_LENGTH = 1000;

const ASK = onlyFields({
  path: words.describe(
    'The Markdown file to ask in, from the root of the repository. For a new Q-file, the folder of the open ones, such as Questions/Awaiting.',
  ),
  question: words.describe('One question that can be answered without your context.'),
  choices: listOf(words)
    .describe('The options to choose from, one line each. End the one that you recommend with "(recommended)".')
    .optional(),
  title: words.describe('A few words. Leave it out unless the other questions of the file have titles.').optional(),
  targets: inputFields.targets
    .describe(
      `The sections that the answer will belong in. Needed if the other questions of the file have targets. ${TARGET_FORMS}`,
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

function refuseWithoutTargets({ nodes }: IndexedDocument): Refusal {
  const headings = nodes.filter(({ role }) => role === 'content').map(({ heading }) => quote(heading.raw));
  const choice = headings.length === 0 ? TARGET_FORMS : `Its headings are ${listSome(headings)}.`;
  return refuse(
    'invalid-input',
    `A question in this file needs targets: the sections that its answer will belong in. ${choice}`,
  );
}

/** A target that leads nowhere would only be found out when the answer is integrated. */
function refuseTargets(linked: IndexedDocument, targets: readonly string[] | undefined): Refusal | undefined {
  if (targets === undefined)
    return linked.entries.some(isCanonical) && isFull(linked) ? refuseWithoutTargets(linked) : undefined;
  const obstacle = targets.map((target) => destinationOf(linked, target).obstacle).find(Boolean);
  return obstacle && refuse(obstacle.code, obstacle.message('The question'));
}

function isFull(linked: IndexedDocument): boolean {
  const model = findPlaceForNew(new Habits(linked))?.model;
  return model === undefined || isCanonical(model);
}

/** The questions that may be the same in other words, for the caller to look at. */
function closeTo({ workspace, contents }: ToolCall, question: string): object[] {
  return findSimilar(workspace, question, { limit: 3 }).map((hit) =>
    briefOf(contents, locatedAt(contents, hit.question)),
  );
}

export const askTool = defineTool({
  name: 'oq_ask',
  description:
    "Record a question instead of guessing. Search with oq_list first: it may be answered already in other words. It is written among the file's open questions in their style, with the next ID, your name and the date where they have those. A new file is made. similar names the questions that may ask the same: if one does, say so to the user.",
  effect: 'adds',
  input: ASK,
  run(call, input) {
    const { workspace, contents, today, actor } = call;
    const { path, separate: _, ...asked } = input;
    const { question, title, choices, ...details } = asked;
    const isThread = queueFor(contents, path) !== undefined;
    const file = isThread ? undefined : documentAt(contents, path);
    if (file?.ok === false) return refuseUnknownPath(contents, path);
    const unfit = file && refuseTargets(contents.withNeighbours(file.value), asked.targets);
    const dropped = isThread ? Object.keys(details).join(', ') : '';
    return (
      refuseDuplicate(call, input) ??
      (unfit && inFile(file.value, unfit)) ??
      written(
        addAcrossFiles(workspace, path, isThread ? { question, title, choices } : asked, {
          date: today,
          author: actor,
        }),
        {
          note: dropped && `A Q-file has no place for ${dropped}.`,
          similar: closeTo(call, question),
        },
      )
    );
  },
});
