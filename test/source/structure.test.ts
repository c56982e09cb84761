import { expect, test } from 'vitest';
import { findClashes, findCycles, readModule, readSource } from './modules.js';

const source = readSource();
const modulesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([path, text]) => readModule(path, text));

test('no module imports itself through others, even for a type', () => {
  expect(findCycles(source)).toEqual([]);
});

test('no type name is declared twice', () => {
  expect(findClashes(source)).toEqual([]);
});

test('both checks see every module that is imported', () => {
  const paths = new Set(source.map(({ path }) => path));
  expect(paths).toContain('index.ts');
  expect(source.flatMap(({ imports }) => imports).filter((path) => !paths.has(path))).toEqual([]);
});

test('a cycle is found through type imports, re-exports and import types', () => {
  const modules = modulesOf({
    'a.ts': "import type { B } from './in/b.js';",
    'in/b.ts': "export * from '../c.js';",
    'c.ts': "type C = import('./a.js').A;",
    'outside.ts': "import { a } from './a.js';",
  });
  expect(findCycles(modules)).toEqual(['a.ts c.ts in/b.ts']);
});

test('a clash is found between any kinds of type, exported or not', () => {
  const modules = modulesOf({
    'a.ts': 'export interface Row {} type Own = 1;',
    'b.ts': 'class Row {} const Own = 1;',
    'c.ts': 'function f() { type Row = 1; }',
  });
  expect(findClashes(modules)).toEqual(['Row: a.ts b.ts c.ts']);
});
