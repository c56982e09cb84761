import { Excerpt } from '../../markdown/excerpt.js';
import { escapeHtml } from '../../markdown/html.js';
import { readPage } from '../../markdown/page.js';
import type { Span } from '../../text/position.js';
import { MAX_DEPTH } from '../format/options.js';
import { type LeadSetting, readLead } from '../read/fields/lead.js';
import { sortValues } from '../read/fields/sort-values.js';
import { Context } from '../read/lines/context.js';

const PUNCTUATION = /(?<!\\)[*_~:[\]()>.-]/g;
const BLOCK_START = /^(?:[-+*•](?=\s)|\\?\[[ xX~-]\]|[#>|<]|```|~~~)/;
const BRACKETED = /^\W*[[(]/;
const LETTER_OR_SYMBOL = /[\p{L}\p{N}]|[^\s\0-\x7f]/u;
const ORDINAL = /^(\d{1,9})(?=[.)](?:\s|$))/;
/** Stands before a value that follows the question's words, as the reader will see it. */
const WORDS = 'Words. ';
const MAX_ROUNDS = 50;

/** What the reader would take out of a text that opens a question, or that follows its words on their line. */
function firstForgery(
  context: Context,
  text: string,
  layout: LeadSetting['layout'],
  isWords: boolean,
): Span | undefined {
  const { lexicon, idFormat, maxInlineLength, tolerance } = context;
  const shift = isWords ? 0 : WORDS.length;
  const page = readPage(isWords ? text : WORDS + text, MAX_DEPTH, tolerance);
  const lead = readLead(new Context(page, lexicon, idFormat, maxInlineLength), Excerpt.of(page.text, 0), {
    layout,
    textOf: (excerpt) => excerpt.text,
    elsewhere: sortValues([], lexicon),
  });
  const labels = lead.values.flatMap(({ place, whole, start }): Span[] => {
    if (place === 'bare') return isWords ? [{ start: lead.words.end, end: start }] : [];
    return [place === 'tag' ? whole : { start: whole.start, end: start }];
  });
  const opener = lead.words.start > 0 ? [{ start: 0, end: lead.words.start }] : [];
  const marks = lead.claims.map((claim) => (claim.source === 'mark' ? claim : (claim.markup[0] ?? claim)));
  const [span] = isWords ? [...labels, ...marks, ...(lead.id ? [lead.id] : []), ...opener] : labels;
  return span && { start: Math.max(0, span.start - shift), end: Math.max(1, span.end - shift) };
}

/** Where no backslash can go, as in `RESOLVED` or `✅`, a character reference shows the same and means nothing. */
function neutralise(text: string, { start, end }: Span): string {
  const part = text.slice(start, end);
  const isBracketed = BRACKETED.test(part);
  const escaped = isBracketed ? part : part.replace(PUNCTUATION, '\\$&');
  const referenced = part.replace(LETTER_OR_SYMBOL, (first) => `&#${first.codePointAt(0)};`);
  return text.slice(0, start) + (escaped === part ? referenced : escaped) + text.slice(end);
}

/**
 * Keeps text on a question's first line from being read as its ID, a mark, a tag, a label or a reply. `isWords` says
 * that it is the question itself, and not a value after it.
 */
export function escapeLead(context: Context, value: string, layout: LeadSetting['layout'], isWords: boolean): string {
  let text =
    isWords && layout === 'item'
      ? value
          .replace(BLOCK_START, (found) =>
            found.includes('[') ? `&#91;${found.slice(found.indexOf('[') + 1)}` : `\\${found}`,
          )
          .replace(ORDINAL, '$1\\')
      : value;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const span = firstForgery(context, text, layout, isWords);
    if (span === undefined) break;
    text = neutralise(text, span);
  }
  return escapeHtml(text, context.isMdx, value);
}
