// A store in a folder, shared by tracker-cli.mjs and mcp-server.mjs.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseStore, storeFiles } from 'open-questions/model';

const LOCK_WAIT_MS = 30_000;

/** Runs a file operation for which some errors are expected, and gives undefined for those. */
function tolerating(codes, operation) {
  try {
    return operation();
  } catch (error) {
    if (!codes.includes(error.code)) throw error;
  }
}

export function loadStore(folder) {
  // Reading against the order of writing never sees a record without the one that it refers to.
  const read = (name) => tolerating(['ENOENT'], () => fs.readFileSync(join(folder, name), 'utf8')) ?? '';
  const files = Object.fromEntries(storeFiles.toReversed().map((name) => [name, read(name)]));
  const { store, diagnostics } = parseStore(files);
  for (const { file, range, severity, message } of diagnostics) {
    console.error(`${join(folder, file)}:${range.start.line}: ${severity}: ${message}`);
  }
  return { store, files };
}

/**
 * The lock is a folder that holds one file, named for its owner. Renaming a folder into place is atomic, and a dead
 * owner's file is removed by name, so two processes cannot both take over from it. It works within one machine.
 */
async function lock(folder) {
  const path = join(folder, '.lock');
  const owner = `${process.pid}-${randomUUID()}`;
  const claim = `${path}-${owner}`;
  const release = (name) => {
    fs.rmSync(join(path, name), { force: true });
    tolerating(['ENOENT', 'ENOTEMPTY', 'EEXIST'], () => fs.rmdirSync(path));
  };
  const isRunning = (name) => tolerating(['ESRCH'], () => process.kill(Number.parseInt(name, 10), 0));
  fs.mkdirSync(claim, { recursive: true });
  try {
    fs.writeFileSync(join(claim, owner), '');
    for (const deadline = Date.now() + LOCK_WAIT_MS; Date.now() < deadline; await sleep(5 + Math.random() * 20)) {
      tolerating(['ENOTEMPTY', 'EEXIST', 'EPERM'], () => fs.renameSync(claim, path));
      const holders = tolerating(['ENOENT'], () => fs.readdirSync(path)) ?? [];
      if (holders.includes(owner)) return () => release(owner);
      for (const holder of holders) if (!isRunning(holder)) release(holder);
    }
    throw new Error(`Another process holds ${path}. If none is running, delete it.`);
  } finally {
    fs.rmSync(claim, { recursive: true, force: true });
  }
}

/** Runs an operation on the latest store, and appends what it wrote. Gives the operation's result. */
export async function changeStore(folder, operation) {
  const unlock = await lock(folder);
  try {
    const { store, files } = loadStore(folder);
    const result = operation(store);
    for (const [name, lines] of Object.entries(result.ok ? result.value.append : {})) {
      const isTorn = files[name] !== '' && !files[name].endsWith('\n');
      fs.appendFileSync(join(folder, name), isTorn ? `\n${lines}` : lines, { flush: true });
    }
    return result;
  } finally {
    unlock();
  }
}
