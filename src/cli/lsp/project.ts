import { realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type OpenedFolder, readOptions } from '../../node/index.js';
import {
  createWorkspace,
  getFileText,
  listPaths,
  updateWorkspace,
  type Workspace,
  type WorkspaceOptions,
} from '../../workspace/index.js';

/** A text that the editor has open, saved or not. */
export interface OpenText {
  readonly uri: string;
  readonly languageId: string;
  readonly version: number;
  readonly text: string;
}

const BOM = '\uFEFF';

/** `undefined` for a text that is no file of this machine, such as one that was never saved. */
export function fileOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

function pathWithin(root: string, file: string): string | undefined {
  const path = relative(root, file).replaceAll(sep, '/');
  return isAbsolute(path) || `${path}/`.startsWith('../') ? undefined : path;
}

/** The files of a folder, with the editor's texts in place of those on the disk. */
export class Project {
  workspace: Workspace = createWorkspace({});
  /** Why the last reading failed, as for a slip in the configuration. The one before it is served meanwhile. */
  problem: string | undefined;
  private disk: Workspace | undefined;
  private opened = new Map<string, OpenText>();
  /** Whether each open file is one that the folder reads. */
  private included = new Map<string, boolean>();

  constructor(
    readonly root: string,
    private readonly folder: Pick<OpenedFolder, 'read' | 'includes'>,
    /** The path of a URI that is below the root. */
    readonly pathOf: (uri: string) => string | undefined,
  ) {}

  /** As the editor spells it, if the file is open. */
  uriOf(path: string): string {
    return this.opened.get(path)?.uri ?? pathToFileURL(join(this.root, path)).href;
  }

  openPaths(): string[] {
    return [...this.opened.keys()];
  }

  versionOf(path: string): number | undefined {
    return this.opened.get(path)?.version;
  }

  /** Takes a keystroke, without a look at the disk. */
  update(open: OpenText): void {
    const path = this.pathOf(open.uri);
    if (path === undefined || !this.opened.has(path)) return;
    this.opened.set(path, open);
    this.workspace = updateWorkspace(this.workspace, { [path]: open.text });
  }

  /** Reads the disk and the configuration again. Only what changed is parsed. */
  async refresh(texts: readonly OpenText[]): Promise<void> {
    const below = texts.flatMap((open) => {
      const path = this.pathOf(open.uri);
      return path === undefined ? [] : [[path, open] as const];
    });
    let { disk } = this;
    try {
      disk = await this.folder.read();
      const included = new Map<string, boolean>();
      for (const [path] of below)
        included.set(path, getFileText(disk, path) !== undefined || (await this.folder.includes(path)));
      this.included = included;
      this.problem = undefined;
    } catch (error) {
      this.problem = (error as Error).message;
    }
    if (disk !== undefined) this.overlay(disk, below);
  }

  private overlay(disk: Workspace, texts: readonly (readonly [string, OpenText])[]): void {
    const opened = new Map(texts.filter(([path]) => this.included.get(path) ?? getFileText(disk, path) !== undefined));
    const isSameBase = disk === this.disk && [...this.opened.keys()].every((path) => opened.has(path));
    const changes = new Map<string, string>();
    // An editor drops the byte order mark when it loads a file, so positions in a closed file must not count it.
    for (const path of isSameBase ? [] : listPaths(disk)) {
      const text = getFileText(disk, path) as string;
      if (text.startsWith(BOM)) changes.set(path, text.slice(1));
    }
    for (const [path, { text }] of opened) changes.set(path, text);
    this.workspace = updateWorkspace(isSameBase ? this.workspace : disk, Object.fromEntries(changes));
    this.disk = disk;
    this.opened = opened;
  }
}

/** An editor may name a folder through a link, and its files by their real paths. */
export function folderProject(root: string, folder: OpenedFolder): Project {
  const real = realpathSync(root);
  return new Project(root, folder, (uri) => {
    const file = fileOf(uri);
    return file && (pathWithin(root, file) ?? pathWithin(real, file));
  });
}

/** A text outside every folder is read alone, so what it says of other files is not judged. */
export function loneProject(uri: string, { style }: WorkspaceOptions): Project {
  const file = fileOf(uri) ?? join(process.cwd(), 'untitled.md');
  const given: WorkspaceOptions = { style, rules: { 'unknown-reference': 'off', 'unresolved-target': 'off' } };
  const read = async (): Promise<Workspace> => createWorkspace({}, await readOptions(dirname(file), given));
  const pathOf = (other: string): string | undefined => (other === uri ? basename(file) : undefined);
  return new Project(dirname(file), { read, includes: async () => true }, pathOf);
}
