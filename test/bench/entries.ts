import { gzipSync } from 'node:zlib';
import { bundle, ENTRIES } from '../bundle.js';
import { timeCold } from './measure.js';

export async function run(): Promise<void> {
  const times = timeCold(
    ENTRIES.map((name) => ({ job: `await import('${name}');` })),
    15,
  );
  const importTime = (name: string) => times[ENTRIES.indexOf(name)];
  for (const name of ENTRIES) {
    const { code } = await bundle(name);
    const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(0)} KB`;
    console.log(
      `     ${name}: imports in ${importTime(name).toFixed(0)} ms, ${kilobytes(code.length)} minified, ${kilobytes(gzipSync(code).length)} gzipped`,
    );
  }
}
