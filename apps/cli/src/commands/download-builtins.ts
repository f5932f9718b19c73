import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type DownloadReply, downloadBuiltinsTool } from '@pyne/mcp-tools';
import { call, host, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { Flags } from '../flags.ts';
import { print, printable, printJson, warn } from '../terminal.ts';

const tool = downloadBuiltinsTool(host);
const flags = new Flags(tool, ['include_source']);

/** Files are named by id, which is unique. One that is there already may have been edited, so it stays. */
async function save({ templates }: DownloadReply, folder: string): Promise<string> {
  const { writeOutput } = await import('../output-file.ts');
  mkdirSync(folder, { recursive: true });
  let saved = 0;
  for (const { id, name, source } of templates) {
    const path = join(
      folder,
      `${id
        .replace(/^STD;/, '')
        .replace(/[^A-Za-z0-9]+/g, '-')
        .slice(0, 100)}.pine`,
    );
    if (source === undefined) warn(`${name} is not open source.`);
    else if (existsSync(path)) warn(`${path} exists, and is kept.`);
    else {
      await writeOutput(path, [source]);
      saved++;
    }
  }
  return `Saved ${saved} of ${templates.length} scripts in ${folder}. Each keeps its own licence.`;
}

export const downloadBuiltins: Command = {
  name: 'download-builtins',
  describe: "List TradingView's own scripts, or save them",
  builder: (yargs) =>
    yargs.options(flags.options()).options({
      list: { type: 'boolean', describe: 'Only list them, which is the default', conflicts: 'yes' },
      yes: { alias: 'y', type: 'boolean', describe: 'Save them' },
      dir: { type: 'string', default: 'builtins', requiresArg: true, describe: 'The folder to save them in' },
      json: { type: 'boolean', describe: 'Print the reply of pyne_download_builtins' },
    }),
  async run(parsed) {
    const reply = await call<DownloadReply>(tool.name, {
      ...flags.argumentsOf(parsed),
      include_source: Boolean(parsed.yes),
    });
    if (reply.ok && parsed.yes) warn(await save(reply, String(parsed.dir)));
    if (parsed.json) return printJson(reply);
    if (!reply.ok) return reportFailure(reply);
    if (parsed.yes) return;
    await print(reply.templates.map(({ name, id, kind }) => `${[name, id, kind].map(printable).join('\t')}\n`));
    warn(`${reply.count} of ${reply.listed} scripts. --yes saves them in ${parsed.dir}.`);
  },
};
