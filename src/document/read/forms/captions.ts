import { LIST_BELOW } from '../../language/english-grammar.js';
import { termOf } from '../../language/keys.js';
import { saysNone } from '../../language/placeholders.js';
import { isTeamAside, namesSection } from '../../language/section-titles.js';
import { endsAsking } from '../../language/sentences.js';
import { groupStatus, leavesGroup } from '../../language/statuses.js';
import { captionOf } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { textOfLines } from '../lines/question-openers.js';
import type { Group, SectionKind } from '../outline/node.js';
import type { Piece } from './pieces.js';

const ABOUT_LIST = new RegExp(`\\b(?:${LIST_BELOW})\\b`);

/** The status and the kind of section that a heading or a caption gives to the pieces below it. */
export interface Scope {
  readonly group: Group | undefined;
  readonly kind: SectionKind | 'aside';
  /** The words of the caption, unless they only say that questions follow. */
  readonly caption?: string | undefined;
}

/** A line that introduces what follows it. */
export interface Caption {
  readonly scope: Scope;
  /** Whether it could as well be the label of a field: `**Context:**`. */
  readonly isLabel: boolean;
  readonly namesQuestions: boolean;
  /** Whether it gives a status or introduces something else than questions. */
  readonly endsQuestion: boolean;
}

/** `**Resolved:**` gives a status, and `**Risks**` introduces what is no question. `outer` is the heading's scope. */
export function readCaption(context: Context, { start, end }: Piece, outer: Scope): Caption | undefined {
  const { lexicon, page } = context;
  const text = end - start === 1 ? captionOf(context, start) : undefined;
  if (text === undefined) return undefined;
  const [term, status] = [termOf(text), groupStatus(text, lexicon)];
  const isRiskOrAssumption = lexicon.otherMatters.has(term);
  const isAside = isRiskOrAssumption || lexicon.asides.exact(term) === true || isTeamAside(text, term, lexicon);
  const namesQuestions = namesSection(text, lexicon, term) !== undefined;
  let kind = namesQuestions && outer.kind === 'mixed' ? 'plain' : outer.kind;
  // Where the section is for questions alone, what asks under `**Future work**` is one too.
  if (isAside) kind = isRiskOrAssumption && outer.kind === 'plain' ? 'mixed' : 'aside';
  const inherited = leavesGroup(term, lexicon) ? undefined : outer.group;
  return {
    scope: {
      kind,
      caption: namesQuestions || (lexicon.labels.has(term) && status === undefined) ? undefined : text.trim(),
      group: status === undefined ? inherited : { ...page.lines.span(start), status },
    },
    isLabel: lexicon.labels.has(term) && !namesQuestions && status === undefined,
    namesQuestions,
    endsQuestion: isAside || status !== undefined,
  };
}

/** `All were resolved in review:` or `All below are answered.` settles the list below it, unless it leaves something open or an item ends by asking. */
export function groupOfIntroduction(
  context: Context,
  above: Piece | undefined,
  list: readonly Piece[],
): Group | undefined {
  const { lexicon, page } = context;
  const text = above?.kind === 'paragraph' ? textOfLines(context, above) : '';
  if (above === undefined || text === '' || !saysNone(text, lexicon)) return undefined;
  const term = termOf(text);
  const words = term.split(' ').map((word) => lexicon.statuses.exact(word));
  const last = words.findLast((word) => word !== undefined && word.kind !== 'loose');
  const isSettled =
    last?.status === 'Resolved' && !words.some((word) => word?.status === 'Deferred') && !lexicon.modals.isIn(term);
  const staysOpen = (item: Piece): boolean => endsAsking(textOfLines(context, item));
  return isSettled &&
    (text.endsWith(':') || ABOUT_LIST.test(term)) &&
    lexicon.statuses.isIn(termOf(text.slice(text.lastIndexOf('. ') + 1))) &&
    !list.some(staysOpen)
    ? { ...page.lines.span(above.start), status: 'Resolved' }
    : undefined;
}
