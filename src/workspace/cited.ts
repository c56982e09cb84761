import {
  ANSWER_TO,
  type CitedQuestion,
  DIGEST_NAME,
  type IndexedDocument,
  keysOf,
  seriesOf,
  type WorkspaceView,
  waitsFor,
} from '../document/index.js';
import { groupBy, perObject } from '../text/collections.js';
import { hasWords } from '../text/wording.js';
import { definitionsOf, mentionsIn } from './citation-index.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';
import { keptAcrossUpdates, keptByKey } from './kept.js';
import { type LocatedQuestion, lastingId, questionsIn } from './located-question.js';
import { citedValuesOf } from './questions.js';

export const MAY_HAVE_SOURCE_LINE = new RegExp(ANSWER_TO.pattern);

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

function keysIn(file: WorkspaceFile, contents: Contents): string[] {
  return questionsIn(file).flatMap((located) => keysOf(citedValuesOf(contents, located)));
}

/** The paths of the files that have a question under each key. */
const homesByKey = keptByKey((contents) => contents.asking(), keysIn);

/** What the rules of one document may ask about the others. */
class View implements WorkspaceView {
  constructor(private readonly contents: Contents) {}

  readonly valuesOf = perObject((located: LocatedQuestion): CitedQuestion => citedValuesOf(this.contents, located));

  private readonly keyed = perObject((file: WorkspaceFile) =>
    questionsIn(file).flatMap((located) => keysOf(this.valuesOf(located)).map((key) => ({ key, located }))),
  );

  private readonly inFile = perObject((file: WorkspaceFile) => groupBy(this.keyed(file), ({ key }) => key));

  readonly ids = (): Iterable<string> => definitionsOf(this.contents).ids;

  readonly settled = (): Settled => settledOf(this.contents);

  /** Without a link, a citation means the file's own question, or else the only one of the workspace. */
  locate(from: WorkspaceFile, { key, file }: { key: string; file: string | undefined }): LocatedQuestion | undefined {
    const home = file === undefined ? from : this.contents.follow(from, file);
    const own = home && this.inFile(home).get(key);
    const paths = own === undefined && file === undefined ? homesByKey(this.contents).get(key) : undefined;
    const [only, other] = paths ?? [];
    const elsewhere = only !== undefined && other === undefined ? this.contents.file(only) : undefined;
    const [found, twin] = own ?? (elsewhere && this.inFile(elsewhere).get(key)) ?? [];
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
      mentionsIn(this.contents, file).some(
        ({ id, start, end }) => this.settled().ids.has(id) && waitsFor(source, start, end),
      );
    return file.doc || source.includes(DIGEST_NAME) || mayWait() ? this.contents.withNeighbours(file) : undefined;
  }
}

export const viewOf = perObject((contents: Contents) => new View(contents));
