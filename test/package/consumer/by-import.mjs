import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { parseDocument, validateDocument } from 'open-questions';
import manifest from 'open-questions/package.json' with { type: 'json' };

const document = parseDocument(readFileSync('requirements.md', 'utf8'));
assert.equal(document.questions.length, 3);
assert.deepEqual(validateDocument(document), []);

// No host package is installed here, and every entry point loads all the same.
for (const path of Object.keys(manifest.exports).filter((each) => !each.endsWith('.json'))) {
  assert.notDeepEqual(Object.keys(await import(`open-questions${path.slice(1)}`)), []);
}
