import type { Heading } from '../../../markdown/outline.js';
import { mapped } from '../../../text/collections.js';
import { isMixedTitle, namesFile } from '../../language/section-titles.js';
import { OVERRIDE_RULES } from '../decisions/overrides.js';
import { decide, findRule, type ReaderRule } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { findIgnoredHeadings } from './ignored-headings.js';
import type { SectionKind, Titled } from './node.js';

import { certaintyOf, FILE_RULES, HINT_RULES, TITLE_RULES, type TitleRule } from './section-rules.js';

/** What the titles of a document, its name and its comments say about its questions sections. */
export interface Sections {
  readonly kinds: ReadonlyMap<Titled, SectionKind>;
  /** For each section, and each title that hints at questions and was passed over, the rule that decided. */
  readonly rules: ReadonlyMap<Titled, TitleRule>;
  /** The sections that only a comment makes. They add questions, and change nothing about the headings around them. */
  readonly marked: ReadonlySet<Titled>;
  readonly ignored: ReadonlyMap<Titled, ReaderRule>;
  /** Stands for the whole file, if its name makes it a section. It has no line of its own. */
  readonly file: Titled | undefined;
  /** What was decided about the file, if its name says anything. */
  readonly fileRule: TitleRule | undefined;
}

function wholeFile({ page: { lines } }: Context, all: readonly Titled[]): Titled {
  const heading: Heading = {
    index: -1,
    endIndex: all.length,
    parent: undefined,
    depth: 0,
    style: 'hashes',
    nested: false,
    raw: '',
    first: -1,
    last: -1,
    bodyEnd: all[0]?.heading.first ?? lines.count,
    end: lines.count,
    text: { start: lines.start(0), end: lines.start(0) },
  };
  return { heading, opening: undefined, number: null, title: '', key: '', term: '' };
}

function isForSettled({ title }: Titled, context: Context): boolean {
  return (context.groupStatus(title) ?? 'Open') !== 'Open';
}

/** Whether a heading is the title of a file in which `# Settled` or the like follows at the same level. */
function isTitleOnly({ index, depth, endIndex }: Heading, all: readonly Titled[]): boolean {
  return index === 0 && depth === 1 && endIndex < all.length;
}

export function findSections(context: Context, all: readonly Titled[], path: string | undefined): Sections {
  const { lexicon, overrides } = context;
  const ignored = findIgnoredHeadings(context, all);
  const certainties = mapped(all, (titled) => (ignored.has(titled) ? undefined : certaintyOf(context, all, titled)));
  // `Resolved Questions` does not count, since the open ones have to be under another heading.
  const forOpen = all.filter((titled, index) => certainties[index] === 'surely' && !isForSettled(titled, context));
  const [kinds, rules, marked] = [new Map<Titled, SectionKind>(), new Map<Titled, TitleRule>(), new Set<Titled>()];
  /** The last section that stands in no other. */
  let last: Heading | undefined;
  for (const titled of all) {
    if (ignored.has(titled)) continue;
    const { heading, title } = titled;
    const { index } = heading;
    const certainty = certainties[index];
    const isOutside = last === undefined || index >= last.endIndex;
    // Directly after a section and at its level, `Key questions` continues it.
    const hasOpenSection = forOpen.length > 0 && !(last?.endIndex === index && last.depth === heading.depth);
    const candidate = { context, all, titled, certainty, hasOpenSection };
    const named = findRule(TITLE_RULES, candidate);
    const rule = named ?? (certainty === 'perhaps' && isOutside ? decide(HINT_RULES, candidate) : undefined);
    const isMarked = overrides.onHeading(heading.first)?.action === 'section';
    if (isMarked || rule !== undefined)
      rules.set(titled, rule === undefined || isMarked ? OVERRIDE_RULES.section : rule);
    if (isMarked && rule?.role !== 'section') marked.add(titled);
    else if (rule?.role !== 'section') continue;
    kinds.set(titled, named?.kind ?? (!isMarked && isMixedTitle(title, lexicon) ? 'mixed' : 'plain'));
    if (isOutside && named?.kind !== 'log') last = heading;
  }

  const certainty = path === undefined ? undefined : namesFile(path, lexicon);
  if (certainty === undefined) return { kinds, rules, marked, ignored, file: undefined, fileRule: undefined };
  const file = wholeFile(context, all);
  const hasOpenSection = forOpen.some(
    ({ title, heading }) => !context.groupStatus(title) && !isTitleOnly(heading, all),
  );
  const fileRule = decide(FILE_RULES, { context, all, titled: file, certainty, hasOpenSection });
  const isWhole = fileRule.role === 'section';
  const [first] = all;
  if (
    isWhole &&
    first !== undefined &&
    isTitleOnly(first.heading, all) &&
    rules.get(first) !== OVERRIDE_RULES.section
  ) {
    kinds.delete(first);
    rules.delete(first);
  }
  return { kinds, rules, marked, ignored, file: isWhole ? file : undefined, fileRule };
}
