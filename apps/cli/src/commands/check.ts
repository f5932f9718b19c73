import { type CheckReply, checkTool } from '@pyne/mcp-tools';
import { call, describeError, host, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { Flags } from '../flags.ts';
import { print, printable, readInput, STDIN, UsageError, warn } from '../terminal.ts';

const tool = checkTool(host);
const flags = new Flags(tool, ['source', 'path', 'paths', 'offset', 'limit', 'max_errors']);

const ALL = Number.MAX_SAFE_INTEGER;

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const check: Command = {
  name: 'check',
  describe: 'List the errors of syntax, names and types in scripts',
  // Yargs drops a lone "-" from a declared list of positionals, so the paths are left undeclared.
  builder: (yargs) =>
    yargs
      .example('$0 scripts/ other.pine', 'Files and folders')
      .example('$0 < draft.pine', 'Standard input, also named -')
      .strict(false)
      .strictOptions()
      .options(flags.options())
      .option('quiet', { alias: 'q', type: 'boolean', describe: 'Print the errors only, without the summary' }),
  async run(parsed) {
    const given = parsed._.map(String);
    if (given.length === 0 && process.stdin.isTTY) throw new UsageError('Name the files or folders to check');
    const piped = given.length === 0 || given.includes('-');
    const reply = await call<CheckReply>(tool.name, {
      ...flags.argumentsOf(parsed),
      ...(piped && { path: STDIN, source: await readInput(parsed.encoding as string | undefined) }),
      paths: given.filter((path) => path !== '-'),
      limit: ALL,
      max_errors: ALL,
    });
    if (!reply.ok) return reportFailure(reply);
    const { files, ok_count: passed, fail_count: failed } = reply;
    const lines = files.flatMap(
      ({ path, error, errors }) => errors?.map((each) => describeError(path, each)) ?? error ?? [],
    );
    if (failed > 0) process.exitCode = 1;
    await print([lines.map((line) => `${printable(line)}\n`).join('')]);
    const found = failed > 0 ? `${plural(lines.length, 'error')} in ${failed} of` : 'No errors in';
    if (!parsed.quiet) warn(`${found} ${plural(passed + failed, 'file')}.`);
  },
};
