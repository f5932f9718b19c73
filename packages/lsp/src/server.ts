import { type Connection, type ServerCapabilities, TextDocumentSyncKind } from 'vscode-languageserver';
import { version } from '../package.json';
import { ACTION_KINDS, CONVERT_COMMAND } from './features/code-actions.ts';
import { LEGEND } from './features/semantic-tokens.ts';
import { Reports } from './server/reports.ts';
import { route } from './server/requests.ts';
import { Session } from './server/session.ts';

export type { ClientOptions } from './server/session.ts';

export interface ServerOptions {
  /** How long pushed diagnostics wait for typing to pause. */
  readonly debounceMs?: number | undefined;
}

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: { includeText: true } },
  diagnosticProvider: { identifier: 'pynescript-diagnostics', interFileDependencies: true, workspaceDiagnostics: true },
  completionProvider: { triggerCharacters: ['.', '@'], resolveProvider: true },
  hoverProvider: true,
  signatureHelpProvider: { triggerCharacters: ['(', ','], retriggerCharacters: ['=', ')'] },
  inlayHintProvider: true,
  definitionProvider: true,
  declarationProvider: true,
  typeDefinitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  callHierarchyProvider: true,
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  documentLinkProvider: {},
  codeLensProvider: { resolveProvider: true },
  renameProvider: { prepareProvider: true },
  linkedEditingRangeProvider: true,
  documentFormattingProvider: true,
  documentRangeFormattingProvider: true,
  documentOnTypeFormattingProvider: { firstTriggerCharacter: '\n' },
  foldingRangeProvider: true,
  selectionRangeProvider: true,
  colorProvider: true,
  codeActionProvider: { codeActionKinds: ACTION_KINDS },
  executeCommandProvider: { commands: [CONVERT_COMMAND] },
  semanticTokensProvider: { legend: LEGEND, full: true, range: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Serves Pine on a connection, until the client ends it. */
export function serve(connection: Connection, { debounceMs = 100 }: ServerOptions = {}): void {
  const session = new Session(connection);
  const reports = new Reports(session, debounceMs);
  const { workspace } = session;
  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
    session.client = capabilities ?? {};
    session.options = initializationOptions ?? {};
    workspace.folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'pyne-lsp', version } };
  });
  connection.onInitialized(() => {
    reports.watch();
    if (!session.client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = workspace.folders.filter((folder) => !removed.some(({ uri }) => uri === folder));
      workspace.folders = [...kept, ...added.map(({ uri }) => uri)];
    });
  });
  route(session);
  session.documents.listen(connection);
  connection.listen();
}
