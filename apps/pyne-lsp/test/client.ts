import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';

export const SERVER = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Starts the built server, and talks to it over stdio as an editor does. */
export async function connect({ capabilities = {}, root = null, args = ['--stdio'], server = SERVER } = {}) {
  const env = { ...process.env, PYNESCRIPT_LSP_DEBOUNCE_MS: '0' };
  const child = spawn(process.execPath, [server, ...args], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const rpc = createMessageConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
  const [versions, waiting, applied] = [new Map(), new Map(), []];
  rpc.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => waiting.get(uri)?.(diagnostics));
  rpc.onRequest('workspace/applyEdit', ({ edit }) => ({ applied: applied.push(edit) > 0 }));
  rpc.listen();
  const info = await rpc.sendRequest('initialize', { processId: null, rootUri: root, capabilities });
  await rpc.sendNotification('initialized', {});
  return {
    child,
    rpc,
    info,
    applied,
    /** The next diagnostics that are pushed for a document. */
    published: (uri) => new Promise((resolve) => waiting.set(uri, resolve)),
    open(uri, text) {
      versions.set(uri, 1);
      return rpc.sendNotification('textDocument/didOpen', {
        textDocument: { uri, languageId: 'pinescript', version: 1, text },
      });
    },
    change(uri, text, range?) {
      versions.set(uri, versions.get(uri) + 1);
      const textDocument = { uri, version: versions.get(uri) };
      return rpc.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ range, text }] });
    },
    ask: (method, uri, params = {}) => rpc.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),
    async end() {
      const exited = new Promise((resolve) => child.once('exit', resolve));
      await rpc.sendRequest('shutdown');
      await rpc.sendNotification('exit');
      return exited.finally(() => rpc.dispose());
    },
  };
}
