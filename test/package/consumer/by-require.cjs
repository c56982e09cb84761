const assert = require('node:assert/strict');
const { readFileSync } = require('node:fs');
const { fixDocument, validateDocument } = require('open-questions');

const source = readFileSync('requirements.md', 'utf8');
const untidy = source.replace('** Open', '** open');
assert.equal(validateDocument(untidy)[0].code, 'invalid-status');
assert.equal(fixDocument(untidy).text, source);
