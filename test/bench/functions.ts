// A call of every public function on a growing input. After a comma, a name says which input.
import markdown from '@eslint/markdown';
import { Linter } from 'eslint';
import * as oq from 'open-questions';
import * as convert from 'open-questions/convert';
import eslintPlugin from 'open-questions/eslint';
import markdownlintRules from 'open-questions/markdownlint';
import { assertValidDocument, matchers } from 'open-questions/matchers';
import * as model from 'open-questions/model';
import * as qfile from 'open-questions/qfile';
import remarkPlugin from 'open-questions/remark';
import * as report from 'open-questions/report';
import { judgeChange, scoreChange } from 'open-questions/staleness';
import { prompts, resources, tools } from 'open-questions/tools';
import * as view from 'open-questions/view';
import * as ws from 'open-questions/workspace';
import { workspaceTools } from 'open-questions/workspace/tools';
import type { Inputs } from './inputs.js';
import { done, NOW, SIGNATURE } from './samples.js';

type Jobs = Record<string, (inputs: Inputs) => unknown>;

/** These take nothing that grows. */
export const CONSTANT = ['emptyStore', 'createToolkit', 'getDocumentOptions'];

const NEW = { question: 'What else?', title: 'More', askedBy: 'Ann', date: '2026-03-05', targets: ['Section 2'] };
const PATH = 'Questions/Awaiting/Q1_queue.md';
const LOGGED = { time: '2026-03-05 10:00:00', number: 1, tool: 'Bash' };
const RULES = Object.fromEntries(Object.keys(eslintPlugin.rules).map((code) => [`oq/${code}`, 'warn' as const]));

/** The same call of several functions of one entry point. */
function each(entry: object, names: string, argumentsOf: (inputs: Inputs) => unknown[]): Jobs {
  return Object.fromEntries(names.split(' ').map((name) => [name, (inputs) => entry[name](...argumentsOf(inputs))]));
}

const byName = (list, method: string) => Object.fromEntries(list.map((item) => [item.name, item[method]]));
const run = byName([...tools, ...workspaceTools], 'run');
const render = byName(prompts, 'render');

/** Reads every page. The subject is new each time, so that it remembers no list. */
function pageThrough(name: string, subject: object, input: object): void {
  let cursor: string | undefined;
  do cursor = done(run[name](subject, { ...input, limit: 10, cursor }, NOW)).value.next_cursor;
  while (cursor);
}
const freshStore = (x: Inputs) => done(model.createQuestion(x.store(), { title: 'New?' }, NOW)).store;
function withFindings(x: Inputs) {
  const workspace = ws.createWorkspace({ 'a.md': x.untidy() });
  return [workspace, ws.validateWorkspace(workspace, { maxFindings: Infinity })] as const;
}

const freshWorkspace = (x: Inputs) => ws.updateWorkspace(x.workspace(), {});

