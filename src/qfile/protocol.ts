import { type Lenient, requireString, requireValue } from '../text/arguments.js';
import { accepting, allOptional, anObject, aString, matching, objectOf, oneOf, passes } from '../text/checks.js';
import { printable } from '../text/printable.js';
import { parseQFileName } from './folders/file-name.js';
import { aQuestionNumber } from './write/inputs.js';

/** The first message to an agent: its file, and where things are. */
export interface LaunchMessage {
  readonly kind: 'launch';
  readonly path: string;
  readonly mainTree?: string;
  readonly awaitingDir?: string;
  readonly resolvedDir?: string;
  readonly deferredDir?: string;
}

/** What the daemon says to an agent. */
export type DaemonMessage =
  | LaunchMessage
  | { readonly kind: 're-prompt' | 'resolve' | 'defer'; readonly path: string }
  | { readonly kind: 'new-commits'; readonly branch?: string; readonly commit?: string };

/** The parts of `Implemented Q<number>: <description>`. */
export interface CommitSubject {
  readonly number: number;
  readonly description: string;
}

/** A tool call that permissions blocked. */
export interface PermissionLogEntry {
  /** `YYYY-MM-DD HH:MM:SS`. The log has no time zone. */
  readonly time: string;
  readonly number: number;
  readonly tool: string;
  readonly command: string;
}

const LAUNCH_LABELS = {
  mainTree: 'Main tree path',
  resolvedDir: 'Resolved dir',
  deferredDir: 'Deferred dir',
  awaitingDir: 'Awaiting dir',
} as const;

