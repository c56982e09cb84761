import { keyOf } from '../document/index.js';
import { requireValue } from '../text/arguments.js';
import { accepting, aString, objectOf, optional } from '../text/checks.js';
import { addTo, withoutUndefined } from '../text/collections.js';
import { Contents, pathKey } from './contents.js';
import { unreadableOf, type WorkspaceFile } from './file.js';
import { FileMap } from './file-map.js';
import { type LocatedQuestion, lastingId, questionsIn } from './located-question.js';
import { type WorkspaceOptions, withDefaults } from './options.js';
import { pairAcross } from './pairs.js';
import { toWorkspaceQuestion, type WorkspaceQuestion } from './questions.js';
import { textsByPath, withTexts } from './workspace.js';

/** When a revision was made, and by whom. Its values come back as they are given. */
export interface Moment {
  readonly date: string;
  readonly author: string;
  /** Such as a commit's hash. */
  readonly revision?: string | undefined;
}

/** One revision of a repository. */
export interface WorkspaceRevision extends Moment {
  /** The new text of each file that it changed, and `null` for one that it removed. */
  readonly changes: Readonly<Record<string, string | null>>;
}

/** A question of the last revision, with its history. */
export interface TracedQuestion {
  readonly question: WorkspaceQuestion;
  /** The first revision that has it. */
  readonly asked: Moment;
  /** The revision since which it has been Resolved. `null` if it is not. */
  readonly settled: Moment | null;
}

type Trace = Omit<TracedQuestion, 'question'>;

const REVISIONS = accepting('an iterable', (value) => typeof value === 'object' && Symbol.iterator in Object(value));
const REVISION = objectOf(
  { date: aString, author: aString, revision: optional(aString), changes: textsByPath },
  'ignored',
);

function allIn(contents: Contents): LocatedQuestion[] {
  return contents.asking().flatMap(questionsIn);
}

function wordingOf(located: LocatedQuestion): string {
  return `${lastingId(located)} ${keyOf(`${located.entry?.title ?? ''} ${(located.entry ?? located.thread).question}`)}`;
}

/**
 * Folds a repository's revisions, oldest first, into when each question was asked and settled, and by whom. It follows
 * a question through rewording, renumbering and moves, and reads only the files that a revision changed.
 */
export function traceQuestions(
  revisions: Iterable<WorkspaceRevision>,
  options: WorkspaceOptions = {},
): TracedQuestion[] {
  requireValue(revisions, 'revisions', REVISIONS);
  const empty = new Contents(new FileMap(), withDefaults({}, options));
  const files = new Map<string, WorkspaceFile>();
  const traces = new WeakMap<LocatedQuestion, Trace>();
  // A question may come back word for word: in a revert, or in a move that took two revisions.
  const removed = new Map<string, Trace[]>();
  let count = 0;
  for (const each of revisions) {
    requireValue(each, `revisions[${count++}]`, REVISION);
    const moment = withoutUndefined({ date: each.date, author: each.author, revision: each.revision });
    const texts = Object.entries(each.changes).filter(([path, text]) => files.get(pathKey(path))?.source !== text);
    const [earlierFiles, current] = [new Map<string, WorkspaceFile>(), withTexts(empty, texts)];
    for (const key of texts.map(([path]) => pathKey(path))) {
      const file = files.get(key);
      if (file !== undefined) earlierFiles.set(key, file);
      files.delete(key);
    }
    for (const file of current.asking())
      if (!unreadableOf(file) && questionsIn(file).length > 0) files.set(pathKey(file.path), file);
    const old = new Contents(new FileMap().with(earlierFiles), empty.options);
    const { earlier } = pairAcross(old, current);
    const kept = new Set(earlier.values());
    for (const was of allIn(old)) if (!kept.has(was)) addTo(removed, wordingOf(was), traces.get(was) as Trace);
    for (const is of allIn(current)) {
      const was = earlier.get(is);
      const known = was ? traces.get(was) : removed.get(wordingOf(is))?.pop();
      const isSettled = (is.entry ?? toWorkspaceQuestion(current, is)).status === 'Resolved';
      traces.set(is, { asked: known?.asked ?? moment, settled: isSettled ? (known?.settled ?? moment) : null });
    }
  }
  const last = new Contents(new FileMap().with(files), empty.options);
  return allIn(last).map((located) => ({
    question: toWorkspaceQuestion(last, located),
    ...(traces.get(located) as Trace),
  }));
}
