// Inputs that cost the most memory for their length, and the work that is done on them.
import * as documents from 'open-questions';
import { exportToDocument, importDocument, importQFile } from 'open-questions/convert';
import { emptyStore } from 'open-questions/model';
import * as qfile from 'open-questions/qfile';
import * as workspace from 'open-questions/workspace';
import { idOf, NOW, question, repeat, requirements, SIGNATURE } from './samples.js';

const TOP = '# Plan\n\n## 1. Scope\n\nText.\n\n';
const SECTION = '## Open Questions\n\n';
const canonical = (number: number, answer = 'Yes.', targets = '- Section 1') =>
  `#### ${idOf(number)}: Case ${number}\n\n**Status:** Open\n**Asked by:** Ann\n**Date:** 2026-03-02\n\n**Question:**\nIs ${number} kept?\n\n**Answer:**\n${answer}\n\n**Integration Targets:**\n${targets}\n\n---\n\n`;

type Flood = (count: number) => string;
const many =
  (unit: string | ((number: number) => string), put: (text: string) => string): Flood =>
  (count) =>
    put(typeof unit === 'string' ? unit.repeat(count) : repeat(count, unit));
const inSection = (text: string) => `${TOP}${SECTION}${text}`;
const inProse = (text: string) => `${TOP}${text}\n\n${SECTION}${canonical(1)}`;
const inAnswer = (text: string) => inSection(canonical(1, `Yes.\n${text}`));
const inTable = (more: number) => (rows: string) =>
  inSection(
    `|ID|Question|Answer|Targets|${repeat(more, (number) => `c${number}|`)}\n|${'-|'.repeat(4 + more)}\n${rows}`,
  );

export const DOCUMENTS: Record<string, Flood> = {
  questions: many(canonical, inSection),
  'long questions': many((number) => question(number, { answered: true }), requirements),
  // 5,000 of these make 4 MB.
  'questions of a register': many(
    (number) => canonical(number, `Yes. ${'So it is kept for a year, and no longer. '.repeat(16)}`),
    inSection,
  ),
  'questions with many fields': many(
    (number) =>
      canonical(number).replace(
        '---',
        repeat(12, (field) => `**N${field}:** a\n`),
      ),
    inSection,
  ),
  'questions with plain labels': many(
    (number) => `${canonical(number).replaceAll('**', '').replace('---', 'Owner: Bo\nDue: soon\nPriority: Low')}`,
    inSection,
  ),
  items: many((number) => `- Why ${number}?\n`, inSection),
  'items with fields': many(
    (number) => `- ${idOf(number)}: Why? Owner: Ann. Answer: Yes.\n  - Targets: §1\n`,
    inSection,
  ),
  'captioned items': many('- Why?\n', (text) => `${TOP}**Open questions:**\n\n${text}`),
  'bare headings': many((number) => `### ${idOf(number)}: Why?\n`, inSection),
  rows: many((number) => `|${idOf(number)}|Why?|Yes.|§1|\n`, inTable(0)),
  cells: many((number) => `|${idOf(number)}|Why?|Yes.|§1|${'a|'.repeat(90)}\n`, inTable(90)),
  'one row': many('ab|', (text) => inTable(0)(`|Q-001|Why?|Yes.|§1|${text}\n`)),
  markers: many('[NEEDS CLARIFICATION: a] ', inProse),
  sections: many((number) => `## A${number}\n`, inProse),
  paragraphs: many('ab\n\n', inProse),
  'paragraphs in the section': many('ab\n\n', (text) => inSection(`Why?\n\n${text}`)),
  'labels in prose': many((number) => `**A${number}:** a\n`, inProse),
  'blank lines': many('\n', inProse),
  'lines of an answer': many('ab\n', inAnswer),
  'field lines': many(
    (number) => `**N${number}:** a\n`,
    (text) => inSection(`- Q-001: Why?\n${text}`),
  ),
  'repeated fields': many('**Status:** Open\n', inAnswer),
  targets: many(
    (number) => `§${number}, `,
    (text) => inSection(canonical(1, 'Yes.', text)),
  ),
  'listed targets': many(
    (number) => `- §${number}\n`,
    (text) => inSection(canonical(1, 'Yes.', text)),
  ),
  ranges: (count) =>
    `${repeat(1000, (number) => `## ${number + 1}. A\n`)}${inSection(repeat(count, (number) => canonical(number, 'Yes.', `- §${1 + (number % 499)}-${500 + (number % 500)}`).replace('Open', 'Resolved')))}`,
  citations: many('Q-2 ', inProse),
  links: many('[a](#b) ', inProse),
  comments: many('<!---->', inProse),
  words: many('éa — ', (text) => inSection(`- Q-001: Why?\n  - Answer: ${text}\n  - Targets: §1\n`)),
  markup: many('*a* `b` ', inAnswer),
};

