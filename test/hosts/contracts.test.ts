import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import plugin from '../../src/hosts/eslint.js';
import { emptyStore } from '../../src/model/index.js';
import { tools } from '../../src/tools/tracker/index.js';
import { workspaceTools } from '../../src/tools/workspace/index.js';

test("the ESLint plugin has the package's version, which ends ESLint's cache at an upgrade", () => {
  expect(plugin.meta.version).toBe(manifest.version);
});

test.each([...tools, ...workspaceTools])(
  '$name has only whole patterns, and no bounds when strict',
  ({ jsonSchema, strict }) => {
    expect(JSON.stringify([jsonSchema, strict.jsonSchema])).not.toMatch(/"pattern":"[^^]/);
    expect(JSON.stringify(strict.jsonSchema)).not.toMatch(/"(?:minimum|maximum)"/);
  },
);

test('blank text and a number out of bounds are still refused', () => {
  const { strict } = tools[0];
  expect(strict.jsonSchema.properties.priority.anyOf[0]).toMatchObject({
    type: 'integer',
    description: expect.stringContaining('From 0 to 4.'),
  });
  const refused = strict.run(emptyStore(), { title: ' ', priority: 5 }, { now: new Date() });
  expect(refused.error.message).toMatch(/not blank.*0 to 4/);
});
