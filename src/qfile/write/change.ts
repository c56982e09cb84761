import { type Edited, edited, type TextEdit } from '../../text/edits.js';
import { fromLf, toLf } from '../../text/lines.js';
import { spanOf } from '../../text/position.js';
import { ok, type Result } from '../../text/result.js';
import { marginOf } from '../read/dedent.js';
import type { Placed, QFileReading } from '../read/parse.js';
import { missingEscapes } from '../read/tags.js';
import type { Turn } from '../types.js';
import type { QFileErrorCode, TurnContent } from './content.js';
import { indentAt, insertBelow, insertTurns, remove, stepOf } from './insert.js';
import { printLines, printText, printTurn } from './print.js';
import { refuseMisread } from './read-back.js';

/** Edits to one thread, and the turns that it must have after them. */
export interface ThreadChange {
  readonly placed: Placed;
  readonly edits: TextEdit[];
  readonly turns: TurnContent[];
}

/** Makes changes, if the result reads back as they say. */
export function commit(reading: QFileReading, changes: readonly ThreadChange[]): Result<Edited, QFileErrorCode> {
  const result = edited(
    reading.source,
    changes.flatMap(({ edits }) => edits),
  );
  const turns = new Map(changes.map((change) => [change.placed, change.turns]));
  const threads = reading.placed.map((each) => ({ ...each.thread, turns: turns.get(each) ?? each.thread.turns }));
  return refuseMisread(result.text, { header: reading.header, threads }) ?? ok(result);
}

export function addTurns(reading: QFileReading, placed: Placed, added: TurnContent[]): ThreadChange {
  const { turns } = placed.thread;
  const afterClose = turns.at(-1)?.afterClose;
  return {
    placed,
    edits: [insertTurns(reading, placed, added)],
    turns: [...turns, ...added.map((turn) => ({ ...turn, afterClose }))],
  };
}

/** Makes the `pending` turns that end a thread into one, with a text that holds theirs. */
export function setReply(reading: QFileReading, placed: Placed, pending: readonly Turn[], text: string): ThreadChange {
  const last = pending.at(-1);
  if (!last) return addTurns(reading, placed, [{ role: 'user', text }]);
  const merged = pending.slice(0, -1).filter((turn) => turn.text !== '');
  const gone = new Set([...merged, last]);
  const reply = { ...last, text };
  const edits = extend(reading, placed, text) ?? [reprint(reading, placed, reply)];
  return {
    placed,
    edits: [...merged.map(({ range }) => remove(reading, spanOf(range))), ...edits],
    turns: [...placed.thread.turns.filter((turn) => !gone.has(turn)), reply],
  };
}

/** Insertions that leave the last block as the daemon needs it, with all of its words in one `<text>`, if any can. */
function extend(reading: QFileReading, placed: Placed, text: string): TextEdit[] | undefined {
  const { opener, closer, textOpener, textCloser, textCount, loose, text: old } = placed.last;
  const [from, to] = textOpener ? [textOpener, textCloser] : [opener, closer];
  if (!to || to.start === to.end || textCount > 1 || (textOpener && loose)) return undefined;
  const raw = reading.source.slice(from.end, to.start);
  const outer = indentAt(reading, from);
  const indent = marginOf(toLf(raw).split('\n').slice(1)) ?? (textOpener ? outer : outer + stepOf(reading, placed));
  if (old === '') return [insertBelow(reading, from.end, (textOpener ? printLines : printText)(text, indent), outer)];
  if (!textOpener || !text.startsWith(`${old}\n\n`)) return undefined;
  const insert = (at: number, added: string): TextEdit => ({ start: from.end + at, end: from.end + at, text: added });
  const added = fromLf(printLines(text.slice(old.length + 1), indent), reading.lineEnd);
  return [...missingEscapes(raw).map((at) => insert(at, '\\')), insert(raw.trimEnd().length, added)];
}

function reprint(reading: QFileReading, placed: Placed, turn: Turn): TextEdit {
  const printed = printTurn(turn, indentAt(reading, placed.last.opener), stepOf(reading, placed));
  return { ...spanOf(turn.range), text: fromLf(printed.trimStart(), reading.lineEnd) };
}
