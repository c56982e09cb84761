import { type LossCode, nameOf } from '../document/format/index.js';
import { copyTest, Decisions, type Entry, findLosses, keyOf, toCompared } from '../document/index.js';
import { groupBy, once, perObject } from '../text/collections.js';
import { quote } from '../text/printable.js';
import { hasWords } from '../text/wording.js';
import { type Contents, pathKey } from './contents.js';
import type { WorkspaceFile } from './file.js';
import type { LocatedQuestion } from './located-question.js';
import type { WorkspacePairing } from './pairs.js';
import { toWorkspaceQuestion } from './questions.js';

/** Lost work, at a question of either workspace. */
export interface WorkspaceLoss {
  readonly code: LossCode;
  readonly message: string;
  readonly located: LocatedQuestion;
  readonly earlierId: string | null | undefined;
  readonly revision: 'before' | 'after';
}

/** The questions that went from one document to one other, or to itself. */
interface Route {
  readonly from: WorkspaceFile;
  readonly to: WorkspaceFile;
  readonly before: LocatedQuestion[];
  readonly after: LocatedQuestion[];
}

/** A question that was removed or added counts for its own path, where it may have given up an ID or taken one. */
function routesOf(old: Contents, current: Contents, { before, after, earlier }: WorkspacePairing): Route[] {
  const routes = new Map<string, Route>();
  const route = (from: WorkspaceFile, to: WorkspaceFile): Route => {
    const key = `${pathKey(from.path)}\n${pathKey(to.path)}`;
    return routes.get(key) ?? (routes.set(key, { from, to, before: [], after: [] }).get(key) as Route);
  };
  const document = (contents: Contents, { path }: WorkspaceFile): WorkspaceFile => {
    const file = contents.file(path);
    return file === undefined || file.qfile ? { path, source: '' } : file;
  };
  const later = new Map(Array.from(earlier, ([is, was]) => [was, is]));
  // What else a renamed file lost or gained belongs with the questions that it kept.
  const renamed = [...later].filter(([was, is]) => is.entry && !current.file(was.file.path) && !old.file(is.file.path));
  const goneTo = new Map(renamed.map(([was, is]) => [was.file, is.file]));
  const cameFrom = new Map(Array.from(goneTo, ([from, to]) => [to, from]));
  for (const was of before) {
    const is = later.get(was);
    if (was.thread || is?.thread) continue;
    route(was.file, is?.file ?? goneTo.get(was.file) ?? document(current, was.file)).before.push(was);
  }
  for (const is of after) {
    const was = earlier.get(is);
    if (is.thread || was?.thread) continue;
    route(was?.file ?? cameFrom.get(is.file) ?? document(old, is.file), is.file).after.push(is);
  }
  return [...routes.values()];
}

/** Makes a test of whether a question that is gone was settled in any file, or is still there as a copy with its answer. */
function keptTest(old: Contents, current: Contents, pairs: WorkspacePairing): Decisions['settles'] {
  const decisions = once(() => {
    const revisions = [...current.files()].flatMap((file) => {
      const before = old.file(file.path)?.source ?? '';
      return before === file.source || file.qfile ? [] : [[before, current.read(file)] as const];
    });
    return new Decisions(revisions, pairs);
  });
  const hasCopy = once(() => copyTest(current.asking().flatMap((file) => file.doc?.entries ?? [])));
  return (gone, stub) => hasCopy()(gone) || decisions().settles(gone, stub);
}

function documentLosses(old: Contents, current: Contents, pairs: WorkspacePairing): WorkspaceLoss[] {
  const compared = perObject(({ entry }: LocatedQuestion) => toCompared(entry as Entry));
  const isKept = keptTest(old, current, pairs);
  return routesOf(old, current, pairs).flatMap(({ from, to, before, after }) => {
    const earlier = new Map(
      after.flatMap((is) => {
        const was = pairs.earlier.get(is);
        return was === undefined ? [] : [[compared(is), compared(was)] as const];
      }),
    );
    const pairing = { earlier, before: before.map(compared), after: after.map(compared) };
    const sides = { before: groupBy(before, ({ entry }) => entry), after: groupBy(after, ({ entry }) => entry) };
    return findLosses(
      old.withNeighbours(from),
      current.withNeighbours(to),
      pairing,
      current.optionsOf(from),
      isKept,
    ).map(({ code, message, entry, was, file }) => ({
      code,
      message,
      located: sides[file].get(entry)?.[0] as LocatedQuestion,
      earlierId: was?.id,
      revision: file,
    }));
  });
}

/** What a thread has lost: itself, a reply, or the answer that it had as a question of a document. */
function threadLosses(old: Contents, current: Contents, pairs: WorkspacePairing): WorkspaceLoss[] {
  const { before, earlier } = pairs;
  const later = new Map(Array.from(earlier, ([is, was]) => [was, is]));
  const isKept = keptTest(old, current, pairs);
  return before.flatMap((was): WorkspaceLoss[] => {
    const is = later.get(was);
    if (was.entry && !is?.thread) return [];
    const question = toWorkspaceQuestion(old, was);
    if (is === undefined) {
      if (current.optionsOf(was.file).allowRemoving?.some((status) => status === question.status) || isKept(question))
        return [];
      const message = `${nameOf(question)} was removed, with its thread. Restore it, or accept the removal.`;
      return [{ code: 'question-removed', message, located: was, earlierId: was.id, revision: 'before' }];
    }
    const said = was.thread && is.thread ? was.thread.turns.map(({ text }) => text) : [question.answer];
    const kept = keyOf(is.thread ? is.thread.turns.map(({ text }) => text).join('\n') : is.entry.answer);
    const lost = said.find((text) => hasWords(text) && !kept.includes(keyOf(text)));
    if (lost === undefined) return [];
    const message = `${nameOf(question)} no longer has the reply ${quote(lost)}. Restore it from the earlier revision.`;
    return [{ code: 'answer-lost', message, located: is, earlierId: was.id, revision: 'after' }];
  });
}

export function lossesAcross(old: Contents, current: Contents, pairs: WorkspacePairing): WorkspaceLoss[] {
  return [...documentLosses(old, current, pairs), ...threadLosses(old, current, pairs)];
}
