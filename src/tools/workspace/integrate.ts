import * as z from 'zod';
import { mustBe, onlyFields, words } from '../../model/fields.js';
import { integrateAcrossFiles } from '../../workspace/integrate.js';
import { toWorkspaceQuestion } from '../../workspace/questions.js';
import { inputFields, locateRef, TARGET_FORMS } from './inputs.js';
import { written } from './outcome.js';
import { defineTool } from './tool.js';

const MARKDOWN = onlyFields({
  markdown: words.describe("Keeps its structure: rows join the section's table, and items its list."),
  replaces: words.describe('Words of the section that it takes the place of. They must stand there once.').optional(),
});

const INTEGRATE = onlyFields({
  ref: inputFields.ref,
  content: z
    .union(
      [words, z.record(z.string(), z.union([words, MARKDOWN]))],
      mustBe('text, or an object with a text or { markdown, replaces } for each target'),
    )
    .describe(
      'What to write in place of the bare answer: one text for all targets, or an object with a text or { markdown, replaces } for each, keyed by the target as it is written.',
    )
    .optional(),
  targets: inputFields.targets
    .describe(
      `Where the answer goes, in place of the question's own targets, to which they are added. Needed if it has none, as a Q-file never does. ${TARGET_FORMS}`,
    )
    .optional(),
  supersede: z
    .union([words, z.record(z.string(), words)], mustBe('text, or an object of texts by target'))
    .describe(
      'After an answer has changed, if someone has edited its earlier passage: the words of that passage, for all targets or by target. They are removed. An untouched passage is replaced without this.',
    )
    .optional(),
});

export const integrateTool = defineTool({
  name: 'oq_integrate',
  description:
    "Write a question's answer into each of its target sections, in whichever file, with a line that cites the question, and set it Resolved. It does all of that or nothing. The question needs an answer from oq_answer first. Read the sections with oq_plan_integration, and pass content if the answer as it stands would not read well there.",
  effect: 'replaces',
  input: INTEGRATE,
  run(call, { ref, ...wording }) {
    const found = locateRef(call.contents, ref);
    if (!found.ok) return found;
    const isResolved = toWorkspaceQuestion(call.contents, found.value).status === 'Resolved';
    const note =
      'It is Resolved already, so nothing was written. To integrate it, set it Open with oq_set_status first.';
    const result = integrateAcrossFiles(call.workspace, ref, { ...wording, date: call.today, author: call.actor });
    return written(result, { note: isResolved ? note : null });
  },
});
