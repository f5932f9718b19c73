import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Catalog } from './catalog.ts';
import { createServer, MAX_MESSAGE_BYTES } from './server.ts';
import { Sessions } from './sessions.ts';

/** One of MCP's transports over HTTP. Each imports its part of the SDK, so that a server on stdio does not pay for it. */
export interface Endpoint {
  /** Where a client connects. */
  readonly path: string;
  handle(url: URL, request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

export function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}

const UNKNOWN_SESSION = 'Unknown session: initialize again.';

export async function streamableEndpoint(catalog: Catalog, idleMs: number): Promise<Endpoint> {
  const { StreamableHTTPServerTransport } = await import('@modelcontextprotocol/sdk/server/streamableHttp.js');
  const sessions = new Sessions<InstanceType<typeof StreamableHTTPServerTransport>>(idleMs);
  return {
    path: '/mcp',
    close: () => sessions.close(),
    async handle({ pathname }, request, response) {
      if (!/^\/mcp\/?$/.test(pathname)) return refuse(response, 404, 'The MCP endpoint is /mcp.');
      const id = request.headers['mcp-session-id'];
      if (typeof id === 'string') {
        return sessions.use(id, response)?.handleRequest(request, response) ?? refuse(response, 404, UNKNOWN_SESSION);
      }
      const transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        maxRequestBodySize: MAX_MESSAGE_BYTES,
        onsessioninitialized: (made): void => sessions.add(made, transport, response),
      });
      transport.onclose = () => sessions.forget(transport.sessionId ?? '');
      await createServer(catalog).connect(transport);
      await transport.handleRequest(request, response);
    },
  };
}

/** Clients and proxies end a stream that has been silent for some minutes. */
const HEARTBEAT_MS = 25_000;

/** The older transport: a stream at `/sse`, which lasts as long as its session, and messages to `/messages/`. */
export async function sseEndpoint(catalog: Catalog, idleMs: number): Promise<Endpoint> {
  const { SSEServerTransport } = await import('@modelcontextprotocol/sdk/server/sse.js');
  const sessions = new Sessions<InstanceType<typeof SSEServerTransport>>(idleMs);
  return {
    path: '/sse',
    close: () => sessions.close(),
    async handle({ pathname, searchParams }, request, response) {
      if (request.method === 'GET' && /^\/sse\/?$/.test(pathname)) {
        const transport = new SSEServerTransport('/messages/', response);
        const heartbeat = setInterval(() => response.write(':\n\n'), HEARTBEAT_MS);
        transport.onclose = () => {
          clearInterval(heartbeat);
          sessions.forget(transport.sessionId);
        };
        sessions.add(transport.sessionId, transport, response);
        return createServer(catalog).connect(transport);
      }
      if (request.method !== 'POST' || !/^\/messages\/?$/.test(pathname))
        return refuse(response, 404, 'The MCP endpoint is GET /sse.');
      const transport = sessions.use(searchParams.get('sessionId') ?? '', response);
      if (!transport) return refuse(response, 404, UNKNOWN_SESSION);
      // The SDK's own reader stops at 4 MB, which is less than a call's bars may be. It still reads a body of no stated length.
      if (!request.headers['content-length']) return transport.handlePostMessage(request, response);
      const body = await json(request).catch(() => undefined);
      return body
        ? transport.handlePostMessage(request, response, body)
        : refuse(response, 400, 'The body is not a JSON message.');
    },
  };
}
