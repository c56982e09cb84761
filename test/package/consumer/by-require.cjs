const assert = require('node:assert/strict');
const { readFileSync } = require('node:fs');
const { fixDocument, validateDocument } = require('open-questions');
const { exports: exported } = require('open-questions/package.json');

const source = readFileSync('requirements.md', 'utf8');
const untidy = source.replace('** Open', '** open');
assert.equal(validateDocument(untidy)[0].code, 'invalid-status');
assert.equal(fixDocument(untidy).text, source);

// Node gives `require` and `import` one copy, so a workspace or a store from either fits the other.
for (const path of Object.keys(exported).filter((each) => !each.endsWith('.json'))) {
  const name = `open-questions${path.slice(1)}`;
  const required = require(name);
  import(name).then((imported) => {
    for (const key of Object.keys(imported)) assert.equal(required[key], imported[key], `${key} of ${name}`);
  });
}
