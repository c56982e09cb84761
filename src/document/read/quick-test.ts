import { frontMatterEnd } from '../../markdown/block-starts.js';
import { splitCells } from '../../markdown/cells.js';
import { foldLookAlikes } from '../../markdown/page.js';
import { perObject } from '../../text/collections.js';
import { Lines, toLf } from '../../text/lines.js';
import { endOfMatch } from '../../text/patterns.js';
import { oneLine } from '../../text/wording.js';
import type { ReadOptions } from '../format/options.js';
import type { FieldName } from '../format/question.js';
import { termOf } from '../language/keys.js';
import type { Lexicon } from '../language/lexicon.js';
import { matchBareMarker, matchMarker } from '../language/markers.js';
import { namesFile, namesSection } from '../language/section-titles.js';
import { hasDirectivePrefix } from './decisions/directives.js';
import { mayHaveCallout } from './forms/callouts.js';
import { BLANK_ROW } from './forms/find-tables.js';
import { isPlainCaption, MAX_CAPTION_LENGTH } from './lines/caption-line.js';
import { readColumns } from './lines/columns.js';
import type { Context } from './lines/context.js';
import { matchLabel, strongName } from './lines/labels.js';
import { isCertain } from './lines/opening-id.js';
import { titleOf } from './outline/node.js';
import { read } from './reading.js';
import { whyUnreadable } from './too-large.js';
import { type WordTest, wordTest } from './word-test.js';

/**
 * A line that could start a question: the matching group shows which kind. It may be a heading, in a list or a quote too, an
 * underline, a summary, or open with a bold word.
 */
