import { type VerifyReply, verifyTool } from '@pyne/mcp-tools';
import { call, host, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { RunFlags } from '../run-flags.ts';
import { headingOf, paragraphs, shortTime } from '../table.ts';
import { print, printable, printJson } from '../terminal.ts';

const tool = verifyTool(host);
const flags = new RunFlags(tool, ['against_csv']);

function report(reply: VerifyReply): string {
  const { matched, compared, first_difference: first, likely_cause: cause } = reply;
  const things = reply.export_kind === 'trades' ? 'trades' : 'values';
  const absent = things === 'trades' ? 'none' : 'na';
  const sections = [
    [headingOf(reply), `${first ? `${matched} of` : 'All'} ${compared} ${things} match the export.`],
    first
      ? [
          `First difference, at ${shortTime(first.time)} UTC: the ${first.field} of ${first.where}`,
          `  TradingView  ${first.expected ?? absent}`,
          `  This run     ${first.actual ?? absent}`,
        ]
      : [],
    cause ? [`Likely cause: ${cause.code.replace('_', ' ')}. ${cause.explanation}`] : [],
    reply.notes,
  ];
  return paragraphs(sections.map((lines) => lines.map(printable)));
}

export const verify: Command = {
  name: 'verify',
  positionals: '<script>',
  describe: "Compare a run with TradingView's export of chart data or trades",
  builder: (yargs) =>
    flags
      .declare(yargs)
      .demandOption('against')
      .option('json', { type: 'boolean', describe: 'Print the reply of pyne_verify' }),
  async run(parsed) {
    const reply = await call<VerifyReply>(tool.name, await flags.argumentsOf(parsed));
    if (!reply.ok) reportFailure(reply);
    else if (!reply.match) process.exitCode = 1;
    if (parsed.json) return printJson(reply);
    if (reply.ok) return print([report(reply)]);
  },
};
