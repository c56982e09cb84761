import * as z from 'zod';
import { flag, mustBe, onlyFields, words } from '../../model/fields.js';
import { groupBy } from '../../text/collections.js';
import { ok, type Result } from '../../text/result.js';
import { listSome } from '../../text/wording.js';
import { unreadableOf } from '../../workspace/file.js';
import { findQuestions, type WorkspaceQuestion } from '../../workspace/questions.js';
import { recentLists } from '../recent-lists.js';
import { filesWithin, inputFields } from './inputs.js';
import { type Pager, pageInputs, pagerByPath } from './paging.js';
import { defineTool, reported } from './tool.js';
import { briefOf, locatedAt } from './views.js';

const { status, path, day } = inputFields;

/** Shows where to narrow a long list to, as `docs/questions.md (41), plan.md (3) and 12 more`. */
function busiestFiles(questions: readonly WorkspaceQuestion[]): string {
  const byFile = [...groupBy(questions, (each) => each.path)].sort(([, a], [, b]) => b.length - a.length);
  return listSome(byFile.map(([file, { length }]) => `${file} (${length})`));
}

const recent = recentLists<Result<{ all: WorkspaceQuestion[]; pageOf: Pager<WorkspaceQuestion>; unread: string[] }>>();

export const listTool = defineTool({
  name: 'oq_list',
  description:
    "List the questions in the repository's Markdown documents and Q-files (threads such as Questions/Awaiting/Q7_x.md), by file. Start here: the other tools take the ref that each comes with. A question must pass every filter given. Long texts end in …, and oq_show gives them whole. pending is a user's reply in a Q-file that waits for an agent.",
  effect: 'reads',
  input: onlyFields({
    status: z
      .union([status, z.array(status)], mustBe('Open, Resolved or Deferred, or a list of them'))
      .describe('Open takes in those that have an answer but are not yet Resolved.')
      .optional(),
    path: path.optional(),
    owner: words.describe('Who is to answer it.').optional(),
    text: words.describe('A few words that its ID, title, question or answer must all contain.').optional(),
    blocking: flag.describe('Whether it says that it blocks work.').optional(),
    answered: flag.describe('Whether it has an answer.').optional(),
    overdueOn: day
      .describe('Only open questions that were due, and deferrals that ended, before this day, as YYYY-MM-DD.')
      .optional(),
    ...pageInputs,
  }),
  run(call, { limit, cursor, ...filter }) {
    const { workspace, contents } = call;
    const list = recent(contents, [filter], () => {
      const files = filesWithin(contents, filter.path);
      if (!files.ok) return files;
      const all = findQuestions(workspace, filter);
      const unread = files.value.filter(unreadableOf).map((file) => file.path);
      return ok({ all, pageOf: pagerByPath(all, (each) => [each.path, each.ref]), unread });
    });
    if (!list.ok) return list;
    const { all, pageOf, unread } = list.value;
    const { items, ...page } = pageOf({ limit, cursor });
    return reported(call, {
      questions: items.map((each) => briefOf(contents, locatedAt(contents, each))),
      ...page,
      ...(cursor === undefined && items.length < all.length && { files: busiestFiles(all) }),
      ...(unread.length > 0 && { note: `Not read: ${listSome(unread)}. oq_check says why.` }),
    });
  },
});
