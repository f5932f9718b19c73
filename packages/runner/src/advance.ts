// One tick of one script, on a worker. It changes nothing: the scheduler stores what it returns in one transaction.
import { barAt, MEMORY_LIMIT_BYTES, readPeriod, runScript, sliceBars } from '@pyne/data';
import { describeFailure, scriptOf, scripts } from '@pyne/optimize/worker';
import { type Alert, type BarColumns, FIELDS, readTimeframe } from '@pyne/runtime';
import { messageOf } from './errors.ts';
import { type Letter, lettersOf } from './letters.ts';
import { feedsOf, librariesOf, marketOf } from './market.ts';
import { barOf, periodsOf, replaysOf } from './replay.ts';
import type { ScriptRecord } from './schemas.ts';

const TICK_SECONDS = 25;

/** The bars that are fetched again, to see whether the provider has restated its history, as it does after a split. */
const OVERLAP = 3;
const RESTATED = 0.01;

/** The bars that are kept beyond `max_bars`. A script's state depends on its first bar, so that seldom moves. */
const GROWTH = 50_000;

/** The time that some bars span is at most this many times their length, with nights and weekends. */
const GAPS = 6;

export interface Position {
  readonly record: ScriptRecord;
  /** The closed bars so far, column after column. */
  readonly bars: Float64Array | undefined;
  /** When the script was deployed or enabled. */
  readonly armedAt: number;
  /** The bars after this time ran as live ones. */
  readonly liveAfter: number | null;
  readonly force: boolean;
}

export type Advance =
  | { readonly status: 'error'; readonly reason: string; readonly error: string }
  | { readonly status: 'skipped'; readonly reason: 'no_data' | 'no_new_bar' }
  | ({ readonly status: 'ok'; readonly bars: Float64Array; readonly letters: readonly Letter[] } & Progress);

export interface Progress {
  readonly liveAfter: number;
  readonly lastBarTime: number;
  readonly nextDueAt: number;
  readonly mode: string;
  readonly count: number;
  readonly alerts: number;
  /** Order fills. */
  readonly events: number;
  readonly messages: readonly string[];
}

function columnsOf(all: Float64Array): BarColumns {
  const count = all.length / FIELDS.length;
  return Object.fromEntries(FIELDS.map((field, i) => [field, all.subarray(i * count, (i + 1) * count)])) as BarColumns;
}

function join(...parts: BarColumns[]): Float64Array {
  const all = new Float64Array(FIELDS.length * parts.reduce((sum, { time }) => sum + time.length, 0));
  let at = 0;
  for (const column of FIELDS.flatMap((field) => parts.map((part) => part[field]))) {
    all.set(column, at);
    at += column.length;
  }
  return all;
}

/** The kept bars and those that have closed since. */
async function closedBars({ record, armedAt }: Position, kept: BarColumns | undefined) {
  const { symbol, timeframe, max_bars: most } = record;
  const market = marketOf(record.data_source, record.data_options);
  async function since(from: number) {
    const fetched = await market.bars({ symbol, timeframe, from, fresh: true });
    return { market, symbol: fetched.symbol, bars: fetched.forming ? sliceBars(fetched.bars, 0, -1) : fetched.bars };
  }
  if (kept) {
    const first = Math.max(0, kept.time.length - OVERLAP);
    const recent = await since(kept.time[first] as number);
    const { time, close } = recent.bars;
    if (
      !(time[0] === kept.time[first] && Math.abs((close[0] as number) / (kept.close[first] as number) - 1) > RESTATED)
    ) {
      return {
        ...recent,
        bars: columnsOf(join(kept, sliceBars(recent.bars, barAt(time, kept.time.at(-1) as number) + 1))),
      };
    }
  }
  const { seconds } = readTimeframe(timeframe);
  const end = kept?.time.at(-1) ?? armedAt;
  const reach = readPeriod(record.period ?? (seconds < 3600 ? '5d' : '6mo'), end);
  const all = await since(Math.max(0, end - Math.min(reach, GAPS * most * seconds * 1000)));
  return { ...all, bars: sliceBars(all.bars, Math.max(0, barAt(all.bars.time, end) + 1 - most)) };
}

