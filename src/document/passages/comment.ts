// The comment below a source line. It is a stored format, which docs/staleness.md describes.

import { COMMENT } from '../../markdown/comments.js';
import { DIGEST_NAME } from '../read/decisions/directives.js';
import type { Signature } from '../write/history.js';

/** What an integration or a confirmation records. */
export interface Digests {
  readonly answer: string;
  /** One for each unit of the passage. `abc123/2` is that of two tokens inside a unit. */
  readonly passage: readonly string[];
  /** That of the unit above the passage. It only helps to find a passage that has changed. */
  readonly after: string;
  /** The series of IDs that the digests leave out, beside those with a `Q`. */
  readonly ids: string;
  /** Whether the passage may have someone else's words, so that a new answer may not replace it. */
  readonly shared: boolean;
}

const VERSION = 'v1';
const OPENING = new RegExp(String.raw`^(?:<!--|\{/[*_])\s*${DIGEST_NAME}\s`);
const SPACES = /\s+/;
const UNSAFE_IN_NAME = /[^\p{L}\p{N}.@]+/gu;
const ANSWER = /^[a-z\d]{6}$/;
const PART = /^[a-z\d]{6}(?:\/[1-9]\d?)?$/;

export function isDigestComment(text: string): boolean {
  return OPENING.test(text.trimStart());
}

/** `undefined` for a comment of a later version, or a damaged one. Fields that are not known are passed over. */
export function readDigests(comment: string): Digests | undefined {
  const [version, ...words] = comment.trim().replace(OPENING, '').trim().split(SPACES);
  const fields = new Map(words.map((word) => word.split('=', 2) as [string, string | undefined]));
  const [answer = '', passage] = [fields.get('answer'), fields.get('passage')?.split(',').filter(Boolean)];
  if (version !== VERSION || !ANSWER.test(answer) || !passage?.every((part) => PART.test(part))) return undefined;
  return {
    answer,
    passage,
    after: fields.get('after') ?? '',
    ids: fields.get('ids') ?? '',
    shared: fields.has('shared'),
  };
}

export function writeDigests(digests: Digests, isMdx: boolean, confirmed?: Signature): string {
  const { answer, passage, after, ids, shared } = digests;
  const { opener, closer } = isMdx ? COMMENT.mdx : COMMENT.html;
  const fields = [
    `answer=${answer} passage=${passage.join(',')}`,
    after && `after=${after}`,
    ids && `ids=${ids}`,
    shared && 'shared',
    confirmed && `confirmed=${confirmed.date} by=${confirmed.author.replace(UNSAFE_IN_NAME, '+')}`,
  ];
  return [opener, DIGEST_NAME, VERSION, ...fields.filter(Boolean), closer].join(' ');
}
