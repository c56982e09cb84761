// One pass over a Questions folder: files what the user resolved or deferred, and lists what needs an agent.
//
//     npx tsx docs/examples/review.ts path/to/Questions
import { existsSync, mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Move, planMove, type QFileAtPath, reviewQueue } from 'open-questions/qfile';

const FOLDERS = ['Awaiting', 'Resolved', 'Deferred'];
const CONTROL = /\p{Cc}/gu;

function say(line: string): void {
  console.log(line.replace(CONTROL, '?'));
}

function fail(line: string): void {
  say(line);
  process.exitCode = 1;
}

function readFolder(folder: string): QFileAtPath[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.toLowerCase().endsWith('.md'))
    .map(({ name }) => ({ path: join(folder, name), source: readFileSync(join(folder, name), 'utf8') }));
}

/** Makes a move, or says why it did not. */
function carryOut({ from, to, text }: Move, source: string): string | undefined {
  // Comparing bytes also catches a file in another encoding, whose letters would not survive the rewrite.
  if (!readFileSync(from).equals(Buffer.from(source))) return 'it has just changed, or is not UTF-8';
  mkdirSync(dirname(to), { recursive: true });
  try {
    writeFileSync(to, text, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return `${to} exists`;
    throw error;
  }
  unlinkSync(from);
  return undefined;
}

function review(root: string): void {
  const files = FOLDERS.flatMap((name) => readFolder(join(root, name)));
  const sources = new Map(files.map(({ path, source }) => [path, source]));
  const queue = reviewQueue(files);
  for (const { path, action, reason, diagnostics } of queue.files) {
    for (const { severity, code, range, message } of diagnostics) {
      if (severity === 'error' || code === 'stray-text') say(`${path}:${range.start.line}: ${message}`);
    }
    if (action === 'RESOLVE' || action === 'DEFER') {
      const source = sources.get(path) ?? '';
      const move = planMove({ path, source }, action === 'RESOLVE' ? 'resolved' : 'deferred');
      const obstacle = move.ok ? carryOut(move.value, source) : move.error.message;
      if (obstacle) fail(`Not moved: ${path}: ${obstacle}`);
      else say(`${action === 'RESOLVE' ? 'Resolved' : 'Deferred'}: ${path}`);
    } else if (action) {
      say(`Needs an agent (${action}): ${path}: ${reason}`);
    }
  }
  for (const { number, paths } of queue.duplicates) say(`Q${number} is used more than once: ${paths.join(', ')}`);
}

const root = process.argv[2] ?? 'Questions';
if (existsSync(join(root, 'Awaiting'))) review(root);
else fail(`${root} has no Awaiting folder. Pass the path of the Questions folder.`);
