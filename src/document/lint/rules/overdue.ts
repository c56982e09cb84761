import { nameOf } from '../../format/question.js';
import { endOfDeferral } from '../../language/waiting.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { Entry } from '../../read/interpret/entry.js';
import { eachQuestion, type Rule } from '../rule.js';

const NAMES_END = /^[ \t>*_+-]{0,40}(?:defer|postpone|until|revisit|review).*/gim;

/** The day until which a question is Deferred: in its status, after the mark that defers it, or in a field of its own. */
export function deferredUntil({ page }: IndexedDocument, entry: Entry): string | undefined {
  const { status, places, claim, question, extraFields } = entry;
  if (status !== 'Deferred') return undefined;
  const mark = claim && page.text.slice(claim.start, page.lines.end(page.lines.lineAt(claim.end)));
  const others = [question, ...extraFields.map(({ label, value }) => `${label}: ${value}`)].join('\n');
  return [places.status?.text ?? mark ?? '', ...(others.match(NAMES_END) ?? [])].map(endOfDeferral).find(Boolean);
}

export const overdue: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  needs: 'today',
  check: eachQuestion((entry, doc, { today }) => {
    if (today === undefined) return undefined;
    const { due, status, places } = entry;
    const until = deferredUntil(doc, entry);
    if (until !== undefined && until < today) {
      return {
        span: places.status ?? entry,
        message: `${nameOf(entry)} was deferred until ${until}. Reopen it or move the date.`,
      };
    }
    if (due === null || due >= today || status !== 'Open') return undefined;
    return {
      span: places.due ?? entry,
      message: `${nameOf(entry)} was due on ${due}. Settle it, defer it or move the date.`,
    };
  }),
};