export async function advance(position: Position): Promise<Advance> {
  const { record, armedAt, force } = position;
  const { timeframe } = record;
  const kept = position.bars && columnsOf(position.bars);
  const fetched = await closedBars(position, kept).catch(messageOf);
  if (typeof fetched === 'string') return { status: 'error', reason: 'fetch_failed', error: fetched };
  const { market, symbol } = fetched;
  const lastBarTime = fetched.bars.time.at(-1);
  if (lastBarTime === undefined) return { status: 'skipped', reason: 'no_data' };
  const periods = periodsOf(symbol, readTimeframe(timeframe));
  const history = (time: Float64Array) =>
    time.findLast((open) => periods.closeOf(open) <= armedAt) ?? (time[0] as number);
  // At first, what had closed before the deployment is history.
  const seen = kept?.time.at(-1) ?? history(fetched.bars.time);
  if (kept && (lastBarTime < seen || (lastBarTime === seen && !force)))
    return { status: 'skipped', reason: 'no_new_bar' };
  const old = barAt(fetched.bars.time, seen) + 1;
  const bars = sliceBars(fetched.bars, old > record.max_bars + GROWTH ? old - record.max_bars : 0);

  const notes = new Set<string>();
  const feedSource = feedsOf(market, record.symbol, symbol, true, notes);
  // A plain run finds the feeds and libraries that the script needs.
  const { outcome, setup } = await runScript(
    record.script,
    { bars },
    {
      ...{ timeframe, symbol, mode: record.mode, inputs: record.inputs, prepare: scripts.prepare },
      ...{ timeoutSeconds: TICK_SECONDS, memoryLimitBytes: MEMORY_LIMIT_BYTES },
      librarySource: librariesOf(record),
      feedSource,
    },
  );
  const failed = (error: string) => ({ status: 'error', reason: error, error }) as const;
  if (!outcome.ok) {
    const unserved = outcome.missing?.feeds && notes.size > 0;
    return failed(describeFailure(unserved ? { ...outcome, error: [...notes].join(' ') } : outcome));
  }

  // Every bar since the deployment runs as a live one, so the state is that of a server that never stopped.
  const liveAfter = position.liveAfter ?? seen;
  const start = Math.max(1, barAt(bars.time, liveAfter) + 1);
  const closes = bars.time.subarray(start - 1).map((time) => periods.closeOf(time));
  const chart = { symbol, timeframe: periods.timeframe, closes };
  const replays = await replaysOf(setup.options.feeds ?? [], chart, feedSource);
  const feeds = replays.map((replay) => replay.startAt(closes[0] as number));
  const script = scriptOf(setup);
  const live = script.ok ? script.start(sliceBars(bars, 0, start), { ...setup.options, feeds }) : script;
  if (!live.ok) return failed(describeFailure(live));
  const alerts: Alert[] = [];
  for (let i = start; i < bars.time.length; i++) {
    const bar = barOf(bars, i);
    const refused = replays.map((replay) => replay.advanceTo(periods.closeOf(bar.time), live)).find(Boolean);
    const update = refused ?? live.close(bar);
    if (!update.ok) return failed(describeFailure(update));
    if (bar.time > seen) alerts.push(...update.alerts);
  }
  const sender = {
    script_id: record.id,
    symbol: record.symbol,
    timeframe,
    mock: record.data_source === 'mock' || undefined,
  };
  const closed = periods.closeOf(lastBarTime);
  return {
    status: 'ok',
    bars: join(bars),
    letters: lettersOf(alerts, sender, record.alert_batch),
    liveAfter,
    lastBarTime,
    nextDueAt: periods.closeOf(closed),
    mode: outcome.mode,
    count: bars.time.length,
    alerts: alerts.length,
    events: alerts.filter(({ source }) => source === 'order_fill').length,
    messages: alerts.slice(-5).map(({ title, message }) => (message || title).slice(0, 200)),
  };
}
