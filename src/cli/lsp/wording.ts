import { escapeForTerminal } from '../../hosts/report/index.js';
import { describeFailure, type Failure, type RemedyKind } from '../../index.js';
import type { WorkspaceQuestion } from '../../workspace/index.js';

const WHITE_SPACE = /\s+/g;
const MAX_LABEL = 100;

const ADVICE: { readonly [Kind in RemedyKind]?: string } = {
  answer: 'Write its answer first.',
  force: 'Make the change by hand, if you mean it.',
  integrate: 'Give it a target that names a section, and integrate its answer.',
  lint: 'Mend the problems that are shown there, and try again.',
  'list-again': 'Try again.',
  migrate: 'Make the change by hand, or run "open-questions migrate" on the file first.',
  'name-folders': 'Name its folders under "folders" in open-questions.config.json.',
  'name-targets': 'Give it a target first.',
  'read-again': 'Try again.',
  renumber: 'Rename one of them first.',
  reopen: 'Reopen it first.',
  'resolve-marker': 'Type the answer after it, select that, and use it as the answer.',
};

/** Users' text as one short line, for a menu or a list. */
export function toLabel(text: string): string {
  const letters = [...escapeForTerminal(text.replace(WHITE_SPACE, ' ').trim())];
  return letters.length > MAX_LABEL ? `${letters.slice(0, MAX_LABEL).join('')}…` : letters.join('');
}

/** `Q-004: Loan period` */
export function labelOf({ id, title }: WorkspaceQuestion): string {
  return toLabel([id, title].filter(Boolean).join(': ')) || 'Question';
}

/** For a message that may quote a file. VS Code would make a link of `[text](command:…)` in one. */
export function toNotice(text: string): string {
  return escapeForTerminal(text).replaceAll('](', '] (');
}

/** A refusal with advice for someone in an editor. */
export function describeRefusal(error: Failure): string {
  return toNotice(describeFailure(error, ADVICE));
}
