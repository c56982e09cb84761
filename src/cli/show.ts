import { formatAsJson } from '../hosts/report/index.js';
import { findReferences, getFileText } from '../workspace/index.js';
import { defineCommand } from './command.js';
import { print, say } from './output.js';
import { ABOUT_NAMES, describePlace, findNamed } from './question.js';
import { reportRefusal } from './refusal.js';

export const command = defineCommand({
  usage: '<question>',
  takes: [1, 1],
  about: `Shows a question as it is written, what was read from it, and where it is cited.\n${ABOUT_NAMES}`,
  example: 'docs/plan.md#Q-004',
  flags: { format: { type: 'string', choices: ['text', 'json'], help: 'Default: text' } },
  async run({ args: [name = ''], flags, folder }) {
    const workspace = await folder.read();
    const found = findNamed(workspace, name);
    if (!found.ok) return reportRefusal(found.error);
    const question = found.value;
    const references = findReferences(workspace, question);
    if (flags.format === 'json') {
      print(formatAsJson({ ...question, references }));
      return 0;
    }
    const { path, range, status, owner, due, answer, targets, ref } = question;
    const values = {
      Status: status ?? 'unknown',
      Owner: owner,
      Due: due,
      Answer: answer,
      Targets: targets.join('\n'),
      'Cited in': references.map((each) => `${each.path}:${each.range.start.line}`).join('\n'),
      Ref: ref,
    };
    const written = getFileText(workspace, path)?.slice(range.start.offset, range.end.offset).trimEnd();
    say(`${describePlace(question)}\n\n${written}\n`);
    for (const [label, value] of Object.entries(values))
      if (value) say(`${label}:`.padEnd(10) + value.replaceAll('\n', '\n'.padEnd(11)));
    return 0;
  },
});
