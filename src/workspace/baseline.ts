import { requireValue } from '../text/arguments.js';
import { anArray } from '../text/checks.js';
import { groupBy, perKey } from '../text/collections.js';
import { type Fingerprinted, fingerprintOf } from '../text/fingerprint.js';
import { Lines } from '../text/lines.js';
import { quote } from '../text/printable.js';
import { pathKey } from './contents.js';
import { aBaseline, type BaselineEntry } from './options.js';
import { getFileText, type Workspace } from './workspace.js';

type FindingInFile = Fingerprinted & { readonly file: string };

/** Findings with those of a baseline taken out. */
export interface BaselineResult<Finding> {
  readonly remaining: Finding[];
  /** The entries that accepted nothing, and are no longer needed. */
  readonly unused: BaselineEntry[];
}

function keyOfEntry({ path, code, fingerprint }: BaselineEntry): string {
  return JSON.stringify([pathKey(path), code, fingerprint]);
}

/** An entry for each finding, in their order. A fingerprint outlasts a shift of lines, but not an edit of its own line. */
export function createBaseline(workspace: Workspace, findings: readonly FindingInFile[]): BaselineEntry[] {
  requireValue(findings, 'findings', anArray);
  const linesOf = perKey((path: string) => {
    const text = getFileText(workspace, path);
    if (text === undefined) throw new TypeError(`A finding is in ${quote(path)}, where the workspace has no file.`);
    return new Lines(text);
  });
  return findings.map((finding) => ({
    path: pathKey(finding.file),
    code: finding.code,
    fingerprint: fingerprintOf(linesOf(finding.file), finding),
  }));
}

/** Takes out the findings that a baseline accepts. An entry accepts one, so a second that is just like it remains. */
export function applyBaseline<Finding extends FindingInFile>(
  workspace: Workspace,
  findings: readonly Finding[],
  baseline: readonly BaselineEntry[],
): BaselineResult<Finding> {
  requireValue(baseline, 'baseline', aBaseline);
  const left = groupBy(baseline, keyOfEntry);
  const isNew = createBaseline(workspace, findings).map((entry) => left.get(keyOfEntry(entry))?.pop() === undefined);
  return { remaining: findings.filter((_, index) => isNew[index]), unused: [...left.values()].flat() };
}
