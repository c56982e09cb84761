import type { Reading } from '../../../src/document/read/reading.js';

const isInside = (inner, outer) => outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end;
const lettersOf = (text: string) => text.replace(/<br ?\/?>|[^\p{L}\p{N}]/gu, '');

/** What is wrong with the places of a document's values and claims. */
export function misplaced({ source, entries }: Reading): string[] {
  const faults: string[] = [];
  const at = ({ start, end }) => source.slice(start, end);
  for (const entry of entries) {
    const { id, title, values, extras, claims, node } = entry.syntax;
    const homes = [entry, ...entry.index];
    const check = (name, span, rooms = homes) => {
      if (!rooms.some((room) => isInside(span, room))) faults.push(`${name} at ${span.start} is outside its question`);
    };
    const all = new Set([id, title, ...Object.values(values), ...extras, ...Object.values(entry.places)]);
    for (const value of [...all].filter(Boolean)) {
      // A clarification has the date of its session's heading.
      if (value.name === 'date' && node?.kind === 'log' && isInside(value, node.heading.text)) continue;
      for (const span of [value, value.whole, ...value.parts]) check(`"${value.text}"`, span);
      // The title of an item is made from its words, and the ID of `Question 3` is its number.
      const isMade = value === id || (value === title && !['heading', 'row'].includes(entry.layout));
      const written = value.parts.map(at).join('');
      if (!isMade && lettersOf(written) !== lettersOf(value.text))
        faults.push(`"${value.text}" stands at "${written}"`);
    }
    if (
      id &&
      at(id)
        .replaceAll('\\', '')
        .replace(/^(?:Question )?#?(?=\d)/, '') !== id.text
    ) {
      faults.push(`the ID ${id.text} stands at "${at(id)}"`);
    }
    if (
      title &&
      entry.layout === 'heading' &&
      title.parts
        .map(at)
        .join('')
        .replace(/[\r\n]+/g, ' ') !== title.text
    ) {
      faults.push(`the title "${title.text}" stands at "${at(title)}"`);
    }
    for (const claim of [...claims, entry.claim].filter(Boolean)) {
      // A group is a heading or a caption above the question.
      const rooms = claim.source === 'group' ? [{ start: 0, end: entry.start }] : homes;
      for (const span of [claim, ...claim.markup]) check(`the ${claim.source} claim`, span, rooms);
    }
  }
  return faults;
}
