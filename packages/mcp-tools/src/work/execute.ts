import { formatTime } from '@pyne/data';
import type { ToolContext } from '@pyne/mcp-kit';
import { formatColor, type Result } from '@pyne/runtime';
import type { Host } from '../host.ts';
import type { ExecuteArguments, ExecuteReply } from '../tools/execute.ts';
import { runCall } from './run.ts';
import { nameOf } from './script.ts';

const PAGE = 200;

function cellOf(values: Float64Array, sample: number): ExecuteReply['plots'][string] {
  let missing = 0;
  for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) missing++;
  return { len: values.length, last: values.at(-1) ?? null, na_count: missing, sample: [...values.subarray(-sample)] };
}

/** A part of a result as replies give it: with keys in snake_case, and colours as `#RRGGBBAA`. */
function plain(value: unknown, key = ''): unknown {
  if (typeof value === 'number' && key.endsWith('color')) return formatColor(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => plain(item));
  const snake = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [snake(name), plain(part, name)]));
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
  const { outcome, mock, mockFeeds, timeframe, elapsedMs, notes } = await runCall(args, host, context);
  const { time, series } = outcome;
  const cells = Object.entries(series).map(([title, values]) => [title, cellOf(values, args.sample)] as const);
  const empty = mock && cells.length > 0 && cells.every(([, { len, na_count }]) => na_count === len);
  const advice = `Every plot is na. The script may need more bars, such as ${host.spell('bars', 5000)}.`;
  return {
    file: nameOf(args),
    ticker: args.ticker,
    timeframe,
    bars: time.length,
    first_time: formatTime(time[0] as number),
    last_time: formatTime(time.at(-1) as number),
    mock,
    ...(mockFeeds.length > 0 && { mock_feeds: [...mockFeeds] }),
    notes: [...notes, ...(empty && time.length < 5000 ? [advice] : [])],
    mode: args.mode,
    auto_backend: args.mode === 'auto' ? outcome.mode : null,
    compile_fallback_reason: null,
    timed_out: false,
    elapsed_ms: elapsedMs,
    plots: Object.fromEntries(cells),
    extras: extrasOf(outcome, args),
  };
}
