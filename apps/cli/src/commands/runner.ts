import { runnerTools } from '@pyne/mcp-tools';
import { call, host, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { Flags } from '../flags.ts';
import { jsonOf } from '../run-flags.ts';
import { single } from '../script-flags.ts';
import { print, printJson, readInput, UsageError, warn } from '../terminal.ts';

const PREFIX = 'pyne_runner_';
const WITH_ID = ['show', 'delete', 'enable', 'disable'];

/** By name, each action's tool and flags. The script and its id are positional or have shorter flags. */
const actionsOf = () =>
  new Map(
    runnerTools(host).map((tool) => [
      tool.name.slice(PREFIX.length),
      { tool, flags: new Flags(tool, ['source', 'path', 'script_id', 'data_source']) },
    ]),
  );

export const runner: Command = {
  name: 'runner',
  describe: 'Deploy scripts to pyne serve, and look after them',
  nested: true,
  builder(yargs, accept) {
    for (const [name, { tool, flags }] of actionsOf()) {
      const word = name === 'deploy' ? 'script' : WITH_ID.includes(name) && 'id';
      yargs.command(
        word ? `${name} <${word}>` : name,
        tool.description,
        (own) => {
          if (word) own.positional(word, { type: 'string' }).nargs(word, 1);
          if (word !== 'id' && 'script_id' in tool.input.entries) own.option('id', single("The script's id"));
          if (name === 'deploy')
            own.option(
              'source',
              single('The provider of the bars', { type: 'string', alias: 'provider', defaultDescription: 'mock' }),
            );
          return own.options(flags.options());
        },
        accept,
      );
    }
    return yargs.demandCommand(1, `Name an action: ${[...actionsOf().keys()].join(', ')}`).options({
      url: single('PYNE_API_URL by default'),
      token: single('ADMIN_TOKEN by default, for that address only'),
      json: { type: 'boolean', describe: "Print the tool's reply" },
    });
  },
  async run(parsed) {
    const name = String(parsed._[0]);
    const action = actionsOf().get(name);
    if (!action) throw new UsageError(`There is no action ${name}`);
    const { script, id, source, inputs, encoding } = parsed as Record<string, string | undefined>;
    const args = {
      ...action.flags.argumentsOf(parsed),
      ...(script === '-' ? { source: await readInput(encoding) } : { path: script }),
      ...{ script_id: id, data_source: source, inputs: inputs && (await jsonOf('inputs', inputs)) },
    };
    const given = Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
    const reply = await call<Record<string, unknown>>(action.tool.name, given);
    if (!reply.ok) reportFailure({ ...reply, line: undefined });
    const text = reply.ok && !parsed.json && (await import('../runner-tables.ts')).describeReply(name, reply);
    if (text) return print([text]);
    if (reply.ok || parsed.json) return printJson(reply);
  },
};

export const serve: Command = {
  name: 'serve',
  describe: 'Serve the HTTP API, and run deployed scripts as their bars close',
  builder: (yargs) =>
    yargs.options({
      host: single('The address to listen on. HOST, or else 127.0.0.1'),
      port: single('PORT, or else 5002'),
      db: single('The SQLite file. PYNE_RUNNER_DB, or else ~/.pyne/runner.db'),
      'dry-run': { type: 'boolean', describe: 'Check the settings and print them' },
    }),
  async run(parsed) {
    const [{ checkExposure, readSettings, startRunner }, { interruption }] = await Promise.all([
      import('@pyne/runner'),
      import('../signals.ts'),
    ]);
    const { env } = process;
    const {
      host: HOST = env.HOST,
      port: PORT = env.PORT,
      db = env.PYNE_RUNNER_DB,
    } = parsed as Record<string, string | undefined>;
    const settings = readSettings({ ...env, HOST, PORT, PYNE_RUNNER_DB: db });
    checkExposure(settings);
    const { database, scheduled, token } = settings;
    if (parsed['dry-run'])
      return printJson({ host: settings.host, port: settings.port, database, scheduled, token: Boolean(token) });
    const { url, close } = await startRunner(new URL('./serve-worker.js', import.meta.url), settings);
    const stopped = new Promise((resolve) => interruption().addEventListener('abort', resolve));
    warn(`The runner is listening on ${url} with the scripts in ${database}`);
    await stopped;
    await close();
  },
};
