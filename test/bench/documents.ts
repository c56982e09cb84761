import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { validateDocument } from 'open-questions';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { report, timeCold, timeEach, warmUp } from './measure.js';
import { realistic } from './samples.js';

function compare(name: string, documents: string[]): void {
  const remark = unified().use(remarkParse).freeze();
  const markdownIt = new MarkdownIt();
  const each = (job: (text: string) => unknown) => () => documents.map(job);
  const jobs = [
    each((text) => validateDocument(text)),
    each((text) => markdownIt.parse(text, {})),
    each((text) => remark.parse(text)),
  ];
  warmUp(jobs);
  const [ours, byMarkdownIt, byRemark] = timeEach(jobs, 15);
  const size = documents.reduce((sum, { length }) => sum + length, 0) / documents.length / 1000;
  report(
    `${name}, against remark-parse`,
    byRemark / ours,
    { atLeast: 30 },
    `${(ours / documents.length).toFixed(2)} ms for ${size.toFixed(0)} KB`,
  );
  report(`${name}, against markdown-it`, byMarkdownIt / ours, { atLeast: 2 });
}

/** What a test run pays: each document once, before the engine has compiled anything. Imports are not counted. */
function compareFirstPass(name: string, paths: string[]): void {
  const read = `import { readFileSync } from 'node:fs';
    const texts = ${JSON.stringify(paths)}.map((path) => readFileSync(path, 'utf8'));`;
  const [ours, byRemark] = timeCold(
    [
      {
        setUp: `${read} import { validateDocument } from 'open-questions';`,
        job: 'for (const text of texts) validateDocument(text);',
      },
      {
        setUp: `${read} import remarkParse from 'remark-parse'; import { unified } from 'unified';`,
        job: 'const remark = unified().use(remarkParse).freeze(); for (const text of texts) remark.parse(text);',
      },
    ],
    9,
  );
  console.log(
    `     ${name}, first pass, against remark-parse: ${(byRemark / ours).toFixed(1)}x  ${ours.toFixed(0)} ms`,
  );
}

/** Lints generated documents or, given a folder, the Markdown files in it. */
export async function run(folder?: string): Promise<void> {
  if (folder === undefined) {
    for (const kilobytes of [10, 25, 60]) compare(`lint ${kilobytes} KB`, [realistic(kilobytes)]);
    return;
  }
  const names = readdirSync(folder).filter((name) => name.endsWith('.md'));
  if (names.length === 0) throw new Error(`There is no Markdown file in ${folder}.`);
  const paths = names.map((name) => join(folder, name));
  compare(
    `lint ${names.length} files`,
    paths.map((path) => readFileSync(path, 'utf8')),
  );
  compareFirstPass(`lint ${names.length} files`, paths);
}
