import { setMaxListeners } from 'node:events';
import type { JobRunner } from '@pyne/jobs';
import { runStudy, type StudyJobs, summarize } from '@pyne/optimize';
import type * as v from 'valibot';
import type { Courier } from './courier.ts';
import { ApiError } from './errors.ts';
import { idOf } from './letters.ts';
import { redact } from './redact.ts';
import { addressOf, type Scheduler } from './scheduler.ts';
import {
  batchRequest,
  jobsRequest,
  listQuery,
  optimizeRequest,
  readBody,
  readFields,
  runRequest,
  scriptRecord,
  tickRequest,
} from './schemas.ts';
import type { Settings } from './settings.ts';
import type { Deployed, Store } from './store.ts';
import { vet } from './webhook.ts';
import type { RunnerJobs, Verdict } from './worker.ts';

export interface Services {
  readonly settings: Settings;
  readonly store: Store;
  readonly jobs: JobRunner<RunnerJobs>;
  readonly scheduler: Scheduler;
  readonly courier: Courier;
}

export interface Call {
  readonly body: string;
  readonly query: object;
  readonly id: string;
  readonly signal: AbortSignal;
}

/** The one definition of a route, for the server and for its OpenAPI document. */
export interface Route {
  readonly route: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
  readonly summary: string;
  readonly body?: v.GenericSchema;
  readonly query?: typeof listQuery;
  readonly status?: 201;
  /** Gives the reply's fields, or the whole of it as JSON text. */
  handle(call: Call): object | Promise<object | string>;
}

/** A script stops by itself within 120 s. The rest is for fetching. */
const JOB_SECONDS = 240;

function accepted<Value>(verdict: Verdict<Value>): Value {
  if ('refusal' in verdict) throw new ApiError(...verdict.refusal);
  return verdict.value;
}

const missing = (id: string): never => {
  throw new ApiError(404, 'NOT_FOUND', `There is no script "${id.slice(0, 64)}".`);
};

const whole = ({ record, ...rest }: Deployed) => redact({ ...record, name: record.name ?? record.id, ...rest });

function brief(deployed: Deployed) {
  const { script, libraries, ...rest } = whole(deployed);
  return rest;
}

const listed = (key: string, items: readonly object[]) => ({ [key]: items, count: items.length });