const NEW = { question: 'What else?', title: 'More', askedBy: 'Ann', date: '2026-03-05', targets: ['Section 1'] };
const everyId = (text: string) => [...new Set(text.match(/Q-\d{3,}/g) ?? ['Q-001'])];
const changed = (text: string) =>
  text.replaceAll('Yes.', 'No.').replaceAll('03-02', '03-03').replace('Text.', 'Other words.');

/** Each is given the limits, unless it takes none. */
type Work = (text: string, limits: { maxMemory?: number }) => unknown;

export const ON_DOCUMENTS: Record<string, Work> = {
  lint: (text, limits) => documents.validateDocument(documents.parseDocument(text, limits)),
  edit: (text, limits) =>
    documents.editQuestion(text, { offset: text.search(/Why|Case|About/) }, { answer: 'No.' }, limits),
  integrate: (text, limits) => documents.integrateAnswer(text, 'Q-001', SIGNATURE, limits),
  'integrate all': (text, limits) => documents.integrateAnswers(text, everyId(text), SIGNATURE, limits),
  plan: (text, limits) => [
    documents.planIntegration(text, limits).length,
    documents.parseDocument(text, limits).diagnostics.slice(0, 1),
  ],
  add: (text, limits) => documents.addQuestion(text, NEW, limits),
  fix: (text, limits) => documents.fixDocument(text.replaceAll('** Open', '** open'), limits).remaining,
  migrate: (text, limits) => documents.migrateDocument(text.replaceAll('####', '#####'), limits),
  compare: (text, limits) => documents.compareRevisions(text, changed(text), limits).diagnostics,
  stale: (text, limits) => [
    documents.findStaleAnswers(text, changed(text), limits).length,
    documents.compareRevisions(text, '', limits).diagnostics,
  ],
  merge: (text, limits) =>
    documents.mergeDocuments(text, changed(text), `# Aim\n\n${text.replaceAll('Ann', 'Bo')}`, limits).conflicts,
  import: (text, limits) => importDocument(emptyStore(), text, NOW, { ...limits, name: 'plan' }),
  export: (text, limits) => {
    const { store, value } = importQFile(emptyStore(), THREADS.turns(2), NOW).value;
    return exportToDocument(store, [value[0].id], text, { ...limits, name: 'plan', targets: ['Section 1'] });
  },
  workspace: (text, limits) => {
    const files = workspace.createWorkspace({ 'a.md': text, 'b.md': text, 'c.md': text }, limits);
    workspace.findQuestions(files);
    return workspace.validateWorkspace(files);
  },
};

const inThread = (text: string) => `<question_a number=1><text>Why?</text>\n${text}</question_a>\n`;
const inTurn = (text: string) => inThread(`<user_response><text>\n${text}\n</text></user_response>\n`);

export const THREADS: Record<string, Flood> = {
  turns: many('<user_response><text>Why?</text></user_response><response_a><text>So.</text></response_a>\n', inThread),
  'unclosed turns': many('<user_response>', inThread),
  threads: many(
    (number) => `<question_a number=${number}><text>Why?</text></question_a>\n`,
    (text) => text,
  ),
  'text tags': many('<text>', inTurn),
  'lines of a turn': many(' ab\n', inTurn),
  'words of a turn': many('éa, — ', inTurn),
  backticks: many('` ', (text) => inTurn(`${text}<text>`)),
};

const path = 'Questions/Awaiting/Q1_why.md';

export const ON_THREADS: Record<string, Work> = {
  validate: (source, limits) => qfile.validateQFile(source, limits),
  move: (source, limits) => qfile.planMove({ path, source }, 'resolved', limits),
  mend: (source, limits) => qfile.fixQFile(source, limits).remaining,
  respond: (source, limits) =>
    qfile.addUserResponse(qfile.parseQFile(source, limits), { text: 'So?', number: 1 }, limits),
  review: (source, limits) => qfile.reviewQueue([{ path, source }], limits),
};

/** It takes no limits, so it is tried at full size alone. */
export const importThread: Work = (source) => importQFile(emptyStore(), source, NOW);
