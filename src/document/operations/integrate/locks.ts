import { extentOf } from '../../../markdown/outline.js';
import { addTo } from '../../../text/collections.js';
import type { Span } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { refuse } from '../../../text/result.js';
import { matchTarget } from '../../links/destination.js';
import type { Survey } from '../../links/survey.js';
import type { Node } from '../../read/outline/node.js';
import type { EditRefusal } from '../../write/errors.js';

/** The sections that must not change, which may lie in several documents. */
export class Locks {
  private readonly byPath = new Map<string | undefined, Node[]>();
  /** A lock with a slip in its name would guard nothing. */
  readonly refusal: EditRefusal | undefined;

  constructor(survey: Survey, locked: readonly string[] = []) {
    for (const name of locked) {
      const { home, nodes } = matchTarget(survey, name);
      for (const node of nodes) addTo(this.byPath, home.options.path, node);
      if (nodes.length === 0)
        this.refusal ??= refuse(
          'invalid-input',
          `locked has ${quote(name)}, which names no section. Correct it or leave it out.`,
        );
    }
  }

  /** Refuses a change to some text of a document. `what` is that text. */
  refuseAt({ page, options }: Survey, { start, end }: Span, what: string): EditRefusal | undefined {
    const lock = this.byPath.get(options.path)?.find(({ heading }) => {
      const extent = extentOf(page, heading);
      return start < extent.end && end > extent.start;
    });
    return (
      lock &&
      refuse(
        'target-locked',
        `${what} is in ${quote(lock.heading.raw)}, which is locked. Have it unlocked, or leave it as it is.`,
      )
    );
  }
}
