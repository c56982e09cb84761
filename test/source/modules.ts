import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

interface Module {
  /** From `src/`, as `text/lines.ts`. */
  readonly path: string;
  /** The paths of the modules that it imports or re-exports, be it only for their types. */
  readonly imports: string[];
  /** The types, interfaces, enums and classes that it declares, exported or not. */
  readonly types: string[];
}

const declaresType = (node: ts.Node) =>
  ts.isTypeAliasDeclaration(node) ||
  ts.isInterfaceDeclaration(node) ||
  ts.isClassDeclaration(node) ||
  ts.isEnumDeclaration(node);

function typesIn(node: ts.Node): string[] {
  // `declare module 'vitest'` adds to the types of another package, under the names that it chose.
  if (ts.isModuleDeclaration(node) && !ts.isIdentifier(node.name)) return [];
  const names = declaresType(node) && node.name ? [node.name.text] : [];
  ts.forEachChild(node, (child) => void names.push(...typesIn(child)));
  return names;
}

export function readModule(path: string, text: string): Module {
  const imports = ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(path), fileName.replace(/\.js$/, '.ts')));
  return { path, imports, types: typesIn(ts.createSourceFile(path, text, ts.ScriptTarget.Latest)) };
}

export function readSource(): Module[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readModule(path.replaceAll('\\', '/'), readFileSync(`src/${path}`, 'utf8')));
}

/** Each group of modules that import one another, directly or not, as its sorted paths. */
export function findCycles(modules: Module[]): string[] {
  const imports = new Map(modules.map(({ path, imports }) => [path, imports]));
  const reached = new Map(modules.map(({ path, imports }) => [path, new Set(imports)]));
  for (const paths of reached.values()) {
    // The loop also visits what it adds.
    for (const path of paths) for (const next of imports.get(path) ?? []) paths.add(next);
  }
  const groups = [...reached].map(([path, paths]) => [...paths].filter((other) => reached.get(other)?.has(path)));
  return [...new Set(groups.filter((group) => group.length > 0).map((group) => group.sort().join(' ')))].sort();
}

/** Each type name that is declared more than once, with where. */
export function findClashes(modules: Module[]): string[] {
  const homes = new Map<string, string[]>();
  for (const { path, types } of modules) for (const name of types) homes.set(name, [...(homes.get(name) ?? []), path]);
  return [...homes].flatMap(([name, paths]) => (paths.length > 1 ? `${name}: ${paths.sort().join(' ')}` : [])).sort();
}
