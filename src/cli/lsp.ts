import { COMMON_FLAGS, defineCommand } from './command.js';
import { importPeer } from './peer.js';

const PEER = 'vscode-languageserver';

export const command = defineCommand({
  usage: '',
  takes: [0, 0],
  about: `Serves diagnostics, navigation, completion and code actions, by the Language Server Protocol on the\nstandard input and output. It needs the package ${PEER}.`,
  example: '--stdio',
  flags: {
    stdio: { type: 'boolean', help: 'Changes nothing. Many editors pass it' },
    clientProcessId: { type: 'string', value: 'ID', help: 'End when that process has ended' },
    cwd: COMMON_FLAGS.cwd,
    style: COMMON_FLAGS.style,
  },
  hasBaseline: true,
  async run({ folder, flags: { cwd, style } }) {
    const { serve } = await importPeer(PEER, () => import('./lsp/server.js'));
    serve({ folder, isNamed: cwd !== undefined, style });
    return 0;
  },
});
