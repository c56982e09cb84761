// What must hold for a workspace, whatever the text of one of its files.
import assert from 'node:assert/strict';
import { applyEdits, parseDocument } from '../../src/index.js';
import {
  checkWorkspaceApproval,
  compareWorkspaces,
  createWorkspace,
  findQuestions,
  findReferences,
  findStaleAcrossFiles,
  getFileText,
  getQuestionAt,
  integrateAcrossFiles,
  renumberAcrossFiles,
  updateWorkspace,
  validateWorkspace,
} from '../../src/workspace/index.js';
import { checkRanges } from './invariants.js';

const PLAN = 'docs/plan.md';
const SPEC =
  '# Spec\n\n## Loans\n\nMembers borrow books. See Q-001, OQ-2 and [the plan](docs/plan.md#open-questions).\n';

const statusesIn = (workspace) => findQuestions(workspace).map(({ status }) => status);
const keepsakesIn = (text: string) => text.split('keepsake').length;

function checkListing(workspace, source: string): void {
  const questions = findQuestions(workspace);
  if (!questions.some(({ layout }) => layout === 'thread')) {
    const said = ({ id, status, question, answer, range }) => [id, status, question, answer, range];
    assert.deepEqual(
      questions.map(said),
      parseDocument(source, { path: PLAN }).questions.map(said),
      'the list differs from the document',
    );
  }
  for (const question of questions) {
    assert.deepEqual(getQuestionAt(workspace, question.ref), { ok: true, value: question }, 'a ref names another');
  }
  for (const finding of validateWorkspace(workspace)) checkRanges(getFileText(workspace, finding.file), [finding]);
  checkWorkspaceApproval(workspace);
}

function checkComparing(workspace, source: string): void {
  const count = findQuestions(workspace).length;
  const kindsAfter = (changes) =>
    compareWorkspaces(workspace, updateWorkspace(workspace, changes)).changes.map(({ kind }) => kind);
  assert.deepEqual(kindsAfter({}), []);
  assert.deepEqual(findStaleAcrossFiles(workspace, workspace), []);
  assert.deepEqual(kindsAfter({ [PLAN]: null }), Array(count).fill('removed'), 'a deleted question is not missed');
  assert.deepEqual(
    kindsAfter({ [PLAN]: null, 'docs/draft.md': source }),
    Array(count).fill('moved'),
    'a renamed file changed a question',
  );
}

function checkChanged(before, { workspace, files }): void {
  for (const [path, { text, edits }] of Object.entries(files)) {
    assert.equal(applyEdits(getFileText(before, path), edits), text);
    assert.equal(getFileText(workspace, path), text);
    assert.ok(keepsakesIn(text) >= keepsakesIn(getFileText(before, path)), 'a change across files lost a word');
  }
}

function checkChanges(workspace, index: number): void {
  const { ref, status } = findQuestions(workspace)[index];
  findReferences(workspace, ref);
  const renumbered = renumberAcrossFiles(workspace, ref);
  if (renumbered.ok) {
    checkChanged(workspace, renumbered.value);
    assert.deepEqual(statusesIn(renumbered.value.workspace), statusesIn(workspace), 'renumbering changed a status');
    assert.equal(findQuestions(renumbered.value.workspace)[index].id, renumbered.value.id);
  }
  const integration = { date: '2026-01-01', author: 'Desk', targets: ['spec.md#loans'], content: 'Three weeks.' };
  const integrated = integrateAcrossFiles(workspace, ref, integration);
  if (integrated.ok && status === 'Resolved') assert.deepEqual(integrated.value.files, {});
  else if (integrated.ok) {
    checkChanged(workspace, integrated.value);
    assert.match(getFileText(integrated.value.workspace, 'spec.md'), /Members borrow books\..*Three weeks\./s);
    assert.deepEqual(
      statusesIn(integrated.value.workspace).sort(),
      statusesIn(workspace).with(index, 'Resolved').sort(),
      'integrating gave other statuses',
    );
  }
}

export function checkWorkspace(source: string): void {
  const workspace = createWorkspace({ [PLAN]: source, 'spec.md': SPEC }, { style: 'any' });
  const updated = updateWorkspace(createWorkspace({ 'spec.md': SPEC }, { style: 'any' }), { [PLAN]: source });
  assert.deepEqual(validateWorkspace(updated), validateWorkspace(workspace), 'an update differs from a fresh start');
  checkListing(workspace, source);
  checkComparing(workspace, source);
  const count = findQuestions(workspace).length;
  if (count > 0) checkChanges(workspace, source.length % count);
}