const LINE_ENDS = /[\r\n]+/;
/** A single space is left alone, since each replacement takes memory. */
const WHITE_SPACE = /\s{2,}|[^\S ]/g;
const LAUNCH = /^Process question file: (.*)/;
const RE_PROMPT = /^(?:NEW USER RESPONSE in |Re-read (?=.*process the new response))(.*)/;
const COMMAND = /^(resolve|defer) (.+)$/;
const NEW_COMMITS = /^The main repo has new commits\b/;
const FILE_END = /\.md(?=$|[\s,;:"'`)]|\.(?:\s|$))/i;
const OPENING_QUOTE = /^["'`]/;
const SHORT_NAME = /^Q\d{1,15}$/;
const STARTS_AS_PATH = /^(?:[^\s/\\]*[/\\]|Q\d)/i;
const STARTS_AS_PROSE = /^(?:the|this|that|your|it|and) /;
const SENTENCE_END = /\.(?: |$)/;
const INLINE_LABEL = /(?<=[.)] )(Main tree|Resolved dir|Deferred dir|Awaiting dir)(?: path)?: /g;
/** A plain word names the branch only where its phrase ends: not in "your branch should be rebased". */
const BRANCH =
  /\b(?:You are in (?:branch )?|branch(?: is |: | \(| ))(?:`([^\s`]{1,250})`|([\w./-]{0,250}\w)(?=[.,)](?:\s|$|[.,])|\r|\n|$)|(\w{1,99}[/-][\w./-]{0,150}\w))/;
const REBASE = /\bgit rebase ([\w/][\w./-]{0,250}\b)/;
const SUBJECT = /^Implemented Q(\d{1,15}):(.*)/;
const TIME = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/;
const LOG_LINE = /^\[(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\] Q(\d{1,15}) TOOL:(.{1,200}?) CMD:(.*)(?:\r?\n|\r)?$/;

const aLine = matching('one line of text', /^[^\p{Cc}\u2028\u2029]+$/u);
// The agent runs the rebase in a shell, so a name can hold nothing that a shell would act on.
const aGitName = matching('a git name of letters, digits and "_./-"', /^\w(?:[\w./-]{0,240}\w)?$/);
const aToolName = matching('a name without spaces', /^[^\s\p{Cc}]{1,200}$/u);
const aTime = matching('a time as YYYY-MM-DD HH:MM:SS', TIME);
const aQFilePath = accepting(
  "a Q-file's path on one line",
  (value) => passes(aLine, value) && namesQFile(value as string),
);

/** The text that the daemon sends. Throws a `TypeError` for a field that could be mistaken for another part of the message. */
export function formatDaemonMessage(message: Lenient<DaemonMessage>): string {
  requireValue(message, 'input', anObject);
  requireValue(message.kind, 'input.kind', oneOf('launch', 're-prompt', 'resolve', 'defer', 'new-commits'));
  if (message.kind === 'launch') return formatLaunch(message);
  if (message.kind === 'new-commits') {
    requireValue(message, 'input', objectOf({ kind: aString, ...allOptional({ branch: aGitName, commit: aGitName }) }));
    const branch = message.branch ? ` Your worktree branch is ${message.branch}.` : '';
    return `The main repo has new commits.${branch}${message.commit ? ` Run: git rebase ${message.commit}` : ''}`;
  }
  requireValue(message, 'input', objectOf({ kind: aString, path: aQFilePath }));
  if (message.kind !== 're-prompt') return `${message.kind} ${quoteIfSpaced(message.path)}`;
  return `NEW USER RESPONSE in ${quoteIfSpaced(message.path)}. Re-read the file and process the new response.`;
}

function quoteIfSpaced(path: string): string {
  return path.includes(' ') ? `"${path}"` : path;
}

function formatLaunch(message: LaunchMessage): string {
  const fields = Object.keys(LAUNCH_LABELS) as (keyof typeof LAUNCH_LABELS)[];
  const places = { mainTree: aLine, awaitingDir: aLine, resolvedDir: aLine, deferredDir: aLine };
  requireValue(message, 'input', objectOf({ kind: aString, path: aQFilePath, ...allOptional(places) }));
  const name = parseQFileName(message.path);
  return [
    `Process question file: ${quoteIfSpaced(message.path)}`,
    ...(name ? [`Q number: Q${name.number}`] : []),
    ...fields.filter((field) => message[field]).map((field) => `${LAUNCH_LABELS[field]}: ${message[field]}`),
  ].join('\n');
}

/**
 * Recognises a message from the daemon, or gives `null` for direct input. `resolve` and `defer` count only before a
 * Q-file's path or `Q<number>` and nothing else, so "resolve the conflict" is direct input. So is a launch or a
 * re-prompt that names no file.
 */
export function parseDaemonMessage(text: string): DaemonMessage | null {
  requireString(text, 'text');
  const message = text.trim();
  if (NEW_COMMITS.test(message)) {
    const branch = BRANCH.exec(message)?.slice(1).find(Boolean);
    const commit = REBASE.exec(message)?.[1];
    return { kind: 'new-commits', ...(branch && { branch }), ...(commit && { commit }) };
  }
  const launched = leadingPath(LAUNCH.exec(message)?.[1]);
  if (launched) return { kind: 'launch', path: launched, ...readLaunchFields(message) };
  const updated = leadingPath(RE_PROMPT.exec(message)?.[1]);
  if (updated) return { kind: 're-prompt', path: updated };
  const [, kind, rest = ''] = COMMAND.exec(message) ?? [];
  const path = leadingPath(rest);
  if (!path || !namesQFile(path)) return null;
  const isAlone = rest === `"${path}"` || (rest === path && STARTS_AS_PATH.test(path));
  return isAlone ? { kind: kind as 'resolve' | 'defer', path } : null;
}

function namesQFile(path: string): boolean {
  return SHORT_NAME.test(path) || parseQFileName(path) !== null;
}

function leadingPath(text = ''): string | undefined {
  const rest = text.trim();
  const closingQuote = OPENING_QUOTE.test(rest) ? rest.indexOf(rest.charAt(0), 1) : -1;
  if (closingQuote !== -1) return rest.slice(1, closingQuote);
  const end = FILE_END.exec(rest);
  if (!end) {
    const word = withoutFullStop(rest.split(' ', 1)[0] ?? '');
    return STARTS_AS_PATH.test(word) ? word : undefined;
  }
  const path = rest.slice(0, end.index + '.md'.length);
  if (STARTS_AS_PATH.test(path) || !(STARTS_AS_PROSE.test(path) || SENTENCE_END.test(path))) return path;
  // A folder's name may hold spaces, but in "the file Awaiting/Q7_a.md" the first words are no part of it.
  const lastWord = path.slice(path.lastIndexOf(' ') + 1);
  return STARTS_AS_PATH.test(lastWord) && namesQFile(lastWord) ? lastWord : undefined;
}

function withoutFullStop(text: string): string {
  return text.endsWith('.') ? text.slice(0, -1) : text;
}

/** Each field has a line of its own, or is a sentence of the first line. */
function readLaunchFields(message: string): Omit<LaunchMessage, 'kind' | 'path'> {
  const [first = '', ...lines] = message.split(LINE_ENDS);
  const labels = [...first.matchAll(INLINE_LABEL)];
  const inline = (label: string): string | undefined => {
    const at = labels.findIndex(([, name = '']) => label.startsWith(name));
    const [match, next] = [labels[at], labels[at + 1]];
    const rest = match ? first.slice(match.index + match[0].length, next?.index).trim() : '';
    return next ? withoutFullStop(rest) : rest.split(SENTENCE_END, 1)[0];
  };
  return Object.fromEntries(
    Object.entries(LAUNCH_LABELS).flatMap(([field, label]) => {
      const value = lines.find((line) => line.startsWith(`${label}: `))?.slice(label.length + 2) ?? inline(label);
      return value ? [[field, value]] : [];
    }),
  );
}

/** `Implemented Q<number>: <description>`, on one line. */
export function formatCommitSubject(subject: CommitSubject): string {
  requireValue(subject, 'input', objectOf({ number: aQuestionNumber, description: aString }));
  return `Implemented Q${subject.number}: ${printable(subject.description.trim().replace(WHITE_SPACE, ' '))}`;
}

/** Reads the first line of a commit message, or gives `null` if it implements no question. */
export function parseCommitSubject(text: string): CommitSubject | null {
  requireString(text, 'text');
  const match = SUBJECT.exec(text);
  return match && { number: Number(match[1]), description: (match[2] ?? '').trim() };
}

/** One line of the permission log, without a line end. Control characters are spelled out, as in `\u000a`. */
export function formatPermissionLogLine(entry: PermissionLogEntry): string {
  requireValue(entry, 'input', objectOf({ time: aTime, number: aQuestionNumber, tool: aToolName, command: aString }));
  return `[${entry.time}] Q${entry.number} TOOL:${entry.tool} CMD:${printable(entry.command)}`;
}

/** Reads one line of the permission log, or gives `null`. The command comes back as the log spells it. */
export function parsePermissionLogLine(line: string): PermissionLogEntry | null {
  requireString(line, 'line');
  const [, time, number, tool = '', command = ''] = LOG_LINE.exec(line) ?? [];
  return time === undefined ? null : { time, number: Number(number), tool, command };
}
