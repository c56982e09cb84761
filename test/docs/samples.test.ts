import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import GithubSlugger from 'github-slugger';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { pages } from './pages.js';

// Inside the package, so that the samples can import it by its name.
const folder = resolve('test/docs/.samples');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
const samples = pages.flatMap(({ path, text }) =>
  Array.from(text.matchAll(/^```(?:ts|js)\n(.*?)^```$/gms), ([, code], index) => {
    const file = join(folder, `${path.replace(/\W/g, '-')}-${index + 1}.ts`);
    writeFileSync(file, code);
    return { name: `sample ${index + 1} of ${path}`, file, isTest: code.includes("from 'vitest'") };
  }),
);

test('every sample compiles', () => {
  const options = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: ['node'],
  };
  const problems = ts.getPreEmitDiagnostics(
    ts.createProgram(
      samples.map(({ file }) => file),
      options,
    ),
  );
  expect(samples.length).toBeGreaterThan(15);
  expect(
    problems.map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`),
  ).toEqual([]);
});

for (const { name, file, isTest } of samples) {
  // A sample asserts its own results. One that is a test file declares its tests here.
  if (isTest) describe(name, () => import(file));
  else test(`${name} runs`, () => expect(import(file)).resolves.toBeDefined());
}

test.each(pages)('the links of $path lead somewhere', ({ path, text }) => {
  const prose = text.replace(/^(```|~~~).*?^\1$/gms, '').replace(/`[^`\n]+`/g, '');
  const broken = Array.from(prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(([, file, anchor]) => {
    const target = file === '' ? path : join(dirname(path), file);
    if (!existsSync(target) || anchor === '') return !existsSync(target);
    const slugger = new GithubSlugger();
    return !Array.from(readFileSync(target, 'utf8').matchAll(/^#+ (.*)/gm), ([, title]) =>
      slugger.slug(title),
    ).includes(anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
