// Lints, fixes, migrates and lists the questions of documents and Q-files. Exits with 0 if they are clean, with 1 if
// they have errors, and with 2 if it cannot run.
import { isUtf8 } from 'node:buffer';
import { chmodSync, readdirSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { detectMode, explainDocument, fixDocument, migrateDocument, summarize, validateDocument } from 'open-questions';
import {
  formatGithub,
  formatJson,
  formatQuestionMarkdown,
  formatQuestionTable,
  formatSarif,
  formatText,
  splitByFile,
} from 'open-questions/report';
import { createWorkspace, findQuestions, validateWorkspace } from 'open-questions/workspace';

const USAGE = `Usage: node lint.mjs [options] [file or folder]...

  --style NAME       canonical (default), any to keep your own layout and check its meaning, or auto to choose by file
  --explain          say how each heading, list and table was read and how to overrule it, and check nothing
  --list             print a table of the questions, narrowed by any of:
    --status NAMES     open, resolved or deferred, with commas between
    --owner NAME       who is to answer
    --text WORDS       in the ID, title, question or answer
    --path PATH        a file or a folder
    --blocking         only those that say that they block
    --overdue-on DATE  open, and due before this YYYY-MM-DD
    --markdown         print the table as Markdown, and nothing else
  --fix              apply the safe fixes
  --migrate          rewrite tables, lists and other styles as canonical sections
  --asked-by NAME    with --migrate: for questions that name nobody
  --date YYYY-MM-DD  with --migrate: for questions that have no date
  --renumber         with --migrate: replace malformed and duplicated IDs
  --root FOLDER      where paths in targets start from (default: the one folder given, or else here)
  --format NAME      text (default), json, sarif or github

With no file it lists and checks a sample. A file that you name is checked alone. The files in folders are checked
together, with citations and targets followed between them, and need no questions section.`;

const FORMATS = {
  text: (reports) => formatText(reports, { color: process.stdout.isTTY === true && !process.env.NO_COLOR }),
  json: formatJson,
  sarif: formatSarif,
  github: formatGithub,
};

const flag = { type: 'boolean' };
const text = { type: 'string' };
const OPTIONS = {
  list: flag,
  explain: flag,
  fix: flag,
  migrate: flag,
  renumber: flag,
  help: flag,
  'asked-by': text,
  date: text,
  format: text,
  style: text,
  root: text,
  status: text,
  owner: text,
  text,
  path: text,
  blocking: flag,
  'overdue-on': text,
  markdown: flag,
};

const STYLES = ['canonical', 'any', 'auto'];
const STATUSES = ['Open', 'Resolved', 'Deferred'];
const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
const ACTED_ON = /[\p{Cc}\u202A-\u202E\u2066-\u2069]|(?<=##)\[|(?<=^\s*:):/gu;

/** Beside a format for programs, remarks go to the standard error. */
function say(line, { format = 'text' }) {
  (format === 'text' ? console.log : console.error)(line.replace(ACTED_ON, '?'));
}

function fail(line) {
  console.error(line.replace(ACTED_ON, '?'));
  process.exitCode = 2;
}

function documentsIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && name !== '.git')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? documentsIn(path) : MARKDOWN.test(entry.name) ? [path] : [];
    });
}

/** Writes beside the file and then renames, so that a crash cannot leave half a document. */
function save(path, content) {
  const file = realpathSync(path);
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, content, { flag: 'wx' });
  chmodSync(draft, statSync(file).mode);
  renameSync(draft, file);
}

function optionsFor(path, { style }) {
  return { path, style };
}

function rewrite(path, source, flags) {
  let result = source;
  if (flags.migrate) {
    const migrated = migrateDocument(source, {
      path,
      askedBy: flags['asked-by'],
      date: flags.date,
      renumber: flags.renumber,
    });
    if (migrated.ok) result = migrated.value.text;
    else fail(`${path} was not migrated. ${migrated.error.message}`);
    for (const { text, range } of (migrated.ok && migrated.value.leftAlone) || []) {
      say(`${path}:${range.start.line} ${text} was left alone, as it may not mean the question.`, flags);
    }
  }
  return flags.fix ? fixDocument(result, optionsFor(path, flags)).text : result;
}

function filterOf(flags, root) {
  const status = flags.status?.split(',').map((name) => {
    const found = STATUSES.find((each) => each.toLowerCase() === name.trim().toLowerCase());
    if (found === undefined) throw new Error(`There is no status "${name}". Use open, resolved or deferred.`);
    return found;
  });
  const { owner, text, blocking, path } = flags;
  return { status, owner, text, blocking, overdueOn: flags['overdue-on'], path: path && relative(root, path) };
}

