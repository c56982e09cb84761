import { LineKind } from '../../../markdown/block.js';
import { codeSpans } from '../../../markdown/code-spans.js';
import { contentStart, type Page } from '../../../markdown/page.js';
import { toLf } from '../../../text/lines.js';
import { endOfMatch, matchAt } from '../../../text/patterns.js';
import { spanAt } from '../../../text/position.js';
import { oneLine } from '../../../text/wording.js';
import type { FieldName } from '../../format/question.js';
import type { LabelMeaning } from '../../language/label-meanings.js';
import { opensInLowerCase, QUESTION_MARKS } from '../../language/sentences.js';
import { stopsInProse } from './wrapping.js';

/** Text that looks like a field's label. Whether it is one depends on the labels around it. */
export interface Label extends LabelMeaning {
  /** Where its field would start: at the bullet, if it has one. */
  readonly lead: number;
  /** Its markup, from the first asterisk to the last. */
  readonly start: number;
  readonly end: number;
  /** Its words as written. */
  readonly text: string;
  /** `enclosing` has the value inside the bold, which closes at `closer`. */
  readonly style: 'bold' | 'plain' | 'enclosing' | 'heading';
  readonly closer: number;
  readonly place: 'line' | 'bullet' | 'inline';
}

/** The form that nearly every label has, which needs none of the other patterns. */
const COMMON = /\*\*[A-Za-z][A-Za-z ]{0,60}(?<! ):\*\*(?!\*)/y;
const PREFIX = /(?:[-*+•>] {1,4})?(?:(?:→|->|[\p{So}]\uFE0F?) ?)?/uy;
const BOLD = /(\*\*\*?|__)([^*\s:][^*\r\n]{0,79}?)(?: ?: ?\1|\1 ?:)/y;
/** These forms are ordinary prose too, so they count only with a known word. */
const BOLD_WITHOUT_COLON = /(\*\*|__)([^*\s:][^*\r\n:]{0,59}?)(?:\.\1|\1(?: ?[—–.]| -(?= )|(?= *(?:[\r\n]|$))))/y;
const ITALIC = /([*_])([^*_\s:][^*_\r\n:]{0,59})(?::\1|\1:)/y;
/** The bold may close on a later line of the paragraph, before anything that could open another label or an item. */
const ENCLOSING =
  /(\*\*|__)([^*\s:][^*\r\n:]{0,59}):(?=([^\r\n]{1,400}?|(?:(?!\n[ \t]{0,40}(?:[-*+>|#\r\n]|\d{1,9}[.)] ))[^*]){1,400}?(?<=\S))\1)/y;
/** With no bold, or with bold that lacks some of its asterisks. */
const PLAIN = new RegExp(
  String.raw`(\*{0,2})(\p{L}[^*\r\n:.!\x60${QUESTION_MARKS}。]{0,59})(?<!\\):(?!\/\/)(?:\*{1,2}(?=\s|$))?`,
  'uy',
);
/** A formatter that wraps lines may break `**Asked by:**` in two. */
const WRAPPED_BOLD = /(\*\*)([A-Za-z]{1,20}(?:\r\n?|\n)[A-Za-z ]{1,20}):\*\*/y;
const MARKED_FORMS = [BOLD, WRAPPED_BOLD, BOLD_WITHOUT_COLON, ITALIC, ENCLOSING, PLAIN];
const PLAIN_FORMS = [PLAIN];
/** Every label but a bold one has a colon near the start of its line. */
const MAY_BE_LABEL = /[^:*_\r\n]{0,70}[:*_]/y;
/** `resolved): …` is the end of a remark that was wrapped. */
const CLOSES_BRACKET = /^[^(]*\)$/;
const HEADING_LABEL = /^#{2,6} +[*_]{0,2}([^*_:#]{1,60}):?[*_]{0,2}:?$/;
const MAX_INLINE_TRIES = 40;

export type MeaningOf = (text: string) => LabelMeaning;

/** The label that starts at an offset of a text whose look-alikes are folded. */
export function matchLabel(
  text: string,
  start: number,
  meaningOf: MeaningOf,
  place: Label['place'],
  lead = start,
): Label | undefined {
  const marked = text[start] === '*' || text[start] === '_';
  for (const pattern of marked ? MARKED_FORMS : PLAIN_FORMS) {
    const match = matchAt(pattern, text, start);
    if (match === null) continue;
    const words = oneLine(toLf(match[2] as string)).trim();
    const { meaning, qualified } = meaningOf(words);
    if (pattern !== BOLD && (meaning === undefined || CLOSES_BRACKET.test(words))) continue;
    const end = start + match[0].length;
    const style = pattern === BOLD || pattern === WRAPPED_BOLD ? 'bold' : pattern === ENCLOSING ? 'enclosing' : 'plain';
    return { lead, start, end, text: words, meaning, qualified, style, closer: end + (match[3]?.length ?? 0), place };
  }
  return undefined;
}

/**
 * Whether a word that would close or start a question only ends a wrapped clause: `It is not yet` above `decided: who
 * pays?` Below another field it is a label, in any letter case.
 */
function endsWrappedClause(page: Page, line: number, { text, meaning, place }: Label, meaningOf: MeaningOf): boolean {
  const matters = meaning?.decides || meaning?.name === 'status' || meaning?.name === 'question';
  if (!matters || place !== 'line' || !opensInLowerCase(text) || page.kinds[line - 1] !== LineKind.text) return false;
  const above = apparentLabel(page, line - 1, meaningOf);
  const isField = above?.meaning !== undefined && (above.meaning.name !== undefined || opensInLowerCase(above.text));
  return !isField && stopsInProse(page.lines.text(line - 1));
}

/** The label that opens a line, if any. */
export function labelOfLine(page: Page, line: number, meaningOf: MeaningOf): Label | undefined {
  const label = apparentLabel(page, line, meaningOf);
  return label && !endsWrappedClause(page, line, label, meaningOf) ? label : undefined;
}

function apparentLabel(page: Page, line: number, meaningOf: MeaningOf): Label | undefined {
  const kind = page.kinds[line];
  const lead = contentStart(page, line);
  if (kind === LineKind.heading) return labelOfHeading(page, lead, page.lines.end(line), meaningOf);
  if (kind !== LineKind.text) return undefined;
  const end = endOfMatch(COMMON, page.text, lead);
  if (end !== -1) {
    const text = page.text.slice(lead + 2, end - 3);
    const { meaning, qualified } = meaningOf(text);
    return { lead, start: lead, end, text, meaning, qualified, style: 'bold', closer: end, place: 'line' };
  }
  if (endOfMatch(MAY_BE_LABEL, page.text, lead) === -1) return undefined;
  const start = page.text.startsWith('**', lead) ? lead : endOfMatch(PREFIX, page.text, lead);
  return matchLabel(page.text, start, meaningOf, start === lead ? 'line' : 'bullet', lead);
}

function labelOfHeading(page: Page, start: number, end: number, meaningOf: MeaningOf): Label | undefined {
  const text = end - start < 80 ? HEADING_LABEL.exec(page.text.slice(start, end).trimEnd())?.[1] : undefined;
  const { meaning, qualified } = text === undefined ? { meaning: undefined, qualified: false } : meaningOf(text);
  if (text === undefined || meaning === undefined) return undefined;
  return { lead: start, start, end, text, meaning, qualified, style: 'heading', closer: end, place: 'line' };
}

/** The bold labels that follow another, up to the end of its line or of the lines that it was wrapped onto. */
export function inlineLabels(page: Page, after: Label, lineEnd: number, meaningOf: MeaningOf): Label[] {
  const rest = page.text.slice(after.end, lineEnd);
  const labels: Label[] = [];
  let at = rest.indexOf('**');
  if (at === -1) return labels;
  const code = codeSpans(rest);
  for (let tries = 0; at !== -1 && tries < MAX_INLINE_TRIES; tries++) {
    const start = after.end + at;
    const hidden =
      rest[at - 1] === '\\' || spanAt(code, at) !== undefined || spanAt(page.comments, start) !== undefined;
    const label =
      hidden || !' >|'.includes(rest[at - 1] ?? '') ? undefined : matchLabel(page.text, start, meaningOf, 'inline');
    if (label?.style === 'bold') labels.push(label);
    at = rest.indexOf('**', label?.style === 'bold' ? label.end - after.end : at + 2);
  }
  return labels;
}

/** The field of a label that is one wherever it stands: bold, opening its line, and in the format's own words. */
export function strongName(label: Label | undefined): FieldName | undefined {
  if (label?.style !== 'bold' || label.place !== 'line') return undefined;
  return label.meaning?.kind === 'canonical' || label.meaning?.kind === 'added' ? label.meaning.name : undefined;
}
