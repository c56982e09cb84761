import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that is removed when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'open-questions-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeFiles(folder: string, files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

export function folderWith(files): string {
  const folder = temporaryFolder();
  writeFiles(folder, files);
  return folder;
}

/** Every file of a folder but git's, stray ones included, byte for byte. */
export function filesIn(folder: string) {
  const paths = readdirSync(folder, { recursive: true }).filter(
    (path) => !path.startsWith('.git/') && lstatSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}
