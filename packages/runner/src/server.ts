import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { JobError, WorkerPool } from '@pyne/jobs';
import { isLoopback, refusal } from '@pyne/mcp-kit/access';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Courier } from './courier.ts';
import { ApiError } from './errors.ts';
import { openApiOf } from './openapi.ts';
import { type Route, routesOf } from './routes.ts';
import { Scheduler } from './scheduler.ts';
import type { Settings } from './settings.ts';
import { Store } from './store.ts';
import type { RunnerJobs } from './worker.ts';

const MAX_BODY_MIB = 5;

const respond = (body: object | string, status: number): Response =>
  new Response(typeof body === 'string' ? body : JSON.stringify(body), {
    status,
    headers: { 'content-type': 'application/json' },
  });

function appOf(routes: readonly Route[], token: string | undefined) {
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(async ({ env, req }, next) => {
    const { headers } = env.incoming;
    const own = headers['x-admin-token'];
    const refused = refusal(own ? { ...headers, authorization: `Bearer ${own}` } : headers, token);
    if (refused && !(refused.status === 401 && req.path === '/health'))
      throw new ApiError(403, 'FORBIDDEN', refused.message);
    await next();
  });
  const tooLarge = new ApiError(413, 'PAYLOAD_TOO_LARGE', `A body may be ${MAX_BODY_MIB} MiB at most.`);
  app.use(bodyLimit({ maxSize: MAX_BODY_MIB * 2 ** 20, onError: () => respond(tooLarge.body, 413) }));
  for (const { route, handle, status = 200 } of routes) {
    const [method = '', path = ''] = route.split(' ');
    app.on(method, path === '/health' ? [path, '/'] : [path], async ({ req }) => {
      const reply = await handle({
        body: await req.text(),
        query: req.query(),
        id: req.param('id') ?? '',
        signal: req.raw.signal,
      });
      return respond(typeof reply === 'string' ? reply : { status: 'success', ...reply }, status);
    });
  }
  app.get('/openapi.json', () => respond(openApiOf(routes), 200));
  app.notFound(() =>
    respond(new ApiError(404, 'NOT_FOUND', 'There is no such route. /openapi.json lists them.').body, 404),
  );
  app.onError((thrown) => {
    const error =
      thrown instanceof ApiError
        ? thrown
        : new ApiError(500, thrown instanceof JobError ? 'EXECUTION_ERROR' : 'INTERNAL_ERROR', thrown.message);
    return respond(error.body, error.status);
  });
  return app;
}

export function checkExposure({ host, token }: Settings): void {
  if (!token && !isLoopback(host))
    throw new Error(`Listening on ${host} needs ADMIN_TOKEN: other machines can reach it.`);
}

/** Starts the API, the scheduler and the outbox. `worker` is a file that re-exports `@pyne/runner/worker`. */
export async function startRunner(worker: URL, settings: Settings): Promise<{ url: string; close(): Promise<void> }> {
  checkExposure(settings);
  const { host, port, threads } = settings;
  const store = new Store(settings.database);
  // Alerts have threads of their own, so that no request keeps them waiting.
  const [jobs, ticks] = [
    new WorkerPool<RunnerJobs>({ worker, threads }),
    new WorkerPool<RunnerJobs>({ worker, threads }),
  ];
  const courier = new Courier(store, settings.webhooks);
  const scheduler = new Scheduler(store, ticks, courier, settings);
  const app = appOf(routesOf({ settings, store, jobs, scheduler, courier }), settings.token);
  const server = createServer(getRequestListener(app.fetch));
  const timers = [setInterval(() => courier.wake(), Math.min(1000, settings.pollMs))];
  async function close(): Promise<void> {
    timers.forEach(clearInterval);
    server.close().closeAllConnections();
    scheduler.stop();
    await Promise.all([courier.stop(), jobs.close(), ticks.close()]);
    store.close();
  }
  await once(server.listen(port, host), 'listening').catch(async (error: unknown) => {
    await close();
    throw error;
  });
  if (settings.scheduled) timers.push(setInterval(() => scheduler.wake(), settings.pollMs));
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`, close };
}
