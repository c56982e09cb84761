import { describeFailure, type Failure, type RemedyKind, type Result } from '../index.js';
import { warn } from './output.js';

const ADVICE: { readonly [Kind in RemedyKind]?: string } = {
  answer: 'Use "open-questions answer".',
  force: 'Add --force to do it all the same.',
  integrate: 'Use "open-questions answer --resolve", which writes the answer into its targets.',
  lint: 'Run "open-questions check".',
  'list-again': 'Run "open-questions list".',
  migrate: 'Run "open-questions migrate" on the file first.',
  'name-folders': 'Name its folders under "folders" in open-questions.config.json.',
  'name-targets': 'Name a section with --into.',
  'read-again': 'Run the command again.',
  renumber: 'Give one of them another ID, or run "open-questions migrate --renumber".',
  reopen: 'Set it Open in its file first.',
  'resolve-marker': 'Use "open-questions answer".',
};

export function refusal(message: string): Result<never> {
  return { ok: false, error: { code: 'refused', message } };
}

/** Prints a refusal with advice for the command's user, and gives the exit status. */
export function reportRefusal(error: Failure, prefix = ''): number {
  warn(prefix + describeFailure(error, ADVICE));
  return 1;
}
