import {
  defaultSeverity,
  entryAt,
  gapsAmong,
  mayBeForeignId,
  resolveStyle,
  Suppression,
  shapeOf,
} from '../document/index.js';
import type { Diagnostic } from '../text/diagnostic.js';
import { Findings } from '../text/findings.js';
import { Lines } from '../text/lines.js';
import { quote } from '../text/printable.js';
import { citationsOf, idsIn } from './citations.js';
import { type Contents, isAddress, perObject } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';

const CODE = 'unknown-reference';

/** The citations in one file of questions that do not exist. */
export interface UnknownCitations {
  readonly findings: readonly Diagnostic<typeof CODE>[];
  /** Where those stand that a comment silenced. */
  readonly silenced: readonly number[];
}

/** The `unknown-reference` findings of each file. An ID is known if any file has it or, in a link, the file named. */
export function unknownCitations(contents: Contents): Map<WorkspaceFile, UnknownCitations> {
  const { rules, maxFindings } = contents.options;
  const found = new Map<WorkspaceFile, UnknownCitations>();
  if (rules?.[CODE] === 'off') return found;
  const ids = contents.asking().flatMap(idsIn);
  const shapes = new Set(ids.map(shapeOf));
  const anywhere = gapsAmong(ids);
  const within = perObject((file: WorkspaceFile) => gapsAmong(idsIn(file), ` in ${quote(file.path)}`));
  for (const { file, reading, citations } of citationsOf(contents, ids)) {
    const lines = file.qfile ? new Lines(file.source) : reading.page.lines;
    const style = resolveStyle(reading, contents.options.style);
    const severity = rules?.[CODE] ?? defaultSeverity(CODE, style);
    if (severity === 'off') continue;
    const suppression = new Suppression(reading);
    const silenced: number[] = [];
    const findings = new Findings<typeof CODE>(maxFindings);
    for (const citation of citations) {
      const { id, linked, start } = citation;
      // What an address or an unreadable file holds is not known.
      if (isAddress(citation.file ?? '') || (linked && unreadableOf(linked)) || !shapes.has(shapeOf(id))) continue;
      const { text } = reading.page;
      // `[Q2 is settled](decisions.md)` does not say that Q2 is in that file.
      const isWholeLink = text[start - 1] === '[' && text[citation.end] === ']';
      const gaps = linked && (isWholeLink || linked.doc || linked.qfile) ? within(linked) : anywhere;
      const message = gaps(reading.page, citation);
      if (message === undefined) continue;
      // A table of questions may have the IDs of requirements, of which most have no question.
      if ((style === 'any' || file.doc === undefined) && mayBeForeignId(reading.context, id)) continue;
      const questionId = file.doc && entryAt(file.doc, start)?.id;
      if (suppression.silences(CODE, start)) silenced.push(start);
      else findings.add(lines, { code: CODE, severity, span: citation, message, questionId });
    }
    if (findings.total() + silenced.length > 0) found.set(file, { findings: findings.list(), silenced });
  }
  return found;
}
