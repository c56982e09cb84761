import { LineKind } from '../../markdown/block.js';
import { opensTable } from '../../markdown/cells.js';
import { applyEdits, type TextEdit } from '../../text/edits.js';
import { firstIndex, type Span } from '../../text/position.js';
import { type IndexedDocument, indexDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { lineUnit, type Unit, type UnitKind } from './unit.js';

/** One of the three documents, cut into lines. As in git, only LF ends a line. */
export interface Version {
  readonly doc: IndexedDocument;
  /** Without the markers, which are merged as part of their lines. */
  readonly questions: readonly Entry[];
  readonly lines: readonly Unit[];
  /** The index of the line that holds an offset. */
  readonly lineAt: (offset: number) => number;
}

function kindOf({ page }: IndexedDocument, text: string, offset: number): UnitKind {
  const line = page.lines.lineAt(offset);
  const kind = page.kinds[line];
  if (text.trim() === '' || (kind === LineKind.rule && !text.trimEnd().includes('\r'))) return 'separator';
  const isHeader = (at: number): boolean => at >= 0 && opensTable(page.lines.text(at), page.lines.text(at + 1));
  return kind === LineKind.heading || (text.includes('|') && (isHeader(line) || isHeader(line - 1)))
    ? 'header'
    : 'prose';
}

/** Splits a text into lines. The text must be empty or end in LF. */
export function toVersion(indexed: IndexedDocument): Version {
  const { source } = indexed;
  const starts: number[] = [];
  let offset = 0;
  const lines = source
    .split('\n')
    .slice(0, -1)
    .map((text, line) => {
      const kind = kindOf(indexed, text, offset);
      starts.push(offset);
      offset += text.length + 1;
      return lineUnit(text, line, kind);
    });
  const lineAt = (at: number): number => firstIndex(starts.length, (line) => (starts[line] as number) > at) - 1;
  for (const entry of indexed.entries) {
    const kind = entry.layout === 'marker' ? 'marked' : 'source';
    for (const line of (kind === 'marked' ? [entry.start] : indexed.sourceLines().of(entry)).map(lineAt)) {
      lines[line] = { ...(lines[line] as Unit), kind, entry };
    }
  }
  return { doc: indexed, questions: indexed.entries.filter(({ layout }) => layout !== 'marker'), lines, lineAt };
}

export function withEdits(version: Version, edits: readonly TextEdit[]): Version {
  const { source, options } = version.doc;
  return edits.length === 0 ? version : toVersion(indexDocument(applyEdits(source, edits), options));
}

/** The lines of a version that must become conflicts: the reason for each, by line index. */
export type ForcedConflicts = ReadonlyMap<number, string>;

export function withForcedConflicts(version: Version, forced: ForcedConflicts): Version {
  const lines = version.lines.map((unit) =>
    forced.has(unit.line) ? { ...unit, conflictReason: forced.get(unit.line) } : unit,
  );
  return { ...version, lines };
}

/** The first and last line of a span. */
export function linesAt({ lineAt }: Version, { start, end }: Span): { line: number; last: number } {
  return { line: lineAt(start), last: lineAt(Math.max(start, end - 1)) };
}
