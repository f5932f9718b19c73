// Starts the language server that the arguments name, and checks that it reports a misspelt name.
import { spawn } from 'node:child_process';

const [command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'], timeout: 60_000 });
const text = '//@version=6\nindicator("T")\nplot(clsoe)\n';
for (const message of [
  { id: 1, method: 'initialize', params: { processId: null, rootUri: null, capabilities: {} } },
  { method: 'textDocument/didOpen', params: { textDocument: { uri: 'untitled:a', version: 1, text } } },
]) {
  const body = JSON.stringify({ jsonrpc: '2.0', ...message });
  server.stdin.write(`Content-Length: ${body.length}\r\n\r\n${body}`);
}

let output = '';
for await (const piece of server.stdout) {
  output += piece;
  if (/publishDiagnostics.*clsoe/.test(output)) process.exit(0);
}
throw new Error(`The server sent no diagnostic: ${output}`);
