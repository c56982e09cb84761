import { escapeForTerminal } from '../hosts/report/index.js';
import { showProgress } from './progress.js';

let hideProgress = (): void => {};

/** A reader that has had enough, as `head`, is no failure, and the work goes on to its own exit status. */
function onWriteError(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') process.exit(2);
}

/** Gives the function to call when the command has ended. */
export function startOutput(): () => void {
  process.stdout.on('error', onWriteError);
  process.stderr.on('error', onWriteError);
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') hideProgress = showProgress();
  return hideProgress;
}

export function hasColor(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** For text that the library has formatted. */
export function print(formatted: string): void {
  hideProgress();
  process.stdout.write(formatted);
}

export function say(line: string): void {
  print(`${escapeForTerminal(line)}\n`);
}

export function warn(line: string): void {
  hideProgress();
  process.stderr.write(`${escapeForTerminal(line)}\n`);
}
