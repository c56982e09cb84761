import { describe, expect, test } from 'vitest';
import * as ws from '../../src/workspace/index.js';
import { ask, plan } from '../document/samples.js';

const list = (...items) => `## Open Questions\n\n${items.map((item) => `- ${item}\n`).join('')}`;
const inBoth = (text, own) =>
  ws.createWorkspace(
    { 'a.md': text, 'b.md': text },
    { style: 'auto', overrides: (path) => (path === 'a.md' ? own : undefined) },
  );

describe('overrides', () => {
  test('change how a file is read, after an update too', () => {
    const text = '## Loose ends\n\n- Fees?\n';
    const workspace = ws.updateWorkspace(inBoth('', { vocabulary: { sections: ['Loose ends'] } }), {
      'a.md': text,
      'b.md': text,
    });
    expect(ws.findQuestions(workspace).map(({ path }) => path)).toEqual(['a.md']);
  });

  test('hold for linting, approval, comparing and locks', () => {
    const rules = { 'duplicate-id': 'off', 'unknown-reference': 'off' };
    const found = ws.validateWorkspace(inBoth(`See Q-9.\n\n${list('Q-1: Fees?', 'Q-1: Fines?')}`, { rules }));
    expect(found.map(({ file, code }) => `${file} ${code}`)).toEqual(['b.md unknown-reference', 'b.md duplicate-id']);
    const { reasons } = ws.checkWorkspaceApproval(
      inBoth(list('Fees?\n  - Status: Deferred'), { deferredBlocks: true }),
    );
    expect(reasons.map(({ path }) => path)).toEqual(['a.md']);
    const own = { allowRemoving: ['Open'], locked: ['Open Questions'] };
    const [before, after] = [inBoth(list('Fees?', 'Vans?'), own), inBoth(list('Fees?'), own)];
    expect(ws.compareWorkspaces(before, after).diagnostics.map(({ file }) => file)).toEqual(['b.md']);
    expect(['a.md', 'b.md'].map((path) => ws.addAcrossFiles(after, path, { question: 'Who?' }).ok)).toEqual([
      false,
      true,
    ]);
  });

  test('hold for fixes', () => {
    const workspace = inBoth(plan(ask({ status: 'open' })), {
      rules: { 'invalid-status': 'off', 'stray-text': 'off' },
    });
    expect(ws.fixAcrossFiles(workspace, 'a.md').value.files).toEqual({});
    expect(ws.fixAcrossFiles(workspace, 'b.md').value.files['b.md'].text).toBe(plan(ask()));
  });

  test('are checked', () => {
    expect(() => inBoth('', { styl: 'any' })).toThrow(/overrides.*styl/);
  });
});

test('links in other files follow a migration', () => {
  const workspace = ws.createWorkspace({
    'a.md': '## Open Questions\n\n### Q1: Fees?\n',
    'b.md': '[Fees](a.md#q1-fees)\n',
  });
  expect(ws.migrateAcrossFiles(workspace, 'a.md', { renumber: true }).value.files['b.md'].text).toBe(
    '[Fees](a.md#q-001-fees)\n',
  );
});

describe('a baseline', () => {
  function newIn(before, after) {
    const [old, current] = [before, after].map((text) => ws.createWorkspace({ 'a.md': text }, { style: 'auto' }));
    const baseline = ws.createBaseline(old, ws.validateWorkspace(old, { maxFindings: Infinity }));
    expect(baseline).not.toEqual([]);
    return ws.validateWorkspace(current, { baseline }).map(({ message }) => message);
  }
  const TWICE = list('Q-1: Fees?', 'Q-1: Fines?');

  test('outlasts a shift of lines, other line ends and other spacing', () => {
    expect(newIn(TWICE, `\uFEFFIntro.\n\n${TWICE.replaceAll('- ', '-   ')}`.replaceAll('\n', '\r\n'))).toEqual([]);
  });

  test('accepts one finding for each entry, also past the limit on findings', () => {
    const many = list(...Array(120).fill('Q-1: Fees?'));
    expect(newIn(many, `${many}- Q-1: Fees?\n`)).toHaveLength(1);
  });

  test('tells one missing field from another', () => {
    const without = (label) => plan(ask().replace(new RegExp(`\\*\\*${label}.*\n`), ''));
    expect(newIn(without('Date'), without('Asked by'))).toEqual([expect.stringContaining('no Asked by')]);
  });

  test('gives the entries that are no longer needed', () => {
    const workspace = ws.createWorkspace({ 'a.md': TWICE }, { style: 'any' });
    const baseline = ws.createBaseline(workspace, ws.validateWorkspace(workspace));
    expect(ws.applyBaseline(workspace, [], baseline).unused).toMatchObject([{ path: 'a.md', code: 'duplicate-id' }]);
  });
});
