import { randomBytes } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { isLoopback, serveHttp, serveStdio } from '@pyne/mcp-kit/serve';
import * as v from 'valibot';
import { createPooledCatalog } from './pooled.ts';

export { createPooledCatalog, type PoolSettings } from './pooled.ts';

/** A variable of the environment has a value that cannot be used. */
export class SettingsError extends Error {}

const whole = (least: number, most: number) => {
  const message = `a whole number from ${least} to ${most}`;
  return v.pipe(
    v.string(),
    v.digits(message),
    v.transform(Number),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
};

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

const variables = v.object({
  PYNE_MCP_TRANSPORT: v.optional(
    v.picklist(['stdio', 'sse', 'streamable-http'], 'stdio, sse or streamable-http'),
    'stdio',
  ),
  PYNE_MCP_HOST: v.optional(v.string(), '127.0.0.1'),
  PYNE_MCP_PORT: v.optional(whole(0, 65_535), '8000'),
  PYNE_MCP_TOKEN: v.optional(v.string()),
  PYNE_MCP_ROOT: v.optional(v.pipe(v.string(), v.check(isFolder, 'a folder'))),
  PYNE_MCP_WORKERS: v.optional(whole(1, 256)),
  PYNE_MCP_HEAP_MB: v.optional(whole(64, 65_536)),
});

function settingsOf(env: NodeJS.ProcessEnv): v.InferOutput<typeof variables> {
  // Compose and clients' configurations set variables to nothing for "unset".
  const parsed = v.safeParse(variables, Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new SettingsError(`${v.getDotPath(issue)} is "${issue.input}", but it must be ${issue.message}.`);
}

/** Serves the tools as the environment says, until the client leaves or a signal comes. */
export async function serve(worker: URL, env: NodeJS.ProcessEnv = process.env): Promise<void> {
  const settings = settingsOf(env);
  const { PYNE_MCP_TRANSPORT: transport, PYNE_MCP_HOST: host, PYNE_MCP_PORT: port, PYNE_MCP_ROOT: root } = settings;
  const files = root ? { root: realpathSync(root) } : transport === 'stdio' ? 'any' : 'none';
  const catalog = createPooledCatalog({
    worker,
    files,
    threads: settings.PYNE_MCP_WORKERS,
    heapMb: settings.PYNE_MCP_HEAP_MB,
  });
  try {
    const token = settings.PYNE_MCP_TOKEN ?? (isLoopback(host) ? undefined : randomBytes(24).toString('base64url'));
    const serving = await (transport === 'stdio'
      ? serveStdio(catalog)
      : serveHttp(catalog, { transport, host, port, token }));
    if ('url' in serving) {
      if (token && !settings.PYNE_MCP_TOKEN)
        console.error(`PYNE_MCP_TOKEN is not set. Clients must send "Authorization: Bearer ${token}".`);
      console.error(`PYNE is listening on ${serving.url}`);
    }
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, serving.close);
    await serving.closed;
  } finally {
    await catalog.close();
  }
}