const DOCUMENTS: Jobs = {
  ...each(
    oq,
    'parseDocument explainDocument validateDocument checkApproval detectMode summarize planIntegration',
    (x) => [x.document()],
  ),
  ...each(oq, 'compareRevisions findStaleAnswers', (x) => [x.document(), x.resolved()]),
  'validateDocument, one range': (x) => oq.validateDocument(x.oneRange()[0]),
  'compareRevisions, one range': (x) =>
    oq.compareRevisions(x.oneRange()[0].replaceAll('Resolved', 'Open'), x.oneRange()[1]),
  'findStaleAnswers, one range': (x) => oq.findStaleAnswers(...x.oneRange()),
  'findStaleAnswers, many ranges': (x) => oq.findStaleAnswers(...x.manyRanges()),
  addQuestion: (x) => oq.addQuestion(x.items(), NEW),
  addQuestions: (x) => oq.addQuestions('# Plan\n', Array(x.count).fill(NEW)),
  applyEdits: (x) =>
    oq.applyEdits(
      x.words(),
      x.ids.map((text, start) => ({ start, end: start, text })),
    ),
  confirmAnswer: (x) => done(oq.confirmAnswer(x.stale(), 'Q-001', SIGNATURE)),
  'findStaleAnswers, stale passages': (x) => oq.findStaleAnswers(x.stale().replaceAll(' Or not.', ''), x.stale()),
  'validateDocument, stale passages': (x) => oq.validateDocument(x.stale()),
  describeFailure: (x) =>
    oq.describeFailure({ code: 'x', message: x.words(), remedy: { kind: 'lint', text: '.' } }, { lint: 'Check.' }),
  editQuestion: (x) => oq.editQuestion(x.document(), 'Q-001', { answer: 'No.' }),
  editQuestions: (x) =>
    oq.editQuestions(
      x.document(),
      x.ids.map((id) => ({ id, patch: { answer: 'No.' } })),
    ),
  fixDocument: (x) => oq.fixDocument(x.untidy()),
  integrateAnswer: (x) => oq.integrateAnswer(x.document(), 'Q-001', SIGNATURE),
  integrateAnswers: (x) => oq.integrateAnswers(x.document(), x.ids, SIGNATURE),
  logRevision: (x) => oq.logRevision(x.items(), { ...SIGNATURE, changes: 'Reviewed.' }),
  ignoreQuestion: (x) => oq.ignoreQuestion(x.document(), 'Q-002'),
  mergeDocuments: (x) => oq.mergeDocuments(x.items(), x.items().replaceAll('1 kept', '1 held'), `${x.items()}- Why?\n`),
  migrateDocument: (x) => oq.migrateDocument(x.items()),
  removeQuestion: (x) => oq.removeQuestion(x.document(), 'Q-002', { force: true }),
  renumberQuestion: (x) => oq.renumberQuestion(x.document(), 'Q-001', 'Q-999999'),
  resolveMarker: (x) =>
    oq.resolveMarker(x.markers(), { offset: x.markers().indexOf('[') }, { answer: 'Yes', date: '2026-03-05' }),
  resolveTarget: (x) => oq.resolveTarget(x.oneRange()[0], 'Aera 1'),
  serializeQuestions: (x) => oq.serializeQuestions(x.questions()),
};

const THREADS: Jobs = {
  ...each(qfile, 'parseQFile validateQFile pendingResponses', (x) => [x.thread()]),
  ...each(qfile, 'classifyResponse parseQFileName', (x) => [x.words()]),
  addUserResponse: (x) => qfile.addUserResponse(x.thread(), { text: 'Why?' }),
  appendAgentResponse: (x) => qfile.appendAgentResponse(x.thread(), { agent: 'claude', text: 'Done.' }),
  createQFile: (x) => qfile.createQFile({ agent: 'claude', number: 1, question: x.words() }),
  fixQFile: (x) => qfile.fixQFile(x.thread().replaceAll('</user_response>', '')),
  formatCommitSubject: (x) => qfile.formatCommitSubject({ number: 1, description: x.words() }),
  formatDaemonMessage: (x) => qfile.formatDaemonMessage({ kind: 're-prompt', path: `${x.words()}/${PATH}` }),
  formatPermissionLogLine: (x) => qfile.formatPermissionLogLine({ ...LOGGED, command: x.words() }),
  formatQFileName: (x) => qfile.formatQFileName(1, x.words()),
  nextQuestionNumber: (x) => qfile.nextQuestionNumber(x.queue().map(({ path }) => path)),
  parseCommitSubject: (x) => qfile.parseCommitSubject(`Implemented Q1: ${x.words()}`),
  parseDaemonMessage: (x) => qfile.parseDaemonMessage(`resolve ${x.words()}/${PATH}`),
  parsePermissionLogLine: (x) =>
    qfile.parsePermissionLogLine(qfile.formatPermissionLogLine({ ...LOGGED, command: x.words() })),
  planMove: (x) => qfile.planMove({ path: PATH, source: x.thread() }, 'resolved'),
  reviewQueue: (x) => qfile.reviewQueue(x.queue()),
  serializeQFile: (x) => qfile.serializeQFile(qfile.parseQFile(x.thread())),
  ...each({ judgeChange, scoreChange }, 'judgeChange scoreChange', (x) => [x.words(), `A ${x.words()}!`]),
};

