import { requireString } from '../text/arguments.js';
import { once } from '../text/collections.js';
import type { ParsedDocument } from './format/document.js';
import type { SharedOptions } from './format/options.js';
import { INDEXED, readDocument } from './links/indexed-document.js';
import { READER_RULES } from './lint/rule-table.js';
import { findAll, listFindings } from './lint/run.js';
import { isOutlined } from './read/outline/node.js';
import { toQuestion, toSection } from './read/public-views.js';

/** Finds every question in a Markdown document, in whichever form it is written. No content makes it throw. */
export function parseDocument(source: string, options: SharedOptions = {}): ParsedDocument {
  requireString(source, 'source');
  const doc = readDocument(source, options);
  const outline = once(() => doc.nodes.filter(isOutlined).map((node) => toSection(doc, node)));
  const document: ParsedDocument = {
    source,
    options: JSON.parse(
      JSON.stringify(doc.options, (_, value) => (value === Infinity ? Number.MAX_SAFE_INTEGER : value)),
    ),
    questions: doc.entries.map((entry) => toQuestion(doc, entry)),
    // Titles with markup go through remark, which most callers need not pay for.
    get outline() {
      return outline();
    },
    diagnostics: listFindings(doc, findAll(doc, { style: options.style }, READER_RULES)),
  };
  return Object.defineProperty(document, INDEXED, { value: doc });
}
