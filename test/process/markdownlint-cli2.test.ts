import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { crlf, TWO } from '../document/samples.js';
import { temporaryFolder } from '../folder.js';

const FRONT = '---\ntitle: Plan\n---\n';
const BAD = TWO.replace('** Open', '** open');

function lint(files, config, ...flags) {
  const folder = temporaryFolder();
  const settings = { customRules: [resolve('dist/markdownlint.js')], config: { default: false, ...config } };
  writeFileSync(join(folder, '.markdownlint-cli2.jsonc'), JSON.stringify(settings));
  for (const name in files) writeFileSync(join(folder, name), files[name]);
  const command = resolve('node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs');
  const { status, stderr } = spawnSync(process.execPath, [command, ...flags, '*.md'], {
    cwd: folder,
    encoding: 'utf8',
  });
  return {
    status,
    lines: stderr.split('\n').filter(Boolean),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
  };
}

test('a finding has its place, our comments work, and a team keeps its style', () => {
  const files = {
    'bad.md': FRONT + BAD,
    'silenced.md': `<!-- open-questions-disable invalid-status -->\n${BAD}`,
    'list.md': '## Open questions\n\n- Who keeps the keys?\n',
    'none.md': '# Read me\n',
  };
  const { status, lines } = lint(files, { 'open-questions': true });
  expect(lines).toEqual([
    expect.stringMatching(/^bad\.md:28:13 .*open-questions\/invalid-status .*Q-001 has status "open"/),
  ]);
  expect(status).toBe(1);
});

test('options go under the tag', () => {
  const { lines } = lint(
    { 'list.md': '## Open questions\n\n- Who keeps the keys?\n' },
    { 'open-questions': { style: 'canonical' } },
  );
  expect(lines.join('\n')).toContain('open-questions/question-list');
});

test('--fix applies the safe fixes, also those of several lines, and no guess', () => {
  const reordered = TWO.replace(/(\*\*Status.*\n)(\*\*Asked.*\n)(\*\*Date.*\n)/, '$3$2$1');
  const guess = TWO.replace('** Open', '** Pendng');
  const files = { 'a.md': FRONT + BAD.replace('Status:', 'status:'), 'b.md': crlf(reordered), 'c.md': guess };
  const { read } = lint(files, { 'open-questions': true }, '--fix');
  expect(Object.keys(files).map(read)).toEqual([FRONT + TWO, crlf(TWO), guess]);
});
