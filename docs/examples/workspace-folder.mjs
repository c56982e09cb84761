// A workspace that follows the Markdown files of a folder, for mcp-workspace.mjs.
import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { createWorkspace, updateWorkspace } from 'open-questions/workspace';
import { lock, tolerating } from './lock.mjs';

const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
const PASSED_OVER = ['.git', 'node_modules'];
const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM'];
const LOCK = '.open-questions.lock';

const statOf = (path) => fs.lstatSync(path, { throwIfNoEntry: false });

/** The bytes of each Markdown file, by its path. A link is neither a file nor a folder here, so none is followed. */
function readFiles(root, prefix = '', files = new Map()) {
  const entries = tolerating(OUT_OF_REACH, () => fs.readdirSync(join(root, prefix), { withFileTypes: true })) ?? [];
  for (const entry of entries) {
    const path = prefix + entry.name;
    if (entry.isDirectory() && !PASSED_OVER.includes(entry.name)) readFiles(root, `${path}/`, files);
    if (!entry.isFile() || !MARKDOWN.test(path)) continue;
    const bytes = tolerating(OUT_OF_REACH, () => fs.readFileSync(join(root, path)));
    if (bytes !== undefined) files.set(path, bytes);
  }
  return files;
}

/** The place of a path on the disk, if that is inside the root and no step on the way is a link. */
function placeOf(root, path) {
  const place = join(root, path);
  if (!place.startsWith(join(root, sep))) throw new Error(`${path} is outside the folder.`);
  for (let step = place; step !== root; step = dirname(step)) {
    if (statOf(step)?.isSymbolicLink()) throw new Error(`${path} is behind a link, and links are not followed.`);
  }
  return place;
}

/** Writes beside a file, so that a rename can replace it whole. */
function writeDraft({ place, mode }, content, drafts) {
  const draft = join(dirname(place), `.${randomUUID()}.tmp`);
  fs.mkdirSync(dirname(place), { recursive: true });
  drafts.add(draft);
  fs.writeFileSync(draft, content, { flag: 'wx', flush: true, mode });
  if (mode !== undefined) fs.chmodSync(draft, mode);
  return draft;
}

function requireUnchanged({ path, place, before }) {
  const now = tolerating(['ENOENT'], () => fs.readFileSync(place));
  if (now && before ? !now.equals(before) : now !== before) throw new Error(`${path} changed meanwhile. Try again.`);
}

/** Checks that a file may be written, or removed if `text` is undefined. */
function planChange(root, path, before, text) {
  const place = placeOf(root, path);
  const mode = statOf(place)?.mode;
  if (before && !isUtf8(before)) throw new Error(`${path} is not UTF-8, and would lose letters. Convert it first.`);
  if (mode !== undefined && (mode & 0o222) === 0) throw new Error(`${path} is read-only.`);
  return { path, place, mode, before, text };
}

/** Changes every file or none. All that can fill the disk comes first, the copies to undo with included. */
function save(root, known, { files, removed }) {
  const drafts = new Set();
  const done = [];
  const put = (draft, place) => (draft === undefined ? fs.rmSync(place) : fs.renameSync(draft, place));
  try {
    const changes = [
      ...Object.entries(files).map(([path, { text }]) => planChange(root, path, known.get(path), text)),
      ...removed.map((path) => planChange(root, path, known.get(path))),
    ].map((change) => ({
      ...change,
      draft: change.text === undefined ? undefined : writeDraft(change, change.text, drafts),
      copy: change.before && writeDraft(change, change.before, drafts),
    }));
    changes.forEach(requireUnchanged);
    for (const change of changes) {
      put(change.draft, change.place);
      done.push(change);
    }
  } catch (error) {
    // Should the undoing fail too, the copies stay.
    for (const { copy } of done) drafts.delete(copy);
    for (const { copy, place } of done.toReversed()) put(copy, place);
    throw new Error(`Nothing was changed. ${error.message}`, { cause: error });
  } finally {
    for (const draft of drafts) fs.rmSync(draft, { force: true });
  }
}

/** `options` are those of `createWorkspace`. */
export function openFolder(folder, options) {
  const root = fs.realpathSync(folder);
  if (!statOf(root).isDirectory()) throw new Error(`${folder} is no folder.`);
  let known = new Map();
  let workspace = createWorkspace({}, options);

  /** The workspace as it is on the disk now. It compares bytes, since a file's time can be too coarse to tell. */
  function load() {
    const files = readFiles(root);
    const gone = [...known.keys()].filter((path) => !files.has(path)).map((path) => [path, null]);
    const changed = [...files].filter(([path, bytes]) => !known.get(path)?.equals(bytes));
    const texts = changed.map(([path, bytes]) => [path, bytes.toString()]);
    workspace = updateWorkspace(workspace, Object.fromEntries([...gone, ...texts]));
    known = files;
    return workspace;
  }

  /** Runs a tool on the latest files, and saves what it changed. Gives the tool's result. */
  async function change(run) {
    const unlock = await lock(placeOf(root, LOCK));
    try {
      const result = run(load());
      if (result.ok) save(root, known, result.value);
      return result;
    } finally {
      unlock();
    }
  }

  return { load, change };
}
