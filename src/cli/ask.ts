import { addAcrossFiles } from '../workspace/index.js';
import { defineCommand } from './command.js';
import { today, userName } from './environment.js';
import { say } from './output.js';
import { pathInFolder } from './paths.js';
import { describePlace } from './question.js';
import { reportRefusal } from './refusal.js';

export const command = defineCommand({
  usage: '<path> <text>',
  takes: [2, 2],
  about:
    'Adds a question to a document, in the style of its neighbours. A new file is made.\nThe path of an Awaiting folder makes a Q-file.',
  example: 'docs/plan.md "Are there fines?" --owner Finance',
  flags: {
    title: { type: 'string', value: 'TEXT', help: 'Default: the start of the question, where a title is needed' },
    owner: { type: 'string', value: 'NAME', help: 'Who is to answer' },
    due: { type: 'string', value: 'YYYY-MM-DD', help: 'When the answer is needed' },
    blocking: { type: 'boolean', help: 'Say that it blocks' },
    into: {
      type: 'string',
      multiple: true,
      value: 'TARGET',
      help: 'A section that the answer belongs in. May be repeated',
    },
    by: { type: 'string', value: 'NAME', help: "Who asks. Default: git's user.name, where the file keeps that" },
  },
  async run({ args: [path = '', question = ''], flags: { title, owner, due, blocking, into, by }, folder }) {
    const input = { question, title, owner, due, blocking, targets: into, askedBy: by };
    const signature = { author: userName(), date: today() };
    const result = await folder.change((workspace) => addAcrossFiles(workspace, pathInFolder(path), input, signature));
    if (!result.ok) return reportRefusal(result.error);
    say(`Asked ${describePlace(result.value.question)}`);
    return 0;
  },
});