const MODEL: Jobs = {
  ...each(model, 'checkReadiness listLog listQuestions orient serializeStore', (x) => [x.store()]),
  ...each(model, 'getQuestion listAnswers showQuestion', (x) => [x.store(), x.records().id]),
  ...each(model, 'getEntity softBlockers traceEntity', (x) => [x.store(), 'task']),
  ...each(model, 'findSimilarQuestions searchQuestions', (x) => [x.store(), 'why']),
  ...each(model, 'closeQuestion deleteQuestion markStale', (x) => [x.store(), { id: x.records().id }, NOW]),
  ...each(model, 'acceptAnswer unacceptAnswer deleteAnswer', (x) => [x.store(), { id: x.records().answer }, NOW]),
  createAnswer: (x) => model.createAnswer(x.store(), { question_id: x.records().id, content: 'No.' }, NOW),
  createQuestion: (x) => model.createQuestion(x.store(), { title: 'Why?', about: x.ids }, NOW),
  dismissChange: (x) => model.dismissChange(x.store(), { id: model.listLog(x.store())[1].id }, NOW),
  linkQuestion: (x) => model.linkQuestion(x.store(), { id: x.records().id, entity_id: 'other' }, NOW),
  observeEntity: (x) => model.observeEntity(x.store(), { id: 'task', kind: 'task', content: 'Nothing alike.' }, NOW),
  parseStore: (x) => model.parseStore(x.saved()),
  reopenQuestion: (x) => model.reopenQuestion(x.store(), { id: x.records().closed }, NOW),
  showAnswer: (x) => model.showAnswer(x.store(), x.records().answer),
  unlinkQuestion: (x) => model.unlinkQuestion(x.store(), { id: x.records().id, entity_id: 'task' }, NOW),
  updateAnswer: (x) => model.updateAnswer(x.store(), { id: x.records().answer, content: x.words() }, NOW),
  updateQuestion: (x) => model.updateQuestion(x.store(), { id: x.records().id, tags: x.ids }, NOW),
  exportToDocument: (x) =>
    convert.exportToDocument(x.store(), x.records().ids, '# Plan\n', { name: 'plan', targets: ['Plan'] }),
  exportToQFile: (x) => convert.exportToQFile(x.store(), x.records().id, { number: 1 }),
  importDocument: (x) => convert.importDocument(model.emptyStore(), x.document(), NOW, { name: 'plan' }),
  importQFile: (x) => convert.importQFile(model.emptyStore(), x.thread(), NOW),
  'importQFile, again': (x) => {
    const { store } = done(convert.importQFile(model.emptyStore(), x.thread(), NOW));
    return convert.importQFile(store, `**RESOLVED**\n\n${x.thread().replaceAll('batch', 'part')}`, NOW);
  },
};

