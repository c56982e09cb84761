// A git merge driver:  node merge-driver.mjs %O %A %B %L %P
// It leaves the merge in %A, and exits with 1 if that has conflicts. What it cannot merge, it hands to git.
import { isUtf8 } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';

const [base, ours, theirs, size = '7', path = ours] = process.argv.slice(2);
const say = (message) => console.error(`${path}: ${message}`);

/** A byte order mark stays in the text. */
function read(file) {
  const bytes = readFileSync(file);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('A version is not UTF-8 text.');
  return bytes.toString('utf8');
}

async function mergeQuestions() {
  // Imported here, so that a checkout without its packages still gets git's merge.
  const { mergeDocuments } = await import('open-questions');
  const conflictStyle = spawnSync('git', ['config', 'merge.conflictStyle'], { encoding: 'utf8' }).stdout?.trim();
  const options = { path, markerSize: Number(size), conflictStyle: conflictStyle || undefined };
  const { text, conflicts, renumbered } = mergeDocuments(read(base), read(ours), read(theirs), options);
  const notes = [
    ...renumbered.map(({ from, to }) => `Their ${from} is now ${to}. Check the other files that cite it.`),
    ...conflicts.map(({ range, message }) => `Line ${range.start.line}: ${message}`),
  ];
  return { content: text, isClean: conflicts.length === 0, notes };
}

function mergeLines(reason) {
  say(`${reason} Merging by line instead.`);
  const labels = ['-L', 'ours', '-L', 'base', '-L', 'theirs'];
  const command = ['merge-file', '--stdout', `--marker-size=${size}`, ...labels, '--', ours, base, theirs];
  const { status, stdout, stderr, error } = spawnSync('git', command, { maxBuffer: Infinity });
  // The status counts the conflicts, up to 127.
  if (status === null || status > 127) throw error ?? new Error(String(stderr).trim());
  return { content: stdout, isClean: status === 0, notes: [] };
}

/** All or nothing: a write that fails leaves the file as it was. */
function replace(file, content) {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

if (theirs === undefined) {
  console.error('Usage: node merge-driver.mjs <base> <ours> <theirs> [marker size] [path]');
  process.exit(2);
}
try {
  const { content, isClean, notes } = await mergeQuestions().catch((error) => mergeLines(error.message));
  replace(ours, content);
  notes.forEach(say);
  process.exitCode = isClean ? 0 : 1;
} catch (error) {
  say(`Not merged, so the file has our side only. Theirs is in git's index, at stage 3. ${error.message}`);
  process.exitCode = 1;
}
