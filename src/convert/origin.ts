import { ORIGIN_LABEL } from '../document/index.js';
import type { Question } from '../model/records.js';

const ORIGIN_LINE = new RegExp(String.raw`\n\n${ORIGIN_LABEL}: (\S.*)$`);
const IDENTITY = /^(?:document:.*#.+|qfile:Q\d+|bnQ-[a-z0-9]{4,})$/;
const THREAD_ORIGIN = /^qfile:Q(\d+)$/;
const TURN_ORIGIN = /\/(user|agent)-\d+$/;

/** People write `Imported from` too, and mean other things. */
export function isIdentity(text: string): boolean {
  return IDENTITY.test(text);
}

export function documentOrigin(name: string, id: string): string {
  return `document:${name}#${id}`;
}

export function threadOrigin(number: number): string {
  return `qfile:Q${number}`;
}

export function turnOrigin(thread: string, role: 'user' | 'agent', index: number): string {
  return `${thread}/${role}-${index + 1}`;
}

/** The number of the thread that a question came from. */
export function threadNumberOf({ origin }: Question): number | undefined {
  const digits = THREAD_ORIGIN.exec(origin ?? '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whose turn an answer was, if it came from a thread. */
export function roleOf(origin: string | null | undefined): string | undefined {
  return TURN_ORIGIN.exec(origin ?? '')?.[1];
}

/** What identifies a question in every form: where it was first asked. */
export function identityOf({ origin, id }: Question): string {
  return origin && isIdentity(origin) ? origin : id;
}

export function withOriginLine(text: string, identity: string): string {
  return `${text}\n\n${ORIGIN_LABEL}: ${identity}`;
}

export function splitOriginLine(text: string): { text: string; identity: string | undefined } {
  const match = ORIGIN_LINE.exec(text);
  return match?.[1] !== undefined && isIdentity(match[1])
    ? { text: text.slice(0, match.index), identity: match[1] }
    : { text, identity: undefined };
}
