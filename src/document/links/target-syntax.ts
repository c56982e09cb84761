import { splitNumber } from '../../markdown/outline.js';

const NUMBER = String.raw`\d{1,4}(?:\.\d{1,4}){0,6}`;
const SECTION = '(?:sections? ?|§{1,2} ?)';
const RANGE = new RegExp(
  String.raw`^(?:${SECTION}|(all [^()]{0,40}?)\(?)?(${NUMBER}) ?(?:[-–—]|\.\.|to|through) ?${SECTION}?(${NUMBER})\)?$`,
  'i',
);
const SEVERAL = new RegExp(`^${SECTION}${NUMBER}(?:(?:,? and|,| &) ${SECTION}?${NUMBER}){1,50}$`, 'i');
const NUMBERS = new RegExp(NUMBER, 'g');
const ANCHOR = /^(?:#([^\s#]+)|\[[^[\]]*\]\(<?([^\s()#]*)#?([^\s()<>]*)>?(?: "[^"]*")?\))$/;
const CHECKBOX = /^\\?\[[ xX]\] /;
const DONE_MARK = / ?[✓✔✅☑]/;
const DASHES = [' — ', ' – ', ' - ', ' -- '];
const PATH_MARK = /[>›»→]/;
const PATH_SEPARATOR = / ?[>›»→] ?| -> /;
const SHORT_WORD = /^sec\.? (?=\d)/i;
const WRAPPED = /^(\*\*|[*_`"])([^*`"]+)\1$/;
const MAX_NOTES = 4;

/** The ways in which a target can name sections. */
export type Form =
  | { readonly kind: 'anchor'; readonly slug: string; readonly file: string }
  /** With `open`, as in `All sections (2-14)`, the ends need not exist. */
  | { readonly kind: 'range'; readonly from: string; readonly to: string; readonly open: boolean }
  | { readonly kind: 'several'; readonly numbers: readonly string[] }
  | { readonly kind: 'path'; readonly steps: readonly string[] };

export function formOf(text: string): Form {
  const anchor = ANCHOR.exec(text);
  if (anchor !== null) return { kind: 'anchor', slug: anchor[1] ?? anchor[3] ?? '', file: anchor[2] ?? '' };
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
  text = text.replace(WRAPPED, '$2').replace(SHORT_WORD, 'Section ');
  const forms = [{ text, note: '' }];
  while (forms.length <= MAX_NOTES) {
    const bracket = noteStart(text);
    const at = bracket === -1 ? Math.max(...DASHES.map((dash) => text.lastIndexOf(dash))) : bracket;
    const shorter = text.slice(0, Math.max(0, at)).trimEnd();
    // In `Section 8 - Budget` the dash brings in the title, which has to match.
    if (shorter === '' || (bracket === -1 && splitNumber(shorter).title === '')) break;
    forms.push({ text: shorter.replace(WRAPPED, '$2'), note: text.slice(at) });
    text = shorter;
  }
  return forms;
}
