import type { Result } from '../index.js';
import { type ChangedQuestion, editAcrossFiles, integrateAcrossFiles } from '../workspace/index.js';
import { defineCommand, UsageError } from './command.js';
import { today, userName } from './environment.js';
import { say } from './output.js';
import { ABOUT_NAMES, describePlace, findNamed } from './question.js';
import { refusal, reportRefusal } from './refusal.js';

/** Two changes as one, in the order of writing of the second. Only the texts are written, so the edits are not joined. */
function joinChanges(first: ChangedQuestion, second: ChangedQuestion): ChangedQuestion {
  const untouched = Object.entries(first.files).filter(
    ([path]) => !Object.hasOwn(second.files, path) && !second.removed.includes(path),
  );
  return {
    ...second,
    files: { ...Object.fromEntries(untouched), ...second.files },
    removed: [...first.removed, ...second.removed],
  };
}

export const command = defineCommand({
  usage: '<question> [text]',
  takes: [1, 2],
  about: `Records an answer. The question stays open unless you resolve it, or it is a marker.\n${ABOUT_NAMES}`,
  example: 'Q-004 "Three weeks." --into "spec.md#loans"',
  flags: {
    choice: { type: 'string', value: 'LABEL', help: 'Pick one of its choices. The text may then be left out' },
    resolve: { type: 'boolean', help: 'Also set it Resolved, and write the answer into its targets' },
    into: {
      type: 'string',
      multiple: true,
      value: 'TARGET',
      help: 'Resolve it, and write the answer there. May be repeated',
    },
    by: { type: 'string', value: 'NAME', help: "Who answers. A source line has git's user.name by default" },
    force: { type: 'boolean', help: 'Replace an answer that is there' },
  },
  async run({ args: [name = '', answer], flags: { choice, resolve, into, by, force }, folder }) {
    if (answer === undefined && choice === undefined) throw new UsageError('Give the answer, or --choice.');
    const [date, author] = [today(), by ?? userName()];
    const result = await folder.change((workspace): Result<ChangedQuestion> => {
      const found = findNamed(workspace, name);
      if (!found.ok) return found;
      const question = found.value;
      const hasFields = question.layout !== 'thread' && question.layout !== 'marker';
      if (answer?.trim() === '') return refusal('The answer is empty.');
      if (hasFields && !force && ![answer?.trim(), ''].includes(question.answer))
        return refusal(`${describePlace(question)} has the answer "${question.answer}". Add --force to replace it.`);
      const isIntegrated = into !== undefined || (resolve && question.targets.length > 0);
      if (isIntegrated && (question.status === 'Resolved' || question.layout === 'marker'))
        return refusal(
          `${describePlace(question)} is ${hasFields ? 'Resolved already. Set it Open in its file first' : 'not one that can be written into a section. Leave out --into'}.`,
        );
      const patch = {
        answer,
        choice,
        answeredBy: hasFields ? by : undefined,
        status: resolve && !isIntegrated ? ('Resolved' as const) : undefined,
      };
      const edited = editAcrossFiles(workspace, question, patch, { date, force });
      if (!edited.ok || !isIntegrated) return edited;
      const done = integrateAcrossFiles(edited.value.workspace, edited.value.question, {
        targets: into,
        date,
        author,
        force,
      });
      return done.ok ? { ok: true, value: joinChanges(edited.value, done.value) } : done;
    });
    if (!result.ok) return reportRefusal(result.error);
    const { question, files } = result.value;
    say(`${question.status === 'Resolved' ? 'Resolved' : 'Answered'} ${describePlace(question)}`);
    for (const path of Object.keys(files)) if (path !== question.path) say(`Changed ${path}`);
    return 0;
  },
});
