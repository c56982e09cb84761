// Fails if a document has lost questions or answers since an earlier revision, with annotations for GitHub Actions.
//
//     npx tsx docs/examples/compare.ts before.md after.md
import { readFileSync } from 'node:fs';
import { compareRevisions } from 'open-questions';
import { formatGithub, splitByFile } from 'open-questions/report';

const [beforePath, afterPath] = process.argv.slice(2);
if (beforePath === undefined || afterPath === undefined) {
  console.error('Pass the earlier revision, then the later one.');
  process.exit(2);
}

const sources = { before: readFileSync(beforePath, 'utf8'), after: readFileSync(afterPath, 'utf8') };
const { diagnostics } = compareRevisions(sources.before, sources.after);
process.stdout.write(formatGithub(splitByFile(diagnostics, sources, { before: beforePath, after: afterPath })));
process.exitCode = diagnostics.length > 0 ? 1 : 0;
