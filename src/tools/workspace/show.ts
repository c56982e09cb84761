import type { IndexedDocument } from '../../document/index.js';
import { onlyFields } from '../../model/fields.js';
import { listSome } from '../../text/wording.js';
import type { LocatedQuestion } from '../../workspace/located-question.js';
import { toWorkspaceQuestion } from '../../workspace/questions.js';
import { findReferences } from '../../workspace/references.js';
import { inputFields, locateRef } from './inputs.js';
import { defineTool, reported } from './tool.js';
import { briefOf, compact } from './views.js';

const AROUND_MARKER = 300;

/** A marker means little without the sentence that it stands in. */
function sentenceOf({ file, entry }: LocatedQuestion): string | undefined {
  if (entry?.layout !== 'marker') return undefined;
  const { lines } = (file.doc as IndexedDocument).page;
  const start = Math.max(lines.start(lines.lineAt(entry.start)), entry.start - AROUND_MARKER);
  return file.source.slice(start, Math.min(lines.end(lines.lineAt(entry.end)), entry.end + AROUND_MARKER));
}

export const showTool = defineTool({
  name: 'oq_show',
  description:
    'Show one question whole: its text, its answer, its targets (the sections that the answer belongs in), its other fields and where it is cited. A Q-file comes with its turns, and a [NEEDS CLARIFICATION] marker with its sentence.',
  effect: 'reads',
  input: onlyFields({ ref: inputFields.ref }),
  run(call, { ref }) {
    const { workspace, contents } = call;
    const found = locateRef(contents, ref);
    if (!found.ok) return found;
    const located = found.value;
    const { layout, askedBy, date, answeredBy, targets, extraFields } = toWorkspaceQuestion(contents, located);
    const cited = findReferences(workspace, ref).map(({ path, range }) => `${path}:${range.start.line}`);
    const turns = located.thread?.turns.flatMap(({ agent = 'user', text }) =>
      text === '' ? [] : { from: agent, text },
    );
    return reported(call, {
      ...briefOf(contents, located, Infinity),
      ...compact({ layout, askedBy, date, answeredBy, targets, extraFields, sentence: sentenceOf(located), turns }),
      ...compact({ citedAt: listSome([...new Set(cited)]) }),
    });
  },
});
