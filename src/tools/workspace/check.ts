import { onlyFields } from '../../model/fields.js';
import { groupBy } from '../../text/collections.js';
import type { Diagnostic } from '../../text/diagnostic.js';
import { ok, type Result } from '../../text/result.js';
import { validateWorkspace } from '../../workspace/validate.js';
import { recentLists } from '../recent-lists.js';
import { filesWithin, inputFields } from './inputs.js';
import { type Pager, pageInputs, pagerByPath } from './paging.js';
import { defineTool, reported } from './tool.js';

const recent = recentLists<Result<{ pageOf: Pager<Diagnostic>; errors: number }>>();

export const checkTool = defineTool({
  name: 'oq_check',
  description:
    'Check the questions for faults, such as a duplicated ID, a citation or target that leads nowhere, an overdue question or a broken Q-file. Run it after you edit a file yourself, and before you finish. Mend a finding by editing its file. An open question is no fault: oq_list gives those.',
  effect: 'reads',
  input: onlyFields({ path: inputFields.path.optional(), ...pageInputs }),
  run(call, { path, ...request }) {
    const { style = 'any', today = call.today } = call.contents.options;
    const list = recent(call.contents, [path, today], () => {
      const files = filesWithin(call.contents, path);
      if (!files.ok) return files;
      const byFile = groupBy(validateWorkspace(call.workspace, { style, today }), ({ file }) => file);
      // The count is in the key, so a file starts over once some of its findings are mended.
      const all = files.value.flatMap((file) =>
        (byFile.get(file.path) ?? []).map((found, index, { length }) => ({ ...found, key: `${index}/${length}` })),
      );
      const errors = all.filter(({ severity }) => severity === 'error').length;
      return ok({ pageOf: pagerByPath(all, ({ file, key }) => [file, key]), errors });
    });
    if (!list.ok) return list;
    const { items, ...page } = list.value.pageOf(request);
    const diagnostics = items.map(({ file, range, severity, code, message }) => ({
      path: file,
      line: range.start.line,
      severity,
      code,
      message,
    }));
    return reported(call, { diagnostics, errors: list.value.errors, ...page });
  },
});
