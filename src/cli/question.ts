import type { Result } from '../index.js';
import { findQuestions, getQuestionAt, type Workspace, type WorkspaceQuestion } from '../workspace/index.js';
import { pathInFolder } from './paths.js';
import { refusal } from './refusal.js';

const PATH_AND_LINE = /^(.+\.(?:mdx?|markdown)):(\d+)(?::\d+)?$/i;
const PATH_AND_ID = /^(.+?\.(?:mdx?|markdown))#(.+)$/i;

export const ABOUT_NAMES =
  'A question is named by its ID, path#ID, path:line, or the ref that show and list --format json give.';

/** A path that may end in `:line`. A column after that is passed over. */
export function splitLine(given: string): { path: string; line: number | undefined } {
  const [, path = given, line] = PATH_AND_LINE.exec(given) ?? [];
  return { path: pathInFolder(path), line: line === undefined ? undefined : Number(line) };
}

function questionOnLine(workspace: Workspace, name: string): Result<WorkspaceQuestion> {
  const { path, line = 0 } = splitLine(name);
  const around = findQuestions(workspace, { path }).filter(
    ({ range: { start, end } }) => start.line <= line && line <= (end.column === 1 ? end.line - 1 : end.line),
  );
  const [found, other] = around.filter(({ range }) => range.start.line === around.at(-1)?.range.start.line);
  if (found === undefined) return refusal(`No question is at ${name}. Run "open-questions list".`);
  return other
    ? refusal(`Several questions are at ${name}. Name one by its ref, such as ${found.ref} or ${other.ref}.`)
    : { ok: true, value: found };
}

export function findNamed(workspace: Workspace, name: string): Result<WorkspaceQuestion> {
  if (PATH_AND_LINE.test(name)) return questionOnLine(workspace, name);
  const [, path, id] = PATH_AND_ID.exec(name) ?? [];
  return getQuestionAt(workspace, path && id ? { path: pathInFolder(path), id } : name);
}

/** `docs/plan.md:12 Q-004` */
export function describePlace({ path, range, id }: WorkspaceQuestion): string {
  return `${path}:${range.start.line}${id === null ? '' : ` ${id}`}`;
}
