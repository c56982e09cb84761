import type { Fix } from '../../../text/diagnostic.js';
import { oneLine } from '../../../text/wording.js';
import { nameOf, type Status } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import type { Claim, Value } from '../../read/fields/value.js';
import type { Syntax } from '../../read/forms/syntax.js';
import { decideStatus } from '../../read/interpret/status.js';
import type { Context } from '../../read/lines/context.js';
import { eachQuestion, type Rule, replacement } from '../rule.js';

const FIRST_WORD = /^\p{L}+/u;

/** The claim that gives a status, if it is written there and not inferred. */
function statedClaim(claims: readonly Claim[]): Claim | undefined {
  const { claim, rule } = decideStatus({ own: claims, index: [] });
  return rule.basis === 'stated' ? claim : undefined;
}

/** Puts the question's status in the Status cell of its row. A remark after the old status stays. */
function followQuestion({ lexicon }: Context, { values }: Syntax, cell: Value, status: Status): Fix | undefined {
  const statusOf = (text: string): Status | undefined => lexicon.statuses.exact(termOf(text))?.status;
  const [word = ''] = FIRST_WORD.exec(cell.text) ?? [];
  const end = statusOf(cell.text) ? cell.end : statusOf(word) && cell.start + word.length;
  const own = values.status?.text ?? '';
  const text = statusOf(own) === status && !own.includes('|') ? oneLine(own) : status;
  return end === undefined ? undefined : replacement(`Change it to ${status}`, false, { start: cell.start, end }, text);
}

/** Both sides have to state a status: a question without one of its own takes that of its row. */
export const statusMismatch: Rule = {
  about: 'meaning',
  severity: 'warning',
  severityInAny: 'error',
  fixable: true,
  check: eachQuestion((entry, { page, context }) => {
    const own = entry.index.length === 0 ? undefined : statedClaim(entry.syntax.claims);
    if (!own?.status) return undefined;
    const { status } = own;
    return entry.index.flatMap((row) => {
      const listed = statedClaim(row.claims);
      if (!listed?.status || listed.status === status) return [];
      const cell = listed.source === 'field' ? row.values.status : undefined;
      return {
        span: listed,
        message: `${nameOf(entry)} is ${listed.status} here, but ${status} on line ${page.lines.lineAt(own.start) + 1}. Correct the one that is out of date.`,
        related: [{ message: `The question is ${status} here.`, span: own }],
        fix: cell && followQuestion(context, entry.syntax, cell, status),
      };
    });
  }),
};
