import { onlyFields } from '../../model/fields.js';
import { groupBy } from '../../text/collections.js';
import { ok, type Result } from '../../text/result.js';
import { confirmAcrossFiles } from '../../workspace/confirm.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from '../../workspace/questions.js';
import { type LocatedPassage, stalePassagesOf } from '../../workspace/stale-passages.js';
import { recentLists } from '../recent-lists.js';
import { filesWithin, inputFields, locateRef } from './inputs.js';
import { written } from './outcome.js';
import { type Pager, pageInputs, pagerByPath } from './paging.js';
import { defineTool, reported } from './tool.js';
import { compact } from './views.js';

const recent = recentLists<Result<Pager<LocatedPassage>>>();

export const staleTool = defineTool({
  name: 'oq_list_stale',
  description:
    'List the places where a document may no longer say what was decided: the answer of a Resolved question beside the passage that it was integrated as, where either has changed since. If they still agree, call oq_confirm. If not, correct the passage by editing its file, or reopen the question with oq_set_status.',
  effect: 'reads',
  input: onlyFields({ path: inputFields.path.optional(), ...pageInputs }),
  run(call, { path, ...request }) {
    const { contents } = call;
    const pageOf = recent(contents, [path], () => {
      const files = filesWithin(contents, path);
      if (!files.ok) return files;
      const wanted = new Set(files.value.map((file) => file.path));
      const all = stalePassagesOf(contents).filter(
        (each) => wanted.has(each.path) || wanted.has(each.located?.file.path ?? ''),
      );
      const byPath = groupBy(all, (each) => each.path);
      // The count is in the key, so a file starts over once some of its passages are confirmed.
      return ok(pagerByPath(all, (each) => [each.path, `${each.range.start.line}/${byPath.get(each.path)?.length}`]));
    });
    if (!pageOf.ok) return pageOf;
    const { items, ...page } = pageOf.value(request);
    const stale = items.map(({ located, path, range, state, text, isAnswerChanged }) => {
      const { ref, id, question, answer } = located
        ? toWorkspaceQuestion(contents, located)
        : ({} as Partial<WorkspaceQuestion>);
      const changes = [isAnswerChanged && 'answer changed', state !== 'kept' && `passage ${state}`].filter(Boolean);
      return compact({ ref, id, question, answer, passage: text, path, line: range.start.line, changes });
    });
    return reported(call, { stale, ...page });
  },
});

export const confirmTool = defineTool({
  name: 'oq_confirm',
  description:
    "Record that a question's answer and each of its passages still agree, which clears its stale-answer findings. Compare them with oq_list_stale first, and ask a person if they may disagree. It changes neither text.",
  effect: 'adds',
  input: onlyFields({ ref: inputFields.ref }),
  run(call, { ref }) {
    const found = locateRef(call.contents, ref);
    return found.ok
      ? written(confirmAcrossFiles(call.workspace, ref, { date: call.today, author: call.actor }))
      : found;
  },
});
