import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pages } from '../docs/pages.js';
import { ask, plan } from '../document/samples.js';
import { temporaryFolder } from '../folder.js';
import { install } from './project.js';

const TABLE = `## Open Questions

| ID | Question | Status | Owner | Integration Targets |
|---|---|---|---|---|
| Q-001 | Are there fines? | Open | Finance | Prices |
| Q-002 | How long are records kept? | Open | Legal | Prices |

## Prices
`;

/** The `sh` blocks of each page, and the steps of its workflows but `npm ci`. */
const samples = pages.flatMap(({ path, text }) =>
  Array.from(text.matchAll(/^```sh\n(.*?)^```$|^[- ] run: (?!npm ci$)(.*?)$/gms), ([, block, step]) => ({
    path,
    code: block ?? step,
  })),
);
const isForClone = ({ code }) => code.startsWith('npm ci');
const isServer = ({ code }) => code.includes('--serve=');

/** Does what npx does for an installed command, without the second that it takes to start. */
const NPX = 'npx() { "node_modules/.bin/$@"; }';

/** A repository that has the package installed, and one document, which is also on `origin/main`. */
function project(document) {
  const cwd = temporaryFolder();
  const env = { PATH: process.env.PATH, GITHUB_BASE_REF: 'main', GITHUB_STEP_SUMMARY: 'summary.txt' };
  function run(code) {
    const { status, stdout, stderr } = spawnSync('bash', ['-e', '-O', 'expand_aliases', '-c', `${NPX}\n${code}`], {
      cwd,
      env,
      encoding: 'utf8',
    });
    expect(status, `${code}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }
  mkdirSync(join(cwd, 'docs'));
  install(cwd);
  const write = (text) => writeFileSync(join(cwd, 'docs/plan.md'), text);
  write(document);
  run(`git init -b main && git config user.name Test && git config user.email test@example.com
    git add docs && git commit -m Start && git update-ref refs/remotes/origin/main HEAD`);
  return { run, write, read: (path) => readFileSync(join(cwd, path), 'utf8') };
}

const inReadme = (language) => readFileSync('README.md', 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0];

/** The document that a page's samples start from, and what they must have done. */
const CASES = {
  'README.md': [inReadme('md'), ({ output }) => expect(output).toContain(`${inReadme('text')}No findings.\n`)],
  'docs/adopting.md': [TABLE, ({ output }) => expect(output).toMatch(/Are there fines\?.*question-column/s)],
  'docs/migrating.md': [TABLE, ({ read }) => expect(read('docs/plan.md')).toContain('**Asked by:** Unknown')],
  'docs/branches.md': [
    plan(ask()),
    ({ run, write, read }) => {
      for (const title of ['Fees', 'Loans']) {
        run(`git checkout -b ${title} main`);
        write(plan(ask(), ask({ id: 'Q-002', title, question: `${title}?` })));
        run('git commit -am Ask');
      }
      run('git merge Fees --no-edit');
      expect(read('docs/plan.md')).toMatch(/Q-002: Loans.*Q-003: Fees/s);
      run('git reset --hard HEAD^ && rm node_modules/open-questions && ! git merge Fees');
      expect(read('docs/plan.md')).toMatch(/<<<<<<< .*Loans.*Fees.*>>>>>>> /s);
    },
  ],
  'docs/building-a-host.md': [plan(), ({ output }) => expect(output).toMatch(/task-7.*bnQ-/s)],
  'docs/command.md': [
    plan(ask({ status: 'open' })),
    ({ output, read }) => {
      expect(output).toMatch(/^Fixed docs\/plan\.md\n.*Asked docs\/plan\.md:\d+ Q-002.*Resolved .*No findings\.\n$/s);
      expect(read('docs/plan.md')).toMatch(/No fines\.\n\n.Source: Test \(Answer to Q-002\)/);
      expect(read('summary.txt')).toContain('| Q-001 |');
    },
  ],
};

const inProject = samples.filter((sample) => !isForClone(sample) && !isServer(sample));

test('each page with shell samples has a case that checks what they do, and no other page has one', () => {
  expect(new Set(Object.keys(CASES))).toEqual(new Set(inProject.map(({ path }) => path)));
});

test.each(Object.keys(CASES))('the shell samples of %s work in a project that has the package', (page) => {
  const [document, check] = CASES[page];
  const made = project(document);
  const output = inProject.flatMap(({ path, code }) => (path === page ? made.run(code) : [])).join('');
  check({ ...made, output });
});

// Running them here would reinstall the packages that this test is using.
test('the commands for a clone are those that CI runs', () => {
  const commands = samples.filter(isForClone).flatMap(({ code }) => code.replace(/#.*/g, '').trim().split(/&&|\n/));
  const script = readFileSync('.ci/run', 'utf8');
  expect(commands.length).toBeGreaterThan(1);
  expect(commands.filter((command) => !script.includes(`\n${command.trim()}`))).toEqual([]);
});

test("the graph page's command serves it", async () => {
  const { code } = samples.find(isServer);
  // In this clone, which has esbuild and Cytoscape.js, and on any free port. esbuild stops when its input ends.
  const server = spawn('bash', ['-c', code.replace('node_modules/open-questions/', '').replace(':8000', ':0')]);
  onTestFinished(() => void server.stdin.end());
  const url = await new Promise((found, fail) => {
    server.stderr.on('data', (text) => String(text).replace(/http:\/\/127\.0\.0\.1:\d+\//, found));
    server.on('exit', () => fail(new Error('The server stopped.')));
  });
  expect(await (await fetch(`${url}page.js`)).text()).toContain('function toGraph');
});

test('every path into the installed package is there', () => {
  const paths = pages.flatMap(({ text }) => text.match(/(?<=node_modules\/open-questions\/)[\w/.-]*\w/g) ?? []);
  expect(paths).toContain('dist/cli.js');
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
