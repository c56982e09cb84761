export const FONT_SIZE = 13;
export const FONT_FAMILY = 'Helvetica, sans-serif';

const AFTER_SPACE = /(?<= )/;
const canvas = Object.assign(document.createElement('canvas').getContext('2d'), {
  font: `${FONT_SIZE}px ${FONT_FAMILY}`,
});
const segmenter = new Intl.Segmenter();
const charactersOf = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Wraps text to a box, and ends it with "…" if it is too long. Cytoscape's own wrapping has no limit on height. */
export function wrap(text, width, height) {
  const fits = (line) => canvas.measureText(line.trimEnd()).width <= width;
  const lines = [''];
  for (const piece of text.split(AFTER_SPACE).flatMap((word) => (fits(word) ? word : charactersOf(word)))) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  const [overflow] = lines.splice(Math.max(Math.floor(height / FONT_SIZE), 1));
  if (overflow) {
    const characters = charactersOf(lines.pop() + overflow);
    while (characters.length > 0 && !fits(`${characters.join('')}…`)) characters.pop();
    lines.push(`${characters.join('').trimEnd()}…`);
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}
