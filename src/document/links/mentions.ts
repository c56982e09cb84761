import type { Page } from '../../markdown/page.js';
import { matchAt } from '../../text/patterns.js';
import { FOR_EXAMPLE, RETIRES } from '../language/english-grammar.js';
import { findReferences, type MaySkip, type Reference, type Search } from './references.js';

/** An ID in prose, with what its surroundings say about it. */
export interface IdMention extends Reference {
  /**
   * An ID that opens a heading, a row, an item or a paragraph is a `label`: it names that text, whether or not that is
   * read as a question. A `doubtful` one may be no ID, or only an example of one.
   */
  readonly use: 'citation' | 'label' | 'doubtful';
  /** Whether the words before it say that its question was settled or removed: `This settles Q-7`. */
  readonly isRetired: boolean;
}

const MAX_LEAD = 60;
const BLOCK_MARKS =
  /^[\s>]*(?:#{1,6} +(?:\d[\d.]* +)?|\|(?: *\d+ *\|)? *|(?:[-*+]|\d+[.)]) +(?:\\?\[.\\?\] +)?|<(?:summary|td|li|h\d)>)/;
const DECORATION = /^(?:[\s>*_~[\\\p{So}]|(?<=[*_])\(|\uFE0F|<(?:a [^<>]*|\/a|b|strong|s|del)>)*$/u;
/** `Q4 + ` in a heading for two questions. */
const JOINED_IDS = /(?:O?Q-?\d{1,4} ?(?:[+&/,]|and) ?){1,5}$/;
const EMPHASIS = /[*_~]/;
const SET_OFF = /[:.] | [—–-] /y;
const LINK_GOES_ON = /\][([]/y;
const EXAMPLE = new RegExp(String.raw`\b(?:${FOR_EXAMPLE}),? [*_"“]{0,2}$`, 'i');
const RETIRED = new RegExp(String.raw`\b(?:${RETIRES}) [*_[]{0,3}$`, 'i');
const LOOKED_BACK = 24;
const QUARTER = /^Q[1-4]$/;

function isLabel({ text, lines }: Page, { start, end, file }: Reference): boolean {
  const lineStart = lines.start(lines.lineAt(start));
  if (file !== undefined || start - lineStart > MAX_LEAD || matchAt(LINK_GOES_ON, text, end)) return false;
  const lead = text.slice(lineStart, start);
  const rest = lead.replace(BLOCK_MARKS, '').replace(lead.startsWith('#') ? JOINED_IDS : '', '');
  // A sentence may be wrapped before an ID, so a paragraph has to set its ID off.
  return DECORATION.test(rest) && (rest !== lead || EMPHASIS.test(rest) || matchAt(SET_OFF, text, end) !== null);
}

function useOf(page: Page, reference: Reference): Pick<IdMention, 'use' | 'isRetired'> {
  if (isLabel(page, reference)) return { use: 'label', isRetired: false };
  const before = page.text.slice(Math.max(0, reference.start - LOOKED_BACK), reference.start);
  const isDoubtful = EXAMPLE.test(before) || (QUARTER.test(reference.id) && before.endsWith('('));
  return { use: isDoubtful ? 'doubtful' : 'citation', isRetired: RETIRED.test(before) };
}

/** Finds the IDs in the prose of a page. Code has none, and a bare `Q1` counts only as a label. */
export function findMentions(page: Page, search: Search, maySkip?: MaySkip): IdMention[] {
  return findReferences(page, search, maySkip)
    .filter((each) => each.place === 'prose' && (!each.mayBeQuarter || isLabel(page, each)))
    .map((reference) => Object.assign(reference, useOf(page, reference)));
}
