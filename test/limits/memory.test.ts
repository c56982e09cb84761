import { describe, expect, test } from 'vitest';
import { exportToDocument, importDocument } from '../../src/convert/index.js';
import * as oq from '../../src/index.js';
import { emptyStore } from '../../src/model/index.js';
import * as qfile from '../../src/qfile/index.js';
import { createWorkspace, findQuestions, updateWorkspace, validateWorkspace } from '../../src/workspace/index.js';
import { unwrap } from '../document/samples.js';

const LIMIT = { maxMemory: 1 };
const SIGNED = { date: '2026-03-05', author: 'Ann' };
const TOO_LARGE = { code: 'input-too-large', message: expect.stringContaining('raise the maxMemory option') };
const section = (text: string) => `## Scope\n\nText.\n\n## Open Questions\n\n${text}`;
const items = (count: number) => section('- Why?\n'.repeat(count));
const codesIn = (diagnostics: readonly { code: string }[]) => diagnostics.map(({ code }) => code);

describe('a document over maxMemory', () => {
  test.each([
    ['questions in a list', items(1000)],
    ['questions under a caption', `**Open questions:**\n\n${'- Why?\n'.repeat(1000)}`],
    ['questions in a table', `|ID|Question|\n|-|-|\n${'|1|Why?|\n'.repeat(1000)}`],
    ['questions with headings', section('### Q-1: Why?\n'.repeat(500))],
    ['paragraphs', 'a\n\n'.repeat(10_000)],
    ['blank lines', '\n'.repeat(50_000)],
    ['markers', '[NEEDS CLARIFICATION: a] '.repeat(1500)],
    ['wrapped markers', '[NEEDS\nCLARIFICATION: a] '.repeat(1500)],
    ['cells', section(`|ID|Question|\n|-|-|\n|1|Why?|${'a|'.repeat(10_000)}`)],
    ['fields', section(`### Q-1: Why?\n${'**Note:** a\n'.repeat(3000)}`)],
  ])('is not read for its %s, unless the limit is raised', (_, text) => {
    expect(oq.parseDocument(text, LIMIT)).toMatchObject({ questions: [], diagnostics: [TOO_LARGE] });
    expect(codesIn(oq.parseDocument(text, { maxMemory: 100 }).diagnostics)).not.toContain('input-too-large');
  });

  const text = items(400);
  const first = { offset: text.indexOf('Why') };

  test.each<[string, (document: oq.DocumentInput, limits: object) => { error?: object }]>([
    ['editQuestion', (document, limits) => oq.editQuestion(document, first, { answer: 'So.' }, limits)],
    ['addQuestion', (document, limits) => oq.addQuestion(document, { question: 'How?' }, limits)],
    ['removeQuestion', (document, limits) => oq.removeQuestion(document, first, limits)],
    ['logRevision', (document, limits) => oq.logRevision(document, { ...SIGNED, changes: 'Read.' }, limits)],
    ['migrateDocument', (document, limits) => oq.migrateDocument(document, limits)],
    [
      'fixDocument',
      (document, limits) => ({
        error: oq
          .fixDocument(document, { ...limits, style: 'any' })
          .remaining.find(({ severity }) => severity === 'error'),
      }),
    ],
    ['compareRevisions', (document, limits) => ({ error: oq.compareRevisions(document, text, limits).diagnostics[0] })],
    [
      'importDocument',
      (document, limits) => importDocument(emptyStore(), document, { now: new Date(0) }, { ...limits, name: 'a' }),
    ],
    ['exportToDocument', (document, limits) => exportToDocument(emptyStore(), [], document, { ...limits, name: 'a' })],
  ])('%s refuses it, as a text and parsed', (_, call) => {
    expect([call(text, LIMIT).error, call(oq.parseDocument(text, LIMIT), {}).error]).toMatchObject([
      TOO_LARGE,
      TOO_LARGE,
    ]);
    expect(call(text, { maxMemory: 100 }).error?.code).not.toBe('input-too-large');
  });

  test('an edit is refused if its result would be over the limit', () => {
    const answer = 'a\n'.repeat(200);
    expect(oq.editQuestion(items(60), first, { answer: 'So.' }, LIMIT).ok).toBe(true);
    expect(oq.editQuestion(items(60), first, { answer }, LIMIT).error).toEqual(TOO_LARGE);
  });

  test('a merge keeps both sides whole, as one conflict', () => {
    const [base, ours, theirs] = [text, `${text}- Ours?\n`, `# Theirs\n${text}`].map((each) =>
      each.replaceAll('\n', '\r\n'),
    );
    expect(oq.mergeDocuments(base, ours, theirs, LIMIT)).toMatchObject({
      text: `<<<<<<< ours\r\n${ours}=======\r\n${theirs}>>>>>>> theirs\r\n`,
      conflicts: [{ message: TOO_LARGE.message, range: { start: { line: 1 }, end: { line: 817, column: 15 } } }],
    });
  });

  test('so many new questions are refused before they are written', () => {
    const questions = Array(500).fill({ question: 'How?' });
    expect(oq.addQuestions(items(1), questions, LIMIT).error).toEqual(TOO_LARGE);
  });

  test('the default rises with maxLength and with maxBlocks', () => {
    const limitOf = (limits: object) =>
      /limit of (\d+)/.exec(oq.migrateDocument('[a b:'.repeat(2_000_000), limits).error.message)?.[1];
    expect([{}, { maxLength: 64_000_000 }, { maxBlocks: 750_000 }].map(limitOf)).toEqual(['1024', '2048', '1536']);
  });
});

