import { awaitsIntegration } from '../../document/format/index.js';
import { type PlannedIntegration, planFor } from '../../document/index.js';
import { onlyFields } from '../../model/fields.js';
import { clip } from '../../text/printable.js';
import { ok, type Result, refuse } from '../../text/result.js';
import type { Contents } from '../../workspace/contents.js';
import { integrationSourceOf } from '../../workspace/integration-source.js';
import type { LocatedQuestion } from '../../workspace/located-question.js';
import { findQuestions, type WorkspaceQuestion } from '../../workspace/questions.js';
import { recentLists } from '../recent-lists.js';
import { filesWithin, inputFields, locateRef, TARGET_FORMS } from './inputs.js';
import { type Pager, pageInputs, pagerByPath } from './paging.js';
import { defineTool, forModel, reported } from './tool.js';
import { briefOf, locatedAt } from './views.js';

const SECTION_LENGTH = 4000;

/** With `length` 0, the sections come without their text. */
function planOf(contents: Contents, located: LocatedQuestion, length: number, targets?: readonly string[]): object {
  const brief = briefOf(contents, located, length === 0 ? undefined : Infinity);
  const found = integrationSourceOf(contents, located);
  if (!found.ok) return { ...brief, obstacles: [forModel(found.error)] };
  const { linked, entry } = found.value;
  const [plan] = planFor(
    linked,
    [{ ...entry, targets: [...(targets ?? entry.targets)] }],
    contents.optionsOf(located.file),
  ) as [PlannedIntegration];
  return {
    ...brief,
    targets: plan.targets.map(({ target, path = located.file.path, sections }) => ({
      target,
      path,
      sections: sections.map(({ title, range, text }) => ({
        title,
        line: range.start.line,
        ...(length > 0 && { text: clip(text, length) }),
      })),
    })),
    obstacles: plan.obstacles.map(forModel),
  };
}

const recent = recentLists<Result<Pager<WorkspaceQuestion>>>();

export const planTool = defineTool({
  name: 'oq_plan_integration',
  description:
    "See where answers would go, before oq_integrate. Without ref it lists the questions that have an answer and are not Resolved. With ref it gives the present text of that question's target sections too, so that you can word the answer to fit them. obstacles says why oq_integrate would refuse. It changes nothing.",
  effect: 'reads',
  input: onlyFields({
    ref: inputFields.ref.optional(),
    targets: inputFields.targets
      .describe(`With ref: sections to try in place of its own targets. ${TARGET_FORMS}`)
      .optional(),
    path: inputFields.path.optional(),
    ...pageInputs,
  }),
  run(call, { ref, targets, path, ...request }) {
    const { workspace, contents } = call;
    if (ref !== undefined) {
      const found = locateRef(contents, ref);
      return found.ok
        ? reported(call, { questions: [planOf(contents, found.value, SECTION_LENGTH, targets)], total: 1 })
        : found;
    }
    if (targets !== undefined) return refuse('invalid-input', 'targets are for one question. Pass its ref too.');
    const pager = recent(contents, [path], () => {
      const files = filesWithin(contents, path);
      if (!files.ok) return files;
      const all = findQuestions(workspace, { path }).filter(awaitsIntegration);
      return ok(pagerByPath(all, (each) => [each.path, each.ref]));
    });
    if (!pager.ok) return pager;
    const { items, ...page } = pager.value(request);
    return reported(call, { questions: items.map((each) => planOf(contents, locatedAt(contents, each), 0)), ...page });
  },
});
