import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const HOME = 'node_modules/open-questions';
const run = (example, ...args) =>
  execFileSync(process.execPath, [`${HOME}/docs/examples/${example}.mjs`, ...args], { encoding: 'utf8' });

const command = (...args) =>
  execFileSync('node_modules/.bin/open-questions', args, { encoding: 'utf8', stdio: 'pipe' });

writeFileSync('open-questions.config.json', '{ "style": "canonical" }');
assert.match(command('list'), /3 questions in 1 file/);
assert.throws(() => command('mcp'), /npm install --save-dev @modelcontextprotocol\/server/);
assert.throws(() => command('lsp'), /npm install --save-dev vscode-languageserver/);
assert.ok(JSON.parse(readFileSync(`${HOME}/dist/config.schema.json`, 'utf8')).properties.ignore);
assert.match(run('tracker-cli', 'question', 'create', 'Which cache?'), /"status": ?"open"/);

mkdirSync('Questions/Awaiting', { recursive: true });
writeFileSync('Questions/Awaiting/Q1_cache.md', 'Which cache?');
assert.match(command('review'), /Q1_cache\.md:1: /);

// git alone would stop at these two additions.
const source = readFileSync('requirements.md', 'utf8');
const { addQuestion } = await import('open-questions');
for (const side of ['ours', 'theirs']) {
  const asked = { title: side, question: `Is it ${side}?`, askedBy: 'Ada', date: '2026-05-01', targets: ['Section 1'] };
  writeFileSync(`${side}.md`, addQuestion(source, asked).value.text);
}
command('merge', 'requirements.md', 'ours.md', 'theirs.md');
assert.match(readFileSync('ours.md', 'utf8'), /Q-004: ours.*Q-005: theirs/s);

assert.match(readFileSync(`${HOME}/docs/linting.md`, 'utf8'), /^# /);
assert.match(
  readFileSync(`${HOME}/dist/cjs/LICENSES.md`, 'utf8'),
  /^## remark-parse [^#]*Permission is hereby granted/m,
);
