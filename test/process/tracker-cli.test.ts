import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { example, tracker } from './tracker.js';

test('a question goes from created to stale', async () => {
  const { json, text } = tracker();
  const observe = (content) => text('entity', 'observe', 'bn-a1b2', '--kind', 'task', '--content', content);
  await observe('Export invoices as CSV.');
  const created = await json(
    'question',
    'create',
    'Which delimiter?',
    '-p',
    '1',
    '-t',
    'requirements',
    '-a',
    'Planner',
    '--about',
    'bn-a1b2',
  );
  const { id } = created;
  expect(created).toMatchObject({
    type: 'question',
    title: 'Which delimiter?',
    status: 'open',
    priority: 1,
    tags: ['requirements'],
  });
  expect(await text('q', 'list', '--open')).toBe(
    `1 question(s):\n\n⚪ ${id} [open] P1 Which delimiter? [requirements]`,
  );
  expect(await text('ready')).toContain('⚠️ bn-a1b2\n   Has 1 unanswered P0/P1 question(s)');
  expect(await text('orient')).toContain(`${id} [P1] Which delimiter?`);

  const answer = await json('a', 'create', id, 'A comma.', '-a', 'Owner');
  expect(answer).toMatchObject({ question_id: id, accepted: false });
  expect(await text('answer', 'accept', answer.id)).toBe(`Answer ${answer.id} marked as accepted`);
  expect(await text('question', 'show', id)).toContain(`✓ ${answer.id} [accepted] by Owner`);
  expect(await text('question', 'search', 'comma')).toContain(`→ ${answer.id}: "A comma."`);
  expect(await json('ready', 'bn-a1b2')).toEqual([{ id: 'bn-a1b2', blockers: [] }]);

  expect(await observe('Export invoices as TSV.')).toBe('No question went stale.');
  expect(await observe('Mail a weekly PDF digest.')).toContain(id);
  expect(await text('question', 'list', '--stale')).toMatch(
    /^1 stale question\(s\):.*bn-a1b2 updated.*Consider re-reviewing/s,
  );
});

test('the other commands edit, link, close and delete', async () => {
  const { json, text } = tracker();
  const { id } = await json('q', 'create', '-d', 'Context.', '--', '-v or --verbose?');
  await json('link', 'add', id, 'bn-prd', '--type', 'questions');
  expect(await text('link', 'list', 'bn-prd', '--type', 'questions')).toBe(
    `Questions about bn-prd:\n  ⚪ ${id} [open] -v or --verbose?`,
  );
  expect(await json('q', 'update', id, '--title', 'Which flag?', '--priority', '0')).toMatchObject({
    title: 'Which flag?',
    priority: 0,
  });
  const answer = await json('a', 'create', id, 'Both.');
  await json('a', 'update', answer.id, '--content', 'Neither.');
  expect(await json('a', 'show', answer.id)).toMatchObject({ content: 'Neither.' });
  expect(await json('q', 'stale', id)).toMatchObject({ status: 'stale' });
  await json('a', 'delete', answer.id);
  expect(await json('a', 'list', id)).toEqual([]);
  expect(await json('q', 'close', id, '--reason', 'Moot.')).toMatchObject({ status: 'closed', closed_reason: 'Moot.' });
  await json('q', 'delete', id);
  expect(await json('q', 'list')).toEqual([]);
});

