// Mutates the fixtures of all three formats and checks the invariants:  npm run fuzz -- [seconds] [seed]
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PIECES } from '../document/awkward.js';
import { STYLES } from '../document/styles.js';
import { FORMS } from './forms.js';
import { checkDocument, checkQFile, checkStore } from './invariants.js';
import { checkMerge } from './merge-invariants.js';
import { checkWorkspace } from './workspace-invariants.js';

const seconds = Number(process.argv[2] ?? 60);
const seed = Number(process.argv[3] ?? Date.now() % 1e9);
const EXTRA = [
  '\n',
  '\n',
  '\n\n',
  '\r\n',
  '\r',
  '\uFEFF',
  '\uD83D',
  ' keepsake ',
  '"',
  '{',
  '}',
  'null',
  '<text>',
  '</text>',
  '<user_response>',
  '</question_a>',
];

let state = seed || 1;
function below(limit: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) % Math.max(1, limit);
}
const pick = <T>(items: readonly T[]): T => items[below(items.length)];

function load(folder: string, ending: string): [name: string, text: string][] {
  const root = join(import.meta.dirname, '../../fixtures', folder);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(join(root, name), 'utf8')]);
}

function mutate(text: string, others: readonly string[]): string {
  const at = below(text.length);
  const lines = text.split('\n');
  const line = below(lines.length);
  const piece = pick([...PIECES, ...EXTRA]);
  return pick([
    () => text.slice(0, at) + piece + text.slice(at),
    () => text.slice(0, at) + text.slice(at + below(20)),
    () => text.slice(0, Math.max(at, below(text.length))),
    () => lines.toSpliced(line, 1).join('\n'),
    () => lines.toSpliced(line, 0, piece).join('\n'),
    () => lines.with(line, piece + lines[line]).join('\n'),
    () => lines.with(line, `${lines[line]} keepsake`).join('\n'),
    () => lines.toSpliced(line, 0, pick(pick(others).split('\n'))).join('\n'),
    () => text + pick(others),
  ])();
}

function mutant(texts: readonly string[], start = pick(texts)): string {
  let text = start;
  for (let count = 1 + below(4); count > 0; count--) text = mutate(text, texts);
  return text;
}

/** Takes out every line that the failure does not need. */
function shrink(text: string, fails: (text: string) => boolean): string {
  let lines = text.split('\n');
  for (let line = lines.length - 1; line >= 0; line--) {
    if (fails(lines.toSpliced(line, 1).join('\n'))) lines = lines.toSpliced(line, 1);
  }
  return lines.join('\n');
}

function failureOf(check: (text: string) => void, text: string): string | undefined {
  try {
    check(text);
    return undefined;
  } catch (error) {
    return (error as Error).message.split('\n')[0];
  }
}

const fixtures = [...load('documents', '.md'), ...load('rules', '.md')].map(([, text]) => text);
const styles = [...Object.values(STYLES), ...FORMS];
const documents = [...fixtures, ...styles];
const qfiles = load('qfile', '.md').map(([, text]) => text);
const store = load('.', '.jsonl').map(([name, text]) => [name.replace(/.*[\\/]/, ''), text]);
const failures = new Map<string, string>();
let runs = 0;
for (const end = performance.now() + seconds * 1000; performance.now() < end; runs++) {
  const [name, stored] = pick(store);
  const inStore = (text: string) => checkStore({ ...Object.fromEntries(store), [name]: text });
  const base = pick(documents);
  const ours = mutant(documents, base);
  const asTheirs = (text: string) => void checkMerge(base, ours, text);
  const [check, text] = pick([
    () => [asTheirs, mutant(documents, base)] as const,
    () => [checkDocument, mutant(documents, pick(styles))] as const,
    () => [checkWorkspace, mutant(documents, pick(pick([documents, styles, qfiles])))] as const,
    () => [checkDocument, mutant(documents)] as const,
    () => [checkQFile, mutant(qfiles)] as const,
    () => [inStore, mutant([stored])] as const,
  ])();
  const failure = failureOf(check, text);
  if (failure === undefined || failures.size >= 20) continue;
  const small = shrink(text, (each) => failureOf(check, each) === failure);
  failures.set(check === asTheirs ? JSON.stringify([base, ours, text]) : small, `${check.name}: ${failure}`);
}

console.log(`${runs} inputs in ${seconds} s with seed ${seed}: ${failures.size} failures.`);
const folder = failures.size > 0 ? mkdtempSync(join(tmpdir(), 'fuzz-')) : '';
for (const [index, [text, failure]] of [...failures].entries()) {
  writeFileSync(join(folder, `${index}.txt`), text);
  console.log(`${join(folder, `${index}.txt`)} ${failure}\n  ${JSON.stringify(text).slice(0, 300)}`);
  process.exitCode = 1;
}
