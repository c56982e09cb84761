import type { Block } from '../../../markdown/block.js';
import type { Span } from '../../../text/position.js';
import { termOf } from '../../language/keys.js';
import { isTeamAside } from '../../language/section-titles.js';
import { type Override, Overrides } from '../decisions/overrides.js';
import { captionOf } from '../lines/caption-line.js';
import type { Context } from '../lines/context.js';
import { TargetFinder } from './comment-targets.js';

/** The lists and tables under a caption that the team's `asides` name, each with its caption. */
function underAsideCaptions(context: Context): Span[] {
  const { page, lexicon } = context;
  if (lexicon.vocabulary.asides === undefined) return [];
  return page.blocks.flatMap(({ kind, last }, index) => {
    const above = kind === 'list' || kind === 'table' ? page.blocks[index - 1] : undefined;
    const caption = above?.kind === 'paragraph' ? captionOf(context, above.last) : undefined;
    const isAside = caption !== undefined && isTeamAside(caption, termOf(caption), lexicon);
    return isAside ? [{ start: (above as Block).last, end: last + 1 }] : [];
  });
}

function findComments(context: Context): Override[] {
  const comments = context.directives.filter(({ action }) => action === 'section' || action === 'ignore');
  if (comments.length === 0) return [];
  const finder = new TargetFinder(context);
  return comments.map((comment) => {
    const target = finder.targetOf(comment);
    return { comment, target: comment.action === 'ignore' || target?.kind === 'heading' ? target : undefined };
  });
}

/** What the team has overruled in a document, or `undefined` if nothing. */
export function findOverrides(context: Context): Overrides | undefined {
  const [comments, asides] = [findComments(context), underAsideCaptions(context)];
  return comments.length + asides.length === 0 ? undefined : new Overrides(comments, asides);
}
