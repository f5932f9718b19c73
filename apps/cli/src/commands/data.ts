import type { ScriptRun } from '@pyne/data';
import { type DataReply, dataTool } from '@pyne/mcp-tools';
import { call, host, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { Flags } from '../flags.ts';
import { aligned, headingOf, paragraphs, shortTime } from '../table.ts';
import { printable, warn } from '../terminal.ts';

const tool = dataTool(host);
const flags = new Flags(tool, ['symbol', 'include_series', 'offset', 'limit']);

const VALUES = ['open', 'high', 'low', 'close', 'volume'] as const;
const SHOWN = 8;

async function render(format: unknown, reply: DataReply, bars: ScriptRun['bars']): Promise<Iterable<string>> {
  const { csvOf, formatTime, sliceBars } = await import('@pyne/data');
  if (format === 'json') {
    const columns = Object.entries(bars).map(([name, values]) => [name, [...values]]);
    return [`${JSON.stringify({ ...reply, ...Object.fromEntries(columns) })}\n`];
  }
  if (format === 'csv') {
    // A file cannot mark a bar as unfinished, and it would pass for a whole one for ever.
    const closed = reply.forming ? sliceBars(bars, 0, -1) : bars;
    for (const note of [
      ...reply.notes,
      ...(reply.forming ? ['The newest bar is still forming, and is left out.'] : []),
    ])
      warn(note);
    return csvOf(
      closed.time,
      VALUES.map((title) => ({ title, values: closed[title] })),
    );
  }
  const last = sliceBars(bars, -SHOWN);
  const rows = [...last.time].map((time, i) => [
    shortTime(formatTime(time)),
    ...VALUES.map((name) => String(last[name][i]).replace('NaN', 'na')),
  ]);
  const details = Object.entries(reply.details).filter(
    ([name, value]) => name !== 'tickerid' && typeof value !== 'object',
  );
  const heading = [
    headingOf({ ...reply, ticker: reply.symbol, timeframe: reply.interval }),
    details.map((pair) => pair.join(' ')).join(', '),
  ];
  const notes = [...(reply.forming ? ['The last bar is still forming.'] : []), ...reply.notes];
  return [
    paragraphs([
      heading.filter(Boolean).map(printable),
      aligned([['time (UTC)', ...VALUES], ...rows]),
      notes.map(printable),
    ]),
  ];
}

export const data: Command = {
  name: 'data',
  positionals: '<symbol>',
  describe: "Fetch a symbol's bars from a provider",
  builder: (yargs) =>
    yargs
      .positional('symbol', { type: 'string', describe: "In the provider's spelling, such as AAPL or BTCUSDT" })
      .options(flags.options())
      .alias({ interval: 'timeframe' })
      .options({
        format: {
          choices: ['table', 'json', 'csv'],
          requiresArg: true,
          describe: 'table is a summary; json and csv have every bar',
          defaultDescription: "the output file's ending, or table",
        },
        'output-file': { alias: 'o', type: 'string', nargs: 1, describe: 'Write to this file' },
      }),
  async run(parsed) {
    let whole: ScriptRun['bars'] | undefined;
    const args = { ...flags.argumentsOf(parsed), symbol: parsed.symbol, include_series: false };
    const reply = await call<DataReply>(tool.name, args, undefined, (bars) => {
      whole = bars;
    });
    if (!reply.ok) return reportFailure(reply);
    const path = String(parsed['output-file'] ?? '-');
    const format = parsed.format ?? /\.(csv|json)$/.exec(path.toLowerCase())?.[1];
    if (whole) await (await import('../output-file.ts')).writeOutput(path, await render(format, reply, whole));
  },
};
