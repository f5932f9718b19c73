import { basename } from 'node:path';
import { type Annotations, defineTool, type Tool, ToolError } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, providers, runArguments, secret, sourceArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';

const connection = {
  url: optional(v.string(), 'PYNE_API_URL by default'),
  token: optional(secret, 'ADMIN_TOKEN by default, for that address only'),
};

const READS = { readOnlyHint: true, openWorldHint: true };
const WRITES = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

const script_id = v.pipe(
  v.string(),
  v.regex(/^(?!\.+$)[\w.-]+$/, 'must be letters, digits, dots, dashes or underscores'),
);
const anyScript = optional(v.string(), 'Only this script');

type Request = readonly [method: string, path: string, body?: object];
type Parsed<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** A tool that is one request to the runner. */
const runnerTool = <Entries extends v.ObjectEntries>(
  name: string,
  description: string,
  annotations: Annotations,
  entries: Entries,
  request: (args: Parsed<Entries>) => Request | Promise<Request>,
): Tool =>
  defineTool({
    name: `pyne_runner_${name}`,
    title: `Runner: ${name}`,
    description,
    input: v.object({ ...(entries as object), ...connection }),
    output: v.object({ status: v.string() }),
    annotations,
    async handler(args, { signal }) {
      const { callRunner, RunnerError } = await import('@pyne/runner/client');
      const [method, path, body] = await request(args as Parsed<Entries>);
      // The runner's `ok` is a count, and the envelope has a key of that name.
      const { ok, ...reply } = await callRunner(method, path, body, { url: args.url, token: args.token, signal }).catch(
        (error: unknown) => {
          throw error instanceof RunnerError ? new ToolError('network', error.message, error.details) : error;
        },
      );
      if (Array.isArray(reply.updated) && reply.updated.length === 0)
        throw new ToolError('network', 'There is no such script.', { code: 'NOT_FOUND' });
      return { ...reply, ok_count: ok, file: (args as { path?: string }).path, status: String(reply.status) };
    },
  });

const deployment = {
  ...sourceArguments,
  script_id: optional(v.string(), "The file's name by default. It replaces a script of that id"),
  symbol: withDefault(v.string(), 'BTCUSDT', "The provider's symbol"),
  timeframe: withDefault(v.string(), '1d', 'Such as 15m, 4h or 1d'),
  data_source: withDefault(providers, 'mock', 'The provider of the bars'),
  exchange: optional(v.string(), 'For ccxt'),
  period: optional(v.string(), 'The history to start with. 6mo by default, and 5d for bars under an hour'),
  mode: withDefault(v.picklist(['auto', 'interpret', 'compile']), 'auto', 'The engine'),
  max_bars: withDefault(count(50, 100_000), 5000, 'The most bars of history to start with'),
  inputs: runArguments.inputs,
  webhook: optional(secret, 'The URL that gets alerts and order fills'),
  webhook_secret: optional(secret, 'Signs what the webhook gets'),
  disabled: optional(v.boolean(), 'Store it without running it'),
};

async function recordOf(args: Parsed<typeof deployment>, host: Host): Promise<object> {
  const { symbol, timeframe, data_source, period, mode, max_bars, inputs, webhook_secret } = args;
  const stem = basename(args.path ?? '')
    .replace(/\.\w*$/, '')
    .replace(/[^\w.-]+/g, '-');
  return {
    id: args.script_id || stem || 'script',
    ...(await (await import('../work/deploy.ts')).scriptWithLibraries(args, host)),
    ...{ symbol, timeframe, data_source, period, mode, max_bars, inputs, webhook_secret },
    data_options: { exchange: args.exchange || undefined },
    webhook_url: args.webhook || undefined,
    enabled: !args.disabled,
  };
}

const switching = (enabled: boolean) => (args: { script_id: string }) =>
  ['PUT', '/cron/jobs', { jobs: [{ script_id: args.script_id, enabled }] }] as const;

/** The `pyne_runner_*` tools. */
export const runnerTools = (host: Host): Tool[] => [
  runnerTool(
    'deploy',
    'Deploys a script to a runner (pyne serve), which runs it as each bar closes and posts its alerts and order fills to a webhook.',
    WRITES,
    deployment,
    async (args) => ['POST', '/scripts', await recordOf(args, host)],
  ),
  runnerTool('list', 'Lists the deployed scripts.', READS, {}, () => ['GET', '/scripts']),
  runnerTool('show', 'Shows a deployed script, with its source.', READS, { script_id }, (args) => [
    'GET',
    `/scripts/${args.script_id}`,
  ]),
  runnerTool('delete', 'Deletes a deployed script and its unsent alerts.', WRITES, { script_id }, (args) => [
    'DELETE',
    `/scripts/${args.script_id}`,
  ]),
  runnerTool(
    'tick',
    'Runs the deployed scripts that are due now.',
    WRITES,
    { script_id: anyScript, force: optional(v.boolean(), 'Run even if not due. No alert is repeated') },
    ({ script_id, force }) => ['POST', '/cron/run', { script_id, force }],
  ),
  runnerTool('jobs', "Gives each deployed script's last run, last delivery and next run.", READS, {}, () => [
    'GET',
    '/cron/jobs',
  ]),
  runnerTool(
    'history',
    'Lists the runs of deployed scripts, newest first.',
    READS,
    { script_id: anyScript, limit: withDefault(count(1, 500), 50, 'The most runs to list') },
    ({ script_id = '', limit }) => ['GET', `/cron/history?${new URLSearchParams({ script_id, limit: String(limit) })}`],
  ),
  runnerTool('enable', 'Starts a deployed script again, from the next bar.', WRITES, { script_id }, switching(true)),
  runnerTool('disable', 'Pauses a deployed script.', WRITES, { script_id }, switching(false)),
];
