import { extentOf } from '../../../markdown/outline.js';
import { sliceOf } from '../../../markdown/page.js';
import { perKey } from '../../../text/collections.js';
import type { Failure } from '../../../text/result.js';
import type { DocumentInput } from '../../format/document.js';
import type { SharedOptions } from '../../format/options.js';
import { awaitsIntegration, type OpenQuestion, type Section } from '../../format/question.js';
import { destinationOf } from '../../links/destination.js';
import { type IndexedDocument, readDocument } from '../../links/indexed-document.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Node } from '../../read/outline/node.js';
import { toQuestion, toSection } from '../../read/public-views.js';
import type { EditErrorCode } from '../../write/errors.js';
import { Locks } from '../../write/locks.js';
import { obstaclesTo } from './obstacles.js';
import { targetsOf } from './targets.js';

/** A question whose answer waits to be integrated. */
export interface PlannedIntegration {
  readonly question: OpenQuestion;
  readonly targets: {
    /** As written, which is how `content` is keyed. */
    readonly target: string;
    /** The file that it is in, where that is another one of a workspace. */
    readonly path?: string;
    /** Each with its current text, from its heading to the end of its last subsection. */
    readonly sections: (Section & { readonly text: string })[];
  }[];
  /** Why `integrateAnswer` would refuse it. Empty if it would not. */
  readonly obstacles: Failure<EditErrorCode>[];
}

/** Plans the integration of some questions of a document. */
export function planFor(
  doc: IndexedDocument,
  entries: readonly Entry[],
  { locked, force = false }: SharedOptions,
): PlannedIntegration[] {
  const locks = new Locks(doc, locked);
  const known = new Map<Node, Section & { text: string }>();
  const view = (home: IndexedDocument, node: Node): Section & { text: string } => {
    const section = known.get(node) ?? {
      ...toSection(home, node),
      text: sliceOf(home.page, extentOf(home.page, node.heading)).trimEnd(),
    };
    known.set(node, section);
    return section;
  };
  const targets = perKey((entry: Entry) => targetsOf(doc, entry));
  return entries.map((entry) => ({
    question: toQuestion(doc, entry),
    targets: targets(entry).map((target) => {
      const { home, nodes } = destinationOf(doc, target);
      const { path } = home.options;
      return { target, ...(path !== doc.options.path && { path }), sections: nodes.map((node) => view(home, node)) };
    }),
    obstacles: Array.from(
      obstaclesTo(doc, entry, { targets: targets(entry), locks, acceptsAnyAnswer: force }),
      ({ error }) => error,
    ),
  }));
}

/** Lists the questions that have an answer and are not Resolved, for a host that words each integration itself. */
export function planIntegration(document: DocumentInput, options: SharedOptions = {}): PlannedIntegration[] {
  const doc = readDocument(document, options);
  return planFor(doc, doc.entries.filter(awaitsIntegration), options);
}
