import { COMMENT, commentText } from '../../../markdown/comments.js';
import type { Page } from '../../../markdown/page.js';
import { collect } from '../../../text/collections.js';
import { endOfMatch, matchAt } from '../../../text/patterns.js';
import type { Span } from '../../../text/position.js';

export const ACTIONS = ['section', 'ignore', 'disable', 'enable', 'disable-next-question'] as const;

export type Action = (typeof ACTIONS)[number];

/** A comment that is addressed to this library, such as `<!-- open-questions-disable code -->`. */
export interface Directive extends Span {
  /** What follows `open-questions-`. */
  readonly name: string;
  /** `undefined` if the name is not one that the library knows. */
  readonly action: Action | undefined;
  /** The rules that it switches off or on. With none, it applies to every rule. */
  readonly codes: readonly string[];
}

export const DIRECTIVE_PREFIX = 'open-questions-';
/** The comment below a source line, which is no directive. */
export const DIGEST_NAME = `${DIRECTIVE_PREFIX}digest`;
/** How the text of a directive starts. */
export const DIRECTIVE_START = new RegExp(String.raw`\s*${DIRECTIVE_PREFIX}(\S*)`, 'y');
const REASON = /\s--\s/;
const CODE = /[^\s,]+/g;
/** The reason that `checkApproval` gives for what `stray-content` reports. A comment may name either. */
const UNREAD = 'unread-question';

function codesIn(words: string): string[] {
  return (words.split(REASON, 1)[0]?.match(CODE) ?? []).map((code) => (code === UNREAD ? 'stray-content' : code));
}

/** Whether a text has the prefix of directives and digests anywhere. A search is quicker from a rare letter. */
export function hasDirectivePrefix(text: string): boolean {
  return text.includes(DIRECTIVE_PREFIX.slice(DIRECTIVE_PREFIX.indexOf('q'))) && text.includes(DIRECTIVE_PREFIX);
}

/** Whether a comment is a directive or a digest. */
function isAddressed(text: string, { start }: Span): boolean {
  const { opener } = text[start] === '{' ? COMMENT.mdx : COMMENT.html;
  return endOfMatch(DIRECTIVE_START, text, start + opener.length) !== -1;
}

export function readDirectives({ comments, text }: Page): Directive[] {
  return collect(comments, (comment) => {
    if (!isAddressed(text, comment)) return undefined;
    const words = commentText(text, comment);
    const [opening, name = ''] = matchAt(DIRECTIVE_START, words, 0) ?? [];
    if (opening === undefined || DIRECTIVE_PREFIX + name === DIGEST_NAME) return [];
    const action = ACTIONS.find((each) => each === name);
    const takesCodes = action !== undefined && action !== 'section' && action !== 'ignore';
    return [{ ...comment, name, action, codes: takesCodes ? codesIn(words.slice(opening.length)) : [] }];
  });
}

/** A directive as it is written in a file, for a message. */
export function writeDirective(action: Action, isMdx: boolean): string {
  const { opener, closer } = isMdx ? COMMENT.mdx : COMMENT.html;
  return `${opener} ${DIRECTIVE_PREFIX}${action} ${closer}`;
}
