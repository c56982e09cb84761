#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as model from 'open-questions/model';
import * as view from 'open-questions/view';
import { changeStore, loadStore } from './store-folder.mjs';

const text = (short) => ({ type: 'string', ...(short && { short }) });
const texts = (short) => ({ ...text(short), multiple: true });
const flag = { type: 'boolean' };
const COMMON = { human: { ...flag, short: 'H' }, help: { ...flag, short: 'h' }, dir: text(), actor: text() };
const FIELDS = { description: text('d'), priority: text('p'), tag: texts('t'), author: text('a') };
const FILTERS = {
  status: text(),
  tag: text('t'),
  priority: text('p'),
  author: text('a'),
  about: text(),
  open: flag,
  unanswered: flag,
  stale: flag,
};
const REASON = { reason: text() };
const ALIASES = new Map([
  ['q', 'question'],
  ['a', 'answer'],
]);

function unwrap(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** A command that runs one operation. `toInput` gets the options, then the arguments. */
function writes(args, options, operation, toInput, say) {
  async function run({ folder, actor }, values, positionals) {
    const input = toInput(values, ...positionals);
    const { value } = unwrap(await changeStore(folder, (store) => operation(store, input, { now: new Date(), actor })));
    return [value, () => say(value)];
  }
  return { args, options, run };
}

/** A command that only reads. `query` gives the data, and a function that words it. */
function reads(args, options, query) {
  return {
    args,
    options,
    run: ({ folder }, values, positionals) => query(loadStore(folder).store, values, ...positionals),
  };
}

const worded = (data, format) => [data, () => format(data)];
const detail = (store, id) => unwrap(model.showQuestion(store, id));
const withId = ({ tag, ...values }, id) => ({ id, ...values, ...(tag && { tags: tag }) });
const byId = (operation, say) => writes('<id>', REASON, operation, withId, say);
const nowIs = ({ id, status }) => `Question ${id} is ${status}`;

function checkLinkType({ type = 'questions' }) {
  if (type !== 'questions') throw new TypeError('The only link type is "questions".');
}

function toLink(values, id, entity_id) {
  checkLinkType(values);
  return { id, entity_id };
}

function toObservation({ kind, content, file, 'updated-at': updated_at }, id) {
  if ((content === undefined) === (file === undefined)) {
    throw new TypeError('Give either --content or --file (- for standard input).');
  }
  // A file that is not UTF-8 would look like a changed one, so it is an error.
  content ??= new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file === '-' ? 0 : file));
  return { id, kind, content, updated_at };
}

