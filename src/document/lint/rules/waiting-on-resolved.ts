import { LineKind } from '../../../markdown/block.js';
import { extentOf } from '../../../markdown/outline.js';
import { spanAt } from '../../../text/position.js';
import { quote } from '../../../text/printable.js';
import { idKey } from '../../format/ids.js';
import { nameOf } from '../../format/question.js';
import { termOf } from '../../language/keys.js';
import { isArchivedPath } from '../../language/other-questions.js';
import { waitsFor } from '../../language/waiting.js';
import { mayBeForeignId } from '../../links/foreign-ids.js';
import { findReferences } from '../../links/references.js';
import { citedIn } from '../../passages/stale-passages.js';
import { entryAt } from '../../read/reading.js';
import { findHistory } from '../../write/history.js';
import type { Rule } from '../rule.js';

export const waitingOnResolved: Rule = {
  about: 'meaning',
  severity: 'warning',
  fixable: false,
  inAnyFile: true,
  check(doc, { workspace, style }) {
    const { page, entries, options } = doc;
    const hasSettled = workspace
      ? workspace.settled().ids.size > 0
      : entries.some(({ status }) => status === 'Resolved');
    if (!hasSettled || (style === 'any' && isArchivedPath(options.path))) return [];
    const search = workspace ? { ...workspace.settled(), prefix: '', path: options.path } : doc.search();
    const waiting = findReferences(page, search, ({ start, end }) => !waitsFor(page.text, start, end)).filter(
      ({ place, mayBeQuarter, last, start, end }) =>
        place === 'prose' && !mayBeQuarter && last === undefined && waitsFor(page.text, start, end),
    );
    if (waiting.length === 0) return [];
    const [find, history] = [workspace?.citedFrom(doc) ?? citedIn(doc), findHistory(doc)];
    const past = history ? [extentOf(page, history.heading)] : [];
    return waiting.flatMap((span) => {
      const [question, entry] = [find({ key: idKey(span.id), file: span.file }), entryAt(doc, span.start)];
      // `Blocked by RFC-7` waits for that document, although a question about it has its ID.
      if (style === 'any' && mayBeForeignId(doc.context, span.id)) return [];
      // `Downstream of Q-1 (pending Q-1)` names a group, whatever became of its questions.
      if (style === 'any' && page.kinds[page.lines.lineAt(span.start)] === LineKind.heading) return [];
      // The history and a settled question tell of what was.
      if (question?.status !== 'Resolved' || entry?.status === 'Resolved' || spanAt(past, span.start)) return [];
      // `Oak. The finish is still TBD.` leaves something to wait for.
      if (doc.context.lexicon.postponements.isIn(termOf(question.answer))) return [];
      const answer = question.answer === '' ? '' : ` with the answer ${quote(question.answer)}`;
      return [
        {
          span,
          entry,
          message: `The text waits for ${nameOf(question)}, which is Resolved${answer}. Write what was decided in its place.`,
        },
      ];
    });
  },
};
