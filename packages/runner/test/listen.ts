import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const PYNE = fileURLToPath(new URL('../../../apps/cli/dist/main.js', import.meta.url));

/** A loopback server that keeps its requests. `answer` may give { status, headers, body }. */
export async function listen(answer?) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const sent = await text(request).catch(() => undefined);
    if (sent === undefined) return;
    const { status = 200, headers, body = {} } = (await answer?.(requests.length)) ?? {};
    requests.push({ headers: request.headers, body: sent, status });
    response.writeHead(status, headers).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => void server.close().closeAllConnections(),
  };
}

/** The built `pyne serve` on a free port. */
export async function serve(database, variables = {}) {
  const env = { PYNE_OFFLINE: '1', ...variables };
  const child = spawn(process.execPath, [PYNE, 'serve', '--port', '0', '--db', database], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const log = [];
  for await (const line of createInterface(child.stderr)) {
    log.push(line);
    const url = /listening on (\S+)/.exec(line)?.[1];
    if (url) return { url, stop: (signal?) => child.kill(signal) && exited };
  }
  throw new Error(log.join('\n'));
}
