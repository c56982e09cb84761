import type { TextEdit } from '../../../text/edits.js';
import type { Status } from '../../format/question.js';
import type { Syntax } from '../../read/forms/syntax.js';
import type { Entry } from '../../read/interpret/entry.js';
import type { Job } from '../forms/writer.js';

/** A question, and the neighbour that it is to look like. */
export interface Imitation {
  readonly job: Job;
  readonly template: Entry;
  readonly status: Status;
}

export type Feature = (imitation: Imitation) => readonly TextEdit[];

/** The question and its rows in an index, each beside the template's. */
export function pairsOf({ job: { entry }, template }: Imitation): [model: Syntax, own: Syntax][] {
  const rows = entry.index.flatMap((row): [Syntax, Syntax][] => {
    const model = template.index.find((other) => other.layout === row.layout && other.node === row.node);
    return model === undefined ? [] : [[model, row]];
  });
  return [[template.syntax, entry.syntax], ...rows];
}
