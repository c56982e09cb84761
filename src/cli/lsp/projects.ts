import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { type OpenedFolder, openFolder } from '../../node/index.js';
import { getFileText, type WorkspaceOptions } from '../../workspace/index.js';
import { warn } from '../output.js';
import { Positions } from './positions.js';
import { fileOf, folderProject, loneProject, type OpenText, type Project } from './project.js';

/** What the command line says. */
export interface ServerSettings {
  /** The current folder. */
  readonly folder: OpenedFolder;
  /** Whether it was named with `--cwd`, which outranks the editor's folders. */
  readonly isNamed: boolean;
  readonly style: WorkspaceOptions['style'];
}

/** A file that a request is about. */
export interface ServedFile {
  readonly project: Project;
  readonly path: string;
  readonly text: string;
  readonly positions: Positions;
}

const MARKDOWN_LANGUAGE = /^(?:markdown|mdx)/;

export function servedFile(project: Project, path: string): ServedFile {
  const text = getFileText(project.workspace, path) ?? '';
  return { project, path, text, positions: new Positions(text) };
}

/** The editor's folders and open texts, and which project serves each. */
export class Projects {
  readonly texts = new Map<string, OpenText>();
  /** By root. */
  private folders = new Map<string, Project>();
  /** By URI. */
  private lone = new Map<string, Project>();

  constructor(private readonly settings: ServerSettings) {}

  all(): Project[] {
    return [...this.folders.values(), ...this.lone.values()];
  }

  inFolders(): Project[] {
    return [...this.folders.values()];
  }

  /** Without a folder it serves the current one, unless that is the home folder or the root, which are no projects. */
  setFolders(uris: readonly string[]): void {
    const cwd = process.cwd();
    const given = uris.flatMap((uri) => fileOf(uri) ?? []);
    const current = cwd === homedir() || cwd === dirname(cwd) ? [] : [cwd];
    const roots = this.settings.isNamed ? [cwd] : given.length > 0 ? given : current;
    const innermostFirst = roots.toSorted((a, b) => b.length - a.length);
    this.folders = new Map(innermostFirst.flatMap((root) => this.open(root).map((project) => [root, project])));
  }

  private open(root: string): Project[] {
    const { folder, style } = this.settings;
    const reported = new Set<string>();
    const onUnreadable = (path: string, reason: string): void => {
      if (!reported.has(path)) warn(`${path} was not read. ${reason}`);
      reported.add(path);
    };
    try {
      const opened = root === process.cwd() ? folder : openFolder(root, { style, onUnreadable });
      return [this.folders.get(root) ?? folderProject(root, opened)];
    } catch (error) {
      warn((error as Error).message);
      return [];
    }
  }

  /** The innermost folder that holds a URI, or else the project of that text alone. */
  ownerOf(uri: string): Project | undefined {
    return this.inFolders().find((project) => project.pathOf(uri) !== undefined) ?? this.lone.get(uri);
  }

  /** `undefined` for a file that is ignored, or is no Markdown. */
  fileAt(uri: string): ServedFile | undefined {
    const project = this.ownerOf(uri);
    const path = project?.pathOf(uri);
    if (project === undefined || path === undefined) return undefined;
    return getFileText(project.workspace, path) === undefined ? undefined : servedFile(project, path);
  }

  update(open: OpenText): void {
    this.texts.set(open.uri, open);
    for (const project of this.all()) project.update(open);
  }

  async refresh(): Promise<void> {
    const texts = [...this.texts.values()];
    const known = this.lone;
    this.lone = new Map();
    for (const { uri, languageId } of texts) {
      if (MARKDOWN_LANGUAGE.test(languageId) && this.ownerOf(uri) === undefined)
        this.lone.set(uri, known.get(uri) ?? loneProject(uri, this.settings));
    }
    for (const project of this.all()) await project.refresh(texts);
  }
}
