import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import * as documents from '../../src/index.js';
import * as qfiles from '../../src/qfile/index.js';
import * as workspaces from '../../src/workspace/index.js';

const names = Object.keys({ ...documents, ...qfiles, ...workspaces }).filter((name) => /^[a-z]+[A-Z]/.test(name));
const FOR_PROGRAMMERS = new RegExp(`\\b(?:${names.join('|')})\\b|[Pp]ass force`);

/** The texts that advise a programmer, but are neither a remedy nor part of a `TypeError`. */
function strayAdvice(source: string): string[] {
  const found = [];
  const visit = (node) => {
    const callee = node.expression?.escapedText;
    if (node.arguments && ['TypeError', 'accepting'].includes(callee)) return;
    if (node.arguments && callee === 'refuseWith') return visit(node.arguments[1]);
    if ((ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) && FOR_PROGRAMMERS.test(node.text))
      found.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('x.ts', source, ts.ScriptTarget.Latest));
  return found;
}

test('advice that names a function is a remedy, which a host can replace', () => {
  const paths = ['document', 'qfile', 'workspace', 'tools'].flatMap((folder) =>
    readdirSync(`src/${folder}`, { recursive: true }).map((name) => `src/${folder}/${name}`),
  );
  expect(
    paths.filter((path) => path.endsWith('.ts')).flatMap((path) => strayAdvice(readFileSync(path, 'utf8'))),
  ).toEqual([]);
  expect(strayAdvice("refuse('x', 'Use editQuestion.')")).toEqual(['Use editQuestion.']);
});

test('describeFailure puts the advice of a host in place of the remedy', () => {
  const { error } = documents.removeQuestion('## Open Questions\n\n- Q1: Tabs? **Answer:** No\n', 'Q1');
  expect(error.remedy).toEqual({ kind: 'force', text: 'Pass force to remove it all the same.' });
  expect(documents.describeFailure(error, { force: 'Use --force.' })).toBe(
    'Q1 has an answer, which would be lost. Use --force.',
  );
  expect(documents.describeFailure(error, { answer: 'Click Answer.' })).toBe(error.message);
});