test.each([
  ['q create A? -p high', 1, '"priority" must be a whole number from 0 to 4, but got "high".'],
  ['q show bnq-a1b2', 1, 'names a queue'],
  ['q create two words', 2, 'Put quotes around text'],
  ['q list --colour', 2, "Unknown option '--colour'"],
  ['q list --status done', 2, 'one of open, answered, stale, closed'],
  ['q create A? -d one -d two', 2, 'Give --description only once.'],
  ['q ask', 2, 'Unknown command'],
])('%s exits with %i and says why', async (command, code, message) => {
  expect(await tracker().run(...command.split(' '))).toEqual({
    code,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('reading makes no folder, and JSON carries no terminal escapes', async () => {
  const { json, run, folder } = tracker();
  expect([await json('q', 'list'), existsSync(folder)]).toEqual([[], false]);
  const title = 'A\x1b\x9b\u202E?';
  const { stdout } = await run('q', 'create', title);
  expect([JSON.parse(stdout).title, /^[ -~]+\n$/.test(stdout)]).toEqual([title, true]);
});

test("processes that write at once lose nothing, even past a dead process's lock", async () => {
  const { json, run, folder } = tracker();
  const { id } = await json('q', 'create', 'Old?');
  mkdirSync(join(folder, '.lock'));
  writeFileSync(join(folder, '.lock', `${spawnSync(process.execPath, ['-v']).pid}-dead`), '');
  const edits = [
    ['--title', 'New?'],
    ['-d', 'Text.'],
    ['-p', '0'],
    ['-t', 'ux'],
  ];
  await Promise.all(
    edits.flatMap((edit, index) => [json('q', 'update', id, ...edit), json('a', 'create', id, `Answer ${index}`)]),
  );
  const { stdout, stderr } = await run('q', 'show', id);
  const { question, answers } = JSON.parse(stdout);
  expect(question).toMatchObject({
    title: 'New?',
    description: 'Text.',
    priority: 0,
    tags: ['ux'],
    status: 'answered',
  });
  expect([answers.length, stderr, readdirSync(folder).sort()]).toEqual([
    4,
    '',
    ['answers.jsonl', 'log.jsonl', 'questions.jsonl'],
  ]);
});

test('a torn last line is reported and kept, and does not spoil the next write', async () => {
  const { json, run, folder } = tracker();
  const file = join(folder, 'questions.jsonl');
  await json('q', 'create', 'First?');
  appendFileSync(file, '{"id":"bnQ-torn","tit');
  expect(await run('q', 'create', 'Second?')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('questions.jsonl:2: error:'),
  });
  expect((await json('q', 'list')).map(({ title }) => title)).toEqual(['First?', 'Second?']);
  expect(readFileSync(file, 'utf8').split('\n')[1]).toBe('{"id":"bnQ-torn","tit');
});

const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);

test('a file that cannot be opened leaves the others as they were', async () => {
  const { json, run, folder } = tracker();
  await json('q', 'create', 'First?');
  const before = contents(folder);
  symlinkSync(join(folder, 'missing', 'links'), join(folder, 'links.jsonl'));
  expect(await run('q', 'create', 'Second?', '--about', 'task-1')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/nothing was changed.*links\.jsonl/),
  });
  rmSync(join(folder, 'links.jsonl'));
  expect(contents(folder)).toEqual(before);
});

test('a write that fails half way is taken back', async () => {
  const { json, folder } = tracker();
  await json('q', 'create', 'First?');
  const before = contents(folder);
  // The limit on a file's size lets the log and the link through, and stops within the question.
  const args = [example('tracker-cli.mjs'), '--dir', folder, 'q', 'create', 'x'.repeat(20_000), '--about', 'task-1'];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, ...args]);
  expect([status, String(stderr), contents(folder)]).toEqual([1, expect.stringContaining('EFBIG'), before]);
});

test.each(['latin1', 'utf16le'])('a store with a file in %s is not appended to', async (encoding) => {
  const { json, run, folder } = tracker();
  await json('q', 'create', encoding === 'latin1' ? 'Café?' : 'Tea?');
  const file = join(folder, 'questions.jsonl');
  writeFileSync(file, readFileSync(file, 'utf8'), encoding);
  const before = contents(folder);
  const { code, stderr } = await run('entity', 'observe', 'task-1', '--kind', 'task', '--content', 'Text.');
  expect([code, stderr, contents(folder)]).toEqual([1, expect.stringContaining(`${file} is not UTF-8`), before]);
});

test('a line torn within a character does not stop later writes', async () => {
  const { json, folder } = tracker();
  await json('q', 'create', 'First?');
  appendFileSync(join(folder, 'questions.jsonl'), Buffer.from('{"id":"bnQ-torn","title":"語').subarray(0, -1));
  for (const title of ['Second?', 'Third?']) await json('q', 'create', title);
  expect(await json('q', 'list')).toHaveLength(3);
});

test('stray files in the lock folder block nothing, and stay', async () => {
  const { json, folder } = tracker();
  const strays = ['.DS_Store', '0', '1-notes.txt'];
  mkdirSync(join(folder, '.lock'), { recursive: true });
  for (const name of strays) writeFileSync(join(folder, '.lock', name), '');
  await json('q', 'create', 'First?');
  expect(readdirSync(join(folder, '.lock')).sort()).toEqual(strays);
});

test('a write that was cut off is reported until it is dismissed', async () => {
  const { json, run, folder } = tracker();
  await json('q', 'create', 'First?');
  rmSync(join(folder, 'questions.jsonl'));
  const [, id] = /dismiss the change "(\w+)"/.exec((await run('q', 'list')).stderr);
  await json('log', 'dismiss', id);
  expect((await run('q', 'list')).stderr).toBe('');
});