const LEAD = /^[ \t\uFEFF]*(?:([>*+\-\d.)][ \t>*+\-\d.)]{0,100}#+|#+)|((?:=+|-+)[ \t]*$)|(<)|(?=(\*\*|__)))/;
const MAY_LEAD = /[ \t]*(?:[#<=]|\*\*|__|-+[ \t]*(?![^\r\n])|[>*+\-\d.)][ \t>*+\-\d.)]{0,100}#)/y;
/** Up to the first ASCII character that is no letter and no space. */
const MAY_BE_WORDS = /[^\r\n!-@[-`{-~]*/y;
const LABEL = /[^:\r\n]*/y;
const [SPACE, ASTERISK, COLON, CAPITAL_A, UNDERSCORE] = [32, 42, 58, 65, 95];
const CLOSING_HASHES = /(?<=[ \t])#+$/;
const CAPTION_MARKS = /^[*_]+|(?<![*_:])[*_:]+$/g;
const CAMEL_CASE = /[a-z][A-Z]/;
const SUMMARY = /<summary/i;
const DELIMITER_ROW = /^[\s|:]*-/;
/** An underlined heading of more lines than this is left to the reader. */
const MAX_TITLE_LINES = 12;

function lineAt(lines: Lines, index: number): string {
  return index < 0 ? '' : lines.text(index);
}

function mayBeCaption(source: string, start: number, end: number): boolean {
  if (end - start >= MAX_CAPTION_LENGTH) return false;
  let last = end - 1;
  while (last > start && source.charCodeAt(last) <= SPACE) last--;
  const mark = source.charCodeAt(last);
  if (mark === COLON || mark === ASTERISK || mark === UNDERSCORE) return true;
  return (mark >= CAPITAL_A || mark <= SPACE) && endOfMatch(MAY_BE_WORDS, source, start) > last;
}

/** Outside a section, a heading without an ID needs more than a Status and a Date. */
function startsQuestion(name: FieldName | undefined): boolean {
  return name !== undefined && name !== 'status' && name !== 'date';
}

interface WordTests {
  readonly mayNameSection: WordTest;
  readonly mayNameField: WordTest;
  readonly mayNameEither: WordTest;
}

const wordTestsOf = perObject((lexicon: Lexicon): WordTests => {
  const { sections, exactSections, sectionHints, clarifications, labels, sectionPhrases, vocabulary } = lexicon;
  const phrases = [...sectionPhrases.values()].flat().map((words) => words.join(' '));
  const titles = [sections, exactSections, sectionHints, clarifications].flatMap((list) => list.terms());
  // An entry with a gap in it is no term.
  const hasGaps = JSON.stringify(vocabulary).includes('*');
  const fields = labels.terms().filter((term) => {
    const meaning = labels.exact(term);
    return (meaning?.kind === 'canonical' || meaning?.kind === 'added') && startsQuestion(meaning.name);
  });
  // A label may be wrapped after its first word.
  const firstWords = fields.map((term) => term.split(' ', 1)[0] as string);
  return {
    mayNameSection: hasGaps ? () => true : wordTest([...phrases, ...titles]),
    mayNameField: wordTest(fields),
    mayNameEither: hasGaps ? () => true : wordTest([...phrases, ...titles, ...firstWords]),
  };
});

/**
 * Looks through a file for each thing that the reader starts from: its name, a comment, a marker, the title or caption of a
 * section, a field, or a Question column. It does not know code from prose, and in doubt it leaves a file to the reader.
 */
export class QuickTest {
  private readonly context: Context;
  /** The first word of a heading that opens with a question's ID has a Q or the team's prefix. */
  private readonly mayOpenWithId: RegExp;
  private readonly words: WordTests;

  constructor(private readonly options: ReadOptions) {
    this.context = read('', options).context;
    this.words = wordTestsOf(this.context.lexicon);
    this.mayOpenWithId = new RegExp(
      `[^A-Za-z\\r\\n]{0,46}(?![^A-Za-z\\r\\n])[^ \\r\\n]{0,300}?(?:[Qq]|${this.context.idFormat.prefix})`,
      'y',
    );
  }

  /** `false` only for a readable text with no question, no questions section, and nothing that hints at either. */
  mayHoldQuestions(path: string, source: string): boolean {
    const { lexicon } = this.context;
    if (whyUnreadable(source, this.options) || hasDirectivePrefix(source)) return true;
    const text = foldLookAlikes(source);
    if (mayHaveCallout(text) || matchBareMarker(text, 0, lexicon) || matchMarker(text, 0, lexicon)) return true;
    if ((this.words.mayNameSection(path) || CAMEL_CASE.test(path)) && namesFile(path, lexicon)) return true;
    const lines = new Lines(text);
    let pipe = text.indexOf('|');
    for (let index = frontMatterEnd(lines.count, (line) => lines.text(line)) + 1; index < lines.count; index++) {
      const start = lines.start(index);
      const end = lines.end(index);
      if (pipe !== -1 && pipe < start) pipe = text.indexOf('|', start);
      if (pipe !== -1 && pipe < end && this.isQuestionHeader(lines, index)) return true;
      if (start < end && this.isWorthALook(text, start, end) && this.mayStartAt(lines, index)) return true;
    }
    return false;
  }

  /** Most lines have neither the shape nor a word that matters, and are never cut out of the text. */
  private isWorthALook(text: string, start: number, end: number): boolean {
    const first = text.charCodeAt(start);
    const lead = first >= CAPITAL_A && first !== UNDERSCORE ? -1 : endOfMatch(MAY_LEAD, text, start);
    if (lead === -1) return mayBeCaption(text, start, end) && this.words.mayNameEither(text, start, end);
    const mark = text[lead - 1];
    const isUnderline = mark !== '#' && mark !== '<' && mark !== '*' && mark !== '_';
    if (isUnderline) return true;
    if (mark !== '#' && !mayBeCaption(text, start, end)) {
      if (mark === '<') return SUMMARY.test(text.slice(start, end));
      return this.words.mayNameEither(text, start, endOfMatch(LABEL, text, lead));
    }
    return (
      this.words.mayNameEither(text, start, end) || (mark === '#' && endOfMatch(this.mayOpenWithId, text, lead) !== -1)
    );
  }

  private mayStartAt(lines: Lines, index: number): boolean {
    const line = lines.text(index);
    const lead = LEAD.exec(line);
    if (lead !== null) {
      const { 0: marks, 1: hashes, 2: underline, 3: tag, 4: bold } = lead;
      if (underline) return this.underlinesSection(lines, index);
      if (hashes && this.isQuestionOrSectionHeading(line.slice(marks.length))) return true;
      if (tag && SUMMARY.test(line) && this.words.mayNameSection(line)) return true;
      if (bold && this.opensWithField(line.slice(marks.length), lineAt(lines, index + 1))) return true;
    }
    return line.length < MAX_CAPTION_LENGTH && this.isSectionCaption(line);
  }

  /** Whether a heading opens with a question's ID, or names a section. */
  private isQuestionOrSectionHeading(raw: string): boolean {
    if (raw.includes('-') && isCertain(this.context.opening(raw.trim()))) return true;
    if (!this.words.mayNameSection(raw)) return false;
    const { lexicon } = this.context;
    const { title } = titleOf(this.context, raw.trim().replace(CLOSING_HASHES, '').trim());
    const term = termOf(title);
    return namesSection(title, lexicon, term) !== undefined || lexicon.clarifications.from(term) !== undefined;
  }

  /** Any of the lines above an underline may be the first of its heading. */
  private underlinesSection(lines: Lines, index: number): boolean {
    let top = index;
    while (index - top <= MAX_TITLE_LINES && lineAt(lines, top - 1).trim()) top--;
    if (top === index || index - top > MAX_TITLE_LINES) return top < index;
    const { source } = lines;
    const end = lines.end(index - 1);
    const hasWord = this.words.mayNameSection(source, lines.start(top), end);
    for (let first = top; first < index; first++) {
      const start = lines.start(first);
      const mayBe = hasWord || endOfMatch(this.mayOpenWithId, source, start) !== -1;
      if (mayBe && this.isQuestionOrSectionHeading(oneLine(toLf(source.slice(start, end))))) return true;
    }
    return false;
  }

  /** `**Open questions:**` */
  private isSectionCaption(line: string): boolean {
    if (isPlainCaption(line.trim(), this.context.lexicon)) return true;
    if (!':*_'.includes(line.trimEnd().at(-1) ?? ' ') || !this.words.mayNameSection(line)) return false;
    return namesSection(line.trim().replace(CAPTION_MARKS, ''), this.context.lexicon) !== undefined;
  }

  /** A label may be wrapped. */
  private opensWithField(line: string, next: string): boolean {
    const colon = line.indexOf(':');
    const label = colon === -1 ? `${line}\n${next}` : line;
    if (!this.words.mayNameField(colon === -1 ? label.slice(0, MAX_CAPTION_LENGTH * 2) : line.slice(0, colon)))
      return false;
    return startsQuestion(strongName(matchLabel(label, 0, this.context.meaningOf, 'line')));
  }

  /** A header is the first of some rows, stands above a delimiter row, or is the first below a blank header. */
  private isQuestionHeader(lines: Lines, index: number): boolean {
    const above = lineAt(lines, index - 1);
    const isBelowRow = above.startsWith('|') && above.endsWith('|') && !BLANK_ROW.test(lineAt(lines, index - 2));
    if (isBelowRow && !DELIMITER_ROW.test(lineAt(lines, index + 1))) return false;
    const line = lineAt(lines, index);
    if (!line.trimStart().startsWith('|') && !DELIMITER_ROW.test(lineAt(lines, index + 1))) return false;
    if (!this.context.lexicon.questionWord.test(line)) return false;
    return readColumns(this.context, splitCells(line)).index.question !== undefined;
  }
}