test('the files of a workspace share the limit, and one that was left out is read once there is room', () => {
  const files = Object.fromEntries([...'abcdefg'].map((name) => [`${name}.md`, items(80)]));
  const full = createWorkspace(files, { ...LIMIT, style: 'any' });
  const unread = (workspace) =>
    validateWorkspace(workspace).flatMap(({ code, file }) => (code === 'input-too-large' ? [file] : []));
  expect([findQuestions(full).length, unread(full)]).toEqual([400, ['f.md', 'g.md']]);
  expect(unread(updateWorkspace(full, { 'b.md': `${items(80)}- How?\n` }))).toEqual(['f.md', 'g.md']);
  expect(unread(updateWorkspace(full, { 'a.md': null, 'f.md': files['f.md'] }))).toEqual(['g.md']);
});

describe('a Q-file over maxMemory', () => {
  const thread = (turns: number) => `<question_a number=1><text>Why?</text>${'<user_response>'.repeat(turns)}`;
  const path = 'Awaiting/Q1_why.md';

  test('is not read', () => {
    expect(qfile.parseQFile(thread(2000), LIMIT)).toMatchObject({ threads: [], diagnostics: [TOO_LARGE] });
    expect(qfile.parseQFile(thread(2000), { maxMemory: 10 }).threads).toHaveLength(1);
  });

  test('is neither mended nor reviewed', () => {
    const source = thread(2000);
    expect(qfile.fixQFile(source, LIMIT)).toMatchObject({ text: source, remaining: [TOO_LARGE] });
    expect(JSON.stringify(qfile.reviewQueue([{ path, source }], LIMIT))).toContain('maxMemory');
  });
});

describe('a result that would be too long is refused', () => {
  const TOO_LONG = { code: 'input-too-large', message: expect.stringContaining('The result would be') };
  const long = 'word '.repeat(200_000).trim();
  const question = { question: long, title: 'Long', askedBy: 'Ann', date: SIGNED.date, targets: ['Scope'] };
  const numbers = Array.from({ length: 600 }, (_, index) => index + 1);

  test('for an answer that goes to many sections', () => {
    const parts = numbers.map((number) => `## ${number}. Part\n\n`).join('');
    const asked = unwrap(
      oq.addQuestion(parts, { ...question, question: 'Why?', answer: 'So.', targets: ['Sections 1-600'] }),
    ).text;
    const content = { 'Sections 1-600': long };
    expect(oq.integrateAnswer(asked, 'Q-001', { ...SIGNED, content }, { maxLength: 2e6 }).error).toEqual(TOO_LONG);
  });

  test('for many long values', () => {
    const listed = section(numbers.map((number) => `- **Q-${number}:** Why?\n`).join(''));
    const edits = numbers.map((number) => ({ id: `Q-${number}`, patch: { question: long } }));
    const whole = numbers.map((number) => ({ ...question, id: `Q-${number}`, status: 'Open', answer: '' }));
    expect(oq.editQuestions(listed, edits).error).toEqual(TOO_LONG);
    expect(oq.addQuestions('', Array(600).fill(question)).error).toEqual(TOO_LONG);
    expect(oq.logRevision('', { ...SIGNED, changes: long }, { maxLength: 1000 }).error).toEqual(TOO_LONG);
    expect(oq.serializeQuestions(whole).error).toEqual(TOO_LONG);
  });

  test('for a migration that gives each question a long value', () =>
    expect(oq.migrateDocument(items(600), { askedBy: long, maxLength: 2e6 }).error).toEqual(TOO_LONG));

  test('for rows that are padded past the length of a string', () => {
    const pad = ' '.repeat(1_000_000);
    const table = section(`| ID  | Question${pad}| Status |\n|-|-|-|\n| Q-1 | Why?    ${pad}| Open   |\n`);
    expect(oq.addQuestions(table, Array(600).fill({ question: 'How?' })).error).toEqual(TOO_LONG);
  });

  test('for a Q-file longer than a string', () => {
    const turns = Array(600).fill({ role: 'user', text: long });
    expect(qfile.serializeQFile({ threads: [{ agent: 'a', number: 1, question: 'Why?', turns }] }).error).toEqual(
      TOO_LONG,
    );
  });
});
