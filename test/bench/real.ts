// The benchmarks on a folder of real documents.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { globbySync } from 'globby';
import MarkdownIt from 'markdown-it';
import { validateDocument } from 'open-questions';
import { createWorkspace, findQuestions } from 'open-questions/workspace';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { report, timeCold, timeEach, warmUp } from './measure.js';
import { realistic } from './samples.js';

function filesIn(folder: string): Record<string, string> {
  const paths = globbySync('**/*.md', { cwd: folder, dot: true, followSymbolicLinks: false });
  if (paths.length === 0) throw new Error(`There is no Markdown file in ${folder}.`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** What a test run pays: each document once, before the engine has compiled anything. Imports are not counted. */
function compareFirstPass(paths: string[]): void {
  const read = `import { readFileSync } from 'node:fs';
    const texts = ${JSON.stringify(paths)}.map((path) => readFileSync(path, 'utf8'));`;
  const [ours, byRemark] = timeCold([
    {
      setUp: `${read} import { validateDocument } from 'open-questions';`,
      job: 'for (const text of texts) validateDocument(text);',
    },
    {
      setUp: `${read} import remarkParse from 'remark-parse'; import { unified } from 'unified';`,
      job: 'const remark = unified().use(remarkParse).freeze(); for (const text of texts) remark.parse(text);',
    },
  ]);
  console.log(`     the same on a first pass: ${(byRemark / ours).toFixed(1)}x  ${ours.toFixed(0)} ms`);
}

/** Lints each document with every rule on. `BEFORE` names the main entry of another build, which takes its turn too. */
export async function lint(folder: string): Promise<void> {
  const files = filesIn(folder);
  const texts = Object.values(files);
  const remark = unified().use(remarkParse).freeze();
  const before = process.env.BEFORE && (await import(pathToFileURL(process.env.BEFORE).href));
  const jobs = [validateDocument, remark.parse.bind(remark), ...(before ? [before.validateDocument] : [])].map(
    (job) => () => texts.map((text) => job(text)),
  );
  warmUp(jobs);
  const [ours, byRemark, byBefore] = timeEach(jobs, 15);
  const each = `${(ours / texts.length).toFixed(2)} ms for ${(texts.join('').length / texts.length / 1000).toFixed(0)} KB`;
  report(`linting ${texts.length} files, against remark-parse`, byRemark / ours, { atLeast: 20 }, each);
  compareFirstPass(Object.keys(files).map((path) => join(folder, path)));
  if (before) report('the same, against the other build', byBefore / ours, { atLeast: 1 });
}

export function list(folder: string): void {
  const files = filesIn(folder);
  const markdownIt = new MarkdownIt();
  const parseAll = () => {
    for (const text of Object.values(files)) markdownIt.parse(text, {});
  };
  const [ours, byMarkdownIt] = timeEach([() => findQuestions(createWorkspace(files)), parseAll], 5);
  const name = `listing ${Object.keys(files).length} files, against markdown-it`;
  report(name, byMarkdownIt / ours, { atLeast: 6 }, `${ours.toFixed(0)} ms`);
}

function compareProcesses(name: string, cwd: string, atLeast: number, rounds: number): void {
  const run = (script: string, argument: string) => () => {
    const { status, stderr } = spawnSync(process.execPath, [resolve(script), argument], { cwd, maxBuffer: Infinity });
    // Both exit with 1 for findings.
    if (status !== 0 && status !== 1) throw new Error(`${script} failed: ${stderr}`);
  };
  const [ours, theirs] = timeEach(
    [run('dist/cli.js', 'check'), run('node_modules/.bin/markdownlint-cli2', '**/*.md')],
    rounds,
  );
  report(`${name}, against markdownlint-cli2`, theirs / ours, { atLeast }, `${ours.toFixed(0)} ms`);
}

/** Runs `open-questions check` as a whole process, on the folder and on one small file. */
export function check(folder: string): void {
  compareProcesses('checking the folder', folder, 15, 3);
  const small = mkdtempSync(join(tmpdir(), 'bench-'));
  writeFileSync(join(small, 'plan.md'), realistic(3));
  spawnSync('git', ['init', '--quiet'], { cwd: small });
  compareProcesses('checking one small file', small, 1, 15);
  rmSync(small, { recursive: true });
}
