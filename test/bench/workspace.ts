import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import {
  createWorkspace,
  findQuestions,
  traceQuestions,
  updateWorkspace,
  validateWorkspace,
} from 'open-questions/workspace';
import { report, retained, timeCold, timeEach, warmUp } from './measure.js';
import { question, repeat, requirements } from './samples.js';

const ROUNDS = 3;

/** Files of about 4 KB. Each cites an ID, and one in twenty has four questions. */
function repository(count: number): Record<string, string> {
  const prose = requirements('', 2).replace('### Open Questions', '### Outlook');
  const asking = requirements(
    repeat(4, (number) => question(number, { sections: 2 })),
    2,
  );
  const text = (index: number) => Buffer.from(`${index % 20 === 0 ? asking : prose}\nPage ${index}.\n`).toString();
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`docs/${index % 50}/page-${index}.md`, text(index)]),
  );
}

/** What a command pays, which lists once in a new process. Imports are not counted. */
function compareFirstPass(files: Record<string, string>): void {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  const path = join(folder, 'files.json');
  writeFileSync(path, JSON.stringify(files));
  const read = `import { readFileSync } from 'node:fs'; const files = JSON.parse(readFileSync(${JSON.stringify(path)}));`;
  const [ours, byMarkdownIt] = timeCold([
    {
      setUp: `${read} import { createWorkspace, findQuestions } from 'open-questions/workspace';`,
      job: 'findQuestions(createWorkspace(files));',
    },
    {
      setUp: `${read} import MarkdownIt from 'markdown-it';`,
      job: 'const parser = new MarkdownIt(); for (const text of Object.values(files)) parser.parse(text, {});',
    },
  ]);
  rmSync(folder, { recursive: true });
  console.log(`     the same on a first pass: ${(byMarkdownIt / ours).toFixed(1)}x  ${ours.toFixed(0)} ms`);
}

export function run(): void {
  const small = repository(1000);
  const list = (files) => () => findQuestions(createWorkspace(files));
  const markdownIt = new MarkdownIt();
  const parseAll = () => {
    for (const text of Object.values(small)) markdownIt.parse(text, {});
  };
  warmUp([parseAll, list(small)]);
  const [byMarkdownIt, ours] = timeEach([parseAll, list(small)], 15);
  report('listing 1,000 files, against markdown-it', byMarkdownIt / ours, { atLeast: 6 }, `${ours.toFixed(0)} ms`);
  compareFirstPass(small);

  const large = repository(10_000);
  const [listSmall, listLarge] = timeEach([list(small), list(large)], ROUNDS);
  report('listing ten times the files', listLarge / listSmall, { atMost: 15 }, `${listLarge.toFixed(0)} ms`);

  const workspace = createWorkspace(large);
  const change = { 'docs/0/page-0.md': `${large['docs/0/page-0.md']}More.\n` };
  const [create, update] = timeEach([() => createWorkspace(large), () => updateWorkspace(workspace, change)], ROUNDS);
  report('creating 10,000 files, against updating one', create / update, { atLeast: 20 }, `${update.toFixed(1)} ms`);

  const [lintSmall, lintLarge] = timeEach(
    [small, large].map((files) => () => validateWorkspace(createWorkspace(files))),
    1,
  );
  report('linting ten times the files', lintLarge / lintSmall, { atMost: 15 }, `${lintLarge.toFixed(0)} ms`);

  const history = (files, count) => [
    { date: '2026-01-01', author: 'Ann', changes: files },
    ...Array.from({ length: count }, (_, index) => {
      const path = `docs/${(index * 20) % 50}/page-${(index * 20) % 1000}.md`;
      return { date: '2026-01-02', author: 'Bo', changes: { [path]: `${files[path]}Edit ${index}.\n` } };
    }),
  ];
  const [traceSmall, traceLarge] = timeEach(
    [history(small, 200), history(large, 2000)].map((revisions) => () => traceQuestions(revisions)),
    ROUNDS,
  );
  report(
    'tracing ten times the files and the revisions',
    traceLarge / traceSmall,
    { atMost: 15 },
    `${traceLarge.toFixed(0)} ms`,
  );

  const [heldSmall, heldLarge] = [small, large].map((files) => retained(() => createWorkspace(files)));
  report('memory for ten times the files', heldLarge / heldSmall, { atMost: 15 }, `${(heldLarge / 1e6).toFixed(0)} MB`);
  const plain = Object.fromEntries(Object.entries(large).filter((_, index) => index % 20 > 0));
  console.log(
    `     a file without questions: ${(retained(() => createWorkspace(plain)) / 9500).toFixed(0)} bytes beside its text`,
  );
}
