import { gitIfRepository } from './git.js';

const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
const NEVER_READ = /(?:^|\/)(?:node_modules|\.git)\//i;

/** Whether a path is that of a Markdown file which is the project's own. */
export function isOwnMarkdown(path: string): boolean {
  return MARKDOWN.test(path) && !NEVER_READ.test(path);
}

/** The Markdown files below a folder that git does not ignore. Outside a repository, the `.gitignore` files decide. */
export async function listMarkdown(root: string): Promise<string[]> {
  const listed = gitIfRepository(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  if (listed !== undefined) return [...new Set(listed.split('\0'))].filter(isOwnMarkdown);
  const { globby } = await import('globby');
  const paths = await globby('**', {
    cwd: root,
    dot: true,
    gitignore: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: ['**/node_modules', '**/.git'],
  });
  return paths.filter(isOwnMarkdown);
}

/** Whether a file at this path would be missing from the list because of git's rules. */
export async function isIgnoredByGit(root: string, path: string): Promise<boolean> {
  const matched = gitIfRepository(root, ['check-ignore', '--', `./${path}`], 1);
  if (matched !== undefined) return matched !== '';
  const { isGitIgnored } = await import('globby');
  return (await isGitIgnored({ cwd: root, suppressErrors: true }))(path);
}