const COMMANDS = new Map(
  Object.entries({
    'question create': writes(
      '<title>',
      { ...FIELDS, about: texts() },
      model.createQuestion,
      ({ tag, ...values }, title) => ({ title, tags: tag, ...values }),
      ({ id }) => `Created question ${id}`,
    ),
    'question list': reads('', FILTERS, (store, filter) =>
      worded(model.listQuestions(store, filter), (questions) =>
        filter.stale
          ? view.formatStale(questions.map(({ id }) => detail(store, id)))
          : view.formatQuestionList(questions),
      ),
    ),
    'question show': reads('<id>', {}, (store, _, id) => worded(detail(store, id), view.formatQuestion)),
    'question search': reads('<query>', {}, (store, _, query) =>
      worded(model.searchQuestions(store, query), (hits) => view.formatSearch(query, hits)),
    ),
    'question update': writes(
      '<id>',
      { title: text(), status: text(), ...FIELDS, ...REASON },
      model.updateQuestion,
      withId,
      nowIs,
    ),
    'question close': byId(model.closeQuestion, nowIs),
    'question reopen': byId(model.reopenQuestion, nowIs),
    'question stale': byId(model.markStale, nowIs),
    'question delete': byId(model.deleteQuestion, ({ id }) => `Deleted question ${id}`),
    'answer create': writes(
      '<question-id> <content>',
      { author: text('a') },
      model.createAnswer,
      (values, question_id, content) => ({ question_id, content, ...values }),
      ({ id }) => `Created answer ${id}`,
    ),
    'answer list': reads('<question-id>', {}, (store, _, id) => worded(detail(store, id).answers, view.formatAnswers)),
    'answer show': reads('<id>', {}, (store, _, id) =>
      worded(unwrap(model.showAnswer(store, id)), (answer) => view.formatAnswers([answer])),
    ),
    'answer update': writes(
      '<id>',
      { content: text(), ...REASON },
      model.updateAnswer,
      withId,
      ({ id }) => `Updated answer ${id}`,
    ),
    'answer accept': byId(model.acceptAnswer, ({ id }) => `Answer ${id} marked as accepted`),
    'answer unaccept': byId(model.unacceptAnswer, ({ id }) => `Answer ${id} is not accepted`),
    'answer delete': byId(model.deleteAnswer, ({ id }) => `Deleted answer ${id}`),
    'link add': writes(
      '<question-id> <entity-id>',
      { type: text() },
      model.linkQuestion,
      toLink,
      (link) => `Linked ${link.question_id}`,
    ),
    'link remove': writes(
      '<question-id> <entity-id>',
      { type: text() },
      model.unlinkQuestion,
      toLink,
      (link) => `Unlinked ${link.question_id}`,
    ),
    'link list': reads('<entity-id>', { type: text() }, (store, values, id) => {
      checkLinkType(values);
      return worded(model.traceEntity(store, id), (details) => view.formatTrace(id, details));
    }),
    'entity observe': writes(
      '<id>',
      { kind: text(), content: text(), file: text(), 'updated-at': text() },
      model.observeEntity,
      toObservation,
      ({ stale }) => (stale.length > 0 ? `Now stale: ${view.formatQuestionList(stale)}` : 'No question went stale.'),
    ),
    'log dismiss': byId(model.dismissChange, ({ id }) => `Dismissed the change ${id}`),
    ready: reads('[task-id...]', {}, (store, _, ...ids) =>
      worded(model.checkReadiness(store, ids.length > 0 ? ids : undefined), view.formatReady),
    ),
    orient: reads('', {}, (store) => worded(model.orient(store), view.formatOrientation)),
  }),
);

function usage([name, { args, options }]) {
  const flags = Object.entries(options).map(
    ([option, { short, type }]) => `[${short ? `-${short}|` : ''}--${option}${type === 'string' ? ' …' : ''}]`,
  );
  return [name, args, ...flags].filter(Boolean).join(' ');
}

const HELP = `Usage: tracker-cli.mjs <command> [-H] [--dir folder] [--actor name]

${[...COMMANDS].map((entry) => `  ${usage(entry)}`).join('\n')}

q and a stand for question and answer. Output is JSON, or text for people with -H.
The folder is --dir, $QUESTIONS_DIR or .questions. Put -- before a title or an answer that starts with a dash.`;

async function main(args) {
  const loose = parseArgs({ args, options: COMMON, strict: false });
  const [group, action] = loose.positionals;
  const name = COMMANDS.has(group) ? group : `${ALIASES.get(group) ?? group} ${action}`;
  const command = COMMANDS.get(name);
  if (!command && (loose.values.help || group === undefined)) return HELP;
  if (!command) throw new TypeError(`Unknown command.\n\n${HELP}`);
  const options = { ...COMMON, ...command.options };
  const parsed = parseArgs({ args, options, allowPositionals: true, tokens: true });
  const singles = parsed.tokens.map((token) => token.name).filter((option) => option && !options[option].multiple);
  const repeated = singles.find((option, index) => singles.indexOf(option) !== index);
  if (repeated) throw new TypeError(`Give --${repeated} only once.`);
  const { human, help, dir, actor = process.env.QUESTIONS_ACTOR, ...values } = parsed.values;
  const positionals = parsed.positionals.slice(name.split(' ').length);
  if (help) return `Usage: ${usage([name, command])}`;
  if (!command.args.endsWith('...]') && positionals.length !== command.args.split('<').length - 1) {
    throw new TypeError(`Usage: ${usage([name, command])}\nPut quotes around text that has spaces.`);
  }
  if (/^\d+$/.test(values.priority)) values.priority = Number(values.priority);
  const [data, word] = await command.run(
    { folder: dir || process.env.QUESTIONS_DIR || '.questions', actor },
    values,
    positionals,
  );
  return human ? word() : view.formatData(data);
}

try {
  console.log(await main(process.argv.slice(2)));
} catch (error) {
  console.error(error.message);
  process.exitCode = error instanceof TypeError ? 2 : 1;
}
