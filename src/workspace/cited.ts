import {
  type CitedQuestion,
  DIGEST_NAME,
  type IndexedDocument,
  keysOf,
  MAY_WAIT,
  seriesOf,
  type WorkspaceView,
} from '../document/index.js';
import { groupBy, once } from '../text/collections.js';
import { hasWords } from '../text/wording.js';
import { definitionsOf, mentionsIn } from './citation-index.js';
import { type Contents, perObject } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { keptAcrossUpdates } from './kept.js';
import { type LocatedQuestion, lastingId, questionsIn } from './located-question.js';
import { toWorkspaceQuestion } from './questions.js';

type Settled = ReturnType<WorkspaceView['settled']>;

function settledIn(file: WorkspaceFile, contents: Contents): string[] {
  const { valuesOf } = viewOf(contents);
  return questionsIn(file).flatMap((each) => (valuesOf(each).status === 'Resolved' && lastingId(each)) || []);
}

const settledOf: (contents: Contents) => Settled = keptAcrossUpdates(
  (contents) => {
    const ids = new Set(contents.asking().flatMap((file) => settledIn(file, contents)));
    return { ids, series: new Set(Array.from(ids, seriesOf).filter(hasWords)) };
  },
  (file, contents) => settledIn(file, contents).join('\n'),
);

/** What the rules of one document may ask about the others. */
class View implements WorkspaceView {
  constructor(private readonly contents: Contents) {}

  readonly valuesOf = perObject(
    (located: LocatedQuestion): CitedQuestion => located.entry ?? toWorkspaceQuestion(this.contents, located),
  );

  private readonly keyed = perObject((file: WorkspaceFile) =>
    questionsIn(file).flatMap((located) => keysOf(this.valuesOf(located)).map((key) => ({ key, located }))),
  );

  private readonly inFile = perObject((file: WorkspaceFile) => groupBy(this.keyed(file), ({ key }) => key));

  private readonly anywhere = once(() => groupBy(this.contents.asking().flatMap(this.keyed), ({ key }) => key));

  readonly ids = (): Iterable<string> => definitionsOf(this.contents).ids;

  readonly settled = (): Settled => settledOf(this.contents);

  /** Without a link, a citation means the file's own question, or else the only one of the workspace. */
  locate(from: WorkspaceFile, { key, file }: { key: string; file: string | undefined }): LocatedQuestion | undefined {
    const home = file === undefined ? from : this.contents.follow(from, file);
    const own = home && this.inFile(home).get(key);
    const [found, twin] = own ?? (file === undefined ? this.anywhere().get(key) : undefined) ?? [];
    return twin === undefined ? found?.located : undefined;
  }

  citedFrom({ options }: IndexedDocument): ReturnType<WorkspaceView['citedFrom']> {
    const from = this.contents.file(options.path as string) as WorkspaceFile;
    return (citation) => {
      const located = this.locate(from, citation);
      return located && this.valuesOf(located);
    };
  }

  /** A document as it is linted. One without questions is read only if it may have a passage, or wait for a question. */
  toLint(file: WorkspaceFile): IndexedDocument | undefined {
    const { source } = file;
    const mayWait = (): boolean =>
      mentionsIn(this.contents, file).some(({ id }) => this.settled().ids.has(id)) && MAY_WAIT.test(source);
    return file.doc || source.includes(DIGEST_NAME) || mayWait() ? this.contents.withNeighbours(file) : undefined;
  }
}

export const viewOf = perObject((contents: Contents) => new View(contents));
