import type { PublishDiagnosticsParams } from 'vscode-languageserver/node';
import { toLspDiagnostics } from '../../hosts/report/index.js';
import {
  findAffectedPaths,
  getFileText,
  listPaths,
  validateWorkspace,
  type Workspace,
  type WorkspaceDiagnostic,
} from '../../workspace/index.js';
import { today } from '../environment.js';
import type { Project } from './project.js';
import type { Projects } from './projects.js';

/** What the editor was last told about a project. */
interface Published {
  readonly workspace: Workspace;
  /** What findings depend on beside the files: the day, for what is overdue, and which folder serves each file. */
  readonly basis: string;
  /** The URI of each file that has findings, by its path. */
  readonly uris: Map<string, string>;
}

export function findingsAt(workspace: Workspace, path: string): WorkspaceDiagnostic[] {
  return validateWorkspace(workspace, { path, today: today() });
}

/** Keeps the editor's diagnostics up to date, for every file of every project, open or not. */
export class Publisher {
  private readonly published = new Map<Project, Published>();

  constructor(
    private readonly projects: Projects,
    private readonly send: (params: PublishDiagnosticsParams) => void,
  ) {}

  /** Lints the files that the changes since the last call affect. */
  publishChanges(): void {
    for (const project of this.projects.all()) this.publish(project, []);
  }

  /** The same after the disk was read, when files and whole projects may have come or gone. */
  publishAll(): void {
    const all = this.projects.all();
    for (const [project, { uris }] of this.published) {
      if (!all.includes(project)) this.published.delete(project);
      for (const [path, uri] of uris) {
        if (this.projects.ownerOf(uri) === project && getFileText(project.workspace, path) !== undefined) continue;
        uris.delete(path);
        this.send({ uri, diagnostics: [] });
      }
    }
    for (const project of all) this.publish(project, project.openPaths());
  }

  private publish(project: Project, also: readonly string[]): void {
    const { workspace } = project;
    const last = this.published.get(project);
    const { uris = new Map<string, string>() } = last ?? {};
    const basis = [today(), ...this.projects.inFolders().map(({ root }) => root)].join('\n');
    const affected = last?.basis === basis ? findAffectedPaths(last.workspace, workspace) : listPaths(workspace);
    this.published.set(project, { workspace, basis, uris });
    for (const path of new Set([...also, ...affected])) {
      const [uri, version] = [project.uriOf(path), project.versionOf(path)];
      if (this.projects.ownerOf(uri) !== project) continue;
      const source = getFileText(workspace, path) as string;
      const diagnostics = toLspDiagnostics({ path: uri, source, diagnostics: findingsAt(workspace, path) });
      // An editor may spell a URI in its own way while the file is open.
      if ((uris.get(path) ?? uri) !== uri) this.send({ uri: uris.get(path) as string, diagnostics: [] });
      if (diagnostics.length > 0 || uris.has(path) || version !== undefined) this.send({ uri, version, diagnostics });
      if (diagnostics.length > 0) uris.set(path, uri);
      else uris.delete(path);
    }
  }
}
