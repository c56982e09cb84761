import { foldLookAlikes } from '../../markdown/page.js';
import { ALL, AND, IN_FILE, SECTION_WORD, SHORT_SECTION_WORD, THROUGH } from '../language/english-grammar.js';
import { splitNumber } from '../language/section-numbers.js';

const NUMBER = String.raw`\d{1,4}(?:\.\d{1,4}){0,6}`;
const SECTION = `(?:${SECTION_WORD}s? ?|§{1,2} ?)`;
const RANGE = new RegExp(
  String.raw`^(?:${SECTION}|(${ALL} [^()]{0,40}?)\(?)?(${NUMBER}) ?(?:[-–—]|\.\.|${THROUGH}) ?${SECTION}?(${NUMBER})\)?$`,
  'i',
);
const SEVERAL = new RegExp(`^${SECTION}${NUMBER}(?:(?:,? ${AND}|,| &) ${SECTION}?${NUMBER}){1,50}$`, 'i');
const NUMBERS = new RegExp(NUMBER, 'g');
const ANCHOR = /^(?:#([^\s#]+)|\[[^[\]]*\]\(<?#([^\s()<>]*)>?(?: "[^"]*")?\))$/;
const CHECKBOX = /^\\?\[[ xX]\] /;
const DONE_MARK = / ?[✓✔✅☑]/;
const LAST_DASH = /^.*(?= (?:[—–]|--?) )/s;
const PATH_MARK = /[>›»→]/;
const PATH_SEPARATOR = / ?[>›»→] ?| -> /;
const SHORT_WORD = new RegExp(String.raw`^${SHORT_SECTION_WORD}\.? (?=\d)`, 'i');
const ESCAPE = /\\(?=[!-/:-@[-`{-~])/g;
const FILE = String.raw`[\w.\p{L}%/\\-]{1,200}\.(?:md|markdown|mdx|txt|rst|adoc)`;
const MAY_NAME_FILE = /\.[a-z]|\][(\]]/i;
const LINKED_FILE = /^\[[^[\]]*\]\(<?((?<=<)[^#<>]+|[^\s()#<>]+)(#[^\s()<>]*)?>?(?: "[^"]*")?\)(.*)$/;
/** `<Staff Handbook.md#rota>`, where the brackets allow a space. */
const BRACKETED_FILE = /^<([^#<>]+\.(?:md|markdown|mdx))(#[^\s<>]*)?>(.*)$/i;
/** `[[page#heading#subheading|text]]`. In a table its pipe is escaped. */
const WIKI_LINK = /^\[\[([^[\]#|]*)#([^[\]|]+)(?:\|[^[\]]*)?\]\]/;
const AFTER_FILE = /^ ?[:,>›→—–] ?/;
const FILE_FIRST = new RegExp(
  String.raw`^\x60?(${FILE})\x60?(?:(?=#)| ?[:,>›→—–] ?| - | (?=§|${SECTION_WORD} \d)|$)(.*)$`,
  'iu',
);
const FILE_LAST = new RegExp(
  String.raw`^(.*?)(?:,? (?:${IN_FILE}) \x60?(${FILE})\x60?| \((?:(?:${IN_FILE}) )?\x60?(${FILE})\x60?(?:[,;][^()]*)?\))(?: \([^()]*\))?$`,
  'iu',
);
const WRAPPED = /^(\*\*|[*_`"])([^*`"]+)\1$/;
const MAX_NOTES = 4;

/** The ways in which a target can name sections. */
export type Form =
  | { readonly kind: 'anchor'; readonly slug: string }
  /** With `open`, as in `All sections (2-14)`, the ends need not exist. */
  | { readonly kind: 'range'; readonly from: string; readonly to: string; readonly open: boolean }
  | { readonly kind: 'several'; readonly numbers: readonly string[] }
  | { readonly kind: 'path'; readonly steps: readonly string[] };

export function formOf(text: string): Form {
  const anchor = ANCHOR.exec(text);
  if (anchor !== null) return { kind: 'anchor', slug: anchor[1] ?? anchor[2] ?? '' };
  const range = RANGE.exec(text);
  if (range !== null) {
    return { kind: 'range', from: range[2] as string, to: range[3] as string, open: range[1] !== undefined };
  }
  if (SEVERAL.test(text)) return { kind: 'several', numbers: text.match(NUMBERS) ?? [] };
  return { kind: 'path', steps: PATH_MARK.test(text) ? text.split(PATH_SEPARATOR) : [text] };
}

/** Where the brackets that end a text open, or -1. Those of a link do not count. */
function noteStart(text: string): number {
  let depth = 0;
  for (let at = text.length - 1; text.endsWith(')') && at > 0; at--) {
    if (text[at] === ')') depth++;
    else if (text[at] === '(' && --depth === 0) return text[at - 1] === ']' ? -1 : at;
  }
  return -1;
}

/** A target as it is written, then with one more of its trailing notes taken off each time. */
export function withoutNotes(target: string): { text: string; note: string }[] {
  const unmarked = DONE_MARK.test(target) ? target.split(DONE_MARK).find((part) => part.trim() !== '') : target;
  let text = (unmarked ?? '').replace(CHECKBOX, '').trim();
  text = text.replace(WRAPPED, '$2').replace(SHORT_WORD, `${SECTION_WORD} `);
  const forms = [{ text, note: '' }];
  while (forms.length <= MAX_NOTES) {
    const bracket = noteStart(text);
    const at = bracket === -1 ? (LAST_DASH.exec(text)?.[0].length ?? 0) : bracket;
    const shorter = text.slice(0, at).trimEnd();
    // In `Section 8 - Budget` the dash brings in the title, which has to match.
    if (shorter === '' || (bracket === -1 && splitNumber(shorter).title === '')) break;
    forms.push({ text: shorter.replace(WRAPPED, '$2'), note: text.slice(at) });
    text = shorter;
  }
  return forms;
}

/** A target without the backslashes that a formatter adds. */
export function unescapeTarget(target: string): string {
  return foldLookAlikes(target).replace(ESCAPE, '');
}

/**
 * The file that a target names, and what it names there: `[Logging](../spec.md#logging)`, `spec.md: Section 8`,
 * `Section 8 (in spec.md)` or `[[spec#Logging]]`. The file of `[[#Logging]]` is `''`.
 */
export function fileOfTarget(target: string): { file: string; rest: string } | undefined {
  if (!MAY_NAME_FILE.test(target)) return undefined;
  const text = target.replace(CHECKBOX, '').trim();
  const [, page, headings] = WIKI_LINK.exec(text) ?? [];
  if (page !== undefined) return { file: page.trim(), rest: (headings as string).replaceAll('#', ' > ') };
  const link = LINKED_FILE.exec(text) ?? BRACKETED_FILE.exec(text);
  if (link !== null)
    return { file: link[1] as string, rest: link[2] ?? (link[3] as string).replace(AFTER_FILE, '').trim() };
  const [first, last] = [FILE_FIRST.exec(text), FILE_LAST.exec(text)];
  if (first !== null) return { file: first[1] as string, rest: first[2] as string };
  return last === null ? undefined : { file: (last[2] ?? last[3]) as string, rest: last[1] as string };
}
