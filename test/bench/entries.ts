import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { bundle, ENTRIES } from '../bundle.js';

function importTime(name: string): number {
  const script = `const start = performance.now(); await import('${name}'); console.log(performance.now() - start);`;
  const times = Array.from({ length: 7 }, () =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })),
  );
  return times.sort((a, b) => a - b)[3];
}

export async function run(): Promise<void> {
  for (const name of ENTRIES) {
    const { code } = await bundle(name);
    const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(0)} KB`;
    console.log(
      `     ${name}: imports in ${importTime(name).toFixed(0)} ms, ${kilobytes(code.length)} minified, ${kilobytes(gzipSync(code).length)} gzipped`,
    );
  }
}
