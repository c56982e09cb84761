// Fails if questions or answers were lost, with annotations for GitHub Actions. It compares the Markdown files below
// the current folder with a git revision, or one file with another. Exits with 2 if it cannot run.
//
//     node compare.mjs [--style any] origin/main [file or folder]...
//     node compare.mjs before.md after.md
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { compareRevisions } from 'open-questions';
import { formatGithub, splitByFile } from 'open-questions/report';
import { compareWorkspaces, createWorkspace } from 'open-questions/workspace';

const MARKDOWN = /\.(?:md|markdown|mdx)$/i;

function git(args, input) {
  return execFileSync('git', args, { input, maxBuffer: Infinity, stdio: 'pipe' });
}

function markdownAmong(listing) {
  return listing
    .toString()
    .split('\0')
    .filter((line) => MARKDOWN.test(line));
}

function isFile(path) {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** One process gives every text, each after a line that ends with its size in bytes. Links are passed over. */
function textsAt(revision) {
  const entries = markdownAmong(git(['ls-tree', '-r', '-z', '--end-of-options', revision])).filter((line) =>
    line.startsWith('100'),
  );
  const blobs = git(['cat-file', '--batch'], entries.map((line) => `${line.split(/\s/)[2]}\n`).join(''));
  let end = -1;
  return Object.fromEntries(
    entries.map((line) => {
      const start = blobs.indexOf('\n', end + 1) + 1;
      end = start + Number(blobs.toString('utf8', end + 1, start).split(' ')[2]);
      return [line.slice(line.indexOf('\t') + 1), blobs.toString('utf8', start, end)];
    }),
  );
}

/** Every file is read, since a question may have moved anywhere. `within` only narrows what is reported. */
function sinceRevision(revision, within, options) {
  const listed = (...paths) =>
    markdownAmong(git(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...paths]));
  const before = textsAt(revision);
  const after = Object.fromEntries(
    listed()
      .filter(isFile)
      .map((path) => [path, readFileSync(path, 'utf8')]),
  );
  const wanted = new Set([
    ...listed(...within),
    ...markdownAmong(git(['ls-tree', '-r', '-z', '--name-only', revision, '--', ...within])),
  ]);
  const { diagnostics } = compareWorkspaces(createWorkspace(before), createWorkspace(after), options);
  const found = (side) => diagnostics.filter((each) => each.revision === side && wanted.has(each.file));
  // Annotations name a file from the top of the repository.
  const top = git(['rev-parse', '--show-prefix']).toString().trim();
  return [...splitByFile(found('before'), before), ...splitByFile(found('after'), after)].map((report) => ({
    ...report,
    path: top + report.path,
  }));
}

function betweenFiles(before, after, options) {
  const sources = { before: readFileSync(before, 'utf8'), after: readFileSync(after, 'utf8') };
  const { diagnostics } = compareRevisions(sources.before, sources.after, { ...options, path: after });
  return splitByFile(diagnostics, sources, { before, after });
}

try {
  const { values, positionals } = parseArgs({ options: { style: { type: 'string' } }, allowPositionals: true });
  const [first, ...rest] = positionals;
  const options = { style: values.style };
  if (first === undefined) throw new Error('Pass a git revision, or the earlier file and then the later one.');
  const isPair = rest.length === 1 && statSync(first, { throwIfNoEntry: false })?.isDirectory() === false;
  const reports = isPair ? betweenFiles(first, rest[0], options) : sinceRevision(first, rest, options);
  process.stdout.write(formatGithub(reports));
  process.exitCode = reports.some(({ diagnostics }) => diagnostics.length > 0) ? 1 : 0;
} catch (error) {
  console.error(error.message.trim());
  process.exitCode = 2;
}