const WORKSPACE: Jobs = {
  createWorkspace: (x) => ws.createWorkspace(x.files()),
  ...each(ws, 'checkWorkspaceApproval findQuestions summarizeWorkspace validateWorkspace', (x) => [freshWorkspace(x)]),
  ...each(ws, 'compareWorkspaces findStaleAcrossFiles', (x) => [x.workspace(), x.changedWorkspace()]),
  ...each(ws, 'findReferences getQuestionAt', (x) => [freshWorkspace(x), x.ref()]),
  ...each(ws, 'getTargetAt suggestTargets', (x) => [
    ws.createWorkspace({ 'a.md': x.document() }),
    { path: 'a.md', offset: x.document().lastIndexOf('- Section') + 2 },
  ]),
  findAffectedPaths: (x) => ws.findAffectedPaths(x.workspace(), x.changedWorkspace()),
  resolveCitation: (x) =>
    ws.resolveCitation(freshWorkspace(x), {
      path: 'docs/0.md',
      offset: ws.getFileText(x.workspace(), 'docs/0.md').indexOf('Q-001'),
    }),
  'findStaleAcrossFiles, one range': (x) =>
    ws.findStaleAcrossFiles(...x.oneRange().map((text) => ws.createWorkspace({ 'a.md': text }))),
  ...each(ws, 'fixAcrossFiles migrateAcrossFiles', (x) => [ws.createWorkspace({ 'a.md': x.untidy() }), 'a.md']),
  createBaseline: (x) => ws.createBaseline(...withFindings(x)),
  applyBaseline: (x) => ws.applyBaseline(...withFindings(x), ws.createBaseline(...withFindings(x))),
  addAcrossFiles: (x) => ws.addAcrossFiles(freshWorkspace(x), 'new.md', { question: 'Who pays?' }),
  editAcrossFiles: (x) => ws.editAcrossFiles(freshWorkspace(x), x.ref(), { answer: 'No.' }),
  removeAcrossFiles: (x) => ws.removeAcrossFiles(freshWorkspace(x), x.ref(), { force: true }),
  moveAcrossFiles: (x) => ws.moveAcrossFiles(freshWorkspace(x), x.ref(), { to: 'log.md' }),
  confirmAcrossFiles: (x) => done(ws.confirmAcrossFiles(ws.createWorkspace({ 'a.md': x.stale() }), 'Q-001', SIGNATURE)),
  // Each revision adds a file, so the revisions and the files grow together.
  traceQuestions: (x) =>
    ws.traceQuestions(
      x.ids.map((id) => ({ ...SIGNATURE, changes: { [`${id}.md`]: `## Open Questions\n\n- ${id}: Why?\n` } })),
    ),
  findSimilar: (x) => ws.findSimilar(freshWorkspace(x), 'How long is a record kept?'),
  listPaths: (x) => ws.listPaths(freshWorkspace(x)),
  getFileText: (x) => ws.getFileText(x.workspace(), PATH),
  integrateAcrossFiles: (x) => ws.integrateAcrossFiles(freshWorkspace(x), x.ref(), SIGNATURE),
  renumberAcrossFiles: (x) => ws.renumberAcrossFiles(freshWorkspace(x), x.ref(), 'Q-999999'),
  updateWorkspace: (x) => ws.updateWorkspace(x.workspace(), { [PATH]: null }),
  'oq_list, every page': (x) => pageThrough('oq_list', freshWorkspace(x), {}),
  'oq_list, every page of one file': (x) => pageThrough('oq_list', ws.createWorkspace({ 'a.md': x.items() }), {}),
  'oq_check, every page': (x) => pageThrough('oq_check', freshWorkspace(x), {}),
  'oq_plan_integration, every page': (x) => pageThrough('oq_plan_integration', freshWorkspace(x), {}),
  ...each(run, 'oq_show oq_integrate', (x) => [freshWorkspace(x), { ref: x.ref() }, NOW]),
  'oq_list_stale, every page': (x) => pageThrough('oq_list_stale', ws.createWorkspace({ 'a.md': x.stale() }), {}),
  oq_confirm: (x) => {
    const workspace = ws.createWorkspace({ 'a.md': x.stale() });
    return done(run.oq_confirm(workspace, { ref: ws.findQuestions(workspace)[0].ref }, NOW));
  },
  oq_ask: (x) =>
    run.oq_ask(freshWorkspace(x), { path: 'docs/0.md', question: 'What else?', targets: ['Section 2'] }, NOW),
  oq_answer: (x) =>
    run.oq_answer(freshWorkspace(x), { ref: ws.findQuestions(x.workspace())[0].ref, answer: 'No.' }, NOW),
  oq_set_status: (x) => run.oq_set_status(freshWorkspace(x), { ref: x.ref(), status: 'Deferred' }, NOW),
};

