// A store in a folder, shared by tracker-cli.mjs and mcp-server.mjs.
import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { parseStore, storeFiles } from 'open-questions/model';
import { isLocked, withLock } from 'open-questions/node';

const LOCK = '.lock';
const READ_WAIT_MS = 2000;
// Both are for bytes read as Latin-1: a character that a torn line ends in the middle of, and `{"` in UTF-16.
const TORN_CHARACTER = /(?:[\xC2-\xDF]|[\xE0-\xEF][\x80-\xBF]?|[\xF0-\xF4][\x80-\xBF]{0,2})$/gm;
const UTF_16 = '{\0"';

/** Reading against the order of writing never sees a changed line without its log entry. */
function readFiles(folder) {
  const read = (name) =>
    fs.statSync(join(folder, name), { throwIfNoEntry: false }) ? fs.readFileSync(join(folder, name)) : Buffer.alloc(0);
  return Object.fromEntries(storeFiles.toReversed().map((name) => [name, read(name)]));
}

function load(folder) {
  const bytes = readFiles(folder);
  const files = Object.fromEntries(storeFiles.map((name) => [name, bytes[name].toString()]));
  return { bytes, files, ...parseStore(files) };
}

function report(folder, diagnostics) {
  for (const { file, range, severity, message } of diagnostics) {
    console.error(`${join(folder, file)}:${range.start.line}: ${severity}: ${message}`);
  }
}

/** Takes no lock. A write in progress looks like one that was cut off, so it waits a little before it says so. */
export function loadStore(folder) {
  let loaded = load(folder);
  const hasGrown = (name) =>
    (fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0) !== loaded.bytes[name].length;
  const isBusy = () => isLocked(join(folder, LOCK)) || storeFiles.some(hasGrown);
  const deadline = Date.now() + READ_WAIT_MS;
  while (loaded.diagnostics.length > 0 && Date.now() < deadline && isBusy()) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    loaded = load(folder);
  }
  report(folder, loaded.diagnostics);
  return { store: loaded.store, files: loaded.files };
}

/** Lines in UTF-8 added to a file in another encoding would leave it in none. */
function requireUtf8(path, bytes) {
  const text = bytes.toString('latin1');
  if (!text.includes(UTF_16) && (isUtf8(bytes) || isUtf8(Buffer.from(text.replace(TORN_CHARACTER, ''), 'latin1'))))
    return;
  throw new Error(`${path} is not UTF-8, so nothing was changed. Convert it, and try again.`);
}

/** Appends to every file or to none: after a failure it cuts those that it wrote back, in reverse. */
function appendAll(folder, append, files) {
  const opened = [];
  try {
    for (const [name, lines] of Object.entries(append)) {
      const path = join(folder, name);
      const size = fs.statSync(path, { throwIfNoEntry: false })?.size;
      const isTorn = files[name] !== '' && !files[name].endsWith('\n');
      opened.push({ path, size, file: fs.openSync(path, 'a'), text: isTorn ? `\n${lines}` : lines });
    }
    for (const { file, text } of opened) {
      fs.appendFileSync(file, text);
      fs.fsyncSync(file);
    }
  } catch (error) {
    for (const { path, size } of opened.toReversed()) {
      if (size === undefined) fs.rmSync(path);
      else if (fs.statSync(path).size !== size) fs.truncateSync(path, size);
    }
    throw new Error(`Could not write to ${folder}, so nothing was changed. ${error.message}`, { cause: error });
  } finally {
    for (const { file } of opened) fs.closeSync(file);
  }
}

/** Runs an operation on the latest store, and appends what it wrote. Gives the operation's result. */
export async function changeStore(folder, operation) {
  fs.mkdirSync(folder, { recursive: true });
  return withLock(join(folder, LOCK), () => {
    const { store, diagnostics, files, bytes } = load(folder);
    report(folder, diagnostics);
    for (const name of storeFiles) requireUtf8(join(folder, name), bytes[name]);
    const result = operation(store);
    if (result.ok) appendAll(folder, result.value.append, files);
    return result;
  });
}
