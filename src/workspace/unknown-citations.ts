import { mayBeBorrowed } from '../document/links/borrowed-ids.js';
import { suppression } from '../document/links/directives.js';
import { defaultSeverity } from '../document/lint/rule-table.js';
import { gapsAmong, shapeOf } from '../document/lint/rules/unknown-reference.js';
import { entryAt } from '../document/read/reading.js';
import type { Diagnostic } from '../text/diagnostic.js';
import { Findings } from '../text/findings.js';
import { Lines } from '../text/lines.js';
import { quote } from '../text/printable.js';
import { citationsOf, idsIn } from './citations.js';
import { type Contents, isAddress, perObject } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';

const CODE = 'unknown-reference';

/** The `unknown-reference` findings of each file. An ID is known if any file has it or, in a link, the file named. */
export function unknownCitations(contents: Contents): Map<WorkspaceFile, Diagnostic<typeof CODE>[]> {
  const { rules, style, maxFindings } = contents.options;
  const severity = rules?.[CODE] ?? defaultSeverity(CODE, style);
  const found = new Map<WorkspaceFile, Diagnostic<typeof CODE>[]>();
  if (severity === 'off') return found;
  const ids = contents.asking().flatMap(idsIn);
  const shapes = new Set(ids.map(shapeOf));
  const anywhere = gapsAmong(ids);
  const within = perObject((file: WorkspaceFile) => gapsAmong(idsIn(file), ` in ${quote(file.path)}`));
  for (const { file, reading, citations } of citationsOf(contents, ids)) {
    const lines = file.qfile ? new Lines(file.source) : reading.page.lines;
    const isSuppressed = suppression(reading);
    const findings = new Findings<typeof CODE>(maxFindings);
    for (const citation of citations) {
      const { id, linked, start } = citation;
      // What an address or an unreadable file holds is not known.
      if (isAddress(citation.file ?? '') || (linked && unreadableOf(linked)) || !shapes.has(shapeOf(id))) continue;
      const { text } = reading.page;
      // `[Q2 is settled](decisions.md)` does not say that Q2 is in that file.
      const isWholeLink = text[start - 1] === '[' && text[citation.end] === ']';
      const gaps = linked && (isWholeLink || linked.survey || linked.qfile) ? within(linked) : anywhere;
      const message = gaps(reading.page, citation);
      if (message === undefined || isSuppressed(CODE, start)) continue;
      // A table of questions may have the IDs of requirements, of which most have no question.
      if ((style === 'any' || file.survey === undefined) && mayBeBorrowed(reading.context, id)) continue;
      const questionId = file.survey && entryAt(file.survey, start)?.id;
      findings.add(lines, { code: CODE, severity, span: citation, message, questionId });
    }
    if (findings.total() > 0) found.set(file, findings.list());
  }
  return found;
}
