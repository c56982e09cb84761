const SEPARATOR = /[\\/]/;
/** A backslash, or a step that is empty, `.` or `..`. */
const NOT_NORMAL = /\\|(?:^|\/)\.{0,2}(?:\/|$)/;
const HAS_EXTENSION = /\.(?:md|markdown|mdx)$/i;
const UNSAFE_IN_LINK = /[ \t\r\n%#?:()<>[\]"`*|&]/g;

/** A path with `/` for `\`, and without `.` and `..` steps where they can be taken out. */
export function normalizePath(path: string): string {
  if (!NOT_NORMAL.test(path)) return path;
  const steps: string[] = [];
  for (const step of path.split(SEPARATOR)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}

/** The path that a link in the file `from` leads to. */
export function resolvePath(from: string, link: string): string {
  return normalizePath(link.startsWith('/') ? link : `${from}/../${link}`);
}

/** Undoes the percent-encoding of a link. One that is malformed is taken as it is written. */
export function decodeLink(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

/** Whether a link in a file names that file itself. */
export function isOwnPath(own: string | undefined, link: string): boolean {
  return own !== undefined && resolvePath(own, decodeLink(link)) === normalizePath(own);
}

/** How a link in the file `from` is written to lead to the file `to`. */
export function linkTo(from: string, to: string): string {
  const [folders, steps] = [normalizePath(from).split('/').slice(0, -1), normalizePath(to).split('/')];
  let shared = 0;
  while (shared < folders.length && shared < steps.length - 1 && folders[shared] === steps[shared]) shared++;
  const path = '../'.repeat(folders.length - shared) + steps.slice(shared).join('/');
  return path.replace(UNSAFE_IN_LINK, (found) => `%${found.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
}

/** Whether a file is named like MDX, which has JSX in place of HTML. */
export function isMdxPath(path: string | undefined): boolean {
  return path?.toLowerCase().endsWith('.mdx') === true;
}

/** The paths that a link may mean. A wiki's link leaves out the extension. */
export function spellingsOf(link: string): string[] {
  return HAS_EXTENSION.test(link) ? [link] : [link, `${link}.md`, `${link}.mdx`];
}
