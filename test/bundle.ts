import { build } from 'esbuild';
import manifest from '../package.json' with { type: 'json' };

/** The name that imports each entry point that runs in a browser too. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json') && path !== './node')
  .map((path) => manifest.name + path.slice(1));

/** An entry point bundled for a browser, with the files that loading it reads. */
export async function bundle(name: string) {
  const { outputFiles, metafile } = await build({
    stdin: { contents: `import * as entry from '${name}'; console.log(entry);`, resolveDir: process.cwd() },
    bundle: true,
    format: 'esm',
    minify: true,
    write: false,
    metafile: true,
    logLevel: 'error',
  });
  return { code: outputFiles[0].contents, inputs: Object.keys(metafile.inputs) };
}
