import {
  type FileReport,
  formatGithub,
  formatJson,
  formatSarif,
  formatText,
  splitByFile,
} from '../hosts/report/index.js';
import { type OpenedFolder, readOptions, writeBaseline } from '../node/index.js';
import {
  applyBaseline,
  type BaselineEntry,
  checkWorkspaceApproval,
  compareWorkspaces,
  createBaseline,
  fixAcrossFiles,
  getFileText,
  listPaths,
  updateWorkspace,
  validateWorkspace,
  type Workspace,
  type WorkspaceDiagnostic,
} from '../workspace/index.js';
import { defineCommand, UsageError } from './command.js';
import { askGit, prefixInRepository, today } from './environment.js';
import { hasColor, print, say, warn } from './output.js';
import { selectPaths } from './paths.js';
import { reportRefusal } from './refusal.js';

type CheckFinding = WorkspaceDiagnostic<string>;

function fromRepositoryRoot(reports: FileReport[]): FileReport[] {
  const prefix = prefixInRepository();
  return reports.map((report) => ({ ...report, path: prefix + report.path }));
}

const CHECK_FORMATS = {
  text: (reports: FileReport[]) => formatText(reports, { color: hasColor() }),
  json: formatJson,
  sarif: (reports: FileReport[]) => formatSarif(fromRepositoryRoot(reports)),
  github: (reports: FileReport[]) => formatGithub(fromRepositoryRoot(reports)),
};

function reportsOf(workspace: Workspace, findings: readonly CheckFinding[]): FileReport[] {
  return splitByFile(
    findings,
    Object.fromEntries(findings.map(({ file }) => [file, getFileText(workspace, file) ?? ''])),
  );
}

function mergeBaseWith(revision: string): string {
  const base = askGit('merge-base', '--end-of-options', revision, 'HEAD');
  if (base !== undefined) return base;
  throw new Error(
    `git finds no commit that HEAD shares with "${revision}". Check the name. In CI, fetch the whole history (fetch-depth: 0).`,
  );
}

/** Each file is written on its own, so one that is read-only holds up no other. Gives the exit status. */
async function fixFiles(folder: OpenedFolder, findings: readonly CheckFinding[], remark: typeof say): Promise<number> {
  const paths = [...new Set(findings.map(({ file }) => file))];
  const results = await folder.changeEach(
    paths.map((path) => (workspace: Workspace) => fixAcrossFiles(workspace, path)),
  );
  for (const result of results) {
    if (result.ok) for (const path of Object.keys(result.value.files)) remark(`Fixed ${path}`);
    else reportRefusal(result.error);
  }
  return Number(results.some(({ ok }) => !ok));
}

/** What holds approval, without the errors that are reported already. */
function approvalFindings(workspace: Workspace, reported: readonly CheckFinding[]): CheckFinding[] {
  const keyOf = ({ file, range, message }: CheckFinding): string => JSON.stringify([file, range.start.offset, message]);
  const known = new Set(reported.map(keyOf));
  return checkWorkspaceApproval(workspace, { today: today() })
    .reasons.map(({ path, ...reason }): CheckFinding => ({ ...reason, severity: 'error', file: path }))
    .filter((finding) => !known.has(keyOf(finding)));
}

function describeUnused(unused: readonly BaselineEntry[]): string {
  const lines = new Set(unused.map(({ path, code }) => `\n  ${path} ${code}`));
  const count = unused.length === 1 ? '1 entry of the baseline is' : `${unused.length} entries of the baseline are`;
  return `${count} no longer needed. Run "open-questions check --update-baseline".${[...lines].join('')}`;
}

export const command = defineCommand({
  usage: '[path...]',
  takes: [0, Infinity],
  about:
    'Checks documents and Q-files together, and fails on an error that the baseline does not accept.\nPaths narrow what is reported and fixed.',
  example: '--since origin/main --format github',
  flags: {
    fix: { type: 'boolean', help: 'Apply the safe fixes first' },
    since: { type: 'string', value: 'REVISION', help: 'Also fail on what was lost since the merge base with it' },
    approval: { type: 'boolean', help: 'Also fail on what holds approval, such as an open question' },
    strict: { type: 'boolean', help: 'Also fail on a warning' },
    'update-baseline': { type: 'boolean', help: "Accept today's findings in open-questions.baseline.json" },
    format: { type: 'string', choices: ['text', 'json', 'sarif', 'github'], help: 'Default: text' },
  },
  async run({ args, flags, folder, unreadable }) {
    const { since, format = 'text', 'update-baseline': isUpdate } = flags;
    if (isUpdate && (since !== undefined || flags.approval))
      throw new UsageError('A baseline accepts neither losses nor open questions. Leave out --since and --approval.');
    const remark = format === 'text' ? say : warn;
    const earlier = since === undefined ? undefined : await folder.read(mergeBaseWith(since));
    let workspace = await folder.read();
    const known = [...listPaths(workspace), ...unreadable, ...(earlier ? listPaths(earlier) : [])];
    const isSelected = selectPaths(args, known);
    if (known.length === 0) throw new Error('There is no Markdown file here that is not ignored.');
    const isChecked = (path: string): boolean => isSelected(path) && !unreadable.has(path);
    const selected = <T extends CheckFinding>(findings: T[]): T[] => findings.filter(({ file }) => isChecked(file));

    // A whole new baseline also replaces one that is damaged, as by a merge conflict.
    let { baseline = [] } = isUpdate && args.length === 0 ? {} : await readOptions('.');
    const maxFindings = isUpdate || baseline.length > 0 ? Infinity : undefined;
    const findAll = (): CheckFinding[] => selected(validateWorkspace(workspace, { maxFindings, today: today() }));
    const fixStatus = flags.fix ? await fixFiles(folder, findAll(), remark) : 0;
    if (flags.fix) workspace = await folder.read();
    const findings = findAll();
    if (isUpdate) {
      baseline = [...baseline.filter(({ path }) => !isChecked(path)), ...createBaseline(workspace, findings)];
      await writeBaseline('.', baseline);
    }
    const { remaining, unused } = applyBaseline(
      workspace,
      findings,
      baseline.filter(({ path }) => isChecked(path)),
    );

    // A file that cannot be read has not been deleted.
    const before = earlier && updateWorkspace(earlier, Object.fromEntries([...unreadable].map((path) => [path, null])));
    const losses = before ? selected(compareWorkspaces(before, workspace).diagnostics) : [];
    const held = flags.approval ? selected(approvalFindings(workspace, remaining)) : [];
    const reports = [
      ...(before
        ? reportsOf(
            before,
            losses.filter(({ revision }) => revision === 'before'),
          )
        : []),
      ...reportsOf(workspace, [...remaining, ...held, ...losses.filter(({ revision }) => revision === 'after')]),
    ];
    print(CHECK_FORMATS[format](reports));
    if (findings.length > remaining.length) remark(`Accepted by the baseline: ${findings.length - remaining.length}.`);
    if (unused.length > 0) remark(describeUnused(unused));
    const failing = flags.strict ? ['error', 'warning'] : ['error'];
    const hasErrors = reports.some(({ diagnostics }) => diagnostics.some(({ severity }) => failing.includes(severity)));
    return fixStatus || Number(hasErrors || [...unreadable].some(isSelected));
  },
});
