import { idKey, isBareNumber, splitId } from '../document/format/index.js';
import {
  defaultSeverity,
  entryAt,
  type IdMention,
  isArchivedPath,
  isInConflict,
  KnownIds,
  mayBeForeignId,
  resolveStyle,
  Suppression,
} from '../document/index.js';
import { perObject } from '../text/collections.js';
import type { Diagnostic } from '../text/diagnostic.js';
import { Findings } from '../text/findings.js';
import { Lines } from '../text/lines.js';
import { quote } from '../text/printable.js';
import { definitionsOf, idsIn, knownIdsOf, mentionsIn, proseOf } from './citation-index.js';
import { type Contents, isAddress } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';

const CODE = 'unknown-reference';
/** `Q12`, `OQ4` and `Q3.1`, as any interview or review numbers its own questions. */
const LOCAL_ID = /^O?Q\d+(?:\.\d+)*$/;
const SHORT_ID = /^O?Q-?[1-9]\d?$/;

/** The citations in one file of questions that do not exist. */
export interface UnknownCitations {
  readonly findings: readonly Diagnostic<typeof CODE>[];
  /** Where those stand that a comment silenced. */
  readonly silenced: readonly number[];
}

/** A citation, with the IDs that it was not found among and, if those are one file's, that file. */
interface Unmatched {
  readonly mention: IdMention;
  readonly known: KnownIds;
  readonly home: WorkspaceFile | undefined;
}

const NONE: UnknownCitations = { findings: [], silenced: [] };

const knownWithin = perObject((mentions: readonly IdMention[]) =>
  perObject((file: WorkspaceFile) => new KnownIds(idsIn(file), mentions)),
);

const idsMentioned = perObject((mentions: readonly IdMention[]) => new Set(mentions.map(({ id }) => id)));

const hasLocalIds = perObject(
  (file: WorkspaceFile) => file.qfile !== undefined || idsIn(file).some((id) => LOCAL_ID.test(id)),
);

/** Whether several other files each count a series such as `OQ-1` from its start, so that a bare ID does not say whose it is. */
function isCountedElsewhere(contents: Contents, file: WorkspaceFile, id: string): boolean {
  const parts = splitId(id);
  if (parts === undefined || !SHORT_ID.test(id)) return false;
  const paths = definitionsOf(contents).paths.get(idKey(`${parts.prefix}1`)) ?? [];
  return paths.length > 1 && !paths.includes(file.path);
}

/** `OQ-10` may be the tenth question of a file whose questions have no IDs. */
function mayCiteByNumber(home: WorkspaceFile, id: string): boolean {
  const unnamed = home.doc?.entries.filter((entry) => entry.id === null || isBareNumber(entry.id)) ?? [];
  return SHORT_ID.test(id) && (splitId(id)?.number ?? Infinity) <= unnamed.length;
}

const bareNumbersIn = perObject((file: WorkspaceFile) => new Set(file.doc?.entries.map(({ id }) => id)));

/** `Q15` may be the question that another file numbers `15.` */
function isNumberedElsewhere(contents: Contents, id: string): boolean {
  const number = String(splitId(id)?.number);
  return LOCAL_ID.test(id) && contents.asking().some((file) => bareNumbersIn(file).has(number));
}

/** An ID is known if any file has it or, in a link, the file named. */
function unmatchedIn(contents: Contents, file: WorkspaceFile): Unmatched[] {
  const { ids } = definitionsOf(contents);
  return mentionsIn(contents, file).flatMap((mention) => {
    const { id, last, use, start, end, file: link } = mention;
    if (use !== 'citation' || (link === undefined && last === undefined && ids.has(id))) return [];
    const linked = link === undefined ? undefined : contents.follow(file, link);
    // What an address or an unreadable file holds is not known.
    if (isAddress(link ?? '') || (linked && unreadableOf(linked))) return [];
    // `[Q2 is settled](decisions.md)` does not say that Q2 is in that file.
    const isWholeLink = file.source[start - 1] === '[' && file.source[end] === ']';
    const home = linked && (isWholeLink || linked.doc || linked.qfile) ? linked : undefined;
    // `Q2.1 in spec.md` may point to where that file applies the answer.
    if (home && file.source[end] === ' ' && ids.has(id) && idsMentioned(mentionsIn(contents, home)).has(id)) return [];
    const anywhere = knownIdsOf(contents);
    const known = home ? knownWithin(mentionsIn(contents, home))(home) : anywhere;
    return anywhere.hasShapeOf(id) && known.countMissing(mention) > 0 ? { mention, known, home } : [];
  });
}

/** The `unknown-reference` findings of a file. It is read only if it cites an ID that is not known. */
export function unknownCitations(contents: Contents, file: WorkspaceFile): UnknownCitations {
  const { rules, maxFindings, style: wanted } = contents.optionsOf(file);
  const unmatched = rules?.[CODE] === 'off' ? [] : unmatchedIn(contents, file);
  if (unmatched.length === 0) return NONE;
  const reading = proseOf(contents, file);
  const lines = file.qfile ? new Lines(file.source) : reading.page.lines;
  const style = resolveStyle(reading, wanted);
  const severity = rules?.[CODE] ?? defaultSeverity(CODE, style);
  if (severity === 'off') return NONE;
  const suppression = new Suppression(reading);
  const silenced: number[] = [];
  const findings = new Findings<typeof CODE>(maxFindings);
  for (const { mention, known, home } of unmatched) {
    const { id, start } = mention;
    // A table of questions may have the IDs of requirements, of which most have no question.
    if ((style === 'any' || file.doc === undefined) && mayBeForeignId(reading.context, id)) continue;
    if (style === 'any' && (mention.isRetired || isArchivedPath(file.path))) continue;
    const isInDoubt =
      !known.isLikelyMistake(id) ||
      (LOCAL_ID.test(id) && !hasLocalIds(file)) ||
      isCountedElsewhere(contents, file, id) ||
      isNumberedElsewhere(contents, id);
    if (style === 'any' && (home === undefined ? isInDoubt : mayCiteByNumber(home, id))) continue;
    const { span, message, suggest } = known.findingFor(reading.page, mention, home && ` in ${quote(home.path)}`);
    if (suppression.silences(CODE, start)) silenced.push(start);
    else
      findings.add(lines, {
        code: CODE,
        severity,
        span,
        message,
        questionId: file.doc && entryAt(file.doc, start)?.id,
        suggest: isInConflict(reading.conflicts, span) ? undefined : suggest,
      });
  }
  return { findings: findings.list(), silenced };
}
