import { call, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { print, printJson } from '../terminal.ts';

const JSON_FLAG = { json: { type: 'boolean', describe: 'Print JSON' } } as const;

export const builtin: Command = {
  name: 'builtin',
  positionals: '<name>',
  describe: 'Print the signatures and documentation of a built-in, as JSON',
  builder: (yargs) => yargs.positional('name', { type: 'string', describe: 'Such as ta.sma' }),
  run: async ({ name }) => printJson(await call('pyne_builtin', { name })),
};

export const rule: Command = {
  name: 'rule',
  positionals: '[code]',
  describe: 'Explain a rule of lint, or list them all',
  builder: (yargs) =>
    yargs
      .positional('code', { type: 'string', describe: 'A code or a name, such as W201 or future-leak' })
      .options(JSON_FLAG),
  async run({ code, json }) {
    const { describeRule, RULES } = await import('@pyne/lint');
    if (code === undefined) {
      if (json) return printJson(RULES);
      return print([RULES.map(({ code, name, level }) => `${code}  ${level.padEnd(7)}  ${name}\n`).join('')]);
    }
    const reply = await call<(typeof RULES)[number]>('pyne_rule', { code });
    if (json) return printJson(reply);
    return reply.ok ? print([`${describeRule(reply)}\n`]) : reportFailure(reply);
  },
};

export const info: Command = {
  name: 'info',
  aliases: ['ls'],
  describe: 'Print the version and the platform',
  builder: (yargs) => yargs.options(JSON_FLAG),
  async run({ json }) {
    const reply = await call<{ version: string; node: string; platform: string; pine_versions: number[] }>(
      'pyne_info',
      {},
    );
    if (json || !reply.ok) return printJson(reply);
    const { version, node, platform, pine_versions: pine } = reply;
    return print([`pyne ${version}\nPine v${pine[0]} to v${pine.at(-1)}\nNode ${node} on ${platform}\n`]);
  },
};
