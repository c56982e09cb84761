import { groupBy, once } from '../text/collections.js';
import type { WorkspaceFile } from './file.js';

/** Past this many changed files, a map starts again from a copy of all. */
const MAX_RECENT = 32;

type FileLayer = ReadonlyMap<string, WorkspaceFile | undefined>;

/** What depends on the paths alone, and so outlasts a change of text. */
interface PathListing {
  readonly keys: () => readonly string[];
  readonly byName: () => ReadonlyMap<string, readonly string[]>;
}

function merged(base: FileLayer, changes: FileLayer): Map<string, WorkspaceFile> {
  const all = new Map<string, WorkspaceFile>();
  for (const layer of [base, changes]) {
    for (const [key, file] of layer) {
      if (file === undefined) all.delete(key);
      else all.set(key, file);
    }
  }
  return all;
}

function listingOf(base: FileLayer, recent: FileLayer): PathListing {
  const keys = once(() =>
    [...merged(base, recent)].sort(([, a], [, b]) => (a.path < b.path ? -1 : 1)).map(([key]) => key),
  );
  return { keys, byName: once(() => groupBy(keys(), (key) => key.slice(key.lastIndexOf('/') + 1))) };
}

/** An immutable map of files by the key of their path. A change shares all but the recent changes with the map before it. */
export class FileMap {
  constructor(
    /** The same for a map and all that are made from it. */
    readonly lineage: object = {},
    /** The sum of the memory that the files keep. */
    readonly bytes = 0,
    private readonly base: FileLayer = new Map(),
    private readonly recent: FileLayer = new Map(),
    private readonly listing: PathListing = listingOf(base, recent),
  ) {}

  /** By path in code-unit order. */
  readonly files = once(() => this.listing.keys().map((key) => this.get(key) as WorkspaceFile));

  get(key: string): WorkspaceFile | undefined {
    return (this.recent.has(key) ? this.recent : this.base).get(key);
  }

  /** The only file with a name, in whichever folder. */
  named(name: string): WorkspaceFile | undefined {
    const [key, other] = this.listing.byName().get(name) ?? [];
    return key === undefined || other !== undefined ? undefined : this.get(key);
  }

  /** `undefined` removes a file. */
  with(changes: FileLayer): FileMap {
    let { bytes } = this;
    let hasSamePaths = true;
    for (const [key, file] of changes) {
      bytes += (file?.bytes ?? 0) - (this.get(key)?.bytes ?? 0);
      hasSamePaths &&= file?.path === this.get(key)?.path;
    }
    const recent = new Map([...this.recent, ...changes]);
    // A listing holds the files that it was made from, so a copy gets a new one.
    if (recent.size > MAX_RECENT) return new FileMap(this.lineage, bytes, merged(this.base, recent));
    return new FileMap(this.lineage, bytes, this.base, recent, hasSamePaths ? this.listing : undefined);
  }

  /** Each file that another map has in another state, as it is there and here. */
  changesSince(other: FileMap): [WorkspaceFile | undefined, WorkspaceFile | undefined][] {
    const layers = [this.recent, other.recent, ...(this.base === other.base ? [] : [this.base, other.base])];
    return [...new Set(layers.flatMap((layer) => [...layer.keys()]))]
      .filter((key) => other.get(key) !== this.get(key))
      .map((key) => [other.get(key), this.get(key)]);
  }
}
