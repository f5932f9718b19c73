import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isLoopback, refusal } from './access.ts';
import type { Catalog } from './catalog.ts';
import { createServer, MAX_MESSAGE_BYTES, type Serving } from './server.ts';

export interface HttpOptions {
  /** `127.0.0.1` by default. Any address but loopback needs a `token`. */
  readonly host?: string;
  /** 8000 by default; 0 picks a free one. */
  readonly port?: number;
  /** What clients must send as `Authorization: Bearer <token>`. */
  readonly token?: string;
}

export interface HttpServing extends Serving {
  /** The endpoint, such as `http://127.0.0.1:8000/mcp`. */
  readonly url: string;
}

/** Clients often leave without ending their session, so the least recently used gives way. */
const MAX_SESSIONS = 256;

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}

/** Serves a catalog over streamable HTTP at `/mcp`. */
export async function serveHttp(catalog: Catalog, options: HttpOptions = {}): Promise<HttpServing> {
  const { host = '127.0.0.1', port = 8000, token } = options;
  if (!token && !isLoopback(host)) throw new Error(`Listening on ${host} needs a token: other machines can reach it.`);
  // Imported here so that a server on stdio does not pay for it.
  const { StreamableHTTPServerTransport } = await import('@modelcontextprotocol/sdk/server/streamableHttp.js');
  const sessions = new Map<string, InstanceType<typeof StreamableHTTPServerTransport>>();

  async function openSession(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      maxRequestBodySize: MAX_MESSAGE_BYTES,
      onsessioninitialized: async (id) => {
        sessions.set(id, transport);
        if (sessions.size > MAX_SESSIONS) await sessions.values().next().value?.close();
      },
    });
    transport.onclose = () => sessions.delete(transport.sessionId ?? '');
    await createServer(catalog).connect(transport);
    await transport.handleRequest(request, response);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refused = refusal(request.headers, token);
    if (refused) return refuse(response, refused.status, refused.message);
    if (!/^\/mcp\/?(\?|$)/.test(request.url ?? '')) return refuse(response, 404, 'The MCP endpoint is /mcp.');
    const id = request.headers['mcp-session-id'];
    if (typeof id !== 'string') return openSession(request, response);
    const transport = sessions.get(id);
    if (!transport) return refuse(response, 404, 'Unknown session: initialize again.');
    sessions.delete(id);
    sessions.set(id, transport);
    return transport.handleRequest(request, response);
  }

  const server = createHttpServer((request, response) => {
    route(request, response).catch((error) =>
      response.headersSent ? response.end() : refuse(response, 500, String(error)),
    );
  });
  await once(server.listen(port, host), 'listening');
  const closed = new Promise<void>((resolve) => server.once('close', resolve));
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/mcp`,
    closed,
    async close() {
      await Promise.all([...sessions.values()].map((transport) => transport.close()));
      server.close().closeAllConnections();
      await closed;
    },
  };
}
