import type { Fix } from '../../text/diagnostic.js';
import { quote } from '../../text/printable.js';
import { distance } from '../../text/wording.js';
import { keyOf } from '../language/keys.js';
import { destinationOf, matchTarget } from '../links/destination.js';
import type { IndexedDocument } from '../links/indexed-document.js';
import { formOf, withoutNotes } from '../links/target-syntax.js';
import type { WrittenTarget } from '../read/fields/target-list.js';
import { titleOf } from '../read/outline/node.js';
import { toSection } from '../read/public-views.js';
import { replacement } from './rule.js';

/** A name is near if at most this share of its letters differ. */
const MAX_DIFFERENCE = 1 / 3;
/** What would be markup, or end a cell, in the place of a target. */
const MARKUP = /[|<>[\]*_`\\&{]/;

/** Corrects a misspelt title or anchor in a target. Its file, its number and its notes stay. */
export function nearTarget(doc: IndexedDocument, target: WrittenTarget): Fix | undefined {
  const { kind, home, text, elsewhere } = matchTarget(doc, target.text);
  if (kind !== 'missing' || elsewhere !== undefined) return undefined;
  const name = withoutNotes(text).at(-1)?.text ?? '';
  const form = formOf(name);
  const old = form.kind === 'anchor' ? form.slug : titleOf(home.context, name).title;
  const [node] = old === '' ? [] : home.resolver().suggest(old);
  if (node === undefined) return undefined;
  const { anchor, title } = toSection(home, node);
  const meant = form.kind === 'anchor' ? anchor : title;
  if (distance(keyOf(old), keyOf(meant)) > old.length * MAX_DIFFERENCE || (meant !== anchor && MARKUP.test(meant)))
    return undefined;
  // The targets of a cell share its span.
  const within = doc.source.slice(target.start, target.end).indexOf(target.text);
  const at = target.text.lastIndexOf(old);
  if (within === -1 || at === -1) return undefined;
  const corrected = target.text.slice(0, at) + meant + target.text.slice(at + old.length);
  if (destinationOf(doc, corrected).nodes[0] !== node) return undefined;
  const start = target.start + within + at;
  return replacement(`Change it to ${quote(corrected)}`, false, { start, end: start + old.length }, meant);
}
