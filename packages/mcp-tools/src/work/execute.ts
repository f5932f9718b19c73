import { plain } from '@pyne/data';
import type { ToolContext } from '@pyne/mcp-kit';
import type { Result } from '@pyne/runtime';
import type { Host } from '../host.ts';
import type { ExecuteArguments, ExecuteReply } from '../tools/execute.ts';
import { describeRun, runCall } from './run.ts';

const PAGE = 200;

function cellOf(values: Float64Array, sample: number): ExecuteReply['plots'][string] {
  let missing = 0;
  for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) missing++;
  return { len: values.length, last: values.at(-1) ?? null, na_count: missing, sample: [...values.subarray(-sample)] };
}

function extrasOf(result: Result, { include_trades: listed, offset }: ExecuteArguments): ExecuteReply['extras'] {
  const { declaration, trades: events, alerts, logs, inputs } = result;
  const drawings = Object.entries<readonly object[]>({ ...result.drawings }).flatMap(([kinds, all]) =>
    all.map((drawing) => ({ type: kinds.replace(/(?<=x)es$|s$/, ''), ...drawing })),
  );
  const lists = Object.entries<readonly unknown[]>({ events, drawings, alerts, logs, inputs });
  const end = offset + PAGE;
  return {
    count: result.time.length,
    mode: result.mode,
    script_name: declaration.title,
    script_type: declaration.kind,
    overlay: declaration.overlay,
    events_count: events.length,
    drawings_count: drawings.length,
    alerts_count: alerts.length,
    logs_count: logs.length,
    inputs_count: inputs.length,
    ...(listed && Object.fromEntries(lists.map(([name, list]) => [name, plain(list.slice(offset, end))]))),
    ...(listed && lists.some(([, list]) => list.length > end) && { next_offset: end }),
  };
}

export async function execute(args: ExecuteArguments, host: Host, context: ToolContext): Promise<ExecuteReply> {
  const run = await runCall(args, host, context);
  const { outcome, mock } = run;
  const { time, series } = outcome;
  const cells = Object.entries(series).map(([title, values]) => [title, cellOf(values, args.sample)] as const);
  const empty = mock && cells.length > 0 && cells.every(([, { len, na_count }]) => na_count === len);
  const advice = `Every plot is na. The script may need more bars, such as ${host.spell('bars', 5000)}.`;
  return {
    ...describeRun(args, run, empty && time.length < 5000 ? [advice] : []),
    mode: args.mode,
    auto_backend: args.mode === 'auto' ? outcome.mode : null,
    compile_fallback_reason: null,
    timed_out: false,
    plots: Object.fromEntries(cells),
    extras: extrasOf(outcome, args),
  };
}
