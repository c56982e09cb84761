import { type Page, readPage } from '../../markdown/page.js';
import { MAX_DEPTH, type ReadOptions } from '../format/options.js';
import { lexiconOf } from '../language/lexicon.js';
import { toleranceFor } from '../read/lines/unclosed-blocks.js';

/** The blocks of a readable document that is known to have no questions, at a third of the cost of reading it. */
export function scanProse(source: string, { maxDepth = MAX_DEPTH, idPrefix = 'Q-', vocabulary }: ReadOptions): Page {
  return readPage(source, maxDepth, toleranceFor(idPrefix, lexiconOf(vocabulary)));
}
