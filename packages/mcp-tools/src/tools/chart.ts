import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, longRunArguments, optional } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS, runReply } from './run-reply.ts';

/** What a chart shows, for the tool and for `--chart`. */
export const chartArguments = {
  chart_bars: optional(count(1, 20_000), 'How many bars the chart shows. 200 in a picture by default'),
  chart_end: optional(
    v.string(),
    "The time of the chart's last bar, such as 2024-01-31 09:30. The script still runs on all bars",
  ),
  chart_theme: optional(v.picklist(['light', 'dark']), "The chart's colours. light by default"),
  chart_width: optional(count(400, 4000), "A picture's width in pixels. 1280 by default"),
  chart_height: optional(count(400, 4000), "A picture's height in pixels. By default it suits the panes"),
};

const input = v.object({ ...longRunArguments, ...chartArguments });

const output = v.object({
  ...runReply,
  script_name: v.string(),
  shown: v.pipe(
    v.object({ bars: v.number(), first_time: v.string(), last_time: v.string() }),
    v.description('The bars in the picture'),
  ),
});

export type ChartSettings = v.InferOutput<v.ObjectSchema<typeof chartArguments, undefined>>;
export type ChartArguments = v.InferOutput<typeof input>;
export type ChartReply = v.InferOutput<typeof output>;

/** `pyne_chart`. */
export const chartTool = (host: Host) =>
  defineTool({
    name: 'pyne_chart',
    title: 'Draw a script on a chart',
    description:
      'Runs a script and gives a PNG of its chart: candles, plots, fills, shapes, drawings and tables, and for a ' +
      'strategy its orders, equity and drawdown. Use it to see whether a script draws what you meant. Read exact ' +
      'numbers with pyne_execute or pyne_backtest.',
    input,
    output,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/chart.ts')).chart(args, host, context),
  });

/** A run as a chart file. The chart's code loads only now. */
export const drawRun: typeof import('../work/chart.ts').drawRun = async (...args) =>
  (await import('../work/chart.ts')).drawRun(...args);
