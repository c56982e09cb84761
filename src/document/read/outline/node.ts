import { plainWords } from '../../../markdown/inline.js';
import type { Heading } from '../../../markdown/outline.js';
import type { Span } from '../../../text/position.js';
import type { Status } from '../../format/question.js';
import { keyOf, termOfKey } from '../../language/keys.js';
import { splitNumber } from '../../language/section-numbers.js';
import type { ReaderRule, Role } from '../decisions/rule.js';
import type { Context } from '../lines/context.js';
import { isCertain, type Opening } from '../lines/opening-id.js';

/** What a heading is for. One that is ignored is an `aside` inside a section, and `content` elsewhere. */
export type HeadingRole = Exclude<Role, 'index' | 'ignored'>;

/** A `mixed` section has risks or the like too. A `log` is spec-kit's Clarifications, whose answers are settled. */
export type SectionKind = 'plain' | 'mixed' | 'log';

/** A heading with its parsed text. */
export interface Titled {
  readonly heading: Heading;
  readonly opening: Opening | undefined;
  readonly number: string | null;
  readonly title: string;
  /** For comparing the title with a target. */
  readonly key: string;
  /** For looking it up in the lexicon. */
  readonly term: string;
}

/** A heading or caption that gives its status to the questions under it. */
export interface Group extends Span {
  readonly status: Status;
}

/** A heading with its role. */
export interface Node extends Titled {
  readonly role: HeadingRole;
  /** What gave it its role. */
  readonly rule: ReaderRule;
  /** Set if the team has taken it out, or a heading above it. */
  readonly ignoredBy: ReaderRule | undefined;
  /** Set if it is content, although its own title, one above it or the file's name hints at questions. */
  readonly passedOverBy: ReaderRule | undefined;
  readonly parent: Node | undefined;
  /** The innermost questions section that it stands in, which for a section is itself. */
  readonly section: Node | undefined;
  /** That of its section. */
  readonly kind: SectionKind;
  readonly group: Group | undefined;
  /** For a question or a section, the line at which it ends. */
  readonly end: number;
  /** Whether a section has another inside it that holds the open questions. */
  readonly hasInnerSection: boolean;
}

const PLAIN_START = /^[A-Za-z\d]/;
const DECORATION = /^[^\p{L}\p{N}§]{1,12}/u;
const ATTRIBUTES = / ?\{#[^{}]*\}$/;

/** A heading's text without markup that holds words, and without its number. */
export function titleOf(context: Context, raw: string): { number: string | null; title: string } {
  const text = plainWords(raw, context.maxInlineLength);
  const words = PLAIN_START.test(text) ? text : text.replace(DECORATION, '');
  return splitNumber(words.endsWith('}') ? words.replace(ATTRIBUTES, '') : words);
}

export function toTitled(context: Context, heading: Heading): Titled {
  const opening = context.opening(heading.raw);
  if (isCertain(opening)) return { heading, opening, number: null, title: heading.raw, key: '', term: '' };
  const { number, title } = titleOf(context, heading.raw);
  const key = keyOf(title);
  return { heading, opening, number, title, key, term: termOfKey(key) };
}

/** Whether a heading belongs to the document's outline, which leaves out the questions and their parts. */
export function isOutlined({ role }: Node): boolean {
  return role !== 'question' && role !== 'part';
}

/** Whether a heading's own body is a place for questions. */
export function isInSection(node: Node | undefined): boolean {
  return node?.role === 'section' || node?.role === 'topic';
}

/** The headings directly under one. */
export function childrenOf<T extends Titled>(all: readonly T[], { index, endIndex }: Heading): T[] {
  const children: T[] = [];
  for (let at = index + 1; at < endIndex; at = (all[at] as T).heading.endIndex) children.push(all[at] as T);
  return children;
}
