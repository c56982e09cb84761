import { composeEdits } from '../../text/edits.js';
import { ok } from '../../text/result.js';
import { relink } from '../links/relink.js';
import type { Survey } from '../links/survey.js';
import { type Committed, commit } from './commit.js';
import type { EditResult } from './errors.js';

/** Adds to a change the edits that keep links to its headings alive. `follow` is that of `relink`. */
export function withLinks(
  before: Survey,
  change: Committed,
  follow: (offset: number) => number | undefined,
): EditResult<Committed> {
  const edits = relink(before, change.survey, follow);
  // Only the fragments of links change, in questions too.
  const result = commit(change.survey, { edits, headings: 0 }, (found) => found);
  return result.ok
    ? ok({ survey: result.value.survey, edited: composeEdits(change.edited, result.value.edited) })
    : result;
}
