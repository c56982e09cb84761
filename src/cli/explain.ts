import { formatAsJson } from '../hosts/report/index.js';
import { explainDocument } from '../index.js';
import { findQuestions, getDocumentOptions, getFileText, listPaths } from '../workspace/index.js';
import { defineCommand, UsageError } from './command.js';
import { print, say } from './output.js';
import { selectPaths } from './paths.js';
import { splitLine } from './question.js';

export const command = defineCommand({
  usage: '<path>[:line]',
  takes: [1, 1],
  about: 'Says how each heading, list and table of a document was read, by which rule, and how to overrule it.',
  example: 'docs/plan.md:12',
  flags: { format: { type: 'string', choices: ['text', 'json'], help: 'Default: text' } },
  async run({ args: [given = ''], flags, folder }) {
    const { path, line } = splitLine(given);
    const workspace = await folder.read();
    selectPaths([path], listPaths(workspace));
    const source = getFileText(workspace, path);
    if (source === undefined) throw new UsageError(`${given} is a folder. Name a file.`);
    if (findQuestions(workspace, { path })[0]?.layout === 'thread')
      throw new UsageError(`${path} is a Q-file. Name a document.`);
    const found = explainDocument(source, getDocumentOptions(workspace, path)).filter(
      ({ range }) => line === undefined || (range.start.line <= line && line <= range.end.line),
    );
    if (flags.format === 'json') {
      print(formatAsJson(found));
      return 0;
    }
    if (found.length === 0) say(`${given} has nothing that could be a question, and no heading.`);
    for (const { range, role, rule, message, status, answer } of found) {
      say(`${path}:${range.start.line} ${role} (${rule}) ${message}`);
      for (const [name, value] of Object.entries({ status, answer }))
        if (value !== undefined) say(`  ${name}, ${value.basis} (${value.rule}) ${value.message}`);
    }
    return 0;
  },
});
