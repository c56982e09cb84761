import type { Page } from '../../markdown/page.js';
import { matchAt } from '../../text/patterns.js';
import { FOR_EXAMPLE } from '../language/english-grammar.js';
import { findReferences, type Reference, type Search } from './references.js';

/** An ID in prose, with what its surroundings say about it. */
export interface IdMention extends Reference {
  /**
   * An ID that opens a heading, a row, an item or a paragraph is a `label`: it names that text, whether or not that is
   * read as a question. A `doubtful` one may be no ID, or only an example of one.
   */
  readonly use: 'citation' | 'label' | 'doubtful';
}

const MAX_LEAD = 60;
const BLOCK_MARKS =
  /^[\s>]*(?:#{1,6} +(?:\d[\d.]* +)?|\|(?: *\d+ *\|)? *|(?:[-*+]|\d+[.)]) +(?:\\?\[.\\?\] +)?|<(?:summary|td|li|h\d)>)/;
const DECORATION = /^(?:[\s>*_~[\\\p{So}]|\uFE0F|<(?:a [^<>]*|\/a|b|strong|s|del)>)*$/u;
/** `Q4 + ` in a heading for two questions. */
const JOINED_IDS = /(?:O?Q-?\d{1,4} ?(?:[+&/,]|and) ?){1,5}$/;
const EMPHASIS = /[*_~]/;
const SET_OFF = /[:.] | [—–-] /y;
const LINK_GOES_ON = /\][([]/y;
const EXAMPLE = new RegExp(String.raw`\b(?:${FOR_EXAMPLE}),? [*_"“]{0,2}$`, 'i');
const QUARTER = /^Q[1-4]$/;

function isLabel({ text, lines }: Page, { start, end, file }: Reference): boolean {
  const lineStart = lines.start(lines.lineAt(start));
  if (file !== undefined || start - lineStart > MAX_LEAD || matchAt(LINK_GOES_ON, text, end)) return false;
  const lead = text.slice(lineStart, start);
  const rest = lead.replace(BLOCK_MARKS, '').replace(lead.startsWith('#') ? JOINED_IDS : '', '');
  // A sentence may be wrapped before an ID, so a paragraph has to set its ID off.
  return DECORATION.test(rest) && (rest !== lead || EMPHASIS.test(rest) || matchAt(SET_OFF, text, end) !== null);
}

function useOf(page: Page, reference: Reference): IdMention['use'] {
  if (isLabel(page, reference)) return 'label';
  const before = page.text.slice(Math.max(0, reference.start - 20), reference.start);
  return EXAMPLE.test(before) || (QUARTER.test(reference.id) && before.endsWith('(')) ? 'doubtful' : 'citation';
}

/** Finds the IDs in the prose of a page. Code has none, and a bare `Q1` counts only as a label. */
export function findMentions(page: Page, search: Search): IdMention[] {
  return findReferences(page, search)
    .filter((each) => each.place === 'prose' && (!each.mayBeQuarter || isLabel(page, each)))
    .map((reference) => Object.assign(reference, { use: useOf(page, reference) }));
}
