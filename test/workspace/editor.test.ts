import { expect, test } from 'vitest';
import { ignoreQuestion } from '../../src/index.js';
import {
  findAffectedPaths,
  getFileText,
  getTargetAt,
  integrateAcrossFiles,
  resolveCitation,
  suggestTargets,
  updateWorkspace,
  validateWorkspace,
} from '../../src/workspace/index.js';
import { crlf, read, SIGNED, unwrap } from '../document/samples.js';
import { open, SPEC } from './samples.js';

const SECTION = '## Open Questions\n\n';
const COMMENT = '<!-- open-questions-ignore -->';
const TABLE = `${SECTION}| ID | Question | Targets |\n|---|---|---|\n| Q-1 | Keys? | Doors; spec.md#9-storage |\n| Q-2 | Locks? | |\n\n## Doors\n\n## A | B\n`;

test.each([
  ['Doors;', ['q.md', 'Doors', 'Doors']],
  ['9-storage', ['spec.md', 'spec.md#9-storage', 'Storage']],
  ['Keys', undefined],
])('the target at %j in a cell is found', (words, expected) => {
  const found = getTargetAt(open({ 'q.md': TABLE, 'spec.md': SPEC }), { path: 'q.md', offset: TABLE.indexOf(words) });
  const written = found && TABLE.slice(found.range.start.offset, found.range.end.offset);
  expect(found && [found.path, written, ...found.sections.map(({ title }) => title)]).toEqual(expected);
});

test('the suggested targets leave out the questions, and a title that would end a cell', () => {
  const at = (offset) => suggestTargets(open({ 'q.md': TABLE, 'spec.md': SPEC }), { path: 'q.md', offset });
  expect(at(TABLE.indexOf('| |') + 2)).toEqual(['Doors', '#a--b', 'spec.md#']);
  expect(at(TABLE.indexOf('9-storage'))).toEqual(['spec.md#spec', 'spec.md#8-logging', 'spec.md#9-storage']);
  expect(at(0)).toEqual([]);
});

test.each(['Q-1: ', ''])('the passage of "%sWhich format?" leads to it, and is affected by its answer', (id) => {
  const text = `${SECTION}- ${id}Which format?\n  - Answer: JSON.\n  - Targets: spec.md#8-logging\n`;
  const question = { path: 'q.md', offset: text.indexOf('Which') };
  const { workspace } = unwrap(integrateAcrossFiles(open({ 'q.md': text, 'spec.md': SPEC }), question, SIGNED));
  const offset = getFileText(workspace, 'spec.md').indexOf('Source');
  expect(unwrap(resolveCitation(workspace, { path: 'spec.md', offset })).answer).toBe('JSON.');
  const after = updateWorkspace(workspace, { 'q.md': getFileText(workspace, 'q.md').replace('JSON', 'YAML') });
  expect(validateWorkspace(after, { path: 'spec.md' }).map(({ code }) => code)).toEqual(['stale-answer']);
  expect(findAffectedPaths(workspace, after)).toEqual(['q.md', 'spec.md']);
});

test.each([
  ['- Keys?  \n- Locks?\n', `- Keys? ${COMMENT}  \n- Locks?\n`],
  ['### Keys?\n\n### Locks?\n', `${COMMENT}\n### Keys?\n\n### Locks?\n`],
  ['| Question |\n|---|\n| Keys? |\n| Locks? |\n', `| Question |\n|---|\n| Keys? ${COMMENT} |\n| Locks? |\n`],
])('ignoreQuestion takes the first question out of %j', (before, after) => {
  const source = crlf(SECTION + before);
  const { text } = unwrap(ignoreQuestion(source, { offset: source.indexOf('Keys') }));
  expect([text, read(text).map(({ question }) => question)]).toEqual([crlf(SECTION + after), ['Locks?']]);
});

test('ignoreQuestion writes a comment of MDX there, and hides no other question', () => {
  const ignore = (source, words, options) => ignoreQuestion(source, { offset: source.indexOf(words) }, options);
  expect(unwrap(ignore(`${SECTION}- Keys?\n`, 'Keys', { path: 'a.mdx' })).text).toContain(
    '{/* open-questions-ignore */}',
  );
  const markers = 'It is [NEEDS CLARIFICATION: how wide?] and [NEEDS CLARIFICATION: how high?].\n';
  expect(ignore(markers, 'wide').error.code).toBe('unsafe-edit');
});
