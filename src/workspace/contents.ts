import { type IndexedDocument, indexDocument, readOptionsIn } from '../document/index.js';
import { once } from '../text/collections.js';
import { decodeLink, normalizePath, resolvePath, spellingsOf } from '../text/paths.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import type { FileMap } from './file-map.js';
import { optionsByPath, type WorkspaceOptions } from './options.js';

const ADDRESS = /^(?:[a-z][a-z\d+.-]+:|\/\/)/i;

/** The same for two spellings of one path. */
export function pathKey(path: string): string {
  return normalizePath(path).normalize('NFC');
}

/** Whether a link leads out of any workspace, as `https://example.com/spec.md` does. */
export function isAddress(link: string): boolean {
  return ADDRESS.test(link);
}

/** What a workspace holds, with look-ups that are built when they are first needed. */
export class Contents {
  private readonly linked = new Map<WorkspaceFile, IndexedDocument>();

  constructor(
    readonly byKey: FileMap,
    readonly options: WorkspaceOptions,
  ) {}

  /** Every file, by path in code-unit order. */
  files(): readonly WorkspaceFile[] {
    return this.byKey.files();
  }

  /** The Q-files and the documents that have or may have questions, in the same order. */
  readonly asking = once(() => this.files().filter((file) => file.doc ?? file.qfile));

  private readonly byPath = once(() => optionsByPath(this.options));

  /** The options with this file's overrides. */
  optionsOf({ path }: { readonly path: string }): WorkspaceOptions {
    return this.byPath()(path);
  }

  file(path: string): WorkspaceFile | undefined {
    return this.byKey.get(pathKey(path));
  }

  /**
   * The file that a path in another file leads to: from that file's folder, or else from the root. A wiki's link, which
   * has no extension, may name a file in any folder.
   */
  follow(from: WorkspaceFile, link: string): WorkspaceFile | undefined {
    if (isAddress(link)) return undefined;
    const path = decodeLink(link);
    const spellings = spellingsOf(path);
    for (const each of spellings) {
      const file = this.file(resolvePath(from.path, each)) ?? this.file(each);
      if (file !== undefined) return file;
    }
    return spellings.slice(1).flatMap((name) => this.byKey.named(pathKey(name)) ?? [])[0];
  }

  /** A document as it reads alone. Nothing is kept of one without questions. */
  read({ path, source, doc: found }: WorkspaceFile): IndexedDocument {
    return found ?? indexDocument(source, { ...readOptionsIn(this.optionsOf({ path })), path });
  }

  /** A document whose targets lead into the other files. It is the same object each time. */
  withNeighbours(file: WorkspaceFile): IndexedDocument {
    const neighbour = (link: string): IndexedDocument | undefined => {
      const other = this.follow(file, link);
      return other === undefined || other.qfile || unreadableOf(other) ? undefined : this.withNeighbours(other);
    };
    const linked = this.linked.get(file) ?? { ...this.read(file), neighbour };
    this.linked.set(file, linked);
    return linked;
  }
}
