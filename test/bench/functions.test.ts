import { expect, test } from 'vitest';
import { ENTRIES } from '../bundle.js';
import { CONSTANT, FUNCTIONS } from './functions.js';
import { inputsFor } from './inputs.js';

/** An export's functions: itself, its tools, prompts or resources, or its matchers. A plugin has its entry's name. */
function functionsIn(entry: string, name: string, value): string[] {
  if (name === 'default') return [entry.slice(entry.indexOf('/') + 1)];
  if (typeof value === 'function') return [name];
  const methodsOf = (object: object) => Object.keys(object).filter((key) => typeof object[key] === 'function');
  if (Array.isArray(value)) return value.filter((item) => methodsOf(item).length > 0).map((item) => item.name);
  return '_zod' in value ? [] : methodsOf(value);
}

test('the growth benchmark has every public function, and no other', async () => {
  const exported = new Set<string>();
  for (const entry of ENTRIES) {
    const module = await import(entry);
    for (const [name, value] of Object.entries(module)) {
      if (name !== 'default' && value === module.default) continue;
      for (const each of functionsIn(entry, name, value)) exported.add(each);
    }
  }
  expect(new Set([...Object.keys(FUNCTIONS).map((name) => name.split(',')[0]), ...CONSTANT])).toEqual(exported);
});

test('no call of the growth benchmark is refused, which would time nothing', () => {
  const inputs = inputsFor(20);
  const refused = Object.entries(FUNCTIONS).flatMap(([name, call]) => {
    const error = call(inputs)?.error;
    return error ? [`${name}: ${error.message}`] : [];
  });
  expect(refused).toEqual([]);
});
