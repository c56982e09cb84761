// A lock among the processes of one machine, shared by store-folder.mjs and workspace-folder.mjs.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const LOCK_WAIT_MS = 30_000;
const OWNER = /^([1-9]\d{0,8})-[\w-]+$/;

/** Runs a file operation for which some errors are expected, and gives undefined for those. */
export function tolerating(codes, operation) {
  try {
    return operation();
  } catch (error) {
    if (!codes.includes(error.code)) throw error;
  }
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** The files in the lock's folder that are named for a process. Any other, such as .DS_Store, is left alone. */
function claimsIn(path) {
  const names = tolerating(['ENOENT', 'ENOTDIR'], () => fs.readdirSync(path)) ?? [];
  return names
    .filter((name) => OWNER.test(name))
    .map((name) => ({ name, isLive: isRunning(Number.parseInt(name, 10)) }));
}

export function isLocked(path) {
  return claimsIn(path).some(({ isLive }) => isLive);
}

/**
 * A process puts a file named for itself in the lock's folder, and holds the lock if it then finds no other running
 * process's there. Two that find each other both step back and try again. It works within one machine.
 */
export async function lock(path) {
  const owner = `${process.pid}-${randomUUID()}`;
  const release = (name) => {
    fs.rmSync(join(path, name), { force: true, recursive: true });
    tolerating(['ENOENT', 'ENOTEMPTY', 'EEXIST'], () => fs.rmdirSync(path));
  };
  for (const deadline = Date.now() + LOCK_WAIT_MS; Date.now() < deadline; await sleep(5 + Math.random() * 20)) {
    tolerating(['EEXIST'], () => fs.mkdirSync(path));
    tolerating(['ENOENT'], () => fs.writeFileSync(join(path, owner), ''));
    const claims = claimsIn(path);
    for (const { name, isLive } of claims) if (!isLive) release(name);
    const live = claims.filter(({ isLive }) => isLive);
    if (live.length === 1 && live[0].name === owner) return () => release(owner);
    release(owner);
  }
  throw new Error(`Another process holds ${path}. If none is running, delete it.`);
}