/** `paths` gives the path to show for each file of the workspace. */
function list(workspace, filter, paths, flags) {
  const questions = findQuestions(workspace, filter).map((each) => ({ ...each, path: paths[each.path] }));
  const table = flags.markdown
    ? formatQuestionMarkdown(questions)
    : formatQuestionTable(questions, { width: process.stdout.columns || undefined });
  ((flags.format ?? 'text') === 'text' ? process.stdout : process.stderr).write(table);
}

function describe(path, source, flags) {
  const { total, counts, awaitingAnswer, awaitingIntegration } = summarize(source, { path });
  say(path, flags);
  say(`Questions: ${total} (${counts.Open} open, ${counts.Resolved} resolved, ${counts.Deferred} deferred)`, flags);
  say(`Waiting: ${awaitingAnswer.length} for an answer, ${awaitingIntegration.length} for integration`, flags);
  say(`Mode: ${detectMode(source, { path })}`, flags);
}

function explain(given) {
  for (const path of given.flatMap((each) => (statSync(each).isDirectory() ? documentsIn(each) : [each]))) {
    for (const { range, role, rule, message, status, answer } of explainDocument(readFileSync(path, 'utf8'), {
      path,
    })) {
      say(`${path}:${range.start.line} ${role} (${rule}) ${message}`, {});
      for (const [name, value] of Object.entries({ status, answer })) {
        if (value !== undefined) say(`  ${name}, ${value.basis} (${value.rule}) ${value.message}`, {});
      }
    }
  }
}

/** Gives the text of a file, after any fixes and migration. */
function load(path, flags) {
  const bytes = readFileSync(path);
  const source = bytes.toString('utf8');
  const rewritten = rewrite(path, source, flags);
  if (!isUtf8(bytes) && (flags.fix || flags.migrate)) {
    fail(`${path} is not valid UTF-8, and was left as it is. Save it as UTF-8.`);
  } else if (!isUtf8(bytes)) {
    say(`${path} is not valid UTF-8, so some of its letters may be misread.`, flags);
  } else if (rewritten !== source) {
    save(path, rewritten);
    say(`Rewrote ${path}`, flags);
    return rewritten;
  }
  return source;
}

function check(given, flags) {
  const folders = given.filter((path) => statSync(path).isDirectory());
  const named = given.filter((path) => !folders.includes(path));
  const root = flags.root ?? (given.length === 1 ? folders[0] : undefined) ?? '.';
  const filter = filterOf(flags, root);
  const paths = Object.fromEntries(
    [...folders.flatMap(documentsIn), ...named].map((path) => [relative(root, path), path]),
  );
  if (Object.keys(paths).length === 0) throw new Error(`There is no Markdown file in ${given.join(', ')}.`);
  const sources = Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, load(path, flags)]));
  const workspace = createWorkspace(sources, { style: flags.style });
  if (flags.list || flags.markdown || Object.values(filter).some((value) => value !== undefined)) {
    list(workspace, filter, paths, flags);
  }
  return splitByFile(validateWorkspace(workspace), sources, paths).map((report) => {
    const { path, source } = report;
    if (!named.includes(path)) return report;
    if (flags.list && !flags.markdown) describe(path, source, flags);
    return { path, source, diagnostics: validateDocument(source, optionsFor(path, flags)) };
  });
}

function main() {
  // npm runs scripts in the package's folder, and paths are meant from the user's.
  if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const { format = 'text', style = 'canonical' } = values;
  if (values.help) return void console.log(USAGE);
  if (!Object.hasOwn(FORMATS, format)) {
    throw new Error(`There is no format "${format}". Use text, json, sarif or github.`);
  }
  if (!STYLES.includes(style)) throw new Error(`There is no style "${style}". Use canonical, any or auto.`);
  if (positionals.length === 0 && (values.fix || values.migrate)) {
    throw new Error('Name the files or folders to rewrite.');
  }
  const sample = relative('.', fileURLToPath(new URL('requirements.md', import.meta.url)));
  if (values.explain) return explain(positionals.length === 0 ? [sample] : positionals);
  const flags = { ...values, list: values.list || positionals.length === 0 };
  const reports = check(positionals.length === 0 ? [sample] : positionals, flags);
  if (values.markdown) return;
  process.stdout.write(FORMATS[format]?.(reports) ?? '');
  if (reports.some(({ diagnostics }) => diagnostics.some(({ severity }) => severity === 'error'))) {
    process.exitCode ??= 1;
  }
}

try {
  main();
} catch (error) {
  fail(`${error.message} (--help shows the options)`);
}
