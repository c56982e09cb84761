// npm run bench -- [name]... runs some benchmarks, or all. `lint=FOLDER`, `list=FOLDER` and `check=FOLDER`
// take real documents.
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
const ON_FOLDERS = ['lint', 'list', 'check'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : NAMES;

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const each of wanted) {
  const [name, given] = each.split(/=(.*)/);
  const names = given === undefined ? [...NAMES, ...HEAVY] : ON_FOLDERS;
  if (!names.includes(name)) throw new Error(`${name} is none of ${names.join(', ')}.`);
  const folder = given && resolve(process.env.INIT_CWD ?? '.', given);
  if (folder !== undefined && !existsSync(folder)) throw new Error(`There is no folder ${given}.`);
  console.log(`\n${name}`);
  if (folder === undefined) await (await import(`./${name}.js`)).run();
  else await (await import('./real.js'))[name](folder);
}
