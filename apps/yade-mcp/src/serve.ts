import type { Tool } from '@pyne/mcp-kit';
import { serveHttp, serveStdio } from '@pyne/mcp-kit/serve';
import { createYadeCatalog } from '@pyne/yade-tools';

interface Flags {
  readonly transport: 'stdio' | 'http';
  readonly host: string;
  readonly port: number;
  readonly bridgeUrl?: string;
  readonly yade?: string;
  readonly logLevel: 'debug' | 'info' | 'warning' | 'error';
}

/** A variable that is set to nothing counts as unset. */
const variable = (name: string): string | undefined => process.env[name]?.trim() || undefined;

function milliseconds(name: string, defaultSeconds: number, leastSeconds: number): number {
  const seconds = Number(variable(name) ?? defaultSeconds);
  if (!Number.isFinite(seconds)) throw new Error(`${name} must be a number of seconds, not "${variable(name)}".`);
  return Math.max(seconds, leastSeconds) * 1000;
}

const logged = (tool: Tool, withArguments: boolean): Tool => ({
  ...tool,
  handler(args, context) {
    console.error(new Date().toISOString(), tool.name, withArguments ? JSON.stringify(args) : '');
    return tool.handler(args, context);
  },
});

/** Serves until the client leaves or a signal comes, then stops the YADE that was launched. */
export async function serve({ transport, host, port, bridgeUrl, yade, logLevel }: Flags): Promise<void> {
  const tools = createYadeCatalog({
    url: bridgeUrl ?? variable('YADE_MCP_BRIDGE_URL'),
    token: variable('YADE_MCP_BRIDGE_TOKEN'),
    executable: yade ?? variable('YADE_MCP_EXECUTABLE'),
    requestTimeoutMs: milliseconds('YADE_MCP_REQUEST_TIMEOUT_S', 10, 1),
    retryMs: milliseconds('YADE_MCP_SSE_RETRY_INTERVAL_S', 0.5, 0.01),
    debug: !/^(0|false|no|off)$/i.test(variable('YADE_MCP_DEBUG') ?? ''),
  });
  const verbose = logLevel === 'debug' || logLevel === 'info';
  const catalog = verbose ? { ...tools, tools: tools.tools.map((tool) => logged(tool, logLevel === 'debug')) } : tools;
  const token = variable('YADE_MCP_TOKEN');
  const serving = await (transport === 'http' ? serveHttp(catalog, { host, port, token }) : serveStdio(catalog));
  if ('url' in serving && logLevel !== 'error') console.error(`yade-mcp is listening on ${serving.url}`);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, serving.close);
  await serving.closed;
  await tools.close();
}
