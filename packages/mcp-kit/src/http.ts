import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isLoopback, refusal } from './access.ts';
import type { Catalog } from './catalog.ts';
import { refuse, sseEndpoint, streamableEndpoint } from './endpoints.ts';
import { MAX_MESSAGE_BYTES, type Serving } from './server.ts';

export interface HttpOptions {
  /** `streamable-http` at `/mcp` by default, or the older `sse` at `/sse`. */
  readonly transport?: 'streamable-http' | 'sse';
  /** `127.0.0.1` by default. Any address but loopback needs a `token`. */
  readonly host?: string;
  /** 8000 by default; 0 picks a free one. */
  readonly port?: number;
  /** What clients must send as `Authorization: Bearer <token>`. */
  readonly token?: string;
  /** How long a session lasts with no open request or stream. 30 minutes by default. */
  readonly idleMs?: number;
}

export interface HttpServing extends Serving {
  /** The endpoint, such as `http://127.0.0.1:8000/mcp`. */
  readonly url: string;
}

/** Serves a catalog over HTTP. `GET /health` needs no token. */
export async function serveHttp(catalog: Catalog, options: HttpOptions = {}): Promise<HttpServing> {
  const { transport, host = '127.0.0.1', port = 8000, token, idleMs = 30 * 60_000 } = options;
  if (!token && !isLoopback(host)) throw new Error(`Listening on ${host} needs a token: other machines can reach it.`);
  const endpoint = await (transport === 'sse' ? sseEndpoint : streamableEndpoint)(catalog, idleMs);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(`http://server${request.url}`);
    const refused = refusal(request.headers, token);
    if (url.pathname === '/health' && refused?.status !== 403) {
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify({ status: 'healthy', name: catalog.name }));
      return;
    }
    if (refused) return refuse(response, refused.status, refused.message);
    if (Number(request.headers['content-length']) > MAX_MESSAGE_BYTES) {
      response.setHeader('connection', 'close');
      return refuse(response, 413, `A message may be ${MAX_MESSAGE_BYTES / 2 ** 20} MiB at most.`);
    }
    return endpoint.handle(url, request, response);
  }

  // TCP's own probes end the streams of clients that have vanished.
  const server = createServer({ keepAlive: true, keepAliveInitialDelay: 60_000 }, (request, response) => {
    route(request, response).catch((error) =>
      response.headersSent ? response.end() : refuse(response, 500, String(error)),
    );
  });
  await once(server.listen(port, host), 'listening');
  const closed = new Promise<void>((resolve) => server.once('close', resolve));
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}${endpoint.path}`,
    closed,
    async close() {
      await endpoint.close();
      server.close().closeAllConnections();
      await closed;
    },
  };
}
