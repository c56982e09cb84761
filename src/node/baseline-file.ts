import { join } from 'node:path';
import { requireValue } from '../text/arguments.js';
import { isRecord, passes } from '../text/checks.js';
import { aBaseline, type BaselineEntry } from '../workspace/options.js';
import { parseJsonFile } from './json-file.js';
import { replaceFile } from './save.js';

export const BASELINE_NAME = 'open-questions.baseline.json';

export async function parseBaseline(name: string, bytes: Buffer): Promise<BaselineEntry[]> {
  const { value, describe } = await parseJsonFile(name, bytes);
  if (!isRecord(value) || value.version !== 1 || !Array.isArray(value.findings))
    throw new Error(describe(['version'], 'A baseline has "version": 1 and a list of "findings". Write it again.'));
  const wrong = value.findings.findIndex((entry) => !passes(aBaseline, [entry]));
  if (wrong >= 0)
    throw new Error(describe(['findings', wrong], 'An entry has a path, a code and a fingerprint, all as text.'));
  return value.findings;
}

/** Writes a folder's `open-questions.baseline.json`, sorted and with one entry a line, so that branches merge. */
export async function writeBaseline(folder: string, baseline: readonly BaselineEntry[]): Promise<void> {
  requireValue(baseline, 'baseline', aBaseline);
  const lines = baseline.map(({ path, code, fingerprint }) => `\n    ${JSON.stringify({ path, code, fingerprint })}`);
  await replaceFile(
    join(folder, BASELINE_NAME),
    () => `{\n  "version": 1,\n  "findings": [${lines.sort().join(',')}\n  ]\n}\n`,
  );
}
