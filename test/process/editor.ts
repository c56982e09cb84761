import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { COMMAND, ENV } from './project.js';

/** What VS Code says of itself, as far as the server asks. */
export const RICH = {
  workspace: {
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename', 'delete'] },
  },
  textDocument: {
    rename: { prepareSupport: true },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    codeAction: { disabledSupport: true, dataSupport: true, resolveSupport: { properties: ['edit'] } },
  },
};

function offsetOf(text: string, { line, character }): number {
  const lines = text.split(/(?<=\n)/);
  return lines.slice(0, line).join('').length + character;
}

function positionOf(text: string, offset: number) {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length - 1, character: lines.at(-1).length };
}

/** Starts the server, and plays an editor that has the folder `root` open. It never saves. */
export async function startEditor(root: string, capabilities: object, { cwd = root, params = {} } = {}) {
  const child = spawn(process.execPath, [COMMAND, 'lsp', '--stdio'], { cwd, env: ENV });
  const exited = new Promise((resolve) => child.on('close', resolve));
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const [buffers, diagnostics, messages, registered] = [new Map(), new Map(), [], []];
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (each) => void diagnostics.set(each.uri, each.diagnostics),
  );
  connection.onNotification('window/showMessage', ({ message }) => void messages.push(message));
  connection.onRequest('client/registerCapability', ({ registrations }) => void registered.push(...registrations));
  connection.listen();

  const uri = (path: string) => (path.includes(':') ? path : pathToFileURL(join(root, path)).href);
  const pathOf = (each: string) => fileURLToPath(each).slice(root.length + 1);
  const text = (path: string): string =>
    buffers.get(path)?.text ?? new TextDecoder().decode(readFileSync(join(root, path)));
  const cut = (path: string, { start, end }) =>
    text(path).slice(offsetOf(text(path), start), offsetOf(text(path), end));
  const notify = (method: string, given: object) => connection.sendNotification(method, given);
  const request = (method: string, given?: object) => connection.sendRequest(method, given);

  function rangeOf(path: string, words: string) {
    const start = text(path).indexOf(words);
    expect(start, `${path} has ${words}`).not.toBe(-1);
    return { start: positionOf(text(path), start), end: positionOf(text(path), start + words.length) };
  }

  /** Opens a file, or replaces its text. */
  function write(path: string, content = text(path)) {
    const version = (buffers.get(path)?.version ?? 0) + 1;
    buffers.set(path, { text: content, version });
    const textDocument = { uri: uri(path), version };
    return version === 1
      ? notify('textDocument/didOpen', { textDocument: { ...textDocument, languageId: 'markdown', text: content } })
      : notify('textDocument/didChange', { textDocument, contentChanges: [{ text: content }] });
  }

  function close(path: string) {
    buffers.delete(path);
    return notify('textDocument/didClose', { textDocument: { uri: uri(path) } });
  }

  function edited(path: string, edits): string {
    const source = text(path);
    return edits.reduceRight(
      (rest, { range, newText }) =>
        rest.slice(0, offsetOf(source, range.start)) + newText + rest.slice(offsetOf(source, range.end)),
      source,
    );
  }

  async function apply({ changes, documentChanges }) {
    for (const [each, edits] of Object.entries(changes ?? {})) await write(pathOf(each), edited(pathOf(each), edits));
    for (const { kind, oldUri, newUri, textDocument, edits } of documentChanges ?? []) {
      const path = pathOf(oldUri ?? textDocument.uri);
      if (kind !== 'rename') {
        expect(textDocument.version).toBe(buffers.get(path)?.version ?? null);
        await write(path, edited(path, edits));
        continue;
      }
      expect(existsSync(fileURLToPath(newUri))).toBe(false);
      mkdirSync(dirname(fileURLToPath(newUri)), { recursive: true });
      renameSync(fileURLToPath(oldUri), fileURLToPath(newUri));
      await write(pathOf(newUri), text(path));
      await close(path);
    }
  }

  /** A request with the cursor at the start of some words, or at their `end`. */
  const ask = (feature: string, path: string, words: string, { end = false, ...more } = {}) =>
    request(`textDocument/${feature}`, {
      textDocument: { uri: uri(path) },
      position: rangeOf(path, words)[end ? 'end' : 'start'],
      ...more,
    });

  function actions(path: string, words: string, { selected = false, only = undefined } = {}) {
    const { start, end } = rangeOf(path, words);
    const range = { start, end: selected ? end : start };
    return request('textDocument/codeAction', {
      textDocument: { uri: uri(path) },
      range,
      context: { diagnostics: [], only },
    });
  }

  async function act(path: string, words: string, title: string, options = {}) {
    const listed = await actions(path, words, options);
    expect(listed.map((each) => each.title)).toContain(title);
    const action = listed.find((each) => each.title === title);
    await apply(action.edit ?? (await request('codeAction/resolve', action)).edit);
  }

  const workspaceFolders = [{ uri: pathToFileURL(root).href, name: 'root' }];
  const initialized = await request('initialize', {
    processId: null,
    rootUri: null,
    workspaceFolders,
    capabilities,
    ...params,
  });
  await notify('initialized', {});
  return {
    ...{
      initialized,
      messages,
      registered,
      exited,
      uri,
      text,
      cut,
      notify,
      request,
      write,
      close,
      edited,
      apply,
      ask,
      actions,
      act,
    },
    diagnostics: (path: string) => diagnostics.get(uri(path)),
    /** Waits until the last diagnostics of a file have these codes. */
    shows: (path: string, codes: string[]) =>
      expect
        .poll(() => diagnostics.get(uri(path))?.map(({ code }) => code), { timeout: 30_000, interval: 10 })
        .toEqual(codes),
    /** Each location as its path and the first line of its text. */
    places: (locations) =>
      locations.map((each) => `${pathOf(each.uri)} ${cut(pathOf(each.uri), each.range).split(/\r?\n/)[0]}`),
  };
}
