import type { Enclosure } from '../../../markdown/block-starts.js';
import type { Tolerance } from '../../../markdown/scanner.js';
import type { Lexicon } from '../../language/lexicon.js';
import { matchMarker } from '../../language/markers.js';
import { splitNumber } from '../../language/section-numbers.js';
import { namesSection } from '../../language/section-titles.js';
import { LABELS } from '../../language/written-words.js';
import { DIRECTIVE_START } from '../decisions/directives.js';
import { isCertain, readOpening } from './opening-id.js';

const HEADING = /^ {0,3}#{1,6} +(.{1,200})/gm;
const LABEL = new RegExp(
  String.raw`^\*\*(${LABELS.status}|${LABELS.question}|${LABELS.answer}|${LABELS.targets}):?\*\*`,
  'gim',
);
const FENCE_WITH_INFO = /^(?:`+|~+) ?\w/gm;
const ANY_START = /(?:)/y;
const ROW = /^\| ?O?Q-?\d/m;

function headingsIn(text: string): { index: number; raw: string }[] {
  return text.includes('#') ? Array.from(text.matchAll(HEADING), ({ index, 1: raw = '' }) => ({ index, raw })) : [];
}

function labelsIn(text: string): string[] {
  return Array.from(text.matchAll(LABEL), ({ 1: label = '' }) => label.toLowerCase());
}

function opensAgain(text: string, { kind, opener }: Enclosure): boolean {
  if (kind === 'html') return text.includes(opener);
  return Array.from(text.matchAll(FENCE_WITH_INFO)).some(([fence]) => fence.startsWith(opener));
}

/**
 * A fence or comment lacks its closer if it never closes and hides part of a question. It also does if it hides a question's
 * heading and is closed by what belongs to a later block: that block opens again inside it, or it includes the end
 * of one question and stops in the middle of another.
 */
function isRunaway(text: string, enclosure: Enclosure, closed: boolean, prefix: string, lexicon: Lexicon): boolean {
  const headings = headingsIn(text);
  if (closed && headings.length === 0) return false;
  const questions = headings.filter(({ raw }) => isCertain(readOpening(raw, prefix)));
  const isSection = ({ raw }: { raw: string }): boolean => namesSection(splitNumber(raw).title, lexicon) === 'surely';
  if (!closed) {
    const hasMarker = matchMarker(text, 0, lexicon) !== undefined;
    return questions.length > 0 || labelsIn(text).length > 0 || ROW.test(text) || headings.some(isSection) || hasMarker;
  }
  const first = questions[0]?.index;
  if (first === undefined) return false;
  if (opensAgain(text.slice(first), enclosure)) return true;
  const [before, after] = [labelsIn(text.slice(0, first)), labelsIn(text.slice(questions.at(-1)?.index ?? first))];
  const [question, targets] = [LABELS.question.toLowerCase(), LABELS.targets.toLowerCase()];
  return before.at(-1) === targets && after.includes(question) && !after.includes(targets);
}

export function toleranceFor(prefix: string, lexicon: Lexicon, isMdx = false): Tolerance {
  return {
    isRunaway: (text, enclosure, closed) => isRunaway(text, enclosure, closed, prefix, lexicon),
    isHeading: (text) => isCertain(readOpening(text, prefix)),
    mdxComments: isMdx ? ANY_START : DIRECTIVE_START,
    hasIndentedCode: !isMdx,
    boxMarks: [...lexicon.boxes.keys()],
  };
}
