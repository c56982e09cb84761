import { readdirSync, readFileSync } from 'node:fs';

/** The Markdown files in a folder of `fixtures/`, by their names without the ending. */
export function fixtures(folder: string) {
  const url = new URL(`../fixtures/${folder}/`, import.meta.url);
  return readdirSync(url)
    .filter((file) => /^[^.]+\.md$/.test(file))
    .map((file) => ({ name: file.slice(0, -3), text: readFileSync(new URL(file, url), 'utf8') }));
}
