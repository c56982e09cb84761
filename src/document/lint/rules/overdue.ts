import { nameOf } from '../../format/question.js';
import { endOfDeferral } from '../../language/waiting.js';
import type { IndexedDocument } from '../../links/indexed-document.js';
import type { Entry } from '../../read/interpret/entry.js';
import { eachQuestion, type Rule } from '../rule.js';

const NAMES_END = /^[ \t>*_+-]{0,40}(?:defer|postpone|until|revisit|review).*/gim;

/** The day until which a question is Deferred: in its status, after the mark that defers it, or in a field of its own. */
function deferredUntil({ page }: IndexedDocument, entry: Entry): string | undefined {
  const { status, places, claim, question, extraFields } = entry;
  if (status !== 'Deferred') return undefined;
  const mark = claim && page.text.slice(claim.start, page.lines.end(page.lines.lineAt(claim.end)));
  const others = [question, ...extraFields.map(({ label, value }) => `${label}: ${value}`)].join('\n');
  return [places.status?.text ?? mark ?? '', ...(others.match(NAMES_END) ?? [])].map(endOfDeferral).find(Boolean);
}

/** The last day before a question is overdue. One with an answer is late only if the text says that it is still Open. */
export function lastDayOf(doc: IndexedDocument, entry: Entry): string | undefined {
  const { status, statusSource, answer, due } = entry;
  if ((status ?? 'Open') !== 'Open') return deferredUntil(doc, entry);
  return answer !== '' && statusSource === 'default' ? undefined : (due ?? undefined);
}

export const overdue: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  needs: 'today',
  check: eachQuestion((entry, doc, { today }) => {
    const { status, places } = entry;
    if (today === undefined || status === null) return undefined;
    const day = lastDayOf(doc, entry);
    if (day === undefined || day >= today) return undefined;
    return status === 'Open'
      ? {
          span: places.due ?? entry,
          message: `${nameOf(entry)} was due on ${day}. Settle it, defer it or move the date.`,
        }
      : {
          span: places.status ?? entry,
          message: `${nameOf(entry)} was deferred until ${day}. Reopen it or move the date.`,
        };
  }),
};
