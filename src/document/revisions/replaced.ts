import { groupBy } from '../../text/collections.js';
import { SETTLING_WORDS } from '../language/english-grammar.js';
import { asks } from '../language/sentences.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import type { Entry } from '../read/interpret/entry.js';
import { lineKey, type NewText, newTextsIn } from './new-text.js';
import { hasLastingId, type Pairing } from './pairing.js';
import { likeness, REWORDED, recordsAnswer, subjectOf, wholeSubjectOf } from './shared-words.js';

// An answer often takes the place of its question: `- How long?` becomes `- **Resolved by ADR-11:** Three weeks.`

const OPENS_SETTLED = new RegExp(String.raw`^[\W\d_]{0,20}(?:${SETTLING_WORDS})`, 'i');
/** From this likeness on, a statement in the place of a question is taken for its outcome. */
const SAME_SUBJECT = 0.2;
/** The texts at one place that a question is compared with. */
const MAX_CANDIDATES = 50;

function keysOf({ page: { lines } }: IndexedDocument): string[] {
  return Array.from({ length: lines.count }, (_, line) => lineKey(lines.text(line)));
}

/** For each line, the nearest landmark above it, and the nearest below. */
function placesOf(keys: readonly string[], isLandmark: (key: string) => boolean): string[][] {
  const nearest = (ordered: readonly string[]): string[] => {
    let last = '';
    return ordered.map((key) => {
      if (isLandmark(key)) last = key;
      return last;
    });
  };
  return [nearest(keys), nearest([...keys].reverse()).reverse()];
}

/** Gives the new texts of a document that stand where a question of its earlier revision stood. */
function textsInPlace(old: IndexedDocument, current: IndexedDocument, texts: NewText[]): (was: Entry) => NewText[] {
  const keys = [keysOf(old), keysOf(current)];
  const copies = keys.map((all) => groupBy(all, (key) => key || null));
  const isLandmark = (key: string): boolean => copies.every((of) => of.get(key)?.length === 1);
  const [oldPlaces = [], places = []] = keys.map((all) => placesOf(all, isLandmark));
  const byPlace = places.map((side) => groupBy(texts, ({ line }) => side[line] as string));
  return ({ start, end }) =>
    [start, end - 1].flatMap((offset, side) => {
      const place = oldPlaces[side]?.[old.page.lines.lineAt(offset)] as string;
      return byPlace[side]?.get(place)?.slice(0, MAX_CANDIDATES) ?? [];
    });
}

/** The questions that gave their place to their outcome or to a rewording. One text replaces one question, the most alike. */
export function replacedInPlace(
  old: IndexedDocument,
  current: IndexedDocument,
  { earlier, before, after }: Pairing,
): Set<Entry> {
  const kept = new Set(earlier.values());
  const added = new Set(after.filter((is) => !earlier.has(is)).map(({ entry }) => entry));
  const texts = [...newTextsIn(current, old.source)].filter(({ entry }) => entry === undefined || added.has(entry));
  const inPlaceOf = textsInPlace(old, current, texts);
  const matches = before
    .filter((was) => !kept.has(was))
    .flatMap(({ entry: was }) => {
      const [answer, whole] = [subjectOf(was.answer), wholeSubjectOf(was)];
      return inPlaceOf(was).flatMap((by) => {
        const { entry, stems, text } = by;
        if (entry && hasLastingId(entry) && hasLastingId(was) && entry.id !== was.id) return [];
        const score = likeness(whole, stems);
        const isOutcome = was.status !== 'Resolved' && (entry?.status === 'Resolved' || OPENS_SETTLED.test(text));
        const isAlike = score >= (entry?.status === 'Open' && asks(text) ? REWORDED : SAME_SUBJECT);
        return (isOutcome || isAlike) && recordsAnswer(stems, answer) ? [{ was, by: entry ?? by, score }] : [];
      });
    });
  const [replaced, used] = [new Set<Entry>(), new Set<Entry | NewText>()];
  for (const { was, by } of matches.sort((a, b) => b.score - a.score)) {
    if (replaced.has(was) || used.has(by)) continue;
    replaced.add(was);
    used.add(by);
  }
  return replaced;
}
