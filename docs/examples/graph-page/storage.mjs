import { parseStore, storeFiles } from 'open-questions/model';
import { sampleFiles } from './sample.mjs';

// Tabs see each other's writes late, even under a lock, so rewriting one key would lose some. Each change gets a key of
// its own instead, and loading merges them like branches. Nor is a damaged entry ever written over.
const FIRST_KEY = 'open-questions';

const isOurs = (key) => key === FIRST_KEY || key.startsWith(`${FIRST_KEY}:`);
const savedKeys = () => Object.keys(localStorage).filter(isOurs).sort();

/** An entry's lines by file name, or nothing if it is damaged. */
function parseEntry(text) {
  try {
    const entry = JSON.parse(text);
    const isFile = ([name, lines]) => storeFiles.includes(name) && typeof lines === 'string';
    return entry.constructor === Object && Object.entries(entry).every(isFile) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** The store with its diagnostics, and the keys that could not be read. Where storage is blocked, the sample. */
export function load() {
  let entries;
  try {
    if (savedKeys().length === 0) localStorage.setItem(FIRST_KEY, JSON.stringify(sampleFiles()));
    entries = savedKeys().map((key) => ({ key, files: parseEntry(localStorage.getItem(key)) }));
  } catch {
    return { ...parseStore(sampleFiles()), damagedKeys: [], blocked: true };
  }
  const textOf = (name) => entries.flatMap(({ files }) => files?.[name] ?? []).join('\n');
  return {
    ...parseStore(Object.fromEntries(storeFiles.map((name) => [name, textOf(name)]))),
    damagedKeys: entries.filter(({ files }) => !files).map(({ key }) => key),
    blocked: false,
  };
}

/** Saves what an operation appends. False if the storage is full or blocked. */
export function save(append) {
  if (Object.keys(append).length === 0) return true;
  try {
    const keys = savedKeys();
    // Without the sample, which did not fit, the change would hang in the air.
    if (keys.length === 0) return false;
    const order = String(keys.length).padStart(8, '0');
    localStorage.setItem(`${FIRST_KEY}:${order}:${crypto.getRandomValues(new Uint32Array(2))}`, JSON.stringify(append));
    return true;
  } catch {
    return false;
  }
}
