import { type FSWatcher, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { type FileSystemWatcher, WatchKind } from 'vscode-languageserver/node';
import { listPaths } from '../../workspace/index.js';
import type { Project } from './project.js';

/** What an editor is asked to watch. Of a folder that is deleted or moved, it may report no file. */
export const WATCHERS: FileSystemWatcher[] = [
  { globPattern: '**/*.{md,markdown,mdx}' },
  { globPattern: '**/{open-questions.config.json,open-questions.baseline.json,.gitignore}' },
  { globPattern: '**', kind: WatchKind.Delete },
];

const READ_FILE = /\.(?:md|markdown|mdx|gitignore)$|^open-questions\.\w+\.json$/i;

/** The root, each folder with a document, and those between. */
function foldersOf({ root, workspace }: Project): string[] {
  const folders = new Set(['.']);
  for (const path of listPaths(workspace))
    for (let folder = dirname(path); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  return Array.from(folders, (folder) => join(root, folder));
}

/**
 * Watches the disk for an editor that does not, as Neovim on Linux. A recursive watch would take in all that git
 * ignores, so each folder has its own.
 */
export function diskWatcher(onChange: () => void): (projects: readonly Project[]) => void {
  let watchers: FSWatcher[] = [];
  const start = (folder: string): FSWatcher[] => {
    try {
      const watcher = watch(folder, { persistent: false }, (event, name) => {
        if (event === 'rename' || READ_FILE.test(name ?? '')) onChange();
      });
      return [watcher.on('error', () => watcher.close())];
    } catch {
      // The folder is gone, or the system has no watches left. Opening or saving a file still reads the disk.
      return [];
    }
  };
  // A folder that was deleted and made again needs a new watch, so none is kept.
  return (projects) => {
    const old = watchers;
    watchers = projects.flatMap(foldersOf).flatMap(start);
    for (const watcher of old) watcher.close();
  };
}
