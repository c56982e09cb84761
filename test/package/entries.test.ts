import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { bundle, ENTRIES } from '../bundle.js';

test.each([
  ['open-questions', /remark-parse/, /immutable|zod/],
  ['open-questions/qfile', /qfile/, /node_modules/],
  ['open-questions/staleness', /fast-levenshtein/, /remark|micromark|zod|immutable/],
  ['open-questions/model', /immutable/, /remark|micromark/],
  ['open-questions/tools', /zod/, /remark|micromark|modelcontextprotocol/],
  ['open-questions/workspace/tools', /zod/, /modelcontextprotocol/],
  ['open-questions/schemas', /zod/, /remark|micromark|immutable/],
  ['open-questions/report', /east-asian/, /zod|immutable/],
  ['open-questions/view', /immutable/, /remark|micromark/],
  ['open-questions/eslint', /remark-parse/, /node_modules\/@?eslint/],
  ['open-questions/workspace', /remark-parse/, /immutable|zod/],
  ['open-questions/matchers', /remark-parse/, /vitest|node_modules\/expect|immutable|zod/],
])('%s bundles for a browser, loads %s and not %s', async (name, needed, unwanted) => {
  const { inputs } = await bundle(name);
  expect(inputs.join('\n')).toMatch(needed);
  expect(inputs.filter((path) => unwanted.test(path))).toEqual([]);
});

test('a bundle of the formats for findings holds no remark, whose browser build needs a document', async () => {
  const contents = `export { formatGithub, formatJson, formatSarif, formatText, toLspDiagnostics } from 'open-questions/report';`;
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false, logLevel: 'error' });
  expect(outputFiles[0].text).toContain('function formatSarif');
  expect(outputFiles[0].text).not.toMatch(/micromark|createElement/);
});

test.each(['browser', 'node'] as const)('a bundle for %s gets the ES modules, even by require', async (platform) => {
  const stdin = { contents: ENTRIES.map((name) => `require('${name}');`).join('\n'), resolveDir: process.cwd() };
  const { metafile } = await build({ stdin, platform, bundle: true, write: false, metafile: true, logLevel: 'error' });
  const ours = Object.keys(metafile.inputs).filter((path) => path.startsWith('dist/'));
  expect(ours).toContain('dist/index.js');
  expect(ours.filter((path) => path.endsWith('.cjs'))).toEqual([]);
});
