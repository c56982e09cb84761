import { type Page, readPage, withoutQuotes } from '../../markdown/page.js';
import { collect, groupBy, mapped } from '../../text/collections.js';
import type { Unreadable } from '../../text/limits.js';
import { isMdxPath } from '../../text/paths.js';
import { firstIndex, type Span } from '../../text/position.js';
import { MAX_DEPTH, MAX_INLINE_LENGTH, type ReadOptions } from '../format/options.js';
import { lexiconOf } from '../language/lexicon.js';
import { type Conflict, findConflicts } from './conflicts.js';
import { type Decision, recordIn } from './decisions/rule.js';
import { type Forms, findForms } from './forms/find-questions.js';
import { quotesWithQuestions, withQuestionCallouts } from './forms/quotes.js';
import type { Syntax } from './forms/syntax.js';
import { type Entry, interpret } from './interpret/entry.js';
import { findIndex, type IndexRows } from './interpret/index-rows.js';
import { ownSectionTargets } from './interpret/own-section.js';
import { Context } from './lines/context.js';
import { toleranceFor } from './lines/unclosed-blocks.js';
import { type Outline, readOutline } from './outline/outline.js';
import { findOverrides } from './overrides/find-overrides.js';
import { whyUnreadable } from './too-large.js';

const MAX_NESTED = 100;

/** All that is known about a document. The public `ParsedDocument` is a view of it. */
export interface Reading extends Outline, Forms {
  readonly source: string;
  readonly options: ReadOptions;
  /** If set, the page is empty. */
  readonly unreadable: Unreadable | undefined;
  readonly context: Context;
  readonly page: Page;
  /** In source order. A marker or a checkbox may lie inside the one before it. */
  readonly entries: readonly Entry[];
  /** Rows and items that repeat a question, and so are none themselves. */
  readonly repeats: ReadonlyMap<Syntax, Syntax>;
  readonly conflicts: readonly Conflict[];
}

function toEntries(context: Context, forms: Forms, { repeats, full }: IndexRows): Entry[] {
  const { headings, tables, lists, markers } = forms;
  const ownSection = ownSectionTargets(forms);
  const indexOf = groupBy(repeats.keys(), (repeat) => repeats.get(repeat));
  const questions = [
    ...headings,
    ...collect(tables, ({ rows }) => rows),
    ...collect(lists, ({ items }) => items),
    ...markers,
  ]
    .filter((syntax) => !repeats.has(syntax))
    .sort((a, b) => a.start - b.start);
  return mapped(questions, (syntax) => {
    const index = indexOf.get(syntax) ?? [];
    return interpret(context, syntax, {
      index,
      fullRows: index.filter((row) => full.has(row)),
      ownSection: ownSection(syntax),
    });
  });
}

/** Scans the blocks, gives each heading its role, recognises the forms, and interprets what they hold. */
export function read(source: string, options: ReadOptions, unreadable = whyUnreadable(source, options)): Reading {
  const { maxDepth = MAX_DEPTH, maxInlineLength = MAX_INLINE_LENGTH } = options;
  const idFormat = { prefix: options.idPrefix ?? 'Q-', width: options.idWidth ?? 3 };
  const lexicon = lexiconOf(options.vocabulary);
  const tolerance = toleranceFor(idFormat.prefix, lexicon, isMdxPath(options.path));
  const contextOf = (page: Page): Context => {
    const plain = new Context(page, lexicon, idFormat, maxInlineLength, options.path);
    const overrides = findOverrides(plain);
    return overrides === undefined
      ? plain
      : new Context(page, lexicon, idFormat, maxInlineLength, options.path, overrides);
  };

  const scanned = contextOf(readPage(unreadable === undefined ? source : '', maxDepth, tolerance));
  const outline = readOutline(scanned, options.path);
  const aboutQuotes: Decision[] = [];
  const nodes = outline.file ? [outline.file, ...outline.nodes] : outline.nodes;
  const quotes = withQuestionCallouts(scanned, quotesWithQuestions(scanned, nodes, recordIn(aboutQuotes)));
  const context = quotes.length === 0 ? scanned : contextOf(withoutQuotes(scanned.page, quotes, maxDepth, tolerance));
  const forms = findForms(context, outline, aboutQuotes);
  const index = findIndex(context, outline, forms);
  const { page } = context;
  return {
    source,
    options,
    unreadable,
    context,
    page,
    nodes: outline.nodes,
    file: outline.file,
    fileRule: outline.fileRule,
    headings: forms.headings,
    tables: forms.tables,
    lists: forms.lists,
    markers: forms.markers,
    ignored: forms.ignored,
    decisions: forms.decisions,
    entries: toEntries(context, forms, index),
    repeats: index.repeats,
    conflicts: findConflicts(page),
  };
}

/** The innermost question that holds an offset. */
export function entryAt({ entries }: Reading, offset: number): Entry | undefined {
  const last = firstIndex(entries.length, (index) => (entries[index] as Entry).start > offset) - 1;
  // Only a marker or an unticked box lies inside another question, so the walk ends at the first that is neither.
  for (let index = last; index >= 0 && last - index < MAX_NESTED; index--) {
    const entry = entries[index] as Entry;
    if (offset < entry.end) return entry;
    if (entry.layout !== 'marker' && entry.statusSource !== 'checkbox') break;
  }
  return undefined;
}

/** The first line of a question: its heading, or the start of its row or item. For a marker, the marker. */
export function headOf({ page }: Reading, entry: Entry): Span {
  return entry.layout === 'marker' ? entry : page.lines.span(page.lines.lineAt(entry.start));
}

/** Whether a document has a place for open questions. A log of clarifications is none. */
export function hasSection({ nodes, file }: Outline): boolean {
  return file !== undefined || nodes.some(({ role, kind }) => role === 'section' && kind !== 'log');
}
