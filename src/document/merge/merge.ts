import { accepting } from '../../text/checks.js';
import { applyEdits, type TextEdit } from '../../text/edits.js';
import type { DocumentInput } from '../format/document.js';
import type { ReadOptions, SharedOptions } from '../format/options.js';
import { type Survey, survey, surveyOf } from '../links/survey.js';
import { checkSharedOptions, readOptionsIn } from '../read/check-options.js';
import { historyStretches, versionEdits } from './history-entries.js';
import { type Identity, identify } from './identity.js';
import { countOn } from './list-numbers.js';
import { type MergeConflict, printMerge, printUnmerged, unwrapTexts } from './print.js';
import { mergeQuestion, mergeText, wholeClash } from './question.js';
import { findMisread } from './read-back.js';
import { mergeSequence } from './sequence.js';
import { idEdits, settleIds } from './taken-ids.js';
import { mapThree, sideToTake, type Three } from './three.js';
import { gatherUnits, keyFor, keysOf, type MergePiece, type Unit, type UnitSpan } from './unit.js';
import { linesAt, toVersion, type Version } from './version.js';

/** How the versions are read, and how a conflict is marked. */
export interface MergeOptions extends SharedOptions {
  /** The length of a conflict marker, which git gives a merge driver as `%L`. Default 7. */
  readonly markerSize?: number | undefined;
}

/** The outcome of a merge. It is finished only if `conflicts` is empty. */
export interface Merged {
  readonly text: string;
  readonly conflicts: MergeConflict[];
  /** Their questions that have another ID now. Citations in other files are the caller's to change. */
  readonly renumbered: { readonly from: string; readonly to: string }[];
}

const MERGE_OPTIONS = {
  markerSize: accepting(
    'a whole number from 1 to 1000',
    (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= 1000,
  ),
};

/** A string is not read here, since it may need no reading. */
function inputOf(document: DocumentInput, options: MergeOptions): { source: string; options: ReadOptions } {
  return typeof document === 'string'
    ? { source: document, options: readOptionsIn(options) }
    : surveyOf(document, options, MERGE_OPTIONS);
}

/** Cuts a version into its questions, the rows that repeat them, its new history entries, and lines. */
function unitsOf(
  versions: Three<Version>,
  name: keyof Three<Version>,
  identities: ReadonlyMap<string, Identity>,
): Unit[] {
  const version = versions[name];
  const questions = [...identities].flatMap(([key, { [name]: entry, hasTwin }]): UnitSpan[] => {
    if (entry === undefined || hasTwin) return [];
    const rows = entry.index.map(
      (row, index): UnitSpan => ({ ...linesAt(version, row), key: keyFor(key, index), kind: 'record', entry }),
    );
    return [{ ...linesAt(version, entry), key, kind: 'question', entry }, ...rows];
  });
  return gatherUnits(version.lines, [...questions, ...(name === 'base' ? [] : historyStretches(versions, name))]);
}

function mergeVersions(versions: Three<Version>, found: readonly Identity[]): MergePiece[] {
  const identities = new Map(found.map((identity, index) => [keyFor(index), identity]));
  const units = mapThree(versions, (_, name) => unitsOf(versions, name, identities));
  const old = new Set(keysOf(units.base));
  const merge = (misread: ReadonlySet<string>): MergePiece[] => {
    const pieces = mergeSequence(units, (each) => {
      const { key } = (each.ours ?? each.theirs) as Unit;
      const identity = identities.get(key);
      if (identity === undefined) return mergeText(each, true);
      return misread.has(key)
        ? [wholeClash(each, 'would not read as it was written if both sides were taken')]
        : mergeQuestion(versions, each, identity);
    });
    return countOn(pieces, ({ key }) => !old.has(key));
  };
  const pieces = merge(new Set());
  const misread = findMisread(pieces, versions);
  return misread.size === 0 ? pieces : merge(misread);
}

/**
 * Merges two branches' versions of a document, given their common ancestor: by question and then by field, and other
 * text by line. What the sides disagree on stays in the text, between git's conflict markers. If one side changed
 * nothing, the text is the other's, byte for byte. Documents over a limit come back whole, as one conflict.
 */
export function mergeDocuments(
  base: DocumentInput,
  ours: DocumentInput,
  theirs: DocumentInput,
  options: MergeOptions = {},
): Merged {
  checkSharedOptions(options, MERGE_OPTIONS);
  const given = mapThree({ base, ours, theirs }, (document) => inputOf(document, options));
  const texts = mapThree(given, ({ source }) => source);
  const side = sideToTake(texts);
  if (side !== undefined) return { text: texts[side], conflicts: [], renumbered: [] };

  const { bodies, wrapping } = unwrapTexts(texts);
  const { markerSize = 7 } = options;
  const surveys: Survey[] = [];
  for (const body of [bodies.base, bodies.ours, bodies.theirs]) {
    const read = survey(body, given.ours.options);
    if (read.unreadable?.code === 'input-too-large') {
      return { ...printUnmerged(bodies, wrapping, markerSize, read.unreadable.message), renumbered: [] };
    }
    surveys.push(read);
  }
  const [was, mine, other] = surveys.map(toVersion) as [Version, Version, Version];
  let versions = { base: was, ours: mine, theirs: other };
  const rewriteTheirs = (edits: readonly TextEdit[]): void => {
    const { source, options } = versions.theirs.survey;
    if (edits.length > 0) versions = { ...versions, theirs: toVersion(survey(applyEdits(source, edits), options)) };
  };
  const identities = identify(versions);
  const first = versions;
  const ids = settleIds(versions, identities);
  rewriteTheirs(idEdits(versions, ids));
  rewriteTheirs(versionEdits(versions));
  const pieces = mergeVersions(versions, versions === first ? identities : identify(versions));
  const printed = printMerge(pieces, wrapping, markerSize);
  return { ...printed, renumbered: Array.from(ids, ([{ id }, to]) => ({ from: id as string, to })) };
}
