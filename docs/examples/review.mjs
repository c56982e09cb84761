// One pass over a Questions folder: mends slips, files what the user resolved or deferred, and lists what needs an agent.
//
//     node review.mjs path/to/Questions
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fixQFile, planMove, reviewQueue } from 'open-questions/qfile';

const FOLDERS = ['Awaiting', 'Resolved', 'Deferred'];
const CONTROL = /\p{Cc}/gu;

function say(line) {
  console.log(line.replace(CONTROL, '?'));
}

function fail(line) {
  say(line);
  process.exitCode = 1;
}

function readFolder(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.toLowerCase().endsWith('.md'))
    .map(({ name }) => ({ path: join(folder, name), source: readFileSync(join(folder, name), 'utf8') }));
}

/** Comparing bytes also catches a file in another encoding, whose letters would not survive a rewrite. */
function isAsRead({ path, source }) {
  return readFileSync(path).equals(Buffer.from(source));
}

function mend(file) {
  const { path, source } = file;
  const { text, fixed } = fixQFile(source, { path });
  if (text === source || !isAsRead(file)) return file;
  const temporary = `${path}.${process.pid}.tmp`;
  writeFileSync(temporary, text, { flag: 'wx' });
  renameSync(temporary, path);
  say(`Mended: ${path}: ${[...new Set(fixed.map(({ code }) => code))].join(', ')}`);
  return { path, source: text };
}

/** Makes a move, or says why it did not. */
function carryOut({ from, to, text }, source) {
  if (!isAsRead({ path: from, source })) return 'it has just changed, or is not UTF-8';
  mkdirSync(dirname(to), { recursive: true });
  try {
    writeFileSync(to, text, { flag: 'wx' });
  } catch (error) {
    if (error.code === 'EEXIST') return `${to} exists`;
    throw error;
  }
  unlinkSync(from);
  return undefined;
}

function review(root) {
  const files = FOLDERS.flatMap((name) => readFolder(join(root, name))).map(mend);
  const sources = new Map(files.map(({ path, source }) => [path, source]));
  const queue = reviewQueue(files);
  for (const { path, action, reason, diagnostics } of queue.files) {
    for (const { code, range, message } of diagnostics) {
      if (code !== 'long-response') say(`${path}:${range.start.line}: ${message}`);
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
