import {
  appendFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MISSING, tolerating } from './errors.js';

// Lock libraries tell a dead holder by a timer, which long synchronous work starves. This one asks for the process.

const WAIT_MS = 30_000;
const CLAIM = /^[1-9]\d{0,8}-[\w-]+$/;
/** File times can be this coarse. */
const CLOCK_SLACK_MS = 2000;

/** Gives a new path for a draft beside a file. If this process is killed, the next holder of the lock deletes it. */
export type NameDraft = (beside: string) => string;

function isLive(path: string, claim: string): boolean {
  const pid = Number.parseInt(claim, 10);
  // In a container, every run may get the same process ID.
  if (pid === process.pid) {
    const started = Date.now() - process.uptime() * 1000;
    return (tolerating(MISSING, () => statSync(join(path, claim)))?.mtimeMs ?? 0) > started - CLOCK_SLACK_MS;
  }
  return tolerating(['ESRCH'], () => tolerating(['EPERM'], () => process.kill(pid, 0)) ?? true) ?? false;
}

/** The files in the lock's folder that are named for a process. Any other, such as .DS_Store, is left alone. */
function claimsIn(path: string): string[] {
  return (tolerating(MISSING, () => readdirSync(path)) ?? []).filter((name) => CLAIM.test(name));
}

function release(path: string, claim: string): void {
  rmSync(join(path, claim), { force: true, recursive: true });
  tolerating(['ENOENT', 'ENOTEMPTY', 'EEXIST'], () => rmdirSync(path));
}

function draftName(claim: string, index: number): string {
  return `.open-questions-${claim}-${index}.tmp`;
}

/** A claim lists the folder of each draft. */
function clearAfter(path: string, claim: string): void {
  const folders = tolerating([...MISSING, 'EISDIR'], () => readFileSync(join(path, claim), 'utf8'))?.split('\0') ?? [];
  for (const [index, folder] of folders.slice(0, -1).entries())
    tolerating(MISSING, () => rmSync(join(path, folder, draftName(claim, index))));
  release(path, claim);
}

/** Whether a running process holds the lock at a path, or is about to. */
export function isLocked(path: string): boolean {
  return claimsIn(path).some((claim) => isLive(path, claim));
}

/**
 * A process puts a claim in the lock's folder, and holds the lock if it then finds no other running process's there.
 * Two that find each other both step back and try again.
 */
async function acquire(path: string): Promise<string> {
  const own = `${process.pid}-${crypto.randomUUID()}`;
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new Error(`${path} is in the way of the lock. Delete it.`);
  for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(5 + Math.random() * 20)) {
    tolerating(['EEXIST'], () => mkdirSync(path));
    tolerating(['ENOENT'], () => writeFileSync(join(path, own), ''));
    for (const claim of claimsIn(path)) if (claim !== own && !isLive(path, claim)) clearAfter(path, claim);
    if (claimsIn(path).join() === own) return own;
    release(path, own);
  }
  throw new Error(`Another process holds ${path}. If none is running, delete it.`);
}

export async function withDrafts<T>(path: string, work: (nameDraft: NameDraft) => T | Promise<T>): Promise<T> {
  const own = await acquire(path);
  let count = 0;
  try {
    return await work((beside) => {
      appendFileSync(join(path, own), `${relative(path, dirname(beside))}\0`);
      return join(dirname(beside), draftName(own, count++));
    });
  } finally {
    release(path, own);
  }
}

/**
 * Runs `work` while no other process of this machine holds the lock at `path`, which is a folder that is made and removed
 * for it. It waits up to 30 seconds. The lock of a process that was killed is taken over.
 */
export function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  return withDrafts(path, () => work());
}