const HOSTS: Jobs = {
  ...each(report, 'formatGithub formatJson formatSarif formatText', (x) => [[x.report()]]),
  escapeForTerminal: (x) => report.escapeForTerminal(x.untidy()),
  formatAsJson: (x) => report.formatAsJson(x.questions()),
  ...each(report, 'formatQuestionMarkdown formatQuestionTable', (x) => [x.questions()]),
  splitByFile: (x) => {
    const spread = x.report().diagnostics.map((found, index) => ({ ...found, file: x.ids[index % x.ids.length] }));
    return report.splitByFile(spread, Object.fromEntries(x.ids.map((id) => [id, ''])));
  },
  toLspDiagnostics: (x) => report.toLspDiagnostics(x.report()),
  // The plugins are timed without their hosts' parsers, which are not linear.
  remark: (x) => remarkPlugin.call(null)(null, { toString: x.untidy, message: () => ({}) }),
  markdownlint: (x) => {
    const tokens = [{ type: 'content', text: x.untidy() }];
    const params = { name: 'plan.md', config: {}, lines: [], frontMatterLines: [], parsers: { micromark: { tokens } } };
    for (const rule of markdownlintRules) rule.function(params, () => {});
  },
  eslint: (x) => {
    const language = Object.create(markdown.languages.commonmark, {
      parse: { value: () => ({ ok: true, ast: rootOf(x.untidy()) }) },
    });
    const plugins = { oq: eslintPlugin, bare: { languages: { language } } };
    return new Linter().verify(x.untidy(), { plugins, language: 'bare/language', rules: RULES });
  },
  assertValidDocument: (x) => assertValidDocument(x.document()),
  ...each(matchers, 'toHaveValidQuestions toBeReadyForApproval', (x) => [x.untidy()]),
  toPreserveQuestionsOf: (x) => matchers.toPreserveQuestionsOf(x.resolved(), x.document()),
  toBeValidQFile: (x) => matchers.toBeValidQFile(x.thread()),
  'bn_question_list, every page': (x) => pageThrough('bn_question_list', freshStore(x), {}),
  'bn_question_search, every page': (x) => pageThrough('bn_question_search', freshStore(x), { query: 'why' }),
  'bn_question_show, every page': (x) => pageThrough('bn_question_show', freshStore(x), { id: x.records().id }),
  'bn_answer_list, every page': (x) => pageThrough('bn_answer_list', freshStore(x), { question_id: x.records().id }),
  ...each(run, 'bn_question_update bn_question_close', (x) => [x.store(), { id: x.records().id }, NOW]),
  bn_question_create: (x) => run.bn_question_create(x.store(), { title: 'Why?' }, NOW),
  bn_answer_create: (x) => run.bn_answer_create(x.store(), { question_id: x.records().id, content: 'No.' }, NOW),
  bn_answer_accept: (x) => run.bn_answer_accept(x.store(), { id: x.records().answer }, NOW),
  ...Object.fromEntries(
    resources.map(({ name, uri, read }) => [
      `${name}, every page`,
      (x: Inputs) => {
        const store = freshStore(x);
        for (let next = uri; next; ) next = JSON.parse(done(read(store, next))).next;
      },
    ]),
  ),
  ask_clarification: (x) => render.ask_clarification(x.store(), { entity_id: 'task', topic: 'Why?' }),
  answer_question: (x) => render.answer_question(x.store(), { question_id: x.records().id }),
  review_questions: (x) => render.review_questions(x.store()),
  ...each(view, 'toGraph toMermaid', (x) => [x.store()]),
  ...each(view, 'formatData formatStale', (x) => [x.details()]),
  ...each(view, 'formatSearch formatTrace', (x) => ['task', x.details()]),
  formatAnswers: (x) => view.formatAnswers(model.listAnswers(x.store(), x.records().id)),
  formatOrientation: (x) => view.formatOrientation(model.orient(x.store())),
  formatQuestion: (x) => view.formatQuestion(done(model.showQuestion(x.store(), x.records().id))),
  formatQuestionList: (x) => view.formatQuestionList(model.listQuestions(x.store())),
  formatReady: (x) => view.formatReady(model.checkReadiness(x.store(), ['task', ...x.ids])),
};

/** A tree with nothing in it, over the whole of a text. */
function rootOf(text: string): object {
  const end = { line: text.split('\n').length, column: 1, offset: text.length };
  return { type: 'root', children: [], position: { start: { line: 1, column: 1, offset: 0 }, end } };
}

export const FUNCTIONS: Jobs = { ...DOCUMENTS, ...THREADS, ...MODEL, ...WORKSPACE, ...HOSTS };
