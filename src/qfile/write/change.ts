import { type Edited, edited, type TextEdit } from '../../text/edits.js';
import { fromLf, toLf } from '../../text/lines.js';
import { spanOf } from '../../text/position.js';
import { ok, type Result } from '../../text/result.js';
import { marginOf } from '../read/dedent.js';
import type { LocatedThread, QFileReading } from '../read/parse.js';
import { missingEscapes } from '../read/tags.js';
import type { Turn } from '../types.js';
import type { QFileErrorCode, TurnContent } from './content.js';
import { indentAt, indentStepOf, insertBelow, insertTurns, remove } from './insert.js';
import { printLines, printText, printTurn } from './print.js';
import { refuseIfMisread } from './read-back.js';

/** Edits to one thread, and the turns that it must have after them. */
export interface ThreadChange {
  readonly located: LocatedThread;
  readonly edits: TextEdit[];
  readonly turns: TurnContent[];
}

/** Applies the edits, and refuses if the result does not parse to the expected turns. */
export function applyThreadChanges(
  reading: QFileReading,
  changes: readonly ThreadChange[],
): Result<Edited, QFileErrorCode> {
  const result = edited(
    reading.source,
    changes.flatMap(({ edits }) => edits),
  );
  const turns = new Map(changes.map((change) => [change.located, change.turns]));
  const threads = reading.located.map((each) => ({ ...each.thread, turns: turns.get(each) ?? each.thread.turns }));
  return refuseIfMisread(result.text, { header: reading.header, threads }) ?? ok(result);
}

export function addTurns(reading: QFileReading, located: LocatedThread, added: TurnContent[]): ThreadChange {
  const { turns } = located.thread;
  const afterClose = turns.at(-1)?.afterClose;
  return {
    located,
    edits: [insertTurns(reading, located, added)],
    turns: [...turns, ...added.map((turn) => ({ ...turn, afterClose }))],
  };
}

/** Merges the `pending` turns that end a thread into one turn with `text`, which must include their texts. */
export function setReply(
  reading: QFileReading,
  located: LocatedThread,
  pending: readonly Turn[],
  text: string,
): ThreadChange {
  const last = pending.at(-1);
  if (!last) return addTurns(reading, located, [{ role: 'user', text }]);
  const merged = pending.slice(0, -1).filter((turn) => turn.text !== '');
  const replaced = new Set([...merged, last]);
  const reply = { ...last, text };
  const edits = appendInPlace(reading, located, text) ?? [reprint(reading, located, reply)];
  return {
    located,
    edits: [...merged.map(({ range }) => remove(reading, spanOf(range))), ...edits],
    turns: [...located.thread.turns.filter((turn) => !replaced.has(turn)), reply],
  };
}

/** Edits that only insert and leave all of the last block in one `<text>`, as the daemon needs. `undefined` if there are none. */
function appendInPlace(reading: QFileReading, located: LocatedThread, text: string): TextEdit[] | undefined {
  const { opener, closer, textOpener, textCloser, textCount, outsideText, text: old } = located.last;
  const [from, to] = textOpener ? [textOpener, textCloser] : [opener, closer];
  if (!to || to.start === to.end || textCount > 1 || (textOpener && outsideText)) return undefined;
  const raw = reading.source.slice(from.end, to.start);
  const outer = indentAt(reading, from);
  const indent =
    marginOf(toLf(raw).split('\n').slice(1)) ?? (textOpener ? outer : outer + indentStepOf(reading, located));
  if (old === '') return [insertBelow(reading, from.end, (textOpener ? printLines : printText)(text, indent), outer)];
  if (!textOpener || !text.startsWith(`${old}\n\n`)) return undefined;
  const insert = (at: number, added: string): TextEdit => ({ start: from.end + at, end: from.end + at, text: added });
  const added = fromLf(printLines(text.slice(old.length + 1), indent), reading.lineEnd);
  return [...missingEscapes(raw).map((at) => insert(at, '\\')), insert(raw.trimEnd().length, added)];
}

function reprint(reading: QFileReading, located: LocatedThread, turn: Turn): TextEdit {
  const printed = printTurn(turn, indentAt(reading, located.last.opener), indentStepOf(reading, located));
  return { ...spanOf(turn.range), text: fromLf(printed.trimStart(), reading.lineEnd) };
}
