import { composeEdits, type Edited, edited } from '../../../text/edits.js';
import { ok, refuse } from '../../../text/result.js';
import type { DocumentInput } from '../../format/document.js';
import type { SharedOptions } from '../../format/options.js';
import { HISTORY_ENTRIES } from '../../language/written-words.js';
import { surveyOf } from '../../links/survey.js';
import { type Committed, commit, refuseConflict, refuseUnclosed, refuseUnreadable } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { historyEntry } from '../../write/history.js';
import { FIELDS, line } from '../../write/input.js';
import { allOptional, objectOf, parseInput } from '../../write/parsers.js';
import { IdIssuer, usualFormat } from '../issue-ids.js';
import type { Mention } from '../renumber.js';
import { leftAloneIn } from '../renumber.js';
import { gather } from './gather.js';
import { mentionsOfFormer, repairIds } from './repair-ids.js';

const VALUES = objectOf(allOptional({ askedBy: line, date: FIELDS.date, author: line }), 'ignored');
/** Moving questions can change which section is home, and so call for another round. */
const MAX_ROUNDS = 4;

/** A migrated document. */
export interface Migrated extends Edited {
  /**
   * Where the new text still has an ID that `renumber` replaced, because it may mean something else there: a quarter,
   * a requirement, or an example in code. Each is for a person to look at. Absent if there is none.
   */
  readonly leftAlone?: Mention[];
}

/**
 * Rewrites the questions of every form as canonical sections, in one Open Questions section. No text is lost: unknown
 * columns and labels become extra fields, and the prose around the questions stays. It refuses rather than
 * lose a word or a link. A second run changes nothing.
 */
export function migrateDocument(document: DocumentInput, options: SharedOptions = {}): EditResult<Migrated> {
  let survey = surveyOf(document, options);
  const input =
    refuseUnreadable(survey) ??
    refuseUnclosed(survey) ??
    refuseConflict(survey) ??
    parseInput(VALUES, options, 'options');
  if (!input.ok) return input;
  const { date, author } = input.value;
  if (author !== undefined && date === undefined) {
    return refuse('invalid-input', 'options.author needs options.date, for the revision history.');
  }

  let change = edited(survey.source, []);
  const take = (step: Committed): void => {
    survey = step.survey;
    change = composeEdits(change, step.edited);
  };
  const issuer = new IdIssuer(
    survey,
    options.renumber ? survey.context.idFormat : usualFormat(survey),
    options.reservedIds,
  );
  let count: number | undefined;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const gathered = gather(survey, input.value, issuer);
    if (!gathered.ok) return gathered;
    if (gathered.value.edited.edits.length === 0) break;
    count ??= gathered.value.count;
    take(gathered.value);
  }
  let formerIds = new Set<string>();
  if (options.renumber) {
    const renumbered = repairIds(survey, options.reservedIds);
    if (!renumbered.ok) return renumbered;
    formerIds = renumbered.value.formerIds;
    take(renumbered.value);
  }
  if (author !== undefined && date !== undefined && change.edits.length > 0) {
    const entry = HISTORY_ENTRIES.migrated(count);
    const logged = commit(survey, historyEntry(survey, entry, { date, author }), survey.entries);
    if (!logged.ok) return logged;
    take(logged.value);
  }
  return ok({ ...change, ...leftAloneIn(survey, mentionsOfFormer(survey, formerIds)) });
}
