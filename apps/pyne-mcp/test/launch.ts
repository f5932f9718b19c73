import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const MAIN = pathOf('../dist/main.js');

/** The built server on a free port. `log` has its lines up to the one with its address. */
export async function listen(variables) {
  const env = { PYNE_OFFLINE: '1', PYNE_MCP_TRANSPORT: 'streamable-http', PYNE_MCP_PORT: '0', ...variables };
  const server = spawn(process.execPath, [MAIN], { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'exit');
  const log = [];
  for await (const line of createInterface(server.stderr)) {
    log.push(line);
    const url = /listening on (\S+)/.exec(line)?.[1];
    if (url) return { url: new URL(url), log, pid: server.pid, stop: () => server.kill() && exited };
  }
  throw new Error(log.join('\n'));
}

/** A client that has listed the tools, and so checks each reply against its tool's output schema. */
export async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  const { tools } = await client.listTools();
  const call = async (name, args, options?) =>
    (await client.callTool({ name, arguments: args }, undefined, options)).structuredContent;
  return { client, tools, call, close: () => client.close() };
}

/** A server of its own, and a client of it. */
export async function launch(transport, variables = {}, args = [MAIN]) {
  const env = { PYNE_OFFLINE: '1', ...variables };
  if (transport === 'stdio') return connect(new StdioClientTransport({ command: process.execPath, args, env }));
  const { url, stop } = await listen({ ...env, PYNE_MCP_TRANSPORT: transport });
  const session = await connect(new (transport === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport)(url));
  return { ...session, close: () => session.close().then(stop) };
}
