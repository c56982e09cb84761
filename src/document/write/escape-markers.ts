import { codeSpanTest } from '../../markdown/code-spans.js';
import { foldLookAlikes, isHidden, readPage, sliceOf } from '../../markdown/page.js';
import { spanAt } from '../../text/position.js';
import { MAX_DEPTH } from '../format/options.js';
import { matchMarker } from '../language/markers.js';
import { findMarkers } from '../read/forms/marker.js';
import { Context } from '../read/lines/context.js';
import { withBackslashes } from './escape-line.js';

/**
 * Keeps users' text from passing for a marker. The backslash goes on its colon, since a formatter puts one on the
 * bracket of a real marker too. Those that stand in `old`, the text that is being replaced, stay markers.
 */
export function escapeMarkers(context: Context, text: string, old = ''): string {
  const { lexicon, idFormat, maxInlineLength, tolerance } = context;
  if (matchMarker(foldLookAlikes(text), 0, lexicon) === undefined) return text;
  const page = readPage(text, MAX_DEPTH, tolerance);
  const inCodeSpan = codeSpanTest(page.lines);
  const kept = findMarkers(new Context(page, lexicon, idFormat, maxInlineLength)).filter((each) =>
    old.includes(sliceOf(page, each)),
  );
  const colons: number[] = [];
  for (let found = matchMarker(page.text, 0, lexicon); found; found = matchMarker(page.text, found.end, lexicon)) {
    // Indented code is code only where a blank line comes before it, which is not yet known.
    const isCode = inCodeSpan(found.start) || (isHidden(page, found.start) && page.lines.lineAt(found.start) > 0);
    if (!isCode && spanAt(kept, found.start) === undefined) colons.push(found.colon);
  }
  return withBackslashes(text, colons);
}
