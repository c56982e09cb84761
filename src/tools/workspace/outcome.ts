import type { Result } from '../../text/result.js';
import { ok } from '../../text/result.js';
import type { ChangedQuestion } from '../../workspace/complete-change.js';
import { contentsOf } from '../../workspace/workspace.js';
import type { ToolOutcome } from './tool.js';
import { briefOf, compact, locatedAt } from './views.js';

/** The outcome of a tool that writes. Its value is the question as it now reads, the files that changed, and `more`. */
export function written(result: Result<ChangedQuestion>, more: object = {}): Result<ToolOutcome> {
  if (!result.ok) return result;
  const { question, ...changed } = result.value;
  const contents = contentsOf(changed.workspace);
  const brief = briefOf(contents, locatedAt(contents, question));
  return ok({
    ...changed,
    value: { ...brief, changed: Object.keys(changed.files), ...compact({ removed: changed.removed, ...more }) },
  });
}
