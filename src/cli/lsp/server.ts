import { createRequire } from 'node:module';
import {
  type ClientCapabilities,
  type Connection,
  createConnection,
  DidChangeWatchedFilesNotification,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import type { Result } from '../../index.js';
import { ACTION_KINDS, type ActionData, codeActionsAt, resolveAction, resolvesLazily } from './code-actions.js';
import { completionsAt, TRIGGERS } from './completion.js';
import { hoverAt } from './hover.js';
import { definitionsAt, documentSymbols, flatSymbols, referencesAt } from './navigation.js';
import type { ServedFile, ServerSettings } from './projects.js';
import { renamableAt, renameAt } from './rename.js';
import { Session } from './session.js';
import { WATCHERS } from './watch.js';
import { describeRefusal } from './wording.js';
import { toWorkspaceEdit } from './workspace-edit.js';

const CAPABILITIES: ServerCapabilities = {
  positionEncoding: 'utf-16',
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Full, save: true },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  completionProvider: { triggerCharacters: TRIGGERS },
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  codeActionProvider: { codeActionKinds: ACTION_KINDS, resolveProvider: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

function orFail<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new ResponseError(LSPErrorCodes.RequestFailed, describeRefusal(result.error));
}

function followChanges(connection: Connection, session: Session): void {
  const { projects } = session;
  connection.onDidOpenTextDocument(({ textDocument }) =>
    session.reload(() => projects.texts.set(textDocument.uri, textDocument)),
  );
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) =>
    session.type(textDocument, contentChanges.at(-1)?.text),
  );
  connection.onDidCloseTextDocument(({ textDocument }) =>
    session.reload(() => projects.texts.delete(textDocument.uri)),
  );
  connection.onDidSaveTextDocument(() => session.reload());
  connection.onDidChangeWatchedFiles(() => session.noteDiskChange());
}

function answerRequests(connection: Connection, session: Session, client: ClientCapabilities): void {
  const { projects } = session;
  /** An edit may reach into closed files, so for one the disk is read first. */
  const inFile =
    <Params extends { textDocument: { uri: string } }, T>(
      answer: (file: ServedFile, params: Params) => T,
      { edits = false } = {},
    ) =>
    (params: Params): Promise<T | null> => {
      if (edits) session.reload();
      return session.answer(() => {
        const file = projects.fileAt(params.textDocument.uri);
        return file ? answer(file, params) : null;
      });
    };
  const isNested = client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;

  connection.onHover(inFile((file, { position }) => hoverAt(file, position)));
  connection.onDefinition(inFile((file, { position }) => definitionsAt(file, position)));
  connection.onReferences(inFile(referencesAt));
  connection.onCompletion(inFile(completionsAt));
  connection.onDocumentSymbol(
    inFile((file) => (isNested ? documentSymbols(file) : flatSymbols(file.project, { path: file.path }))),
  );
  connection.onWorkspaceSymbol(({ query }) =>
    session.answer(() =>
      projects
        .all()
        .flatMap((project) =>
          flatSymbols(project, { text: query }).filter(({ location }) => projects.ownerOf(location.uri) === project),
        ),
    ),
  );
  connection.onPrepareRename(
    inFile((file, { position }) => {
      const found = renamableAt(file, position);
      return found && { range: file.positions.rangeOf(found.offsets), placeholder: found.question.id as string };
    }),
  );
  connection.onRenameRequest(
    inFile(
      (file, { position, newName }) => {
        const changes = orFail(renameAt(file, position, newName));
        const edit = orFail(toWorkspaceEdit(file.project, changes, client));
        if (changes.remark !== undefined) session.tell(changes.remark);
        return edit;
      },
      { edits: true },
    ),
  );
  connection.onCodeAction(
    inFile((file, params) => codeActionsAt(file, params, client), { edits: !resolvesLazily(client) }),
  );
  connection.onCodeActionResolve((action) => {
    const data: ActionData | undefined = action.data;
    // Neovim also asks about an action that has its edit.
    if (data === undefined) return action;
    session.reload();
    return session.answer(() => ({
      ...action,
      edit: orFail(resolveAction(projects.fileAt(data.uri), action.title, data, client)),
    }));
  });
}

/** Serves until the editor says to exit, or closes the input. */
export function serve(settings: ServerSettings): void {
  const connection = createConnection(process.stdin, process.stdout);
  connection.onInitialize(({ capabilities: client, workspaceFolders, rootUri }) => {
    const isWatching = client.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;
    const session = new Session(connection, settings, isWatching);
    let folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    session.projects.setFolders(folders);
    followChanges(connection, session);
    answerRequests(connection, session, client);
    connection.onInitialized(() => {
      session.reload();
      if (isWatching)
        connection.client
          .register(DidChangeWatchedFilesNotification.type, { watchers: WATCHERS })
          .catch(() => session.watchDisk());
      if (client.workspace?.workspaceFolders) {
        connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
          const kept = folders.filter((uri) => !removed.some((each) => each.uri === uri));
          folders = [...kept, ...added.map(({ uri }) => uri)];
          session.reload(() => session.projects.setFolders(folders));
        });
      }
    });
    const { name, version } = createRequire(import.meta.url)('../package.json');
    const renameProvider = client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true;
    return { capabilities: { ...CAPABILITIES, renameProvider }, serverInfo: { name, version } };
  });
  connection.listen();
}
