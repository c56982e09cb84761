import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    staleness: 'src/staleness/index.ts',
    qfile: 'src/qfile/index.ts',
    model: 'src/model/index.ts',
    convert: 'src/convert/index.ts',
    workspace: 'src/workspace/index.ts',
    'workspace-tools': 'src/workspace/tools/index.ts',
    report: 'src/hosts/report/index.ts',
    remark: 'src/hosts/remark.ts',
    eslint: 'src/hosts/eslint.ts',
    matchers: 'src/hosts/matchers.ts',
    tools: 'src/hosts/tools/index.ts',
    view: 'src/hosts/view/index.ts',
  },
  format: 'esm',
  platform: 'neutral',
  target: 'es2023',
  dts: true,
  clean: true,
});
