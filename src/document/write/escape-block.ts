import { LineKind } from '../../markdown/block.js';
import { codeSpanTest } from '../../markdown/code-spans.js';
import { escapeHtml } from '../../markdown/html.js';
import { definitionsIn, labelKey } from '../../markdown/links.js';
import { contentStart, isHidden, type Page, readPage } from '../../markdown/page.js';
import { once } from '../../text/collections.js';
import { spanAt } from '../../text/position.js';
import { hasWords } from '../../text/wording.js';
import { MAX_DEPTH } from '../format/options.js';
import type { Context } from '../read/lines/context.js';
import { inlineLabels, type Label, labelOfLine, strongName } from '../read/lines/labels.js';
import { isCertain } from '../read/lines/opening-id.js';
import { runAt, withBackslashes } from './escape-line.js';
import { escapeMarkers } from './escape-markers.js';

/** Where a block of users' text will stand. */
export interface Surroundings {
  /** Whether it starts on the line below a label, and so goes on with that paragraph. */
  readonly belowLabel: boolean;
  /** Which labels would start a field there, beside the canonical ones. */
  readonly isField?: (label: Label) => boolean;
  /** The lines of the values that are being replaced. Their subheadings and rules are someone's Markdown, and stay so. */
  readonly old?: ReadonlySet<string>;
  /** Whether headings below level 4 may stay headings. */
  readonly keepsSubheadings?: boolean;
  /** The text whose markers stay markers. */
  readonly marked?: string;
  /** Whether it may define a link that the document does not use, or defines alike. Default `true`. */
  readonly keepsDefinitions?: boolean;
}