export function routesOf({ settings, store, jobs, scheduler, courier }: Services): Route[] {
  /** A name that does not resolve now may do so later, and each delivery is vetted again. */
  const checkWebhook = (url: string) =>
    vet(url, settings.webhooks).catch((error: unknown) => {
      if (error instanceof ApiError) throw error;
    });

  const evaluate =
    (job: 'run' | 'batch') =>
    async ({ body, signal }: Call) => {
      const { json, forward } = accepted(await jobs.run(job, body, { signal, timeoutSeconds: JOB_SECONDS }));
      if (!forward) return json;
      await checkWebhook(forward.url);
      // No script has such an id, and one receiver's failure holds up no other's letters.
      const sender = `run:${idOf(forward.url)}`;
      store.commit(sender, { cron: {}, letters: forward.letters, address: forward });
      await courier.deliver(sender);
      const waiting = new Map(store.outbox(sender, -1).map(({ id, last_error }) => [id, last_error]));
      const unsent = forward.letters.filter(({ id }) => waiting.has(id));
      const errors = unsent.flatMap(({ id }) => waiting.get(id) ?? []);
      return `${json.slice(0, -1)},"alert_forward":${JSON.stringify({ forwarded: forward.letters.length - unsent.length, failed: unsent.length, errors })}}`;
    };

  const listing = (key: string, list: (id: string, limit: number) => object[]) => ({
    query: listQuery,
    handle({ query }: Call) {
      const { script_id = '', limit } = readFields(listQuery, query);
      return listed(key, list(script_id, limit));
    },
  });

  return [
    {
      route: 'GET /health',
      summary: 'Says that the server is up. It needs no token',
      handle: () => ({ status: 'healthy', features: { runner: true, optimize: true, scheduler: settings.scheduled } }),
    },
    { route: 'POST /run', summary: 'Runs a script', body: runRequest, handle: evaluate('run') },
    {
      route: 'POST /run/batch',
      summary: 'Runs up to 8 scripts on the same bars',
      body: batchRequest,
      handle: evaluate('batch'),
    },
    {
      route: 'POST /optimize',
      summary: "Searches for a strategy's best inputs",
      body: optimizeRequest,
      async handle({ body, signal }) {
        const { setup, plan, seconds } = accepted(
          await jobs.run('plan', body, { signal, timeoutSeconds: JOB_SECONDS }),
        );
        const stop = new AbortController();
        const timer = setTimeout(() => stop.abort(), seconds * 1000);
        signal.addEventListener('abort', () => stop.abort());
        setMaxListeners(0, stop.signal);
        const venue = { jobs: jobs as JobRunner<StudyJobs>, signal: stop.signal };
        return summarize(await runStudy(setup, plan, venue).finally(() => clearTimeout(timer)));
      },
    },
    {
      route: 'POST /scripts',
      summary: 'Checks and deploys a script, in place of any with its id',
      body: scriptRecord,
      status: 201,
      async handle({ body }) {
        const record = readBody(scriptRecord, body);
        const address = addressOf(record, settings);
        if (address) await checkWebhook(address.url);
        accepted(await jobs.run('check', record, { timeoutSeconds: JOB_SECONDS }));
        store.deploy(record, address);
        const notes = [
          record.data_source === 'mock' && 'The bars are made up. Name a provider for real ones.',
          !address && 'There is no webhook, so alerts show only in the history.',
        ];
        return { script: brief(store.script(record.id) as Deployed), notes: notes.filter(Boolean) };
      },
    },
    {
      route: 'GET /scripts',
      summary: 'Lists the scripts, without their source',
      handle: () =>
        listed(
          'scripts',
          store
            .scripts()
            .map(brief)
            .map(({ cron, ...rest }) => rest),
        ),
    },
    {
      route: 'GET /scripts/:id',
      summary: 'Shows a script',
      handle: ({ id }) => ({ script: whole(store.script(id) ?? missing(id)) }),
    },
    {
      route: 'DELETE /scripts/:id',
      summary: 'Deletes a script, with its history and unsent alerts',
      handle: ({ id }) => (store.delete(id) ? { deleted: id } : missing(id)),
    },
    {
      route: 'GET /cron/jobs',
      summary: 'Lists the scripts with their schedules',
      handle: () => listed('jobs', store.scripts().map(brief)),
    },
    {
      route: 'PUT /cron/jobs',
      summary: 'Enables or disables scripts. Unknown ids are skipped',
      body: jobsRequest,
      handle({ body }) {
        const updated = readBody(jobsRequest, body).jobs.filter(({ script_id, enabled }) => {
          const record = store.script(script_id)?.record;
          if (record && record.enabled !== enabled) store.deploy({ ...record, enabled });
          return record;
        });
        return listed('updated', updated);
      },
    },
    {
      route: 'POST /cron/run',
      summary: 'Runs the scripts that are due now',
      body: tickRequest,
      async handle({ body }) {
        const { script_id: id, force } = readBody(tickRequest, body);
        const scripts = id ? [store.script(id) ?? missing(id)] : store.scripts().filter(({ record }) => record.enabled);
        const done = await Promise.all(scripts.map(({ record }) => scheduler.tick(record.id, force)));
        return { ...listed('jobs', done), ok: done.filter(({ status }) => status === 'ok').length };
      },
    },
    {
      route: 'GET /cron/history',
      summary: 'Lists runs, newest first',
      ...listing('runs', (id, limit) => store.history(id, limit)),
    },
    {
      route: 'GET /cron/outbox',
      summary: 'Lists the alerts that are not delivered yet',
      ...listing('outbox', (id, limit) => store.outbox(id, limit)),
    },
    {
      route: 'POST /cron/outbox',
      summary: 'Tries the undelivered alerts again, with those that were set aside',
      body: tickRequest,
      handle: ({ body }) => ({ count: store.retry(readBody(tickRequest, body).script_id ?? '') }),
    },
  ];
}
