import { findQuestions, listPaths, migrateAcrossFiles, type Workspace } from '../workspace/index.js';
import { defineCommand } from './command.js';
import { say } from './output.js';
import { selectPaths } from './paths.js';
import { reportRefusal } from './refusal.js';

export const command = defineCommand({
  usage: '<path...>',
  takes: [1, Infinity],
  about:
    'Rewrites the questions of documents as canonical sections. It refuses a file that would lose a word.\nCommit your work first, and read the diff.',
  example: 'docs --renumber --asked-by Unknown --date 2026-04-01',
  flags: {
    'asked-by': { type: 'string', value: 'NAME', help: 'For questions that name nobody' },
    date: { type: 'string', value: 'YYYY-MM-DD', help: 'For questions that have no date' },
    renumber: { type: 'boolean', help: 'Replace malformed and duplicated IDs' },
  },
  async run({ args, flags: { 'asked-by': askedBy, date, renumber }, folder, unreadable }) {
    const read = await folder.read();
    const isSelected = selectPaths(args, [...listPaths(read), ...unreadable]);
    const asking = findQuestions(read).filter(({ path, layout }) => layout !== 'thread' && isSelected(path));
    const paths = [...new Set(asking.map(({ path }) => path))];
    const options = { askedBy, date, renumber };
    const results = await folder.changeEach(
      paths.map((path) => (workspace: Workspace) => migrateAcrossFiles(workspace, path, options)),
    );
    for (const [index, result] of results.entries()) {
      if (!result.ok) {
        reportRefusal(result.error);
        continue;
      }
      for (const path of Object.keys(result.value.files)) say(`Rewrote ${path}`);
      for (const { text, range } of result.value.leftAlone)
        say(`${paths[index]}:${range.start.line} ${text} was left alone, as it may not mean the question.`);
    }
    if (results.every((result) => result.ok && Object.keys(result.value.files).length === 0))
      say('There is nothing to migrate.');
    return Number(results.some(({ ok }) => !ok) || [...unreadable].some(isSelected));
  },
});