/** Escaping a line can change how the next ones read. What has not settled by this round is escaped throughout. */
const MAX_ROUNDS = 4;
const SUBHEADING = /^#{5,6} +(.*)/;
const INNER_UNDERLINE = /^([ \t>]{0,40}[ \t>])(?:=+|-+)[ \t]*$/gm;
const DEFINITION = /^((?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,40})\[((?:[^[\]\\]|\\.){1,999})\]:[ \t]*\n?[ \t]*<?([^\s<>]*)/gm;
const COMMENT = /<!--/g;
const DIRECTIVE = /^<!--\s*open-questions-/;
const ANY_STRUCTURE = /^([ \t\u00A0]*\d{0,9})([!-/:-@[\]^_`{-~])|(?<!\\)(\*(?=\*)|(?<=\*)\*|<(?=!--)|:(?=\s|$))/gm;

/** The characters that make a label one: its asterisks, or else its colon. */
function marksOf({ text }: Page, label: Label): number[] {
  const end = label.style === 'enclosing' ? label.closer + 2 : label.end;
  const marks: number[] = [];
  const marked = text[label.start] === '*' || text[label.start] === '_';
  for (let at = label.start; at < end; at++) {
    if (marked ? text[at] === text[label.start] && text[at - 1] !== '\\' : text[at] === ':') marks.push(at);
  }
  return marks;
}

function isStructure(context: Context, page: Page, line: number, { keepsSubheadings, old }: Surroundings): boolean {
  const kind = page.kinds[line];
  if (kind !== LineKind.heading && kind !== LineKind.rule) return kind === LineKind.mergeMarker;
  const text = page.lines.text(line);
  const isOld = old?.has(text) === true;
  // A rule at either end of a value would be taken for its border.
  if (kind === LineKind.rule) return !(isOld && page.kinds[line - 1] === LineKind.blank && line + 1 < page.lines.count);
  const title = keepsSubheadings || isOld ? SUBHEADING.exec(text)?.[1] : undefined;
  return title === undefined || isCertain(context.opening(title));
}

/** Headings behind a bullet or `>`, and definitions that would redirect one of the document's links. */
function findHidden(
  context: Context,
  page: Page,
  { keepsSubheadings, keepsDefinitions = true, old }: Surroundings,
): number[] {
  const { text, lines, kinds } = page;
  const isNew = (offset: number): boolean => !keepsSubheadings && !old?.has(lines.text(lines.lineAt(offset)));
  const headings = page.innerHeadings
    .map(({ start }) => lines.start(lines.lineAt(start)))
    .map((start) => text.indexOf('#', start));
  const underlines = Array.from(
    text.matchAll(INNER_UNDERLINE),
    ({ index, 1: margin = '' }) => index + margin.length,
  ).filter(
    (offset) => kinds[lines.lineAt(offset)] !== LineKind.literal && hasWords(lines.text(lines.lineAt(offset) - 1)),
  );
  const known = once(() => ({ defined: definitionsIn(context.page.text), text: labelKey(context.page.text) }));
  const definitions = Array.from(text.matchAll(DEFINITION)).flatMap(
    ({ index, 1: margin = '', 2: label = '', 3: destination }) => {
      const key = labelKey(label);
      const isHarmless =
        keepsDefinitions && (known().defined.get(key) === destination || !known().text.includes(`[${key}]`));
      return isHarmless || isHidden(page, index + margin.length) ? [] : [index + margin.length];
    },
  );
  return [...headings, ...underlines, ...definitions].filter(isNew);
}

/** The offsets of the characters that would be read as structure. */
function findStructure(context: Context, page: Page, from: number, where: Surroundings): number[] {
  const { text, lines, kinds } = page;
  const found = findHidden(context, page, where);
  for (let line = lines.lineAt(from); line < lines.count; line++) {
    if (isStructure(context, page, line, where)) found.push(contentStart(page, line));
    const label = kinds[line] === LineKind.text ? labelOfLine(page, line, context.meaningOf) : undefined;
    if (label === undefined) continue;
    for (const each of [
      label,
      ...(where.isField ? inlineLabels(page, label, lines.end(line), context.meaningOf) : []),
    ]) {
      if (strongName(each) !== undefined || where.isField?.(each)) found.push(...marksOf(page, each));
    }
  }
  for (const { style, last } of page.headings) if (style === 'underlined') found.push(contentStart(page, last));
  for (const { line } of page.unclosed) for (const offset of runAt(text, contentStart(page, line))) found.push(offset);
  const inCodeSpan = codeSpanTest(lines);
  for (const { index } of text.matchAll(COMMENT)) {
    const comment = spanAt(page.comments, index);
    const isOpen =
      comment === undefined &&
      text[index - 1] !== '\\' &&
      kinds[lines.lineAt(index)] !== LineKind.literal &&
      !inCodeSpan(index);
    if (isOpen || (comment?.start === index && DIRECTIVE.test(text.slice(index, comment.end)))) found.push(index);
  }
  return [...new Set(found)].filter((offset) => text[offset] !== '\\');
}

/**
 * Makes Markdown safe to stand as a value. What would become structure gains backslashes, and nothing else changes,
 * so text that was escaped before comes back as it is. HTML that stood in code which is now text is escaped too.
 */
export function escapeBlock(context: Context, value: string, where: Surroundings): string {
  const tolerance = context.tolerance;
  const strict: typeof tolerance = {
    ...tolerance,
    isRunaway: (text, block, closed) => !closed || tolerance.isRunaway(text, block, closed),
  };
  const lead = where.belowLabel ? 'Label\n' : '\n';
  let text = lead + escapeMarkers(context, value, where.marked);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const offsets = findStructure(context, readPage(text, MAX_DEPTH, strict), lead.length, where);
    if (offsets.length === 0) return escapeHtml(text.slice(lead.length), context.isMdx, value);
    text = withBackslashes(text, offsets);
  }
  return escapeHtml(escapeEveryLine(value), context.isMdx, value);
}

/** Leaves no line that opens a block and no label, at the price of the text's own lists and code. */
export function escapeEveryLine(value: string): string {
  return value.replace(ANY_STRUCTURE, (found, lead: string | undefined, mark: string | undefined) =>
    lead === undefined ? `\\${found}` : `${lead}\\${mark}`,
  );
}
