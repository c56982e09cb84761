import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const example = (name) => fileURLToPath(new URL(`../../docs/examples/${name}`, import.meta.url));

/** The example CLI as a process, on a folder that lasts for one test. */
export function tracker() {
  const parent = mkdtempSync(join(tmpdir(), 'open-questions-'));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  const folder = join(parent, 'store');
  const run = (...args) =>
    new Promise((resolve) => {
      execFile(process.execPath, [example('tracker-cli.mjs'), '--dir', folder, ...args], (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  async function output(...args) {
    const { code, stdout, stderr } = await run(...args);
    if (code !== 0) throw new Error(stderr);
    return stdout.trimEnd();
  }
  return {
    folder,
    run,
    json: async (...args) => JSON.parse(await output(...args)),
    text: (...args) => output('-H', ...args),
  };
}
