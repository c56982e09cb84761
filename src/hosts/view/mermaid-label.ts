// With `htmlLabels: false` Mermaid shows entity codes raw, so a label has none. These characters cannot stand as they
// are either: a quote ends the label, and the others make HTML or, before Mermaid 11.13, Markdown.
const LOOK_ALIKES: Record<string, string> = {
  '"': '\u201D',
  '<': '\uFF1C',
  '>': '\uFF1E',
  '`': '\u02CB',
  '*': '\u2217',
  '~': '\u223C',
};
const HAS_LOOK_ALIKE = /["<>`*~]/g;
const OPENING_QUOTE = /(?<=^|[\s([{])"/g;

const WORD_JOINER = '\u2060';

/** Places inside what else Mermaid acts on in quotes. A character with no width there leaves it as text. */
const SEAMS = [
  /(?<=%)(?=%)/, // a directive
  /(?<=\$)(?=\$)/, // maths
  /(?<=:)(?=fa-|\/\/)/, // an icon or a URL
  /(?<=\\)/, // a line break or a Markdown escape
  /(?<=&)(?=[#\w])|(?<=#)(?=\w+;)/, // an entity code
  /(?<=\uFB02)(?=\u00B0)|(?<=\u00B6)(?=\u00DF)/, // Mermaid's own marks for one
  /(?<=direction)(?=\s+[TBRL])/, // "direction TB" counts anywhere in a line
  /(?<=styl|classDe)(?=[ef].*#)/, // what looks like a style with a colour loses its last semicolon
  /^(?=[-+#[_]|\d+[.)])/, // a Markdown list, heading, rule or definition
  /(?<=\])(?=\()|(?<=www)(?=\.)|(?<=\S)(?=@)/, // a Markdown link
  /(?<=_)(?![a-zA-Z\d_])/, // the end of Markdown emphasis
];
const SEAM = new RegExp(SEAMS.map(({ source }) => source).join('|'), 'g');

/** A short text on one line as a quoted Mermaid label, which reads the same with and without `htmlLabels`. */
export function mermaidLabel(text: string): string {
  const inert = text
    .replace(SEAM, WORD_JOINER)
    .replace(OPENING_QUOTE, '\u201C')
    .replace(HAS_LOOK_ALIKE, (character) => LOOK_ALIKES[character] ?? character);
  return `"${inert || ' '}"`;
}
