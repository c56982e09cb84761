import { validateDocument } from 'open-questions';
import {
  createWorkspace,
  findAffectedPaths,
  resolveCitation,
  updateWorkspace,
  validateWorkspace,
} from 'open-questions/workspace';
import { report, timeEach, warmUp } from './measure.js';
import { idOf, question, repeat, requirements } from './samples.js';

const FILES = 1000;
const pathOf = (index: number) => `docs/${index % 50}/page-${index}.md`;

/** Files of about 4 KB. One in twenty has four questions with IDs of their own, and each file cites three. */
function repository(): Record<string, string> {
  const text = (index: number) => {
    const first = Math.floor(index / 20) * 4;
    const questions = index % 20 === 0 ? repeat(4, (number) => question(first + number, { sections: 2 })) : '';
    const page = requirements(questions, 2).replace('### Open Questions', questions ? '$&' : '### Outlook');
    const cited = [1, 7, 13].map((step) => idOf(((index * step) % 196) + 1));
    return Buffer.from(`${page}\nThis follows from ${cited.join(', ')}.\n`).toString();
  };
  return Object.fromEntries(Array.from({ length: FILES }, (_, index) => [pathOf(index), text(index)]));
}

/** Each call types or deletes a letter, and lints what a language server would. */
function typing(loaded, path: string, texts: string[]) {
  let [workspace, count] = [loaded, 0];
  return () => {
    const before = workspace;
    workspace = updateWorkspace(before, { [path]: texts[count++ % 2] });
    for (const each of findAffectedPaths(before, workspace)) validateWorkspace(workspace, { path: each });
    return workspace;
  };
}

export function run(): void {
  const files = repository();
  const load = () => {
    const workspace = createWorkspace(files);
    validateWorkspace(workspace);
    return workspace;
  };
  const loaded = load();
  const [register, prose] = [pathOf(0), pathOf(501)];
  const typed = (path: string) => [`${files[path]}M`, `${files[path]}Mo`];
  warmUp([typing(loaded, register, typed(register))]);

  const place = { path: prose, offset: files[prose].lastIndexOf('Q-') };
  const jump = (workspace) => {
    const found = resolveCitation(workspace, place);
    if (!found.ok) throw new Error(found.error.message);
  };
  const type = typing(loaded, prose, typed(prose));
  const [first, again, afterKey] = timeEach([load, () => jump(loaded), () => jump(type())]);
  report('the first load of 1,000 files, against a jump', first / again, { atLeast: 100 }, `${first.toFixed(0)} ms`);
  report('the same, against a keystroke and a jump', first / afterKey, { atLeast: 100 }, `${afterKey.toFixed(2)} ms`);

  for (const [name, path] of [
    ['questions', register],
    ['prose', prose],
  ]) {
    const [text] = typed(path);
    const lint = () => validateDocument(text, { path, requireSection: false });
    const [alone, key] = timeEach([lint, typing(loaded, path, typed(path))]);
    report(`a keystroke in a file of ${name}, against its lint`, key / alone, { atMost: 2 }, `${key.toFixed(2)} ms`);
  }

  const [newId] = timeEach([
    typing(loaded, register, [files[register].replace('#### Q-003', '#### Q-903'), files[register]]),
  ]);
  console.log(`     a keystroke that changes an ID, with the files that cite its file: ${newId.toFixed(1)} ms`);
}
