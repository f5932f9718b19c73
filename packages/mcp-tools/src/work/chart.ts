import { type ChartFormat, type Rendered, type Run, renderChart } from '@pyne/chart';
import { barAt, formatTime, readMoment } from '@pyne/data';
import type { ToolContext } from '@pyne/mcp-kit';
import { DataError } from '@pyne/runtime';
import { NO_TICKER } from '../arguments.ts';
import type { Host } from '../host.ts';
import type { ChartArguments, ChartReply, ChartSettings } from '../tools/chart.ts';
import { LONG_MOCK } from './market.ts';
import { refusal } from './refusal.ts';
import { describeRun, runCall } from './run.ts';
import { nameOf } from './script.ts';

export async function drawRun(run: Run, format: ChartFormat, settings: ChartSettings): Promise<Rendered> {
  const { chart_bars: bars, chart_end: end, chart_theme: theme, chart_width: width, chart_height: height } = settings;
  const { time } = run.result;
  const lastBar = end === undefined ? undefined : barAt(time, readMoment(end, 'end', run.symbol));
  if (lastBar === -1)
    throw new DataError(`The chart cannot end at ${end}: the bars start at ${formatTime(time[0] as number)}.`);
  const symbol = { ...run.symbol, ...(run.symbol?.tickerid === NO_TICKER && { tickerid: undefined }) };
  return renderChart({ ...run, symbol }, format, { bars, lastBar, theme, width, height });
}

export async function chart(args: ChartArguments, host: Host, context: ToolContext): Promise<ChartReply> {
  const run = await runCall(args, host, context, { mock: LONG_MOCK });
  const { data, mimeType, chart } = await drawRun({ ...run, result: run.outcome }, 'png', args).catch((error) => {
    throw refusal(error, nameOf(args), host);
  });
  context.attach({ data, mimeType });
  const timeOf = (x: number) => formatTime(run.outcome.time[chart.firstBar + x] as number);
  return {
    ...describeRun(args, run, chart.notes),
    script_name: run.outcome.declaration.title,
    shown: { bars: chart.time.length, first_time: timeOf(0), last_time: timeOf(chart.time.length - 1) },
  };
}
