import * as z from 'zod';
import { composeEdits, type Edited, edited } from '../../../text/edits.js';
import { ok, refuse } from '../../../text/result.js';
import type { DocumentInput } from '../../format/document.js';
import { idKey, isWellFormed } from '../../format/ids.js';
import type { SharedOptions } from '../../format/options.js';
import { HISTORY_ENTRIES } from '../../language/written-words.js';
import { type Survey, surveyOf } from '../../links/survey.js';
import { type HeadingEntry, isHeadingEntry, isSpecKit } from '../../read/interpret/entry.js';
import { type Committed, commit, refuseConflict, refuseUnclosed, refuseUnreadable } from '../../write/commit.js';
import type { EditResult } from '../../write/errors.js';
import { logRevision } from '../../write/history.js';
import { FIELDS, line, parseInput } from '../../write/input.js';
import { IdIssuer, usualFormat } from '../issue-ids.js';
import { renumber } from '../renumber.js';
import { gather } from './gather.js';

const VALUES = z.object({ askedBy: line, date: FIELDS.date, author: line }).partial();
/** Moving questions can change which section is home, and so call for another round. */
const MAX_ROUNDS = 4;

/** New IDs for the malformed ones, and for every copy of a duplicated one but the first. */
function repairs(survey: Survey, reservedIds: readonly string[] | undefined): Map<HeadingEntry, string> {
  const { idFormat } = survey.context;
  const issuer = new IdIssuer(survey, idFormat, reservedIds);
  const seen = new Set<string>();
  const ids = new Map<HeadingEntry, string>();
  for (const entry of survey.entries.filter(isHeadingEntry).filter((each) => !isSpecKit(each))) {
    if (entry.id !== null && isWellFormed(entry.id, idFormat) && !seen.has(idKey(entry.id))) seen.add(idKey(entry.id));
    else ids.set(entry, issuer.repair(entry.id));
  }
  return ids;
}

/**
 * Rewrites the questions of every form as canonical sections, in one Open Questions section. No text is lost: unknown
 * columns and labels become extra fields, and the prose around the questions stays. A second run changes nothing.
 */
export function migrateDocument(document: DocumentInput, options: SharedOptions = {}): EditResult<Edited> {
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
  if (options.renumber) {
    const renumbered = renumber(survey, repairs(survey, options.reservedIds));
    if (!renumbered.ok) return renumbered;
    take(renumbered.value);
  }
  if (author !== undefined && date !== undefined && change.edits.length > 0) {
    const entry = HISTORY_ENTRIES.migrated(count);
    const logged = commit(survey, logRevision(survey, entry, { date, author }), survey.entries);
    if (!logged.ok) return logged;
    take(logged.value);
  }
  return ok(change);
}
