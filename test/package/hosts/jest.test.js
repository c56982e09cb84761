const { execFileSync } = require('node:child_process');
const { readFileSync, writeFileSync } = require('node:fs');
const { resolveTarget } = require('open-questions');
const { matchers } = require('open-questions/matchers');
const { readWorkspace } = require('open-questions/node');
const { exports: exported } = require('open-questions/package.json');
const { createWorkspace } = require('open-questions/workspace');

expect.extend(matchers);
const source = readFileSync('requirements.md', 'utf8');
const untidy = source.replace('** Open', '** open');
const inNode = (code) => JSON.parse(execFileSync(process.execPath, ['-p', `JSON.stringify(${code})`]));

const paths = Object.keys(exported).filter((path) => !path.endsWith('.json'));
test.each(paths.map((path) => `open-questions${path.slice(1)}`))('%s has the exports that it has in Node', (name) => {
  const expected = inNode(`Object.keys(require('${name}'))`).filter((key) => key !== '__esModule');
  expect(Object.keys(require(name)).sort()).toEqual(expected.sort());
});

test('the matchers judge a document', async () => {
  expect(source).toHaveValidQuestions();
  await expect(Promise.resolve(untidy)).resolves.not.toHaveValidQuestions();
  expect(() => expect(untidy).toHaveValidQuestions()).toThrow(/error Q-00\d has status "open"/);
});

test('entry points share their code, so one knows the workspace of another', () => {
  expect(createWorkspace({ 'a.md': source })).toHaveValidQuestions();
  expect(createWorkspace({ 'a.md': untidy })).not.toHaveValidQuestions();
});

test('a folder is read, with its configuration', async () => {
  writeFileSync('untidy.md', untidy);
  expect(await readWorkspace('.')).not.toHaveValidQuestions();
  writeFileSync('open-questions.config.json', '{ "ignore": ["untidy.md"] }');
  expect(await readWorkspace('.')).toHaveValidQuestions();
});

test('the bundled remark reads inline Markdown', () => {
  expect(resolveTarget('## *Fees* &amp; `fines`\n', '#fees--fines').sections[0].title).toBe('Fees & fines');
});

test('a store takes a question', () => {
  const { emptyStore, searchQuestions } = require('open-questions/model');
  const [create] = require('open-questions/tools').tools;
  const { store } = create.run(emptyStore(), { title: 'Which delimiter?' }, { now: new Date() }).value;
  expect(searchQuestions(store, 'delimeter')).toHaveLength(1);
});
