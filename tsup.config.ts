import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { builtinModules, createRequire } from 'node:module';
import { type Plugin, transform } from 'esbuild';
import { defineConfig } from 'tsup';
import manifest from './package.json' with { type: 'json' };
import { configJsonSchema } from './src/node/config-schema.js';

const entry = {
  index: 'src/index.ts',
  staleness: 'src/staleness/index.ts',
  qfile: 'src/qfile/index.ts',
  model: 'src/model/index.ts',
  convert: 'src/convert/index.ts',
  workspace: 'src/workspace/index.ts',
  'workspace-tools': 'src/tools/workspace/index.ts',
  report: 'src/hosts/report/index.ts',
  remark: 'src/hosts/remark.ts',
  eslint: 'src/hosts/eslint.ts',
  markdownlint: 'src/hosts/markdownlint.ts',
  matchers: 'src/hosts/matchers.ts',
  tools: 'src/tools/tracker/index.ts',
  view: 'src/hosts/view/index.ts',
  schemas: 'src/hosts/schemas/index.ts',
  node: 'src/node/index.ts',
};

const CJS = 'dist/cjs';
const DECLARATIONS = '.declarations';
/** The dependencies that have CommonJS of their own. The others are bundled into ours. */
const REQUIRABLE = ['fast-levenshtein', 'immutable', 'jsonc-parser', 'picomatch', 'zod'];
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^licen[cs]e/i;

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => LICENCE_FILE.test(each));
  if (file === undefined) throw new Error(`${name} is bundled, but has no licence file.`);
  return `## ${name} ${version}\n\n${readFileSync(`${folder}/${file}`, 'utf8').trim()}\n`;
}

const licencesIn = (path: string, title: string): Plugin => ({
  name: 'licences',
  setup: (build) =>
    build.onEnd(({ metafile }) => {
      const folders = new Set(Object.keys(metafile?.inputs ?? {}).flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
      const notices = Array.from(folders, noticeOf).sort();
      writeFileSync(path, [`# ${title}\n`, ...notices].join('\n'));
    }),
});

const WITH_DEFAULT: Readonly<Record<string, string>> = {
  eslint: '{ default }',
  markdownlint: '{ default, markdownlintRules }',
  remark: '{ default }',
};

/** CommonJS gets the types of the ES modules and no copy, so a `Store` from one fits a function from the other. */
function typesOf(name: string): string {
  const names = WITH_DEFAULT[name] ?? '*';
  return `// @ts-ignore Under "module": "node16", TypeScript takes this for a require() of an ES module.
export ${names} from '../${name}.js';\n`;
}

// With `clean`, each build would delete what the other wrote.
rmSync('dist', { recursive: true, force: true });
mkdirSync(CJS, { recursive: true });
for (const name of Object.keys(entry)) writeFileSync(`${CJS}/${name}.d.cts`, typesOf(name));
writeFileSync('dist/config.schema.json', `${JSON.stringify(configJsonSchema(), null, 2)}\n`);

// tsup would start a compiler for each entry's folder, so `tsc` emits the declarations and tsup only bundles them.
// `npm run typecheck` checks the types.
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const emit = ['--noCheck', '--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--outDir', DECLARATIONS];
rmSync(DECLARATIONS, { recursive: true, force: true });
execFileSync(process.execPath, [tsc, ...emit], { stdio: 'inherit' });
const declarations = Object.fromEntries(
  Object.entries(entry).map(([name, path]) => [name, path.replace('src', DECLARATIONS).replace('.ts', '.d.ts')]),
);

const external = [/^node:/, ...builtinModules];
const shared = {
  entry,
  external,
  format: 'esm',
  platform: 'neutral',
  target: 'es2023',
  removeNodeProtocol: false,
} as const;

export default defineConfig([
  // The module that loads remark is an entry too, which gives it a chunk of its own that a user's bundler can leave out.
  { ...shared, entry: { ...entry, inline: 'src/markdown/inline.ts' }, dts: { entry: declarations } },
  // For a `require` that cannot load ES modules, as Jest's. Node's takes `module-sync`, and a bundler's `module`.
  {
    ...shared,
    outDir: CJS,
    outExtension: () => ({ js: '.cjs' }),
    noExternal: Object.keys(manifest.dependencies).filter((name) => !REQUIRABLE.includes(name)),
    esbuildPlugins: [licencesIn(`${CJS}/LICENSES.md`, 'Packages bundled in this folder')],
    esbuildOptions(options) {
      options.mainFields = ['main'];
    },
    // The entries must share their chunks, which esbuild splits off for ES modules only. So each is converted after.
    plugins: [
      {
        name: 'to-cjs',
        renderChunk: (code) =>
          transform(code, { format: 'cjs', platform: 'node', supported: { 'dynamic-import': false } }),
      },
    ],
  },
  // The command has its dependencies bundled, since loading their hundreds of modules was most of its start-up.
  // Parsing the bundle is much of the rest, so it is minified.
  {
    ...shared,
    entry: { cli: 'src/cli/main.ts' },
    platform: 'node',
    minify: true,
    noExternal: Object.keys(manifest.dependencies).filter((name) => name !== 'jsonc-parser'),
    // The CommonJS among them needs a `require`.
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
    esbuildPlugins: [licencesIn('dist/cli-LICENSES.md', 'Packages bundled in the command')],
    esbuildOptions(options) {
      options.chunkNames = 'cli-[name]-[hash]';
    },
  },
]);
