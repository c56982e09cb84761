import type { Enclosure } from '../../../markdown/block-starts.js';
import type { Tolerance } from '../../../markdown/scanner.js';
import { isCertain, readOpening } from './opening-id.js';

const HEADING = /^ {0,3}#{1,6} +(.{1,200})/gm;
const LABEL = /^\*\*(Status|Question|Answer|Integration Targets):?\*\*/gim;
const FENCE_WITH_INFO = /^(?:`+|~+) ?\w/gm;
const ROW = /^\| ?O?Q-?\d/m;
const SECTION = /^#{1,6} .{0,40}open questions/im;

/** The offsets of the question headings in a text. */
function questionHeadings(text: string, prefix: string): number[] {
  if (!text.includes('#')) return [];
  return Array.from(text.matchAll(HEADING)).flatMap(({ index, 1: raw = '' }) =>
    isCertain(readOpening(raw, prefix)) ? [index] : [],
  );
}

function labelsIn(text: string): string[] {
  return Array.from(text.matchAll(LABEL), ({ 1: label = '' }) => label.toLowerCase());
}

function opensAgain(text: string, { kind, opener }: Enclosure): boolean {
  if (kind === 'html') return text.includes(opener);
  return Array.from(text.matchAll(FENCE_WITH_INFO)).some(([fence]) => fence.startsWith(opener));
}

/**
 * A block is a runaway if it never closes and hides part of a question. It is one too if it hides a question's
 * heading and is closed by what belongs to a later block: that block opens again inside it, or it takes in the end
 * of one question and stops in the middle of another.
 */
function isRunaway(text: string, enclosure: Enclosure, closed: boolean, prefix: string): boolean {
  const headings = questionHeadings(text, prefix);
  if (!closed) return headings.length > 0 || labelsIn(text).length > 0 || ROW.test(text) || SECTION.test(text);
  const [first, last] = [headings[0], headings.at(-1)];
  if (first === undefined) return false;
  if (opensAgain(text.slice(first), enclosure)) return true;
  const [before, after] = [labelsIn(text.slice(0, first)), labelsIn(text.slice(last))];
  return (
    before.at(-1) === 'integration targets' && after.includes('question') && !after.includes('integration targets')
  );
}

export function toleranceFor(prefix: string): Tolerance {
  return {
    isRunaway: (text, enclosure, closed) => isRunaway(text, enclosure, closed, prefix),
    isHeading: (text) => isCertain(readOpening(text, prefix)),
  };
}
