import { nameOf } from '../../document/format/index.js';
import { onlyFields } from '../../model/fields.js';
import { refuse } from '../../text/result.js';
import { editAcrossFiles } from '../../workspace/edit.js';
import { inputFields, locateRef } from './inputs.js';
import { written } from './outcome.js';
import { defineTool } from './tool.js';

export const setStatusTool = defineTool({
  name: 'oq_set_status',
  description:
    'Resolve, defer or reopen a question. Its answer stays. Resolved needs an answer, and one that has targets is resolved by oq_integrate instead. A Resolved question can only go back to Open. A Q-file moves to the folder of its status, and keeps its ref.',
  effect: 'adds',
  input: onlyFields({ ref: inputFields.ref, status: inputFields.status.describe('Deferred puts it off for now.') }),
  run(call, { ref, status }) {
    const found = locateRef(call.contents, ref);
    if (!found.ok) return found;
    const { entry } = found.value;
    if (entry?.layout === 'marker' && status !== 'Open')
      return refuse(
        'invalid-input',
        `${nameOf(entry)} is a marker, which is Open until oq_answer puts an answer in its place.`,
      );
    return written(editAcrossFiles(call.workspace, ref, { status }, { date: call.today, force: false }));
  },
});
