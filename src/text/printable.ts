// Control characters drive a terminal; line separators and direction overrides disguise what is shown.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;
const WHITE_SPACE = /\s+/g;
const HALF_PAIR = /[\uD800-\uDBFF]$/;
const QUOTE_LENGTH = 60;

/** Spells out each character that a terminal would act on, line ends and tabs included, as `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The first `length` UTF-16 units of a text, or one fewer where that would split a character. */
export function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(HALF_PAIR, '');
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${startOf(text, length)}…`;
}

/** Users' text for a message: on one line, cut to a readable length, in double quotes. */
export function quote(text: string): string {
  return `"${printable(clip(text, QUOTE_LENGTH).replace(WHITE_SPACE, ' '))}"`;
}

/** Data as one line of JSON. Unlike `JSON.stringify`, it escapes every character that a terminal would act on. */
export function formatData(data: unknown): string {
  return printable(JSON.stringify(data) ?? 'null');
}
