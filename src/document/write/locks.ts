import { extentOf } from '../../markdown/outline.js';
import { sliceOf } from '../../markdown/page.js';
import { addTo, groupBy } from '../../text/collections.js';
import type { Span } from '../../text/position.js';
import { quote } from '../../text/printable.js';
import { refuse } from '../../text/result.js';
import type { SharedOptions } from '../format/options.js';
import { matchTarget } from '../links/destination.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Node } from '../read/outline/node.js';
import type { Committed } from './commit.js';
import type { EditRefusal, EditResult } from './errors.js';

function textOf({ page }: IndexedDocument, { heading }: Node): string {
  return sliceOf(page, extentOf(page, heading)).trimEnd();
}

function refuseIn({ heading }: Node, what: string): EditRefusal {
  return refuse(
    'target-locked',
    `${what} is in ${quote(heading.raw)}, which is locked. Have it unlocked, or leave it as it is.`,
  );
}

/** The sections that must not change, which may lie in several documents. */
export class Locks {
  private readonly byPath = new Map<string | undefined, Node[]>();
  /** A lock with a slip in its name would guard nothing. */
  readonly refusal: EditRefusal | undefined;

  constructor(doc: IndexedDocument, locked: readonly string[] = []) {
    for (const name of locked) {
      const { home, nodes } = matchTarget(doc, name);
      for (const node of nodes) addTo(this.byPath, home.options.path, node);
      if (nodes.length === 0)
        this.refusal ??= refuse(
          'invalid-input',
          `locked has ${quote(name)}, which names no section. Correct it or leave it out.`,
        );
    }
  }

  /** Refuses a change to some text of a document. `what` is that text. */
  refuseAt({ page, options }: IndexedDocument, { start, end }: Span, what: string): EditRefusal | undefined {
    const lock = this.byPath.get(options.path)?.find(({ heading }) => {
      const extent = extentOf(page, heading);
      return start < extent.end && end > extent.start;
    });
    return lock && refuseIn(lock, what);
  }

  /** Refuses a new text of a document in which a locked section is not what it was. `after` reads that text. */
  refuseChanged(before: IndexedDocument, after: () => IndexedDocument): EditRefusal | undefined {
    const locked = this.byPath.get(before.options.path) ?? [];
    if (this.refusal !== undefined || locked.length === 0) return this.refusal;
    const [titles, now] = [new Set(locked.map(({ heading }) => heading.raw)), after()];
    const kept = groupBy(now.nodes, (node) => (titles.has(node.heading.raw) ? textOf(now, node) : null));
    const changed = [...new Set(locked)].find((node) => kept.get(textOf(before, node))?.pop() === undefined);
    return changed && refuseIn(changed, 'Text that has to change');
  }
}

/** A write, unless it changes a section that is `locked`. */
export function unlessLocked<T extends Committed>(
  before: IndexedDocument,
  { locked }: SharedOptions,
  result: EditResult<T>,
): EditResult<T> {
  return (result.ok && new Locks(before, locked).refuseChanged(before, () => result.value.doc)) || result;
}
