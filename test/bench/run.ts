// npm run bench -- [name]... runs some benchmarks, or all. A folder in place of a name lints the documents in it.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';

const NAMES = [
  'growth',
  'scaling',
  'documents',
  'odd-input',
  'merge',
  'qfile',
  'staleness',
  'model',
  'workspace',
  'editor',
  'entries',
];
/** These take long, and run only by name. */
const HEAVY = ['memory', 'memory-floods'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : NAMES;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of wanted) {
  const folder = [...NAMES, ...HEAVY].includes(name) ? undefined : resolve(process.env.INIT_CWD ?? '.', name);
  if (folder !== undefined && !existsSync(folder)) {
    throw new Error(`${name} is no folder, and none of ${[...NAMES, ...HEAVY].join(', ')}.`);
  }
  console.log(`\n${name}`);
  const { run } = await import(`./${folder === undefined ? name : 'documents'}.js`);
  await run(folder);
}
