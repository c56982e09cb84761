import { quote } from '../../text/printable.js';
import type { QFileFindings } from '../diagnostics.js';
import type { Tag } from './tags.js';

/** A tag with what surrounds it. Prose is anything but spaces between it and the next tag or the line's edge. */
interface TagContext {
  readonly tag: Tag;
  readonly previous: Tag | undefined;
  readonly next: Tag | undefined;
  readonly proseBefore: boolean;
  readonly proseAfter: boolean;
  /** Whether the next `text` tag is a closing one. */
  readonly textCloses: boolean;
}

/** Drops the tags that someone only mentions, as in "why is <response_claude> here?". They stay in the text. */
export function dropMentions(source: string, tags: Tag[], findings: QFileFindings): Tag[] {
  let inText = false;
  let mentionedTexts = 0;
  let nextText = 0;
  return tags.filter((tag, index) => {
    while (nextText <= index || (nextText < tags.length && tags[nextText]?.kind !== 'text')) nextText++;
    const previous = tags[index - 1];
    const next = tags[index + 1];
    const context: TagContext = {
      tag,
      previous,
      next,
      proseBefore: hasProse(source, tag.start - 1, (previous?.end ?? 0) - 1, -1),
      proseAfter: hasProse(source, tag.end, next?.start ?? source.length, 1),
      textCloses: tags[nextText]?.closing ?? false,
    };
    const isText = tag.kind === 'text';
    if (!(isText ? mentionsText(context, inText, mentionedTexts > 0) : mentionsBlock(context, inText))) {
      inText = isText && !tag.closing;
      mentionedTexts = 0;
      return true;
    }
    if (isText) mentionedTexts = Math.max(0, mentionedTexts + (tag.closing ? -1 : 1));
    if (!context.proseBefore && !context.proseAfter && tag.end > tag.start) {
      findings.add('unescaped-tag', tag, () => {
        const written = quote(source.slice(tag.start, tag.end));
        return `${written} stands inside a text and was read as part of it. Put it in backticks, or close the text above it.`;
      });
    }
    return false;
  });
}

function mentionsText(context: TagContext, inText: boolean, hasMentionedOpener: boolean): boolean {
  const { tag, proseBefore, proseAfter, textCloses } = context;
  if (!tag.closing) return inText || (proseBefore && proseAfter);
  if (!inText) return hasMentionedOpener || proseAfter;
  return textCloses && (hasMentionedOpener || proseBefore || proseAfter);
}

function mentionsBlock(context: TagContext, inText: boolean): boolean {
  const { tag, previous, next, proseBefore, proseAfter, textCloses } = context;
  if (inText && (textCloses || (proseBefore && proseAfter))) return true;
  const closesNext = next?.closing === true && next.name === tag.name;
  if (tag.closing) return closesNext && (proseBefore || proseAfter);
  const opensText = !proseAfter && next?.kind === 'text' && !next.closing;
  const isInsideTurn =
    next?.closing === true && next.kind !== 'question' && previous?.name === next.name && !previous.closing;
  return (proseBefore || isInsideTurn) && !closesNext && !opensText;
}

function hasProse(source: string, from: number, limit: number, step: 1 | -1): boolean {
  for (let offset = from; offset !== limit; offset += step) {
    const character = source[offset];
    if (character === '\n' || character === '\r') return false;
    if (character !== ' ' && character !== '\t' && character !== '\u00A0' && character !== '\uFEFF') return true;
  }
  return false;
}
