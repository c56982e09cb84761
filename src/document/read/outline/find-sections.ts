import { LineKind } from '../../../markdown/block.js';
import type { Heading } from '../../../markdown/outline.js';
import { isExactSection, isMixedTitle, type Naming, namesFile, namesSection } from '../../language/section-titles.js';
import { asks } from '../../language/sentences.js';
import { groupStatus } from '../../language/statuses.js';
import type { Context } from '../lines/context.js';
import { isCertain } from '../lines/opening-id.js';
import { LETTER_LABEL, opensQuestion, textOfLines } from '../lines/question-openers.js';
import { isQuestionAnywhere } from './evidence.js';
import type { SectionKind, Titled } from './node.js';

/** The questions sections of a document, by their titles. */
export interface Sections {
  readonly kinds: ReadonlyMap<Titled, SectionKind>;
  /** Stands for the whole file, if its name makes it a section. It has no line of its own. */
  readonly file: Titled | undefined;
}

const ENTRY_START = /^ {0,3}(?:[-*+] |\d{1,9}[.)] |\||#)|^ {2}/;

function linesUnder({ page }: Context, heading: Heading, test: (line: number) => boolean): boolean {
  for (let line = heading.last + 1; line < heading.end; line++) {
    const kind = page.kinds[line];
    if ((kind === LineKind.text || kind === LineKind.heading) && test(line)) return true;
  }
  return false;
}

/** Whether something under a heading asks: an item, a row, a subheading, or a paragraph that opens like a question. */
export function asksBelow(context: Context, all: readonly Titled[], { heading }: Titled): boolean {
  const isQuestion = (line: number): boolean => {
    const text = context.page.lines.text(line);
    return (
      (ENTRY_START.test(text) &&
        (asks(text) || isCertain(context.opening(textOfLines(context, { start: line, end: line + 1 }))))) ||
      !!opensQuestion(context, line) ||
      context.strongAt(line) === 'question'
    );
  };
  const isOpenGroup = ({ term }: Titled): boolean => context.lexicon.statuses.exact(term)?.status === 'Open';
  return (
    linesUnder(context, heading, isQuestion) ||
    all.slice(heading.index + 1, heading.endIndex).some((each) => isCertain(each.opening) || isOpenGroup(each))
  );
}

/** `Clarifications` above `- Q: … → A: …` is a log, whatever other sections the document has. */
function isLog(context: Context, { heading, term }: Titled): boolean {
  const { lexicon } = context;
  const word = lexicon.clarifications.from(term);
  // `Clarifications Needed` and `Clarifications and Open Questions` are sections like any other.
  if (word === undefined || isExactSection(term, lexicon) || lexicon.sectionHints.isIn(term.slice(word.end + 1)))
    return false;
  return linesUnder(context, heading, (line) => {
    const text = textOfLines(context, { start: line, end: line + 1 });
    return LETTER_LABEL.test(text) || isCertain(context.opening(text));
  });
}

function namingOf(context: Context, titled: Titled): Naming {
  const { heading, opening, title, term } = titled;
  const naming = term === '' ? undefined : namesSection(title, context.lexicon, term);
  // `7: Open questions about fees`, above the fields of a question, is a question itself.
  return naming && opening && isQuestionAnywhere(context, heading, opening) ? undefined : naming;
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

export function findSections(context: Context, all: readonly Titled[], path: string | undefined): Sections {
  const { lexicon } = context;
  const namings = all.map((titled) => namingOf(context, titled));
  const hasSure = namings.includes('surely');
  const kinds = new Map<Titled, SectionKind>();
  let last: Heading | undefined;
  for (const [index, titled] of all.entries()) {
    const { heading, title } = titled;
    const isOutside = last === undefined || index >= last.endIndex;
    // Where a document has a sure section, `Key questions` elsewhere in it is content, unless it comes right after one.
    const isLikely = (): boolean =>
      isOutside &&
      (!hasSure || (last?.endIndex === index && last.depth === heading.depth)) &&
      !lexicon.asides.has(all[heading.parent?.index ?? -1]?.term ?? '') &&
      asksBelow(context, all, titled);
    if (isLog(context, titled)) kinds.set(titled, 'log');
    else if (namings[index] === 'surely' || (namings[index] === 'perhaps' && isLikely())) {
      kinds.set(titled, isMixedTitle(title, lexicon) ? 'mixed' : 'plain');
      if (isOutside) last = heading;
    }
  }
  // A section of its own for the open questions says that the rest of the file is something else.
  const naming = path === undefined ? undefined : namesFile(path, lexicon);
  const file = naming && wholeFile(context, all);
  // Its title does not, even where `# Settled` goes on at the same level.
  const isTitleOnly = ({ index, depth, endIndex }: Heading): boolean =>
    index === 0 && depth === 1 && endIndex < all.length;
  const isOwn = ({ title, heading }: Titled, index: number): boolean =>
    namings[index] === 'surely' && !groupStatus(title, lexicon) && !isTitleOnly(heading);
  const isWhole = file && !all.some(isOwn) && (naming === 'surely' || asksBelow(context, all, file));
  if (isWhole && all[0] !== undefined && isTitleOnly(all[0].heading)) kinds.delete(all[0]);
  return { kinds, file: isWhole ? file : undefined };
}
