// Has an MCP server on standard input and output run a script, which it can do only if it finds its worker file.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [command, ...args] = process.argv.slice(2);
const server = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const clientInfo = { name: 'check', version: '1' };
const source = '//@version=6\nindicator("Check")\nplot(6 * 7, "answer")';

send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } });
send({ method: 'notifications/initialized' });
send({ id: 2, method: 'tools/call', params: { name: 'pyne_execute', arguments: { source } } });
send({ id: 3, method: 'tools/call', params: { name: 'pyne_chart', arguments: { source } } });
const results = new Map();
for await (const line of createInterface(server.stdout)) {
  const { id, result } = JSON.parse(line);
  results.set(id, result);
  if (results.has(2) && results.has(3)) server.stdin.end();
}
const reply = results.get(2)?.structuredContent;
assert.ok(
  results.get(3)?.content.some(({ mimeType }) => mimeType === 'image/png'),
  JSON.stringify(results.get(3)),
);
assert.equal(reply?.plots?.answer.last, 42, JSON.stringify(reply));
