import { zodFunction, zodResponsesFunction } from 'openai/helpers/zod';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { expect, test } from 'vitest';
import { tools } from '../../src/tools/tracker/index.js';
import { workspaceTools } from '../../src/tools/workspace/index.js';
import { findQuestions } from '../../src/workspace/index.js';
import { hour, Tracker } from '../model/tracker.js';
import { open, register, SPEC } from '../workspace/samples.js';

const ALL = [...tools, ...workspaceTools];
const CONTEXT = { now: hour(50) };

/** Runs a tool as a model in strict mode calls it: with `null` for each other field, through OpenAI's parser. */
function call(name, state, given) {
  const { strict } = ALL.find((tool) => tool.name === name);
  const nulls = Object.fromEntries(strict.jsonSchema.required.map((field) => [field, null]));
  const helper = zodResponsesFunction({ name, parameters: strict.inputSchema });
  return strict.run(state, helper.$parseRaw(JSON.stringify({ ...nulls, ...given })), CONTEXT);
}

test.each(ALL)("OpenAI's helpers take the strict form of $name", ({ name, jsonSchema, strict }) => {
  const { $schema: _, ...made } = zodFunction({ name, parameters: strict.inputSchema }).function.parameters;
  expect(made).toEqual(strict.jsonSchema);
  expect(toStrictJsonSchema(strict.jsonSchema)).toEqual(strict.jsonSchema);
  expect(made.required).toEqual(Object.keys(jsonSchema.properties));
  expect(made.required.filter((field) => !strict.inputSchema.shape[field].safeParse(null).success)).toEqual(
    jsonSchema.required ?? [],
  );
  for (const [field, { description = '' }] of Object.entries(jsonSchema.properties)) {
    if (field !== 'author')
      expect(JSON.stringify(made.properties[field])).toContain(JSON.stringify(description).slice(1, -1));
  }
});

test('null leaves the author alone, and the schema does not say otherwise', () => {
  const tracker = new Tracker();
  const id = tracker.ask('Which cache?', { author: 'Ada' });
  const updated = call('bn_question_update', tracker.store, { id, priority: 0 });
  expect(updated.value.value).toMatchObject({ title: 'Which cache?', author: 'Ada', priority: 0 });
  const { strict } = tools.find(({ name }) => name === 'bn_question_update');
  expect(JSON.stringify(strict.jsonSchema)).not.toContain('no one');
});

const workspace = open({ 'plan.md': register('spec.md#8-logging'), 'spec.md': SPEC });
const [{ ref }] = findQuestions(workspace);
const entry = { key: 'spec.md#8-logging', value: { markdown: '- Logs are JSON lines.', replaces: null } };

test('wordings by target come as a list', () => {
  const { files } = call('oq_integrate', workspace, { ref, content: [entry] }).value;
  expect(files['spec.md'].text).toContain('Each request is logged.\n\n- Logs are JSON lines.\n');
});

test('a list that has a key twice is refused, so that neither wording is dropped', () => {
  const { error } = call('oq_integrate', workspace, { ref, content: [entry, { ...entry, value: 'Other.' }] });
  expect(error).toEqual({ code: 'invalid-input', message: '"content" has a key twice. Give each once.' });
});

test('a list of texts stays a list', () => {
  const { files } = call('oq_integrate', workspace, { ref, targets: ['spec.md#9-storage'] }).value;
  expect(files['spec.md'].text).toContain('On disk.\n\nJSON lines.');
});
