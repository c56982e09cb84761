import { expect, test } from 'vitest';
import { bundle } from '../bundle.js';

test.each([
  ['open-questions', /remark-parse/, /immutable|zod/],
  ['open-questions/qfile', /qfile/, /node_modules/],
  ['open-questions/staleness', /fast-levenshtein/, /remark|micromark|zod|immutable/],
  ['open-questions/model', /immutable/, /remark|micromark/],
  ['open-questions/tools', /zod/, /remark|micromark|modelcontextprotocol/],
  ['open-questions/workspace/tools', /zod/, /modelcontextprotocol/],
  ['open-questions/eslint', /remark-parse/, /node_modules\/@?eslint/],
  ['open-questions/matchers', /remark-parse/, /vitest|node_modules\/expect/],
])('%s bundles for a browser, loads %s and not %s', async (name, needed, unwanted) => {
  const { inputs } = await bundle(name);
  expect(inputs.join('\n')).toMatch(needed);
  expect(inputs.filter((path) => unwanted.test(path))).toEqual([]);
});
