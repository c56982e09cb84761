import type { Result } from '../index.js';
import { type ChangedQuestion, confirmAcrossFiles } from '../workspace/index.js';
import { defineCommand } from './command.js';
import { today, userName } from './environment.js';
import { say } from './output.js';
import { ABOUT_NAMES, describePlace, findNamed } from './question.js';
import { reportRefusal } from './refusal.js';

export const command = defineCommand({
  usage: '<question>',
  takes: [1, 1],
  about: `Records that the text which an answer went into still says what was decided. That ends a\nstale-answer finding, so read the text first.\n${ABOUT_NAMES}`,
  example: 'Q-004',
  flags: { by: { type: 'string', value: 'NAME', help: "Who confirms. Default: git's user.name" } },
  async run({ args: [name = ''], flags, folder }) {
    const signature = { date: today(), author: flags.by ?? userName() };
    const result = await folder.change((workspace): Result<ChangedQuestion> => {
      const found = findNamed(workspace, name);
      return found.ok ? confirmAcrossFiles(workspace, found.value, signature) : found;
    });
    if (!result.ok) return reportRefusal(result.error);
    say(`Confirmed ${describePlace(result.value.question)}`);
    for (const path of Object.keys(result.value.files)) say(`Changed ${path}`);
    return 0;
  },
});
