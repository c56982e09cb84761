import { codeSpanTest } from '../markdown/code-spans.js';
import { isHidden, type Page } from '../markdown/page.js';
import type { Span } from '../text/position.js';
import { proseOf } from './citation-index.js';
import type { Contents } from './contents.js';
import type { WorkspaceFile } from './file.js';

/** The fragment of a link or a target that leads to a file of the workspace, without its `#`. */
export interface Fragment extends Span {
  readonly linked: WorkspaceFile;
  readonly anchor: string;
}

interface WrittenFragment extends Span {
  readonly path: string;
  readonly anchor: string;
}

const FRAGMENT = /(?<=\.(?:md|markdown|mdx))#([\p{L}\p{N}\p{M}%_-]{1,1000})/giu;
const PATH_BEFORE = /(?:<([^<>\r\n]+)|([^\s()[\]<>"'`|*]+))$/;
const MAX_PATH = 300;
const QUOTE = /["']/;
const NAMES_FILE = /\.(?:md|markdown|mdx)#/i;
const ID_IN_ANCHOR = /^[a-z][a-z_-]{0,40}\d{1,15}(?:[-.]\d{1,15}){0,3}(?=-|$)/i;

export function mayLinkToAnchor({ source }: WorkspaceFile): boolean {
  return NAMES_FILE.test(source);
}

/** Finds `spec.md#logging` in links, link definitions, HTML and plain targets, outside code. */
function findFragments(page: Page): WrittenFragment[] {
  const inCodeSpan = codeSpanTest(page.lines);
  return Array.from(page.text.matchAll(FRAGMENT)).flatMap(({ index, 0: found, 1: anchor = '' }) => {
    if (isHidden(page, index) || inCodeSpan(index)) return [];
    const before = page.text.slice(Math.max(0, index - MAX_PATH), index);
    const [, bracketed, bare] = PATH_BEFORE.exec(before) ?? [];
    // `<my spec.md#fees>` has a space in its path, and `<a href="spec.md#fees">` has none.
    return { start: index + 1, end: index + found.length, path: bracketed?.split(QUOTE).at(-1) ?? bare ?? '', anchor };
  });
}

function follow(contents: Contents, file: WorkspaceFile, written: readonly WrittenFragment[]): Fragment[] {
  return written.flatMap(({ start, end, path, anchor }) => {
    const linked = contents.follow(file, path) ?? contents.follow(file, path.split(' ').at(-1) ?? '');
    return linked === undefined ? [] : { start, end, linked, anchor };
  });
}

/** The fragments on a page, which may be a changed text of the file. */
export function fragmentsIn(contents: Contents, file: WorkspaceFile, page: Page): Fragment[] {
  return follow(contents, file, findFragments(page));
}

const fragmentsByFile = new WeakMap<WorkspaceFile, readonly WrittenFragment[]>();

/** The fragments of a file as it is. It is read once for them. */
export function fragmentsOf(contents: Contents, file: WorkspaceFile): Fragment[] {
  const written =
    fragmentsByFile.get(file) ?? (mayLinkToAnchor(file) ? findFragments(proseOf(contents, file).page) : []);
  fragmentsByFile.set(file, written);
  return follow(contents, file, written);
}

/** Whether an anchor opens with an ID, as `q-004` and `q-004-fees` do. */
export function opensWithId(anchor: string, id: string): boolean {
  return ID_IN_ANCHOR.exec(anchor)?.[0].toLowerCase() === id.toLowerCase();
}
